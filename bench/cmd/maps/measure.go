package main

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/tiktoken-go/tokenizer/codec"
	"golang.org/x/net/html"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
)

// result is what one page gave.
type result struct {
	pageType string
	failure  error
	// tokens is the first part's size by the tokenizer library, not by porthole's own counter.
	tokens, parts int
	// kept is the share of key snippets in the first part, and ceiling that in all parts.
	kept, ceiling float64
	hasSnippets   bool
	// unreachable counts the actions whose ref is in no part.
	actions, unreachable int
	parse, tree, whole   time.Duration
}

func (r result) ratio() float64 { return float64(r.whole) / float64(r.parse) }

type meter struct {
	budget, timings int
	models          corpus.HeldOut
	library         *codec.Codec
	ref             *regexp.Regexp
}

func newMeter(budget, timings int, models corpus.HeldOut) *meter {
	return &meter{budget: budget, timings: timings, models: models, library: codec.NewO200kBase(), ref: regexp.MustCompile(`\[@(\d+)`)}
}

func (m *meter) measure(source *corpus.Page) (r result) {
	r = result{pageType: source.Type, hasSnippets: len(source.With) > 0}
	defer func() {
		if cause := recover(); cause != nil {
			r.failure = fmt.Errorf("panic: %v", cause)
		}
	}()
	page, err := m.time(source, &r)
	if err == nil {
		err = m.readParts(page, source.With, &r)
	}
	r.failure = err
	return r
}

// time maps the page from its bytes, beside a bare parse of them.
func (m *meter) time(source *corpus.Page, r *result) (*pagemap.Page, error) {
	data, err := source.HTML()
	if err != nil {
		return nil, err
	}
	var page *pagemap.Page
	r.parse, r.tree, r.whole = time.Hour, time.Hour, time.Hour
	for range m.timings {
		start := time.Now()
		// html.Parse refuses very deep markup, which porthole flattens; its time until then still counts.
		_, _ = html.Parse(bytes.NewReader(data))
		r.parse, start = min(r.parse, time.Since(start)), time.Now()
		doc, err := htmlfile.Parse(data, htmlfile.Options{Origin: dom.Origin{URL: source.URL}})
		if err != nil {
			return nil, err
		}
		r.tree = min(r.tree, time.Since(start))
		m.models.Apply(source, doc)
		pagemap.Prepare(doc)
		page = pagemap.Build(doc, control.Numbered(doc))
		if _, err := page.Render(pagemap.Options{Budget: m.budget}); err != nil {
			return nil, err
		}
		r.whole = min(r.whole, time.Since(start))
	}
	return page, nil
}

func (m *meter) readParts(page *pagemap.Page, snippets []string, r *result) error {
	var all strings.Builder
	for number := 1; number <= max(r.parts, 1); number++ {
		part, err := page.Render(pagemap.Options{Budget: m.budget, Part: number})
		if err != nil {
			return err
		}
		size, err := m.library.Count(part.Text)
		if err != nil {
			return err
		}
		if size > m.budget || size != part.Tokens {
			return fmt.Errorf("part %d has %d tokens and claims %d", number, size, part.Tokens)
		}
		if number == 1 {
			r.tokens, r.parts = size, part.Parts
			r.kept, _ = corpus.SnippetsKept(part.Text, snippets)
		}
		all.WriteString(part.Text + "\n")
	}
	r.ceiling, _ = corpus.SnippetsKept(all.String(), snippets)
	shown := map[string]bool{}
	for _, found := range m.ref.FindAllStringSubmatch(all.String(), -1) {
		shown[found[1]] = true
	}
	r.actions = len(control.All(page.Doc))
	for ref := 1; ref <= r.actions; ref++ {
		if !shown[strconv.Itoa(ref)] {
			r.unreachable++
		}
	}
	return nil
}
