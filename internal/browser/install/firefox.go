package install

import (
	"context"
	"os/exec"
	"path/filepath"
	"strings"

	"example.com/porthole/internal/fault"
)

const firefoxName = "firefox"

// IsFirefox reports whether a browser's name or path means Firefox.
func IsFirefox(browser string) bool {
	return strings.HasPrefix(strings.ToLower(filepath.Base(browser)), firefoxName)
}

// ErrNeedsChromium returns the error of anything but reading a URL, when the browser is Firefox.
func ErrNeedsChromium() error {
	return fault.New(fault.NoBrowser, "this needs Chromium: Firefox can only read a URL").
		WithHint("Use --browser auto, chromium, chrome or msedge.")
}

// FindFirefox returns the executable that a name or path of Firefox means.
func FindFirefox(browser string) (string, error) {
	candidates := []string{browser, filepath.Join(browser, "Contents", "MacOS", firefoxName)}
	if strings.EqualFold(browser, firefoxName) {
		candidates = []string{"firefox-esr", firefoxName, "/Applications/Firefox.app/Contents/MacOS/firefox"}
		for _, dir := range thisMachine().programFolders() {
			candidates = append(candidates, filepath.Join(dir, "Mozilla Firefox", "firefox.exe"))
		}
	}
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fault.New(fault.NoBrowser, "%s is not installed", browser).
		WithHint("Install it (on Debian: `porthole install --browser firefox --with-deps`), give its path with --browser, or use --browser auto.")
}

// installFirefox finds Firefox. With withDeps it first gets the distribution's, if there is none.
func (m machine) installFirefox(ctx context.Context, options Options, withDeps bool) (Installed, error) {
	path, err := FindFirefox(options.Browser)
	if err != nil && withDeps && m.usesApt() {
		// The lists that are there may do, so only the install's own failure counts.
		_ = aptGet(ctx, options.progress(), "update")
		if err = aptInstall(ctx, options.progress(), "firefox-esr"); err == nil {
			path, err = FindFirefox(options.Browser)
		}
	}
	if err != nil {
		return Installed{}, err
	}
	version, err := versionOf(ctx, path)
	return Installed{Browser{Path: path, Name: firefoxName}, version}, err
}
