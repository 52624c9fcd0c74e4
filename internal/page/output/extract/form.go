package extract

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/intent"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// Form is a form element with its fields, or fields that belong together without one.
type Form struct {
	// Index is the form's place among the page's forms, from 0.
	Index int    `json:"index"`
	Name  string `json:"name,omitempty"`
	// Action and Method are empty for fields without a form element, which a script sends.
	Action     string  `json:"action"`
	Method     string  `json:"method"`
	FieldCount int     `json:"field_count"`
	Fields     []Field `json:"fields"`
	Buttons    []Ref   `json:"buttons,omitempty"`
}

// Ref is a button or a link, with the ref by which a step names it.
type Ref struct {
	Ref  int    `json:"ref"`
	Name string `json:"name"`
	URL  string `json:"url,omitempty"`
}

// maxLooseGap, in nodes, separates neighbouring fields outside any form from those of another part of the page.
const maxLooseGap = 150

// Forms returns the page's visible forms in reading order. A password's value is never known.
func Forms(doc *dom.Document, refs control.Refs) []*Form {
	b := formBuilder{doc: doc, refs: refs, byOwner: map[*dom.Node]*Form{}, legends: map[*dom.Node]string{}, forms: []*Form{}}
	for _, c := range control.All(doc) {
		if isField(c) {
			b.add(c)
		}
	}
	for _, c := range control.All(doc) {
		if form := b.byOwner[b.ownerOfButton(c)]; form != nil {
			form.Buttons = append(form.Buttons, Ref{Ref: refs(c.Node), Name: c.Name})
		}
	}
	return b.forms
}

type formBuilder struct {
	doc     *dom.Document
	refs    control.Refs
	forms   []*Form
	byOwner map[*dom.Node]*Form
	legends map[*dom.Node]string
	// lastLoose is the latest field that has no form element, and loose the form that it is in.
	lastLoose *control.Control
	loose     *Form
}

// isField leaves out a list box that is no select, since that is the open list of another field.
func isField(c *control.Control) bool {
	if c.Node.Atom == atom.Input {
		return !slices.Contains([]string{"submit", "button", "reset", "image"}, aria.InputType(c.Node))
	}
	return c.Node.IsField() || intent.IsField(c) && c.Role != "listbox"
}

// formOf returns the form element that n is sent with, or nil.
func formOf(n *dom.Node) *dom.Node {
	if id := n.Attr("form"); id != "" {
		if form := n.Scope.ByID(id); form != nil && form.Atom == atom.Form {
			return form
		}
		return nil
	}
	return n.Closest(func(above *dom.Node) bool {
		return above.Scope.Frame == n.Scope.Frame && (above.Atom == atom.Form || above.Attr("role") == "form")
	})
}

func (b *formBuilder) add(c *control.Control) {
	owner := formOf(c.Node)
	form := b.byOwner[owner]
	switch {
	case owner == nil:
		form = b.looseForm(c)
	case form == nil:
		form = b.open(control.GroupOf(b.doc, owner).Name)
		if c.Group.Node == owner {
			form.Name = c.Group.Name
		}
		if owner.Atom == atom.Form {
			form.Action, form.Method = owner.Resolve(owner.Attr("action")), methodOf(owner)
		}
		b.byOwner[owner] = form
	}
	field := fieldOf(b.doc, c, b.refs)
	field.Group = b.legendOf(c.Node)
	form.Fields = append(form.Fields, field)
	form.FieldCount++
}

func (b *formBuilder) legendOf(n *dom.Node) string {
	group := n.Closest(func(above *dom.Node) bool { return above.Atom == atom.Fieldset || above.Attr("role") == "radiogroup" })
	legend, known := b.legends[group]
	if !known && group != nil {
		legend = aria.Name(b.doc, group)
		b.legends[group] = legend
	}
	return legend
}

func (b *formBuilder) open(name string) *Form {
	form := &Form{Index: len(b.forms), Name: name}
	b.forms = append(b.forms, form)
	return form
}

// looseForm returns the form for a field without a form element: that of the field before it if
// the two are near each other in one group and section.
func (b *formBuilder) looseForm(c *control.Control) *Form {
	last := b.lastLoose
	if last == nil || last.Group != c.Group || c.Node.Index-last.Node.End > maxLooseGap || sectionOf(last.Node) != sectionOf(c.Node) {
		b.loose = b.open(c.Group.Name)
	}
	b.lastLoose = c
	b.byOwner[c.Node] = b.loose
	return b.loose
}

func sectionOf(n *dom.Node) *dom.Node {
	return n.Closest(func(above *dom.Node) bool { return above.Atom == atom.Section || above.Atom == atom.Article })
}

// maxButtonGap, in nodes, is how far after a field without a form element its button may stand.
const maxButtonGap = 30

// ownerOfButton returns the form element of a button or, without one, the field just before it.
func (b *formBuilder) ownerOfButton(c *control.Control) *dom.Node {
	if c.Role != "button" || isField(c) {
		return nil
	}
	if form := formOf(c.Node); form != nil {
		return form
	}
	for i := c.Node.Index - 1; i >= max(0, c.Node.Index-maxButtonGap); i-- {
		if n := b.doc.Nodes[i]; b.byOwner[n] != nil {
			if field := control.At(b.doc, n); field != nil && field.Group == c.Group {
				return n
			}
			break
		}
	}
	return nil
}

func methodOf(form *dom.Node) string {
	if method := strings.ToUpper(strings.TrimSpace(form.Attr("method"))); method == "POST" || method == "DIALOG" {
		return method
	}
	return "GET"
}
