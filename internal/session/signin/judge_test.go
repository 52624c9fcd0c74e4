package signin

import (
	"net/url"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

const (
	asked = "https://www.wiki.test/team/plan"
	form  = `<form><input name=user><input type=password><button>Go</button></form>`
)

var prose = strings.Repeat("<p>The river rose through the night, and by morning the lower fields were under water.</p>", 20)

func TestWhichPagesNeedAPerson(t *testing.T) {
	target, _ := NewTarget(asked)
	for name, c := range map[string]struct {
		url, markup string
		status      int
		wall, step  bool
	}{
		"login form":           {asked, "<title>Sign in</title>" + form, 200, true, true},
		"refusal":              {asked, "<h1>No</h1>", 403, true, true},
		"provider's button":    {"https://id.test/oauth2/authorize", "<button>Continue</button>", 200, true, true},
		"code at the target":   {asked, "<p>Enter the code we sent</p><input name=otp_code>", 200, true, true},
		"approval by phone":    {"https://wiki.test/wait", "<p>Check your phone</p>", 200, false, true},
		"slip on the way":      {"https://wiki.test/x", "<h1>Not found</h1>", 404, false, true},
		"the target's own 404": {asked, "<h1>Not found</h1>", 404, false, false},
		"header's box":         {asked, "<header>" + form + "</header><h1>Plan</h1><p>Short.</p>", 200, false, false},
		"hidden password":      {asked, `<h1>Plan</h1><div hidden>` + form + "</div>", 200, false, false},
		"author":               {"https://wiki.test/author/ada", "<title>Author</title><h1>Ada</h1>", 200, false, false},
		"about OAuth":          {"https://docs.test/oauth", "<h1>How the flow works</h1>" + prose, 200, false, false},
		"voucher":              {asked, "<h1>Basket</h1><input name=code>", 200, false, false},
	} {
		doc, err := htmlfile.Parse([]byte(c.markup), htmlfile.Options{Origin: dom.Origin{URL: c.url, Status: c.status}})
		if err != nil {
			t.Fatal(err)
		}
		at, _ := url.Parse(c.url)
		if wall, step := target.IsWall(doc), target.isStep(doc, at, doc.Root.VisibleText()); wall != c.wall || step != c.step {
			t.Errorf("%s: a wall: %v, a step: %v", name, wall, step)
		}
	}
}

func TestTabsRankByHowNearTheyAreToTheTarget(t *testing.T) {
	target, _ := NewTarget(asked)
	for address, want := range map[string]nearness{
		"https://wiki.test/team/plan/":     sameURL,
		"https://wiki.test/team/plan?ok=1": samePath,
		"https://wiki.test/team":           samePathPrefix,
		"https://wiki.test/team/planets":   sameHost,
		"https://app.wiki.test/team/plan":  relatedHost,
		"https://wiki.test:8443/team/plan": otherPort,
		"https://notwiki.test/team/plan":   elsewhere,
		"https://wiki.test.evil.test/":     elsewhere,
	} {
		if at, _ := url.Parse(address); target.nearness(at) != want {
			t.Errorf("%s ranks %d, not %d", address, target.nearness(at), want)
		}
	}
}

func TestWallThatLetsItsVisitorThroughNeedsNoPerson(t *testing.T) {
	target, _ := NewTarget(asked)
	for _, c := range []struct {
		passed string
		status int
		ended  string
		want   bool
	}{
		{asked, 403, "https://www.wiki.test/", true},
		{asked, 401, "https://www.wiki.test/team", true},
		{"https://www.wiki.test/login", 200, "https://www.wiki.test/about", true},
		{asked, 403, asked + "?checked=1", false},
		{"https://www.wiki.test/login", 200, asked + "/today", false},
		{"https://www.wiki.test/callback", 200, "https://www.wiki.test/home", false},
		{asked, 200, "https://www.wiki.test/moved", false},
	} {
		if got := target.TurnedAway(c.passed, c.status, &dom.Document{Origin: dom.Origin{URL: c.ended}}); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
