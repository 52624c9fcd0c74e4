package pagemap

import (
	"cmp"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

// maxAlt, in bytes, is enough of a picture's description to say what it shows.
const maxAlt = 60

// isPicture reports whether n shows something that is not text.
func isPicture(n *dom.Node, role string) bool {
	switch n.Atom {
	case atom.Img, atom.Video, atom.Audio, atom.Canvas, atom.Progress, atom.Meter:
		return true
	}
	return (role == "img" || role == "image") && n.HasAttr("aria-label") || role == "progressbar" && n.HasAttr("aria-valuenow")
}

// minDrawingSide, in CSS pixels, separates a chart or a board from a ruler, an icon or a scroll bar.
const minDrawingSide = 100

// isDrawing reports whether n is a canvas that may show what the map cannot.
func isDrawing(n *dom.Node) bool {
	return n.Atom == atom.Canvas && n.Visible() && n.Attr("aria-hidden") != "true" && min(n.Box().Width, n.Box().Height) >= minDrawingSide
}

// picture writes what a picture, player or gauge stands for, then any controls in it.
func (w *walker) picture(n *dom.Node, s setting) {
	if text := describePicture(n, s); text != "" && n.Visible() && !s.silent && !w.captions[n] && n.Attr("aria-hidden") != "true" {
		if w.line.Node == nil && w.line.kind == textLine && s.separator == "" {
			w.line.kind = imageLine
		}
		w.touch(n, s)
		w.prose.add(n, text)
	}
	if w.in(n).text > 0 && n.Atom != atom.Video && n.Atom != atom.Audio && n.Atom != atom.Canvas && n.Atom != atom.Progress && n.Atom != atom.Meter {
		w.children(n, s)
	}
	w.controlsUpTo(n.End, s)
}

func describePicture(n *dom.Node, s setting) string {
	label := dom.Collapse(cmp.Or(n.Attr("aria-label"), n.Attr("alt")))
	switch {
	case n.Atom == atom.Progress || n.Atom == atom.Meter || n.HasAttr("aria-valuenow"):
		value := cmp.Or(n.Attr("aria-valuetext"), n.Attr("aria-valuenow"), n.Attr("value"), "unknown")
		if limit := cmp.Or(n.Attr("aria-valuemax"), n.Attr("max")); limit != "" && !n.HasAttr("aria-valuetext") {
			value += "/" + limit
		}
		label = cmp.Or(label, "progress") + " " + value
	case n.Atom == atom.Video || n.Atom == atom.Audio || n.Atom == atom.Canvas:
		label = strings.TrimSpace(n.Tag + " " + label)
	case !strings.ContainsFunc(label, isWordRune):
		// An emoji that is drawn as an image.
		return untrusted.Shorten(label, maxAlt)
	case n.Atom == atom.Img && s.inItem && !s.inCell && !isRating(label):
		// A card's picture repeats its title.
		return ""
	}
	return "![" + untrusted.Shorten(label, maxAlt) + "]"
}

// isRating reports whether a description starts with a number, as "4.5 out of 5 stars" does.
func isRating(label string) bool { return label[0]-'0' < 10 && len(label) <= maxAlt/2 }
