package content

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
)

// addWordless adds the images, fields and rules that stand among kept blocks. Unless galleries
// are wanted, one image between two blocks stands for all: a shop shows a dozen on each card.
func (m *Main) addWordless(doc *dom.Document, c *choice, galleries bool) {
	// next is the first block that ends after the node, and box the innermost that holds the node.
	next, box, lastBox, pictured := int32(0), int32(0), int32(0), int32(blocks.None)
	for i := int32(1); int(i) < len(doc.Nodes); i++ {
		n := doc.Nodes[i]
		if n.Kind == dom.TextNode {
			continue
		}
		for next < c.count() && c.Blocks[next].Last < i {
			next++
		}
		for doc.Nodes[c.Boxes[box].Node].End <= i {
			box = c.Boxes[box].Parent
		}
		if int(lastBox+1) < len(c.Boxes) && c.Boxes[lastBox+1].Node == i {
			lastBox++
			box = lastBox
		} else if blocks.LandmarkOf(n)&(blocks.ChromeLandmarks|blocks.Header) != 0 && c.Boxes[box].Within&blocks.ContentLandmarks == 0 {
			i = n.End - 1
			continue
		}
		wanted := false
		switch n.Atom {
		case atom.Img:
			if wanted = (galleries || pictured != next) && m.view.Readable(n) && c.surrounds(i, next, &c.Boxes[box]); wanted {
				pictured = next
			}
		case atom.Input, atom.Select, atom.Textarea, atom.Button:
			wanted = c.surrounds(i, next, &c.Boxes[box])
		case atom.Hr:
			wanted = c.keeps(next-1) && c.keeps(next)
		}
		if wanted && m.view.Readable(n) {
			m.add(n)
		}
		if m.view.Skipped(n) {
			i = n.End - 1
		}
	}
}

// surrounds reports whether a node without text, in box and before block next ends, stands in kept content.
func (c *choice) surrounds(node, next int32, box *blocks.Box) bool {
	if len(c.Blocks) == 0 {
		return true
	}
	if int(next) < len(c.Blocks) && c.Blocks[next].First < node {
		return c.kept[next]
	}
	before, after := box.Holds(next-1), box.Holds(next)
	if box.Within&blocks.Figure != 0 && c.keeps(box.First-1) && c.keeps(box.End) {
		return true
	}
	if before && after && next-1 != c.Title {
		// Between two blocks, one kept neighbour is enough inside the body of the text.
		inBody := box.First >= c.best.First && box.End <= c.best.End
		return c.kept[next-1] && c.kept[next] || inBody && (c.kept[next-1] || c.kept[next])
	}
	return before && c.kept[next-1] || !before && after && c.kept[next]
}
