package extract

import (
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

type cardReader struct {
	doc    *dom.Document
	nodes  []*dom.Node
	prices []money.Shown
}

func newCardReader(doc *dom.Document, c card) cardReader {
	prices := money.From(money.InTree(doc), c.node.Index)
	return cardReader{doc, doc.Nodes[c.node.Index:c.end], prices[:len(prices)-len(money.From(prices, c.end))]}
}

func (r cardReader) item(refs control.Refs, shop commerce.Cards) Item {
	holder, title := r.title()
	item := Item{Title: untrusted.Shorten(title, maxTitleBytes), node: r.nodes[0]}
	if link := r.link(holder); link != nil {
		item.URL, item.Ref = link.Resolve(link.Attr("href")), refs(link)
	}
	for _, n := range r.nodes {
		if item.Ref == 0 && n.Kind == dom.ElementNode {
			item.Ref = refs(n)
		}
		if item.Image == "" && n.Hidden.Rendered() {
			item.Image = cardPicture(n)
		}
		item.Sponsored = item.Sponsored || n.IsVisibleText() && lexicon.BareAdvert.Is(n.Text)
	}
	tags := slices.DeleteFunc(slices.Clone(r.prices), func(price money.Shown) bool { return !standsOut(price) })
	item.Price, item.ListPrice = shop.Price(tags, holder)
	item.Snippet = untrusted.Shorten(r.snippet(holder), maxSnippetBytes)
	return item
}

func cardPicture(n *dom.Node) string {
	if n.Atom == atom.Img {
		return pictureOf(n)
	}
	if n.Layout != nil && n.Layout.Box.Height >= minImagePixels && dom.IsAddress(n.Layout.BackgroundImage) {
		return n.Resolve(n.Layout.BackgroundImage)
	}
	return ""
}

// snippet returns the card's longest paragraph or, if all are short, its other text together.
func (r cardReader) snippet(title *dom.Node) string {
	var blocks []string
	var block strings.Builder
	var ends []int32
	flush := func() {
		if text := dom.Collapse(block.String()); locale.FoldedAlphanumerics(text) != "" && !slices.Contains(blocks[max(0, len(blocks)-3):], text) {
			blocks = append(blocks, text)
		}
		block.Reset()
	}
	for i := 0; i < len(r.nodes); i++ {
		n := r.nodes[i]
		for ; len(ends) > 0 && ends[len(ends)-1] <= n.Index; ends = ends[:len(ends)-1] {
			flush()
		}
		switch {
		case n == title || n.Atom == atom.Button && i > 0 || n.Atom == atom.Select || n.Atom == atom.Cite:
			i += n.Size() - 1
		case n.IsVisibleText() && !r.isPriceTag(n):
			block.WriteString(n.Text)
		case n.Display != dom.Inline || hinted(n, snippetHints):
			flush()
			ends = append(ends, n.End)
		case n.Atom == atom.Br || n.Atom == atom.A || n.PrevSibling != nil && n.PrevSibling.Kind == dom.ElementNode && n.Atom == atom.Span:
			block.WriteByte(' ')
		}
	}
	flush()
	longest := ""
	for _, text := range blocks {
		if len(text) > len(longest) && (strings.Contains(text, " ") || !strings.Contains(text, "/")) && !strings.Contains(text, "›") {
			longest = text
		}
	}
	if locale.Weight(longest) >= minProseWeight {
		return longest
	}
	return strings.Join(blocks, " ")
}

func (r cardReader) isPriceTag(text *dom.Node) bool {
	at := sort.Search(len(r.prices), func(i int) bool { return r.prices[i].Last.Index >= text.Index })
	return at < len(r.prices) && r.prices[at].First.Index <= text.Index && len(strings.TrimSpace(text.Text)) <= len(r.prices[at].Raw)
}
