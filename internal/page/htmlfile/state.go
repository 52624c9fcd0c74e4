package htmlfile

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

type radioGroup struct {
	scope *dom.Scope
	form  *dom.Node
	name  string
}

// setState gives a finished element the value and state that it has when the page loads.
func (c *converter) setState(n *dom.Node) {
	switch n.Atom {
	case atom.Input:
		c.setInputState(n)
	case atom.Textarea:
		n.Value = n.RawText()
	case atom.Select:
		selectOptions(n, c.Nodes()[n.Index+1:n.End])
	default:
		// A web component that wraps a password field takes its value the same way.
		if n.Atom == 0 && n.Attr("type") == "password" {
			dom.DropPassword(n, n.Attr("value"))
		}
	}
}

func (c *converter) setInputState(n *dom.Node) {
	if dom.IsPassword(n) {
		dom.DropPassword(n, n.Attr("value"))
		return
	}
	kind := strings.ToLower(n.Attr("type"))
	if kind != "file" {
		n.Value = strings.ReplaceAll(n.Attr("value"), "\n", "")
	}
	switch {
	case kind == "range" && n.Value == "":
		n.Value = strconv.FormatFloat((n.NumberAttr("min", 0)+n.NumberAttr("max", 100))/2, 'f', -1, 64)
	case kind == "color" && n.Value == "":
		n.Value = "#000000"
	case (kind == "checkbox" || kind == "radio") && n.HasAttr("checked"):
		n.Flags |= dom.Checked
		if name := n.Attr("name"); kind == "radio" && name != "" {
			group := radioGroup{n.Scope, n.Closest(func(p *dom.Node) bool { return p.Atom == atom.Form }), name}
			if before := c.radios[group]; before != nil {
				before.Flags &^= dom.Checked
			}
			c.radios[group] = n
		}
	}
}

// selectOptions marks the options that a select starts with: a drop-down always shows one.
func selectOptions(list *dom.Node, under []*dom.Node) {
	multiple := list.HasAttr("multiple")
	var first, last *dom.Node
	for _, n := range under {
		if n.Atom != atom.Option {
			continue
		}
		if n.HasAttr("selected") {
			if last = n; multiple {
				n.Flags |= dom.Selected
			}
		}
		if first == nil && !n.HasAttr("disabled") && (n.Parent == list || !n.Parent.HasAttr("disabled")) {
			first = n
		}
	}
	if last == nil && !multiple && list.NumberAttr("size", 1) <= 1 {
		last = first
	}
	if last != nil {
		last.Flags |= dom.Selected
	}
}
