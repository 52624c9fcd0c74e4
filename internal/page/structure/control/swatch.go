package control

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/record"
)

// maxSwatchSide, in CSS pixels, separates a swatch from a coloured panel.
const maxSwatchSide = 100

// swatchName names an empty coloured patch by its colour.
func swatchName(doc *dom.Document, n *dom.Node) string {
	if n.IsField() || n.FirstElement() != nil {
		return ""
	}
	colour, inline := htmlfile.InlineBackground(n)
	if !inline && n.Layout != nil && max(n.Layout.Box.Width, n.Layout.Box.Height) <= maxSwatchSide && isOneOfRow(doc, n) && actionInClass(n) == "" {
		colour = n.Layout.Background
	}
	if colour&0xff < 0x80 || colour == defaultButtonFace {
		return ""
	}
	best, least := "", 1<<30
	for _, named := range namedColours {
		distance := 0
		for shift := 0; shift < 24; shift += 8 {
			d := int(colour>>(8+shift)&0xff) - int(named.rgb>>shift&0xff)
			distance += d * d
		}
		if distance < least {
			best, least = named.name, distance
		}
	}
	return best
}

// defaultButtonFace is the background that Chromium gives an unstyled button.
const defaultButtonFace = 0xefefefff

// isOneOfRow reports whether n is one of a row of patches, as swatches always are.
func isOneOfRow(doc *dom.Document, n *dom.Node) bool {
	const maxWrappers = 2
	for level := 0; n != nil && level <= maxWrappers; n, level = n.Parent, level+1 {
		if record.Twins(doc, n, nil) > 0 {
			return true
		}
	}
	return false
}

func colourInClass(n *dom.Node) string {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		own := ownWords(n, class)
		for _, colour := range namedColours {
			if slices.Contains(own, colour.name) {
				return colour.name
			}
		}
	}
	return ""
}
