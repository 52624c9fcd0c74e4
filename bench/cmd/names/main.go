// Command names measures, on real pages, how often a control's role and name agree with Chromium's
// accessibility tree, and how often a saved page's text is judged visible as the live page's is.
//
// The pages name outside hosts, so it runs only where loopback is the one network:
//
//	go build ./cmd/names && unshare -n sh -c 'ip link set lo up && ./names -corpus DIR'
package main

import (
	"context"
	"flag"
	"fmt"
	"log"

	"example.com/porthole/bench/corpus"
	"example.com/porthole/bench/saved"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria/ariatest"
	"example.com/porthole/internal/page/structure/control"
)

var (
	dir     = flag.String("corpus", "", "the WCXB folder")
	every   = flag.Int("every", 20, "take one page in so many")
	offset  = flag.Int("offset", 0, "the first page to take")
	verbose = flag.Bool("v", false, "print each disagreement")
)

type tally struct{ pages, controls, roles, names, words, sharedWords int }

func main() {
	flag.Parse()
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	pages, err := corpus.Load(*dir)
	if err != nil {
		return err
	}
	browser, err := saved.Start(ctx, tab.Options{})
	if err != nil {
		return err
	}
	defer browser.Close()
	var t tally
	for i := *offset; i < len(pages); i += max(*every, 1) {
		if err := t.measure(ctx, browser, pages[i]); err != nil {
			log.Printf("%s is left out: %v", pages[i].ID, err)
		}
	}
	fmt.Printf("pages %d, controls %d, same role %.4f, same name %.4f, visible words shared by both routes %.4f\n", t.pages, t.controls,
		float64(t.roles)/float64(t.controls), float64(t.names)/float64(t.controls), float64(t.sharedWords)/float64(t.words))
	return nil
}

func (t *tally) measure(ctx context.Context, browser *saved.Browser, page *corpus.Page) error {
	markup, err := page.HTML()
	if err != nil {
		return err
	}
	parsed, err := page.Document()
	if err != nil {
		return err
	}
	return browser.Show(ctx, markup, func(ctx context.Context, opened *tab.Tab, live *dom.Document) error {
		var tree ariatest.Tree
		if err := opened.Call(ctx, ariatest.Method, nil, &tree); err != nil {
			return err
		}
		t.pages++
		t.compareControls(page.ID, live, tree.Pairs(live))
		t.compareText(page.ID, live, parsed)
		return nil
	})
}

func (t *tally) compareControls(id string, doc *dom.Document, pairs []ariatest.Pair) {
	for _, pair := range pairs {
		if c := control.At(doc, pair.Node); c == nil || c.Node != pair.Node {
			continue
		}
		got, want := ariatest.Read(doc, pair.Node), pair.Chromium
		t.controls++
		if got.Role == want.Role {
			t.roles++
		}
		if got.Name == want.Name {
			t.names++
		}
		if *verbose && (got.Role != want.Role || got.Name != want.Name) {
			fmt.Printf("%s <%s> %s %.90q, Chromium %s %.90q\n", id, pair.Node.Tag, got.Role, got.Name, want.Role, want.Name)
		}
	}
}

// compareText counts the words that either route shows, and those that both do.
func (t *tally) compareText(id string, live, parsed *dom.Document) {
	counts := map[string][2]int{}
	for route, doc := range []*dom.Document{live, parsed} {
		for _, word := range corpus.Words(doc.Root.VisibleText()) {
			count := counts[word]
			count[route]++
			counts[word] = count
		}
	}
	onlyLive, onlySaved, shared := 0, 0, 0
	for _, count := range counts {
		both := min(count[0], count[1])
		onlyLive, onlySaved, shared = onlyLive+count[0]-both, onlySaved+count[1]-both, shared+both
	}
	t.words, t.sharedWords = t.words+shared+onlyLive+onlySaved, t.sharedWords+shared
	if *verbose {
		fmt.Printf("%s words: %d on both routes, %d only live, %d only saved\n", id, shared, onlyLive, onlySaved)
	}
}
