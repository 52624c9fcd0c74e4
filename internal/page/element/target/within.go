package target

import (
	"cmp"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// Within keeps the nodes whose row, card or group has the text. An empty text keeps all.
func Within(doc *dom.Document, nodes []*dom.Node, text string) []*dom.Node {
	if text == "" || len(nodes) == 0 {
		return nodes
	}
	m := newMatcher(text)
	mentions := textsByTier(doc, m)
	addNamedParts(doc, m, mentions)
	// Half a word is not enough here: "Ann" must not choose Anna's row when Ann's is gone.
	for level := exact; level <= foldedWords; level++ {
		var kept []*dom.Node
		for _, mention := range mentions[level] {
			kept = append(kept, heldWith(doc, mention, nodes, level <= wholeFolded)...)
		}
		if len(kept) > 0 {
			return inStretch(doc, inOrder(kept), m)
		}
		// The record is there and has no such control: a looser match would be another record.
		if level <= wholeFolded && slices.ContainsFunc(mentions[level], func(n *dom.Node) bool { return n.Closest(isRow) != nil }) {
			return nil
		}
	}
	return inHolders(doc, nodes, m)
}

// inHolders finds text that runs across the cells of a row.
func inHolders(doc *dom.Document, nodes []*dom.Node, m matcher) []*dom.Node {
	var kept []*dom.Node
	for _, n := range nodes {
		holder := control.Holder(doc, n)
		if holder != nil && holder.Size() <= maxBesideNodes && m.grade(holder.VisibleText()) <= foldedWords &&
			!slices.ContainsFunc(doc.Descendants(holder), isRow) {
			kept = append(kept, n)
		}
	}
	return kept
}

// addNamedParts adds what is known by a name that is not shown as text: groups, frames and fields' values.
func addNamedParts(doc *dom.Document, m matcher, mentions *byTier) {
	for _, n := range doc.Nodes {
		if n.Kind == dom.ElementNode && n.Visible() {
			level := m.grade(n.Attr("aria-label"))
			if n.Atom == atom.Iframe {
				level = min(level, m.grade(n.Attr("title")))
			}
			mentions.add(min(level, m.grade(n.Value)), n)
		}
	}
	seen := map[*control.Group]bool{}
	for _, c := range control.All(doc) {
		if !seen[c.Group] {
			seen[c.Group] = true
			if level := min(m.grade(c.Group.Name), m.grade(c.Group.Kind)); level <= wholeFolded {
				mentions.add(level, c.Group.Node)
			}
		}
	}
}

// heldWith returns the nodes in the smallest part of the page around mention that has any.
// A whole mention says the text and nothing else.
func heldWith(doc *dom.Document, mention *dom.Node, nodes []*dom.Node, whole bool) []*dom.Node {
	heading := mention.Closest(isHeading)
	for n := mention; n != nil; n = n.Parent {
		if inside := between(nodes, n.Index, n.End); len(inside) > 0 {
			if heading != nil && n != heading && n.Contains(heading) {
				return underHeading(doc, heading, n, inside)
			}
			return sameRecord(doc, mention, n, inside, whole)
		}
		if isRow(n) || isSection(n) {
			break
		}
	}
	return nil
}

// sameRecord drops the nodes that belong to a record beside the mention's, or nested below it.
func sameRecord(doc *dom.Document, mention, common *dom.Node, nodes []*dom.Node, whole bool) []*dom.Node {
	if mention == common && mention.Size() > maxLineNodes {
		return nodes
	}
	var own []*dom.Node
	for _, n := range nodes {
		if holder := control.Holder(doc, n); holder == nil || holder.Contains(mention) {
			own = append(own, n)
		}
	}
	if len(own) > 0 {
		return own
	}
	// A caption or a frame's title stands over records; a record's own text does not, nor does "Deleted Bob".
	if holder := control.Holder(doc, mention); holder != nil && holder != common && common.Contains(holder) || common.Atom == atom.Body || !whole {
		return nil
	}
	return nodes
}

// inStretch narrows namesakes that share one holder to those whose own stretch of it has the text.
func inStretch(doc *dom.Document, nodes []*dom.Node, m matcher) []*dom.Node {
	holder := control.Holder(doc, nodes[0])
	if len(nodes) == 1 || slices.ContainsFunc(nodes, func(n *dom.Node) bool { return control.Holder(doc, n) != holder }) ||
		control.Context(doc, nodes[0]) == control.Context(doc, nodes[1]) {
		return nodes
	}
	return slices.DeleteFunc(nodes, func(n *dom.Node) bool { return m.grade(control.Context(doc, n)) > foldedWords })
}

// underHeading keeps the nodes between a heading and the next of its rank.
func underHeading(doc *dom.Document, heading, common *dom.Node, nodes []*dom.Node) []*dom.Node {
	start, end, level := common.Index, common.End, aria.Level(heading)
	for _, n := range doc.Descendants(common) {
		if n.Kind != dom.ElementNode || n == heading || !n.Visible() {
			continue
		}
		if other := aria.Level(n); other > 0 && other <= level {
			if n.Index > heading.Index {
				end = n.Index
				break
			}
			start = heading.Index
		}
	}
	return between(nodes, start, end)
}

func isHeading(n *dom.Node) bool { return n.IsElement() && aria.Level(n) > 0 }

func isRow(n *dom.Node) bool {
	role := n.Attr("role")
	return n.Atom == atom.Tr || n.Atom == atom.Li || n.Atom == atom.Article || role == "row" || role == "listitem"
}

func isSection(n *dom.Node) bool {
	switch n.Atom {
	case atom.Form, atom.Fieldset, atom.Section, atom.Dialog, atom.Nav, atom.Aside, atom.Main, atom.Table, atom.Iframe:
		return true
	}
	return n.Attr("role") == "dialog"
}

// between returns those of nodes, which are in reading order, whose index is from start up to end.
func between(nodes []*dom.Node, start, end int32) []*dom.Node {
	at := func(index int32) int {
		i, _ := slices.BinarySearchFunc(nodes, index, func(n *dom.Node, index int32) int { return cmp.Compare(n.Index, index) })
		return i
	}
	return nodes[at(start):at(end)]
}

func inOrder(nodes []*dom.Node) []*dom.Node {
	slices.SortFunc(nodes, func(a, b *dom.Node) int { return cmp.Compare(a.Index, b.Index) })
	return slices.Compact(nodes)
}
