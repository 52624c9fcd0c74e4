// Package title finds the element that shows what a page is about.
package title

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxCandidates is how many elements other than h1 are weighed. Ten times as many h1 are.
	maxCandidates = 40
	// maxNodes separates a heading from one whose end tag is missing.
	maxNodes = 60
	// maxWords bounds the words of a declared title that are compared.
	maxWords = 60
)

// What an element's rank and place add to its likeness to the declared titles, which is from 0 to 1.
const (
	contentH1    = 0.2
	peripheralH1 = -0.3
	lesser       = -0.6
	// unseen is for a heading that only a screen reader gets.
	unseen = -0.1
)

// Of returns the heading that is most like the page's declared titles, favouring h1. Without one it
// returns an element that is named as a title and repeats them, or nil.
var Of = dom.Memo(func(doc *dom.Document) *dom.Node {
	declared := declaredWords(doc)
	var best *dom.Node
	bestScore := 0.0
	for _, isCandidate := range []func(*dom.Node) bool{isHeading, isNamedAsTitle} {
		seen := 0
		for _, n := range doc.Nodes {
			if !mayBeTitle(doc, n) || !isCandidate(n) {
				continue
			}
			if seen++; seen > maxCandidates && (aria.Level(n) != 1 || seen > 10*maxCandidates) {
				continue
			}
			if score := scoreOf(doc, n, declared); score > bestScore {
				best, bestScore = n, score
			}
		}
		if bestScore > contentH1 {
			break
		}
	}
	return best
})

func mayBeTitle(doc *dom.Document, n *dom.Node) bool {
	return n.FirstChild != nil && n.Hidden.Rendered() && n.Size() <= maxNodes && n.Scope.Frame == doc.Root.Scope.Frame
}

func isHeading(n *dom.Node) bool {
	return (n.Atom == atom.H1 || n.Atom == atom.H2 || n.Attr("role") == "heading") && aria.Level(n) > 0 && aria.Level(n) <= 2
}

func isNamedAsTitle(n *dom.Node) bool {
	return n.Atom == atom.H3 || n.Attr("itemprop") == "name" || n.Mentions(namingAttributes, titleNames)
}

// declaredWords returns the words of the declared titles together, and of the longest part of each,
// since the other parts name the site and its section.
func declaredWords(doc *dom.Document) [][]string {
	titles := []string{doc.Title(), schemaorg.Of(doc).Meta.Text("og:title")}
	declared := [][]string{distinctWords(strings.Join(titles, " "))}
	for _, title := range titles {
		declared = append(declared, distinctWords(slices.MaxFunc(Parts(title), func(a, b string) int { return len(a) - len(b) })))
	}
	return declared
}

func distinctWords(text string) []string {
	words := locale.Words(text)
	return slices.Compact(slices.Sorted(slices.Values(words[:min(len(words), maxWords)])))
}

// scoreOf is above 0 for any h1 of the content, and for another element that repeats most of a declared title.
func scoreOf(doc *dom.Document, n *dom.Node, declared [][]string) float64 {
	text := aria.Content(doc, n)
	words := distinctWords(text)
	if len(words) == 0 {
		return 0
	}
	score := 0.0
	for _, title := range declared {
		score = max(score, locale.Overlap(words, title))
	}
	switch {
	case aria.Level(n) != 1:
		score += lesser
	case isPeripheral(doc, n):
		score += peripheralH1
	default:
		score += contentH1
	}
	if !n.Visible() {
		score += unseen
	}
	if score <= 0 || NamesSite(doc, text) {
		return 0
	}
	return score
}

// isPeripheral reports whether a heading stands outside the content, or is the site's linked logo.
func isPeripheral(doc *dom.Document, n *dom.Node) bool {
	switch control.RegionOf(doc, n) {
	case control.Nav, control.Footer, control.Dialog, control.Aside:
		return true
	case control.Header:
		isLink := func(n *dom.Node) bool { return n.Atom == atom.A }
		return n.Closest(isLink) != nil || slices.ContainsFunc(doc.Descendants(n), isLink)
	}
	return false
}

// Parts splits a declared title at its separators. There is at least one part.
func Parts(title string) []string {
	for _, separator := range Separators {
		title = strings.ReplaceAll(title, separator, "|")
	}
	return strings.Split(title, "|")
}

// NamesSite reports whether text is just the site's declared name or its host's.
func NamesSite(doc *dom.Document, text string) bool {
	name := locale.FoldedAlphanumerics(text)
	if name == "" {
		return false
	}
	if name == locale.FoldedAlphanumerics(schemaorg.Of(doc).Meta.Text("og:site_name")) {
		return true
	}
	address, err := url.Parse(doc.URL)
	if err != nil {
		return false
	}
	host := strings.TrimPrefix(address.Hostname(), "www.")
	labels := strings.Split(host, ".")
	return name == locale.FoldedAlphanumerics(host) || len(labels) > 1 && name == locale.FoldedAlphanumerics(labels[len(labels)-2])
}
