package commerce

import (
	"math"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/declared/shops"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/title"
)

// reader holds what every field is judged by: the title, the buy button and the declared product.
type reader struct {
	doc      *dom.Document
	page     *subject.Page
	site     shops.Site
	products []*schemaorg.Thing
	meta     *schemaorg.Thing
	title    *dom.Node
	// heading is the title's text, or else the document's, in lower case.
	heading string
	// buy is the product's own buy button, or nil.
	buy *dom.Node
	// texts are the text nodes that a person can see, and textsBefore counts those before each node.
	texts       []*dom.Node
	textsBefore dom.Totals
	names       map[*dom.Node]subject.Name
}

func newReader(doc *dom.Document) *reader {
	r := newTextReader(doc)
	r.site, r.meta, r.products = shops.For(doc.URL), schemaorg.Of(doc).Meta, r.page.Products()
	if r.setTitle(title.Of(doc)); r.title == nil {
		r.heading = strings.ToLower(doc.Title())
	}
	r.buy = r.buyButton()
	return r
}

func (r *reader) setTitle(n *dom.Node) {
	if r.title, r.heading = n, ""; n != nil {
		r.heading = strings.ToLower(dom.Collapse(n.RawText()))
	}
}

// newTextReader returns a reader that knows enough to give an amount its role.
func newTextReader(doc *dom.Document) *reader {
	r := &reader{doc: doc, page: subject.Of(doc), textsBefore: make(dom.Totals, len(doc.Nodes)+1), names: map[*dom.Node]subject.Name{}}
	for i, n := range doc.Nodes {
		if n.ShowsText() && n.Parent.Atom != atom.Option {
			r.texts = append(r.texts, n)
		}
		r.textsBefore[i+1] = int32(len(r.texts))
	}
	return r
}

func (r *reader) nameOf(n *dom.Node) subject.Name {
	name, known := r.names[n]
	if !known {
		name = subject.NameOf(n)
		r.names[n] = name
	}
	return name
}

// shown returns a finding for text that stands in n.
func (r *reader) shown(n *dom.Node, raw string) evidence.Finding {
	if n.Kind == dom.TextNode {
		n = n.Parent
	}
	channel := evidence.RawDOM
	if r.doc.Live {
		channel = evidence.RenderedDOM
	}
	return evidence.Finding{Channel: channel, Node: n, Raw: dom.Collapse(raw)}
}

func (r *reader) textsApart(a, b *dom.Node) int32 {
	apart := r.textsBefore[a.Index] - r.textsBefore[b.Index]
	return max(apart, -apart)
}

const (
	// halfNearTexts is the number of texts between two nodes at which they are half near.
	halfNearTexts = 25.0
	// halfNearPixels is the same on screen.
	halfNearPixels = 450.0
	// beforeCost makes what stands before an anchor further away than what follows it.
	beforeCost = 2.0
)

// nearness is 1 for a node that stands at the anchor and falls towards 0.
func (r *reader) nearness(n, anchor *dom.Node) float64 {
	if anchor == nil {
		return 0
	}
	between := float64(r.textsBefore[n.Index] - r.textsBefore[anchor.Index])
	if between < 0 && anchor == r.title {
		between *= beforeCost
	}
	near := 1 / (1 + math.Abs(between)/halfNearTexts)
	if n.Layout != nil && anchor.Layout != nil {
		near = (near + 1/(1+distance(n.Layout.Box, anchor.Layout.Box)/halfNearPixels)) / 2
	}
	return near
}

func distance(a, b dom.Box) float64 {
	across := max(0, a.X-b.X-b.Width, b.X-a.X-a.Width)
	down := max(0, a.Y-b.Y-b.Height, b.Y-a.Y-a.Height)
	return math.Hypot(float64(across), float64(down))
}

// closeness is a node's nearness to the title or the buy button, whichever is nearer. With neither, it is to the page's top.
func (r *reader) closeness(n *dom.Node) float64 {
	if r.title == nil && r.buy == nil {
		return r.nearness(n, r.doc.Root)
	}
	return max(r.nearness(n, r.title), r.nearness(n, r.buy))
}

// own reports whether n belongs to the page's product itself.
func (r *reader) own(n *dom.Node) bool { return r.page.PlaceOf(n).Kind == subject.Own }

// textsIn counts the visible texts under n.
func (r *reader) textsIn(n *dom.Node) int { return r.textsBefore.In(n) }
