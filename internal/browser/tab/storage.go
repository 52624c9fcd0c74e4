package tab

import (
	"context"
	"encoding/base64"
	"errors"
	"sync"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
)

// storagePatience is how long an open page may take to give its local storage. A busy one is asked again later.
const storagePatience = 500 * time.Millisecond

// State returns the context's cookies and storage as they were last read, even after its browser has gone.
func (c *Context) State() state.State { return c.mirror.State() }

// Restore replaces the context's cookies, and has each origin's storage written before its first page loads.
func (c *Context) Restore(ctx context.Context, given state.State) error {
	c.mirror.Expect(given.Origins)
	if len(c.State().Cookies) > 0 {
		if err := c.Call(ctx, "Storage.clearCookies", nil, nil); err != nil {
			return err
		}
	} else if len(given.Cookies) == 0 {
		return nil
	}
	if err := c.writeCookies(ctx, given.Cookies); err != nil {
		return err
	}
	return c.readCookies(ctx)
}

// ReadState brings State up to date. It opens an unseen page for each origin that the tabs have left.
func (c *Context) ReadState(ctx context.Context) error {
	errs := []error{c.readCookies(ctx)}
	for _, origin := range c.mirror.Shown() {
		t := c.find(func(t *Tab) bool { return state.OriginOf(t.URL()) == origin })
		// A page that a dialog holds up is read once that is answered.
		if t != nil && (t.Dialog() != nil || t.readStorage(ctx)) {
			continue
		}
		errs = append(errs, c.mirror.ReadStorage(origin, t != nil, func() (entries []state.Entry, err error) {
			err = c.atOrigin(ctx, origin, func(page *cdp.Session) (err error) {
				if entries, err = storageOf(ctx, page, origin); err != nil {
					return err
				}
				return c.readDatabases(ctx, page, origin)
			})
			return entries, err
		}))
	}
	return errors.Join(errs...)
}

// ReadState brings the context's State up to date with what is quick to see: the cookies, and this tab's storage.
func (t *Tab) ReadState(ctx context.Context) error {
	var storage sync.WaitGroup
	defer storage.Wait()
	storage.Go(func() { t.readStorage(ctx) })
	return t.context.readCookies(ctx)
}

// readStorage reports whether the page answered.
func (t *Tab) readStorage(ctx context.Context) bool {
	origin := state.OriginOf(t.URL())
	t.mu.Lock()
	hung := t.page.hung
	t.mu.Unlock()
	if _, err := t.obstacle(); err != nil || hung || origin == "" {
		return false
	}
	quick, cancel := context.WithTimeout(ctx, storagePatience)
	defer cancel()
	if t.context.mirror.ReadStorage(origin, true, func() ([]state.Entry, error) { return storageOf(quick, t.session, origin) }) != nil {
		return false
	}
	ctx, cancel = context.WithTimeout(ctx, databasePatience)
	defer cancel()
	return t.context.readDatabases(ctx, t.session, origin) == nil
}

func storageID(origin string) cdp.Params {
	return cdp.Params{"storageKey": origin + "/", "isLocalStorage": true}
}

func storageOf(ctx context.Context, page *cdp.Session, origin string) ([]state.Entry, error) {
	var read struct{ Entries [][2]string }
	err := page.Call(ctx, "DOMStorage.getDOMStorageItems", cdp.Params{"storageId": storageID(origin)}, &read)
	entries := make([]state.Entry, len(read.Entries))
	for i, pair := range read.Entries {
		entries[i] = state.Entry{Name: pair[0], Value: pair[1]}
	}
	return entries, err
}

// seed gives the browser the stored local storage and IndexedDB of an address that is about to load.
func (c *Context) seed(ctx context.Context, address string) error {
	origin := state.OriginOf(address)
	err := c.mirror.Seed(origin, func(entries []state.Entry) error {
		return c.atOrigin(ctx, origin, func(page *cdp.Session) error {
			calls := []*cdp.Pending{page.Send("DOMStorage.clear", cdp.Params{"storageId": storageID(origin)})}
			for _, entry := range entries {
				calls = append(calls, page.Send("DOMStorage.setDOMStorageItem",
					cdp.Params{"storageId": storageID(origin), "key": entry.Name, "value": entry.Value}))
			}
			for _, call := range calls {
				if err := call.Wait(ctx, nil); err != nil {
					return err
				}
			}
			return c.writeDatabases(ctx, page, origin)
		})
	})
	if err != nil {
		return fault.New(fault.StorageFailed, "the storage of %s could not be restored: %w", origin, err).
			WithHint("Try again, or use another profile.")
	}
	return nil
}

// atOrigin runs use on an empty page of an origin, for which no server is asked.
func (c *Context) atOrigin(ctx context.Context, origin string, use func(*cdp.Session) error) error {
	page, closePage, err := c.openScratch()
	if err != nil {
		return err
	}
	defer closePage()
	page.Observe(func(event cdp.Event) {
		if event.Method != "Fetch.requestPaused" {
			return
		}
		on(event, func(_ *cdp.Session, paused pausedRequest) {
			page.Send("Fetch.fulfillRequest", cdp.Params{
				"requestId": paused.RequestID, "responseCode": 200,
				"responseHeaders": []cdp.Params{{"name": "Content-Type", "value": "text/html"}, {"name": "Cache-Control", "value": "no-store"}},
				"body":            base64.StdEncoding.EncodeToString([]byte(state.EmptyPage)),
			})
		})
	})
	page.Send("Network.enable", nil)
	page.Send("Network.setBypassServiceWorker", cdp.Params{"bypass": true})
	if err := page.Call(ctx, "Fetch.enable", nil, nil); err != nil {
		return err
	}
	if err := page.Call(ctx, "Page.navigate", cdp.Params{"url": origin + "/"}, nil); err != nil {
		return err
	}
	return use(page)
}
