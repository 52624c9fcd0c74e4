package install

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
)

// silentTime is how long a browser may take to start while there is another to try.
var silentTime = 20 * time.Second

// StartFirst calls start with each browser that options allows, best first, until one does not fail as no_browser.
// It tells options.Progress of those that it passed over. If none starts, the error has the cause for each.
func StartFirst[Started any](ctx context.Context, options Options, start func(context.Context, Browser) (Started, error)) (Started, error) {
	return startFirst(ctx, thisMachine(), options, start)
}

func startFirst[Started any](ctx context.Context, m machine, options Options, start func(context.Context, Browser) (Started, error)) (none Started, _ error) {
	browser, err := m.find(options)
	if err != nil {
		return none, err
	}
	// Most starts need no second browser, so the rest of the machine is not searched for them.
	best := browser
	others := sync.OnceValue(func() []Browser { return m.others(options, best) })
	var failures []*fault.Error
	for tried := 0; ; tried++ {
		attempt, stop := context.WithCancel(ctx)
		patience := time.AfterFunc(silentTime, func() {
			if tried < len(others()) {
				stop()
			}
		})
		started, err := start(attempt, browser)
		patience.Stop()
		stop()
		if errors.Is(err, context.Canceled) && ctx.Err() == nil {
			err = fault.New(fault.NoBrowser, "%s did not start within %s", browser.Path, silentTime).WithHint("Name a browser with --browser to wait longer for it.")
		}
		if err == nil {
			for _, failure := range failures {
				fmt.Fprintf(options.progress(), "note: using %s, because %s\n", browser.Path, failure.Message)
			}
		}
		if !fault.Is(err, fault.NoBrowser) {
			return started, err
		}
		if failures = append(failures, fault.From(err)); tried == len(others()) {
			return none, noneStarted(failures)
		}
		browser = others()[tried]
	}
}

// others returns the browsers to try after best. A path, or a command, means that one alone.
func (m machine) others(options Options, best Browser) []Browser {
	found := []Browser{best}
	for browser := range m.browsers() {
		if options.allows(browser) && !slices.ContainsFunc(found, browser.sameFile) {
			found = append(found, browser)
		}
	}
	return found[1:]
}

func noneStarted(failures []*fault.Error) error {
	var messages, hints []string
	for _, failure := range failures {
		messages = append(messages, failure.Message)
		if !slices.Contains(hints, failure.Hint) {
			hints = append(hints, failure.Hint)
		}
	}
	return fault.Wrap(failures[0], fault.NoBrowser, strings.Join(messages, "; ")).
		WithHint("%s", strings.Join(hints, " ")).WithDetails(failures[0].Details)
}
