package robots

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

const everyone = "User-agent: *\n"

var cases = []struct{ name, text, allowed, disallowed string }{
	{"no rules", "", "/ /a", ""},
	{"empty Disallow", everyone + "Disallow:", "/a", ""},
	{"prefix, in its case", everyone + "Disallow: /a", "/ /A /b/a", "/a /ab /a/b /a?x"},
	{"robots.txt itself", everyone + "Disallow: /", "/robots.txt", "/ /a"},
	{"longest wins", everyone + "Allow: /a\nDisallow: /a/b\nAllow: /a/b/c", "/a/x /a/b/c", "/a/b"},
	{"Allow wins a tie", everyone + "Allow: /a\nDisallow: /a\nDisallow: /b\nAllow: /b", "/a /b", ""},
	{"wildcards and anchors", everyone + "Disallow: /*.php$\nDisallow: /x$\nDisallow: *?id=*&", "/a.php?x /a.php5 /xy /p?id=1", "/a.php /a.php.php /x /p?id=1&b"},
	{"only the home page", everyone + "Allow: /$\nDisallow: /", "/", "/a /?a"},
	{"encoded specials", everyone + "Disallow: /a-%2A\nDisallow: /b-%24\nDisallow: /c$d", "/a-x /b- /c", "/a-* /b-$ /c$d"},
	{"percent-encoding", everyone + "Disallow: /ツ\nDisallow: /%62az\nDisallow: /a%2fb\nDisallow: /q?u=https://x", "/a/b", "/%e3%83%84 /baz /b%61z /a%2Fb /q?u=https%3A%2F%2Fx"},
	{"our group replaces everyone's", everyone + "Disallow: /\nUser-agent: Porthole/1.0\nDisallow: /a", "/b", "/a"},
	{"our empty group allows all", everyone + "Disallow: /\nUser-agent: porthole", "/a", ""},
	{"similar names are others", "User-agent: port\nUser-agent: porthole-x\nUser-agent: Mozilla\nDisallow: /", "/a", ""},
	{"groups merge", "User-agent: porthole\nDisallow: /a\nUser-agent: x\nDisallow: /b\nUser-agent: porthole\nDisallow: /c", "/b", "/a /c"},
	{"other records end no group", "User-agent: porthole\n\nSitemap: /s\nUser-agent: x\nDisallow: /a", "/b", "/a"},
	{"rules before any group", "Disallow: /\n" + everyone + "Disallow: /a", "/b", "/a"},
	{"BOM, CR, comments and case", "\xef\xbb\xbfUSER-AGENT : * # all\rdisallow:/a # x\r\n#Disallow: /b", "/b", "/a"},
	{"a web page instead", "<html><body>Disallow: /</body></html>", "/a", ""},
}

func TestRulesFollowRFC9309(t *testing.T) {
	for _, c := range cases {
		rules := parse(c.text)
		for want, paths := range map[bool]string{true: c.allowed, false: c.disallowed} {
			for path := range strings.FieldsSeq(paths) {
				if rules.decide(path).allow != want {
					t.Errorf("%s: %s allowed = %v", c.name, path, !want)
				}
			}
		}
	}
}

func TestCrawlDelayComesFromOurGroup(t *testing.T) {
	for text, want := range map[string]time.Duration{
		everyone + "Crawl-delay: 1.5": 1500 * time.Millisecond,
		everyone + "Crawl-delay: 9\nDisallow:\nUser-agent: porthole\nCrawl-delay: 2": 2 * time.Second,
		everyone + "Crawl-delay: 1\n\nUser-agent: other\nCrawl-delay: 600":           time.Second,
		"User-agent: other\nCrawl-delay: 600\n\n" + everyone + "Disallow: /a":        0,
		everyone + "Crawl-delay: 1e300":                                              maxCrawlDelay,
		everyone + "Crawl-delay: NaN\nCrawl-delay: -1\nCrawl-delay: soon":            0,
	} {
		if got := parse(text).crawlDelay; got != want {
			t.Errorf("%q: %v; want %v", text, got, want)
		}
	}
}

func FuzzMatchingAgreesWithARegexp(f *testing.F) {
	for _, c := range cases {
		for path := range strings.FieldsSeq(c.allowed + " " + c.disallowed) {
			f.Add(c.text, path)
		}
	}
	f.Add(everyone+"Disallow: /"+strings.Repeat("*a", 40)+"b$", "/"+strings.Repeat("a", 200))
	f.Fuzz(func(t *testing.T, text, path string) {
		rules := parse(text)
		if rules.crawlDelay < 0 || !rules.decide("/robots.txt").allow {
			t.Fatalf("rules %+v", rules)
		}
		path = normalise(path, "*$")
		if again := normalise(path, "*$"); again != path {
			t.Fatalf("%q normalises again to %q", path, again)
		}
		for _, rule := range rules.list {
			oracle := regexp.MustCompile("^" + strings.NewReplacer(`\*`, ".*", `\$`, "$").Replace(regexp.QuoteMeta(rule.pattern)))
			if matches(rule.pattern, path) != oracle.MatchString(path) {
				t.Fatalf("%q on %q", rule.pattern, path)
			}
		}
	})
}
