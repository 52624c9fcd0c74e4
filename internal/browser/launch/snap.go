package launch

import (
	"os"
	"path/filepath"
	"runtime"

	"example.com/porthole/internal/lazy"
)

// maxScriptBytes separates a launcher script from a real executable.
const maxScriptBytes = 16 << 10

var snapCommand = lazy.Regexp(`/snap/bin/([a-z0-9][a-z0-9_-]*)`)

// snapFolder returns the folder that both we and the browser at path can write, or "" if that is no snap.
// A snap has a /tmp of its own, and may not open the hidden folders of the user's home.
func snapFolder(path string) string {
	if runtime.GOOS != "linux" {
		return ""
	}
	// Ubuntu's own commands are scripts that run the snap's.
	link, _ := os.Readlink(path)
	var script []byte
	if info, err := os.Stat(path); err == nil && info.Size() <= maxScriptBytes {
		script, _ = os.ReadFile(path)
	}
	named := snapCommand().FindStringSubmatch(path + "\n" + link + "\n" + string(script))
	dir, err := os.UserHomeDir()
	if named == nil || err != nil {
		return ""
	}
	return filepath.Join(dir, "snap", named[1], "common")
}

// Exchange returns a folder through which files must pass to and from a confined browser. It is removed with the browser.
// It is "" for a browser that is not known to be confined.
func (p *Process) Exchange() string {
	if !p.folder.confined {
		return ""
	}
	return p.folder.path
}
