package grid

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// The directions of a sorted column.
const (
	Ascending  = "ascending"
	Descending = "descending"
)

// maxHeaderNodes separates a column's header from a cell that lays out a page.
const maxHeaderNodes = 80

// SortOf returns the direction in which the rows are sorted by the column that n heads, or "".
func SortOf(doc *dom.Document, n *dom.Node) string {
	if stated, ok := n.Lookup("aria-sort"); ok {
		if stated == Ascending || stated == Descending {
			return stated
		}
		return ""
	}
	if !isColumnHeader(n) {
		return ""
	}
	direction, marked := sortInClasses(doc, n)
	if direction == "" || marked {
		return direction
	}
	// Where other columns have a direction too, it is the one that a click would give.
	for other := range n.Parent.Children() {
		if other != n && isColumnHeader(other) {
			if rival, _ := sortInClasses(doc, other); rival != "" {
				return ""
			}
		}
	}
	return direction
}

func isColumnHeader(n *dom.Node) bool {
	isNamedSo := n.Atom == atom.Td && strings.Contains(n.Attr("class"), "head")
	return (n.Atom == atom.Th || n.Attr("role") == "columnheader" || isNamedSo) && n.Size() <= maxHeaderNodes
}

// sortInClasses reads the direction from a header's own classes, or else from those of its icons.
// marked is true when a class says that this is the sorted column.
func sortInClasses(doc *dom.Document, header *dom.Node) (direction string, marked bool) {
	own := sortWords(header)
	var inner []string
	for _, n := range doc.Descendants(header) {
		if n.Visible() {
			inner = append(append(inner, sortWords(n)...), litArrow(n))
			for _, attr := range n.Attrs {
				if strings.HasSuffix(attr.Name, "-sort") && (attr.Value == "asc" || attr.Value == "desc") {
					own = append(own, "sort", attr.Value)
				}
			}
		}
	}
	// "desc" alone may be a description.
	if !slices.ContainsFunc(slices.Concat(own, inner), isSortWord) {
		return "", false
	}
	marked = slices.Contains(own, "sorted")
	// An arrow counts last, since a style may turn it over.
	ways := [][2][]string{{{"asc", Ascending}, {"desc", Descending}}, {{"sort up"}, {"sort down"}}}
	if marked {
		ways = append(ways, [2][]string{{"up"}, {"down"}})
	}
	for _, way := range ways {
		for _, words := range [][]string{own, inner} {
			says := func(names []string) bool {
				return slices.ContainsFunc(names, func(name string) bool { return slices.Contains(words, name) })
			}
			switch up, down := says(way[0]), says(way[1]); {
			case up && !down:
				return Ascending, marked
			case down && !up:
				return Descending, marked
			}
		}
	}
	return "", marked
}

func isSortWord(word string) bool { return strings.HasPrefix(word, "sort") }

// sortWords returns the words of n's classes, and what two words of one class say together.
func sortWords(n *dom.Node) (all []string) {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		words := slices.Collect(locale.NameWordsWithFigures(class))
		if all = append(all, words...); !slices.ContainsFunc(words, isSortWord) {
			continue
		}
		if slices.Contains(words, "current") || slices.Contains(words, "active") {
			all = append(all, "sorted")
		}
		all = append(all, "sort "+words[len(words)-1])
	}
	return all
}

// litArrow returns the direction of n if it is the one that is on of two arrows, up and down; else "".
func litArrow(n *dom.Node) string {
	classes := strings.Fields(n.Attr("class"))
	if !slices.Contains(classes, "on") && !slices.Contains(classes, "active") {
		return ""
	}
	points := func(arrow *dom.Node, way string) bool {
		return arrow != nil && slices.ContainsFunc(strings.Fields(arrow.Attr("class")), func(class string) bool { return strings.HasSuffix(class, way) })
	}
	switch {
	case points(n, "up") && points(n.NextElement(), "down"):
		return Ascending
	case points(n, "down") && points(n.PreviousElement(), "up"):
		return Descending
	}
	return ""
}
