package aria

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// State is a state that may not apply to an element at all. It is spelt as ARIA spells it.
type State string

// The values of a State.
const (
	Unset State = ""
	False State = "false"
	True  State = "true"
	Mixed State = "mixed"
)

func stateOf(on bool) State {
	if on {
		return True
	}
	return False
}

func attrState(n *dom.Node, name string) State {
	switch state := State(strings.ToLower(strings.TrimSpace(n.Attr(name)))); state {
	case False, True, Mixed:
		return state
	}
	return Unset
}

// Checked returns the state of a checkbox, radio or switch.
func Checked(n *dom.Node) State {
	if n.Has(dom.Indeterminate) {
		return Mixed
	}
	if n.Atom == atom.Input {
		if kind := InputType(n); kind == "checkbox" || kind == "radio" {
			return stateOf(n.Has(dom.Checked))
		}
	}
	state := attrState(n, "aria-checked")
	switch explicitRole(n) {
	case "checkbox", "radio", "switch", "menuitemcheckbox", "menuitemradio":
		return cmp.Or(state, False)
	}
	return state
}

// Pressed returns the state of a toggle button.
func Pressed(n *dom.Node) State { return attrState(n, "aria-pressed") }

// Expanded returns whether what n opens is open.
func Expanded(n *dom.Node) State {
	if n.Atom == atom.Summary && n.Parent.Atom == atom.Details {
		return stateOf(n.Parent.HasAttr("open"))
	}
	return attrState(n, "aria-expanded")
}

// Selected reports whether an option, tab or row is chosen.
func Selected(n *dom.Node) bool { return n.Has(dom.Selected) || attrState(n, "aria-selected") == True }

// Current reports whether n is marked as the current page, step or date of its set.
func Current(n *dom.Node) bool { return affirmed(n, "aria-current") }

// Invalid reports whether the page has marked a field's value as wrong.
func Invalid(n *dom.Node) bool { return affirmed(n, "aria-invalid") }

// affirmed reads an attribute for which any value but "false" means yes.
func affirmed(n *dom.Node, name string) bool {
	return !blank(n.Attr(name)) && attrState(n, name) != False
}

// Required reports whether a field must be filled.
func Required(n *dom.Node) bool {
	return n.IsField() && n.HasAttr("required") || attrState(n, "aria-required") == True
}

// ReadOnly reports whether a field shows a value that cannot be changed.
func ReadOnly(n *dom.Node) bool {
	return n.HasAttr("readonly") && (n.Atom == atom.Textarea || n.Atom == atom.Input && takesText(n)) ||
		attrState(n, "aria-readonly") == True
}

func takesText(input *dom.Node) bool {
	switch inputRole(input) {
	case "textbox", "searchbox", "combobox", "spinbutton":
		return true
	}
	return false
}

// Editable reports whether n is itself marked contenteditable.
func Editable(n *dom.Node) bool {
	value, ok := n.Lookup("contenteditable")
	return ok && (value == "" || strings.EqualFold(value, "true") || strings.EqualFold(value, "plaintext-only"))
}

// Disabled reports whether n is disabled, by itself or by a fieldset, optgroup or ARIA container.
func Disabled(n *dom.Node) bool {
	native := n.IsField() || n.Atom == atom.Button || n.Atom == atom.Option || n.Atom == atom.Optgroup || n.Atom == atom.Fieldset
	if native && n.HasAttr("disabled") {
		return true
	}
	for child, p := n, n; p != nil && p.Kind == dom.ElementNode; child, p = p, p.Parent {
		if attrState(p, "aria-disabled") == True {
			return true
		}
		if native && (p.Atom == atom.Fieldset || p.Atom == atom.Optgroup) && p.Scope == n.Scope && p.HasAttr("disabled") &&
			(child.Atom != atom.Legend || child != firstChild(p, atom.Legend)) {
			return true
		}
	}
	return false
}

// Level returns a heading's level from 1, or 0 when n is not a heading.
func Level(n *dom.Node) int {
	if Role(n) != "heading" {
		return 0
	}
	if level, _ := strconv.Atoi(n.Attr("aria-level")); level > 0 {
		return level
	}
	if tagRole(n.Atom, n.Tag) == "heading" {
		return int(n.Tag[1] - '0')
	}
	return 2
}

func firstChild(n *dom.Node, tag atom.Atom) *dom.Node {
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		if child.Atom == tag {
			return child
		}
	}
	return nil
}

// Announces reports whether a screen reader reads out what is put into n.
func Announces(n *dom.Node) bool {
	role := n.Attr("role")
	return role == "alert" || role == "status" || n.Tag == "output" || n.HasAttr("aria-live") && n.Attr("aria-live") != "off"
}
