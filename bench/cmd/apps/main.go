// Command apps runs the real applications until it is interrupted, to try porthole on them by hand.
// Run both in one network namespace that holds only loopback.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/signal"
	"syscall"

	"example.com/porthole/bench/apps"
)

func main() {
	log.SetFlags(0)
	installed := flag.String("installed", apps.Folder, "the folder that `make apps` filled")
	names := flag.String("apps", apps.Names(), "the applications to run")
	flag.Parse()
	if err := run(*installed, *names); err != nil {
		log.Fatal(err)
	}
}

func run(installed, names string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	chosen, err := apps.Named(names)
	if err != nil {
		return err
	}
	for _, app := range chosen {
		running, startErr := app.Start(ctx, installed)
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, running.Close()) }()
		fmt.Printf("%s: %s%s, with its data in %s\n", app.Name, running.URL, app.Views[0].Path, running.Data)
	}
	<-ctx.Done()
	return nil
}
