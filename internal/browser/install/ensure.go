package install

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
)

// Ensure returns the browser that options asks for, downloading Chrome for Testing if there is none.
// A download can take minutes and gives up by itself when it stalls, so ctx should not carry an
// operation's deadline.
func Ensure(ctx context.Context, options Options) (Browser, error) {
	return thisMachine().ensure(ctx, options)
}

// Install is the install command: Ensure, and a check that the browser runs. With withDeps, the
// distribution's own browser, libraries and fonts come first.
func Install(ctx context.Context, options Options, withDeps bool) (Installed, error) {
	return thisMachine().install(ctx, options, withDeps)
}

// Installed is a browser that was seen to run.
type Installed struct {
	Browser
	Version string `json:"version"`
}

func (i Installed) String() string { return fmt.Sprintf("%s %s at %s", i.Name, i.Version, i.Path) }

func (m machine) install(ctx context.Context, options Options, withDeps bool) (Installed, error) {
	if IsFirefox(options.Browser) {
		return m.installFirefox(ctx, options, withDeps)
	}
	if withDeps {
		if err := m.installPackages(ctx, options.progress()); err != nil {
			return Installed{}, err
		}
	}
	if _, err := m.ensure(ctx, options); err != nil {
		return Installed{}, err
	}
	return startFirst(ctx, m, options, withVersion)
}

func withVersion(ctx context.Context, browser Browser) (Installed, error) {
	version, err := versionOf(ctx, browser.Path)
	return Installed{browser, version}, err
}

func (o Options) progress() io.Writer {
	if o.Progress == nil {
		return io.Discard
	}
	return o.Progress
}

func (m machine) ensure(ctx context.Context, options Options) (Browser, error) {
	browser, err := m.find(options)
	if !fault.Is(err, fault.NoBrowser) || !options.downloadable() {
		return browser, err
	}
	wanted := m.build(!options.Headed && options.name() != "chromium")
	if wanted.platform == "" {
		return Browser{}, fault.New(fault.NoBrowser, "no browser was found, and Chrome for Testing has no build for %s/%s", m.goos, m.goarch).
			WithHint("Install Chromium with the system's package manager, or give a browser's path with --browser.")
	}
	dir, err := downloadsDir()
	if err != nil {
		return Browser{}, err
	}
	unlock, err := home.Lock(ctx, filepath.Join(dir, ".lock"), func() {
		fmt.Fprintln(options.progress(), "Waiting for another porthole to finish installing the browser")
	})
	if err != nil {
		return Browser{}, err
	}
	defer unlock()
	if browser, err := m.find(options); err == nil {
		return browser, nil // Another install got there first.
	}
	if err := wanted.installInto(ctx, dir, options); err != nil {
		return Browser{}, err
	}
	return m.find(options)
}

// reasonMissingLibrary marks a browser that is sound but cannot start on this system.
const reasonMissingLibrary = "missing_library"

func notABrowser(path, why string) error {
	return fault.New(fault.NoBrowser, "%s does not run as a browser (%.200s)", path, why).
		WithHint("Reinstall it, or choose another with --browser.")
}
