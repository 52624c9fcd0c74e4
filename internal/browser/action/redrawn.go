package action

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// redrawnIn returns the toggled control that has the subject's place in the subject's row, or nil. A grid may draw
// a row again when it is ticked, and name the checkbox after its state, which leaves its ref behind.
func (s *subject) redrawnIn(doc *dom.Document) *dom.Node {
	if s.control == nil || !dom.SameLoad(s.doc, doc) {
		return nil
	}
	row := control.Context(s.doc, s.control.Node)
	for _, c := range control.All(doc) {
		// With its old state it may be the next record's, which has moved up.
		inItsPlace := c.Role == s.control.Role && c.Face().Box() == s.control.Face().Box() && stateOf(c) != stateOf(s.control)
		if inItsPlace && row != "" && control.Context(doc, c.Node) == row {
			return c.Node
		}
	}
	return nil
}
