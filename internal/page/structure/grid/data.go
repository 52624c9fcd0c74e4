package grid

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxDataCellNodes separates a cell of data from one that holds a column of the page.
	maxDataCellNodes = 150
	// maxValueBytes separates a cell that holds a value from one that holds a passage.
	maxValueBytes = 700
	// maxGapNodes is how far the body of a table may stand from a header that is a table of its own.
	maxGapNodes = 60
)

// survey notes what kind of content the cell's element holds.
func (r *reader) survey(c *Cell) {
	c.layout = c.Node.Size() > maxDataCellNodes
	size, plain, boldUntil := 0, false, int32(0)
	for _, n := range r.doc.Descendants(c.Node) {
		switch n.Atom {
		case atom.Table, atom.H1, atom.H2:
			c.layout, c.passage = true, true
		case atom.Nav, atom.Main, atom.Aside, atom.Header, atom.Footer, atom.Article, atom.Iframe:
			c.layout = true
		case atom.Pre, atom.Blockquote:
			c.passage = true
		case atom.Input, atom.Select, atom.Textarea:
			c.Field = c.Field || n.Hidden.Rendered() && c.Node.Size() <= maxDataCellNodes
		case atom.B, atom.Strong:
			boldUntil = max(boldUntil, n.End)
		}
		if n.Kind == dom.TextNode && r.shown(n) {
			size += len(strings.Trim(strings.TrimSpace(n.Text), "\u200B\uFEFF"))
			if locale.HasLetter(n.Text) {
				c.Bold, plain = true, plain || n.Index >= boldUntil
			}
		}
		if c.passage = c.passage || size > maxValueBytes; c.passage && c.layout && size > 0 {
			break
		}
	}
	c.Bold = c.Bold && !plain && c.Node.Size() <= maxDataCellNodes
	c.code = slices.ContainsFunc(r.code.Under(c.Node), func(block *dom.Node) bool { return strings.Contains(code.Text(block, r.shown), "\n") })
	c.filled = size > 0 || c.Field && !c.Heading
	c.used = c.filled || c.Field || slices.ContainsFunc(r.doc.Nodes[c.Node.Index:c.Node.End], func(n *dom.Node) bool { return control.At(r.doc, n) != nil })
	if !c.filled {
		name := r.iconName(c.Node)
		if !c.used && len(name) <= maxIconName && r.hasPicture(c.Node) {
			c.Icon = cmp.Or(name, mark.Icon(r.doc, c.Node, r.shown))
		}
		c.filled = name != "" || c.Icon != ""
		c.used = c.used || c.filled
	}
}

// maxIconName, in bytes, separates the name of an icon from hidden prose.
const maxIconName = 60

// hasPicture reports whether a cell shows anything that a name could be of. Hidden text alone is not to be read.
func (r *reader) hasPicture(n *dom.Node) bool {
	return slices.ContainsFunc(r.doc.Nodes[n.Index:n.End], func(d *dom.Node) bool {
		return d.Kind == dom.ElementNode && r.shown(d) && (d.FirstChild == nil && d.Atom != atom.Br || d.Atom == atom.Svg || d.HasAttr("aria-label"))
	})
}

func (r *reader) iconName(n *dom.Node) string {
	if name := n.Attr("aria-label"); name != "" || n.Size() == 1 || n.Size() > maxDataCellNodes || !n.Hidden.Rendered() {
		return name
	}
	return aria.Content(r.doc, n)
}

// Headed reports whether any cell is marked up as a heading.
func (g *Grid) Headed() bool {
	return slices.ContainsFunc(g.Rows, func(r *Row) bool {
		return r.Section == Head || slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Heading || c.Node.Atom == atom.Th })
	})
}

// holdsData tells a table of data from one that lays out a page or a form.
func (g *Grid) holdsData(named bool) bool {
	var rows, wide, layouts, prompts int
	for _, r := range g.Rows {
		if r.Filled() == 0 && !slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Field }) {
			continue
		}
		isLayout := slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.layout })
		if r.Heads() && !isLayout && (len(r.Cells) > 1 || r.Section == Head) {
			return true
		}
		rows++
		if r.Filled() > 1 {
			wide++
		}
		if isLayout {
			layouts++
		}
		if r.isPrompt() {
			prompts++
		}
	}
	switch {
	case rows == 0:
		return false
	case aria.Stated(g.Node) != "" || named:
		return true
	case 2*prompts >= rows:
		return false
	case slices.ContainsFunc(g.Rows, func(r *Row) bool { return r.Filled() > 0 && r.Cells[0].Heading }):
		return layouts < rows-1 || layouts == 0 || wide == rows
	}
	return wide >= 2 && 2*wide >= rows && (layouts == 0 || 3*layouts <= wide && wide == rows)
}

// isPrompt reports whether the row is a label and then only fields, as in a form.
func (r *Row) isPrompt() bool {
	return len(r.Cells) > 1 && !r.Cells[0].Field && !slices.ContainsFunc(r.Cells[1:], func(c Cell) bool { return !c.Field && c.filled }) && r.Cells[1].Field
}

func (g *Grid) headsOnly() bool {
	return g.Data && !slices.ContainsFunc(g.Rows, func(r *Row) bool { return r.Filled() > 0 && !r.Heads() })
}

func (g *Grid) width() int {
	width := 0
	for _, r := range g.Rows {
		width = max(width, r.width())
	}
	return width
}

// adjacent reports whether second follows first with no text between them.
func adjacent(doc *dom.Document, first, second *dom.Node) bool {
	if second.Index < first.End || second.Index-first.End > maxGapNodes {
		return false
	}
	return !slices.ContainsFunc(doc.Nodes[first.End:second.Index], func(n *dom.Node) bool {
		return n.IsVisibleText() && locale.HasLetter(n.Text)
	})
}

// takeHeader gives g the rows of a header that was split off so that it stays put while g scrolls.
// It refuses when g is of another width or has a different header of its own.
func (g *Grid) takeHeader(header *Grid) bool {
	// The header often has one more cell, above the scroll bar.
	if spare := header.width() - g.width(); spare < 0 || spare > 1 || len(g.Rows) == 0 {
		return false
	}
	if own := g.Rows[0]; own.Heads() && own.Filled() > 0 {
		return own.Parts[0].VisibleText() == header.Rows[0].Parts[0].VisibleText()
	}
	for _, r := range header.Rows {
		r.Section = Head
	}
	g.Rows = slices.Concat(header.Rows, g.Rows)
	g.Caption = cmp.Or(g.Caption, header.Caption)
	return true
}
