package install

import (
	"path/filepath"

	"example.com/porthole/internal/home"
)

// PinnedVersion is the Chrome for Testing release that porthole downloads.
const PinnedVersion = "156.0.8078.80"

// build is one Chrome for Testing archive.
type build struct {
	shell          bool
	goos, platform string
}

func (m machine) build(shell bool) build {
	return build{shell: shell, goos: m.goos, platform: platforms[m.goos+"/"+m.goarch]}
}

// folder names both the archive and the one folder inside it.
func (b build) folder() string {
	if b.shell {
		return "chrome-headless-shell-" + b.platform
	}
	return "chrome-" + b.platform
}

// executable is the browser's path once the archive is unpacked into dir.
func (b build) executable(dir string) string {
	name := "chrome"
	switch {
	case b.shell:
		name = "chrome-headless-shell"
	case b.goos == "darwin":
		name = macExecutable("Google Chrome for Testing")
	}
	return filepath.Join(dir, b.folder(), programFile(b.goos, name))
}

// downloadsDir holds the unpacked builds of the pinned version.
func downloadsDir() (string, error) {
	return home.Path(home.Cache, "browsers", PinnedVersion)
}

func macExecutable(application string) string {
	return filepath.Join(application+".app", "Contents", "MacOS", application)
}

func programFile(goos, name string) string {
	if goos == "windows" {
		return name + ".exe"
	}
	return name
}
