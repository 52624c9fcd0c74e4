package guard

import (
	"strings"
	"testing"
)

var spellings = map[string]string{
	"HTTP://Example.COM":                   "http://example.com/",
	" https://example.com:443/a b?q=é x\n": "https://example.com/a%20b?q=%C3%A9%20x",
	"https://example.com.:8443/":           "https://example.com:8443/",
	"http://bücher.example/":               "http://xn--bcher-kva.example/",
	"http://faß.example/":                  "http://xn--fa-hia.example/",
	"http://r3---sn_x.example/":            "http://r3---sn_x.example/",
	`http:\\example.com\a\b?c\d`:           `http://example.com/a/b?c\d`,
	"http:example.com":                     "http://example.com/",
	"http://exa\tmple.com/":                "http://example.com/",
	"http://example.com/a/../b/%2E%2e/c/.": "http://example.com/c/",
	"http://example.com//a%2Fb/100%#x y":   "http://example.com//a%2Fb/100%25#x%20y",
	"http://example.com/a[0]'(x)?":         "http://example.com/a[0]'(x)?",
	"http://me:p@ss@example.com/":          "http://me:p%40ss@example.com/",
	`http://example.com\@other.example/`:   "http://example.com/@other.example/",
	"http://0x7f.1:080/":                   "http://127.0.0.1/",
	"http://[0:0::1]:8080/":                "http://[::1]:8080/",
}

func TestURLsAreReadAsBrowsersReadThem(t *testing.T) {
	for raw, want := range spellings {
		if u, err := ParseURL(raw); err != nil || u.String() != want {
			t.Errorf("ParseURL(%q) = %v, %v; want %s", raw, u, err, want)
		}
	}
}

func TestMalformedURLIsABadRequestThatShowsNoPassword(t *testing.T) {
	for _, raw := range []string{
		"", "example.com", "http://", "http://a b/", "http://a..b/", "http://[::1/", "http://[1.2.3.4]/", "http://a:99999/",
		"http://a:0/", "http://1.2.3.4.5/", "http://256.1.1.1/", "http://08.1/", "http://4294967296/", "http://a.1/", "http://me:secret@a%2fb/",
	} {
		if _, err := ParseURL(raw); outcome(err) != "bad_request/" || strings.Contains(err.Error(), "secret") {
			t.Errorf("ParseURL(%q): %v", raw, err)
		}
	}
}

func TestRedirectTargetsAreResolved(t *testing.T) {
	base, _ := ParseURL("https://example.com/a/b?q")
	for reference, want := range map[string]string{
		"c d": "https://example.com/a/c%20d", "../c": "https://example.com/c", "/c": "https://example.com/c", "?r": "https://example.com/a/b?r",
		"#f": "https://example.com/a/b?q#f", "//other.example": "https://other.example/", `/\other.example`: "https://other.example/",
		"http://other.example/x": "http://other.example/x", "c?next=http://x/": "https://example.com/a/c?next=http://x/",
	} {
		if u, err := Resolve(base, reference); err != nil || u.String() != want {
			t.Errorf("Resolve(%q) = %v, %v; want %s", reference, u, err, want)
		}
	}
}

// The browser is given the canonical spelling, so reading that again must give the same URL.
func FuzzCanonicalURLIsStable(f *testing.F) {
	for raw := range spellings {
		f.Add(raw)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		first, err := ParseURL(raw)
		if err != nil {
			return
		}
		if second, err := ParseURL(first.String()); err != nil || second.String() != first.String() {
			t.Errorf("%q gave %s, then %v, %v", raw, first, second, err)
		}
	})
}
