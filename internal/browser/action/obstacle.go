package action

import (
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

func (s *subject) disabled() error {
	failure := notActionable("disabled", "%s is disabled", s).WithHint("Do what the page asks for first, or choose another.")
	if s.control == nil {
		return failure
	}
	var unfinished []*dom.Node
	for _, c := range control.All(s.doc) {
		empty := c.Value == "" && !c.Filled && c.Checked != aria.True
		if c.Group == s.control.Group && !c.Disabled && (c.Invalid || c.Required && empty) {
			unfinished = append(unfinished, c.Node)
		}
	}
	if len(unfinished) > 0 {
		failure = failure.WithHint("It may be waiting for: %s.", s.listBriefly(unfinished))
	}
	return failure
}

// blocked explains a control that is inert, which is nearly always the work of a modal dialog.
func (s *subject) blocked() error {
	for _, c := range control.All(s.doc) {
		if !c.Blocked && control.RegionOf(s.doc, c.Node) == control.Dialog {
			return s.coveredBy(control.RegionNode(s.doc, c.Node))
		}
	}
	return notActionable("inert", "%s is in a part of the page that is inert", s).WithHint("Finish what the page shows first.")
}

func (s *subject) unreachable(aim element.Aim) error {
	switch aim.State {
	case element.Hidden:
		return notActionable("hidden", "%s is hidden", s).WithHint("Open the menu, tab or dialog that holds it first.")
	case element.Covered:
		cover := refs.NodeAt(s.doc, aim.Cover)
		if cover == nil {
			return fault.Hinted(notActionable("covered", "%s is covered by something that has just appeared", s), "<Call map> to see it.")
		}
		if !cover.Contains(s.node) || cover.Has(dom.Generated) {
			return s.coveredBy(cover)
		}
		return notActionable("unreachable", "%s does not take the pointer: it is cut off, or set to ignore it, inside %s", s, s.describe(cover)).
			WithHint("Open or slide to the part of the page that shows it.")
	}
	return notActionable("off_screen", "%s is off the screen, where no scrolling reaches", s).WithHint("Open the drawer or slide that holds it first.")
}

func (s *subject) coveredBy(hit *dom.Node) error {
	cover := s.layerOf(hit)
	var ways []*dom.Node
	for _, c := range control.All(s.doc) {
		if cover.Contains(c.Node) && c.Node != cover && !c.Disabled {
			ways = append(ways, c.Node)
		}
	}
	name := s.describe(cover)
	if class := cover.Attr("id") + " " + cover.Attr("class"); name == cover.Tag && class != " " {
		name += " (" + quote(strings.TrimSpace(class)) + ")"
	}
	failure := notActionable("covered", "%s is covered by %s", s, name).WithHint("Wait for it to go, or press Escape.")
	if len(ways) > 0 {
		failure.Details.Candidates = s.candidates(ways)
		failure = failure.WithHint("Answer it first: %s.", s.listBriefly(ways))
	}
	return failure
}

// layerOf goes from the element that was hit to the overlay that a person would name.
func (s *subject) layerOf(hit *dom.Node) *dom.Node {
	layer := hit
	for n := hit; n != nil && !n.Contains(s.node); n = n.Parent {
		if role := aria.Role(n); role == "dialog" || role == "alertdialog" {
			return n
		}
		if n.Has(dom.Floating) {
			layer = n
		}
	}
	if layer.VisibleText() != "" && layer.End-layer.Index > 1 {
		for _, n := range s.doc.Descendants(layer) {
			if n.Visible() && aria.Role(n) == "dialog" {
				return n
			}
		}
		return layer
	}
	// A bare backdrop belongs to the dialog beside it.
	for _, c := range control.All(s.doc) {
		if region := control.RegionNode(s.doc, c.Node); control.RegionOf(s.doc, c.Node) == control.Dialog && !region.Contains(s.node) {
			return region
		}
	}
	return layer
}

func (s *subject) listBriefly(nodes []*dom.Node) string {
	var candidates []fault.Candidate
	for _, c := range s.candidates(nodes) {
		c.Context = ""
		candidates = append(candidates, c)
	}
	return refs.List(candidates, len(nodes))
}
