package code

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

// blankLines matches the spaces that keep empty lines open.
var blankLines = lazy.Regexp(`\n( \n)+`)

// Text returns the code in a block, as far as shown accepts its nodes, less line numbers and buttons.
func Text(block *dom.Node, shown func(*dom.Node) bool) string {
	r := reader{shown: shown}
	r.children(block)
	text := blankLines().ReplaceAllStringFunc(strings.ReplaceAll(string(r.text), "\u00a0", " "), func(lines string) string { return strings.ReplaceAll(lines, " ", "") })
	return strings.TrimLeft(strings.TrimRight(text, " \t\n"), "\n")
}

type reader struct {
	shown func(*dom.Node) bool
	text  []byte
	// ended is true when an element has just ended the line, so that a line break after it adds none.
	ended bool
}

func (r *reader) children(parent *dom.Node) {
	for n := range parent.Children() {
		switch {
		case n.Kind == dom.TextNode:
			r.write(n)
		case n.Has(dom.Generated|dom.Foreign) || n.Undisplayed() && !r.shown(n):
		case n.Atom == atom.Button || n.IsField() || isGutter(n) || isAside(n) || n.Atom == atom.Td && isNumberCell(n):
		case n.Atom == atom.Br:
			r.text, r.ended = append(r.text, '\n'), false
		case isOwnLine(n):
			r.line(n)
		default:
			r.children(n)
		}
	}
}

func (r *reader) write(n *dom.Node) {
	text := n.Text
	// White space between the elements of lines belongs to the markup.
	ofMarkup := !n.Has(dom.Preformatted) && strings.Trim(text, " \t\n") == "" && strings.Contains(text, "\n")
	if ofMarkup && (r.ended || n.PrevSibling == nil || n.PrevSibling.Display != dom.Inline || n.PrevSibling.Atom == atom.Br) {
		return
	}
	if r.ended {
		text = strings.TrimPrefix(text, "\n")
	}
	// A browser gives no box to white space at the end of a line.
	if r.shown(n) || strings.TrimSpace(text) == "" && r.shown(n.Parent) {
		r.text, r.ended = append(r.text, text...), false
	}
}

// isOwnLine reports whether n starts and ends a line. The blocks in a row of a flex box do not.
func isOwnLine(n *dom.Node) bool {
	if n.Atom == atom.Td || n.Display != dom.Block {
		return false
	}
	before, after := n.PreviousElement(), n.NextElement()
	return (before == nil || !standsLeftOf(before, n)) && (after == nil || !standsLeftOf(n, after))
}

func standsLeftOf(a, b *dom.Node) bool {
	left, right := a.Box(), b.Box()
	return left.Width > 0 && left.X+left.Width <= right.X+1 && dom.Near(left.Y, right.Y, min(left.Height, right.Height)/2)
}

func (r *reader) line(n *dom.Node) {
	r.endLine()
	start := len(r.text)
	r.children(n)
	if len(r.text) == start && (n.Atom == atom.Tr || n.Atom == atom.Li || isLine(n)) {
		r.text, r.ended = append(r.text, '\n'), true
	}
	r.endLine()
}

func (r *reader) endLine() {
	if len(r.text) > 0 && r.text[len(r.text)-1] != '\n' {
		r.text, r.ended = append(r.text, '\n'), true
	}
}

func isNumbers(n *dom.Node) bool {
	if n.Kind == dom.TextNode {
		return strings.Trim(n.Text, "0123456789 \t\r\n\u00a0.:|") == ""
	}
	return n.Child(func(child *dom.Node) bool { return !isNumbers(child) }) == nil
}

// isNumberCell reports whether n is the first of two cells, with nothing but numbers.
func isNumberCell(n *dom.Node) bool {
	return n.Parent.Child((*dom.Node).IsElement) == n && n.NextSibling != nil && isNumbers(n)
}

// isGutter reports whether n holds line numbers: only digits, and marked or placed as no code is.
func isGutter(n *dom.Node) bool {
	// A whole line may be named for the number that it carries, and may itself be a number.
	if isLine(n) && n.Atom != atom.Td || n.Atom == atom.Tr || n.Atom == atom.Code || n.Atom == atom.Table {
		return false
	}
	return (namesGutter(n) || isSetApart(n)) && isNumbers(n)
}

func namesGutter(n *dom.Node) bool {
	if n.HasAttr("data-line-number") {
		return n.NextSibling != nil && n.Display != dom.Block
	}
	for class := range strings.FieldsSeq(strings.ToLower(n.Attr("class"))) {
		if slices.Contains(gutterClasses, class) || slices.ContainsFunc(gutterFragments, func(part string) bool { return strings.Contains(class, part) }) {
			return true
		}
	}
	return false
}

// isSetApart reports whether n cannot be selected, or is a box to the left of the rest of its line.
func isSetApart(n *dom.Node) bool {
	if n.Attr("aria-hidden") == "true" || n.HasAttr("style") && n.StyleSays("user-select:none") {
		return true
	}
	next := n.NextElement()
	return n.Display != dom.Inline && n.Atom != atom.Td && next != nil && n.PreviousElement() == nil && standsLeftOf(n, next)
}

func isAside(n *dom.Node) bool { return slices.Contains(asideClasses, n.Attr("class")) }
