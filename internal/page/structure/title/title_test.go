package title_test

import (
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/title"
)

func TestTitleIsTheElementThatNamesThePage(t *testing.T) {
	for name, body := range map[string]string{
		"the one h1":               `<h1 id=it>Something else</h1><h2>Reviews</h2>`,
		"the h1 like the title":    `<h1>Offers</h1><h1 id=it>Blue kettle</h1>`,
		"an h2 under a logo":       `<header><h1><a href=/>The Shop</a></h1></header><h2 id=it>Blue kettle</h2>`,
		"an h2 under the host":     `<h1>Acme</h1><h2 id=it>Blue kettle</h2>`,
		"a named element":          `<h1>Welcome</h1><div class=product-name id=it>Blue kettle</div>`,
		"a heading over a name":    `<span itemprop=name>Blue kettle</span><h1 id=it>Blue kettle</h1>`,
		"none: unlike or unseen":   `<h2>Reviews</h2><h1 hidden>Blue kettle</h1><div class=product-name>Toaster</div>`,
		"none: a dialog's heading": `<div role=dialog><h1>Cookies</h1></div>`,
	} {
		doc := domtest.ParseAt(t, "https://www.acme.example/1", "<title>Blue kettle | The Shop</title>"+body)
		if got, want := title.Of(doc), doc.Root.Scope.ByID("it"); got != want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
