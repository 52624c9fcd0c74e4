package commerce

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Option is a choice that the buyer makes.
type Option struct {
	// Name is the page's word for it, and Kind is size, color or other.
	Name string `json:"name"`
	Kind string `json:"kind"`
	// Ref is that of the select, when the values are its options.
	Ref    int           `json:"ref,omitempty"`
	Values []OptionValue `json:"values"`
}

// OptionValue is one size or colour.
type OptionValue struct {
	Label string `json:"label"`
	// Available is false when the page disables the value or marks it as sold out.
	Available bool `json:"available"`
	Selected  bool `json:"selected"`
	// Ref is what to click, or the select to choose Label in.
	Ref int `json:"ref,omitempty"`
}

type optionKind struct {
	kind  string
	words *lexicon.Concept
	names string
}

const (
	// minOptionCloseness separates the buy box from the filters and forms further away.
	minOptionCloseness = 0.3
	// groupReach is how many elements above a value its group may be.
	groupReach = 5
	// maxGroupNodes separates a row of swatches from a section of the page.
	maxGroupNodes = 2000
	// maxValueWeight separates a size or a colour from a sentence.
	maxValueWeight = 48
)

// options finds the selects, radio groups and rows of swatches that choose a variant.
func (r *reader) options(d *Details, refs control.Refs) []Option {
	if refs == nil {
		refs = func(*dom.Node) int { return 0 }
	}
	options := []Option{}
	groups := map[*dom.Node]int{}
	var support []evidence.Finding
	for _, c := range control.All(r.doc) {
		if c.Node == r.buy || r.closeness(c.Face()) < minOptionCloseness || r.page.PlaceOf(c.Face()).Kind > subject.Variant {
			continue
		}
		if c.Node.Atom == atom.Select {
			if option, ok := r.selectOption(c, refs(c.Node)); ok {
				options, support = append(options, option), append(support, r.shown(c.Node, ""))
			}
			continue
		}
		value, ok := r.optionValue(c, refs(c.Node))
		if !ok {
			continue
		}
		if group, option := r.groupOf(c); group != nil {
			if _, known := groups[group]; !known {
				groups[group], options, support = len(options), append(options, option), append(support, r.shown(group, ""))
			}
			values := &options[groups[group]].Values
			*values = append(*values, value)
		}
	}
	return r.distinct(d, options, support)
}

// distinct drops the copy of an option that a second layout has, values that all read the same, and a lone
// value that nothing shows to be a choice.
func (r *reader) distinct(d *Details, options []Option, places []evidence.Finding) []Option {
	kept := []Option{}
	var support []evidence.Finding
	for i, option := range options {
		first := option.Values[0]
		repeats := slices.ContainsFunc(kept, func(other Option) bool {
			return len(other.Values) == len(option.Values) && other.Values[0].Label == first.Label
		})
		differ := slices.ContainsFunc(option.Values, func(value OptionValue) bool { return value.Label != first.Label })
		if !repeats && (differ || len(option.Values) == 1 && (first.Selected || option.Ref != 0)) {
			kept, support = append(kept, option), append(support, places[i])
		}
	}
	r.write(d, "options", reading{support: support})
	return kept
}

func (r *reader) selectOption(c *control.Control, ref int) (Option, bool) {
	markup := r.nameOf(c.Node) + subject.Split(c.Node.Attr("name"))
	name, _, _ := strings.Cut(c.Name, ":")
	if len(name) > maxLabelBytes || kindOf(name, "") == "" && kindOf("", markup) != "" {
		name = ""
	}
	option := Option{Name: name, Kind: kindOf(c.Name, markup), Ref: ref}
	for i, choice := range c.Options {
		if i == 0 && (choice.Value == "" || lexicon.NotOption.In(choice.Label) || kindOf(choice.Label, "") != "" && !locale.HasFigure(choice.Label)) {
			option.Kind = cmp.Or(option.Kind, kindOf(choice.Label, ""))
			continue
		}
		available := !choice.Disabled && stock.Read(choice.Label) != stock.OutOfStock && !r.nameOf(choice.Node).Has(soldOutNames)
		option.Values = append(option.Values, OptionValue{choice.Label, available, choice.Selected, ref})
	}
	if option.Kind == "" && markup.Has(variantNames) {
		option.Kind = "other"
	}
	option.Name = cmp.Or(option.Name, option.Kind)
	return option, option.Kind != "" && len(option.Values) > 0 && !lexicon.NotVariant.In(c.Name+string(markup))
}

// labelKind returns the kind that a label such as "Select a size" or "Colour: red" names, and not one that a sentence mentions.
func labelKind(label string) string {
	name, _, _ := strings.Cut(label, ":")
	if strings.Count(strings.TrimSpace(name), " ") >= labelWords {
		return ""
	}
	return kindOf(name, "")
}

func kindOf(label string, markup subject.Name) string {
	for _, known := range optionKinds {
		if known.words.In(label) {
			return known.kind
		}
	}
	for _, known := range optionKinds {
		if markup.Has(known.names) && !markup.Has(styleNames) {
			return known.kind
		}
	}
	return ""
}

func (r *reader) optionValue(c *control.Control, ref int) (OptionValue, bool) {
	if !slices.Contains([]string{"radio", "button", "link", "option", "checkbox", "menuitemradio"}, c.Role) || c.Expanded != "" {
		return OptionValue{}, false
	}
	label := c.Name
	if c.Role == "radio" && c.Node.Attr("value") != "" && strings.HasPrefix(label, c.Node.Attr("value")+" ") {
		label = c.Node.Attr("value") // Themes add words for screen readers to every label.
	}
	if half := len(label) / 2; len(label) > 2 && label[:half]+" "+label[:half] == label {
		label = label[:half] // Two labels, or a label and its tooltip.
	}
	// A link in words that leads to another page is no value; a swatch that does has a picture or a short name.
	if c.Role == "link" && strings.Count(c.Face().VisibleText(), " ") > 1 || c.Role != "radio" && strings.Count(c.Face().VisibleText(), " ") > labelWords {
		return OptionValue{}, false
	}
	if !strings.ContainsFunc(label, locale.IsAlphanumeric) || lexicon.NotVariant.In(label) || locale.Weight(label) > maxValueWeight || lexicon.NotOption.In(label) || lexicon.BuyButton.In(label) || isKindWord(label) {
		return OptionValue{}, false
	}
	face := c.Face()
	markup := r.nameOf(c.Node) + r.nameOf(face)
	if r.textsIn(face.Parent) <= r.textsIn(face) && face.Parent.Size() <= face.Size()+4 {
		markup += r.nameOf(face.Parent)
	}
	soldOut := c.Disabled || r.disabled(c.Node) || r.disabled(face) || face.Has(dom.Struck) || markup.Has(soldOutNames) || stock.Read(label) == stock.OutOfStock
	return OptionValue{label, !soldOut, isOn(c) || markup.Has(selectedNames), ref}, true
}

func isOn(c *control.Control) bool {
	return c.Checked == "true" || c.Pressed == "true" || c.Selected || c.Current
}

func isKindWord(text string) bool {
	return slices.ContainsFunc(optionKinds[:], func(known optionKind) bool { return known.words.Is(text) })
}
