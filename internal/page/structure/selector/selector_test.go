package selector_test

import (
	"strings"
	"testing"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/selector"
)

const page = `<body data-n=0><div id=twice data-n=1><span class="a b" data-n=2></span><!-- c --><span class=a data-n=3></span></div>
<div id=twice data-n=4><p id="1 odd" class="md:w-1/2" data-n=5>x<b data-n=6></b><b data-n=7></b></p><p data-n=8></p></div>
<fb:like data-n=9></fb:like><svg data-n=10><linearGradient data-n=11></linearGradient></svg>
<table data-n=12><tr data-n=13><td data-n=14><td id=total data-n=15></table>`

func TestEverySelectorFindsItsElementAndNoOther(t *testing.T) {
	doc, err := htmlfile.Parse([]byte(page), htmlfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	root, err := html.Parse(strings.NewReader(page))
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for _, n := range doc.Nodes {
		if !n.HasAttr("data-n") {
			continue
		}
		checked++
		css := selector.For(doc, n)
		want := cascadia.Query(root, cascadia.MustCompile(`[data-n="`+n.Attr("data-n")+`"]`))
		if found := cascadia.QueryAll(root, cascadia.MustCompile(css)); len(found) != 1 || found[0] != want {
			t.Errorf("%q finds %d elements, want only element %s", css, len(found), n.Attr("data-n"))
		}
	}
	if checked != 16 {
		t.Errorf("checked %d elements, want 16", checked)
	}
	if got := selector.For(doc, doc.Root.Scope.ByID("total").Parent.FirstChild.NextSibling); got != "td#total" {
		t.Errorf("an element with an id has the selector %q", got)
	}
}
