package capture

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
)

// setting is what an element passes to its children.
type setting struct {
	backdrop
	// box is that of the nearest ancestor that has one, and boxScrolls says whether that is a pane.
	box        rect
	boxScrolls bool
	opacity    float32
	flags      dom.Flags
	// hidden is a reason that no descendant can undo; the two after it can be undone.
	hidden    dom.Hidden
	invisible bool
	squeeze   squeeze
	// inPane is true inside a box that scrolls, and inWindow inside any that clips, such as a carousel.
	inPane, inWindow bool
	// inFixed is true inside a box that stays in place as the page scrolls.
	inFixed bool
	// deferred is true where nothing has a box yet, though it is there to be seen.
	deferred bool
	// revealing is true inside what is faded out only until it is scrolled to.
	revealing bool
	// rightToLeft documents scroll to the left of their origin.
	rightToLeft bool
	// noSideScroll documents cannot be scrolled sideways, however wide their content.
	noSideScroll bool
	// rootClips is true when the html element sets the overflow of the viewport, which is otherwise the body's.
	rootClips bool
}

// hide adds a reason. One that takes a node out of the layout outranks one that leaves it in.
func (s *setting) hide(reason dom.Hidden) {
	if reason != dom.Visible && (s.hidden == dom.Visible || reason < s.hidden) {
		s.hidden = reason
	}
}

func (s *setting) verdict() dom.Hidden {
	switch {
	case s.invisible && s.hidden.Rendered():
		return dom.Invisible
	case s.hidden == dom.Visible && s.squeeze != unsqueezed:
		return dom.Clipped
	}
	return s.hidden
}

func (s *setting) hasOwnOverflow(n *dom.Node) bool {
	return !isRoot(n) || n.Atom == atom.Body && s.rootClips
}

func (s *setting) set(flag dom.Flags, on bool) {
	if s.flags &^= flag; on {
		s.flags |= flag
	}
}

// styleElement says how n is shown. own arrives as what n inherits and leaves as what it passes on.
func (b *builder) styleElement(f *frame, n *dom.Node, e *entry, own *setting) {
	if n.Atom == atom.Svg || n.Atom == atom.Math {
		own.flags |= dom.Foreign
	}
	n.Flags = own.flags
	var byMarkup dom.Hidden
	if n.Display, byMarkup = htmlfile.MarkupStyle(n); byMarkup == dom.Metadata {
		own.hide(dom.Metadata)
	}
	if e.style == nil {
		styleUnboxed(n, e, byMarkup, own)
	} else {
		b.styleBoxed(f, n, e, own)
	}
	n.Flags = n.Flags&(dom.Floating|dom.Absolute|dom.Scrolls|dom.Modal) | own.flags | e.flags
	n.Hidden = own.verdict()
	if e.style != nil {
		b.enterBox(n, e, own)
	}
	if n.Tag == "foreignobject" {
		own.flags &^= dom.Foreign
	}
}

// styleUnboxed tells display:none from the other elements that have no box.
func styleUnboxed(n *dom.Node, e *entry, byMarkup dom.Hidden, own *setting) {
	switch {
	case e.boxed:
		n.Display = dom.Inline // It is display:contents.
	case own.deferred:
		own.hide(byMarkup)
	case n.Atom == atom.Slot, n.Atom == atom.Wbr:
	default:
		own.hide(dom.NotDisplayed)
	}
	switch n.Atom {
	case atom.S, atom.Del, atom.Strike:
		own.flags |= dom.Struck
	case atom.Pre, atom.Textarea:
		own.flags |= dom.Preformatted
	}
}

func (b *builder) styleBoxed(f *frame, n *dom.Node, e *entry, own *setting) {
	s := e.style
	n.Display = flow(n, s)
	n.Layout.Background, n.Layout.BackgroundImage = s.background.packed(), b.mask(s.backgroundURL)
	if s.fixed || s.sticky {
		n.Flags |= dom.Floating
	}
	if s.absolute {
		n.Flags |= dom.Absolute
	}
	if s.topLayer && n.Atom == atom.Dialog && n.HasAttr("open") {
		n.Flags |= dom.Modal
	}
	if own.hasOwnOverflow(n) && scrolls(e) {
		n.Flags |= dom.Scrolls
	}
	own.set(dom.Pointer, s.pointer)
	own.set(dom.Preformatted, s.preformatted && n.Atom != atom.Select)
	// A line through an element does not reach what floats free of its text.
	own.set(dom.Struck, s.struck || own.flags&dom.Struck != 0 && !s.outOfFlow())
	if isRoot(n) {
		// A page that hides all of itself means to show itself once its script has run.
		own.rightToLeft = own.rightToLeft || strings.EqualFold(n.Attr("dir"), "rtl") || e.content.left < 0 && f.ContentWidth > f.view.width()
		own.revealing = own.revealing || s.invisible
		own.noSideScroll = own.noSideScroll || s.clipsX && !s.scrollsX
		return
	}
	f.judge(n, e, own)
}

// enterBox updates what holds for n's content but not for n itself.
func (b *builder) enterBox(n *dom.Node, e *entry, own *setting) {
	s := e.style
	own.box, own.boxScrolls = e.box, s.scrollsX || s.scrollsY
	own.inFixed = own.inFixed || s.fixed
	own.deferred = s.deferred && !e.hasContent || n.Atom == atom.Select || own.deferred && (n.Atom == atom.Option || n.Atom == atom.Optgroup)
	if s.withheld {
		own.hide(dom.NotDisplayed)
	}
	if n.Atom == atom.Html {
		own.rootClips = s.clipsX || s.clipsY
	}
	if own.hasOwnOverflow(n) && (n.Atom != atom.Body || scrolls(e)) {
		own.inPane = own.inPane || s.scrollsX || s.scrollsY
		own.inWindow = own.inWindow || s.clipsX || s.clipsY
	}
	b.paint.cover(n, s, &own.backdrop)
}

func (b *builder) styleText(f *frame, n *dom.Node, e *entry, around *setting) {
	blank := strings.TrimSpace(n.Text) == ""
	switch {
	case e.style != nil:
		// The parent may be display:contents, and then its style is seen only here.
		around.invisible = e.style.invisible && !around.revealing
		around.set(dom.Preformatted, e.style.preformatted)
	case !blank && !around.deferred:
		around.hide(dom.NotDisplayed)
	}
	n.Flags, n.Hidden = around.flags, around.verdict()
	if n.Hidden != dom.Visible || blank || e.style == nil {
		return
	}
	if n.Hidden = f.judgeText(e, around); n.Hidden == dom.Visible && !n.Has(dom.Foreign) {
		b.paint.inspect(n, e.style, around.backdrop)
	}
}

func isRoot(n *dom.Node) bool { return n.Atom == atom.Html || n.Atom == atom.Body }

func scrolls(e *entry) bool {
	return e.hasContent && (e.style.scrollsY && e.box.union(e.content).height() > e.box.height()+sliver ||
		e.style.scrollsX && e.box.union(e.content).width() > e.box.width()+sliver)
}

// flow turns a computed display into a Display. n.Display arrives as the default for n's tag.
func flow(n *dom.Node, s *style) dom.Display {
	switch {
	case n.Tag == "::marker":
		return dom.Inline
	case s.display == "inline" && n.Display == dom.InlineBlock && n.Atom != atom.Td && n.Atom != atom.Th:
		return dom.InlineBlock
	case s.display == "inline", strings.HasPrefix(s.display, "ruby"), s.display == "math":
		return dom.Inline
	case strings.Contains(s.display, "inline"), s.display == "table-cell":
		return dom.InlineBlock
	case n.Has(dom.Foreign) && n.Tag != "text" && n.Atom != atom.Svg && n.Atom != atom.Math && n.Tag != "foreignobject":
		return dom.Inline // The parts of a formula compute to blocks, but are read along a line.
	}
	return dom.Block
}
