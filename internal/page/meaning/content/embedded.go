package content

import (
	"slices"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

// EmbeddedNotes name the PDFs that a page shows, whose text is no part of its tree.
func EmbeddedNotes(doc *dom.Document, wording hint.Wording) (notes []string) {
	const mostNamed, longestAddress = 3, 500
	for _, n := range doc.Nodes {
		if address := n.EmbeddedPDF(); address != "" && !n.Undisplayed() && len(notes) < mostNamed {
			note := wording.Say(hint.EmbeddedPDF, untrusted.Shorten(untrusted.Inline(address), longestAddress))
			if !slices.Contains(notes, note) {
				notes = append(notes, note)
			}
		}
	}
	return notes
}
