package compat

import (
	"context"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"example.com/porthole"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/markup"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/surface/op"
)

// htmlRequest gives a page whose answer needs no budget, since the caller has already held all of it.
type htmlRequest struct {
	HTML *string `json:"html" required:"true"`
}

// source keeps empty markup from meaning the current tab.
func (r htmlRequest) source() porthole.Source {
	if strings.TrimSpace(*r.HTML) == "" {
		return porthole.Source{HTML: "<html></html>"}
	}
	return porthole.Source{HTML: *r.HTML}
}

type xmlRequest struct {
	htmlRequest
	URL   string `json:"url"`
	Title string `json:"title"`
}

type pageHTMLRequest struct {
	MaxChars int `json:"max_chars" default:"50000" tool:"0 for all"`
}

// Compressed is a page in shadow-web's shape.
type Compressed struct {
	CleanHTML   string            `json:"clean_html"`
	ActionMap   []pagemap.Element `json:"action_map"`
	Groups      []pagemap.Group   `json:"groups"`
	ActionCount int               `json:"action_count"`
}

// Compress describes a page that was read without a browser.
func Compress(doc *dom.Document) *Compressed {
	refs := control.Numbered(doc)
	page := pagemap.Build(doc, refs)
	return &Compressed{markup.CleanHTML(doc, refs), page.Elements(), page.Groups(), len(page.Actions)}
}

func withMarkup[Result any](ctx context.Context, client *porthole.Client, html htmlRequest, use func(*dom.Document) (*Result, error)) (*Result, error) {
	return withSession(ctx, client, func(ctx context.Context, s *session.Session) (*Result, error) {
		page, err := s.Open(ctx, session.Source{HTML: html.source().HTML}, false)
		if err != nil {
			return nil, err
		}
		defer page.Close()
		doc, err := page.Document(ctx)
		if err != nil {
			return nil, err
		}
		return use(doc)
	})
}

func compressHTML(ctx context.Context, client *porthole.Client, r htmlRequest) (*op.Outcome, error) {
	return asJSON(withMarkup(ctx, client, r, func(doc *dom.Document) (*Compressed, error) {
		compressed := Compress(doc)
		compressed.CleanHTML = untrusted.Data(compressed.CleanHTML)
		return compressed, nil
	}))
}

func compressToXML(ctx context.Context, client *porthole.Client, r xmlRequest) (*op.Outcome, error) {
	text, err := withMarkup(ctx, client, r.htmlRequest, func(doc *dom.Document) (*string, error) {
		page := pagemap.Build(doc, control.Numbered(doc)).Labelled(r.URL, r.Title)
		whole, err := page.XML(page.Actions, math.MaxInt32, 1, "")
		return &whole.Text, err
	})
	if err != nil {
		return nil, err
	}
	return textual(*text), nil
}

func pageHTML(ctx context.Context, client *porthole.Client, r pageHTMLRequest) (*op.Outcome, error) {
	// Not Read, which refuses the error page that a snapshot has just described.
	whole, err := withSession(ctx, client, func(ctx context.Context, s *session.Session) (*string, error) {
		return onPage(ctx, s, "", false, func(page *session.Page, now *pagemap.Page) (*string, error) {
			return new(untrusted.Data(markup.CleanHTML(now.Doc, page.Refs(now.Doc)))), nil
		})
	})
	if err != nil {
		return nil, err
	}
	length := utf8.RuneCountInString(*whole)
	if r.MaxChars == 0 || length <= r.MaxChars {
		return textual(*whole), nil
	}
	kept := string([]rune(*whole)[:r.MaxChars])
	// Inside a tag, the comment would be read as more attributes.
	if open := strings.LastIndexByte(kept, '<'); open > strings.LastIndexByte(kept, '>') {
		kept = kept[:open]
	}
	return textual(fmt.Sprintf("%s\n<!-- truncated: the full length is %d characters; max_chars=0 gives all -->", kept, length)), nil
}
