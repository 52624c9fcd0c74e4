package capture

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

const (
	// sliver is the most pixels that a box may span and show nothing. Screen-reader labels span one.
	sliver = 2
	// faint separates the opacity of what cannot be made out from that of a watermark.
	faint = 0.05
	// minFontSize separates the smallest print from specks.
	minFontSize = 4
	// banished is how many pixels from its container a thing is put to hide it, and not to slide it in.
	banished = 900
	// revealLine is the share of the screen's height below which a fade-in may not have begun yet.
	revealLine = 0.7
)

// squeeze says whether a box of no size holds a node in. A positioned node may get out of one.
type squeeze uint8

const (
	unsqueezed squeeze = iota
	// squeezedInFlow lets absolute and fixed descendants out; squeezedAbsolute only fixed ones.
	squeezedInFlow
	squeezedAbsolute
)

// judge finds why an element that has a box cannot be seen.
func (f *frame) judge(n *dom.Node, e *entry, own *setting) {
	s := e.style
	if !own.revealing && (s.opacity < faint || s.invisible && !own.invisible) {
		own.revealing = f.awaitsScroll(n, e)
	}
	own.invisible = s.invisible && !own.revealing
	if !own.revealing || s.outOfFlow() {
		own.opacity *= s.opacity
	}
	if own.opacity < faint {
		own.hide(dom.Transparent)
	}
	if f.isOffScreen(e, own) {
		own.hide(dom.OffScreen)
	}
	if s.cutAway && !f.awaitsScroll(n, e) {
		own.hide(dom.Clipped)
	}
	if s.fixed || s.absolute && own.squeeze == squeezedInFlow {
		own.squeeze = unsqueezed
	}
	if own.squeeze == unsqueezed && isSqueezed(n, e) {
		own.squeeze = squeezedInFlow
	}
	if own.squeeze == squeezedInFlow && s.positioned {
		own.squeeze = squeezedAbsolute
	}
}

// awaitsScroll reports whether a hidden element is content that fades in as a person reaches it:
// it holds its place in the text beyond the screen, and is set up to be animated.
func (f *frame) awaitsScroll(n *dom.Node, e *entry) bool {
	if e.style.outOfFlow() || e.extent.meets(f.view) && e.extent.top < f.view.top+f.view.height()*revealLine {
		return false
	}
	if htmlfile.AwaitsReveal(n) {
		return true
	}
	return !e.style.invisible && (e.style.transitions || strings.Contains(n.Attr("style"), "transform"))
}

func isSqueezed(n *dom.Node, e *entry) bool {
	if n.Has(dom.Foreign) && n.Atom != atom.Svg || n.Atom == atom.Img || e.style.deferred {
		return false
	}
	if e.style.clipsX && e.box.width() < sliver || e.style.clipsY && e.box.height() < sliver {
		return true
	}
	// What is scaled to nothing has text, and no room for it.
	return (e.hasText || n.Atom == atom.Input) && e.extent.width() == 0 && e.extent.height() == 0
}

func (f *frame) isOffScreen(e *entry, around *setting) bool {
	extent := e.extent
	switch {
	case extent.width() == 0 && extent.height() == 0:
		return false
	case e.style.fixed && !around.inPane:
		return !extent.meets(f.view) && extent.width() > 0 && extent.height() > 0
	case around.inPane:
		return e.style.outOfFlow() && isBanished(extent, around.box)
	case around.inFixed && !around.inWindow && e.style.absolute && extent.top >= f.view.bottom:
		return true // No scrolling of the page brings it up.
	case around.inWindow && !e.style.absolute:
		return false
	case around.noSideScroll && e.style.absolute && extent.left > f.view.right+banished:
		return true
	}
	return f.isOutsidePage(extent, around)
}

// isOutsidePage reports whether no scrolling of the document reaches r.
func (f *frame) isOutsidePage(r rect, around *setting) bool {
	width := max(f.ContentWidth, f.view.width())
	left := float32(0)
	if around.rightToLeft {
		left = f.view.width() - width
	}
	return r.right <= left && r.left < left || r.bottom <= 0 && r.top < 0 || r.left >= width && width > 0
}

func isBanished(r, container rect) bool {
	return container.left-r.left > banished && r.right < container.left || container.top-r.top > banished && r.bottom < container.top
}

// judgeText finds why text in a visible element cannot be read.
func (f *frame) judgeText(e *entry, around *setting) dom.Hidden {
	switch {
	case e.style.fontSize < minFontSize && around.flags&dom.Foreign == 0, e.box.height() < sliver && !around.revealing:
		return dom.Clipped
	case !around.inWindow && f.isOutsidePage(e.box, around), around.inWindow && !around.boxScrolls && isBanished(e.box, around.box):
		return dom.OffScreen
	}
	return dom.Visible
}
