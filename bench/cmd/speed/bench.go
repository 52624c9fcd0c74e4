package main

import (
	"errors"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"example.com/porthole/bench/isolate"
	"example.com/porthole/bench/report"
	"example.com/porthole/bench/tool"
	"example.com/porthole/internal/browser/install"
)

// programs is where the built programs go, from the bench folder.
const programs = "../bin/bench"

// helpers are the programs that a part runs.
var helpers = map[string]string{"oneshot": "./cmd/floor", "cli": "./cmd/startup", "maps": "./cmd/maps", "scaling": "./cmd/scaling"}

// build makes stripped programs, as a release does.
func build(porthole bool, chosen []string) error {
	folder, err := filepath.Abs(programs)
	if err != nil {
		return err
	}
	compile := func(module, pkg string) error {
		command := exec.Command("go", "-C", module, "build", "-trimpath", "-ldflags=-s -w", "-o", folder+"/", pkg)
		command.Env = append(os.Environ(), "CGO_ENABLED=0")
		if output, err := command.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", command, err, output)
		}
		return nil
	}
	for name, pkg := range helpers {
		if slices.Contains(chosen, name) {
			err = errors.Join(err, compile(".", pkg))
		}
	}
	if porthole {
		err = errors.Join(err, compile("..", "./cmd/porthole"))
	}
	return err
}

// bench is what the parts share.
type bench struct {
	options
	setup    tool.Setup
	programs string
	site     *site
	standIn  *httptest.Server
	bounds   []report.Bound
}

func newBench(o options) (*bench, error) {
	if err := isolate.Check(); err != nil {
		return nil, err
	}
	browser, err := install.Find(install.Options{})
	if err != nil {
		return nil, err
	}
	if !browser.Shell {
		return nil, fmt.Errorf("%s is not Chromium's headless shell: run `make browser`", browser.Path)
	}
	b := &bench{options: o, setup: tool.Setup{Browser: browser.Path}}
	if o.porthole == "" {
		o.porthole = filepath.Join(programs, "porthole")
	}
	// The tools run in folders of their own.
	for path, absolute := range map[string]*string{programs: &b.programs, o.porthole: &b.setup.Porthole, "node_modules": &b.setup.Modules} {
		if *absolute, err = filepath.Abs(path); err != nil {
			return nil, err
		}
	}
	if b.site, err = newSite(o); err != nil {
		return nil, err
	}
	b.standIn = httptest.NewServer(http.NotFoundHandler())
	b.setup.StandIn = b.standIn.URL
	b.setup.Scratch, err = os.MkdirTemp("", "bench")
	return b, err
}

func (b *bench) close() error {
	b.site.Close()
	b.standIn.Close()
	return os.RemoveAll(b.setup.Scratch)
}

func (b *bench) bound(what string, value, limit float64, unit string) {
	b.bounds = append(b.bounds, report.Bound{What: what, Value: value, Limit: limit, Unit: unit})
}

func (b *bench) trace(format string, args ...any) {
	if b.verbose {
		log.Printf(format, args...)
	}
}

func millisSince(start time.Time) float64 { return time.Since(start).Seconds() * 1000 }
