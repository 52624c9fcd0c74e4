package locator

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Line is the text of one block of a page.
type Line struct {
	Text string `json:"text"`
	// Announced is true in an alert or a status, Heading in a heading, and Brief for a line that came and went.
	Announced bool `json:"announced,omitempty"`
	Heading   bool `json:"heading,omitempty"`
	Brief     bool `json:"brief,omitempty"`
}

// Lines returns the short lines that a page shows, in order.
func Lines(doc *dom.Document) []Line { return linesOf(doc) }

var linesOf = dom.Memo(func(doc *dom.Document) (lines []Line) {
	var block *dom.Node
	var text []byte
	end := func() {
		if line := dom.Collapse(string(text)); line != "" && len(line) <= maxText {
			lines = append(lines, Line{Text: line, Announced: block.Closest(aria.Announces) != nil, Heading: aria.Level(block) > 0})
		}
		text = text[:0]
	}
	for _, n := range doc.Nodes {
		if n.IsElement() && n.Visible() && n.PartsWords() {
			end()
		}
		if !n.IsVisibleText() {
			continue
		}
		if own := n.Parent.Closest((*dom.Node).PartsWords); own != block {
			end()
			block = own
		}
		if block != nil {
			text = append(text, n.Text...)
		}
	}
	end()
	return lines
})

// piece is a text that one element shows by itself.
type piece struct {
	text    string
	element *dom.Node
}

// maxPieceNodes separates a text with some markup in it from a block of many.
const maxPieceNodes = 16

// piecesOf returns the elements that have text of their own, each with all the text that it shows.
var piecesOf = dom.Memo(func(doc *dom.Document) (pieces []piece) {
	for _, n := range doc.Nodes {
		isText := func(child *dom.Node) bool { return child.ShowsText() || isPart(doc, child) }
		if n.IsElement() && n.Visible() && n.Size() <= maxPieceNodes && !isPart(doc, n) && n.Child(isText) != nil {
			pieces = append(pieces, piece{n.ShortText(maxText, nil), n})
		}
	}
	return pieces
})
