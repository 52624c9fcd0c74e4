package pagemap

import (
	"slices"
	"sort"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/locale"
)

// A small column of a board is packed on one line, as a card is. To tell of a card that left such a line or joined it,
// both pages are built again with those columns unpacked, so that the card has lines of its own.

// unpacked returns the comparison of the pages built so and its edits, or nil if that shows no card that moved.
func (c *comparison) unpacked(list []edit) (*comparison, []edit) {
	touchesPacked := func(e edit) bool {
		return e.kind != Renumbered && e.kind != Moved &&
			(e.old >= 0 && c.before.packedAround(c.before.Lines[e.old].Node) != nil || e.new >= 0 && c.after.packedAround(c.after.Lines[e.new].Node) != nil)
	}
	if !slices.ContainsFunc(list, touchesPacked) {
		return nil, nil
	}
	items := c.regroupedItems()
	if len(items) == 0 {
		return nil, nil
	}
	finer := *c
	finer.before, finer.after, finer.isUnpacked = c.before.unpack(items), c.after.unpack(items), true
	list = finer.edits()
	for _, m := range finer.findMoves(list) {
		if m.placed && m.isCard() {
			return &finer, list
		}
	}
	return nil, nil
}

// isCard tells a record from a badge that has gone from one record to another.
func (m *move) isCard() bool {
	for _, l := range m.lines {
		if slices.ContainsFunc(l.Actions, func(a Action) bool { return a.Role == "draggable" || a.Role == "link" }) {
			return true
		}
	}
	hasControl := slices.ContainsFunc(m.lines, func(l *Line) bool { return len(l.Actions) > 0 })
	hasWords := slices.ContainsFunc(m.lines, func(l *Line) bool { return ownWords(l) != "" })
	return record.IsDeclared(m.now) || hasControl && hasWords
}

// packedAround returns the outermost item around n that is packed on a line, or nil.
func (p *Page) packedAround(n *dom.Node) *dom.Node {
	at := sort.Search(len(p.packed), func(i int) bool { return p.packed[i].End > n.Index })
	if at < len(p.packed) && p.packed[at].Contains(n) {
		return p.packed[at]
	}
	return nil
}

func (p *Page) unpack(items map[*dom.Node]bool) *Page {
	refs := make(map[*dom.Node]int, len(p.Actions))
	for _, a := range p.Actions {
		refs[a.Node] = a.Ref
	}
	return buildUnpacking(p.Doc, func(n *dom.Node) int { return refs[n] }, items)
}

// regroupedItems returns the packed items of both pages whose texts are not packed together and in that order in the other,
// and those that share a text with them.
func (c *comparison) regroupedItems() map[*dom.Node]bool {
	// link is a text's item in one page, and the text and its item in the other.
	type link struct{ item, otherText, otherItem *dom.Node }
	var links []link
	for _, texts := range sharedTexts(c.before.Doc, c.after.Doc) {
		old, now := c.before.packedAround(texts[0]), c.after.packedAround(texts[1])
		links = append(links, link{old, texts[1], now}, link{now, texts[0], old})
	}
	last, regrouped := map[*dom.Node]link{}, map[*dom.Node]bool{}
	for _, l := range links {
		before, known := last[l.item]
		parted := known && (before.otherItem != l.otherItem || before.otherText.Index > l.otherText.Index)
		if l.item != nil && (parted || l.otherItem == nil) {
			regrouped[l.item] = true
		}
		last[l.item] = l
	}
	items := map[*dom.Node]bool{}
	for _, l := range links {
		if regrouped[l.item] {
			items[l.item], items[l.otherItem] = true, true
		}
	}
	return items
}

// sharedTexts pairs, in the order of after, the text nodes that say what no other does in either page, if need be but for a count.
func sharedTexts(before, after *dom.Document) (pairs [][2]*dom.Node) {
	worded := func(doc *dom.Document) (nodes []*dom.Node, exact, uncounted []string) {
		for _, n := range doc.Nodes {
			if n.IsVisibleText() && locale.HasLetter(n.Text) {
				nodes, exact, uncounted = append(nodes, n), append(exact, n.Text), append(uncounted, withoutDigits(n.Text))
			}
		}
		return nodes, exact, uncounted
	}
	old, oldExact, oldUncounted := worded(before)
	now, newExact, newUncounted := worded(after)
	partner := slices.Repeat([]int{-1}, len(now))
	for _, keys := range [][2][]string{{oldUncounted, newUncounted}, {oldExact, newExact}} {
		newAt := placesOfUnique(keys[1])
		for key, from := range placesOfUnique(keys[0]) {
			if to, stayed := newAt[key]; stayed && from >= 0 && to >= 0 {
				partner[to] = from
			}
		}
	}
	for to, from := range partner {
		if from >= 0 {
			pairs = append(pairs, [2]*dom.Node{old[from], now[to]})
		}
	}
	return pairs
}
