package extract

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

func asJSON[T any](t *testing.T, value T) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

// repeat writes pattern for each number from 1 to times, with the number in place of #.
func repeat(times int, pattern string) string {
	var page strings.Builder
	for i := 1; i <= times; i++ {
		page.WriteString(strings.ReplaceAll(pattern, "#", fmt.Sprint(i)))
	}
	return page.String()
}

func listingIn(t *testing.T, page string) *Listing {
	t.Helper()
	doc := domtest.ParseAt(t, "https://a.example/", page)
	return Items(doc, control.Numbered(doc))
}

func TestProductCardsWinOverALongerMenu(t *testing.T) {
	card := `<div class="card post-#"><a href="/p/R#"><img data-src="/R#.jpg" src="data:,"></a><span>Sale</span>
		<h3><a href="/p/R#">Pot R#</a></h3><p>Save €2</p><s>€12,00</s> <b>€1#,50</b><button>Add to cart</button></div>`
	rows := `<div class=row>` + repeat(2, strings.ReplaceAll(card, "R", "a")) + `</div><div class=row>` + repeat(1, strings.ReplaceAll(card, "R", "b")) + `</div>`
	listing := listingIn(t, `<html lang=de>`+rows+`<ul>`+repeat(40, `<li><a href="/f/#">Filter #</a>`)+`</ul>`)
	want := `{"title":"Pot a1","url":"https://a.example/p/a1","price":{"amount":"11.50","currency":"EUR"},"list_price":{"amount":"12.00","currency":"EUR"},` +
		`"image":"https://a.example/a1.jpg","snippet":"Sale Save €2","ref":2}`
	if len(listing.Items) != 3 || asJSON(t, listing.Items[0]) != want {
		t.Errorf("got %s", asJSON(t, listing.Items))
	}
}

func TestSearchResultsGiveTitleLinkAndSnippet(t *testing.T) {
	const snippet = "Result # explains the whole matter in a sentence that costs $5 and is long enough to be a description of it."
	for name, result := range map[string]string{
		"cards":       `<div class=r><a href="https://s#.example/"><div class=site-name>Site</div><cite>s#.example › x</cite><div class=title>Answer #</div></a><p>` + snippet + `</p></div>`,
		"flat markup": `<h3><a href="https://s#.example/">Answer #</a></h3><p>` + snippet + `</p>`,
		"table rows":  `<tr class=t><td>#.<td><a href="https://s#.example/">Answer #</a><tr><td><td>` + snippet,
	} {
		page := repeat(4, result)
		if name == "table rows" {
			page = "<table>" + page + "</table>"
		}
		items := listingIn(t, page).Items
		want := `{"title":"Answer 4","url":"https://s4.example/","snippet":"` + strings.ReplaceAll(snippet, "#", "4") + `","ref":4}`
		if len(items) != 4 || asJSON(t, items[3]) != want {
			t.Errorf("%s: got %s", name, asJSON(t, items))
		}
	}
}

func TestAdvertsAreMarkedAndProseHasNoItems(t *testing.T) {
	items := listingIn(t, `<div class="r"><h2><a href=/ad>Buy it</a></h2><span>Sponsored</span></div>`+repeat(2, `<div class=r><h2><a href=/#>Hit #</a></h2></div>`)).Items
	if len(items) != 3 || !items[0].Sponsored || items[1].Sponsored {
		t.Errorf("got %s", asJSON(t, items))
	}
	if items := listingIn(t, repeat(8, `<h2>Part #</h2><p>As <a href="/#">study #</a> shows, this is prose.</p>`)).Items; len(items) != 0 {
		t.Errorf("an article gave %s", asJSON(t, items))
	}
}

func TestNextPageAndLoadMoreAreFoundInTenLanguages(t *testing.T) {
	cards := `<button>Show more</button><div class=carousel><button>Next</button></div>` + repeat(3, `<article><h2><a href=/#>Post #</a></h2><button>Show more</button></article>`)
	for _, pair := range []string{
		"Next ›|Load more", "下一页|加载更多", "다음|더보기", "次へ|もっと見る", "Suivant|Voir plus", "Weiter|Mehr anzeigen",
		"Siguiente|Cargar más", "Successiva|Mostra altri", "Próxima|Carregar mais", "Volgende|Toon meer", "»|Show 24 more",
	} {
		next, more, _ := strings.Cut(pair, "|")
		listing := listingIn(t, cards+`<button>`+more+`</button><a href="?p=2">`+next+`</a>`)
		if got, want := asJSON(t, []*Ref{listing.LoadMore, listing.NextPage}), asJSON(t, []Ref{{9, more, ""}, {10, next, "https://a.example/?p=2"}}); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for pager, want := range map[string]string{
		`<div class=pagination><a href=?p=1>1</a> <b>2</b> <a href=?p=3>3</a> <a href=?p=4>4</a></div>`: "https://a.example/?p=3",
		`<link rel=next href=/2>`:            "https://a.example/2",
		`<a class=disabled href=/2>Next</a>`: "",
	} {
		if next := listingIn(t, cards+pager).NextPage; (next == nil) != (want == "") || next != nil && next.URL != want {
			t.Errorf("%s gave %+v", pager, next)
		}
	}
}

func TestNextButtonIsFoundAtTheEndOfALongBar(t *testing.T) {
	cards := repeat(3, `<article><h2><a href=/#>Post #</a></h2></article>`)
	for between, want := range map[string]bool{
		`<button>Previous</button><select>` + repeat(90, `<option>#`) + `</select>`:                          true,
		repeat(90, `<p>Step # of the survey asks how you came to hear of us, and whether you would return.`): false,
	} {
		if next := listingIn(t, cards+`<div>`+between+`<form><button>Next</button></form></div>`).NextPage; (next != nil) != want {
			t.Errorf("after %.40s got %+v", between, next)
		}
	}
}

func TestResultsAreToldFromWhatStandsAroundThem(t *testing.T) {
	tiles := func(count int, name string) string {
		return `<div>` + repeat(count, `<div class=tile><a href="/`+name+`/#"><img src=#.jpg><h3>`+name+` #</h3></a><b>$1#.00</b></div>`) + `</div>`
	}
	result := func(class, name string) string {
		return `<div class=` + class + `><h3><a href=/` + name + `>` + name + `</a></h3><p>All about it.</div>`
	}
	for page, want := range map[string]string{
		`<section>` + tiles(2, "Boot") + `</section><section><h2>Recommended for you</h2>` + tiles(12, "Hat") + `</section>`:      "Boot 1, Boot 2",
		tiles(2, "Boot") + `<h2>Recently viewed</h2>` + tiles(3, "Hat"):                                                           "Boot 1, Boot 2",
		`<h1>No results</h1><h2>You may also like</h2>` + tiles(2, "Hat"):                                                         "Hat 1, Hat 2, suggested",
		`<ul class=filters>` + repeat(12, `<li><a href="?price=#">Under $#0</a> (4)`) + `</ul>` + tiles(2, "Boot"):                "Boot 1, Boot 2",
		result("web", "Oak") + result("video", "Elm") + result("web", "Ash"):                                                      "Oak, Elm, Ash",
		repeat(2, `<div><a href=/# aria-labelledby=t#></a><p>Guest favourite<p id=t#>Cabin #<p>$10#</div>`):                       "Cabin 1, Cabin 2",
		repeat(2, `<div><a href=/#>Go #</a><a href=/#/reviews>(1,20# customer reviews)</a><p>$10#</div>`):                         "Go 1, Go 2",
		`<table>` + repeat(3, `<tr><td><a href=/t/#>How to mend crash #</a> <a href=/help>help</a><td>#<td><a href=/bob>bob</a>`): "How to mend crash 1, How to mend crash 2, How to mend crash 3",
	} {
		listing := listingIn(t, page)
		var got []string
		for _, item := range listing.Items {
			got = append(got, item.Title)
		}
		if listing.Suggested {
			got = append(got, "suggested")
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}

func TestACardKeepsARelativeLinkThatIsSpeltLikeAScheme(t *testing.T) {
	var page, got string
	for _, name := range []string{"about", "data", "javascript"} {
		page += `<article><h2><a href=` + name + `>Notes on ` + name + `</a></h2><p>A short guide.</article>`
	}
	for _, item := range listingIn(t, page).Items {
		got += item.URL + " "
	}
	if want := "https://a.example/about https://a.example/data https://a.example/javascript "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACardsPriceIsToldFromItsOtherAmounts(t *testing.T) {
	for card, want := range map[string]string{
		`<h3><a href=/#>Tote #</a></h3><p>Originally $80<p>$60`:                   "60 was 80",
		`<h3><a href=/#>Tote #</a></h3><p class=old-price>$80<p>$9`:               "9 was 80",
		`<h3><a href=/#>Tote #</a></h3><p>Formerly $80<p>$60`:                     "60 was 80",
		`<h3><a href=/#>Tote #</a></h3><p>Regular price<p>$80<p>Sale price<p>$60`: "60 was 80",
		`<h3><a href=/#>Tote #</a></h3><p>Regular price $80`:                      "80",
		`<h3><a href=/#>Tote #</a></h3><p>$80<p>$60`:                              "60",
		`<h3><a href=/#>Pears #</a></h3><p>$1.50/each<p>$3`:                       "3",
		`<h3><a href=/#>Plan #</a></h3><p>$20 per month`:                          "20",
		`<h3><a href=/#>A $50 gift card, no. #</a></h3><p>$45`:                    "45",
		`<a href=/#>No. # delivery van</a> $20`:                                   "20",
		`<div class=coupon-book><h3><a href=/#>Book #</a></h3><p>$20</p></div>`:   "20",
		`<h3><a href=/#>Tote #</a></h3><p>Save $5`:                                "",
	} {
		item, got := listingIn(t, "<ul>"+repeat(3, "<li>"+card)+"</ul>").Items[1], ""
		if item.Price != nil {
			got = item.Price.Amount
		}
		if item.ListPrice != nil {
			got += " was " + item.ListPrice.Amount
		}
		if got != want {
			t.Errorf("%s: got %q, want %q", card, got, want)
		}
	}
}
