package search

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/web/fetch"
)

// OnPage returns the results on an engine's page. There are none only if the page says so: a challenge
// is bot_blocked, and a page that shows neither is an error too.
func OnPage(doc *dom.Document, query string) ([]Hit, error) {
	address, err := url.Parse(doc.URL)
	if err != nil {
		return nil, err
	}
	found := barrier.Of(doc)
	is := func(kind barrier.Kind) bool { return found != nil && found.Kind == kind }
	refused := is(barrier.BotBlocked) || len(challengeMarks.in(doc)) > 0 || slices.Contains(refusals, doc.Status)
	saysEmpty := len(emptyMarks.in(doc)) > 0
	refs := control.Numbered(doc)
	hits := hitsOf(extract.ItemsAt(doc, resultMarks.in(doc), refs), address)
	if len(hits) == 0 && !refused && !saysEmpty && doc.Status < http.StatusBadRequest {
		items := extract.Items(doc, refs).Items
		// Beside a challenge, or the word that nothing was found, a list is one of tips.
		if around := textAround(doc, items, query); !noneWords.In(around) && (challengeWords.In(query) || !challengeWords.In(around)) {
			hits = hitsOf(items, address)
		}
	}
	if len(hits) > 0 {
		return hits, nil
	}
	// The page repeats the query, which may be about captchas.
	text := doc.Title() + " " + doc.Body().VisibleText()
	if challengeWords.In(query) {
		text = strings.ReplaceAll(text, query, " ")
	}
	switch {
	case refused, !saysEmpty && challengeWords.In(text):
		return nil, challenged(address.Host, doc.Status)
	case doc.Status >= http.StatusBadRequest:
		return nil, fetch.StatusError(doc.URL, doc.Status, 0)
	case is(barrier.EmptyResults), saysEmpty, noneWords.In(text), fewWords.In(text):
		return []Hit{}, nil
	default:
		return nil, fault.New(fault.NotFound, "the page of %s shows neither results nor that there are none", address.Host).
			WithHint(apiHint).WithDetails(fault.Details{URL: doc.URL, Reason: "unreadable"})
	}
}

// textAround returns what a page says outside its items, less the query that it repeats.
func textAround(doc *dom.Document, items []extract.Item, query string) string {
	isItem := map[*dom.Node]bool{}
	for _, item := range items {
		isItem[extract.NodeOf(item)] = true
	}
	var text strings.Builder
	for _, n := range doc.Nodes {
		if n.Kind == dom.TextNode && n.Visible() && n.Closest(func(above *dom.Node) bool { return isItem[above] }) == nil {
			text.WriteString(n.Text + " ")
		}
	}
	if noneWords.In(query) {
		return strings.ReplaceAll(text.String(), query, " ")
	}
	return text.String()
}

// refusals are the statuses with which an engine answers a program instead of giving results.
var refusals = []int{http.StatusAccepted, http.StatusForbidden, http.StatusTooManyRequests}

const apiHint = "Try again later, or use an API: set PORTHOLE_BRAVE_KEY or PORTHOLE_SEARXNG_URL."

func challenged(engine string, status int) error {
	return fault.New(fault.BotBlocked, "%s answered with a challenge for bots", engine).WithHint(apiHint).WithDetails(fault.Details{Status: status})
}

func hitsOf(items []extract.Item, page *url.URL) []Hit {
	var found []Hit
	for _, item := range items {
		link, err := url.Parse(item.URL)
		isOtherSearch := err == nil && link.Host == page.Host && link.Query().Has("q")
		if !item.Sponsored && !isOtherSearch && extract.NodeOf(item).Closest(advertMarks.on) == nil {
			found = append(found, Hit{Title: item.Title, URL: item.URL, Snippet: cmp.Or(markedSnippet(extract.NodeOf(item)), item.Snippet)})
		}
	}
	return tidy(found, page.Host)
}

// markedSnippet outranks an item's own, which may take in the address and the site's name that a result shows.
func markedSnippet(n *dom.Node) string {
	if snippetMarks.on(n) {
		return n.VisibleText()
	}
	for child := range n.Children() {
		if text := markedSnippet(child); text != "" {
			return text
		}
	}
	return ""
}

func (m marks) on(n *dom.Node) bool {
	labels := append(strings.Fields(n.Attr("class")), n.Attr("id"), n.Attr("data-type"))
	return slices.ContainsFunc(labels, func(label string) bool { return slices.Contains(m, label) })
}

// in returns the visible elements that have one of the marks.
func (m marks) in(doc *dom.Document) (nodes []*dom.Node) {
	for _, n := range doc.Nodes {
		if n.Kind == dom.ElementNode && n.Visible() && m.on(n) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// LeadsTo returns where a link on an engine's page leads, as a Hit's URL gives it, or "" for an advert.
func LeadsTo(link string, page *dom.Document) string {
	address, err := url.Parse(page.URL)
	if err != nil {
		return ""
	}
	return destination(link, address.Host)
}
