//go:build !windows

package install

func knownProgramFolders() []string { return nil }
