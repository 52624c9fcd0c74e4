package control

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/aria"
	"example.com/porthole/internal/page/dom"
)

const (
	// maxContext is how many bytes of a holder's text are given.
	maxContext = 160
	// twinReach is how many siblings on each side are compared, so that a divider or an
	// advert between two cards does not hide that they repeat.
	twinReach = 3
)

// Holder returns the row, card or item that n acts on: the nearest ancestor that is one record
// among others and says something besides its buttons. Where nothing repeats, it is the nearest
// block with text of its own, as the panel that holds "Invoice 1" and Pay. It is nil when there
// is no such text short of the whole page.
func Holder(doc *dom.Document, n *dom.Node) *dom.Node {
	if c := At(doc, n); c != nil {
		n = c.Face()
	}
	facts, marks := factCounts(doc), contentMarks(doc)
	var nearest *dom.Node
	for p := n.Parent; p != nil && p.Kind == dom.ElementNode && p.Atom != atom.Body; p = p.Parent {
		if facts.in(p) > facts.in(n) {
			if isRecord(p) && (nearest == nil || textCounts(doc).in(p) <= maxRecordText && marks.under(p) == 0 || p.Atom == atom.Tr) {
				return p
			}
			if nearest == nil && p.Display != dom.Inline {
				nearest = p
			}
		}
		if landmark := areasOf(doc).of(p); landmark.element == p || nearest != nil && textCounts(doc).in(p) > maxRecordText {
			break
		}
	}
	return nearest
}

// maxRecordText, in bytes, separates a card from a section of the page that happens to have a twin.
const maxRecordText = 1500

// Context returns the start of the text of n's holder, without the buttons that every record has.
// It is "" when there is no holder.
func Context(doc *dom.Document, n *dom.Node) string {
	holder := Holder(doc, n)
	if holder == nil {
		return ""
	}
	text := shortText(holder, maxContext, func(inner *dom.Node) bool {
		c := At(doc, inner)
		return c != nil && inner != holder && (c.Node == n || c.Proxy == n || isVerb(doc, c))
	})
	if text == "" {
		return unwrittenFacts(doc, holder, n)
	}
	return text
}

// unwrittenFacts describes a record that has only fields and pictures.
func unwrittenFacts(doc *dom.Document, holder, except *dom.Node) string {
	var found []string
	under := doc.Descendants(holder)
	size := 0
	for _, n := range under[:min(len(under), maxTextNodes)] {
		if fact := unwrittenFact(doc, n); fact != "" && !except.Contains(n) && size+len(fact) <= maxContext {
			found, size = append(found, fact), size+len(fact)
		}
	}
	return dom.Collapse(strings.Join(found, " "))
}

func unwrittenFact(doc *dom.Document, n *dom.Node) string {
	switch {
	case !n.Visible():
	case n.Atom == atom.Img:
		return n.Attr("alt")
	case n.Atom == atom.Input:
		if c := At(doc, n); c != nil {
			return c.Value
		}
	}
	return ""
}

// isVerb reports whether a control's text says what it does, rather than what the record is.
func isVerb(doc *dom.Document, c *Control) bool {
	switch c.Role {
	case "button", "menuitem", "link":
		return nameCounts(doc)[c.Name] > 1 && (c.Role != "link" || len(c.Name) <= maxVerb) || c.Node.Atom == atom.Button && len(c.Name) <= maxVerb && isCommand(c.Name)
	}
	return false
}

// maxVerb, in bytes, separates "Edit" and "Add to cart" from a title that is linked twice.
const maxVerb = 16

func isCommand(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return isActionWord(strings.ToLower(first))
}

var nameCounts = dom.Memo(func(doc *dom.Document) map[string]int {
	counts := map[string]int{}
	for _, c := range All(doc) {
		counts[c.Name]++
	}
	return counts
})

// factCounts totals the pieces of text, values and pictures that may tell one record from another.
var factCounts = dom.Memo(func(doc *dom.Document) runningTotal {
	var verbEnd int32
	return total(doc, func(n *dom.Node) int {
		if n.Index < verbEnd {
			return 0
		}
		if n.Kind == dom.TextNode {
			return count(n.Visible() && readable(n.Text) && n.Parent.Atom != atom.Option)
		}
		if c := At(doc, n); c != nil && isVerb(doc, c) {
			verbEnd = n.End
			return 0
		}
		return count(unwrittenFact(doc, n) != "")
	})
})

func isRecord(n *dom.Node) bool {
	switch aria.Role(n) {
	case "row", "listitem", "article", "treeitem", "option":
		return true
	case "cell", "gridcell", "columnheader", "rowheader", "rowgroup", "heading":
		return false
	}
	return n.Atom == atom.Tr || n.Atom == atom.Li || n.Atom != atom.Td && hasTwin(n)
}

// hasTwin reports whether a sibling close to n is built like it.
func hasTwin(n *dom.Node) bool {
	before, after := n, n
	for range twinReach {
		before, after = previousElement(before), nextElement(after)
		if alike(n, before) || alike(n, after) {
			return true
		}
	}
	return false
}

// alike reports whether two elements have the same tag, the same first class and like
// children. Later classes are left out since they mark states: "card sale", "row odd".
func alike(a, b *dom.Node) bool {
	if b == nil || a.Tag != b.Tag || firstClass(a) != firstClass(b) {
		return false
	}
	x, y := firstElement(a), firstElement(b)
	if x == nil || y == nil {
		return x == y
	}
	if firstClass(a) != "" {
		return x.Tag == y.Tag && firstClass(x) == firstClass(y) || a.End-a.Index == b.End-b.Index
	}
	for range twinReach {
		if x == nil || y == nil {
			return x == y
		}
		if x.Tag != y.Tag || firstClass(x) != firstClass(y) {
			return false
		}
		x, y = nextElement(x), nextElement(y)
	}
	return true
}

func firstClass(n *dom.Node) string {
	first, _, _ := strings.Cut(strings.TrimSpace(n.Attr("class")), " ")
	return strings.TrimRight(first, "0123456789")
}

func firstElement(n *dom.Node) *dom.Node {
	if child := n.FirstChild; child != nil && !isElement(child) {
		return nextElement(child)
	}
	return n.FirstChild
}

func nextElement(n *dom.Node) *dom.Node {
	for n != nil {
		if n = n.NextSibling; n != nil && isElement(n) {
			break
		}
	}
	return n
}

func previousElement(n *dom.Node) *dom.Node {
	for n != nil {
		if n = n.PrevSibling; n != nil && isElement(n) {
			break
		}
	}
	return n
}

func isElement(n *dom.Node) bool { return n.Kind == dom.ElementNode && !n.Has(dom.Generated) }
