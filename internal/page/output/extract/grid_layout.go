package extract

import (
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxDataCellNodes separates a cell of data from one that holds a column of the page.
	maxDataCellNodes = 150
	// maxGapNodes is how far the body of a table may stand from a header that is a table of its own.
	maxGapNodes = 60
	// minSpareHeight, in CSS pixels, separates the room that a virtual list keeps for rows that it has
	// not drawn from padding and from a pane that is not full.
	minSpareHeight = 1000
)

// survey notes what kind of content the cell's element holds.
func (c *cell) survey(doc *dom.Document, n *dom.Node) {
	if c.layout = n.Size() > maxDataCellNodes; c.layout {
		return
	}
	texts, boldTexts, boldUntil := 0, 0, int32(0)
	for _, inner := range doc.Descendants(n) {
		switch inner.Atom {
		case atom.Table, atom.H1, atom.H2, atom.Nav, atom.Main, atom.Aside, atom.Header, atom.Footer, atom.Article, atom.Iframe:
			c.layout = true
		case atom.Input, atom.Select, atom.Textarea:
			c.field = c.field || inner.Hidden.Rendered()
		case atom.B, atom.Strong:
			boldUntil = max(boldUntil, inner.End)
		}
		if inner.Kind == dom.TextNode && locale.HasLetter(inner.Text) {
			texts++
			boldTexts += count(inner.Index < boldUntil)
		}
	}
	c.bold = texts > 0 && boldTexts == texts
}

// holdsData tells a table of data from one that lays out a page or a form.
func (g *grid) holdsData() bool {
	var rows, wide, layouts, prompts int
	for _, r := range g.rows {
		if r.filled() == 0 && !slices.ContainsFunc(r.cells, func(c cell) bool { return c.field }) {
			continue
		}
		isLayout := slices.ContainsFunc(r.cells, func(c cell) bool { return c.layout })
		if r.heads() && !isLayout && (len(r.cells) > 1 || r.section == head) {
			return true
		}
		rows++
		wide += count(r.filled() > 1)
		layouts += count(isLayout)
		prompts += count(r.isPrompt())
	}
	switch {
	case rows == 0:
		return false
	case roleOf(g.node) != "" || g.caption != "":
		return true
	case 2*prompts >= rows:
		return false
	case slices.ContainsFunc(g.rows, func(r *row) bool { return r.filled() > 0 && r.cells[0].heading }):
		return layouts < rows-1 || layouts == 0 || wide == rows
	}
	return wide >= 2 && 2*wide >= rows && (layouts == 0 || 3*layouts <= wide && wide == rows)
}

// isPrompt reports whether the row is a label and then only fields, as in a form.
func (r *row) isPrompt() bool {
	return len(r.cells) > 1 && !r.cells[0].field && !slices.ContainsFunc(r.cells[1:], func(c cell) bool { return !c.field && c.text != "" }) && r.cells[1].field
}

func (g *grid) headsOnly() bool {
	return !slices.ContainsFunc(g.rows, func(r *row) bool { return r.filled() > 0 && !r.heads() })
}

func (g *grid) width() int {
	width := 0
	for _, r := range g.rows {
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
func (g *grid) takeHeader(header *grid) bool {
	// The header often has one more cell, above the scroll bar.
	if spare := header.width() - g.width(); spare < 0 || spare > 1 || len(g.rows) == 0 {
		return false
	}
	if own := g.rows[0]; own.heads() && own.filled() > 0 {
		return own.text() == header.rows[0].text()
	}
	for _, r := range header.rows {
		r.section = head
	}
	g.rows = slices.Concat(header.rows, g.rows)
	if g.caption == "" {
		g.caption = header.caption
	}
	return true
}

// hasRoomForMore reports whether live records stand in a box that is far taller than they are and
// holds little else, as in a list that draws only what is on screen.
func hasRoomForMore(records []*dom.Node) bool {
	if len(records) < 2 {
		return false
	}
	height, nodes := float32(0), 0
	for _, n := range records {
		if n.Layout == nil {
			return false
		}
		height += n.Layout.Box.Height
		nodes += n.Size()
	}
	for n := records[0].Parent; n != nil && n.Size() < 2*nodes+maxGapNodes; n = n.Parent {
		for child := range n.Children() {
			isSpacer := child.Size() <= 3 && n.Atom != atom.Body
			if child.Layout != nil && child.Layout.Box.Height > 2*height+minSpareHeight && (isSpacer || child.Contains(records[0])) {
				return true
			}
		}
		if n.Has(dom.Scrolls) || n.Atom == atom.Body {
			break
		}
	}
	return false
}
