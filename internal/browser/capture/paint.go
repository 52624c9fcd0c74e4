package capture

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

const (
	// bandHeight is the height in pixels of the strips by which painted boxes are looked up.
	bandHeight = 512
	// maxBands bounds the strips that one box is filed under; a taller box is checked for all text.
	maxBands = 16
	// maxOverlapChecks bounds the work on a page built to be slow. Text that is left unchecked stays visible.
	maxOverlapChecks = 5_000_000
)

// backdrop is what an element's ancestors paint behind it.
type backdrop struct {
	colour colour
	// order is the paint order of the nearest opaque ancestor, which covers all that comes before.
	order int32
	// painted is false while only the browser's own canvas is behind.
	painted bool
	// pictured is true over an image or a gradient, where no colour can be said to be the background.
	pictured bool
}

// paint finds text in the colour of its background. Ancestors alone do not tell: a headline is
// often white on white by them, with a photograph laid between.
type paint struct {
	boxes    []*dom.Node
	suspects []suspect
}

type suspect struct {
	text  *dom.Node
	order int32
}

// clipsToText reads the element's own style, which spares each capture another computed property.
var clipsToText = lazy.Regexp(`background(-clip)?: *([^;(]* )?text\b`)

// cover notes what an element paints.
func (p *paint) cover(n *dom.Node, s *style, behind *backdrop) {
	if n.Atom == atom.Html && !behind.painted && s.text.resembles(white) {
		behind.colour = darkCanvas
	}
	if s.background.alpha() > 0 && clipsToText().MatchString(n.Attr("style")) {
		behind.pictured = true // The colour fills the letters, and nothing around them.
		return
	}
	if s.background.alpha() == 1 {
		*behind = backdrop{order: n.Layout.PaintOrder}
	}
	behind.colour = s.background.over(behind.colour)
	behind.painted = behind.painted || s.background.alpha() > 0
	behind.pictured = behind.pictured || s.pictured
	if s.pictured || s.background.alpha() > 0 || showsPicture(n.Atom) {
		p.boxes = append(p.boxes, n)
	}
}

func showsPicture(tag atom.Atom) bool {
	switch tag {
	case atom.Img, atom.Video, atom.Canvas, atom.Svg, atom.Iframe, atom.Object, atom.Embed:
		return true
	}
	return false
}

// inspect marks transparent text, and keeps text that may be camouflaged for a second look.
func (p *paint) inspect(text *dom.Node, s *style, behind backdrop) {
	switch {
	case s.shadowed || behind.pictured:
		// Transparent text over a gradient is how gradient text is drawn.
	case s.text.alpha() < faint:
		text.Hidden = dom.Transparent
	case s.text.over(behind.colour).resembles(behind.colour):
		p.suspects = append(p.suspects, suspect{text, behind.order})
	}
}

// markCamouflaged hides the suspects that have nothing but their ancestors behind them.
func (p *paint) markCamouflaged() {
	if len(p.suspects) == 0 {
		return
	}
	bands, tall := map[int][]*dom.Node{}, []*dom.Node{}
	for _, n := range p.boxes {
		first, last := int(n.Layout.Box.Y/bandHeight), int((n.Layout.Box.Y+n.Layout.Box.Height)/bandHeight)
		if last-first >= maxBands || last < first {
			tall = append(tall, n)
			continue
		}
		for band := range last - first + 1 {
			bands[first+band] = append(bands[first+band], n)
		}
	}
	checks := 0
	for _, s := range p.suspects {
		box := s.text.Layout.Box
		near := bands[int((box.Y+box.Height/2)/bandHeight)]
		if checks += len(near) + len(tall); checks > maxOverlapChecks {
			return
		}
		if !s.liesOver(near) && !s.liesOver(tall) {
			s.text.Hidden = dom.Camouflaged
		}
	}
}

func (s suspect) liesOver(boxes []*dom.Node) bool {
	text := s.text.Layout.Box
	x, y := text.X+text.Width/2, text.Y+text.Height/2
	for _, n := range boxes {
		box := n.Layout.Box
		if x < box.X || x > box.X+box.Width || y < box.Y || y > box.Y+box.Height || n.Contains(s.text) {
			continue
		}
		// A dialog's veil lies over the text, not behind it. A picture that is still fading in counts.
		above := n.Layout.PaintOrder > s.text.Layout.PaintOrder && n.Closest(isFloating) != nil
		if !above && (n.Layout.PaintOrder >= s.order || n.Scope.Frame != s.text.Scope.Frame) {
			return true
		}
	}
	return false
}

func isFloating(n *dom.Node) bool { return n.Has(dom.Floating) }
