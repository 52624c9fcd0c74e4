package control

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// describe fills in a control's type, value and states.
func describe(doc *dom.Document, c *Control) {
	n := c.Node
	c.Type = n.Tag
	c.Checked, c.Pressed, c.Expanded = aria.Checked(n), aria.Pressed(n), aria.Expanded(n)
	c.Disabled, c.ReadOnly = aria.Disabled(n), aria.ReadOnly(n)
	c.Required, c.Invalid = aria.Required(n), aria.Invalid(n)
	c.Selected, c.Current = aria.Selected(n), aria.Current(n)
	c.Multiple = n.HasAttr("multiple") || n.Attr("aria-multiselectable") == "true"
	c.Placeholder = dom.Collapse(cmp.Or(n.Attr("placeholder"), n.Attr("aria-placeholder")))
	switch n.Atom {
	case atom.A, atom.Area:
		if href, ok := n.Lookup("href"); ok {
			c.Href = n.Resolve(href)
		}
		c.Value = widgetValue(n, c.Role)
	case atom.Input:
		describeInput(doc, c)
	case atom.Textarea:
		c.Value = n.Value
	case atom.Select:
		c.Options = options(doc, n)
		c.Value = chosen(c.Options)
	default:
		c.Value = widgetValue(n, c.Role)
	}
	describeDrawn(doc, c)
	c.Filled = c.Value != "" || n.Has(dom.Filled)
}

func describeInput(doc *dom.Document, c *Control) {
	kind := aria.InputType(c.Node)
	c.Type = "input[" + kind + "]"
	switch kind {
	case "password", "checkbox", "radio", "button", "submit", "reset", "image":
	case "file":
		c.Value = c.Node.Value[strings.LastIndexByte(c.Node.Value, '\\')+1:]
	default:
		c.Value = c.Node.Value
		if list := c.Node.Scope.ByID(c.Node.Attr("list")); list != nil && list.Atom == atom.Datalist {
			suggestions := doc.Descendants(list)
			c.Options = optionsAmong(suggestions[:min(len(suggestions), maxSuggestionNodes)])
		}
	}
}

// maxSuggestionNodes bounds a datalist, which any number of inputs may share.
const maxSuggestionNodes = 300

func options(doc *dom.Document, list *dom.Node) []Option { return optionsAmong(doc.Descendants(list)) }

func optionsAmong(nodes []*dom.Node) []Option {
	var found []Option
	for _, n := range nodes {
		if n.Atom != atom.Option || n.HasAttr("hidden") && !n.Has(dom.Selected) {
			continue
		}
		option := Option{Node: n, Label: aria.OptionLabel(n), Selected: n.Has(dom.Selected)}
		option.Disabled = n.HasAttr("disabled") || n.Parent.Atom == atom.Optgroup && n.Parent.HasAttr("disabled")
		value, ok := n.Lookup("value")
		if !ok {
			value = dom.Collapse(n.RawText())
		}
		option.Value = value
		if n.Parent.Atom == atom.Datalist {
			option.Label = cmp.Or(option.Label, value)
		}
		found = append(found, option)
	}
	return found
}

func chosen(options []Option) string {
	var labels []string
	for _, option := range options {
		if option.Selected {
			labels = append(labels, option.Label)
		}
	}
	return strings.Join(labels, ", ")
}

// maxEditorText bounds the value of a rich text editor, which may hold a whole document.
const maxEditorText = 4000

func widgetValue(n *dom.Node, role string) string {
	switch role {
	case "slider", "spinbutton":
		return cmp.Or(n.Attr("aria-valuetext"), n.Attr("aria-valuenow"))
	case "textbox", "searchbox", "combobox":
		return n.ShortText(maxEditorText, func(inner *dom.Node) bool { return inner != n && inner.Attr("role") == "listbox" })
	}
	return ""
}
