// Package fetch gets a document without a browser: over plain HTTP, from a file or from a stream.
package fetch

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"time"

	"golang.org/x/net/publicsuffix"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/web/guard"
)

// maxRedirects is as many as browsers follow.
const maxRedirects = 20

// ReasonRedirectLoop is the Reason of the nav_failed error for redirects that do not end.
const ReasonRedirectLoop = "redirect_loop"

// Client makes GET requests. It keeps no cookies between calls and is safe for concurrent use.
type Client struct {
	// Languages, if set, are asked for instead of English, as in "de-DE,de".
	Languages string

	transport http.RoundTripper
	userAgent string
}

// New returns a Client that sends everything through transport, which is a guard's.
func New(transport http.RoundTripper, userAgent string) *Client {
	return &Client{transport: transport, userAgent: userAgent}
}

// Options adjusts one request.
type Options struct {
	// MaxBytes limits the document after decompression. It is defaultMaxBytes when 0.
	MaxBytes int64
	// CheckHop, if set, may refuse the URL, and each redirect, before it is requested.
	CheckHop func(ctx context.Context, url string) error
	// Header adds to or replaces the usual headers, on requests to the first URL's origin only.
	Header http.Header
	// From, when not 0, asks for the content from that byte on, wherever the request is redirected.
	From int64
}

// Get returns the document at rawURL, whatever its status; see Response.StatusError.
// An image or another binary but a PDF is not_html, and is not downloaded. Only ctx limits the time.
func (c *Client) Get(ctx context.Context, rawURL string, options Options) (*Response, error) {
	answer, err := c.Open(ctx, rawURL, options)
	if err != nil {
		return nil, err
	}
	defer answer.Body.Close()
	final := answer.Request.URL
	response := &Response{
		URL:         guard.WithoutCredentials(final),
		Status:      answer.StatusCode,
		Header:      answer.Header,
		ContentType: answer.Header.Get("Content-Type"),
	}
	from := origin{name: response.URL, contentType: response.ContentType, path: final.Path}
	response.Kind, response.Body, err = readDocument(answer.Body, from, answer.ContentLength, options.MaxBytes)
	if fault.Is(err, fault.NotHTML) && response.StatusError() != nil {
		return nil, response.StatusError()
	}
	if err != nil {
		return nil, err
	}
	return response, nil
}

// Open follows redirects and returns the last response for the caller to read and close. Its body is
// decompressed and unlimited, and its read errors are *fault.Error. Request.URL is the final address.
func (c *Client) Open(ctx context.Context, rawURL string, options Options) (*http.Response, error) {
	first, err := guard.ParseURL(rawURL)
	if err != nil {
		return nil, err
	}
	// Many sites set a cookie and redirect until they get it back.
	jar, err := cookiejar.New(&cookiejar.Options{PublicSuffixList: publicsuffix.List})
	if err != nil {
		return nil, err
	}
	hop := first
	for range maxRedirects + 1 {
		if options.CheckHop != nil {
			if err := options.CheckHop(ctx, guard.WithoutCredentials(hop)); err != nil {
				return nil, err
			}
		}
		request := c.newRequest(ctx, hop, first, options.Header)
		if options.From > 0 {
			request.Header.Set("Range", fmt.Sprintf("bytes=%d-", options.From))
		}
		answer, err := c.send(request, jar)
		if err != nil {
			return nil, err
		}
		location := answer.Header.Get("Location")
		if location == "" || !isRedirect(answer.StatusCode) {
			decode(ctx, answer)
			return answer, nil
		}
		answer.Body.Close()
		if hop, err = nextHop(hop, location); err != nil {
			return nil, err
		}
	}
	return nil, fault.New(fault.NavFailed, "%s redirects in a loop, or more than %d times", guard.WithoutCredentials(first), maxRedirects).
		WithHint("Check the address. The site may need a browser or a login.").
		WithDetails(fault.Details{Reason: ReasonRedirectLoop, URL: guard.WithoutCredentials(first)})
}

func (c *Client) newRequest(ctx context.Context, hop, first *url.URL, extra http.Header) *http.Request {
	request := (&http.Request{Method: http.MethodGet, URL: hop, Header: http.Header{
		"User-Agent":      {c.userAgent},
		"Accept":          {"text/html,application/xhtml+xml,application/xml;q=0.9,*/*;q=0.8"},
		"Accept-Language": {cmp.Or(c.Languages, "en-US,en;q=0.9")},
		"Accept-Encoding": {"gzip, deflate"},
	}}).WithContext(ctx)
	user := hop.User
	if hop.Scheme == first.Scheme && hop.Host == first.Host {
		for name, values := range extra {
			request.Header[http.CanonicalHeaderKey(name)] = values
		}
		if user == nil {
			user = first.User
		}
	}
	if user != nil {
		password, _ := user.Password()
		request.SetBasicAuth(user.Username(), password)
	}
	return request
}

func (c *Client) send(request *http.Request, jar http.CookieJar) (*http.Response, error) {
	for _, cookie := range jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	answer, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, guard.NetworkError(request.URL.Host, err)
	}
	answer.Request = request
	jar.SetCookies(request.URL, answer.Cookies())
	return answer, nil
}

func isRedirect(status int) bool {
	switch status {
	case http.StatusMovedPermanently, http.StatusFound, http.StatusSeeOther, http.StatusTemporaryRedirect, http.StatusPermanentRedirect:
		return true
	default:
		return false
	}
}

func nextHop(from *url.URL, location string) (*url.URL, error) {
	next, err := guard.Resolve(from, location)
	if fault.Is(err, fault.BadRequest) {
		return nil, fault.New(fault.NavFailed, "%s redirects to %.200q, which is not a valid URL", guard.WithoutCredentials(from), location).
			WithHint("The fault is the site's. Try another address.").
			WithDetails(fault.Details{Reason: "bad_redirect", URL: guard.WithoutCredentials(from)})
	}
	if err == nil && next.Fragment == "" {
		next.Fragment, next.RawFragment = from.Fragment, from.RawFragment
	}
	return next, err
}

// Response is a document and where it came from.
type Response struct {
	// URL is the address after redirects. URL, Status, Header and ContentType are unset for a file or stream.
	URL         string
	Status      int
	Header      http.Header
	ContentType string
	Kind        Kind
	// Body is decompressed, but still in its own character encoding.
	Body []byte
}

// StatusError returns http_error if the status is 400 or more, else nil.
func (r *Response) StatusError() error {
	return StatusError(r.URL, r.Status, RetryAfter(r.Header, time.Now()))
}
