package target

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/text/locale"
)

// maxLineNodes separates a line of text with some markup in it from a block of many lines.
const maxLineNodes = 16

// textsByTier grades the smallest elements that show the text.
func textsByTier(doc *dom.Document, m matcher) *byTier {
	var tiers byTier
	innermost := int32(len(doc.Nodes))
	// Going backwards meets an element after its descendants.
	for i := len(doc.Nodes) - 1; i >= 0; i-- {
		n := doc.Nodes[i]
		if innermost < n.End || n.Hidden != dom.Visible && n.Kind == dom.TextNode {
			continue
		}
		level, element := unmatched, n
		switch {
		case n.Kind == dom.TextNode && (n.PrevSibling != nil || n.NextSibling != nil) && n.Parent.Size() > maxLineNodes:
			level, element = m.grade(dom.Collapse(n.Text)), n.Parent
		case n.Kind != dom.ElementNode || !n.Visible():
		case n.Size() <= maxLineNodes:
			level = min(m.grade(n.VisibleText()), m.grade(n.Attr("alt")))
		default:
			level = m.gradeLines(n)
		}
		if level != unmatched {
			innermost = n.Index
			tiers.add(level, shown(element))
		}
	}
	for level := range tiers {
		tiers[level] = inOrder(tiers[level])
	}
	return &tiers
}

// maxSpanNodes separates an inline element that is a part of a line from one that wraps a part of the page.
const maxSpanNodes = 1000

// gradeLines grades the text between n's blocks, which highlighting may have cut into many elements.
func (m matcher) gradeLines(n *dom.Node) tier {
	level := unmatched
	for child := n.FirstChild; child != nil; {
		var line dom.TextReader
		for ; child != nil && child.Display != dom.Block && child.Size() <= maxSpanNodes; child = child.NextSibling {
			line.Read(child)
		}
		if level = min(level, m.grade(line.String())); child != nil {
			child = child.NextSibling
		}
	}
	return level
}

// shown returns the nearest element that has a box: a slot has none.
func shown(n *dom.Node) *dom.Node {
	if boxed := n.Closest(func(n *dom.Node) bool { return n.Layout != nil }); boxed != nil && boxed.Kind == dom.ElementNode {
		return boxed
	}
	return n
}

// ShowsText reports whether a person can read text under n, in any case. A field's value counts.
func ShowsText(doc *dom.Document, n *dom.Node, text string) bool {
	return shows(doc, n, text, strings.Contains)
}

// ShowsWords is ShowsText for whole words and numbers: "Total: 1" is not in "Total: 12", nor "saved" in "unsaved".
func ShowsWords(doc *dom.Document, n *dom.Node, text string) bool {
	return shows(doc, n, text, containsWords)
}

func shows(doc *dom.Document, n *dom.Node, text string, contains func(text, part string) bool) bool {
	wanted := newMatcher(text).folded
	if wanted == "" || contains(locale.Fold(n.VisibleText()), wanted) {
		return true
	}
	for _, c := range control.All(doc) {
		if n.Contains(c.Node) && (contains(locale.Fold(c.Value), wanted) || !c.Guessed && contains(locale.Fold(c.Name), wanted)) {
			return true
		}
	}
	return false
}

// besideReach is how many ancestors of a text are searched for the field that it labels.
const besideReach = 3

// besideByTier finds fields by text that stands beside them without being their label.
func besideByTier(doc *dom.Document, m matcher, kind Kind) *byTier {
	var tiers byTier
	for level, texts := range textsByTier(doc, m) {
		for _, text := range texts {
			for _, field := range fieldsBeside(doc, text, kind) {
				tiers.add(tier(level), field)
			}
		}
		tiers[level] = inOrder(tiers[level])
	}
	return &tiers
}

// maxBesideNodes separates a form's line from the form.
const maxBesideNodes = 80

func fieldsBeside(doc *dom.Document, text *dom.Node, kind Kind) []*dom.Node {
	if kind == Pane {
		if pane := text.Closest(func(n *dom.Node) bool { return n.Has(dom.Scrolls) }); pane != nil {
			return []*dom.Node{pane}
		}
	}
	if tied := fieldTiedTo(doc, text); tied != nil && kind.Takes(tied) {
		return []*dom.Node{tied.Node}
	}
	if fields := fieldsOfColumn(doc, text, kind); len(fields) > 0 {
		return fields
	}
	if own := fieldBefore(doc, text, kind); own != nil {
		return []*dom.Node{own}
	}
	if next := nextControl(doc, text); next != nil && kind != Checkable && (kind.Takes(next) || kind == Choice && next.Role == "button") && !labelled(next) {
		return []*dom.Node{next.Node}
	}
	if next := nextControl(doc, text); next != nil && kind.Takes(next) && isLooseLabel(doc, text) && len(aria.Labels(doc, next.Node)) == 0 {
		return []*dom.Node{next.Node} // Its own name is the library's word for all such fields.
	}
	if isLooseLabel(doc, text) {
		if own := onlyFieldAfter(doc, text, kind); own != nil {
			return []*dom.Node{own}
		}
	}
	for n, reach := text, 0; n != nil && reach < besideReach && n.Size() <= maxBesideNodes; n, reach = n.Parent, reach+1 {
		var found []*dom.Node
		for _, inner := range doc.Descendants(n) {
			if c := control.At(doc, inner); c != nil && c.Node == inner && kind.Takes(c) && (!labelled(c) || control.Holder(doc, inner) == n && len(found) == 0 && kind == Checkable) {
				found = append(found, inner)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	if kind == Checkable {
		return togglesOfRow(doc, text)
	}
	return nil
}

// onlyFieldAfter returns the one field that shares a wrapper with a label, whatever buttons stand between them; or nil.
func onlyFieldAfter(doc *dom.Document, text *dom.Node, kind Kind) (field *dom.Node) {
	label := text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Label })
	if label.Parent.Size() > maxBesideNodes {
		return nil
	}
	for _, n := range doc.Nodes[label.End:label.Parent.End] {
		c := control.At(doc, n)
		isField := c != nil && c.Node == n && kind.Takes(c)
		if n.Atom == atom.Label || isField && (field != nil || len(aria.Labels(doc, n)) > 0 || n.HasAttr("aria-labelledby")) {
			return nil
		}
		if isField {
			field = n
		}
	}
	return field
}

// fieldTiedTo returns the control of the label that text is in, or nil. An aria-label may have given it another name.
func fieldTiedTo(doc *dom.Document, text *dom.Node) *control.Control {
	label := text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Label })
	if label == nil {
		return nil
	}
	if tied := label.Scope.ByID(label.Attr("for")); tied != nil {
		return control.At(doc, tied)
	}
	return nil
}

// fieldBefore returns the field of a caption that floats over it or stands under it: the two are all that their wrapper holds.
// The control after such a caption is the next field.
func fieldBefore(doc *dom.Document, text *dom.Node, kind Kind) (field *dom.Node) {
	caption := cmp.Or(text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Label }), text)
	if caption.Parent == nil || caption.Atom != atom.Label && !caption.Has(dom.Absolute) {
		return nil
	}
	for _, n := range doc.Descendants(caption.Parent) {
		c := control.At(doc, n)
		switch {
		case n.Atom == atom.Label && n != caption, c != nil && n.Index > caption.Index:
			return nil
		case c == nil || c.Node != n || field != nil && field.Contains(n):
		case kind.Takes(c), kind == Choice && c.Role == "button" && locale.HasLetter(n.VisibleText()):
			if field != nil || len(aria.Labels(doc, n)) > 0 {
				return nil
			}
			field = n
		}
	}
	return field
}

// fieldsOfColumn returns the fields without a label that are drawn in the column that text heads, such as a cell's open editor.
func fieldsOfColumn(doc *dom.Document, text *dom.Node, kind Kind) (found []*dom.Node) {
	header := text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Th || n.Attr("role") == "columnheader" })
	if header == nil || header.Attr("scope") == "row" || kind != Field && kind != Choice {
		return nil
	}
	table := header.Closest(func(n *dom.Node) bool {
		return n.Atom == atom.Table || strings.HasSuffix(n.Attr("role"), "grid") || n.Attr("role") == "table"
	})
	if table == nil {
		return nil
	}
	// The body may be a table of its own beside the header's, and an editor may float over it.
	column, whole := header.Box(), table.Box()
	for _, g := range grid.Find(doc, (*dom.Node).Visible) {
		if len(g.Rows) == 0 || !g.Headed() || !g.Rows[0].HasCell(header) {
			continue
		}
		for _, part := range g.Rows[len(g.Rows)-1].Parts {
			whole.Height = max(whole.Height, part.Box().Y+part.Box().Height-whole.Y)
		}
		column.Y, column.Height = column.Y+column.Height, whole.Y+whole.Height-column.Y-column.Height
		for _, c := range control.All(doc) {
			// An editor may be wider and higher than its cell, but starts in it.
			box := c.Face().Box()
			if kind.Takes(c) && column.Holds(box.X+min(box.Width/2, editorInset), box.Y+min(box.Height/2, editorInset)) && aria.Name(doc, c.Node) == "" {
				found = append(found, c.Node)
			}
		}
		break
	}
	return found
}

// editorInset, in CSS pixels, is further than an editor's border reaches out of its cell.
const editorInset = 8

// togglesOfRow returns the checkboxes of the table's row that text is in. Pinned columns put a row in several elements.
func togglesOfRow(doc *dom.Document, text *dom.Node) (found []*dom.Node) {
	isTableRow := func(n *dom.Node) bool { return n.Atom == atom.Tr || n.Attr("role") == "row" }
	row := text.Closest(isTableRow)
	if row == nil {
		return nil
	}
	var parts []*dom.Node
	for _, g := range grid.Find(doc, (*dom.Node).Visible) {
		for _, r := range g.Rows {
			if g.Data && slices.Contains(r.Parts, row) {
				parts = append(parts, r.Parts...)
			}
		}
	}
	for _, c := range control.All(doc) {
		if c.Checked == "" {
			continue
		}
		own := c.Node.Closest(isTableRow)
		if slices.ContainsFunc(parts, func(part *dom.Node) bool { return part.Contains(c.Node) }) || own != nil && grid.Continues(own, row) {
			found = append(found, c.Node)
		}
	}
	return found
}

// isLooseLabel reports whether text is in a label that the page has tied to no control.
func isLooseLabel(doc *dom.Document, text *dom.Node) bool {
	label := text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Label })
	if label == nil || slices.ContainsFunc(doc.Descendants(label), (*dom.Node).IsField) {
		return false
	}
	tied := label.Scope.ByID(label.Attr("for"))
	return tied == nil || control.At(doc, tied) == nil
}

// labelled reports whether a field has a name of its own, so that other text near it is not its label.
func labelled(c *control.Control) bool {
	return c.Name != "" && !c.Guessed && c.Name != c.Placeholder && c.Name != c.Value && c.Role != "button"
}

// nextControl returns the control that follows text with no other text between.
func nextControl(doc *dom.Document, text *dom.Node) *control.Control {
	for i, passed := int(text.End), 0; i < len(doc.Nodes) && passed < maxBesideNodes; i++ {
		n := doc.Nodes[i]
		if c := control.At(doc, n); c != nil {
			return c
		}
		if n.IsVisibleText() && locale.HasLetter(n.Text) {
			break
		}
		// A field's closed popup may come before it, and takes no room.
		if passed++; n.Undisplayed() {
			i = int(n.End) - 1
		}
	}
	return nil
}
