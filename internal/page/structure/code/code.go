// Package code finds a page's blocks of code, however they are laid out, and reads them with their
// lines and indents and without their line numbers.
package code

import (
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// Blocks are the elements that each hold one block of code, in reading order. None is inside another.
type Blocks []*dom.Node

// Of returns the page's blocks of code, hidden ones too.
var Of = dom.Memo(func(doc *dom.Document) Blocks {
	var found Blocks
	for i := 0; i < len(doc.Nodes); i++ {
		if n := doc.Nodes[i]; n.FirstChild != nil && isBlock(doc, n) {
			found, i = append(found, n), int(n.End)-1
		}
	}
	return found
})

// Under returns the blocks that n is or holds.
func (b Blocks) Under(n *dom.Node) Blocks {
	from := sort.Search(len(b), func(i int) bool { return b[i].Index >= n.Index })
	return b[from:sort.Search(len(b), func(i int) bool { return b[i].Index >= n.End })]
}

// Around returns the block that is or holds n, or nil.
func (b Blocks) Around(n *dom.Node) *dom.Node {
	if at := sort.Search(len(b), func(i int) bool { return b[i].End > n.Index }); at < len(b) && b[at].Contains(n) {
		return b[at]
	}
	return nil
}

// Has reports whether n is one of the blocks.
func (b Blocks) Has(n *dom.Node) bool { return len(b) > 0 && b.Around(n) == n }

// HasGutter reports whether n holds the line numbers of a block that stands beside it.
func (b Blocks) HasGutter(n *dom.Node) bool {
	if len(b) == 0 || n.Atom != atom.Div || n.FirstChild == nil {
		return false
	}
	isCode := func(other *dom.Node) bool { return other != nil && b.Has(other) }
	return (isCode(n.PreviousElement()) || isCode(n.NextElement())) && namesGutter(n) && isNumbers(n)
}

func isBlock(doc *dom.Document, n *dom.Node) bool {
	switch n.Atom {
	case atom.Pre:
		return true
	case atom.Table:
		return isNumberedTable(doc, n) && isForReading(doc, n)
	case atom.Code:
		return (n.Display == dom.Block || n.Has(dom.Preformatted)) && hasLines(doc, n) && isForReading(doc, n)
	case atom.Div, atom.Ol:
		return (holdsLines(doc, n) || isIndentedText(doc, n)) && isForReading(doc, n)
	}
	return false
}

// maxButtons separates a block that can be copied or run from a review, where each line has buttons that must stay with it.
const maxButtons = 2

// isForReading reports whether n is neither an editor nor a form.
func isForReading(doc *dom.Document, n *dom.Node) bool {
	buttons := 0
	for _, d := range doc.Nodes[n.Index:n.End] {
		if d.Atom == atom.Button {
			buttons++
		}
		if d.IsField() || d.Attr("contenteditable") == "true" || buttons > maxButtons {
			return false
		}
	}
	return true
}

func hasLines(doc *dom.Document, n *dom.Node) bool {
	under := doc.Descendants(n)
	if slices.ContainsFunc(under, func(d *dom.Node) bool { return d.Atom == atom.Pre }) {
		return false
	}
	return strings.Contains(strings.TrimSpace(n.RawText()), "\n") || slices.ContainsFunc(under, func(d *dom.Node) bool { return d.Atom == atom.Br || isLine(d) })
}

func isLine(n *dom.Node) bool {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if class == "line" || strings.HasSuffix(class, "-line") || strings.HasSuffix(class, "_line") || strings.HasSuffix(class, "Line") {
			return true
		}
	}
	return false
}

// holdsLines reports whether each of n's children is one line of code.
func holdsLines(doc *dom.Document, n *dom.Node) bool {
	first := n.Child((*dom.Node).IsElement)
	if first == nil || first.Display != dom.Block || !endsPreformatted(doc, first) && !strings.Contains(first.Attr("class"), "ine") {
		return false
	}
	named, lines, numbered := locale.NameHas(n.Attr("class"), blockWords), 0, 0
	for child := range n.Children() {
		switch {
		case child.ShowsText():
			return false
		case !child.IsElement() || isAside(child) || child.Undisplayed() && !n.Undisplayed():
		case child.Tag != first.Tag || holdsBlock(doc, child):
			return false
		case startsWithNumber(child):
			lines, numbered = lines+1, numbered+1
		case isLine(child) && (named || locale.NameHas(child.Attr("class"), blockWords)), named && child.Has(dom.Preformatted):
			lines++
		default:
			return false
		}
	}
	if numbered > 0 && !named {
		return numbered > 1 && endsPreformatted(doc, first)
	}
	return lines > 1 || lines == 1 && named
}

// holdsBlock reports whether n is too much for a line: it holds a table, a paragraph or several lines.
func holdsBlock(doc *dom.Document, n *dom.Node) bool {
	return slices.ContainsFunc(doc.Nodes[n.Index:n.End], func(d *dom.Node) bool {
		return d.Atom == atom.Table || d.Atom == atom.P || d.Has(dom.Preformatted) && strings.Contains(strings.TrimSpace(d.Text), "\n")
	})
}

func startsWithNumber(line *dom.Node) bool {
	first := line.Child((*dom.Node).IsElement)
	return first != nil && isGutter(first) && (first.FirstChild != nil || first.HasAttr("data-line-number"))
}

// endsPreformatted reports whether the last thing in n keeps its white space.
func endsPreformatted(doc *dom.Document, n *dom.Node) bool {
	last := doc.Nodes[n.End-1]
	if last.Kind == dom.TextNode && last.Parent == n && last.PrevSibling != nil {
		last = last.PrevSibling
	}
	return last.Has(dom.Preformatted)
}

// maxCodeLine, in bytes, separates a line of code from a paragraph of a message, which keeps its white space too.
const maxCodeLine = 200

// isIndentedText reports whether n is a run of text that keeps its white space, and is named or indented as code is.
func isIndentedText(doc *dom.Document, n *dom.Node) bool {
	if !n.Has(dom.Preformatted) || slices.ContainsFunc(doc.Descendants(n), func(d *dom.Node) bool { return d.Display == dom.Block }) {
		return false
	}
	text := strings.TrimRight(n.RawText(), " \t\n")
	if !strings.Contains(strings.TrimSpace(text), "\n") {
		return false
	}
	if locale.NameHas(n.Attr("class"), blockWords) {
		return true
	}
	margin, indented := -1, false
	for line := range strings.Lines(text) {
		if len(line) > maxCodeLine {
			return false
		}
		if rest := strings.TrimLeft(line, " \t"); rest != "\n" {
			indent := len(line) - len(rest)
			if margin < 0 {
				margin = indent
			}
			indented = indented || indent > margin+1 || indent > margin && line[0] == '\t'
		}
	}
	return indented
}

// isNumberedTable reports whether a table has line numbers in one column and code in the other.
func isNumberedTable(doc *dom.Document, table *dom.Node) bool {
	rows, named := 0, locale.NameHas(table.Attr("class"), blockWords)
	for i := table.Index + 1; i < table.End; i++ {
		row := doc.Nodes[i]
		if row.Atom != atom.Tr {
			continue
		}
		var cells []*dom.Node
		for cell := range row.Children() {
			if cell.IsElement() && (!cell.Undisplayed() || row.Undisplayed()) {
				cells = append(cells, cell)
			}
		}
		if len(cells) != 2 || !isNumbers(cells[0]) || !isCodeCell(doc, cells[1], named) || !isGutter(cells[0]) && !countsLines(cells[0], cells[1], rows) {
			return false
		}
		rows, i = rows+1, row.End-1
	}
	return rows > 0
}

func isCodeCell(doc *dom.Document, cell *dom.Node, named bool) bool {
	marked := locale.NameHas(cell.Attr("class"), blockWords)
	return marked && (named || isGutter(cell.Parent.Child((*dom.Node).IsElement))) ||
		slices.ContainsFunc(doc.Nodes[cell.Index:cell.End], func(d *dom.Node) bool { return d.Has(dom.Preformatted) }) || named && isLine(cell)
}

// countsLines reports whether a cell that no class calls a gutter has the numbers of the lines in the cell beside it.
func countsLines(gutter, lines *dom.Node, above int) bool {
	numbers := strings.Fields(gutter.RawText())
	for i, number := range numbers {
		if dom.WholeNumber(number) != above+i+1 {
			return false
		}
	}
	return len(numbers) > 0 && strings.Count(strings.TrimSpace(lines.RawText()), "\n") < len(numbers)
}
