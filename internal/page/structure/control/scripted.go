package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/formula"
)

const (
	// maxTargetText separates a clickable row or card from a container that listens for its children.
	maxTargetText = 400
	// maxInnerControls separates a row with a few buttons of its own from a toolbar or a list.
	maxInnerControls = 3
	// maxTargetShare is the part of the screen past which a listening element is a backdrop or an app's root.
	maxTargetShare = 0.5
	// minPaneSide, in CSS pixels, separates a pane from a line of code or a chip bar that overflows.
	minPaneSide = 60
)

// scripted finds the elements that act like controls without saying so.
type scripted struct {
	*finder
	text, declared, candidates, cells dom.Totals
	// labelled is the text in the labels of the controls that have been found.
	labelled dom.Totals
	roving   map[[2]string]string
}

func (f *finder) addScripted() {
	// A label passes its clicks to its field, so it is no action of its own.
	covered := slices.Clone(f.taken)
	for _, c := range f.controls {
		for _, label := range aria.Labels(f.doc, c.Node) {
			covered[label.Index] = true
		}
		if next := c.Node.NextElement(); isToggle(c) && next != nil && belongsToToggle(f.doc, next, c.Node) {
			covered[next.Index] = true
		}
	}
	for _, n := range f.doc.Nodes {
		if labelsReplacedField(n) {
			covered[n.Index] = true
		}
		for id := range strings.FieldsSeq(n.Attr("aria-labelledby")) {
			if label := n.Scope.ByID(id); label != nil && label.Atom == atom.Label {
				covered[label.Index] = true
			}
		}
	}
	s := scripted{finder: f, text: textCounts(f.doc), roving: rovingRoles(f.controls)}
	s.declared = dom.Total(f.doc, func(n *dom.Node) int { return count(f.taken[n.Index]) })
	s.candidates = dom.Total(f.doc, func(n *dom.Node) int { return count(!covered[n.Index] && invitesClick(n)) })
	s.labelled = dom.Total(f.doc, func(n *dom.Node) int {
		return count(n.Atom == atom.Label && covered[n.Index] && !f.taken[n.Index]) * s.text.In(n)
	})
	s.cells = dom.Total(f.doc, func(n *dom.Node) int { return count(n.IsElement() && n.Hidden.Rendered() && isGridCell(n)) })
	for i := 0; i < len(f.doc.Nodes); i++ {
		n := f.doc.Nodes[i]
		switch {
		case n.Kind != dom.ElementNode:
		case covered[i] && !holdsOwnActions(n), n.Undisplayed():
			i = int(n.End) - 1
		case !covered[i] && n.Visible():
			if role := s.role(n); role != "" {
				f.add(n, nil, role)
			}
		}
	}
}

// labelsReplacedField reports whether n is the label of a field that a script has hidden, to draw its own.
func labelsReplacedField(n *dom.Node) bool {
	if n.Atom != atom.Label || n.Has(dom.Pointer) || !n.HasAttr("for") {
		return false
	}
	field := n.Scope.ByID(n.Attr("for"))
	return field != nil && !field.Hidden.Rendered() && (field.Atom == atom.Select || isTextInput(field))
}

// picturesToggle reports whether n only draws, or widens, a checkbox or radio that lies in the same place.
func (s *scripted) picturesToggle(n *dom.Node) bool {
	if box := n.Box(); s.text.In(n) > 0 || max(box.Width, box.Height) > maxHandleSide {
		return false
	}
	return wrapperOf(n, func(outer *dom.Node) bool {
		return outer.Size() <= 2*maxSwitchNodes && slices.ContainsFunc(s.doc.Descendants(outer), func(input *dom.Node) bool {
			isTicked := input.Atom == atom.Input && (aria.InputType(input) == "radio" || aria.InputType(input) == "checkbox")
			return isTicked && s.taken[input.Index] && isPressable(input) && input.Box().Height <= maxHandleSide && covers(input.Box(), n.Box())
		})
	}) != nil
}

// belongsToToggle reports whether what follows a checkbox is its label, though tied to nothing, or the tick that is drawn over it.
func belongsToToggle(doc *dom.Document, next, toggle *dom.Node) bool {
	if next.Atom == atom.Label {
		return !next.HasAttr("for") && fieldCounts(doc).In(next) == 0
	}
	return next.Atom == atom.Svg && isDrawn(toggle) && isDrawn(next) && covers(toggle.Box(), next.Box())
}

// rovingRoles returns the roles of the controls that are in the order of Tab, by their look.
// A list may give its role to that one item alone, and move both as the arrow keys are pressed.
func rovingRoles(controls []*Control) map[[2]string]string {
	roles := map[[2]string]string{}
	for _, c := range controls {
		if n := c.Node; n.Attr("tabindex") == "0" && n.HasAttr("role") && n.Attr("class") != "" && !isField(c) {
			roles[[2]string{n.Tag, n.Attr("class")}] = c.Role
		}
	}
	return roles
}

// holdsOwnActions reports whether a control often has others inside, as a tab has its close icon.
func holdsOwnActions(n *dom.Node) bool {
	role := n.Attr("role")
	return n.Atom != atom.A && n.Atom != atom.Button && (role == "tab" || role == "treeitem" || role == "combobox")
}

func (s *scripted) role(n *dom.Node) string {
	if role, known := s.dragRole(n); known {
		return role
	}
	if n.Attr("tabindex") == "-1" && !n.HasAttr("role") && s.text.In(n) > 0 && s.declared.Under(n) == 0 {
		if role := s.roving[[2]string{n.Tag, n.Attr("class")}]; role != "" {
			return role
		}
	}
	switch {
	case n.Atom == atom.Html, n.Atom == atom.Body:
		return ""
	case invitesClick(n) && s.isTarget(n), s.opensMenu(n):
		return "button"
	case n.Attr("draggable") == "true" && n.Atom != atom.Img, s.isMovable(n):
		return "draggable"
	case n.Has(dom.Scrolls) && n.Layout != nil && n.Layout.Box.Height >= minPaneSide && n.Atom != atom.Pre && n.Atom != atom.Code:
		return "scrollable"
	}
	return ""
}

// invitesClick reports whether n has a listener, or is where the hand cursor begins.
func invitesClick(n *dom.Node) bool {
	if n.Kind != dom.ElementNode || !n.Visible() || n.Has(dom.Generated) {
		return false
	}
	if !listens(n) && (!n.Has(dom.Pointer) || n.Parent.Has(dom.Pointer)) {
		return false
	}
	// A typesetter listens on each formula, for a menu of its own.
	_, isFormula := formula.At(n)
	return !isFormula
}

func listens(n *dom.Node) bool {
	if n.Has(dom.Listens) {
		return true
	}
	for _, attr := range n.Attrs {
		if strings.HasPrefix(attr.Name, "on") && isPressHandler(attr.Name) || isClickDirective(attr.Name) {
			return true
		}
	}
	return false
}

// isTarget reports whether n is what a person means to click, not a container that listens for others.
func (s *scripted) isTarget(n *dom.Node) bool {
	text, inner, candidates := s.text.In(n), s.declared.Under(n), s.candidates.Under(n)
	hand := n.Has(dom.Pointer)
	limit := maxTargetText
	if hand && inner+candidates == 0 {
		limit = maxRecordText
	}
	switch {
	case text > limit, inner > maxInnerControls, s.servesGrid(n):
		return false
	case s.fillsScreen(n), s.drawsNothing(n), isContainer(n), s.repeatsOuter(n), s.picturesToggle(n):
		return false
	case !hand && (s.onlyAnchorsPopup(n) || text == 0 && slices.Contains(strings.Fields(n.Attr("class")), "disabled")):
		return false
	case inner+candidates == 0 && text > 0 && s.labelled.Under(n) == text:
		return false
	case inner+candidates == 0:
		return hand || !isBareWrapper(n) || n.HasAttr("onclick")
	case !hand && !n.HasAttr("onclick") && !isRow(n):
		return false
	case !listens(n) && candidates > 0:
		return text > s.textOfInner(n) && candidates <= maxInnerControls
	}
	return text > s.textOfInner(n)
}

// servesGrid reports whether n listens for the cells of a grid in it, each of which is a target of its own.
func (s *scripted) servesGrid(n *dom.Node) bool {
	return s.cells.Under(n) > 1 && !isRow(n) && !n.Has(dom.Pointer) && !n.HasAttr("onclick")
}

func isGridCell(n *dom.Node) bool { return isCell(n) || n.Attr("role") == "columnheader" }

// textOfInner returns how much of n's text belongs to the controls, labels and targets inside it.
func (s *scripted) textOfInner(n *dom.Node) int {
	sum := 0
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		switch {
		case s.taken[child.Index], child.Atom == atom.Label, s.candidates.In(child) > s.candidates.Under(child):
			sum += s.text.In(child)
		case s.text.In(child) > 0:
			sum += s.textOfInner(child)
		}
	}
	return sum
}

// repeatsOuter reports whether n only fills a scripted control that was already found.
func (s *scripted) repeatsOuter(n *dom.Node) bool {
	for p := n.Parent; p != nil && s.text.In(p) == s.text.In(n) && s.candidates.Under(p) == s.candidates.In(n); p = p.Parent {
		if s.taken[p.Index] {
			return true
		}
	}
	return false
}

// drawsNothing reports whether neither n nor anything seen in it takes room, as is so of the wrapper of a closed popup.
func (s *scripted) drawsNothing(n *dom.Node) bool {
	return n.Layout != nil && !slices.ContainsFunc(s.doc.Nodes[n.Index:n.End], func(inner *dom.Node) bool {
		return inner.Visible() && inner.Layout != nil && inner.Layout.Box.Width > 0 && inner.Layout.Box.Height > 0
	})
}

// onlyAnchorsPopup reports whether n takes no room, and is there for a tooltip or a menu to be put in.
func (s *scripted) onlyAnchorsPopup(n *dom.Node) bool {
	return n.Layout != nil && min(n.Layout.Box.Width, n.Layout.Box.Height) == 0 && ownMenu(s.doc, n) != nil
}

func (s *scripted) fillsScreen(n *dom.Node) bool {
	screen := s.doc.Viewport
	return n.Layout != nil && screen.Width > 0 &&
		n.Layout.Box.Width*n.Layout.Box.Height > maxTargetShare*screen.Width*screen.Height
}

// isContainer reports whether n is of a kind that holds actions and is never one.
func isContainer(n *dom.Node) bool {
	switch aria.Role(n) {
	case "list", "table", "rowgroup", "grid", "tree", "listbox", "menu", "menubar", "tablist", "radiogroup", "toolbar",
		"form", "main", "navigation", "dialog", "alertdialog", "banner", "contentinfo":
		return true
	}
	return n.Atom == atom.Details || n.Atom == atom.Iframe || n.Tag == "slot"
}

// isBareWrapper reports whether n looks like the root of an app, or a list that listens for its items.
func isBareWrapper(n *dom.Node) bool {
	// A framework renders one block into its root, with no white space around it.
	only := n.FirstChild
	rendered := only != nil && only.NextSibling == nil && only.Display == dom.Block && n.HasAttr("id")
	if n.Parent.Atom == atom.Body && (rendered || isMountPoint(n.Attr("id"))) {
		return true
	}
	var first *dom.Node
	alike := 0
	for child := range n.Children() {
		if child.Kind != dom.ElementNode || child.Display != dom.Block {
			continue
		}
		if first == nil {
			first = child
		}
		alike += count(child.Tag == first.Tag && child.Attr("class") == first.Attr("class"))
	}
	return alike > maxInnerControls && !isRow(n)
}

func isRow(n *dom.Node) bool {
	role := aria.Role(n)
	return role == "row" || role == "listitem"
}
