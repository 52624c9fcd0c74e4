package control

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// This file finds the fields that a page draws itself: around an input that it hides, or with no input at all.

const (
	// maxFieldHeight, in CSS pixels, separates the box of a one-line field from a part of the form.
	maxFieldHeight = 80
	// minPressed, in CSS pixels, separates a transparent input that takes the click from one that is out of the way.
	minPressed = 4
)

// addDrawn adds the field that n is or belongs to, if the page draws it, and reports whether that settles n.
func (f *finder) addDrawn(n *dom.Node, role string) bool {
	if role == "" {
		if isSliderHandle(n) && !f.insideControl(n) {
			f.add(n, nil, "slider")
			f.taken[Track(n).Index] = true // Its bar and its bubble are no buttons.
		}
		return true
	}
	if role == "textbox" && onlyStores(n) {
		// Neither it nor its label is a button, whatever they listen for.
		f.taken[n.Index] = true
		for _, label := range aria.Labels(f.doc, n) {
			f.taken[label.Index] = true
		}
		return true
	}
	if isSegment(n) {
		return f.addSegmented(n)
	}
	face := editorBox(n)
	if face == nil && (n.Atom == atom.Input || n.Atom == atom.Textarea) && (!isPressable(n) || isClippedAway(n)) {
		face = f.faceOfHidden(n, role)
	}
	if face == nil && n.Hidden == dom.Transparent && isTextField(role) {
		face = f.labelledBox(n)
	}
	if face == nil || f.taken[face.Index] {
		return false
	}
	f.add(n, face, role)
	return true
}

func isPressable(n *dom.Node) bool {
	if n.Layout == nil {
		return n.Visible()
	}
	return (n.Visible() || n.Hidden == dom.Transparent) && min(n.Layout.Box.Width, n.Layout.Box.Height) >= minPressed
}

// isClippedAway reports whether a transparent input has a size, but stands in a wrapper that shows nothing.
func isClippedAway(n *dom.Node) bool {
	return n.Hidden == dom.Transparent && !isPressable(n.Parent) && !n.Parent.Visible()
}

func isDrawn(n *dom.Node) bool { return n.Visible() && n.Layout != nil && isPressable(n) }

// faceOfHidden returns the handle that holds a hidden range input, or what is drawn for a hidden checkbox.
func (f *finder) faceOfHidden(n *dom.Node, role string) *dom.Node {
	isTicked := aria.InputType(n) == "checkbox" || aria.InputType(n) == "radio"
	if !isTicked && (role != "slider" || !n.Hidden.Rendered()) || isAriaHidden(n) || f.insideControl(n) {
		return nil
	}
	box := wrapperOf(n, isDrawn)
	if box != nil && box.Layout.Box.Height > maxFieldHeight {
		box = nil
	}
	if !isTicked {
		return box
	}
	// What takes the click may be an outer one of several wrappers of the same size.
	if outer := wrapperOf(n, invitesClick); box != nil && outer != nil && outer.Box() == box.Box() {
		box = outer
	}
	labels := aria.Labels(f.doc, n)
	takesClick := func(face *dom.Node) bool {
		inLabel := func(label *dom.Node) bool { return label.Contains(face) || face.Contains(label) }
		return face != nil && invitesClick(face) && declaredRole(face) == "" && !f.holdsOtherControl(face, n) && !slices.ContainsFunc(labels, inLabel)
	}
	for _, face := range [...]*dom.Node{box, n.NextElement()} {
		if takesClick(face) && knobState(face) != aria.Unset {
			return face
		}
	}
	if next := n.NextElement(); takesClick(next) && len(labels) == 0 && next.Size() <= maxSwitchNodes && slices.Contains(words(next.Attr("class")), aria.InputType(n)) {
		return next // A script has drawn it, and named the drawing after it.
	}
	// A checkbox that is not displayed may only store what some other control beside it sets.
	if n.Hidden.Rendered() && takesClick(box) && !slices.ContainsFunc(labels, (*dom.Node).Visible) {
		return box
	}
	return nil
}

func (f *finder) insideControl(n *dom.Node) bool {
	return wrapperOf(n, func(outer *dom.Node) bool { return f.taken[outer.Index] && declaredRole(outer) != "" }) != nil
}

// onlyStores reports whether n is an input that is kept out of reach, to hold a widget's value for the form.
func onlyStores(n *dom.Node) bool {
	isSpeck := n.Layout != nil && n.Layout.Box.Width <= minPressed
	isUnannounced := (n.Atom == atom.Textarea || n.Has(dom.Absolute)) && isAriaHidden(n)
	return n.IsField() && (isSpeck || isUnannounced) && n.HasAttr("readonly") && n.Attr("tabindex") == "-1"
}

func (f *finder) holdsOtherControl(box, own *dom.Node) bool {
	return slices.ContainsFunc(f.doc.Descendants(box), func(n *dom.Node) bool {
		return n != own && n.Kind == dom.ElementNode && n.Hidden.Rendered() && declaredRole(n) != ""
	})
}

// labelledBox returns the box of an empty field that stays transparent while its label is drawn in its place.
func (f *finder) labelledBox(n *dom.Node) *dom.Node {
	if !isPressable(n) || n.Attr("tabindex") == "-1" || isAriaHidden(n) {
		return nil
	}
	name := strings.TrimRight(aria.Name(f.doc, n), " *")
	return wrapperOf(n, func(box *dom.Node) bool {
		hugs := isDrawn(box) && box.Layout.Box.Height <= n.Layout.Box.Height+maxFieldHeight/2 && covers(box.Layout.Box, n.Layout.Box)
		return hugs && name != "" && strings.Contains(box.ShortText(maxShownName, nil), name)
	})
}

func centre(box dom.Box) (x, y float32) { return box.X + box.Width/2, box.Y + box.Height/2 }

// covers reports whether the centre of inner is in outer.
func covers(outer, inner dom.Box) bool {
	x, y := centre(inner)
	return x >= outer.X && x <= outer.X+outer.Width && y >= outer.Y && y <= outer.Y+outer.Height
}

// describeDrawn corrects what describe took from the element alone by what the page draws.
func describeDrawn(doc *dom.Document, c *Control) {
	describeEditor(c)
	describeSegmented(doc, c)
	describeSlider(doc, c)
	describeSwitch(doc, c)
	opens := c.Node.HasAttr("aria-haspopup") || c.Expanded != aria.Unset
	if c.Node.Atom == atom.Button && c.Role == "button" && c.Value == "" && opens && len(aria.Labels(doc, c.Node)) > 0 {
		c.Value = c.Node.VisibleText() // Its label has taken the place of what it shows.
	}
}

const (
	// captionLevels is how many wrappers may stand between a drawn field and its caption.
	captionLevels = 8
	// captionReach is how many toolbars and empty boxes are passed over at each of them.
	captionReach = 6
)

// addCaption finds the words that stand before a drawn field, past its own toolbar. They name a field
// that has no name. A label outranks the name too, which is then the library's word for all such fields.
func (x *index) addCaption(doc *dom.Document, c *Control) {
	if c.Editor == 0 && c.Segments == nil && c.Role != "slider" && c.Role != "switch" {
		x.addLooseLabel(doc, c)
		return
	}
	if c.Editor == 0 && showsOwnName(c) {
		return // The words before it are another field's.
	}
	caption, isLabel := x.caption(doc, c)
	c.Caption = strings.TrimRight(caption, ":：* ")
	hasOwnName := aria.Name(doc, c.Node) != ""
	if c.Proxy != nil && !hasOwnName && c.Role != "switch" {
		c.Name = "" // What is drawn in its box is its value.
	}
	isUnnamed := c.Guessed || !locale.HasLetter(c.Name) || !hasOwnName && (c.Editor != 0 || c.Segments != nil)
	if c.Caption != "" && (isUnnamed || c.Editor != 0 && isLabel) {
		c.Name, c.Guessed = c.Caption, false
	}
	if c.Name == "" && c.Editor != 0 {
		c.Name, c.Guessed = editorNames[c.Editor], true
	}
}

// editorNames are for the editors that nothing else names.
var editorNames = [...]string{RichText: "text editor", Code: "code editor", Terminal: "terminal", Drawn: "editor"}

func showsOwnName(c *Control) bool {
	return c.Node.HasAttr("aria-labelledby") && locale.HasLetter(c.Name) && strings.HasPrefix(c.Face().ShortText(maxBeside, nil), c.Name)
}

// addLooseLabel names a text field that has only a prompt, or nothing, after the label that stands before it but is not tied to it.
func (x *index) addLooseLabel(doc *dom.Document, c *Control) {
	if above := x.captionAbove(doc, c); above != "" {
		c.Name, c.Guessed = above, false
		return
	}
	isUnlabelled := c.Guessed || c.Name == "" || c.Name == c.Placeholder && !c.Node.HasAttr("aria-label") && len(aria.Labels(doc, c.Node)) == 0
	if !doc.Live || !isUnlabelled || !isTextField(c.Role) || c.Picker != nil {
		return
	}
	if caption, isLabel := x.caption(doc, c); isLabel && readable(caption) {
		c.Name, c.Guessed = strings.TrimRight(caption, ":：* "), false
	}
}

func (x *index) caption(doc *dom.Document, c *Control) (text string, isLabel bool) {
	n := c.Face()
	for level := 0; level < captionLevels && n.Parent != nil && n.Atom != atom.Form && n.Atom != atom.Main; level++ {
		before := n
		for range captionReach {
			if before = before.PreviousElement(); before == nil {
				break
			}
			if before.IsField() && !before.Visible() || onlyStores(before) {
				// The widget has taken the place of this field.
				name := ""
				if labels := aria.Labels(doc, before); len(labels) > 0 {
					name = labels[0].ShortText(maxBeside, c.Face().Contains)
				}
				if name = cmp.Or(name, dom.Collapse(before.Attr("aria-label"))); name != "" {
					return name, true
				}
				continue
			}
			switch holds := x.controlsIn(before); {
			case slices.ContainsFunc(holds, func(other *Control) bool { return isRival(c, other) }):
				return "", false
			case len(holds) > 0 && before.Atom != atom.Label && !isOnlyLabel(doc, before):
			case c.Node.Atom == atom.Textarea && before.Box() == c.Node.Box() && isCopyOfValue(c, before.VisibleText()):
			case textCounts(doc).In(before) > maxBeside:
				return "", false
			case locale.HasLetter(before.VisibleText()):
				return before.VisibleText(), isOnlyLabel(doc, before)
			}
		}
		n = n.Parent
	}
	return "", false
}

// isOnlyLabel reports whether all of n's text is a label's, which belongs to no field that can be seen.
func isOnlyLabel(doc *dom.Document, n *dom.Node) bool {
	for text := textCounts(doc); n != nil && n.Atom != atom.Label; {
		n = n.Child(func(child *dom.Node) bool { return text.In(child) == text.In(n) })
	}
	if n == nil {
		return false
	}
	tied := n.Scope.ByID(n.Attr("for"))
	return tied == nil || !tied.IsField() || !tied.Visible()
}

// isRival reports whether other is a field that text before both would belong to. A toolbar's
// dropdowns are not, nor is the first handle of the same slider.
func isRival(c, other *Control) bool {
	if c.Role == "slider" && other.Role == "slider" {
		return wrapperOf(c.Face(), func(n *dom.Node) bool { return isTrack(n) && n.Contains(other.Face()) }) == nil
	}
	if isPlain := c.Editor == 0 && c.Segments == nil && isTextField(c.Role); isPlain {
		return isField(other)
	}
	return other.Role == "textbox" || other.Role == "slider" || isToggle(other) && c.Editor == 0
}

// controlsIn returns the controls whose faces are n or inside it.
func (x *index) controlsIn(n *dom.Node) []*Control {
	from := func(index int32) int {
		at, _ := slices.BinarySearchFunc(x.controls, index, func(c *Control, index int32) int { return int(c.Face().Index - index) })
		return at
	}
	return x.controls[from(n.Index):from(n.End)]
}
