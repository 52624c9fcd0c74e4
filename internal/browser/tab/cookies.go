package tab

import (
	"context"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
)

// wireCookie is a cookie as the protocol spells it.
type wireCookie struct {
	Name         string        `json:"name"`
	Value        string        `json:"value"`
	Domain       string        `json:"domain"`
	Path         string        `json:"path"`
	Expires      float64       `json:"expires,omitzero"`
	HTTPOnly     bool          `json:"httpOnly"`
	Secure       bool          `json:"secure"`
	SameSite     string        `json:"sameSite,omitzero"`
	PartitionKey wirePartition `json:"partitionKey,omitzero"`
}

type wirePartition struct {
	TopLevelSite         string `json:"topLevelSite"`
	HasCrossSiteAncestor bool   `json:"hasCrossSiteAncestor"`
}

func toWire(c state.Cookie) wireCookie {
	w := wireCookie{
		Name: c.Name, Value: c.Value, Domain: c.Domain, Path: c.Path, Expires: max(c.Expires, 0),
		HTTPOnly: c.HTTPOnly, Secure: c.Secure, SameSite: c.SameSite,
	}
	if c.SameSite == "None" && !c.Secure {
		w.SameSite = "" // Other browsers write None for "not said", and Chromium would drop the cookie.
	}
	if c.PartitionKey != "" {
		w.PartitionKey = wirePartition{c.PartitionKey, c.CrossSiteAncestor == nil || *c.CrossSiteAncestor}
	}
	return w
}

func (w wireCookie) cookie() state.Cookie {
	c := state.Cookie{
		Name: w.Name, Value: w.Value, Domain: w.Domain, Path: w.Path, Expires: w.Expires,
		HTTPOnly: w.HTTPOnly, Secure: w.Secure, SameSite: w.SameSite, PartitionKey: w.PartitionKey.TopLevelSite,
	}
	if c.PartitionKey != "" {
		c.CrossSiteAncestor = &w.PartitionKey.HasCrossSiteAncestor
	}
	return c
}

func (c *Context) readCookies(ctx context.Context) error {
	return c.mirror.ReadCookies(func() ([]state.Cookie, error) {
		var jar struct{ Cookies []wireCookie }
		err := c.Call(ctx, "Storage.getCookies", nil, &jar)
		cookies := make([]state.Cookie, len(jar.Cookies))
		for i, w := range jar.Cookies {
			cookies[i] = w.cookie()
		}
		return cookies, err
	})
}

// SetCookies sets cookies, and fails on the first that the browser refuses.
func (c *Context) SetCookies(ctx context.Context, cookies []state.Cookie) error {
	for _, cookie := range cookies {
		err := c.Call(ctx, "Storage.setCookies", cdp.Params{"cookies": []wireCookie{toWire(cookie)}}, nil)
		if cdp.Refused(err) {
			return fault.New(fault.BadRequest, "the browser refused the cookie %q", cookie.Name).
				WithHint("Check its name, value, domain and path; a __Secure- or __Host- cookie needs secure.")
		} else if err != nil {
			return err
		}
	}
	return nil
}

// writeCookies sets those that the browser takes. One that it refuses fails its whole batch, which is then halved.
func (c *Context) writeCookies(ctx context.Context, cookies []state.Cookie) error {
	batch := make([]wireCookie, len(cookies))
	for i, cookie := range cookies {
		batch[i] = toWire(cookie)
	}
	err := c.Call(ctx, "Storage.setCookies", cdp.Params{"cookies": batch}, nil)
	if !cdp.Refused(err) {
		return err
	}
	if len(cookies) <= 1 {
		return nil
	}
	if err := c.writeCookies(ctx, cookies[:len(cookies)/2]); err != nil {
		return err
	}
	return c.writeCookies(ctx, cookies[len(cookies)/2:])
}
