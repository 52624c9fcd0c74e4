// Command audit walks the screens of real applications by a seeded choice of controls, and judges each of porthole's
// answers by evidence that porthole's verdict does not use: screenshots, the server's log, and Chromium's
// accessibility tree with its listeners. It prints each disagreement, and exits with 1 if a bound is missed.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"example.com/porthole/bench/apps"
	"example.com/porthole/bench/isolate"
	"example.com/porthole/bench/tool"
	"example.com/porthole/internal/browser/install"
)

type options struct {
	porthole, installed, apps, pictures string
	walks, only, steps                  int
	seed                                uint64
	verbose                             bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.porthole, "porthole", "../bin/porthole", "the built command")
	flag.StringVar(&o.installed, "installed", apps.Folder, "the folder that `make apps` filled")
	flag.StringVar(&o.apps, "apps", apps.Names(), "the applications to walk")
	flag.StringVar(&o.pictures, "pictures", "", "a folder for the screenshots of each disagreement")
	flag.IntVar(&o.walks, "walks", 18, "how many walks to take in each application")
	flag.IntVar(&o.only, "walk", 0, "take this walk alone")
	flag.IntVar(&o.steps, "steps", 10, "how many steps a walk has")
	flag.Uint64Var(&o.seed, "seed", 1, "the seed of the choice of controls")
	flag.BoolVar(&o.verbose, "v", false, "print each step's answer")
	isolated := flag.Bool("isolated", false, "stay in the present network namespace")
	flag.Parse()
	if !*isolated {
		log.Fatal(isolate.Restart(append([]string{"-isolated"}, os.Args[1:]...)))
	}
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

// run goes on after an application fails, so that one fault does not cost the other figures.
func run(o options) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := apps.Named(o.apps)
	if err != nil {
		return err
	}
	browser, err := install.Find(install.Options{})
	if err != nil {
		return err
	}
	standIn := httptest.NewServer(http.NotFoundHandler())
	defer standIn.Close()
	setup := tool.Setup{Browser: browser.Path, StandIn: standIn.URL}
	if setup.Porthole, err = filepath.Abs(o.porthole); err != nil {
		return err
	}
	if setup.Scratch, err = os.MkdirTemp("", "audit"); err != nil {
		return err
	}
	defer os.RemoveAll(setup.Scratch)

	var tallies []*tally
	for _, app := range chosen {
		t := &tally{name: app.Name}
		tallies = append(tallies, t)
		if failure := audit(ctx, o, setup, app, t); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", app.Name, failure))
		}
	}
	return errors.Join(err, summarise(tallies))
}

func audit(ctx context.Context, o options, setup tool.Setup, app apps.App, t *tally) (err error) {
	running, err := app.Start(ctx, o.installed)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, running.Close()) }()
	agent, err := startAgent(ctx, setup)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, agent.close()) }()
	observer, err := attach(ctx, "127.0.0.1:"+debuggingPort)
	if err != nil {
		return err
	}
	defer observer.close()
	for number := 1; number <= o.walks && ctx.Err() == nil; number++ {
		if o.only != 0 && number != o.only {
			continue
		}
		w := &walk{options: o, app: running, agent: agent, browser: observer, tally: t, number: number}
		if err := w.take(ctx); err != nil {
			// A page that is left while it is being looked at is nobody's fault.
			log.Printf("%s, walk %d ended after %d steps: %v", app.Name, number, len(w.taken), err)
		}
	}
	return ctx.Err()
}
