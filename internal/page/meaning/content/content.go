// Package content finds what a reader came for on a page.
//
// Boosted trees score each block of text twice: first on its own features (package blocks), then
// knowing the page's type and the first scores of the blocks around it. Rules then keep the
// structure whole.
package content

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/learned"
	"example.com/porthole/internal/page/text/locale"
)

// Main is a page's main content.
type Main struct {
	view blocks.View
	// Both are indexed by node.
	has    []bool
	scores []float32
}

// Has reports whether n is main content or, for an element, holds some. Images and form fields
// are main content when the text around them is.
func (m *Main) Has(n *dom.Node) bool { return m.has[n.Index] }

// Score is how likely a text node is to be main content, from 0 to 1. What the rules keep against
// the model's judgement scores as the least of what the model keeps.
func (m *Main) Score(n *dom.Node) float32 { return m.scores[n.Index] }

// Of returns the page's main content.
var Of = dom.Memo(func(doc *dom.Document) *Main {
	if doc.IsPDF() {
		return whole(doc)
	}
	draft := blocks.DraftOf(doc)
	rows, _ := Describe(draft, classify.OddsOf(doc), classify.EvidenceOf(doc).Declared)
	scores := learned.For(doc).Final.Probabilities(rows)
	pageType := classify.Of(doc)
	c := choose(draft.Page, scores, pageType, CommentsOf(doc))

	m := &Main{view: blocks.ViewOf(doc), has: make([]bool, len(doc.Nodes)), scores: make([]float32, len(doc.Nodes))}
	for i := range draft.Blocks {
		score := scores[i]
		if c.kept[i] {
			score = max(score, c.cut)
		}
		m.addBlock(doc, &draft.Blocks[i], score, c.kept[i])
	}
	m.addWordless(doc, c, pageType != classify.Listing && pageType != classify.SearchResults && pageType != classify.ProductDetail)
	return m
})

// whole makes all of a document its main content.
func whole(doc *dom.Document) *Main {
	m := &Main{has: make([]bool, len(doc.Nodes)), scores: make([]float32, len(doc.Nodes))}
	for _, n := range doc.Nodes {
		if n.Visible() {
			m.scores[n.Index] = 1
			m.add(n)
		}
	}
	return m
}

// AwaitsScrolling reports whether paragraphs are transparent, as those that fade in on scrolling are until then.
func AwaitsScrolling(doc *dom.Document) bool {
	const sentence, paragraphs = 60, 300
	weight := 0
	for _, n := range doc.Nodes {
		if n.Kind == dom.TextNode && n.Hidden == dom.Transparent {
			if own := locale.Weight(n.Text); own >= sentence {
				weight += own
			}
		}
	}
	return weight >= paragraphs
}

func (m *Main) add(n *dom.Node) {
	for ; n != nil && !m.has[n.Index]; n = n.Parent {
		m.has[n.Index] = true
	}
}

func (m *Main) addBlock(doc *dom.Document, b *blocks.Block, score float32, kept bool) {
	for i := b.First; i <= b.Last; i++ {
		switch n := doc.Nodes[i]; {
		case n.Kind == dom.TextNode && m.view.Readable(n):
			if m.scores[i] = score; kept {
				m.add(n)
			}
		case n.Kind == dom.ElementNode && m.view.Skipped(n):
			i = n.End - 1
		}
	}
}
