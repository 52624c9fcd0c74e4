package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// maxOpenerText, in bytes, separates a menu's title from a part of the page that has something hidden in it.
const maxOpenerText = 60

// opensMenu reports whether n, which is no control by its role, opens something. No listener need be seen:
// it may be on the document, or wait for the pointer to enter, or a style sheet may do it all.
func (s *scripted) opensMenu(n *dom.Node) bool {
	if !declaresPopup(n) && !s.hidesMenu(n) {
		return false
	}
	menu := ownMenu(s.doc, n)
	text, inner := s.text.In(n), s.declared.Under(n)+s.candidates.Under(n)
	if menu != nil {
		text, inner = text-s.text.In(menu), inner-s.declared.In(menu)-s.candidates.In(menu)
	}
	// Where it holds a control besides its menu, that is the opener.
	return inner == 0 && text <= maxOpenerText && !s.repeatsOuter(n)
}

func declaresPopup(n *dom.Node) bool {
	for _, attr := range n.Attrs {
		switch attr.Name {
		case "aria-haspopup":
			if attr.Value != "false" {
				return true
			}
		case "aria-expanded":
			if role := n.Attr("role"); role == "" && n.HasAttr("tabindex") || role == "menu" && (attr.Value == "false" || n.HasAttr("aria-controls")) {
				return true
			}
		case "data-toggle", "data-bs-toggle":
			if attr.Value != "tooltip" && attr.Value != "buttons" {
				return true
			}
		case "class":
			if isOpenerClass(attr.Value) {
				return true
			}
		}
	}
	return false
}

func isOpenerClass(classes string) bool {
	if !strings.Contains(classes, "rigger") && !strings.Contains(classes, "oggle") {
		return false
	}
	for class := range strings.FieldsSeq(classes) {
		if parts := words(class); len(parts) > 1 && isOpenerWord(parts[len(parts)-1]) && slices.ContainsFunc(parts, isPopupWord) {
			return true
		}
	}
	return false
}

// hidesMenu reports whether n is a title with a hidden list of links after it.
func (s *scripted) hidesMenu(n *dom.Node) bool {
	if size := s.text.In(n); !s.doc.Live || size == 0 || size > maxOpenerText || n.Atom == atom.Details {
		return false
	}
	menu := n.Child(func(child *dom.Node) bool { return isMenu(child) && !child.Visible() })
	if menu == nil || n.Child(func(child *dom.Node) bool { return s.text.In(child) > 0 }).Index > menu.Index {
		return false
	}
	items := 0
	for _, item := range s.doc.Descendants(menu) {
		items += count(item.IsElement() && declaredRole(item) != "")
	}
	return items > 1
}

func isMenu(n *dom.Node) bool {
	return n.IsElement() && (n.Atom == atom.Ul || n.Attr("role") == "menu" || slices.ContainsFunc(words(n.Attr("class")), isPopupWord))
}

// ownMenu returns the child of an opener that holds its items, or nil.
func ownMenu(doc *dom.Document, n *dom.Node) *dom.Node {
	if menu := n.Scope.ByID(n.Attr("aria-controls")); menu != nil && menu != n && n.Contains(menu) {
		return menu
	}
	return n.Child(func(child *dom.Node) bool {
		return (child.Atom == atom.Ul || child.Has(dom.Absolute) || !child.Visible()) && isMenu(child) ||
			child.IsElement() && slices.ContainsFunc(doc.Nodes[child.Index:child.End], isMenuItem)
	})
}

func isMenuItem(n *dom.Node) bool { return strings.HasPrefix(n.Attr("role"), "menuitem") }

// openerName names an element that holds its own menu without the items, which come and go.
func openerName(doc *dom.Document, n *dom.Node) (name string, holdsMenu bool) {
	if aria.Role(n) != "menu" && declaredRole(n) != "" {
		return "", false
	}
	menu := ownMenu(doc, n)
	if menu == nil {
		return "", false
	}
	return withoutGlyphs(n.ShortText(maxShownName, func(inner *dom.Node) bool { return inner == menu })), true
}
