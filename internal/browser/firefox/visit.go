package firefox

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

const (
	// settleTime ends the wait for a page that never goes quiet.
	settleTime = 8 * time.Second
	// settleShare is how much of the caller's time that wait may take; the rest is for reading the page.
	settleShare = 0.5
	recheck     = 50 * time.Millisecond
	// quietLooks is how many looks in a row must find a page quiet, since a request is announced a little after it is made.
	quietLooks = 3
	// probeScript asks the watcher, which Chromium's tabs run too, whether the page is still at work.
	probeScript = `async (expecting) => (await __porthole.probe(expecting === "true"))?.busy.length > 0`
)

// Tab is one of the browser's tabs or popups.
type Tab struct {
	ID   string `json:"context"`
	URL  string `json:"url"`
	Busy bool   `json:"-"`
}

func (b *Browser) contexts(ctx context.Context) ([]Tab, error) {
	var tree struct{ Contexts []Tab }
	err := b.call(ctx, "browsingContext.getTree", cdp.Params{"maxDepth": 0}, &tree)
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(tree.Contexts, func(t Tab) bool { return b.scratch[t.ID] }), err
}

// Tabs lists the tabs, and brings State up to date with what they show.
func (b *Browser) Tabs(ctx context.Context) ([]Tab, error) {
	tabs, err := b.contexts(ctx)
	if err != nil {
		return nil, err
	}
	for i, t := range tabs {
		tabs[i].Busy, _ = b.requests(t.ID)
		b.readStorage(ctx, t)
	}
	if err := b.readCookies(ctx); !cdp.Refused(err) {
		return tabs, err
	}
	return tabs, nil // It is closing, which the next call finds.
}

// Show begins to load an address, for a person.
func (b *Browser) Show(_ context.Context, address string) error {
	b.conn.Root.Send("browsingContext.navigate", cdp.Params{"context": b.tab, "url": address})
	return b.conn.Root.Err()
}

// Visit loads an address and returns the page once it has settled. check vets the address and each
// redirect. An HTTP error is a page like any other. Visits must take turns.
func (b *Browser) Visit(ctx context.Context, address string, check func(context.Context, string) error) (Page, error) {
	// A page that was shown before must not pass for the answer to an address that brings none.
	if err := b.navigate(ctx, b.tab, "about:blank"); err != nil {
		return Page{}, err
	}
	b.mu.Lock()
	b.visit = visit{check: check, address: address}
	clear(b.loading)
	b.mu.Unlock()
	mark := b.proxy.Mark()
	// A page that redirects while it loads ends this navigation with an error too, so the tab has the last word.
	failure := b.navigate(ctx, b.tab, address)
	quiet := b.settle(ctx)
	page, err := b.Capture(ctx, b.tab)
	b.mu.Lock()
	last := b.visit
	b.mu.Unlock()
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded) && page.Doc == nil:
		return Page{}, fault.New(fault.Timeout, "%s did not answer in time", address).WithHint("Try again, or raise timeout.")
	case last.refusal != nil:
		return Page{}, last.refusal
	case errors.Is(err, errNoPage):
		return Page{}, cmp.Or(b.proxy.Explain(last.address), noPage(last.address, failure))
	case err != nil:
		return Page{}, err
	}
	if !quiet {
		page.Doc.Notes = append(page.Doc.Notes, "the page never went quiet and was read as it stood")
	}
	if note := b.proxy.BlockedNote(mark); note != "" {
		page.Doc.Notes = append(page.Doc.Notes, note)
	}
	return page, nil
}

func (b *Browser) navigate(ctx context.Context, tab, address string) error {
	return b.call(ctx, "browsingContext.navigate", cdp.Params{"context": tab, "url": address, "wait": "interactive"}, nil)
}

func noPage(address string, failure error) error {
	details := fault.Details{URL: address}
	if failure == nil || strings.Contains(failure.Error(), "NS_BINDING_ABORTED") {
		return fault.New(fault.NotHTML, "%s brought no page", address).WithHint("Give the address of a web page.").WithDetails(details)
	}
	return fault.New(fault.NavFailed, "%s did not load: %w", address, failure).WithHint("Check the address, or try again.").WithDetails(details)
}

// settle reports whether the tab went quiet in time.
func (b *Browser) settle(ctx context.Context) bool {
	ctx, endShare := wait.Share(ctx, settleShare)
	defer endShare()
	ctx, cancel := context.WithTimeout(ctx, settleTime)
	defer cancel()
	for quiet := 0; quiet < quietLooks; {
		var busy bool
		// A page without the watcher, as Firefox's own error page, throws and has nothing to wait for.
		_, expecting := b.requests(b.tab)
		err := b.run(ctx, b.tab, "", probeScript, &busy, strconv.FormatBool(expecting))
		loading, _ := b.requests(b.tab)
		if quiet++; busy || cdp.Refused(err) || loading {
			quiet = 0
		}
		if wait.Pause(ctx, recheck) != nil {
			return false
		}
	}
	return true
}
