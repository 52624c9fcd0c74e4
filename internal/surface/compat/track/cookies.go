package track

import (
	"cmp"
	"context"
	"strings"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/web/guard"
)

// Cookie is a cookie that a caller gives, as Playwright writes it. With no Domain it belongs to the
// host of URL, or else of the page that is being opened.
type Cookie struct {
	Name     string  `json:"name" required:"true"`
	Value    string  `json:"value" required:"true"`
	URL      string  `json:"url"`
	Domain   string  `json:"domain"`
	Path     string  `json:"path"`
	Expires  float64 `json:"expires"`
	HTTPOnly bool    `json:"httpOnly"`
	Secure   bool    `json:"secure"`
	SameSite string  `json:"sameSite"`
}

// setCookies gives the browser cookies for the page at address, unless that page would be refused.
func setCookies(ctx context.Context, s *session.Session, address string, cookies []Cookie) error {
	if len(cookies) == 0 {
		return nil
	}
	address, err := s.Loader.Admit(ctx, address)
	if err != nil {
		return err
	}
	complete := make([]state.Cookie, len(cookies))
	for i, c := range cookies {
		home, err := guard.ParseURL(cmp.Or(c.URL, address))
		if err != nil {
			return err
		}
		if c.Name == "" {
			return fault.New(fault.BadRequest, "cookie %d has no name", i+1)
		}
		complete[i] = state.Cookie{
			Name: c.Name, Value: c.Value, Domain: cmp.Or(c.Domain, home.Hostname()), Path: cmp.Or(c.Path, "/"),
			Expires: c.Expires, HTTPOnly: c.HTTPOnly, Secure: c.Secure,
		}
		for _, known := range [...]string{"Strict", "Lax", "None"} {
			if strings.EqualFold(c.SameSite, known) {
				complete[i].SameSite = known
			}
		}
	}
	browser, err := s.Chromium.Browser(ctx)
	if err != nil {
		return err
	}
	return browser.SetCookies(ctx, complete)
}
