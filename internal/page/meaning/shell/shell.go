// Package shell recognises a saved page whose content its scripts have yet to write.
package shell

import (
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// shortPage separates a heading and a notice from content of the page's own, by locale.Weight.
	shortPage = 200
	// framedPage is the most text that banners and blurbs put around the empty root of an application.
	framedPage = 1000
	// maxPlaceholder is the length in characters of a text such as "Loading your orders…".
	maxPlaceholder = 40
)

// Is reports whether a page that was read without a browser needs one to show its content.
func Is(doc *dom.Document) bool {
	if !slices.ContainsFunc(doc.Nodes, runs) {
		return false
	}
	switch weight := ownText(doc); {
	case weight == 0:
		return true
	case weight < shortPage:
		return slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return isEmptyRoot(doc, n) || awaitsContent(doc, n) })
	default:
		return weight < framedPage && slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return isEmptyRoot(doc, n) })
	}
}

func runs(n *dom.Node) bool {
	kind := strings.ToLower(n.Attr("type"))
	return n.Atom == atom.Script && (kind == "" || strings.Contains(kind, "script") || kind == "module")
}

// ownText weighs the text outside the site's furniture, up to framedPage.
func ownText(doc *dom.Document) (weight int) {
	for _, n := range doc.Nodes {
		if !n.ShowsText() || !control.InContent(doc, n) {
			continue
		}
		if weight += max(1, locale.Weight(dom.Collapse(n.Text))); weight >= framedPage {
			break
		}
	}
	return weight
}

func isEmptyRoot(doc *dom.Document, n *dom.Node) bool {
	isRoot := n.Atom == atom.Main || slices.Contains(rootNames, n.Tag) || slices.Contains(rootNames, n.Attr("id"))
	return isRoot && !slices.ContainsFunc(doc.Descendants(n), func(inside *dom.Node) bool {
		return inside.ShowsText() && !isPlaceholder(inside.Text)
	})
}

// awaitsContent recognises the signs that mean something only on a page with next to no text.
func awaitsContent(doc *dom.Document, n *dom.Node) bool {
	switch {
	case n.Atom == atom.Noscript:
		return strings.Contains(strings.ToLower(n.RawText()), "javascript")
	case !n.Visible():
		return false
	case n.Kind == dom.TextNode:
		return isPlaceholder(n.Text) || strings.Contains(n.Text, "{{") || strings.Contains(n.Text, "JavaScript")
	case n.Attr("aria-busy") == "true" || n.Attr("role") == "progressbar":
		return true
	}
	named := n.HasAttr("id") && slices.Contains(holders, n.Atom) || n.Atom == atom.Tbody || strings.Contains(n.Tag, "-")
	isContent := func(child *dom.Node) bool { return child.Kind != dom.TextNode || strings.TrimSpace(child.Text) != "" }
	return named && n.Child(isContent) == nil && control.InContent(doc, n)
}

func isPlaceholder(text string) bool {
	text = strings.TrimSpace(text)
	return utf8.RuneCountInString(text) <= maxPlaceholder && (strings.HasSuffix(text, "...") || strings.HasSuffix(text, "…") || lexicon.Loading.Is(text))
}
