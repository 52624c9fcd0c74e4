package commerce

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// groupOf returns the nearest element around a value that is labelled or named as a choice.
func (r *reader) groupOf(c *control.Control) (*dom.Node, Option) {
	face := c.Face()
	for n, level := face.Parent, 0; n != nil && level < groupReach; n, level = n.Parent, level+1 {
		if r.holdsTitle(n) || r.buy != nil && n.Contains(r.buy) || n.Size() > maxGroupNodes {
			break
		}
		label := cmp.Or(n.Attr("aria-label"), r.groupLabel(n))
		markup := r.nameOf(n) + subject.Split(c.Node.Attr("name"))
		kind := labelKind(label)
		if kind == "" && !r.holdsSeveral(n, c) {
			continue
		}
		if kind == "" && (n.Atom == atom.Fieldset || n.Attr("role") == "radiogroup") && c.Role == "radio" && markup.Has(variantNames) {
			kind = cmp.Or(kindOf("", markup), "other")
		} else if kind == "" && (c.Role == "radio" || markup.Has(pickerNames)) {
			kind, label = kindOf("", markup), ""
		}
		if name, _, _ := strings.Cut(label, ":"); kind != "" && !lexicon.NotVariant.In(label) {
			return n, Option{Name: cmp.Or(strings.TrimSpace(name), kind), Kind: kind}
		}
		// A row that is not a choice is not made one by a label further out.
		if c.Role != "radio" && level >= 2 && n.Parent != nil && r.holdsSeveral(n.Parent, c) && r.textsIn(n.Parent) > r.textsIn(n)+maxPairTexts {
			break
		}
	}
	return nil, Option{}
}

// groupLabel returns the text that starts a group or, when a value starts it, the label just before.
func (r *reader) groupLabel(group *dom.Node) string {
	first := int(r.textsBefore[group.Index])
	for _, at := range []int{first, first - 1, first - 2} {
		if at < 0 || at >= len(r.texts) || at == first && r.textsIn(group) == 0 {
			continue
		}
		n := r.texts[at]
		text := dom.Collapse(n.Text)
		if len(text) > maxLabelBytes || lexicon.NotOption.In(text) && kindOf(text, "") == "" || r.isValue(n, group.Parent) {
			continue
		}
		if at == first || labelKind(text) != "" && group.Parent.Contains(n) && r.holdsSeveral(group, nil) {
			return text
		}
	}
	return ""
}

// isValue reports whether a text is that of a control below an element.
func (r *reader) isValue(text, below *dom.Node) bool {
	for n := text.Parent; n != nil && n != below; n = n.Parent {
		if control.At(r.doc, n) != nil {
			return true
		}
	}
	return false
}

// holdsSeveral reports whether an element has two controls of one role, or one like c besides c.
func (r *reader) holdsSeveral(group *dom.Node, c *control.Control) bool {
	for _, n := range r.doc.Nodes[group.Index+1 : min(group.End, group.Index+maxGroupNodes)] {
		if other := control.At(r.doc, n); other != nil && other != c && (c == nil || other.Type == c.Type) {
			if c != nil {
				return true
			}
			c = other
		}
	}
	return false
}
