// Package tab drives Chromium's tabs: it navigates, waits until a page has settled, captures it
// and keeps a log of what happened. Every context of tabs sits behind a guard.
package tab

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/launch"
)

// Browser is one Chromium, which several contexts may share.
type Browser struct {
	conn *cdp.Conn
	// process is nil for a browser that somebody else started.
	process   *launch.Process
	userAgent string
	// windowed is true where a person may be looking at a real window.
	windowed bool
	// shell is true for a headless shell that porthole started.
	shell bool

	mu sync.Mutex
	// contexts are by their id. The one at "" takes every tab that no other owns.
	contexts  map[string]*Context
	downloads map[string]*download
}

// Launch starts a browser for contexts to share. Outside them it reaches no network.
func Launch(ctx context.Context, options launch.Options) (*Browser, error) {
	return launchFor(ctx, options, nil)
}

// Start starts a browser for one context alone, and ends it when that is closed.
func Start(ctx context.Context, launchOptions launch.Options, options Options) (*Context, error) {
	c, err := newContext(options, true)
	if err != nil {
		return nil, err
	}
	c.ownsBrowser, launchOptions = true, options.Completing(launchOptions)
	// Other tools look only in the default context. The full browser's calls
	// to its vendor leave from there too, so otherwise that context is left with no network.
	if launchOptions.Shell || launchOptions.DebugPort != 0 {
		launchOptions.Proxy = c.proxy.URL()
		_, err = launchFor(ctx, launchOptions, c)
	} else if c.browser, err = Launch(ctx, launchOptions); err == nil {
		err = c.browser.isolate(ctx, c)
	}
	if err == nil {
		err = c.check(ctx)
	} else if cdp.Refused(err) && c.browser != nil {
		err = c.browser.process.Explain(err)
	}
	return c.opened(ctx, err)
}

// Attach uses the default context of a browser that is already running. Closing the Context closes
// the tabs that it opened, and leaves the rest as they were.
func Attach(ctx context.Context, address string, options Options) (*Context, error) {
	c, err := newContext(options, false)
	if err != nil {
		return nil, err
	}
	conn, err := cdp.Dial(ctx, address)
	if err != nil {
		return nil, err
	}
	c.browser, c.ownsBrowser = &Browser{conn: conn, windowed: true}, true
	var version struct{ UserAgent string }
	if err = conn.Root.Call(ctx, "Browser.getVersion", nil, &version); err == nil {
		c.browser.userAgent = version.UserAgent
		err = c.browser.listen(ctx, c)
	}
	return c.opened(ctx, err)
}

func launchFor(ctx context.Context, options launch.Options, only *Context) (*Browser, error) {
	process, err := launch.Start(ctx, options)
	if err != nil {
		return nil, err
	}
	b := &Browser{conn: process.Conn, process: process, userAgent: process.UserAgent, windowed: options.Headed, shell: options.Shell}
	if err := b.listen(ctx, only); err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

// listen has every new tab held until it is set up, so that a popup is guarded from its first request.
func (b *Browser) listen(ctx context.Context, fallback *Context) error {
	b.contexts, b.downloads = map[string]*Context{}, map[string]*download{}
	if fallback != nil {
		fallback.browser, b.contexts[""] = b, fallback
	}
	b.conn.Root.Observe(b.record)
	types := []string{"page"}
	if b.process != nil {
		// These belong to no page, and would send the browser's own user agent.
		types = append(types, "service_worker", "shared_worker")
	}
	return b.conn.Root.Call(ctx, "Target.setAutoAttach", autoAttach(types...), nil)
}

func autoAttach(types ...string) cdp.Params {
	filter := make([]cdp.Params, len(types))
	for i, name := range types {
		filter[i] = cdp.Params{"type": name}
	}
	return cdp.Params{"autoAttach": true, "waitForDebuggerOnStart": true, "flatten": true, "filter": filter}
}

// NewContext opens a context that shares no cookies, storage or cache with any other.
func (b *Browser) NewContext(ctx context.Context, options Options) (*Context, error) {
	c, err := newContext(options, true)
	if err != nil {
		return nil, err
	}
	c.browser = b
	return c.opened(ctx, b.isolate(ctx, c))
}

func (b *Browser) isolate(ctx context.Context, c *Context) error {
	var created struct{ BrowserContextID string }
	err := b.conn.Root.Call(ctx, "Target.createBrowserContext",
		cdp.Params{"proxyServer": c.proxy.URL(), "proxyBypassList": "<-loopback>", "disposeOnDetach": b.process == nil}, &created)
	if err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	c.id, b.contexts[created.BrowserContextID] = created.BrowserContextID, c
	return nil
}

// Done is closed when the browser has gone.
func (b *Browser) Done() <-chan struct{} { return b.conn.Root.Done() }

// PID returns the id of the browser's first process, or 0 if somebody else started it.
func (b *Browser) PID() int {
	if b.process == nil {
		return 0
	}
	return b.process.PID()
}

// Close ends a browser that was launched, and lets go of one that was attached to.
func (b *Browser) Close() error {
	if b.process == nil {
		b.conn.Close()
		return nil
	}
	return b.process.Close()
}

type targetInfo struct{ TargetID, Type, Subtype, Title, URL, OpenerID, BrowserContextID string }

type attachment struct {
	SessionID          string
	TargetInfo         targetInfo
	WaitingForDebugger bool
}

// on decodes an event for its handler. One that does not fit its documented shape says nothing.
func on[T any](event cdp.Event, handle func(*cdp.Session, T)) {
	var params T
	if event.Decode(&params) == nil {
		handle(event.Session, params)
	}
}

func (b *Browser) record(event cdp.Event) {
	switch event.Method {
	case "Target.attachedToTarget":
		on(event, b.attached)
	case "Target.detachedFromTarget":
		on(event, func(_ *cdp.Session, target attachment) {
			for _, c := range b.allContexts() {
				c.detached(target.SessionID)
			}
		})
	case "Browser.downloadWillBegin":
		on(event, b.downloadBegan)
	case "Browser.downloadProgress":
		on(event, b.downloadProgressed)
	}
}

func (b *Browser) attached(_ *cdp.Session, target attachment) {
	session := b.conn.Session(target.SessionID)
	if session == nil {
		return
	}
	b.mu.Lock()
	c := cmp.Or(b.contexts[target.TargetInfo.BrowserContextID], b.contexts[""])
	b.mu.Unlock()
	if c != nil && target.TargetInfo.Type != "page" {
		c.identifyWorker(session)
	}
	if c == nil || target.TargetInfo.Subtype != "" || target.TargetInfo.Type != "page" {
		session.Send("Runtime.runIfWaitingForDebugger", nil)
		return
	}
	if c.wantsSpare.CompareAndSwap(true, false) {
		c.spare.Store(&sparePage{target, session})
		return
	}
	if !c.holdBack(session, target) {
		c.adopt(session, target)
	}
}

func (b *Browser) allContexts() []*Context {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Collect(maps.Values(b.contexts))
}
