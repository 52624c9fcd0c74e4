// Package record says which elements are repeated records: the rows of a table, the items of a
// list, the cards of a listing. Its users add only what a record must hold for their purpose,
// such as a control or a price.
package record

import (
	"iter"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// IsDeclared reports whether n's tag or role makes it a row or an item, even if it is the only one.
func IsDeclared(n *dom.Node) bool {
	switch n.Attr("role") {
	case "row", "listitem", "treeitem", "option":
		return true
	}
	return n.Atom == atom.Tr || n.Atom == atom.Li
}

// Look is what the records of one list have in common.
type Look struct {
	Tag string
	// Class is the element's class that most of its siblings have. Its others mark states: "card sale".
	Class string
}

// LookOf returns the look of an element.
func LookOf(doc *dom.Document, n *dom.Node) Look { return Look{n.Tag, sharedClasses(doc)[n.Index]} }

// sharedClasses holds Look.Class by node.
var sharedClasses = dom.Memo(func(doc *dom.Document) []string {
	classes := make([]string, len(doc.Nodes))
	for _, parent := range doc.Nodes {
		first, mixed := "", false
		for n := range parent.Children() {
			if class := n.FirstClass(); class != "" {
				classes[n.Index] = stem(class)
				mixed = mixed || classes[n.Index] == "" || first != "" && classes[n.Index] != first
				first = classes[n.Index]
			}
		}
		// Most siblings start with the same class, and then nothing needs counting.
		if mixed {
			chooseCommonest(parent, classes)
		}
	}
	return classes
})

func chooseCommonest(parent *dom.Node, classes []string) {
	counts := map[string]int{}
	for n := range parent.Children() {
		for class := range strings.FieldsSeq(n.Attr("class")) {
			if class = stem(class); class != "" && n.FirstChild != nil {
				counts[class]++
			}
		}
	}
	for n := range parent.Children() {
		most := counts[classes[n.Index]]
		for class := range strings.FieldsSeq(n.Attr("class")) {
			if class = stem(class); counts[class] > most {
				classes[n.Index], most = class, counts[class]
			}
		}
	}
}

// stem drops what numbers or stripes a class: "post-12" and "post-13" are one, as are "row-odd" and "row-even".
func stem(class string) string {
	class = strings.TrimRight(class, "0123456789")
	return strings.TrimSuffix(strings.TrimSuffix(class, "odd"), "even")
}

// reach is how many siblings on each side are compared, so that a divider or an advert between two
// cards does not hide that they repeat.
const reach = 3

// Neighbours yields the siblings close to n that have its tag.
func Neighbours(n *dom.Node) iter.Seq[*dom.Node] {
	return func(yield func(*dom.Node) bool) {
		before, after := n, n
		for i := 0; i < reach && n.Hidden.Rendered(); i++ {
			before, after = before.PreviousElement(), after.NextElement()
			for _, other := range [...]*dom.Node{before, after} {
				if other != nil && other.Tag == n.Tag && !yield(other) {
					return
				}
			}
		}
	}
}

// Twins counts the siblings close to n that look and are built like it, and that accept takes. A nil accept takes all.
func Twins(doc *dom.Document, n *dom.Node, accept func(*dom.Node) bool) (twins int) {
	for other := range Neighbours(n) {
		if (accept == nil || accept(other)) && LookOf(doc, n) == LookOf(doc, other) && builtAlike(n, other) {
			twins++
		}
	}
	return twins
}

// builtAlike tells two records from two parts of a layout that share a class, or that have none.
func builtAlike(a, b *dom.Node) bool {
	class := a.Attr("class")
	x, y := a.FirstElement(), b.FirstElement()
	if a.Size() > 2*b.Size() || b.Size() > 2*a.Size() {
		return class != "" && x != nil && samePart(x, y) && samePart(x.NextElement(), y.NextElement())
	}
	if samePart(x, y) || class != "" && class == b.Attr("class") {
		return true
	}
	// One of them may start with a badge.
	return x != nil && y != nil && (samePart(x.NextElement(), y) || samePart(x, y.NextElement()))
}

func samePart(x, y *dom.Node) bool {
	if x == nil || y == nil {
		return x == y
	}
	return x.Tag == y.Tag && x.FirstClass() == y.FirstClass()
}
