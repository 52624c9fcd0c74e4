package state

import (
	"fmt"
	"strings"
	"testing"
)

// of builds a state from "name=value" cookies.
func of(pairs ...string) (s State) {
	for _, pair := range pairs {
		name, value, _ := strings.Cut(pair, "=")
		s.Cookies = append(s.Cookies, Cookie{Name: name, Value: value, Domain: "shop.test", Path: "/", Expires: UntilClosed})
	}
	return s
}

func TestTwoBrowsersDoNotUndoEachOthersLogins(t *testing.T) {
	for name, c := range map[string]struct {
		stored State
		change Change
		want   State
	}{
		"both add":                           {of("a=1"), Change{After: of("b=2")}, of("a=1", "b=2")},
		"an untouched old value":             {of("sid=new"), Change{Before: of("sid=old"), After: of("sid=old")}, of("sid=new")},
		"a visitor's cookie after a sign-in": {of("sid=ada"), Change{After: of("sid=guest")}, of("sid=ada")},
		"a sign-in after a visitor's cookie": {of("sid=guest"), Change{After: of("sid=ada"), SignedIn: true}, of("sid=ada")},
		"a renewed cookie":                   {of("sid=1"), Change{Before: of("sid=1"), After: of("sid=2")}, of("sid=2")},
		"a sign-out":                         {of("sid=1", "a=1"), Change{Before: of("sid=1")}, of("a=1")},
		"the end of an older login":          {of("sid=2"), Change{Before: of("sid=1")}, of("sid=2")},
	} {
		if got := c.stored.With(c.change); fmt.Sprint(got.Cookies) != fmt.Sprint(c.want.Cookies) {
			t.Errorf("%s: got %v, want %v", name, got.Cookies, c.want.Cookies)
		}
	}
}

func TestPlaywrightsFileIsReadAndWrittenBack(t *testing.T) {
	s, notes, err := parse([]byte(`{"cookies": [
		{"name": "old", "value": "1", "domain": ".shop.test", "path": "/", "expires": 1000.5},
		{"name": "chip", "value": "2", "url": "https://pay.test/a/b", "partitionKey": "https://shop.test", "_crHasCrossSiteAncestor": true}],
		"origins": [{"origin": "https://Shop.test:443", "localStorage": [{"name": "k", "value": "v"}], "indexedDB": [{}]}]}`))
	if err != nil || len(notes) != 1 {
		t.Fatal(notes, err)
	}
	const want = `{"cookies":[{"name":"chip","value":"2","domain":"pay.test","path":"/a/","expires":-1,"httpOnly":false,"secure":true,` +
		`"sameSite":"Lax","partitionKey":"https://shop.test","_crHasCrossSiteAncestor":true}],` +
		`"origins":[{"origin":"https://shop.test","localStorage":[{"name":"k","value":"v"}]}]}`
	if got := strings.Join(strings.Fields(string(s.Export())), ""); got != want {
		t.Errorf("got %s", got)
	}
}

func TestBrokenFileIsExplained(t *testing.T) {
	for content, want := range map[string]string{
		``:                                      "not JSON",
		"{\n,}":                                 "line 2",
		`[]`:                                    "wrong type",
		`{"log": {}}`:                           "neither cookies nor origins",
		`{"cookies": [{"name": "a"}]}`:          `cookie 1 ("a") has no domain`,
		`{"cookies": [{"expires": "never"}]}`:   "expires has the wrong type, in line 1",
		`{"origins": [{"origin": "file:///"}]}`: "not an http or https origin",
	} {
		if _, _, err := parse([]byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", content, err, want)
		}
	}
}
