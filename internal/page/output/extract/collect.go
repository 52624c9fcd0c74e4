package extract

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// Collector gathers records from the successive captures of a page that is being scrolled.
type Collector interface {
	Add(View) Progress
	// Reset forgets the records, but not which ones are wanted.
	Reset()
}

// View is one capture of the page.
type View struct {
	Doc  *dom.Document
	Refs control.Refs
	// Offset is how far the records' pane is scrolled down, unless the page itself scrolls them.
	Offset float32
	// Early is true when the page has not settled. Such a view is left out if its records are in doubt.
	Early bool
}

// Progress is the state of a Collector after a capture.
type Progress struct {
	// Anchor is one of the records in the capture, by which to find their pane; nil if there are none.
	Anchor *dom.Node
	// Bottom is the page coordinate at which the capture's records end.
	Bottom float32
	// Records is how many have been gathered.
	Records int
	// Cells counts the values gathered, so that it also grows when a record gains columns.
	Cells int
	// Wide is true when a grid draws only some of its columns.
	Wide bool
	// Loading is true when most of the rows in view are blank, and Complete when all that the page
	// says it has are gathered.
	Loading, Complete bool
}

// inDoubt reports whether the texts of the records in view are like placeholders: blank, alike or saying so.
func inDoubt(texts []string) bool {
	seen := make(map[string]bool, len(texts))
	for _, text := range texts {
		if seen[text] || strings.TrimSpace(text) == "" || len(text) <= maxIconName && lexicon.Loading.In(text) {
			return true
		}
		seen[text] = true
	}
	return false
}

func (p *Progress) measure(nodes []*dom.Node) {
	for _, n := range nodes {
		if n.Layout == nil {
			continue
		}
		box := n.Layout.Box
		if p.Anchor == nil {
			p.Anchor, p.Bottom = n, box.Y
		}
		p.Bottom = max(p.Bottom, box.Y+box.Height)
	}
}

const (
	// minSpareHeight, in CSS pixels, separates the room that a virtual list keeps for rows that it has
	// not drawn from padding and from a pane that is not full.
	minSpareHeight = 1000
	// maxWrapperNodes is how many nodes the boxes around a list may add to it.
	maxWrapperNodes = 60
)

// hasRoomForMore reports whether live records stand in a box that is far taller than they are and
// holds little else, as in a list that draws only what is on screen.
func hasRoomForMore(records []*dom.Node) bool {
	if len(records) < 2 {
		return false
	}
	height, nodes := float32(0), 0
	for _, n := range records {
		if n.Layout == nil {
			return false
		}
		height += n.Layout.Box.Height
		nodes += n.Size()
	}
	for n := records[0].Parent; n != nil && n.Size() < 2*nodes+maxWrapperNodes; n = n.Parent {
		for child := range n.Children() {
			isSpacer := child.Size() <= 3 && n.Atom != atom.Body
			if child.Layout != nil && child.Layout.Box.Height > 2*height+minSpareHeight && (isSpacer || child.Contains(records[0])) {
				return true
			}
		}
		if n.Has(dom.Scrolls) || n.Atom == atom.Body {
			break
		}
	}
	return false
}
