package control

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// twinReach is how many siblings on each side are compared, so that a divider or an advert
// between two cards does not hide that they repeat.
const twinReach = 3

func isDeclaredRecord(n *dom.Node) bool {
	switch n.Atom {
	case atom.Tr, atom.Li, atom.Article:
		return true
	}
	role := n.Attr("role")
	return role == "row" || role == "listitem" || role == "article" || role == "treeitem" || role == "option"
}

func isCell(n *dom.Node) bool {
	return n.Atom == atom.Td || n.Atom == atom.Th || n.HasAttr("role") && strings.HasSuffix(aria.Role(n), "cell")
}

// isNamedAsRecord recognises the last record of a list, which has no twin left.
func isNamedAsRecord(n *dom.Node) bool {
	parts := words(n.FirstClass())
	return len(parts) > 0 && isRecordWord(parts[len(parts)-1]) || n.HasAttr("data-id") || n.HasAttr("data-key")
}

// hasTwin reports whether a sibling close to n is built like it.
func hasTwin(n *dom.Node) bool { return anyTwin(n, func(*dom.Node) bool { return true }) }

func anyTwin(n *dom.Node, accept func(*dom.Node) bool) bool {
	before, after := n, n
	for range twinReach {
		before, after = previousElement(before), nextElement(after)
		if alike(n, before) && accept(before) || alike(n, after) && accept(after) {
			return true
		}
	}
	return false
}

// alike reports whether two elements have the same tag, the same first class and like children.
func alike(a, b *dom.Node) bool {
	if b == nil || a.Tag != b.Tag || a.FirstClass() != b.FirstClass() {
		return false
	}
	x, y := firstElement(a), firstElement(b)
	if x == nil || y == nil {
		return x == y
	}
	if a.FirstClass() != "" {
		return x.Tag == y.Tag && x.FirstClass() == y.FirstClass() || a.Size() == b.Size()
	}
	for range twinReach {
		if x == nil || y == nil {
			return x == y
		}
		if x.Tag != y.Tag || x.FirstClass() != y.FirstClass() {
			return false
		}
		x, y = nextElement(x), nextElement(y)
	}
	return true
}

func sharesClass(a, b *dom.Node) bool {
	for class := range strings.FieldsSeq(a.Attr("class")) {
		if strings.Contains(b.Attr("class"), strings.TrimRight(class, "0123456789")) {
			return true
		}
	}
	return false
}

func firstElement(n *dom.Node) *dom.Node {
	if child := n.FirstChild; child != nil && !child.IsElement() {
		return nextElement(child)
	}
	return n.FirstChild
}

func nextElement(n *dom.Node) *dom.Node {
	for n != nil {
		if n = n.NextSibling; n != nil && n.IsElement() {
			break
		}
	}
	return n
}

func previousElement(n *dom.Node) *dom.Node {
	for n != nil {
		if n = n.PrevSibling; n != nil && n.IsElement() {
			break
		}
	}
	return n
}
