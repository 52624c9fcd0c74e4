package control

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// labels returns the label elements of a picker, which may still point at its select.
func (c *Control) labels(doc *dom.Document) []*dom.Node {
	labels := slices.Clone(aria.Labels(doc, c.Node))
	if c.Picker.Native != nil {
		labels = append(labels, aria.Labels(doc, c.Picker.Native)...)
	}
	if covered := c.Picker.covered(); covered != nil {
		labels = append(labels, aria.Labels(doc, covered)...)
	}
	if input := c.Picker.Input; len(labels) == 0 && input != nil {
		labels = append(labels, aria.Labels(doc, input)...)
	}
	if len(labels) == 0 {
		labels = slices.Concat(strayLabels(doc)[c.Node], strayLabels(doc)[c.Picker.Box])
	}
	if host := c.Picker.Box.Parent; len(labels) == 0 && host != nil && host.FirstElement() == c.Picker.Box && c.Picker.Box.NextElement() == nil {
		labels = slices.Clone(strayLabels(doc)[host])
	}
	if own := c.Picker.labelInside(doc); own != nil {
		labels = append(labels, own)
	}
	for id := range strings.FieldsSeq(c.Node.Attr("aria-labelledby")) {
		if label := c.Node.Scope.ByID(id); label != nil && label.Atom == atom.Label {
			labels = append(labels, label)
		}
	}
	return labels
}

// covered returns the input that a script has drawn the box over and taken out of the order of Tab, or nil.
func (p *Picker) covered() *dom.Node {
	for _, n := range [...]*dom.Node{p.Box.NextElement(), p.Box.PreviousElement()} {
		if n != nil && isTextInput(n) && n.Attr("tabindex") == "-1" && isDrawn(n) && covers(p.Box.Box(), n.Box()) {
			return n
		}
	}
	return nil
}

// labelInside returns the label that heads the box from within, or nil. One with nothing under it may show the choice.
func (p *Picker) labelInside(doc *dom.Document) *dom.Node {
	inside := doc.Descendants(p.Box)
	at := slices.IndexFunc(inside, (*dom.Node).ShowsText)
	if at < 0 {
		return nil
	}
	label := p.closest(inside[at], isLabel)
	if label == nil || !isDrawn(label) {
		return nil
	}
	if next := label.NextElement(); next == nil || !isDrawn(next) || !isBelow(next, label) || !p.shows(next) {
		return nil
	}
	return label
}

// strayLabels holds the labels by the element that they point at, which the browser ignores unless that is a field.
var strayLabels = dom.Memo(func(doc *dom.Document) map[*dom.Node][]*dom.Node {
	labels := map[*dom.Node][]*dom.Node{}
	for _, n := range doc.Nodes {
		if n.Atom == atom.Label && n.HasAttr("for") {
			labelled := n.Scope.ByID(n.Attr("for"))
			labels[labelled] = append(labels[labelled], n)
		}
	}
	return labels
})

// pickerName returns what labels a picker. Its accessible name often is, or includes, what it holds.
func (x *index) pickerName(doc *dom.Document, c *Control) string {
	p := c.Picker
	own := withoutGlyphs(aria.Name(doc, c.Node))
	mentionsChip := slices.ContainsFunc(p.Chips, func(chip Chip) bool { return strings.Contains(own, chip.Text) })
	if p.Native != nil {
		if name := aria.Name(doc, p.Native); name != "" {
			return name
		}
	}
	for _, label := range c.labels(doc) {
		if text := label.ShortText(maxBeside, func(n *dom.Node) bool { return n == p.Box }); readable(text) && (mentionsChip || !strings.Contains(own, text)) {
			return text
		}
	}
	if own != "" && own != c.Placeholder && (!mentionsChip || c.Node.HasAttr("aria-label")) {
		return own
	}
	if p.isTitled() {
		return p.Chips[0].Text
	}
	beside := x.beside(doc, &Control{Node: p.Box, Role: c.Role, Picker: p})
	if len(p.Chips) > 0 && mainHeadings(doc)[beside] {
		beside = ""
	}
	return cmp.Or(beside, own, c.Placeholder, c.Value)
}

// mainHeadings holds the texts that are about more than the field after them.
var mainHeadings = dom.Memo(func(doc *dom.Document) map[string]bool {
	texts := map[string]bool{}
	for _, n := range doc.Nodes {
		if n.Atom == atom.H1 || n.Atom == atom.H2 {
			texts[n.ShortText(maxBeside, nil)] = true
		}
	}
	return texts
})

// isTitled reports whether the box shows only a title, as one does whose choices are listed under it. Values are not set in bold.
func (p *Picker) isTitled() bool {
	if p.Input != nil || p.Native != nil || len(p.Chips) != 1 || p.Chips[0].Tag != nil {
		return false
	}
	return p.Chips[0].Texts[0].Layout.Bold()
}

// describePicker gives a picker the value that it shows, and the states of all its parts.
func describePicker(doc *dom.Document, c *Control) {
	p := c.Picker
	if p == nil {
		return
	}
	typed := ""
	if p.Input != nil && (p.Input.Visible() || len(p.Chips) == 0) {
		typed = p.Input.Value
	}
	c.Value = p.value()
	if !strings.Contains(c.Value, typed) {
		c.Value = strings.TrimPrefix(c.Value+", "+typed, ", ")
	}
	// An input that is read-only here only has no search.
	c.Filled, c.ReadOnly = c.Value != "", c.Node.Attr("aria-readonly") == "true"
	c.Placeholder = cmp.Or(c.Placeholder, p.placeholder(doc))
	c.Expanded = cmp.Or(c.Expanded, aria.Expanded(p.opener(doc)))
	if list := c.Node.Scope.ByID(c.Node.Attr("aria-controls")); c.Expanded == aria.True && list != nil && list.Undisplayed() {
		c.Expanded = aria.False // The page has closed the list without saying so.
	}
	if p.Native == nil {
		return
	}
	all := options(doc, p.Native)
	c.Multiple, c.Required = p.Native.HasAttr("multiple"), c.Required || aria.Required(p.Native)
	c.Disabled = c.Disabled || aria.Disabled(p.Native)
	if c.Multiple && chosen(all) != "" && typed == "" {
		c.Value = chosen(all) // The box may only count them.
	}
	// Some scripts leave only what is chosen in the select.
	if slices.ContainsFunc(all, func(option Option) bool { return !option.Selected && option.Label != "" }) {
		c.Options = all
	}
}

// Chosen returns the labels of the options that the hidden select holds.
func (p *Picker) Chosen(doc *dom.Document) (labels []string) {
	if p.Native == nil {
		return nil
	}
	for _, option := range options(doc, p.Native) {
		if option.Selected && option.Value != "" {
			labels = append(labels, option.Label)
		}
	}
	return labels
}
