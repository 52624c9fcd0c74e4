package install

import "golang.org/x/sys/windows"

// knownProgramFolders asks Windows, since MCP clients pass a server few of the variables that name them.
func knownProgramFolders() (dirs []string) {
	for _, id := range []*windows.KNOWNFOLDERID{windows.FOLDERID_LocalAppData, windows.FOLDERID_ProgramFiles, windows.FOLDERID_ProgramFilesX86} {
		if dir, err := windows.KnownFolderPath(id, windows.KF_FLAG_DONT_VERIFY); err == nil {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}
