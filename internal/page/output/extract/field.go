package extract

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// Field is something to fill in or choose, with the rules that the page declares for it.
type Field struct {
	Ref int    `json:"ref,omitempty"`
	Tag string `json:"tag"`
	// Type is an input's type, select, textarea, or the role of a custom widget.
	Type  string `json:"type"`
	Label string `json:"label"`
	// Group is the legend of the field's fieldset, such as the question that a radio button answers.
	Group       string `json:"group,omitempty"`
	Description string `json:"description,omitempty"`
	Name        string `json:"name,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	// Value is what the field holds; for a checkbox or radio button, what it sends when Checked.
	Value   string `json:"value,omitempty"`
	Checked bool   `json:"checked,omitempty"`
	// Filled marks a password field that holds something.
	Filled       bool     `json:"filled,omitempty"`
	Required     bool     `json:"required,omitempty"`
	Disabled     bool     `json:"disabled,omitempty"`
	ReadOnly     bool     `json:"readonly,omitempty"`
	Invalid      bool     `json:"invalid,omitempty"`
	Pattern      string   `json:"pattern,omitempty"`
	MinLength    int      `json:"minlength,omitempty"`
	MaxLength    int      `json:"maxlength,omitempty"`
	Min          string   `json:"min,omitempty"`
	Max          string   `json:"max,omitempty"`
	Step         string   `json:"step,omitempty"`
	Accept       string   `json:"accept,omitempty"`
	Autocomplete string   `json:"autocomplete,omitempty"`
	Multiple     bool     `json:"multiple,omitempty"`
	Options      []Option `json:"options,omitempty"`
}

// Option is one choice of a select or a datalist.
type Option struct {
	Value    string `json:"value"`
	Label    string `json:"label"`
	Selected bool   `json:"selected,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

func fieldOf(doc *dom.Document, c *control.Control, refs control.Refs) Field {
	n := c.Node
	f := Field{
		Ref: refs(n), Tag: n.Tag, Type: c.Role, Label: c.Name, Description: aria.Description(doc, n),
		Name: n.Attr("name"), Placeholder: c.Placeholder, Value: c.Value, Checked: c.Checked == aria.True || n.Has(dom.Checked), Filled: n.Has(dom.Filled),
		Required: c.Required, Disabled: c.Disabled, ReadOnly: c.ReadOnly, Invalid: c.Invalid, Multiple: c.Multiple,
		Pattern: n.Attr("pattern"), MinLength: dom.WholeNumber(n.Attr("minlength")), MaxLength: dom.WholeNumber(n.Attr("maxlength")),
		Min: cmp.Or(n.Attr("min"), n.Attr("aria-valuemin")), Max: cmp.Or(n.Attr("max"), n.Attr("aria-valuemax")),
		Step: n.Attr("step"), Accept: n.Attr("accept"), Autocomplete: n.Attr("autocomplete"),
	}
	var chosen []string
	for _, option := range c.Options {
		f.Options = append(f.Options, Option{option.Value, option.Label, option.Selected, option.Disabled})
		if option.Selected {
			chosen = append(chosen, option.Value)
		}
	}
	switch n.Atom {
	case atom.Input:
		if f.Type = aria.InputType(n); f.Type == "checkbox" || f.Type == "radio" {
			f.Value = n.Attr("value")
		}
	case atom.Select:
		f.Type, f.Value = n.Tag, strings.Join(chosen, ", ")
	case atom.Textarea:
		f.Type = n.Tag
	}
	return f
}
