package tab

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// closeTime is how long a browser that lives on may take to close a context's tabs.
const closeTime = 5 * time.Second

// Context is a set of tabs that share cookies and storage, behind one guard.
type Context struct {
	browser *Browser
	// id is empty for the browser's default context.
	id      string
	options Options
	device  device
	// proxy is nil in a browser that somebody else started. Requests are then checked one by one.
	proxy       *guard.Proxy
	ownsBrowser bool
	mirror      *state.Mirror
	// life ends the work that events start.
	life  context.Context
	end   context.CancelFunc
	close func() error
	// opening makes callers that find no current tab share the one that is opened.
	opening sync.Mutex
	// spare is the page that check opened. While wantsSpare is set, the next page to open is taken for it.
	spare      atomic.Pointer[sparePage]
	wantsSpare atomic.Bool
	// creating is held while porthole has the browser open a page, so that it knows which of the new ones is which.
	creating sync.Mutex
	// position is nil until a location is emulated.
	position atomic.Pointer[Position]

	mu          sync.Mutex
	tabs        []*Tab
	current     *Tab
	lastTab     int
	credentials map[string]Credentials
	downloads   []DownloadInfo
	// held is nil unless a scratch page is being opened.
	held map[*cdp.Session]attachment
}

func newContext(options Options, proxied bool) (*Context, error) {
	options, device, err := options.checked()
	if err != nil {
		return nil, err
	}
	c := &Context{options: options, device: device, mirror: state.NewMirror(), credentials: map[string]Credentials{}}
	if proxied && options.Guard != nil {
		c.proxy, err = options.Guard.Listen()
	} else if proxied {
		c.proxy, err = guard.ListenDenyAll()
	}
	if err != nil {
		return nil, err
	}
	c.life, c.end = context.WithCancel(context.Background())
	c.close = sync.OnceValue(c.shutDown)
	return c, nil
}

// opened finishes a context whose browser is there, or cleans up after err.
func (c *Context) opened(ctx context.Context, err error) (*Context, error) {
	if err == nil {
		c.allowCopying()
		err = c.routeDownloads(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	go func() {
		select {
		case <-c.browser.Done():
			_ = c.Close() // Close gives the same error to its next caller.
		case <-c.life.Done():
		}
	}()
	return c, nil
}

// Browser returns the browser that the context is in.
func (c *Context) Browser() *Browser { return c.browser }

// Call sends a command to the browser itself, such as Storage.getCookies, scoped to this context.
func (c *Context) Call(ctx context.Context, method string, params cdp.Params, result any) error {
	return c.browser.conn.Root.Call(ctx, method, c.scoped(params), result)
}

func (c *Context) scoped(params cdp.Params) cdp.Params {
	scoped := cdp.Params{}
	maps.Copy(scoped, params)
	if c.id != "" {
		scoped["browserContextId"] = c.id
	}
	return scoped
}

// Notes say what the guard cannot cover in this context.
func (c *Context) Notes() []string {
	if c.proxy != nil {
		return nil
	}
	return []string{"in an attached browser the guard checks the requests of porthole's tabs, but not WebSockets, " +
		"WebRTC, service workers or other tabs, and the browser looks names up again by itself"}
}

// Done is closed when the context has been closed or its browser has gone.
func (c *Context) Done() <-chan struct{} { return c.life.Done() }

// Close closes the context's tabs, and its browser if that was started for it alone.
func (c *Context) Close() error { return c.close() }

func (c *Context) shutDown() error {
	c.end()
	var errs []error
	switch {
	case c.browser == nil:
	case c.browser.process == nil && c.ownsBrowser:
		errs = append(errs, c.closeOwnTabs(), c.browser.Close())
	case c.ownsBrowser:
		errs = append(errs, c.browser.Close())
	case c.id != "":
		errs = append(errs, c.dispose())
	}
	if c.proxy != nil {
		errs = append(errs, c.proxy.Close())
	}
	if c.browser != nil {
		errs = append(errs, c.browser.dropDownloads(c))
	}
	return errors.Join(errs...)
}

func (c *Context) dispose() error {
	ctx, cancel := context.WithTimeout(context.Background(), closeTime)
	defer cancel()
	err := c.Call(ctx, "Target.disposeBrowserContext", nil, nil)
	c.browser.mu.Lock()
	defer c.browser.mu.Unlock()
	delete(c.browser.contexts, c.id)
	if fault.Is(err, fault.BrowserGone) {
		return nil
	}
	return err
}

func (c *Context) closeOwnTabs() error {
	ctx, cancel := context.WithTimeout(context.Background(), closeTime)
	defer cancel()
	var errs []error
	for _, t := range c.All() {
		if !t.foreign.Load() {
			errs = append(errs, t.Close(ctx))
		}
	}
	return errors.Join(errs...)
}

// Proxy returns the guard's proxy for this context, which knows what was blocked, in workers too.
// It is nil in an attached browser, where the tabs' logs have that.
func (c *Context) Proxy() *guard.Proxy { return c.proxy }

// explain returns the guard's reason for a request that failed, or nil if it has none.
func (c *Context) explain(address string) error {
	if c.proxy == nil {
		return nil
	}
	return c.proxy.Explain(address)
}
