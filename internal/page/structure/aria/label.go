package aria

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Labels returns the label elements of a field, in reading order.
func Labels(doc *dom.Document, field *dom.Node) []*dom.Node {
	if !labelable(field) {
		return nil
	}
	return labelsByField(doc)[field]
}

var labelsByField = dom.Memo(func(doc *dom.Document) map[*dom.Node][]*dom.Node {
	labels := map[*dom.Node][]*dom.Node{}
	// next is the first labelable node after the label in hand; it only moves forward.
	next := 0
	for i, n := range doc.Nodes {
		if n.Atom != atom.Label {
			continue
		}
		if id, ok := n.Lookup("for"); ok {
			if field := n.Scope.ByID(id); field != nil {
				labels[field] = append(labels[field], n)
			}
			continue
		}
		for next = max(next, i); next < int(n.End); next++ {
			if field := doc.Nodes[next]; labelable(field) && field.Scope == n.Scope {
				labels[field] = append(labels[field], n)
				break
			}
		}
	}
	return labels
})

func labelable(n *dom.Node) bool {
	switch n.Atom {
	case atom.Button, atom.Meter, atom.Output, atom.Progress, atom.Select, atom.Textarea:
		return true
	case atom.Input:
		return InputType(n) != "hidden"
	}
	return false
}

// OptionLabel returns the text that a native option shows.
func OptionLabel(option *dom.Node) string {
	if label := option.Attr("label"); !blank(label) {
		return dom.Collapse(label)
	}
	return dom.Collapse(option.RawText())
}
