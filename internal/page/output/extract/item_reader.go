package extract

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/control"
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

func (r cardReader) item(refs control.Refs) Item {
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
		item.Sponsored = item.Sponsored || n.IsVisibleText() && advertLabels.Is(n.Text)
	}
	item.Price, item.ListPrice = r.price(holder)
	item.Snippet = untrusted.Shorten(r.snippet(holder), maxSnippetBytes)
	return item
}

func cardPicture(n *dom.Node) string {
	if n.Atom == atom.Img {
		return pictureOf(n)
	}
	if n.Layout != nil && n.Layout.Box.Height >= minImagePixels && isAddress(n.Layout.BackgroundImage) {
		return n.Resolve(n.Layout.BackgroundImage)
	}
	return ""
}

// price passes over savings and postage, and takes an instalment, a price by the unit or one in
// the title only when there is no other.
func (r cardReader) price(title *dom.Node) (now, list *money.Money) {
	nowIsWeak := false
	for _, found := range r.prices {
		if found.RangeEnd || !standsOut(found) || isSidePrice(found) {
			continue
		}
		price := &money.Money{Amount: found.Amount}
		if found.Currency != "" {
			price.Currency = &found.Currency
		}
		isWeak := title != nil && title.Contains(found.First) || strings.HasPrefix(strings.TrimSpace(found.After), "/") || instalmentWords.In(found.After)
		if found.Struck || formerPriceWords.In(found.Before) || hinted(found.Node, formerPriceHints) || hinted(found.Node.Parent, formerPriceHints) {
			list = cmp.Or(list, price)
		} else if now == nil || nowIsWeak && !isWeak {
			now, nowIsWeak = price, isWeak
		}
	}
	if now == nil {
		return list, nil
	}
	if list != nil && money.Compare(list.Amount, now.Amount) <= 0 {
		return now, nil
	}
	return now, list
}

func isSidePrice(price money.Shown) bool {
	after, _, _ := strings.Cut(strings.TrimSpace(price.After), " ")
	return sidePriceWords.In(price.Before) || savingWords.Is(after)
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
