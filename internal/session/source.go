package session

import (
	"context"
	"html"
	"io"
	"strings"
	"sync"
	"sync/atomic"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/pdf"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
	"example.com/porthole/internal/web/robots"
)

// Source says which page an operation is about. It has the fields of the public Source.
type Source struct {
	URL      string
	HTML     string
	File     string
	Reader   io.Reader
	Tab      string
	NoRender bool
}

// IsSaved reports whether the page is read without a browser.
func (s Source) IsSaved() bool { return s.contents() > 0 || s.NoRender }

// IsLiveURL reports whether the source is a URL for a browser to load.
func (s Source) IsLiveURL() bool { return s.URL != "" && !s.IsSaved() }

func (s Source) contents() int {
	count := 0
	for _, given := range []bool{s.HTML != "", s.File != "", s.Reader != nil} {
		if given {
			count++
		}
	}
	return count
}

func (s Source) validate() error {
	switch {
	case s.contents() > 1:
		return fault.New(fault.BadRequest, "the page is given more than once").WithHint("Give only one of html, a file and a reader.")
	case s.NoRender && s.contents() == 0 && s.URL == "":
		return fault.New(fault.BadRequest, "no_render needs a url")
	case s.Tab != "" && s.IsSaved():
		return fault.New(fault.BadRequest, "a page that is read without a browser has no tab").WithHint("Leave out tab.")
	default:
		return nil
	}
}

// Loader reads sources without a browser, and decides which addresses a session may request, with or without one.
type Loader struct {
	Guard       *guard.Guard
	robots      *robots.Checker
	robotsScope RobotsScope
	fetcher     *fetch.Client
	maxBytes    int64
	maxNodes    int
	logins      *profile.Keeper
	// attached is true in a browser that somebody else runs.
	attached bool
	// signedIn holds the origins at which a person signed in during the session.
	signedIn sync.Map
	// signingIn is the tab in which a step typed a password, until it shows a page without one or is led away.
	signingIn atomic.Pointer[tab.Tab]
}

// Admit completes an address that a caller wrote, and asks the guard about it. It starts no browser.
func (l *Loader) Admit(ctx context.Context, address string) (string, error) {
	url, err := fetch.ParseAddress(address)
	if err != nil {
		return "", err
	}
	return url, l.Guard.Check(ctx, url)
}

// navigate opens an address that the caller named in a tab that the caller holds.
func (l *Loader) navigate(ctx context.Context, held *tab.Tab, address string) (tab.Settled, error) {
	url, err := fetch.ParseAddress(address)
	if err != nil {
		return tab.Settled{}, err
	}
	l.signingIn.CompareAndSwap(held, nil)
	return held.Navigate(ctx, url, tab.NavigateOptions{Check: l.checkFor(ctx, fetchIn(held.Context()))})
}

// Load returns the bytes of a source without a browser: a URL is fetched over plain HTTP.
func (l *Loader) Load(ctx context.Context, source Source) (*fetch.Response, error) {
	return l.load(ctx, source, l.checkWithoutBrowser())
}

func (l *Loader) load(ctx context.Context, source Source, check func(context.Context, string) error) (*fetch.Response, error) {
	if err := source.validate(); err != nil {
		return nil, err
	}
	address, err := addressOf(source)
	if err != nil {
		return nil, err
	}
	limit := l.maxBytes
	var body *fetch.Response
	switch {
	case source.File != "":
		body, err = fetch.ReadFile(ctx, source.File, limit)
	case source.Reader != nil:
		body, err = fetch.Read(ctx, source.Reader, "the input", limit)
	case source.HTML != "":
		if body, err = fetch.Read(ctx, strings.NewReader(source.HTML), "the html", limit); err == nil && body.Kind != fetch.MHTML {
			// A string is already decoded, whatever its meta element says.
			body.Kind, body.ContentType = fetch.HTML, "text/html; charset=utf-8"
		}
	default:
		return l.fetcher.Get(ctx, address, fetch.Options{MaxBytes: limit, CheckHop: check})
	}
	if err != nil {
		return nil, err
	}
	if address != "" {
		named, err := guard.ParseURL(address)
		if err != nil {
			return nil, err
		}
		body.URL = guard.WithoutCredentials(named)
	}
	return body, nil
}

func addressOf(source Source) (string, error) {
	if source.URL == "" {
		return "", nil
	}
	return fetch.ParseAddress(source.URL)
}

// Parse builds the tree of a loaded document. Text and JSON become one preformatted block, as in a browser.
// Its analyses stop with the call.
func (l *Loader) Parse(ctx context.Context, body *fetch.Response) (doc *dom.Document, err error) {
	defer func() {
		if doc != nil {
			dom.StopWhen(doc, caller.From(ctx).Abandoned)
		}
	}()
	origin := dom.Origin{
		URL: body.URL, Status: body.Status, ContentType: body.ContentType, ContentLanguage: body.Header.Get("Content-Language"),
	}
	options := htmlfile.Options{Origin: origin, MaxNodes: l.maxNodes}
	if body.Kind == fetch.PDF {
		return pdf.Parse(ctx, body.Body, options)
	}
	markup := body.Body
	if !body.Kind.IsPage() {
		const byteOrderMark = "\uFEFF" // outranks the header's charset, which no longer applies
		markup = []byte(byteOrderMark + "<pre>" + html.EscapeString(string(htmlfile.Decode(body.Body, body.ContentType))))
	}
	return htmlfile.Parse(markup, options)
}
