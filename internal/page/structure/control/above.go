package control

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// aboveReach is how many nodes before a field are searched for the text over it.
	aboveReach = 200
	// maxAboveGap, in CSS pixels, separates a caption from the line before it.
	maxAboveGap = 24
)

// captionAbove names a field of a form that has a line of captions and then a line of fields.
// There the text before a field in the markup is another's.
func (x *index) captionAbove(doc *dom.Document, c *Control) string {
	if !doc.Live || !isTextField(c.Role) || c.Picker != nil || c.Node.Layout == nil {
		return ""
	}
	if name := aria.Name(doc, c.Node); name != "" && (name != c.Placeholder || c.Node.HasAttr("aria-label") || len(aria.Labels(doc, c.Node)) > 0) {
		return ""
	}
	// In a table of data, the line above is a record.
	if cell := c.Node.Closest(isCell); cell != nil && (cell.HasAttr("role") || columnTitle(doc, cell) != "") {
		return ""
	}
	own, at := x.textAbove(doc, c.Node), int(x.place[c.Node.Index])-1
	for _, other := range x.controls[max(0, at-1):min(at+2, len(x.controls))] {
		if own == nil || other == c || !isTextField(other.Role) {
			continue
		}
		theirs := x.textAbove(doc, other.Node)
		if theirs == nil || theirs.Parent == own.Parent || theirs.Box().Y != own.Box().Y {
			continue
		}
		// Words between the fields are their captions, whatever is on the line above.
		between := doc.Nodes[min(c.Node.Index, other.Node.Index):max(c.Node.Index, other.Node.Index)]
		if !slices.ContainsFunc(between, func(n *dom.Node) bool { return n.IsVisibleText() && locale.HasLetter(n.Text) }) {
			return strings.TrimRight(own.Parent.ShortText(maxBeside, nil), ":：* ")
		}
	}
	return ""
}

// textAbove returns the short text that starts directly over a field, or nil.
func (x *index) textAbove(doc *dom.Document, field *dom.Node) *dom.Node {
	box := field.Box()
	for _, n := range doc.Nodes[max(0, field.Index-aboveReach):field.Index] {
		if !n.IsVisibleText() || n.Layout == nil || textCounts(doc).In(n.Parent) > maxBeside || !locale.HasLetter(n.Text) || x.place[n.Parent.Index] > 0 {
			continue
		}
		text := n.Layout.Box
		gap := box.Y - text.Y - text.Height
		if gap >= -minPressed && gap <= maxAboveGap && text.X >= box.X-maxAboveGap/2 && text.X < box.X+box.Width/2 {
			return n
		}
	}
	return nil
}
