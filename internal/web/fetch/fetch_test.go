package fetch

import (
	"bytes"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/leaks"
	"example.com/porthole/internal/web/guard"
)

func TestMain(m *testing.M) { leaks.Main(m) }

const page = "<!doctype html><title>Hello</title>"

func serve(t *testing.T, handler http.HandlerFunc) *httptest.Server {
	site := httptest.NewServer(handler)
	t.Cleanup(site.Close)
	return site
}

// clientFor returns a Client that may reach those sites and nothing else.
func clientFor(t *testing.T, sites ...*httptest.Server) *Client {
	var policy guard.Policy
	for _, site := range sites {
		policy.AllowHosts = append(policy.AllowHosts, site.Listener.Addr().String())
	}
	g, err := guard.New(policy)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(g.Close)
	return New(g.Transport(), UserAgent("1.2"))
}

func compressed[W io.WriteCloser](newWriter func(io.Writer) W, text string) string {
	var out bytes.Buffer
	writer := newWriter(&out)
	_, _ = io.WriteString(writer, text)
	writer.Close()
	return out.String()
}

func answer(body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for pair := range slices.Chunk(header, 2) {
			w.Header().Set(pair[0], pair[1])
		}
		_, _ = io.WriteString(w, body)
	}
}

func endless(start, contentType string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		for _, err := io.WriteString(w, start); err == nil; {
			_, err = io.WriteString(w, strings.Repeat("x", 4096))
		}
	}
}

func redirect(location string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Location", location)
		w.WriteHeader(http.StatusFound)
	}
}

func outcome(err error) string {
	if err == nil {
		return ""
	}
	return string(fault.From(err).Code) + "/" + fault.From(err).Details.Reason
}

func TestRedirectsKeepCookiesAndEachHopIsChecked(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("seen"); err != nil {
			http.SetCookie(w, &http.Cookie{Name: "seen", Value: "1"})
			redirect("new page")(w, r)
			return
		}
		_, _ = io.WriteString(w, r.UserAgent())
	})
	var hops []string
	response, err := clientFor(t, site).Get(t.Context(), site.URL+"/a#top", Options{CheckHop: func(_ context.Context, url string) error {
		hops = append(hops, strings.TrimPrefix(url, site.URL))
		return nil
	}})
	if err != nil {
		t.Fatal(err)
	}
	if response.URL != site.URL+"/new%20page#top" || !slices.Equal(hops, []string{"/a#top", "/new%20page#top"}) ||
		!strings.HasSuffix(string(response.Body), "Safari/537.36 porthole/1.2") {
		t.Errorf("%s via %v: %s", response.URL, hops, response.Body)
	}
}

func TestRefusedHopIsNeverRequested(t *testing.T) {
	end := serve(t, func(http.ResponseWriter, *http.Request) { t.Error("the refused hop was requested") })
	start := serve(t, redirect(end.URL))
	_, err := clientFor(t, start, end).Get(t.Context(), start.URL, Options{CheckHop: func(_ context.Context, url string) error {
		if url == end.URL+"/" {
			return fault.New(fault.RobotsRefused, "no")
		}
		return nil
	}})
	if !fault.Is(err, fault.RobotsRefused) {
		t.Errorf("by the check: %v", err)
	}
	if _, err := clientFor(t, start).Get(t.Context(), start.URL, Options{}); outcome(err) != "blocked_url/loopback" {
		t.Errorf("by the guard: %v", err)
	}
}

func TestCredentialsStayWithTheirOrigin(t *testing.T) {
	secrets := func(w http.ResponseWriter, r *http.Request) {
		_, password, _ := r.BasicAuth()
		_, _ = io.WriteString(w, password+r.Header.Get("X-Key"))
	}
	other := serve(t, secrets)
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/away" {
			redirect(other.URL)(w, r)
		} else {
			secrets(w, r)
		}
	})
	for path, want := range map[string]string{"/": "secretkey", "/away": ""} {
		response, err := clientFor(t, site, other).Get(t.Context(), strings.Replace(site.URL, "//", "//me:secret@", 1)+path, Options{Header: http.Header{"X-Key": {"key"}}})
		if err != nil || string(response.Body) != want || strings.Contains(response.URL, "secret") {
			t.Errorf("%s: %+v, %v", path, response, err)
		}
	}
}

func TestCompressedPagesAreRead(t *testing.T) {
	rawDeflate := func(w io.Writer) *flate.Writer { writer, _ := flate.NewWriter(w, 1); return writer }
	for name, handler := range map[string]http.HandlerFunc{
		"gzip":               answer(compressed(gzip.NewWriter, page), "Content-Encoding", "gzip"),
		"gzip and then junk": answer(compressed(gzip.NewWriter, page)+"<!-- cached page -->", "Content-Encoding", "gzip"),
		"gzip and a newline": answer(compressed(gzip.NewWriter, page)+"\n", "Content-Encoding", "gzip"),
		"deflate":            answer(compressed(zlib.NewWriter, page), "Content-Encoding", "deflate"),
		"raw deflate":        answer(compressed(rawDeflate, page), "Content-Encoding", "deflate"),
		"a .gz file":         answer(compressed(gzip.NewWriter, page), "Content-Type", "application/gzip"),
		"no real encoding":   answer(page, "Content-Encoding", "utf-8"),
	} {
		site := serve(t, handler)
		if response, err := clientFor(t, site).Get(t.Context(), site.URL, Options{}); err != nil || string(response.Body) != page || response.Kind != HTML {
			t.Errorf("%s: %+v, %v", name, response, err)
		}
	}
}

func TestEachServerFaultHasItsCodeAndAHint(t *testing.T) {
	zipped := compressed(gzip.NewWriter, strings.Repeat("<p>", 1<<20))
	for name, trial := range map[string]struct {
		handler http.HandlerFunc
		want    string
	}{
		"never ends":       {endless(page, "text/html"), "too_large/"},
		"expands":          {answer(zipped, "Content-Encoding", "gzip"), "too_large/"},
		"declared huge":    {answer(page, "Content-Length", "9000000000"), "too_large/"},
		"endless PDF":      {endless("%PDF-1.7", "text/html"), "too_large/large_pdf"},
		"endless video":    {endless("", "video/mp4"), "not_html/video/mp4"},
		"cut short":        {answer(page, "Content-Length", "999"), "nav_failed/connection_lost"},
		"damaged gzip":     {answer(zipped[:100], "Content-Encoding", "gzip"), "nav_failed/bad_encoding"},
		"unasked brotli":   {answer("xxxx", "Content-Encoding", "br"), "nav_failed/bad_encoding"},
		"redirect loop":    {redirect("/"), "nav_failed/redirect_loop"},
		"redirect to junk": {redirect("http://[x"), "nav_failed/bad_redirect"},
		"redirect to file": {redirect("file:///page.html"), "blocked_url/scheme"},
	} {
		site := serve(t, trial.handler)
		if _, err := clientFor(t, site).Get(t.Context(), site.URL, Options{MaxBytes: 1 << 20}); outcome(err) != trial.want || fault.From(err).Hint == "" {
			t.Errorf("%s: %v; want %s", name, err, trial.want)
		}
	}
}

func TestHungAndDrippingServersTimeOut(t *testing.T) {
	for name, sent := range map[string]string{"hung": "", "dripping": "<"} {
		site := serve(t, func(w http.ResponseWriter, r *http.Request) {
			if sent != "" {
				_, _ = io.WriteString(w, sent)
				w.(http.Flusher).Flush()
			}
			<-r.Context().Done()
		})
		ctx, cancel := context.WithTimeout(t.Context(), 300*time.Millisecond)
		if _, err := clientFor(t, site).Get(ctx, site.URL, Options{}); !fault.Is(err, fault.Timeout) {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
	}
}

func TestUntrustedCertificateIsNamed(t *testing.T) {
	site := httptest.NewTLSServer(answer(page))
	defer site.Close()
	if _, err := clientFor(t, site).Get(t.Context(), site.URL, Options{}); outcome(err) != "nav_failed/certificate" || fault.From(err).Retryable {
		t.Errorf("error %v", err)
	}
}

func TestErrorPageIsReturnedAndSaysWhetherToRetry(t *testing.T) {
	for status, retryable := range map[int]bool{404: false, 403: false, 429: true, 503: true} {
		site := serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Date", "Sun, 06 Nov 1994 08:49:00 GMT")
			w.Header().Set("Retry-After", "Sun, 06 Nov 1994 08:49:30 GMT")
			w.WriteHeader(status)
			_, _ = io.WriteString(w, page)
		})
		response, err := clientFor(t, site).Get(t.Context(), site.URL, Options{})
		if err != nil || string(response.Body) != page {
			t.Fatalf("%d: %v", status, err)
		}
		if got := fault.From(response.StatusError()); got.Code != fault.HTTPError || got.Retryable != retryable || got.Details.RetryAfterSeconds != 30 {
			t.Errorf("%d: %+v", status, got)
		}
	}
	for value, want := range map[string]time.Duration{"120": 2 * time.Minute, "-1": 0, "soon": 0, "Sun, 06 Nov 1994 08:49:30 GMT": 0} {
		if got := RetryAfter(http.Header{"Retry-After": {value}}, time.Now()); got != want {
			t.Errorf("Retry-After %q = %v", value, got)
		}
	}
}
