// Package apps runs real web applications on loopback, with fresh sample data. Each stands behind a proxy
// that logs its requests, and needs no sign-in, so every tool sees the same screens. install.sh installs them.
package apps

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/porthole/bench/isolate"
)

// Folder is where `make apps` installs, from the bench folder.
const Folder = "../bin/apps"

// App is one application.
type App struct {
	Name string
	// Port is the proxy's. The application itself listens behindProxy higher.
	Port  int
	Views []View
	// header is added to each request, to sign it in.
	header map[string]string
	start  func(context.Context, *Running) error
}

// View is a screen that has an address.
type View struct {
	Path string
	// Text is what the screen shows last, once it has loaded.
	Text string
	// Click, where it is set, names a control, and Result is text that shows only after a click on it.
	Click, Result string
}

// All lists the applications.
var All = []App{gitea, jupyterLab, nodeRED, codeServer, phpMyAdmin, wordPress}

// Named returns the applications in a list of names that commas part.
func Named(list string) ([]App, error) {
	var chosen []App
	for name := range strings.SplitSeq(list, ",") {
		at := slices.IndexFunc(All, func(app App) bool { return app.Name == name })
		if at < 0 {
			return nil, fmt.Errorf("there is no application %q: choose from %s", name, Names())
		}
		chosen = append(chosen, All[at])
	}
	return chosen, nil
}

// Names lists all applications, as Named takes them.
func Names() string {
	var names []string
	for _, app := range All {
		names = append(names, app.Name)
	}
	return strings.Join(names, ",")
}

// Running is an application that has been started.
type Running struct {
	App
	*Proxy
	// Data is the folder of its files, its database and its log.
	Data string

	installed string
	processes []*process
}

// Start runs the application from the folder that install.sh filled. It refuses if there is any network beside loopback.
func (a App) Start(ctx context.Context, installed string) (_ *Running, err error) {
	if err := isolate.Check(); err != nil {
		return nil, err
	}
	r := &Running{App: a}
	if r.installed, err = filepath.Abs(installed); err != nil {
		return nil, err
	}
	if r.Data, err = os.MkdirTemp("", a.Name); err != nil {
		return nil, err
	}
	if r.Proxy, err = newProxy(a); err != nil {
		return nil, errors.Join(err, os.RemoveAll(r.Data))
	}
	err = a.start(ctx, r)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%w: install the applications with `make apps`", err)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("starting %s: %w", a.Name, err), r.Close())
	}
	return r, nil
}

// Close ends the application and deletes its data.
func (r *Running) Close() error {
	err := r.close()
	for _, p := range slices.Backward(r.processes) {
		p.stop()
	}
	return errors.Join(err, os.RemoveAll(r.Data))
}
