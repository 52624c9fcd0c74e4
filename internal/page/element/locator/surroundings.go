package locator

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
)

const (
	// maxTexts and maxRecordNodes bound what is read of a record.
	maxTexts       = 40
	maxRecordNodes = 1000
	// maxText, in bytes, separates a name from a paragraph.
	maxText = 200
	// maxButtonNodes separates a button from a whole card that can be clicked.
	maxButtonNodes = 8
)

// Text is one piece of what a record shows.
type Text struct {
	Text   string `json:"text"`
	Column string `json:"column,omitempty"`
	// Unique is true when no other record of its list shows it.
	Unique bool `json:"unique,omitempty"`
	// InField is true for what a field holds.
	InField bool `json:"in_field,omitempty"`
	// OnButton is true for a button's label, which is mostly what it does, and sometimes the record's name.
	OnButton bool `json:"on_button,omitempty"`

	// isCommand is true for that, and for a link of one word, which in a list of one record may be its "Edit".
	isCommand bool
}

// recordTexts returns what the row or card of n shows, but for n itself.
func recordTexts(doc *dom.Document, n *dom.Node) []Text {
	holder := control.Holder(doc, n)
	if sharesHolder(doc, n, holder) {
		return []Text{{Text: control.Context(doc, n)}}
	}
	return textsIn(doc, holder, n)
}

// sharesHolder reports whether n is in a list whose records have no element of their own.
func sharesHolder(doc *dom.Document, n, holder *dom.Node) bool {
	c, print := control.At(doc, n), identity.Of(doc, n)
	if print == nil || !print.Repeats || holder != nil && holder.Atom == atom.Tr {
		return false
	}
	return slices.ContainsFunc(namesakes(doc)[c.Name], func(other *dom.Node) bool {
		return other != n && control.Holder(doc, other) == holder && control.Context(doc, other) != control.Context(doc, n)
	})
}

var namesakes = dom.Memo(func(doc *dom.Document) map[string][]*dom.Node {
	nodes := map[string][]*dom.Node{}
	for _, c := range control.All(doc) {
		nodes[c.Name] = append(nodes[c.Name], c.Node)
	}
	return nodes
})

func textsIn(doc *dom.Document, holder, own *dom.Node) (texts []Text) {
	if holder == nil {
		return nil
	}
	add := func(at *dom.Node, t Text) {
		if t.Text = dom.Collapse(t.Text); t.Text != "" && len(t.Text) <= maxText {
			t.Column = columnOf(doc, at, holder)
			if !t.InField {
				t.OnButton = at.Closest(func(outer *dom.Node) bool { return isButton(doc, outer, holder) }) != nil
				inLink := at.Closest(func(outer *dom.Node) bool { return outer.Atom == atom.A }) != nil
				t.isCommand = t.OnButton || inLink && len(strings.Fields(t.Text)) == 1
			}
			texts = append(texts, t)
		}
	}
	end := min(holder.End, holder.Index+maxRecordNodes)
	for i := holder.Index + 1; i < end && len(texts) < maxTexts; i++ {
		n := doc.Nodes[i]
		c := control.At(doc, n)
		switch {
		case n == own, isNestedRecord(doc, n, own):
			i = n.End - 1
		case c != nil && c.Node == n && aria.TakesValue(c.Role):
			add(n, Text{Text: c.Value, InField: true})
			i = n.End - 1
		case n.Atom == atom.Img && n.Visible():
			add(n, Text{Text: n.Attr("alt")})
		case n.IsVisibleText(), isPart(doc, n):
			text, last := joinedText(doc, n)
			add(n, Text{Text: text})
			i = last.End - 1
		}
	}
	return texts
}

// isButton is false for a whole card that can be clicked, and for a cell that a click edits.
func isButton(doc *dom.Document, n, holder *dom.Node) bool {
	if n == holder || n.Size() > maxButtonNodes || !holder.Contains(n) || n.Atom == atom.Td {
		return false
	}
	c := control.At(doc, n)
	return c != nil && c.Role == "button"
}

// isNestedRecord reports whether n is a record of its own inside that of own, as a reply is in a comment.
func isNestedRecord(doc *dom.Document, n, own *dom.Node) bool {
	c := control.At(doc, own)
	return c != nil && n.IsElement() && !n.Contains(own) && slices.ContainsFunc(namesakes(doc)[c.Name], func(other *dom.Node) bool {
		return n.Contains(other) && control.Holder(doc, other) == n
	})
}

func isRow(n *dom.Node) bool { return n.Atom == atom.Tr || n.Attr("role") == "row" }

// columnOf returns the heading of the column that n stands in, if row is one of a table that has headings.
func columnOf(doc *dom.Document, n, row *dom.Node) string {
	if !isRow(row) {
		return ""
	}
	at := 0
	for cell := row.FirstElement(); cell != nil && !cell.Contains(n); cell = cell.NextElement() {
		at += span(cell)
	}
	for cell := headingsOf(doc, row); cell != nil; cell = cell.NextElement() {
		if at -= span(cell); at < 0 {
			return firstText(doc, cell)
		}
	}
	return ""
}

func span(cell *dom.Node) int { return max(1, dom.WholeNumber(cell.Attr("colspan"))) }

// headingsOf returns the first cell of the row of headings above a row, or nil.
func headingsOf(doc *dom.Document, row *dom.Node) *dom.Node {
	table := row.Closest(func(n *dom.Node) bool {
		return n.Atom == atom.Table || slices.Contains([]string{"table", "grid", "treegrid"}, n.Attr("role"))
	})
	if table == nil {
		return nil
	}
	first := doc.Descendants(table)[slices.IndexFunc(doc.Descendants(table), isRow)]
	for cell := first.FirstElement(); cell != nil && first != row; cell = cell.NextElement() {
		if aria.Role(cell) == "columnheader" {
			return first.FirstElement()
		}
	}
	return nil
}

// firstText leaves out what follows a column's name, such as its order of sorting.
func firstText(doc *dom.Document, n *dom.Node) string {
	under := doc.Descendants(n)
	if at := slices.IndexFunc(under, (*dom.Node).ShowsText); at >= 0 {
		return dom.Collapse(under[at].Text)
	}
	return ""
}

// headingsAbove returns the headings that a control stands under, the nearest first.
func headingsAbove(doc *dom.Document, n *dom.Node) (texts []string) {
	if print := identity.Of(doc, n); print != nil {
		for title := print.Title; title != nil; title = title.Outer {
			texts = append(texts, title.Text)
		}
	}
	return texts
}

// above returns all that Locator.Under may be.
func above(doc *dom.Document, n *dom.Node) []string {
	texts := headingsAbove(doc, n)
	if holder := control.Holder(doc, n); holder != nil {
		if outer := holder.Parent.Closest(record.IsDeclared); outer != nil {
			texts = append(texts, firstText(doc, outer))
		}
	}
	group := control.GroupOf(doc, n)
	return slices.DeleteFunc(append(texts, group.Name, group.Kind), func(text string) bool { return text == "" })
}
