package packet

import (
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/selector"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxUnitTokens bounds a unit's text, so that any unit fits a small budget.
	maxUnitTokens = 300
	// maxRowNodes separates a row of data, which is one unit, from a row that lays out a page.
	maxRowNodes = 200
)

type builder struct {
	doc    *dom.Document
	units  []Unit
	claims []Claim
	// spans holds, for each unit of visible text, the indexes of its block's first and last nodes.
	spans [][2]int32
}

func (b *builder) addBlocks() {
	page, main := blocks.Of(b.doc), content.Of(b.doc)
	for i := 0; i < len(page.Blocks); i++ {
		block := &page.Blocks[i]
		first := b.doc.Nodes[block.First]
		holder, kind := b.doc.Nodes[page.Boxes[block.Box].Node], kindOf(block, first)
		texts, last := []string{block.Text}, block.Last
		if row := rowOf(holder); row != nil {
			holder, kind = row, "row"
			for ; i+1 < len(page.Blocks) && page.Blocks[i+1].First < row.End; i++ {
				texts, last = append(texts, page.Blocks[i+1].Text), page.Blocks[i+1].Last
			}
		}
		for piece := range tokens.SplitSeq(strings.Join(texts, " | "), maxUnitTokens) {
			dom.MayStop(b.doc)
			b.add(Unit{Kind: kind, Text: piece, Main: main.Has(first)}, holder)
			b.spans = append(b.spans, [2]int32{block.First, last})
		}
	}
}

func kindOf(block *blocks.Block, first *dom.Node) string {
	switch {
	case block.Heading > 0:
		return "heading"
	case first.Has(dom.Preformatted):
		return "code"
	case first.Closest(func(n *dom.Node) bool { return n.Atom == atom.Li }) != nil:
		return "item"
	}
	return "text"
}

func rowOf(holder *dom.Node) *dom.Node {
	for n := holder; n != nil && n.Size() <= maxRowNodes; n = n.Parent {
		if n.Atom == atom.Tr || n.Attr("role") == "row" {
			return n
		}
	}
	return nil
}

func (b *builder) add(unit Unit, holder *dom.Node) int {
	unit.Index, unit.Text = len(b.units), untrusted.Inline(unit.Text)
	unit.Digest, unit.ReadsAsInstruction = digest(unit.Kind, unit.Text), untrusted.ReadsAsInstruction(unit.Text)
	if holder.Kind == dom.ElementNode {
		unit.Provenance.Selector = selector.For(b.doc, holder)
	}
	if frame := holder.Scope.Frame; frame != b.doc.Root.Scope.Frame {
		unit.Provenance.Frame = frame.URL
	}
	b.units = append(b.units, unit)
	return unit.Index
}

func (b *builder) addClaims() {
	for _, claim := range extract.Claims(b.doc) {
		if claim.Field != "description" && claim.Field != "canonical_url" && claim.Field != "site_name" {
			b.claim(Claim{Field: claim.Field, Value: claim.Value}, claim.Source)
		}
	}
	for _, claim := range extract.KeyClaims(b.doc) {
		if claim.Field != "price" {
			b.claim(Claim{Field: claim.Field, Value: claim.Value}, claim.Source)
		}
	}
	b.addOffers()
	for _, price := range money.InTree(b.doc) {
		claim := Claim{Field: "price", Value: price.Amount, Currency: price.Currency}
		if price.Struck {
			claim.Field = "list_price"
		}
		if unit, ok := b.unitAt(price.First, price.Raw); ok {
			claim.Unit = unit
			b.claims = append(b.claims, claim)
		}
	}
}

func (b *builder) addOffers() {
	data := schemaorg.Of(b.doc)
	add := func(price schemaorg.Value, currency string) {
		if found, ok := money.ParseData(price.Text, money.Hints{Currency: money.Code(currency)}); ok {
			b.declare(Claim{Field: "price", Value: found.Amount, Currency: found.Currency}, price.Text, price.Source)
		}
	}
	for _, thing := range data.Things {
		add(thing.Get("price", "lowPrice"), thing.Text("priceCurrency"))
		if state := thing.Get("availability"); state.Text != "" {
			b.declare(Claim{Field: "availability", Value: schemaorg.Term(state.Text)}, state.Text, state.Source)
		}
	}
	add(data.Meta.Get("product:price:amount", "og:price:amount"), data.Meta.Text("product:price:currency", "og:price:currency"))
}

// claim points at the visible text that states the claim or else at a unit made for its source.
func (b *builder) claim(claim Claim, source schemaorg.Source) {
	if source.Syntax != extract.FromDOM {
		b.declare(claim, claim.Value, source)
	} else if unit, ok := b.unitAt(source.Node, claim.Value); ok {
		claim.Unit, claim.Value = unit, cut(claim.Value)
		b.claims = append(b.claims, claim)
	} else {
		b.declare(claim, claim.Value, schemaorg.Source{Node: source.Node})
	}
}

func (b *builder) declare(claim Claim, text string, source schemaorg.Source) {
	place := Provenance{Syntax: string(source.Syntax), Pointer: source.Pointer()}
	claim.Unit, claim.Value = b.add(Unit{Kind: "declared", Text: cut(text), Provenance: place}, source.Node), cut(claim.Value)
	b.claims = append(b.claims, claim)
}

func cut(text string) string { return untrusted.Inline(tokens.Truncate(text, maxUnitTokens)) }

// maxPieces is how many units of one long block are searched for a claim's text.
const maxPieces = 50

// unitAt returns the unit that shows n: of a long block's units, the first that holds text.
func (b *builder) unitAt(n *dom.Node, text string) (int, bool) {
	first := sort.Search(len(b.spans), func(i int) bool { return b.spans[i][1] >= n.Index })
	if first == len(b.spans) || b.spans[first][0] >= n.End {
		return 0, false
	}
	for i := first; i < min(len(b.spans), first+maxPieces) && b.spans[i] == b.spans[first]; i++ {
		if strings.Contains(b.units[i].Text, text) {
			return i, true
		}
	}
	return first, first+1 == len(b.spans) || b.spans[first+1] != b.spans[first]
}
