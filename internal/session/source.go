package session

import (
	"context"
	"html"
	"io"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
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

// Load returns the bytes of a source without a browser: a URL is fetched over plain HTTP.
func (s *Session) Load(ctx context.Context, source Source) (*fetch.Response, error) {
	if err := source.validate(); err != nil {
		return nil, err
	}
	address, err := addressOf(source)
	if err != nil {
		return nil, err
	}
	limit := s.config.Tabs.MaxBytes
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
		return s.fetcher.Get(ctx, address, fetch.Options{MaxBytes: limit, CheckHop: s.checkNamed})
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
func (s *Session) Parse(body *fetch.Response) (*dom.Document, error) {
	origin := dom.Origin{
		URL: body.URL, Status: body.Status, ContentType: body.ContentType, ContentLanguage: body.Header.Get("Content-Language"),
	}
	markup := body.Body
	if !body.Kind.IsPage() {
		const byteOrderMark = "\uFEFF" // outranks the header's charset, which no longer applies
		markup = []byte(byteOrderMark + "<pre>" + html.EscapeString(string(htmlfile.Decode(body.Body, body.ContentType))))
	}
	return htmlfile.Parse(markup, htmlfile.Options{Origin: origin, MaxNodes: s.config.Tabs.MaxNodes})
}
