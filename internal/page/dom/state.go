package dom

import (
	"slices"
	"strconv"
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

type radioGroup struct {
	scope *Scope
	form  *Node
	name  string
}

// setState gives a finished element the value and state that it has when the page loads.
func (c *converter) setState(n *Node) {
	switch n.Atom {
	case atom.Input:
		c.setInputState(n)
	case atom.Textarea:
		n.Value = n.RawText()
	case atom.Select:
		selectOptions(n, c.doc.Descendants(n))
	default:
		// A web component that wraps a password field takes its value the same way.
		if n.Atom == 0 && n.Attr("type") == "password" {
			DropPassword(n, n.Attr("value"))
		}
	}
}

func (c *converter) setInputState(n *Node) {
	if IsPassword(n) {
		DropPassword(n, n.Attr("value"))
		return
	}
	kind := strings.ToLower(n.Attr("type"))
	if kind != "file" {
		n.Value = strings.ReplaceAll(n.Attr("value"), "\n", "")
	}
	switch {
	case kind == "range" && n.Value == "":
		n.Value = strconv.FormatFloat((numberAttr(n, "min", 0)+numberAttr(n, "max", 100))/2, 'f', -1, 64)
	case kind == "color" && n.Value == "":
		n.Value = "#000000"
	case (kind == "checkbox" || kind == "radio") && n.HasAttr("checked"):
		n.Flags |= Checked
		if name := n.Attr("name"); kind == "radio" && name != "" {
			group := radioGroup{n.Scope, n.Closest(func(p *Node) bool { return p.Atom == atom.Form }), name}
			if before := c.radios[group]; before != nil {
				before.Flags &^= Checked
			}
			c.radios[group] = n
		}
	}
}

func numberAttr(n *Node, name string, fallback float64) float64 {
	if number, err := strconv.ParseFloat(n.Attr(name), 64); err == nil {
		return number
	}
	return fallback
}

// selectOptions marks the options that a select starts with: a drop-down always shows one.
func selectOptions(list *Node, under []*Node) {
	multiple := list.HasAttr("multiple")
	var first, last *Node
	for _, n := range under {
		if n.Atom != atom.Option {
			continue
		}
		if n.HasAttr("selected") {
			if last = n; multiple {
				n.Flags |= Selected
			}
		}
		if first == nil && !n.HasAttr("disabled") && (n.Parent == list || !n.Parent.HasAttr("disabled")) {
			first = n
		}
	}
	if last == nil && !multiple && numberAttr(list, "size", 1) <= 1 {
		last = first
	}
	if last != nil {
		last.Flags |= Selected
	}
}
