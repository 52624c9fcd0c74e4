//go:build !windows

package install

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"os/exec"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
)

// versionTimeout allows for macOS scanning an application before its first run.
const versionTimeout = time.Minute

// versionOf asks a browser for its version, which also shows that it can run here.
func versionOf(ctx context.Context, path string) (string, error) {
	limited, cancel := context.WithTimeout(ctx, versionTimeout)
	defer cancel()
	var stderr bytes.Buffer
	command := exec.CommandContext(limited, path, "--version")
	command.Stderr, command.WaitDelay = &stderr, time.Second
	output, err := command.Output()
	if ctx.Err() != nil {
		return "", fault.From(ctx.Err())
	}
	for word := range strings.FieldsSeq(string(output)) {
		isChromiumVersion := strings.Count(word, ".") == 3 && strings.Trim(word, "0123456789.") == ""
		if err == nil && (isChromiumVersion || IsFirefox(path) && strings.Contains(word, ".")) {
			return word, nil
		}
	}
	if _, detail, ok := strings.Cut(stderr.String(), "error while loading shared libraries: "); ok {
		library, _, _ := strings.Cut(detail, ":")
		return "", fault.New(fault.NoBrowser, "the browser cannot start without the library %.80s", library).
			WithHint("Run `porthole install --with-deps` on Debian or Ubuntu; elsewhere, install Chromium with the system's package manager.").
			WithDetails(fault.Details{Reason: reasonMissingLibrary})
	}
	complaint, _, _ := strings.Cut(strings.TrimSpace(stderr.String()), "\n")
	return "", notABrowser(path, cmp.Or(complaint, cmp.Or(err, errors.New("it printed no version")).Error()))
}
