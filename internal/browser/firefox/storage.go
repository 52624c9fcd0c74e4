package firefox

import (
	"context"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
)

// storagePatience is how long an open page may take to give its local storage.
const storagePatience = 2 * time.Second

//go:embed storage.js
var storageScript string

// bytesValue is text, or other bytes in base64.
type bytesValue struct {
	Type  string `json:"type"`
	Value string `json:"value"`
}

type wireCookie struct {
	Name     string     `json:"name"`
	Value    bytesValue `json:"value"`
	Domain   string     `json:"domain"`
	Path     string     `json:"path"`
	Expiry   int64      `json:"expiry,omitzero"`
	HTTPOnly bool       `json:"httpOnly"`
	Secure   bool       `json:"secure"`
	SameSite string     `json:"sameSite,omitzero"`
}

func (w wireCookie) cookie() state.Cookie {
	c := state.Cookie{
		Name: w.Name, Value: w.Value.Value, Domain: w.Domain, Path: w.Path, Expires: state.UntilClosed, HTTPOnly: w.HTTPOnly, Secure: w.Secure,
	}
	if decoded, err := base64.StdEncoding.DecodeString(c.Value); w.Value.Type == "base64" && err == nil {
		c.Value = string(decoded)
	}
	if w.Expiry > 0 {
		c.Expires = float64(w.Expiry)
	}
	for _, known := range []string{"Strict", "Lax", "None"} {
		if strings.EqualFold(w.SameSite, known) {
			c.SameSite = known
		}
	}
	return c
}

// State returns the cookies and local storage as they were last read, even after Firefox has gone.
func (b *Browser) State() state.State { return b.mirror.State() }

// Restore replaces the cookies, and has each origin's local storage written before its first page loads.
func (b *Browser) Restore(ctx context.Context, given state.State) error {
	b.mirror.Expect(given.Origins)
	if err := b.call(ctx, "storage.deleteCookies", nil, nil); err != nil {
		return err
	}
	var calls []*cdp.Pending
	for _, c := range given.Cookies {
		if c.PartitionKey != "" {
			continue // It would lose its partition, and be sent under every site.
		}
		w := wireCookie{c.Name, text(c.Value), c.Domain, c.Path, int64(max(c.Expires, 0)), c.HTTPOnly, c.Secure, strings.ToLower(c.SameSite)}
		if c.SameSite == "None" && !c.Secure {
			w.SameSite = ""
		}
		calls = append(calls, b.conn.Root.Send("storage.setCookie", cdp.Params{"cookie": w}))
	}
	for _, call := range calls {
		// A cookie that Firefox refuses stays in the profile, for the browser that set it.
		if err := call.Wait(ctx, nil); err != nil && !cdp.Refused(err) {
			return err
		}
	}
	return b.readCookies(ctx)
}

func (b *Browser) readCookies(ctx context.Context) error {
	return b.mirror.ReadCookies(func() ([]state.Cookie, error) {
		var jar struct{ Cookies []wireCookie }
		err := b.call(ctx, "storage.getCookies", nil, &jar)
		cookies := make([]state.Cookie, len(jar.Cookies))
		for i, w := range jar.Cookies {
			cookies[i] = w.cookie()
		}
		return cookies, err
	})
}

// ReadState brings State up to date.
func (b *Browser) ReadState(ctx context.Context) error {
	tabs, err := b.contexts(ctx)
	if err != nil {
		return err
	}
	errs := []error{b.readCookies(ctx)}
	for _, origin := range b.mirror.Shown() {
		at := slices.IndexFunc(tabs, func(t Tab) bool { return state.OriginOf(t.URL) == origin })
		if at < 0 || !b.readStorage(ctx, tabs[at]) {
			errs = append(errs, b.mirror.ReadStorage(origin, at >= 0, func() ([]state.Entry, error) { return b.atOrigin(ctx, origin) }))
		}
	}
	return errors.Join(errs...)
}

// readStorage reports whether the tab's page answered.
func (b *Browser) readStorage(ctx context.Context, t Tab) bool {
	ctx, cancel := context.WithTimeout(ctx, storagePatience)
	defer cancel()
	origin := state.OriginOf(t.URL)
	return origin != "" && b.mirror.ReadStorage(origin, true, func() (entries []state.Entry, err error) {
		err = b.run(ctx, t.ID, ownWorld, storageScript, &entries, origin)
		return entries, err
	}) == nil
}

func (b *Browser) seed(ctx context.Context, origin string) error {
	return b.mirror.Seed(origin, func(entries []state.Entry) error {
		written, err := json.Marshal(entries)
		if err == nil {
			_, err = b.atOrigin(ctx, origin, string(written))
		}
		if err != nil {
			return fault.New(fault.StorageFailed, "the local storage of %s could not be restored: %w", origin, err).
				WithHint("Try again, or use another profile.")
		}
		return nil
	})
}

// atOrigin runs the storage script on an empty page of an origin, for which no server is asked.
func (b *Browser) atOrigin(ctx context.Context, origin string, written ...string) (entries []state.Entry, err error) {
	var created Tab
	if err := b.call(ctx, "browsingContext.create", cdp.Params{"type": "tab", "background": true}, &created); err != nil {
		return nil, err
	}
	defer b.conn.Root.Send("browsingContext.close", cdp.Params{"context": created.ID})
	b.mu.Lock()
	b.scratch[created.ID] = true
	b.mu.Unlock()
	if err := b.navigate(ctx, created.ID, origin+"/"); err != nil {
		return nil, err
	}
	err = b.run(ctx, created.ID, ownWorld, storageScript, &entries, append([]string{origin}, written...)...)
	return entries, err
}
