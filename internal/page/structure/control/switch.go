package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// The shape of a switch: a painted track, wider than it is high, with a round or square knob at one end.
const (
	minSwitchHeight, maxSwitchHeight = 10, 48
	minSwitchShape, maxSwitchShape   = 1.4, 3.5
	// maxSwitchNodes separates a switch with its label from a card that holds one.
	maxSwitchNodes = 24
)

// describeSwitch reads a switch by its knob where nothing states its position, or where two things do and disagree.
func describeSwitch(doc *dom.Document, c *Control) {
	n := c.Node
	switch stated := aria.State(n.Attr("aria-checked")); {
	case c.Role == "button" && c.Checked == aria.Unset && c.Pressed == aria.Unset && c.Expanded == aria.Unset:
		if shown := knobState(n); shown != aria.Unset && !standsByCheckbox(doc, n) {
			c.Role, c.Checked = "switch", shown
		} else if shown := checkboxIconState(doc, n); shown != aria.Unset && !standsByCheckbox(doc, n) {
			c.Role, c.Checked = "checkbox", shown
		}
	case n.Atom == atom.Input && !n.Visible() && (stated == aria.True || stated == aria.False) && stated != c.Checked:
		// A page that draws the state from its own data may leave the input behind.
		if c.Checked = knobState(n.Parent); c.Checked == aria.Unset {
			c.Checked = stated
		}
	case c.Role == "switch" && n.Atom != atom.Input && !n.HasAttr("aria-checked"):
		if shown := knobState(n); shown != aria.Unset {
			c.Checked = shown
		}
	}
}

// checkboxIconState returns the state of a control that is only an icon such as "checkbox-unchecked", or Unset.
func checkboxIconState(doc *dom.Document, n *dom.Node) aria.State {
	if n.Size() > maxSwitchNodes || declaredRole(n) != "" || textCounts(doc).In(n) > len("✓") {
		return aria.Unset
	}
	for _, part := range doc.Nodes[n.Index:n.End] {
		if !part.Visible() || !strings.Contains(part.Attr("class"), "checked") {
			continue
		}
		for class := range strings.FieldsSeq(part.Attr("class")) {
			switch said := words(class); {
			case !slices.Contains(said, "checkbox") || !slices.ContainsFunc(said, isIconWord):
			case slices.Contains(said, "unchecked"):
				return aria.False
			case slices.Contains(said, "checked"):
				return aria.True
			}
		}
	}
	return aria.Unset
}

// standsByCheckbox reports whether n is only the picture of a checkbox that is a control itself.
func standsByCheckbox(doc *dom.Document, n *dom.Node) bool {
	return n.Parent.Size() <= maxSwitchNodes && slices.ContainsFunc(doc.Descendants(n.Parent), func(other *dom.Node) bool {
		return other.Atom == atom.Input && aria.InputType(other) == "checkbox" && other.Hidden.Rendered()
	})
}

// knobState returns the position of the switch that is drawn in n, or Unset if none is.
func knobState(n *dom.Node) aria.State {
	if n.Layout == nil || n.Size() > maxSwitchNodes || !n.Visible() {
		return aria.Unset
	}
	if isSwitchTrack(n) {
		// The knob is inside the track, or drawn over it by a neighbour.
		for _, holder := range [...]*dom.Node{n, n.NextElement()} {
			if knob := knobIn(holder, n); knob != nil {
				return sideOf(knob, n)
			}
		}
	}
	for child := range n.Children() {
		if state := knobState(child); state != aria.Unset {
			return state
		}
	}
	return aria.Unset
}

func isSwitchTrack(n *dom.Node) bool {
	box := n.Layout.Box
	shape := box.Width / box.Height
	return isPainted(n) && box.Height >= minSwitchHeight && box.Height <= maxSwitchHeight && shape >= minSwitchShape && shape <= maxSwitchShape
}

func isPainted(n *dom.Node) bool {
	return n.Kind == dom.ElementNode && n.Visible() && hasBackground(n)
}

func knobIn(n, track *dom.Node) *dom.Node {
	if n == nil || n.Size() > maxSwitchNodes {
		return nil
	}
	if n != track && isKnob(n, track) {
		return n
	}
	for child := range n.Children() {
		if knob := knobIn(child, track); knob != nil {
			return knob
		}
	}
	return nil
}

// isKnob tells a knob from the badge or icon of a button: it is blank, and takes up about half of a track that has no room for a label.
func isKnob(n, track *dom.Node) bool {
	if !isPainted(n) || n.Layout.Background == track.Layout.Background || n.VisibleText() != "" || n.Layout.BackgroundImage != "" {
		return false
	}
	knob, box := n.Layout.Box, track.Layout.Box
	isSquare := knob.Width >= 0.8*knob.Height && knob.Width <= 1.25*knob.Height
	gap := min(knob.X-box.X, box.X+box.Width-knob.X-knob.Width)
	return isSquare && knob.Height >= 0.6*box.Height && knob.Width <= 0.7*box.Width && covers(box, knob) && gap <= box.Height/4 && len(track.VisibleText()) <= len("OFF")
}

func sideOf(knob, track *dom.Node) aria.State {
	at, _ := centre(knob.Layout.Box)
	middle, _ := centre(track.Layout.Box)
	directed := track.Closest(func(n *dom.Node) bool { return n.HasAttr("dir") })
	if rightToLeft := directed != nil && strings.EqualFold(directed.Attr("dir"), "rtl"); at > middle != rightToLeft {
		return aria.True
	}
	return aria.False
}
