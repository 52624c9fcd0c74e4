// Command content scores porthole's main content and page type on WCXB, beside go-readability.
//
//	go run ./cmd/content -corpus DIR -held-out MODELS
//
// MODELS is what cmd/train -held-out wrote. Without it the embedded model is scored, on pages that it was trained on.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"net/url"
	"os"
	"strings"

	readability "codeberg.org/readeck/go-readability/v2"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/internal/page/classify"
	"example.com/porthole/internal/page/content"
	"example.com/porthole/internal/page/dom"
)

type options struct {
	corpus, heldOut                 string
	every                           int
	baseline, noURL, browser, pages bool
}

func main() {
	var o options
	flag.StringVar(&o.corpus, "corpus", "", "the WCXB `folder`")
	flag.StringVar(&o.heldOut, "held-out", "", "the `folder` of models that cmd/train -held-out wrote")
	flag.IntVar(&o.every, "every", 1, "score one page in `n`")
	flag.BoolVar(&o.baseline, "baseline", true, "score go-readability too")
	flag.BoolVar(&o.noURL, "no-url", false, "withhold each page's address")
	flag.BoolVar(&o.browser, "browser", false, "also score each page as Chromium shows it; needs a network namespace with only loopback")
	flag.BoolVar(&o.pages, "pages", false, "print a line for each page")
	flag.Parse()
	if err := run(o); err != nil {
		log.Fatal(err)
	}
}

func run(o options) error {
	pages, err := corpus.Load(o.corpus)
	if err != nil {
		return err
	}
	models, err := corpus.LoadHeldOut(o.heldOut)
	if err != nil {
		return err
	}
	var results table
	for i := 0; i < len(pages); i += max(1, o.every) {
		page := pages[i]
		data, err := page.HTML()
		if err != nil {
			return err
		}
		origin := dom.Origin{URL: page.URL}
		if o.noURL {
			origin.URL = ""
		}
		doc, err := dom.Parse(data, dom.ParseOptions{Origin: origin})
		if err != nil {
			return fmt.Errorf("page %s: %w", page.ID, err)
		}
		models.Apply(page, doc)
		score, right := results.addPorthole("", page, doc)
		if o.pages {
			fmt.Printf("%s\t%.3f\t%s\t%s\t%t\t%s\n", page.ID, score.F1, page.Type, classify.Of(doc), right, page.URL)
		}
		if o.baseline {
			results.add("go-readability F1", page.Type, corpus.ContentF1(baseline(data, page.URL), page.MainContent).F1)
		}
	}
	if models == nil {
		fmt.Println("The embedded model was trained on these pages: give -held-out for figures that mean something.")
	}
	return results.print(os.Stdout)
}

func (t *table) addPorthole(route string, page *corpus.Page, doc *dom.Document) (score corpus.Score, right bool) {
	score = corpus.ContentF1(content.Text(doc), page.MainContent)
	t.add(route+"F1", page.Type, score.F1)
	t.add(route+"precision", page.Type, score.Precision)
	t.add(route+"recall", page.Type, score.Recall)
	accuracy := 0.0
	if right = corpus.TypeMatches(string(classify.Of(doc)), page.Type); right {
		accuracy = 1
	}
	t.add(route+"type accuracy", page.Type, accuracy)
	return score, right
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
