package aria

import (
	"cmp"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// native writes the name that HTML or SVG gives an element.
func (w *namer) native(n *dom.Node, how walk) bool {
	if w.labels(n, how) {
		return true
	}
	caption := atom.Title
	switch n.Atom {
	case atom.Input:
		return w.word(buttonText(n))
	case atom.Img, atom.Area:
		return w.word(n.Attr("alt"))
	case atom.Option, atom.Optgroup:
		return w.word(n.Attr("label"))
	case atom.Fieldset:
		caption = atom.Legend
	case atom.Table:
		caption = atom.Caption
	default:
		if !n.Has(dom.Foreign) {
			return false
		}
	}
	switch child := firstChild(n, caption); {
	case child == nil:
		return false
	case caption == atom.Title:
		return w.word(child.RawText())
	default:
		return w.children(child, how)
	}
}

func (w *namer) labels(n *dom.Node, how walk) bool {
	mark := len(w.text)
	for _, label := range Labels(w.doc, n) {
		if w.spent() || slices.Contains(w.used, label) || n != w.root && label.Contains(n) {
			continue
		}
		if label.Hidden.Rendered() || how.withHidden {
			w.used = append(w.used, label)
			w.write(" ")
			w.element(label, walk{nested: true, referenced: how.referenced, withHidden: !label.Hidden.Rendered()})
		}
	}
	return w.wroteSince(mark)
}

// buttonText returns what an input that is a button shows.
func buttonText(input *dom.Node) string {
	value, hasValue := input.Lookup("value")
	switch kind := InputType(input); {
	case kind == "image":
		return cmp.Or(input.Attr("alt"), value, input.Attr("title"), "Submit")
	case kind == "submit" && !hasValue:
		return "Submit"
	case kind == "reset" && !hasValue:
		return "Reset"
	case kind == "submit", kind == "reset", kind == "button":
		return value
	}
	return ""
}
