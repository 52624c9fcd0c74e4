package htmlfile

import (
	"cmp"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// paint follows the colours of text and of what lies behind it, as far as they can be known.
type paint struct {
	// ink and paper are 0xRRGGBBAA; each is 0 while it is unknown.
	ink, paper uint32
	// faint is true for transparent text, and camouflaged for text in the colour behind it.
	faint, camouflaged bool
}

const (
	white = 0xffffffff
	black = 0x000000ff
	// maxChannelGap separates colours that the eye takes for one from a low contrast.
	maxChannelGap = 10
	// maxFaintAlpha is maxFaintOpacity out of 255.
	maxFaintAlpha = 12
)

// apply takes in an element's colours. Where some of the page's sheets are missing, they may set
// any colour, so only what the element's own style attribute says is believed.
func (p *paint) apply(n *dom.Node, c *cascade, incomplete bool) {
	switch {
	case incomplete:
		*p = paint{}
	case n.Atom == atom.Html:
		*p = paint{ink: black, paper: white}
	case n.Atom == atom.A, isReplaced(n.Atom):
		p.ink, p.faint = 0, false
	}
	inkValue, paperValue := c.values[colour], c.values[background]
	if incomplete && (c.ranks[colour]&inlineRank == 0 || paperValue != "" && c.ranks[background]&inlineRank == 0) {
		return
	}
	switch n.Atom {
	case atom.Font:
		inkValue = cmp.Or(inkValue, n.Attr("color"))
	case atom.Body, atom.Table, atom.Tr, atom.Td, atom.Th:
		inkValue, paperValue = cmp.Or(inkValue, n.Attr("text")), cmp.Or(paperValue, n.Attr("bgcolor"), n.Attr("background"))
	}
	// A positioned element may lie over a picture.
	if c.has(position) && c.values[position] != "static" || isReplaced(n.Atom) {
		p.paper = 0
	}
	if paperValue != "" && paperValue != "none" && paperValue != "transparent" {
		if p.paper, _ = parseColour(paperValue); p.paper&0xff != 0xff {
			p.paper = 0
		}
	}
	if inkValue != "" && inkValue != "inherit" {
		ink, known := parseColour(inkValue)
		// Transparent text over a background of its own is cut out of that background.
		p.ink, p.faint = ink, known && ink&0xff <= maxFaintAlpha && !c.has(background)
	}
	if c.has(backgroundImage) || c.has(textShadow) {
		p.paper, p.faint = 0, false
	}
	p.camouflaged = p.ink != 0 && p.paper != 0 && looksTheSame(p.ink, p.paper)
}

func looksTheSame(a, b uint32) bool {
	for shift := 8; shift < 32; shift += 8 {
		if gap := int(a>>shift&0xff) - int(b>>shift&0xff); max(gap, -gap) > maxChannelGap {
			return false
		}
	}
	return true
}
