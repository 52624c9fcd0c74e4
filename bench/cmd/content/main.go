// Command content scores porthole's main content and page type on WCXB, beside go-readability,
// or its main content on another set.
//
//	go run ./cmd/content -corpus DIR -held-out MODELS
//	go run ./cmd/content -corpus DIR -held-out MODELS -set articles
//
// MODELS is what cmd/train -held-out wrote. Without it the embedded model is scored, on pages that it was trained on.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"net/url"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/saved"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/markdown"
)

type options struct {
	corpus, heldOut, set            string
	every                           int
	baseline, noURL, browser, pages bool
}

func main() {
	var o options
	flag.StringVar(&o.corpus, "corpus", "", "the `folder` of the sets")
	flag.StringVar(&o.set, "set", string(corpus.WCXB), "wcxb, articles or multilingual")
	flag.StringVar(&o.heldOut, "held-out", "", "the `folder` of models that cmd/train -held-out wrote")
	flag.IntVar(&o.every, "every", 1, "score one page in `n`")
	flag.BoolVar(&o.baseline, "baseline", true, "score go-readability too")
	flag.BoolVar(&o.noURL, "no-url", false, "withhold each page's address")
	flag.BoolVar(&o.browser, "browser", false, "also score each page as Chromium shows it; needs a network namespace with only loopback")
	flag.BoolVar(&o.pages, "pages", false, "print a line for each page")
	flag.Parse()
	if err := run(context.Background(), o); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, o options) (err error) {
	pages, err := corpus.Set(o.set).Load(o.corpus)
	if err != nil {
		return err
	}
	s := &scorer{options: o}
	if s.models, err = corpus.LoadHeldOut(o.heldOut); err != nil {
		return err
	}
	if s.models == nil {
		fmt.Println("The embedded model was trained on these pages: give -held-out for figures that mean something.")
	}
	if corpus.Set(o.set) != corpus.WCXB {
		return s.scoreSet(pages)
	}
	if o.browser {
		if s.renderer, err = saved.Start(ctx, tab.Options{SkipMedia: true}); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, s.renderer.Close()) }()
	}
	for i := 0; i < len(pages); i += max(1, o.every) {
		if err := s.score(ctx, pages[i]); err != nil {
			return fmt.Errorf("page %s: %w", pages[i].ID, err)
		}
	}
	_, err = fmt.Print(s.results.rows())
	return err
}

type scorer struct {
	options
	models   corpus.HeldOut
	renderer *saved.Browser
	results  table
}

func (s *scorer) score(ctx context.Context, page *corpus.Page) error {
	data, err := page.HTML()
	if err != nil {
		return err
	}
	address := page.URL
	if s.noURL {
		address = ""
	}
	doc, err := htmlfile.Parse(data, htmlfile.Options{Origin: dom.Origin{URL: address}})
	if err != nil {
		return err
	}
	s.scoreTree("", page, doc)
	if s.baseline {
		s.results.add("go-readability F1", page.Type, corpus.ContentF1(baseline(data, page.URL), page.MainContent).F1)
	}
	if s.renderer == nil {
		return nil
	}
	err = s.renderer.Show(ctx, data, func(_ context.Context, _ *tab.Tab, live *dom.Document) error {
		doc, live.URL = live, address
		return nil
	})
	if err != nil {
		log.Printf("page %s counts as empty in the browser: %v", page.ID, err)
		if doc, err = htmlfile.Parse(nil, htmlfile.Options{}); err != nil {
			return err
		}
	}
	s.scoreTree("browser ", page, doc)
	return nil
}

func (s *scorer) scoreTree(route string, page *corpus.Page, doc *dom.Document) {
	s.models.Apply(page, doc)
	score, pageType := corpus.ContentF1(markdown.MainText(doc), page.MainContent), classify.Of(doc)
	accuracy := 0.0
	if corpus.TypeMatches(string(pageType), page.Type) {
		accuracy = 1
	}
	s.results.add(route+"type accuracy", page.Type, accuracy)
	s.results.add(route+"precision", page.Type, score.Precision)
	s.results.add(route+"recall", page.Type, score.Recall)
	s.results.add(route+"F1", page.Type, score.F1)
	if s.pages {
		fmt.Printf("%s%s\t%.3f\t%s\t%s\t%s\n", route, page.ID, score.F1, page.Type, pageType, page.URL)
	}
}

// baseline returns go-readability's text. A page on which it finds nothing gives none.
func baseline(data []byte, address string) string {
	base, _ := url.Parse(address)
	article, err := readability.FromReader(bytes.NewReader(data), base)
	var text strings.Builder
	if err != nil || article.RenderText(&text) != nil {
		return ""
	}
	return text.String()
}
