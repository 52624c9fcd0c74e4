package pagemap

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Lengths of what stands in a control's brackets, in bytes.
const (
	// maxInlineText separates a control that is shown with its text inside from one that holds a passage.
	maxInlineText = 320
	// maxName bounds a name that is not the control's visible text.
	maxName = 160
	// maxHolderName bounds the name of a control whose content follows it.
	maxHolderName = 40
	// minTitle separates a card's title, which makes its picture's description needless, from a count or a badge.
	minTitle = 8
)

// twinReach is how many controls away a card's picture link and its title link may be.
const twinReach = 3

func (w *walker) controlAt(n *dom.Node) *control.Control {
	if w.next < len(w.controls) && w.controls[w.next].Face() == n {
		return w.controls[w.next]
	}
	return nil
}

// controlsUpTo writes, by name alone, the controls before a node index that the walk will not visit.
func (w *walker) controlsUpTo(end int32, s setting) {
	for w.next < len(w.controls) && w.controls[w.next].Face().Index < end {
		c := w.controls[w.next]
		w.write(c, nameOf(c), s)
	}
}

func (w *walker) write(c *control.Control, label string, s setting) {
	unnamed := w.unnamed[w.next]
	// Such controls get lines of their own, so that the text around them does not fold with them.
	if unnamed && !s.inCell && !w.line.unnamed {
		w.endLine()
	}
	w.next++
	w.action(c, w.refs(c.Node), label, s)
	w.line.unnamed = w.line.unnamed || unnamed
	if unnamed && !s.inCell && !w.unnamed[w.next] {
		w.endLine()
	}
}

// control writes c, and reports whether its content is still to be written, in setting s.
func (w *walker) control(c *control.Control, s *setting) (descend bool) {
	face, size := c.Face(), w.in(c.Face())
	switch {
	case c.Editor == control.Code, c.Editor == control.Terminal:
		w.editor(c, *s)
		return false
	case c.Picker != nil:
		return w.picker(c, *s)
	case c.Proxy != nil && (!isEntry(c) || c.Editor == control.Drawn):
		w.write(c, nameOf(c), *s)
		s.silent = s.silent || w.captions[face]
		return true
	case isEntry(c) && (len(c.Value) < maxValue || c.Node.IsField()) || face.FirstChild == nil:
		w.field(c, *s)
		return false
	case size.controls > 1 || size.text > maxInlineText || c.Role == "scrollable" || isEntry(c), size.rows > 0 && !isLink(c):
		w.write(c, w.holderName(c), *s)
		return true
	}
	if heading := w.headingOf(face); heading != nil {
		w.markHeading(heading, *s)
	}
	w.write(c, w.label(c), *s)
	w.worded = w.worded || size.text > 0
	return false
}

// holderName names a control whose content follows it. A table's first words are no name for all of its rows.
func (w *walker) holderName(c *control.Control) string {
	if w.in(c.Face()).rows > 1 && !isLink(c) && !c.Node.HasAttr("aria-label") {
		return ""
	}
	return untrusted.Shorten(nameOf(c), maxHolderName)
}

// field writes a control that has no text of its own, without the caption beside it that names it.
func (w *walker) field(c *control.Control, s setting) {
	captioned := c.Role != "link" && !s.inCell
	if captioned {
		w.dropCaption(c.Name)
	}
	w.write(c, nameOf(c), s)
	w.controlsUpTo(c.Face().End, s)
	if captioned {
		w.echo = c.Name
	}
}

// headingOf returns the heading that is n, or that is all of n's text.
func (w *walker) headingOf(n *dom.Node) *dom.Node {
	size := w.in(n).text
	for ; n != nil && size > 0 && w.in(n).text == size; n = n.FirstElement() {
		if isHeading(n, "") {
			return n
		}
	}
	return nil
}

// label returns what to show for a control: its visible text, its name, or both where they differ.
func (w *walker) label(c *control.Control) string {
	name := nameOf(c)
	if only := c.Node.FirstChild; only.NextSibling == nil && only.Kind == dom.TextNode && !only.Has(dom.Struck) && only.Text == name {
		return name
	}
	shown, pictured := w.shownText(c.Node)
	switch {
	case shown == name:
		return name
	case shown == "" && pictured && w.hasTitledTwin(c):
		return "image"
	case shown == "" && pictured:
		return untrusted.Shorten(name, maxAlt)
	case !strings.ContainsFunc(shown, isWordRune) && name != "":
		return name
	}
	nameKey, shownKey := locale.FoldedAlphanumerics(name), locale.FoldedAlphanumerics(shown)
	authored := c.Node.HasAttr("aria-label") || c.Node.HasAttr("aria-labelledby")
	switch {
	case strings.Contains(shownKey, nameKey), !authored && (pictured && len(shown) >= minTitle || len(c.Name) > maxName):
		return shown
	case strings.Contains(shown, struckMark), len(shown) > maxHolderName:
		return shown
	case strings.Contains(nameKey, shownKey) || !authored:
		return name
	default:
		return name + ": " + shown
	}
}

// shownText returns the visible text under n in the map's notation, and whether n holds an image.
func (w *walker) shownText(n *dom.Node) (text string, pictured bool) {
	var r dom.TextReader
	r.Override = func(inner *dom.Node) bool {
		if control.IsLigature(inner) {
			return true // The control's name has it, if it has nothing else.
		}
		if inner.Kind == dom.TextNode {
			w.scratch.add(inner, inner.Text)
		} else if f, ok := formula.At(inner); ok {
			w.scratch.add(inner, f.String())
		} else if mark.IsScript(inner) {
			w.scratch.script(inner, func() { r.ReadChildren(inner) })
		} else if inner.Atom != atom.Select {
			pictured = pictured || inner.Atom == atom.Img
			w.scratch.part(gapAround(inner))
			r.ReadChildren(inner)
			w.scratch.part(gapAround(inner))
		}
		return true
	}
	w.scratch.gap = ""
	r.ReadChildren(n)
	text, _ = w.scratch.take()
	return text, pictured
}

// gapAround returns what stands for the edges of an element within a control's label.
func gapAround(n *dom.Node) string {
	switch {
	case n.Display == dom.Block && n.Atom != atom.Span && n.Atom != atom.Svg:
		return " | "
	case n.PartsWords():
		return " "
	}
	return ""
}

// hasTitledTwin reports whether a link with text and the same address stands close to c, the next control.
func (w *walker) hasTitledTwin(c *control.Control) bool {
	for _, other := range w.controls[max(0, w.next-twinReach):min(len(w.controls), w.next+twinReach+1)] {
		if other != c && len(c.Href) > 1 && other.Href == c.Href && w.in(other.Face()).text >= minTitle/2 {
			return true
		}
	}
	return false
}

// findCaptions marks the labels that say no more than the name of their field.
func (w *walker) findCaptions() {
	for _, c := range w.controls {
		if !c.Node.IsField() {
			continue
		}
		name := locale.FoldedAlphanumerics(nameOf(c))
		for _, label := range aria.Labels(w.doc, c.Node) {
			if w.in(label).text > maxInlineText && c.Node.Atom != atom.Select {
				continue
			}
			if shown, _ := w.shownText(label); strings.Contains(name, locale.FoldedAlphanumerics(shown)) && !strings.Contains(shown, struckMark) {
				w.captions[label] = true
			}
		}
	}
}

func nameOf(c *control.Control) string { return untrusted.Shorten(untrusted.Inline(c.Name), maxName) }
