package search

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

func threeOf(format string) string {
	var page strings.Builder
	for i := range 3 {
		fmt.Fprintf(&page, format, i)
	}
	return page.String()
}

func hitsOn(t *testing.T, page string) ([]Hit, error) {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(page), htmlfile.Options{Origin: dom.Origin{URL: "https://engine.example/?q=silt", Status: 200}})
	if err != nil {
		t.Fatal(err)
	}
	return OnPage(doc, "silt")
}

func TestOnlyResultsAreGivenAsResults(t *testing.T) {
	list := "<ul>" + threeOf(`<li><h3><a href="https://soil.example/%d">A page about soil</a></h3><p>It says why digging gives no results in clay.</p></li>`) + "</ul>"
	for above, want := range map[string]int{"<h1>silt</h1>": 3, "<p>Not many great matches came back</p>": 3, "<p>No results found for silt.</p>": 0} {
		if hits, err := hitsOn(t, "<main>"+above+list); err != nil || len(hits) != want {
			t.Errorf("under %s there are %d results, want %d (%v)", above, len(hits), want, err)
		}
	}
	for _, below := range []string{"", list} {
		if hits, err := hitsOn(t, "<main><h1>Please verify that you are a human</h1>"+below); !fault.Is(err, fault.BotBlocked) {
			t.Errorf("a challenge gave %v, %v", hits, err)
		}
	}
}

func TestSnippetLeavesOutTheShownAddress(t *testing.T) {
	hits, err := hitsOn(t, threeOf(`<div class="result web-result"><h2><a href="https://soil.example/%[1]d">A page about soil</a></h2>
		<div><a class=result__url href="https://soil.example/%[1]d">soil.example/a</a></div>
		<a class=result__snippet href="https://soil.example/%[1]d">It is <b>fine</b> sand.</a></div>`))
	if err != nil || len(hits) != 3 || hits[0].Snippet != "It is fine sand." {
		t.Errorf("got %+v, %v", hits, err)
	}
}
