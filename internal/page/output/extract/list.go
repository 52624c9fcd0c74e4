package extract

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// List is a list of the page, or the options of a select.
type List struct {
	// Index is the list's place among the page's lists, from 0.
	Index int `json:"index"`
	// Type is unordered, ordered or select.
	Type  string `json:"type"`
	Label string `json:"label,omitempty"`
	// Region is header, nav, aside, footer or dialog for a list outside the content.
	Region string `json:"region,omitempty"`
	// Items leave out the text of nested lists, which are lists of their own.
	Items []string `json:"items"`
	Total int      `json:"total"`
}

// Lists returns the page's visible lists in reading order.
func Lists(doc *dom.Document) []*List {
	lists := []*List{}
	for _, n := range doc.Nodes {
		kind := listType(n)
		if kind == "" || !n.Visible() && (kind != "select" || control.At(doc, n) == nil) {
			continue
		}
		list := &List{Index: len(lists), Type: kind, Items: entries(doc, n)}
		if list.Total = len(list.Items); list.Total == 0 {
			continue
		}
		list.Label = cmp.Or(aria.Name(doc, n), headingBefore(n))
		if region := control.RegionOf(doc, n); region != control.Main {
			list.Region = string(region)
		}
		lists = append(lists, list)
	}
	return lists
}

func listType(n *dom.Node) string {
	switch role := aria.Stated(n); {
	case n.Atom == atom.Select || role == "listbox":
		return "select"
	case n.Atom == atom.Ol:
		return "ordered"
	case n.Atom == atom.Ul || n.Atom == atom.Menu || n.Atom == atom.Dl || role == "list":
		return "unordered"
	}
	return ""
}

func headingBefore(n *dom.Node) string {
	before := n.PrevSibling
	for before != nil && before.Kind == dom.TextNode {
		before = before.PrevSibling
	}
	if before == nil || aria.Level(before) == 0 {
		return ""
	}
	return before.VisibleText()
}

// entries returns a list's items. Those of a description list read "term: description".
func entries(doc *dom.Document, list *dom.Node) []string {
	var items []string
	term := ""
	for i := list.Index + 1; i < list.End; i++ {
		n := doc.Nodes[i]
		text, role := "", aria.Stated(n)
		switch {
		case n.Atom == atom.Option:
			if !n.HasAttr("hidden") {
				text = aria.OptionLabel(n)
			}
		case n.Atom == atom.Li || n.Atom == atom.Dt || n.Atom == atom.Dd || role == "listitem" || role == "option":
			text = entryText(doc, n)
		case listType(n) == "":
			continue
		}
		i = n.End - 1
		switch {
		case n.Atom == atom.Dt:
			term = strings.TrimRight(text, ":： ") + ": "
		case text != "":
			items = append(items, term+text)
		}
	}
	return items
}

func entryText(doc *dom.Document, n *dom.Node) string {
	w := cellReader{doc: doc, skipLists: true}
	if text := w.textOf(n); text != "" || !n.Visible() || n.Size() > maxDataCellNodes {
		return text
	}
	return iconName(doc, n)
}
