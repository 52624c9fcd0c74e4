package query

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/seeded"
)

const shop = `<title>Shop</title>
<header><a href="/">Home</a><form role=search><input type=search placeholder="Search products"><button>Go</button></form><a href="/cart">Cart (0)</a></header>
<main><h1>Café crème</h1><button>Add to cart</button>
<form action=/login><label>Email <input type=email></label><label>Password <input type=password></label><button>Sign in</button></form>
<ul><li>Ann Lee <button>Delete</button><li>Bob Roy <button disabled>Delete</button></ul>
<h2>Returns</h2><p>Send it back within 30 days.</p><p>送料は全国一律です。</p></main>
<footer><a href="https://social.example/shop">Follow us</a> <a href="/terms">Terms</a><p>Made in Lyon</footer>`

func build(t testing.TB, html string) *pagemap.Page {
	t.Helper()
	doc, err := htmlfile.Parse([]byte(html), htmlfile.Options{Origin: dom.Origin{URL: "https://shop.example/"}})
	if err != nil {
		t.Fatal(err)
	}
	return pagemap.Build(doc, control.Numbered(doc))
}

func find(t testing.TB, page *pagemap.Page, text string, options Options) *Result {
	t.Helper()
	r, err := Find(page, text, options)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return r
}

func refs(r *Result) []int {
	var found []int
	for _, m := range r.Matches {
		for _, a := range m.Actions {
			found = append(found, a.Ref)
		}
	}
	return found
}

func TestWordsInAClosedSectionLeadToWhatOpensIt(t *testing.T) {
	page := build(t, `<details><summary>Returns</summary>Within thirty days.<script>secret()</script></details>
		<button aria-controls=more aria-expanded=false>Delivery</button><div id=more hidden>Free to Orkney</div><p hidden>Unreachable</p>`)
	for text, want := range map[string][]int{"thirty days": {1}, "delivery orkney": {2}, "unreachable": nil, "secret": nil} {
		r := find(t, page, text, Options{})
		if !slices.Equal(refs(r), want) || strings.Contains(r.Text, "Within") || strings.Contains(r.Text, "Free") {
			t.Errorf("want %v, and no hidden text, in\n%s", want, r.Text)
		}
	}
}

func TestClausesSelectActions(t *testing.T) {
	page := build(t, shop)
	for text, want := range map[string][]int{
		"type:input":                    {2, 6, 7},
		"type:input[email]":             {6},
		"type:link;href:terms":          {12},
		`group:"login form"&&type:butt`: {8},
		"id:1,3,5-6":                    {1, 3, 5, 6},
		"@4":                            {4},
		"label~CART":                    {4, 5},
		"label~/^sign (in|up)$/":        {8},
		"placeholder~products":          {2},
		"intent:login":                  {6, 7, 8},
		"intent:search":                 {2, 3},
		"intent:buy":                    {5},
		"intent:checkout in:header":     {4},
		"intent:fill_form -in:header":   {6, 7, 8},
		"in:footer type:a !href:social": {12},
		"type:button bob":               {10},
		"label~delete NOT is:disabled":  {9},
		"type:link -home -in:footer":    {4},
		"type:checkbox":                 nil,
	} {
		if got := refs(find(t, page, text, Options{})); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", text, got, want)
		}
	}
}

func TestIntentsAreUnderstoodInTenLanguages(t *testing.T) {
	html := "<a href=/a>About</a>"
	for _, name := range []string{
		"Add to cart", "加入购物车", "장바구니 담기", "カートに入れる", "Ajouter au panier", "In den Warenkorb", "Añadir al carrito",
		"Aggiungi al carrello", "Adicionar ao carrinho", "In winkelwagen",
	} {
		html += "<button>" + name + "</button>"
	}
	if r := find(t, build(t, html), "intent:buy", Options{}); r.Count != 10 {
		t.Error(r.Text)
	}
}

func TestFreeWordsFindTextAndActions(t *testing.T) {
	page := build(t, shop)
	for text, want := range map[string]string{
		"cafe CREME":                     "# Café crème",
		"return":                         "## Returns\n  Send it back within 30 days.",
		"how many days to send it back?": "Send it back within 30 days. (under Returns)",
		"送料":                             "送料は全国一律です。",
		`"sign in"`:                      "[@6 textbox Email] [@7 password Password] [@8 button Sign in]",
		"bob":                            "Bob Roy [@10 button Delete disabled]",
		"in:footer -follow":              "Made in Lyon",
	} {
		if r := find(t, page, text, Options{}); r.Count == 0 || !strings.HasPrefix(r.Matches[0].Text, want) {
			t.Errorf("%s: got\n%s", text, r.Text)
		}
	}
	if r := find(t, page, "zebra", Options{}); r.Count != 0 || !strings.Contains(r.Text, "no match") {
		t.Error(r.Text)
	}
	if r := find(t, page, "bob zebra", Options{}); !r.Approximate || !strings.Contains(r.Text, "nothing has every word") {
		t.Error(r.Text)
	}
}

func longTable(rows int) string {
	var html strings.Builder
	html.WriteString("<h1>Orders</h1><table><tr><th>Order<th>Customer<th>Total<th>Action")
	for i := 1; i <= rows; i++ {
		fmt.Fprintf(&html, "<tr><td>%d<td>Customer %d<td>$%d.00<td><a href=/o/%d>Open</a>", i, i, 7000+i, i)
	}
	return html.String()
}

func TestOneRowOfAThousandComesWithItsColumnNames(t *testing.T) {
	page := build(t, longTable(1000))
	for _, text := range []string{"777", "row 777", "Customer 777", "order 777"} {
		r := find(t, page, text, Options{})
		if r.Tokens >= 200 || !strings.Contains(r.Text, "| Order | Customer | Total | Action |\n| 777 | Customer 777 | $7777.00 | [@777 Open] |") {
			t.Errorf("%s: %d tokens\n%s", text, r.Tokens, r.Text)
		}
	}
}

func TestWordsDeepInALongParagraphOrSelectAreShown(t *testing.T) {
	html := "<p>" + strings.Repeat("Déjà vu, encore. ", 3000) + "The key is under the mat. " + strings.Repeat("More. ", 500) + "<p><select aria-label=Town>"
	for i := range 3000 {
		html += fmt.Sprintf("<option>Town %d", i)
	}
	page := build(t, html)
	if r := find(t, page, "key mat", Options{}); r.Tokens > 250 || !strings.Contains(r.Text, "The key is under the mat.") {
		t.Error(r.Text)
	}
	if r := find(t, page, "town 2777", Options{}); r.Count != 1 || !strings.Contains(r.Text, "[@1 Town] option Town 2777") {
		t.Error(r.Text)
	}
	first := find(t, page, "id:1", Options{})
	if last := find(t, page, "id:1", Options{Part: first.Parts}); !strings.Contains(last.Text, "|Town 2999") {
		t.Error(last.Text)
	}
}

func TestExcerptListsOnlyTheActionsThatItShows(t *testing.T) {
	page := build(t, "<p><a href=/a>Start</a> "+strings.Repeat("More words. ", 100)+"Install widget@1 today, or <a href=/b>ask</a>.")
	if r := find(t, page, "install widget", Options{}); !slices.Equal(refs(r), []int{2}) {
		t.Errorf("got the actions %v for %s", refs(r), r.Text)
	}
}

func TestPartsHoldEveryMatchWithinTheBudget(t *testing.T) {
	page := build(t, longTable(40)+"</table><p>/"+strings.Repeat("Customer notes, ", 200)+"<a href=/n>Open customer notes</a>")
	ref := regexp.MustCompile(`(?:@|id=")(\d+)`)
	seeded.Check(t, func(rt *rapid.T) {
		text := rapid.SampledFrom([]string{"type:link", "customer", "in:main"}).Draw(rt, "query")
		options := Options{Budget: rapid.IntRange(120, 900).Draw(rt, "budget")}
		if text == "type:link" {
			options.Format = rapid.SampledFrom([]string{"", "terse", "xml"}).Draw(rt, "format")
		}
		seen := map[string]bool{}
		for parts := 1; options.Part < parts; {
			options.Part++
			r, err := Find(page, text, options)
			if err != nil || tokens.Count(r.Text) > options.Budget {
				rt.Fatalf("%v: %+v", err, r)
			}
			for _, found := range ref.FindAllStringSubmatch(r.Text, -1) {
				seen[found[1]] = true
			}
			parts = r.Parts
		}
		if len(seen) < 40 || len(seen) < 41 && text != "customer" {
			rt.Fatalf("the parts hold %d refs", len(seen))
		}
	})
}

func TestTerseIsShadowWebsFormat(t *testing.T) {
	r := find(t, build(t, shop), "login type:button", Options{Format: "terse"})
	if want := "# login type:button: 1 of 12 actions\n@8 button Sign in [Login Form]"; r.Text != want || r.Elements[0].ID != "8" {
		t.Errorf("got %q", r.Text)
	}
}

func TestBadQueriesShowARightOne(t *testing.T) {
	page := build(t, shop)
	for text, hint := range map[string]string{
		" ; ": "type:button", "type:": "type:button", "colour:red": "label~", `group:"Login`: `group:"Login Form"`, "label~/(/": "label~/^sign",
		"id:x": "id:1,3,5", "intent:fly": "fill_form", "in:attic": "footer", "is:shiny": "is:checked",
	} {
		if _, err := Find(page, text, Options{}); !fault.Is(err, fault.BadRequest) || !strings.Contains(fault.From(err).Hint, hint) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, seed := range []string{`type:button label~/a\/b/i`, `-"a b" && id:1-3,@4;in:nav,footer`, "NOT ", "@", "-", `label~'x`, "https://a.example/b 12:30", "\xff送料"} {
		f.Add(seed)
	}
	page := build(f, shop)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := Find(page, text, Options{Budget: 200})
		if err != nil && (!fault.Is(err, fault.BadRequest) || fault.From(err).Hint == "") || err == nil && r.Tokens > 200 {
			t.Fatalf("%q: %v, %+v", text, err, r)
		}
	})
}
