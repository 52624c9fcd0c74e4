package subject

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxTitleNodes and maxTitleWeight separate a title from a block that is merely named like one.
	maxTitleNodes  = 40
	maxTitleWeight = 320
	// minTitleScore is met by any first-level heading, and by a lesser one that repeats the page's title.
	minTitleScore = 1.0
)

// What each mark adds to an element's score as the title.
const (
	firstLevel = 2.0
	namedTitle = 0.2
	// sameWords is for having all of the declared title's words and no others.
	sameWords   = 4.0
	unseen      = -1.0
	linksAway   = -1.5
	inFurniture = -0.5
)

// TitleWords is the set of the folded words in a page's declared titles.
type TitleWords map[string]bool

// TitleWordsOf returns those of the title element and of OpenGraph.
func TitleWordsOf(doc *dom.Document) TitleWords {
	words := TitleWords{}
	for _, word := range locale.Words(doc.Title() + " " + schemaorg.Of(doc).Meta.Text("og:title")) {
		words[word] = true
	}
	return words
}

// Count returns how many of words are in the set.
func (t TitleWords) Count(words []string) (shared int) {
	for _, word := range words {
		if t[word] {
			shared++
		}
	}
	return shared
}

// Title returns the element that names what the page is about, or nil.
var Title = dom.Memo(func(doc *dom.Document) *dom.Node {
	declared := TitleWordsOf(doc)
	var best *dom.Node
	bestScore := minTitleScore - 0.01
	for _, n := range doc.Nodes {
		if n.Kind != dom.ElementNode || n.Hidden == dom.Metadata || n.Size() > maxTitleNodes || n.FirstChild == nil {
			continue
		}
		if score := titleScore(doc, n, declared); score > bestScore {
			best, bestScore = n, score
		}
	}
	return best
})

func titleScore(doc *dom.Document, n *dom.Node, declared TitleWords) float64 {
	var score float64
	switch {
	case n.Atom == atom.H1:
		score = firstLevel
	case n.Attr("itemprop") == "name" || mayBeNamedTitle(n) && NameOf(n).Has(titleNames):
		score = namedTitle
	case n.Atom != atom.H2 && n.Atom != atom.H3:
		return 0
	}
	text := n.RawText()
	words := locale.Words(text)
	if len(words) == 0 || locale.Weight(text) > maxTitleWeight {
		return 0
	}
	shared := declared.Count(words)
	// A title is made of the declared title's words, and has most of them.
	score += sameWords * float64(shared) / float64(len(words)) * min(1, float64(shared)/float64(max(1, len(declared)))+0.1)
	if !n.Visible() {
		score += unseen
	}
	if n.Closest(leadsAway) != nil || n.FirstChild.NextSibling == nil && leadsAway(n.FirstChild) {
		score += linksAway
	}
	if !control.InContent(doc, n) {
		score += inFurniture
	}
	return score
}

// mayBeNamedTitle spares most elements the cost of splitting their names.
func mayBeNamedTitle(n *dom.Node) bool {
	return slices.ContainsFunc(n.Attrs, func(attr dom.Attr) bool {
		return attr.Name != "href" && (strings.Contains(attr.Value, "itle") || strings.Contains(attr.Value, "ame") || strings.Contains(attr.Value, "eading"))
	})
}
