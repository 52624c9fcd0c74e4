package robots

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/leaks"
	"example.com/porthole/internal/web/guard"
)

func TestMain(m *testing.M) { leaks.Main(m) }

// newSite returns a Checker that may reach the new site and nothing else.
func newSite(t *testing.T, handler http.HandlerFunc) (*Checker, *httptest.Server) {
	site := httptest.NewServer(handler)
	t.Cleanup(site.Close)
	g, err := guard.New(guard.Policy{AllowHosts: []string{site.Listener.Addr().String()}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return New(g.Transport(), "porthole/test"), site
}

func outcome(err error) string {
	if err == nil {
		return ""
	}
	return string(fault.From(err).Code) + "/" + fault.From(err).Details.Reason
}

func status(code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, everyone+"Disallow: /", code) }
}

func TestManyChecksReadRobotsTxtOnce(t *testing.T) {
	var requests atomic.Int32
	checker, site := newSite(t, func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if r.URL.Path == "/robots.txt" && r.UserAgent() == "porthole/test" {
			_, _ = io.WriteString(w, everyone+"Disallow: /private\nCrawl-delay: 2")
		}
	})
	var checks sync.WaitGroup
	for path, want := range map[string]string{"": "", "/open": "", "/private/x": "robots_refused/disallowed", "/open/../%70rivate": "robots_refused/disallowed"} {
		for range 5 {
			checks.Go(func() {
				if err := checker.Check(t.Context(), site.URL+path); outcome(err) != want {
					t.Errorf("%s: %v", path, err)
				}
			})
		}
	}
	checks.Wait()
	if delay, err := checker.CrawlDelay(t.Context(), site.URL); delay != 2*time.Second || err != nil || requests.Load() != 1 {
		t.Errorf("delay %v, %v after %d requests", delay, err, requests.Load())
	}
	checker.cache.byOrigin[site.URL].expires = time.Now().Add(-time.Second)
	if err := checker.Check(t.Context(), site.URL); err != nil || requests.Load() != 2 {
		t.Errorf("after a day: %v, %d requests", err, requests.Load())
	}
}

func TestEachAnswerToRobotsTxtHasItsOutcome(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a blocked server was reached") }))
	defer elsewhere.Close()
	for name, trial := range map[string]struct {
		handler http.HandlerFunc
		want    string
	}{
		"404":              {status(404), ""},
		"403":              {status(403), ""},
		"429":              {status(429), "robots_refused/rate_limited"},
		"503":              {status(503), "robots_refused/server_error"},
		"endless redirect": {http.RedirectHandler("/robots.txt", http.StatusFound).ServeHTTP, ""},
		"blocked redirect": {http.RedirectHandler(elsewhere.URL, http.StatusFound).ServeHTTP, "blocked_url/loopback"},
		"dropped":          {func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }, "robots_refused/no_connection"},
		"cut short": {func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Length", "100")
			_, _ = io.WriteString(w, everyone)
		}, "robots_refused/no_connection"},
		"five redirects": {func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, "xxxxx") {
				w.Header().Set("Location", strings.TrimSuffix(r.URL.Path, ".txt")+"x")
				w.WriteHeader(http.StatusMovedPermanently)
			}
			_, _ = io.WriteString(w, everyone+"Disallow: /")
		}, "robots_refused/disallowed"},
	} {
		checker, site := newSite(t, trial.handler)
		if err := checker.Check(t.Context(), site.URL+"/page"); outcome(err) != trial.want {
			t.Errorf("%s: %v; want %q", name, err, trial.want)
		}
	}
}

func TestSiteThatIsDownIsReportedAsDown(t *testing.T) {
	checker, site := newSite(t, status(404))
	site.Close()
	if err := checker.Check(t.Context(), site.URL); outcome(err) != "nav_failed/connection_refused" || strings.Contains(err.Error(), "--ignore-robots") {
		t.Errorf("error %v", err)
	}
}

func TestFailureIsNotRememberedAndPassesOnRetryAfter(t *testing.T) {
	var requests atomic.Int32
	checker, site := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
		if requests.Add(1) == 1 {
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	})
	if err := fault.From(checker.Check(t.Context(), site.URL)); err == nil || !err.Retryable || err.Details.RetryAfterSeconds != 7 || err.Details.Status != 503 {
		t.Errorf("first: %+v", err)
	}
	if err := checker.Check(t.Context(), site.URL); err != nil {
		t.Errorf("second: %v", err)
	}
}

func TestBrowserIsAskedAfterAServerErrorThatAsksForNoPause(t *testing.T) {
	for name, test := range map[string]struct {
		retryAfter string
		browsers   int
		want       string
	}{
		"only other clients fail": {"", http.StatusOK, "robots_refused/disallowed"},
		"all fail":                {"", http.StatusBadGateway, "robots_refused/server_error"},
		"a pause":                 {"30", http.StatusOK, "robots_refused/server_error"},
	} {
		checker, site := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Retry-After", test.retryAfter)
			w.WriteHeader(http.StatusServiceUnavailable)
		})
		browser := func(context.Context, string, int64) (Answer, error) {
			return Answer{Status: test.browsers, Body: []byte("User-agent: *\nDisallow: /")}, nil
		}
		if got := outcome(checker.With(browser).Check(t.Context(), site.URL)); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
}

func TestHungRobotsTxtIsATimeoutAndNotPermission(t *testing.T) {
	checker, site := newSite(t, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	checker.Timeout = 300 * time.Millisecond
	if err := checker.Check(t.Context(), site.URL); outcome(err) != "robots_refused/timeout" {
		t.Errorf("own limit: %v", err)
	}
	checker.Timeout = time.Hour
	ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
	defer cancel()
	if err := checker.Check(ctx, site.URL); outcome(err) != "timeout/timeout" {
		t.Errorf("caller's limit: %v", err)
	}
}

func TestOnlyWholeLinesOfTheFirst500KiBCount(t *testing.T) {
	checker, site := newSite(t, func(w http.ResponseWriter, _ *http.Request) {
		start := everyone + "Disallow: /early\n"
		_, _ = io.WriteString(w, start+strings.Repeat("\n", defaultMaxBytes-len(start)-len("Disallow: /"))+"Disallow: /late\n")
		for {
			if _, err := io.WriteString(w, strings.Repeat("Disallow: /\n", 1000)); err != nil {
				return
			}
		}
	})
	if early, late := checker.Check(t.Context(), site.URL+"/early"), checker.Check(t.Context(), site.URL+"/late"); early == nil || late != nil {
		t.Errorf("early: %v; late: %v", early, late)
	}
}

func TestOneCallerLeavingDoesNotFailAnother(t *testing.T) {
	c, release := &cache{byOrigin: map[string]*entry{}}, make(chan struct{})
	load := func(ctx context.Context) (rules, error) {
		<-release
		return rules{}, ctx.Err()
	}
	leaver, stayer := c.join("a", load), c.join("a", load)
	c.leave(leaver)
	close(release)
	if <-stayer.loaded; stayer.err != nil || leaver != stayer {
		t.Errorf("error %v, shared %v", stayer.err, leaver == stayer)
	}
}

func TestCacheStaysBoundedAndKeepsWhatIsInUse(t *testing.T) {
	c, loads := &cache{byOrigin: map[string]*entry{}}, 0
	big := rules{list: []rule{{pattern: strings.Repeat("x", 100_000)}}}
	for i := range 200 {
		for _, origin := range []string{"busy", fmt.Sprint(i)} {
			if _, err := c.get(t.Context(), origin, func(context.Context) (rules, error) { loads++; return big, nil }); err != nil {
				t.Fatal(err)
			}
		}
	}
	if len(c.byOrigin)*big.size() > maxCacheBytes || loads != 201 {
		t.Errorf("%d origins kept after %d loads", len(c.byOrigin), loads)
	}
}
