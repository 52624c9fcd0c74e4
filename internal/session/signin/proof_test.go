package signin

import (
	"context"
	"testing"

	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func TestPublicPageThatThePersonWanderedToIsNotTheResult(t *testing.T) {
	const visitors, members = `<a href=/login>Sign in</a>`, `<div hidden><a href=/out>Log out</a></div>`
	analytics := []state.Cookie{{Name: "visits", Value: "2", Domain: "wiki.test", Path: "/", Expires: state.UntilClosed}}
	login := []state.Cookie{{Name: "sid", Value: "ada", Domain: "wiki.test", Path: "/", Expires: state.UntilClosed, HTTPOnly: true}}
	for name, c := range map[string]struct {
		header string
		stored []state.Cookie
		taken  bool
	}{
		"nothing stored":            {"", nil, false},
		"only a visit was counted":  {visitors, analytics, false},
		"a token kept by a script":  {"", analytics, true},
		"a login and a stale link":  {visitors, login, true},
		"the same cookie, but more": {members, nil, true},
	} {
		const home = "https://wiki.test/"
		doc, err := htmlfile.Parse([]byte(c.header+prose), htmlfile.Options{Origin: dom.Origin{URL: home, Status: 200}})
		if err != nil {
			t.Fatal(err)
		}
		target, _ := NewTarget(asked)
		w := &waiting{Target: target, wall: target.url, browser: Browser{
			Tabs: func(context.Context) ([]Tab, error) {
				return []Tab{{ID: "t1", URL: home, Document: func(context.Context) (*dom.Document, error) { return doc, nil }}}, nil
			},
			State: func() state.State { return state.State{Cookies: c.stored} },
		}}
		if found, err := w.look(t.Context()); err != nil || (found != nil) != c.taken || w.passedOver == c.taken {
			t.Errorf("%s: taken: %v, %v", name, found != nil, err)
		}
	}
}
