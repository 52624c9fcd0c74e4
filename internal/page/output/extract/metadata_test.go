package extract

import (
	"fmt"
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
)

func linked(json string) string { return `<script type="application/ld+json">` + json + `</script>` }

func TestDeclaredMetadataComesBeforeTheDOM(t *testing.T) {
	meta := Metadata(domtest.ParseAt(t, "https://daily.example/a?x", `<html lang=en-GB><title>Other | Daily</title><link rel=canonical href=/a>
		<meta property=og:image content=/og.png><meta name=description content="Short.">`+linked(`{"@graph":[
		{"@type":"NewsArticle","headline":"Rain at last - Daily","author":[{"@id":"#a"},"By Bo Li"],"datePublished":"2024-03-09T08:00:00Z",},
		{"@type":"Person","@id":"#a","name":"Ann Roy"},
		{"@type":"BreadcrumbList","itemListElement":[{"position":2,"name":"Rain"},{"position":1,"item":{"@id":"/news","name":"News"}}]},
		{"@type":"FAQPage","mainEntity":{"@type":"Question","name":"Why?","acceptedAnswer":{"text":"<p>Café <b>clouds</b></p>"}}},
		{"@type":"ItemList","itemListElement":[{"url":"/b"}]}]}`)+`<h1>Wet</h1><p>By Someone Else</p><img src=logo.png><img src=/1.jpg><img src=/2.gif width=1>`))
	meta.Entities, meta.OpenGraph = nil, nil
	want := `{"title":"Rain at last","author":"Ann Roy, Bo Li","date":"2024-03-09T08:00:00Z","language":"en-GB","description":"Short.",` +
		`"canonical_url":"https://daily.example/a","images":["https://daily.example/og.png","https://daily.example/1.jpg"],` +
		`"breadcrumbs":[{"name":"News","url":"https://daily.example/news"},{"name":"Rain"}],"faq":[{"question":"Why?","answer":"Café clouds"}],` +
		`"item_list":[{"url":"https://daily.example/b"}],"sources":{"author":"json-ld","canonical_url":"dom","date":"json-ld","description":"meta","title":"json-ld"}}`
	if got := asJSON(t, meta); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestKeyFactsAreThoseOfWhatThePageIsAbout(t *testing.T) {
	for page, want := range map[string]string{
		`<h1>Regen</h1><p>Von Anna Roth</p><p>9. März 2024</p>`:                                                                         "[{Author Anna Roth} {Published 2024-03-09}]",
		`<h1>Rain</h1><a rel=author href=/u>Ann Roy</a> <i>Updated <time datetime=2024-05-01>May</time></i>`:                            "[{Author Ann Roy} {Updated 2024-05-01}]",
		`<h1>Staff</h1><select><option>Viewer<option>Author<option>Reviewer</select>`:                                                   "[]",
		`<h1>Notes</h1><table><tr><th>Subject<th class=author>Author<th>Day<tr><td>Toner<td class=author>desk1<td>9 March 2024</table>`: "[]",
		`<div><a href=/f>rows.go</a> <time datetime=2024-05-01>a day ago</time></div><h1>Orchard</h1>`:                                  "[]",
		`<h1>Posts</h1><table><tr><th>Title<th>Date<tr><td>Rain<td>Published<br>2024/03/09 at 8:00 am</table>`:                          "[]",
		`<h1>Rain</h1><p>By the end of the day it had stopped.</p>`:                                                                     "[]",
		linked(`{"@type":"MusicEvent","name":"Gig","startDate":"2025-06-01T20:00","location":{"name":"Hall","address":{"addressLocality":"Oslo"}},
			"offers":{"price":30,"priceCurrency":"NOK"}}`): "[{Start 2025-06-01T20:00} {Location Hall, Oslo} {Price 30 NOK}]",
		linked(`[{"@type":"Event","name":"A","startDate":"2025-06-01"},{"@type":"Event","name":"B","startDate":"2025-06-02"}]`):                                                "[]",
		linked(`{"@type":"Bakery","name":"Crumb","telephone":"555","openingHoursSpecification":{"dayOfWeek":["https://schema.org/Monday"],"opens":"08:00","closes":"12:00"}}`): "[{Phone 555} {Hours Monday 08:00-12:00}]",
		`<div itemscope itemtype="https://schema.org/VideoObject"><meta itemprop=duration content=PT2M><meta itemprop=uploadDate content=2020-01-02></div>`:                    "[{Published 2020-01-02} {Duration PT2M}]",
	} {
		if got := fmt.Sprint(Facts(domtest.Parse(t, page))); got != want {
			t.Errorf("%s\ngot %s, want %s", page, got, want)
		}
	}
}

func TestAFactThatThePageContradictsIsLeftOut(t *testing.T) {
	built := linked(`{"@type":"Article","headline":"Rain","datePublished":"2025-06-02T01:00:00Z","dateModified":"2025-09-09"}`) + `<h1>Rain</h1>`
	for page, want := range map[string]string{
		built + `<p>9 March 2021</p>`:                                                     "[]",
		built + `<p>1 June 2025</p>`:                                                      "[{Published 2025-06-01} {Updated 2025-09-09}]",
		built + `<p>9 September 2025</p>`:                                                 "[{Published 2025-06-02} {Updated 2025-09-09}]",
		built + `<p><b>Last updated</b> <i>on</i> <span>4 July 2025</span></p>`:           "[{Published 2025-06-02} {Updated 2025-07-04}]",
		`<h1>Rain</h1><dl><dt>Joined:<dd>4 July 2012</dl><p>9 March 2021</p>`:             "[{Published 2021-03-09}]",
		`<h1>Rain</h1><p class=byline><b>Guide</b> <i>by</i> <b>Ann Roy</b></p>`:          "[{Author Ann Roy}]",
		`<h1>Rain</h1><p class=byline>Sat, 20 Dec 2025</p>`:                               "[{Published 2025-12-20}]",
		`<h1>Rain</h1><p>Posted on 9 March 2021</p>`:                                      "[{Published 2021-03-09}]",
		`<h1>Booking</h1><p>You picked 12 March 2026</p>`:                                 "[]",
		`<h1>Task</h1><p>Due <time datetime=2026-03-12>12 March</time></p>`:               "[]",
		`<h1>Order</h1><div><button>March 10, 2025</button></div>`:                        "[]",
		`<meta name=author content=owner><h1>Issues</h1><ul><li><a href=/1>Leak</a></ul>`: "[]",
	} {
		if got := fmt.Sprint(Facts(domtest.Parse(t, page))); got != want {
			t.Errorf("%s\ngot %s, want %s", page, got, want)
		}
	}
}

func TestEntitiesReportTheirPropertiesAsDeclared(t *testing.T) {
	meta := Metadata(domtest.Parse(t, linked(`{"@type":"Product","name":"Pot","brand":{"name":"Acme"},"offers":{"price":9.50,"availability":"https://schema.org/InStock"}}`)))
	want := `[{"type":"Product","source":"json-ld","properties":{"availability":"InStock","brand":"Acme","name":"Pot","price":"9.50"}}]`
	if got := asJSON(t, meta.Entities); got != want || !strings.EqualFold(meta.Title, "Pot") {
		t.Errorf("got %s and title %q", got, meta.Title)
	}
}
