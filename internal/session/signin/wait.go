package signin

import (
	"context"
	"errors"
	"net/url"
	"strings"
	"time"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/wait"
	"example.com/porthole/internal/web/guard"
)

const (
	lookEvery = 300 * time.Millisecond
	// lookTime bounds the reading of one tab, which a prompt or a slow server can hold up.
	lookTime = 10 * time.Second
	// A page is taken once it has stood still for a moment. One that is elsewhere than asked gets
	// longer, as a better tab may be on its way, and one that says next to nothing may be about to redirect.
	restAtTarget  = 500 * time.Millisecond
	restElsewhere = 1200 * time.Millisecond
	restIfSparse  = 3 * time.Second
	sparseWeight  = 40
	// restlessAfter is when a page that never stands still, as one with a clock, is taken as it is.
	restlessAfter = 6 * time.Second
)

// ErrClosed says that the person closed the browser or its tabs.
var ErrClosed = errors.New("the window was closed")

// ErrDone says that the person pressed Done while no tab showed the target.
var ErrDone = errors.New("the person is done")

// ErrUnproven accompanies the end of a wait in which a page of the site was passed over, for want of a sign that the person had signed in.
var ErrUnproven = errors.New("nothing showed a sign-in")

// Tab is one of the tabs in which a person signs in.
type Tab struct {
	ID, URL string
	// Busy is true while its page is still loading something.
	Busy     bool
	Document func(context.Context) (*dom.Document, error)
}

// Browser is where the person signs in.
type Browser struct {
	// Tabs also brings State up to date.
	Tabs  func(context.Context) ([]Tab, error)
	State func() state.State
	// Done is closed when the person says that they are. It may be nil.
	Done <-chan struct{}
}

// Arrival is a tab that shows the target, or what the site gives in its place.
type Arrival struct {
	Tab string
	Doc *dom.Document

	nearness  nearness
	url, text string
	busy      bool
}

type waiting struct {
	Target
	browser Browser
	wall    *url.URL
	before  state.State
	// passedOver is true if the last look found only a page that anybody may see.
	passedOver bool
}

// Wait returns the best tab once the person has signed in. wall is the address of the page that asked for it.
func (t Target) Wait(ctx context.Context, browser Browser, wall string) (*Arrival, error) {
	w := &waiting{Target: t, browser: browser, wall: t.url, before: t.Stored(browser.State())}
	if parsed, err := guard.ParseURL(wall); err == nil {
		w.wall = parsed
	}
	var last Arrival
	var arrived, changed time.Time
	tick := time.NewTicker(lookEvery)
	defer tick.Stop()
	for {
		done := wait.IsClosed(browser.Done)
		now, err := w.look(ctx)
		switch {
		case ctx.Err() != nil && w.passedOver:
			return nil, errors.Join(ctx.Err(), ErrUnproven)
		case ctx.Err() != nil:
			return nil, ctx.Err()
		case err != nil:
			return nil, err
		case now == nil && done:
			return nil, ErrDone
		case now == nil:
			now = &Arrival{}
		case now.Tab != last.Tab || now.url != last.url:
			arrived, changed = time.Now(), time.Now()
		case time.Since(arrived) > restlessAfter:
			return now, nil
		case now.busy || now.text != last.text:
			changed = time.Now()
		case time.Since(changed) >= now.rest():
			return now, nil
		}
		last = *now
		select {
		case <-tick.C:
		case <-ctx.Done():
		}
	}
}

func (a *Arrival) rest() time.Duration {
	switch sparse := locale.Weight(a.text) < sparseWeight; {
	case a.nearness >= samePath && a.text != "":
		return restAtTarget
	case sparse:
		return restIfSparse
	default:
		return restElsewhere
	}
}

// look returns the best tab at this moment, or nil while the sign-in goes on.
func (w *waiting) look(ctx context.Context) (best *Arrival, err error) {
	tabs, err := w.browser.Tabs(ctx)
	if fault.Is(err, fault.BrowserGone) || err == nil && len(tabs) == 0 {
		return nil, ErrClosed
	}
	if err != nil {
		return nil, err
	}
	stillAsking := false
	for _, tab := range tabs {
		if !strings.HasPrefix(tab.URL, "http") {
			continue
		}
		found, err := w.judge(ctx, tab)
		switch {
		case err != nil:
			return nil, err
		case found == nil:
			stillAsking = true
		case best == nil || found.nearness >= best.nearness: // Of equals, the newer.
			best = found
		}
	}
	doubtful := best != nil && best.nearness < samePath && !showsSignIn(best.Doc, w.before, w.Stored(w.browser.State()), stillAsking)
	if ctx.Err() == nil {
		w.passedOver = doubtful && !stillAsking
	}
	if doubtful {
		return nil, nil
	}
	return best, nil
}

// judge returns nil for a tab that is elsewhere, is a step of the sign-in or cannot be read just now.
func (w *waiting) judge(ctx context.Context, tab Tab) (*Arrival, error) {
	if w.place(tab.URL) == nil {
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, lookTime)
	defer cancel()
	doc, err := tab.Document(ctx)
	if fault.Is(err, fault.TooLarge) {
		return nil, err
	}
	if doc == nil {
		return nil, nil
	}
	at, text := w.place(doc.URL), doc.Root.VisibleText()
	if at == nil || w.isStep(doc, at, text) {
		return nil, nil
	}
	return &Arrival{Tab: tab.ID, Doc: doc, nearness: w.nearness(at), url: doc.URL, text: text, busy: tab.Busy}, nil
}

// place returns an address if it may be the result's.
func (w *waiting) place(address string) *url.URL {
	at, err := guard.ParseURL(address)
	if err != nil {
		return nil
	}
	if near := w.nearness(at); near == elsewhere || near == otherPort && at.Host == w.wall.Host {
		return nil
	}
	return at
}
