package section

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// pagePrefix starts the id of each page of a PDF, as it does the fragment that leads there.
const pagePrefix = "page="

// Page returns the element of a PDF's page, counted from 1, or nil.
func Page(doc *dom.Document, number int) *dom.Node {
	if !doc.IsPDF() {
		return nil
	}
	return doc.Root.Scope.ByID(pagePrefix + strconv.Itoa(number))
}

// PageName returns "page 7" for a node on that page of a PDF, and otherwise "".
func PageName(doc *dom.Document, n *dom.Node) string {
	for ; doc.IsPDF() && n != nil; n = n.Parent {
		if number, ok := strings.CutPrefix(n.Attr("id"), pagePrefix); ok {
			return "page " + number
		}
	}
	return ""
}

// pageRange returns the pages of a PDF that "page 7" or "pages 7-9" names, or nil.
func pageRange(doc *dom.Document, name string) *Section {
	word, numbers, _ := strings.Cut(name, " ")
	from, to, isRange := strings.Cut(numbers, "-")
	if !isRange {
		to = from
	}
	first, _ := strconv.Atoi(from)
	last, _ := strconv.Atoi(to)
	if word != "page" && word != "pages" || first > last || Page(doc, first) == nil || Page(doc, last) == nil {
		return nil
	}
	return newSection(name, Span{Page(doc, first).Index, Page(doc, last).End})
}
