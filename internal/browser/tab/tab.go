package tab

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/capture"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

// Tab is one page of a Context. Its methods are safe for concurrent use, but do not take the Lock.
type Tab struct {
	// ID is short, and never given to another tab of the context.
	ID string

	context *Context
	session *cdp.Session
	// targetID is also the id of the main frame.
	targetID string
	opener   *Tab
	reason   string
	firstURL string
	born     time.Time
	// foreign is true for a tab that neither porthole nor one of its pages opened.
	foreign atomic.Bool
	// looked is true once Wake has seen that the tab has a page.
	looked atomic.Bool
	// inUse is true once the tab has been set up.
	inUse atomic.Bool
	// prepare sets the tab up, once, and returns the replies that say it is ready.
	prepare   func() []*cdp.Pending
	turn      chan struct{}
	passwords capture.Passwords
	captured  atomic.Pointer[captured]

	mu sync.Mutex
	// changed is closed and replaced whenever the state below changes.
	changed      chan struct{}
	page         pageState
	frames       frames
	traffic      traffic
	log          log
	dialog       *Dialog
	chooser      *FileChooser
	wantedWindow windowRequest
	popups       []*Tab
	downloading  map[string]*download
	fetched      allowance
	crashed      bool
	pose         pose
	// acceptDialogs is nil unless every dialog is answered at once.
	acceptDialogs *bool
	// allowResend is nil unless somebody is asked before a reload sends a form again.
	allowResend func() bool
	// answeredChallenge is the request that was last given credentials.
	answeredChallenge string
	// interceptChoosers keeps the system's file dialog from opening.
	interceptChoosers bool
}

func newTab(c *Context, session *cdp.Session, target targetInfo, opener *Tab) *Tab {
	t := &Tab{
		context: c, session: session, targetID: target.TargetID, opener: opener, born: time.Now(),
		turn: make(chan struct{}, 1), changed: make(chan struct{}),
		page:   pageState{url: target.URL, parsed: true, loaded: true},
		frames: newFrames(), traffic: newTraffic(), downloading: map[string]*download{},

		interceptChoosers: !c.browser.windowed,
	}
	t.foreign.Store(opener == nil || opener.isOwnersNow())
	t.pose = pose{viewport: c.options.Viewport, device: c.device}
	if opener != nil {
		t.pose = opener.currentPose()
		request := opener.takeWindowRequest()
		t.reason, t.firstURL = request.reason(), cmp.Or(request.URL, target.URL)
	}
	t.prepare = sync.OnceValue(func() []*cdp.Pending {
		session.Observe(t.record)
		return t.setUp()
	})
	return t
}

// isOwnersNow reports whether what the tab does is none of porthole's doing. In their own browser a person
// goes on using a tab that porthole has read, and what they open from it is not porthole's to close.
func (t *Tab) isOwnersNow() bool {
	if t.context.proxy == nil {
		return t.foreign.Load() && len(t.turn) == 0
	}
	return t.foreign.Load() && !t.inUse.Load()
}

// Context returns the context that the tab is in.
func (t *Tab) Context() *Context { return t.context }

// Session returns the session of the tab's main frame.
func (t *Tab) Session() *cdp.Session { return t.session }

// Done is closed when the tab has gone.
func (t *Tab) Done() <-chan struct{} { return t.session.Done() }

// showsBrowserPage reports whether the tab shows the browser's settings, passwords or the like. A new tab's page holds none of that.
func (t *Tab) showsBrowserPage() bool {
	scheme, rest, _ := strings.Cut(t.URL(), "://")
	isNewTab := strings.HasPrefix(strings.ReplaceAll(rest, "-", ""), "newtab")
	return (scheme == "chrome" || scheme == "edge" || scheme == "devtools") && !isNewTab
}

// Lock waits until no other operation runs on the tab. It refuses a tab that shows one of the browser's own pages.
func (t *Tab) Lock(ctx context.Context) (unlock func(), err error) {
	if t.showsBrowserPage() {
		return nil, fault.New(fault.BlockedURL, "tab %s shows one of the browser's own pages, which only its owner may use", t.ID).
			WithHint("Use another tab.").WithDetails(fault.Details{Reason: "scheme"})
	}
	select {
	case t.turn <- struct{}{}:
		return sync.OnceFunc(func() { <-t.turn }), nil
	case <-t.session.Done():
		return nil, t.session.Err()
	case <-ctx.Done():
		if errors.Is(ctx.Err(), context.Canceled) {
			return nil, ctx.Err()
		}
		return nil, fault.New(fault.Timeout, "tab %s is busy with another operation", t.ID).WithHint("Try again, or use another tab.")
	}
}

// Call sends a command to the tab's main frame and waits as Await does.
func (t *Tab) Call(ctx context.Context, method string, params, result any) error {
	t.prepare()
	return t.Await(ctx, t.session.Send(method, params), result)
}

// Subscribe hands the main session's events to listen, in order, until cancel is called.
func (t *Tab) Subscribe(listen func(cdp.Event)) (cancel func()) { return t.session.Subscribe(listen) }

// Close closes the tab, without asking its page, and waits until it has gone.
func (t *Tab) Close(ctx context.Context) error {
	err := t.context.browser.conn.Root.Call(ctx, "Target.closeTarget", cdp.Params{"targetId": t.targetID}, nil)
	if err != nil && t.session.Err() == nil {
		return err
	}
	select {
	case <-t.session.Done():
		t.context.detached(t.session.ID)
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// update changes the tab's state and wakes those who wait on it.
func (t *Tab) update(change func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change()
	close(t.changed)
	t.changed = make(chan struct{})
}

func (t *Tab) note(event Event) { t.update(func() { t.log.add(event) }) }

// record keeps the tab's state in step with the events of its own session and its frames'.
func (t *Tab) record(event cdp.Event) {
	switch domain, _, _ := strings.Cut(event.Method, "."); domain {
	case "Fetch":
		t.intercept(event)
	case "Network":
		t.update(func() { t.recordNetwork(event) })
	case "Runtime":
		t.update(func() { t.recordRuntime(event) })
	case "Page", "Inspector":
		t.update(func() { t.recordPage(event) })
	case "Target":
		t.recordTarget(event)
	}
}
