package aria

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// TakesValue reports whether a control of that role holds a value that is typed or chosen.
func TakesValue(role string) bool {
	switch role {
	case "textbox", "searchbox", "combobox", "listbox", "spinbutton", "slider":
		return true
	}
	return false
}

// TakesRawKeys reports whether n may be what takes the keys for a code editor or a terminal: it is
// never submitted, and says what the browser may do to its spelling.
func TakesRawKeys(n *dom.Node) bool {
	isEditorTag := n.Atom == atom.Textarea || n.Atom == atom.Div
	return isEditorTag && n.Hidden.Rendered() && n.HasAttr("autocorrect") && n.HasAttr("spellcheck") && !n.HasAttr("name")
}
