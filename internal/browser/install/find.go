// Package install finds a Chromium-family browser, or gets one. It finds Firefox too.
package install

import (
	"cmp"
	"io"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
)

// Options says which browser is wanted, and how to get one if there is none.
type Options struct {
	// Browser is a name such as "chrome" or "msedge-beta", or a path. "" and "auto" take the best there is.
	Browser string
	// Headed rules out the headless shell, which has no window.
	Headed bool
	// Proxy is the upstream proxy for a download. The usual variables apply when it is empty.
	Proxy string
	// AllowHosts is the guard's for a download, whose hosts a VPN may resolve to a range that is not public.
	AllowHosts []string
	// NoSandbox tells Info that the browser would run without its sandbox.
	NoSandbox bool
	// Progress receives what a person waiting for an install wants to see. It may be nil.
	Progress io.Writer
}

// Browser is an executable that speaks the DevTools protocol.
type Browser struct {
	Path string `json:"path"`
	// Name is one that Options.Browser accepts, or "custom" for an unfamiliar executable.
	Name string `json:"name"`
	// Shell is true for the headless shell.
	Shell bool `json:"shell"`
}

// Find returns the browser that options asks for. It starts no process and uses no network.
func Find(options Options) (Browser, error) {
	return thisMachine().find(options)
}

func (m machine) find(options Options) (Browser, error) {
	name := options.name()
	if name != "auto" && !slices.Contains(names(), name) {
		return findExecutable(options)
	}
	if name == shellName && options.Headed {
		return Browser{}, shellHasNoWindow(name)
	}
	for browser := range m.browsers() {
		if options.allows(browser) {
			return browser, nil
		}
	}
	switch {
	case !options.downloadable():
		return Browser{}, fault.New(fault.NoBrowser, "%s is not installed", name).
			WithHint("Install it, give its path with --browser, or use --browser auto.")
	case options.Headed:
		return Browser{}, fault.New(fault.NoBrowser, "no browser with a window was found").
			WithHint("Run `porthole install --headed`, or give a browser's path with --browser.")
	default:
		return Browser{}, fault.New(fault.NoBrowser, "no browser was found").
			WithHint("Run `porthole install`, or give a browser's path with --browser.")
	}
}

func (o Options) name() string { return strings.ToLower(cmp.Or(o.Browser, "auto")) }

func (o Options) allows(browser Browser) bool {
	return (o.name() == "auto" || o.name() == browser.Name) && (!o.Headed || !browser.Shell)
}

// downloadable reports whether Chrome for Testing would satisfy o.
func (o Options) downloadable() bool {
	return slices.Contains([]string{"auto", "chromium", shellName}, o.name())
}

func names() []string {
	var all []string
	for _, f := range families {
		all = append(all, f.name)
	}
	return all
}

// findExecutable takes options.Browser as a path, a macOS application or a command on PATH.
func findExecutable(options Options) (Browser, error) {
	given := options.Browser
	if IsFirefox(given) {
		return Browser{}, ErrNeedsChromium()
	}
	if application, ok := strings.CutSuffix(filepath.Base(given), ".app"); ok {
		given = filepath.Join(filepath.Dir(filepath.Clean(given)), macExecutable(application))
	}
	path, err := exec.LookPath(given)
	if err == nil {
		path, err = filepath.Abs(path)
	}
	if err != nil && !strings.ContainsAny(given, `/\`) {
		return Browser{}, fault.New(fault.BadRequest, "%q is not a browser's name or a command", given).
			WithHint("Use a path, auto, or one of %s, firefox.", strings.Join(names(), ", "))
	}
	if err != nil {
		return Browser{}, fault.New(fault.NoBrowser, "there is no executable at %s", given).
			WithHint("Give the path of the browser's executable, or use --browser auto.")
	}
	browser := newBrowser(unwrap(path), nameOfExecutable(path))
	if browser.Shell && options.Headed {
		return Browser{}, shellHasNoWindow(given)
	}
	return browser, nil
}

func nameOfExecutable(path string) string {
	command := strings.TrimSuffix(strings.ToLower(filepath.Base(path)), ".exe")
	for _, f := range families {
		if slices.Contains(f.commands, command) || strings.EqualFold(f.darwin, command) {
			return f.name
		}
	}
	return "custom"
}

func newBrowser(path, name string) Browser {
	return Browser{Path: path, Name: name, Shell: name == shellName}
}

func shellHasNoWindow(given string) error {
	return fault.New(fault.BadRequest, "%s is the headless shell, which cannot show a window", given).
		WithHint("Use --browser auto, or leave out --headed.")
}
