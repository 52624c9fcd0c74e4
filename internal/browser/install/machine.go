package install

import (
	"bytes"
	"iter"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"example.com/porthole/internal/home"
)

// machine is what the search depends on, so that every system's layout can be tested on any.
type machine struct {
	goos, goarch string
	// root is put before the systems' fixed paths.
	root      string
	binaryDir string
	// knownFolders are where Windows itself says that programs are installed.
	knownFolders []string
}

func thisMachine() machine {
	m := machine{goos: runtime.GOOS, goarch: runtime.GOARCH, knownFolders: knownProgramFolders()}
	if binary, err := os.Executable(); err == nil {
		// macOS gives the link that was run, and a bundled browser lies beside its target.
		if target, err := filepath.EvalSymlinks(binary); err == nil {
			binary = target
		}
		m.binaryDir = filepath.Dir(binary)
	}
	return m
}

// browsers yields the installed browsers, best first. One may come up more than once.
func (m machine) browsers() iter.Seq[Browser] {
	return func(yield func(Browser) bool) {
		for _, paths := range []func(family) []string{m.besideBinary, m.installed} {
			for _, f := range families {
				for _, path := range paths(f) {
					if m.isBrowser(path) && !yield(newBrowser(unwrap(path), f.name)) {
						return
					}
				}
			}
		}
	}
}

func (m machine) besideBinary(f family) []string {
	if m.binaryDir == "" {
		return nil
	}
	return slices.Concat(m.bundled(f), m.unpackedIn(m.binaryDir, f), m.commandsIn([]string{m.binaryDir}, f))
}

// bundled gives the place of the Chromium that a full archive holds.
func (m machine) bundled(f family) []string {
	if f.name != "chromium" {
		return nil
	}
	executable := programFile(m.goos, "chrome")
	if m.goos == "darwin" {
		executable = macExecutable(f.darwin)
	}
	return []string{filepath.Join(m.binaryDir, "chromium", executable)}
}

func (m machine) installed(f family) []string {
	searchPath, set := os.LookupEnv("PATH")
	if !set {
		searchPath = "/usr/local/bin:/usr/bin"
	}
	paths := append(m.commandsIn(filepath.SplitList(searchPath), f), m.usualPlaces(f)...)
	// With nowhere to store a download there is none to find; Ensure and Info report why.
	if dir, err := downloadsDir(); err == nil {
		paths = append(paths, m.unpackedIn(dir, f)...)
	}
	return paths
}

// unpackedIn gives the place of Chrome for Testing in dir. The full build counts as Chromium.
func (m machine) unpackedIn(dir string, f family) []string {
	if f.name != shellName && f.name != "chromium" {
		return nil
	}
	return []string{m.build(f.name == shellName).executable(dir)}
}

func (m machine) commandsIn(dirs []string, f family) []string {
	var paths []string
	for _, dir := range dirs {
		// A relative entry would run whatever the working folder holds.
		if !filepath.IsAbs(dir) {
			continue
		}
		for _, command := range f.commands {
			paths = append(paths, filepath.Join(dir, programFile(m.goos, command)))
		}
	}
	return paths
}

func (m machine) usualPlaces(f family) []string {
	if f.name == shellName {
		return nil
	}
	var paths []string
	switch m.goos {
	case "darwin":
		paths = append(paths, filepath.Join(m.root+"/Applications", macExecutable(f.darwin)))
		if dir, err := os.UserHomeDir(); err == nil {
			paths = append(paths, filepath.Join(dir, "Applications", macExecutable(f.darwin)))
		}
	case "windows":
		for _, dir := range m.programFolders() {
			paths = append(paths, filepath.Join(dir, f.windows))
		}
	default:
		paths = append(paths, m.root+f.linux)
	}
	return paths
}

func (m machine) programFolders() (dirs []string) {
	for _, variable := range windowsProgramFolders {
		if dir := os.Getenv(variable); dir != "" {
			dirs = append(dirs, dir)
		}
	}
	return append(dirs, m.knownFolders...)
}

func (m machine) isBrowser(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if runtime.GOOS == "windows" {
		return true
	}
	return info.Mode()&0o111 != 0 && !m.isStubOfMissingSnap(path, info.Size())
}

// maxStubBytes separates a launcher script from a real executable.
const maxStubBytes = 16 << 10

// isStubOfMissingSnap recognises Ubuntu's chromium-browser, which only asks for a snap to be installed.
func (m machine) isStubOfMissingSnap(path string, size int64) bool {
	const snap = "/snap/bin/chromium"
	if size > maxStubBytes {
		return false
	}
	script, err := os.ReadFile(path)
	return err == nil && bytes.Contains(script, []byte(snap)) && !home.Exists(m.root+snap)
}

func unwrap(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil && home.Exists(wrapped[resolved]) {
		return wrapped[resolved]
	}
	return path
}
