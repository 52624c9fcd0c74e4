package control

import (
	"strings"

	"example.com/porthole/internal/page/dom"
)

const (
	// minLigature is the fewest letters that no font fits into the room of one square glyph.
	minLigature = 4
	// squareSlack is how far, as a share of the font's size, such a glyph's width may be from that size.
	squareSlack = 0.05
)

// IsLigature reports whether a text is an icon's name, such as "expand_more", which its font draws as one glyph.
func IsLigature(n *dom.Node) bool {
	if n.Kind != dom.TextNode || n.Layout == nil {
		return false
	}
	word, size := strings.TrimSpace(n.Text), n.Layout.FontSize
	isSquare := max(n.Box().Width-size, size-n.Box().Width) <= squareSlack*size && n.Box().Height < 2*size
	return isSquare && len(word) >= minLigature && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789_") == ""
}

// withoutLigatures drops from a name the icons that stand beside its words. An icon alone is named by its own.
func withoutLigatures(doc *dom.Document, face *dom.Node, name string) string {
	rest := name
	for _, n := range doc.Nodes[face.Index:min(face.End, face.Index+hintReach)] {
		if word := strings.TrimSpace(n.Text); IsLigature(n) && n.Closest(isAriaHidden) == nil {
			if after, leads := strings.CutPrefix(rest, word); leads {
				rest = strings.TrimSpace(after)
			} else {
				rest = strings.TrimSpace(strings.TrimSuffix(rest, word))
			}
		}
	}
	if readable(rest) {
		return rest
	}
	return name
}
