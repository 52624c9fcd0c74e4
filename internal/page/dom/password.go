package dom

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"
)

// IsPassword reports whether n is a password field, even one that a "show" button has made plain text.
func IsPassword(n *Node) bool {
	return n.Atom == atom.Input && (strings.EqualFold(strings.TrimSpace(n.Attr("type")), "password") ||
		strings.Contains(strings.ToLower(n.Attr("autocomplete")), "-password") && !isButtonOrChoice(n) ||
		(strings.EqualFold(n.Attr("name"), "password") || isDotted(n)) && !isButtonOrChoice(n))
}

// DropPassword leaves of a field's password only that there is one. Frameworks copy it into attributes.
func DropPassword(n *Node, password string) {
	if password != "" {
		n.Flags |= Filled
	}
	n.Value = ""
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr Attr) bool {
		return strings.HasSuffix(attr.Name, "value") || password != "" && attr.Value == password && strings.HasPrefix(attr.Name, "data-")
	})
}

// isDotted reports whether a field's own style has its text drawn as dots.
func isDotted(input *Node) bool {
	_, value, found := strings.Cut(input.Attr("style"), "text-security")
	return found && !strings.HasPrefix(strings.TrimLeft(value, ": "), "none")
}

func isButtonOrChoice(input *Node) bool {
	switch strings.ToLower(input.Attr("type")) {
	case "button", "submit", "reset", "checkbox", "radio":
		return true
	}
	return false
}
