// Package control finds every action that a person can use on a page, names it, and says which
// group, region and record it belongs to.
package control

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Control is one thing that can be clicked, typed in, chosen from, dragged or scrolled.
type Control struct {
	Node *dom.Node
	// Proxy is what a person sees and clicks when Node is a hidden input: its label, or the box that is drawn for it.
	Proxy *dom.Node
	// Role is the ARIA role. An element with only a listener or the hand cursor is a "button";
	// one that can only be dragged is "draggable", and a pane that scrolls is "scrollable".
	Role string
	// Name is the accessible name or, when there is none, the best that can be found.
	Name string
	// Guessed is true when Name was made from an icon, a file name, a colour or the like.
	Guessed bool
	// Caption is the text that stands before an editor, a slider, a switch or a segmented field, whatever its Name.
	Caption string
	// Editor is set for a field that keeps its text by script, and Segments for a date or time in several parts.
	Editor   Editor
	Segments []Segment
	// Type is the tag, or for an input its type too, as in input[email].
	Type string
	// Value is what a field holds, or the labels of a select's chosen options. A password's is
	// never known: Filled says whether it has one.
	Value  string
	Filled bool
	// Href is absolute where the page's address is known.
	Href        string
	Placeholder string
	// Options are those of a native select, or an input's datalist.
	Options                    []Option
	Checked, Pressed, Expanded aria.State
	Disabled, ReadOnly         bool
	Required, Invalid          bool
	Selected, Current          bool
	Multiple                   bool
	// Picker is set for a combobox that the page draws from several elements.
	Picker *Picker
	// Blocked is true when the control can be seen but not used: it is inert, or behind a modal dialog.
	Blocked bool
	// Group is never nil.
	Group *Group
}

// Option is one choice of a select.
type Option struct {
	Node               *dom.Node
	Label, Value       string
	Selected, Disabled bool
}

// Face returns the element that a person sees: the proxy if there is one, else the node.
func (c *Control) Face() *dom.Node {
	if c.Proxy != nil {
		return c.Proxy
	}
	return c.Node
}

// All returns every visible action, in the reading order of their faces. A control may stand
// inside another, as a button does in a clickable card.
func All(doc *dom.Document) []*Control { return indexOf(doc).controls }

// At returns the control whose node or proxy is n, or nil.
func At(doc *dom.Document, n *dom.Node) *Control {
	found := indexOf(doc)
	if place := found.place[n.Index]; place > 0 {
		return found.controls[place-1]
	}
	return nil
}

// Refs gives a control's node its ref, and any other node 0.
type Refs func(*dom.Node) int

// Numbered returns the refs of a saved page: its controls from 1, in reading order.
func Numbered(doc *dom.Document) Refs {
	place := indexOf(doc).place
	return func(n *dom.Node) int { return int(place[n.Index]) }
}

type index struct {
	controls []*Control
	// place holds, by node, the position from 1 of the control whose node or proxy it is.
	place []int32
}

var indexOf = dom.Memo(func(doc *dom.Document) *index {
	found := &index{controls: find(doc), place: make([]int32, len(doc.Nodes))}
	slices.SortStableFunc(found.controls, func(a, b *Control) int { return int(a.Face().Index - b.Face().Index) })
	for i, c := range found.controls {
		found.place[c.Node.Index], found.place[c.Face().Index] = int32(i+1), int32(i+1)
	}
	for _, c := range found.controls {
		describe(doc, c)
		describePicker(doc, c)
	}
	for _, c := range found.controls {
		c.Name, c.Guessed = found.name(doc, c)
		found.addCaption(doc, c)
		c.Group = GroupOf(doc, c.Face())
	}
	found.readMarkedStates(doc)
	return found
})
