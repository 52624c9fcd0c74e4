//go:build unix

package main

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"golang.org/x/net/html"

	"example.com/porthole"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

// page is a generated page, either open in the client's tab or given as its source.
type page struct {
	client *porthole.Client
	source porthole.Source
	// changed is markup with every tenth unit changed.
	markup, changed string
}

func withPage(s shape, nodes int, live bool, use func(*page) error) (err error) {
	markup, err := s.markup(nodes, false)
	if err != nil {
		return err
	}
	client, err := porthole.New(porthole.Options{AllowLocal: true, Timeout: 10 * time.Minute, MaxBytes: 1 << 30, MaxNodes: 2 * nodes, MaxCells: 10 * nodes})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, client.Close()) }()
	p := &page{client: client, markup: markup}
	if !live {
		p.source.HTML = markup
		if p.changed, err = s.markup(nodes, true); err != nil {
			return err
		}
		return use(p)
	}
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = io.WriteString(w, markup) // The browser reports a page that was cut short.
	}))
	defer site.Close()
	// An unchanged page keeps its analyses, so this one keeps changing its title.
	steps := []porthole.Step{{Do: "goto", Value: site.URL}, {Do: "eval", Value: "void setInterval(() => document.title = Date.now(), 5)"}}
	result, err := client.Act(context.Background(), porthole.ActRequest{Steps: steps})
	if err != nil {
		return err
	}
	if err := result.Err(); err != nil {
		return err
	}
	return use(p)
}

type operation struct {
	name string
	run  func(*page) error
}

const yardstick = "html.Parse alone"

var operations = []operation{
	{yardstick, parseAlone},
	mapAs("map", ""), mapAs("map xml", "xml"), mapAs("packet", "packet"), {"map --diff", diff},
	find("find words", "kettle 77"), find("find clauses", "type:link in:main"),
	read("markdown"), read("text"), read("html"), read("clean-html"),
	extract("tables"), extract("forms"), extract("lists"), extract("items"), extract("metadata"), extract("product"),
	inspect("price"), inspect("availability"),
}

func call[Request, Result any](name string, method func(*porthole.Client, context.Context, Request) (*Result, error), request func(porthole.Source) Request) operation {
	return operation{name, func(p *page) error {
		_, err := method(p.client, context.Background(), request(p.source))
		return err
	}}
}

func mapAs(name, format string) operation {
	return call(name, (*porthole.Client).Map, func(s porthole.Source) porthole.MapRequest { return porthole.MapRequest{Source: s, Format: format} })
}

func find(name, query string) operation {
	return call(name, (*porthole.Client).Find, func(s porthole.Source) porthole.FindRequest { return porthole.FindRequest{Source: s, Query: query} })
}

func read(format string) operation {
	return call("read "+format, (*porthole.Client).Read, func(s porthole.Source) porthole.ReadRequest { return porthole.ReadRequest{Source: s, Format: format} })
}

func extract(kind string) operation {
	return call("extract "+kind, (*porthole.Client).Extract, func(s porthole.Source) porthole.ExtractRequest { return porthole.ExtractRequest{Source: s, Kind: kind} })
}

func inspect(field string) operation {
	return call("inspect "+field[:5], (*porthole.Client).Inspect, func(s porthole.Source) porthole.InspectRequest {
		return porthole.InspectRequest{Source: s, Field: field}
	})
}

// parseAlone shows how linear work grows on this machine, as the page outgrows its caches and the collector starts.
func parseAlone(p *page) error {
	_, _ = html.Parse(strings.NewReader(p.markup)) // It refuses very deep markup; its time until then still counts.
	return nil
}

// diff goes below the API for a saved page, which the client compares with nothing.
func diff(p *page) error {
	if p.source.HTML == "" {
		_, err := p.client.Map(context.Background(), porthole.MapRequest{Diff: true})
		return err
	}
	var pages [2]*pagemap.Page
	for i, markup := range [...]string{p.source.HTML, p.changed} {
		doc, err := htmlfile.Parse([]byte(markup), htmlfile.Options{MaxNodes: len(markup)})
		if err != nil {
			return err
		}
		pages[i] = pagemap.Build(doc, control.Numbered(doc))
	}
	_, err := pages[1].RenderDiff(pages[0], pagemap.Options{})
	return err
}
