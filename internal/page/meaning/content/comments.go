package content

import (
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/text/locale"
)

// Comments are what readers wrote under an article.
type Comments struct {
	// Nodes hold them, with their heading and their form, in reading order.
	Nodes []*dom.Node
	// Count is how many the page shows.
	Count int

	boxes []*blocks.Box
}

// CommentsSection is the name by which a caller asks for them.
const CommentsSection = "comments"

// articleProse, in words, must stand between the title and the comments. Where posts follow the title at once, they are the content.
const articleProse = 40

// CommentsOf returns the comments of an article. A page of any other type has none.
var CommentsOf = dom.Memo(func(doc *dom.Document) (found Comments) {
	if !isStory(classify.Of(doc)) || classify.MayBeThread(doc) {
		return found
	}
	page := blocks.Of(doc)
	var taken int32
	for i := range page.Boxes {
		box := &page.Boxes[i]
		if box.First < taken || box.Within&(blocks.Pre|blocks.ChromeLandmarks&^blocks.Footer) != 0 || page.Sum(page.Title+1, box.First).Prose < articleProse {
			continue
		}
		boxes := listedComments(page, i)
		if box.Own&blocks.HintComment != 0 && holdsComments(page, box) {
			boxes = []*blocks.Box{box}
		}
		if len(boxes) > 0 {
			found.boxes, taken = append(found.boxes, boxes...), boxes[len(boxes)-1].End
		}
	}
	for _, box := range found.boxes {
		found.Nodes = append(found.Nodes, doc.Nodes[box.Node])
	}
	found.Count = found.count(doc, page)
	return found
})

// holdsComments is false for a text whose class only says that it takes comments.
func holdsComments(page *blocks.Page, box *blocks.Box) bool {
	own := page.Blocks[box.First:box.End]
	return page.Sum(box.First, box.End).Prose <= page.Sum(page.Title+1, box.First).Prose ||
		slices.ContainsFunc(own, func(b blocks.Block) bool { return signsComment(b) || b.Says&blocks.SaysComments != 0 })
}

func signsComment(b blocks.Block) bool { return b.Dated() || b.Says&blocks.SaysReply != 0 }

// listedComments returns box i and the records after it, if it is a heading such as "3 comments" and they have no telling names.
func listedComments(page *blocks.Page, i int) (found []*blocks.Box) {
	heading := &page.Blocks[min(page.Boxes[i].First, int32(len(page.Blocks)-1))]
	if page.Boxes[i].Len() != 1 || heading.Heading == 0 || heading.Says&blocks.SaysComments == 0 {
		return nil
	}
	next, parent := page.Boxes[i].End, int32(blocks.None)
	for j := i + 1; j < len(page.Boxes) && page.Boxes[j].First <= next; j++ {
		box := &page.Boxes[j]
		isRecord := box.First == next && box.Twins > 1 && box.Len() > 1 && page.Blocks[box.First].Heading != heading.Heading
		if isRecord && (parent == blocks.None || box.Parent == parent) {
			found, next, parent = append(found, box), box.End, box.Parent
		}
	}
	if len(found) < 2 || !locale.HasFigure(heading.Text) && !slices.ContainsFunc(page.Blocks[found[0].First:found[0].End], signsComment) {
		return nil
	}
	return slices.Insert(found, 0, &page.Boxes[i])
}

func (c *Comments) holds(block int32) bool {
	_, found := slices.BinarySearchFunc(c.boxes, block, func(b *blocks.Box, block int32) int {
		if b.Holds(block) {
			return 0
		}
		return int(b.First - block)
	})
	return found
}

// count returns how often the commonest part recurs that is named as a comment's, replies included, or else any record.
func (c *Comments) count(doc *dom.Document, page *blocks.Page) int {
	type part struct{ tag, class string }
	parts := map[part]int{}
	named, records, signed, prose := 0, 0, false, false
	for i := range page.Boxes {
		box := &page.Boxes[i]
		if box.Len() < 2 || box.Within&blocks.Form != 0 || page.Sum(box.First+1, box.End).Fields > 0 || !c.holds(box.First) || !c.holds(box.End-1) {
			continue
		}
		if n := doc.Nodes[box.Node]; box.Own&blocks.HintComment != 0 {
			key := part{n.Tag, n.FirstClass()}
			parts[key]++
			named = max(named, parts[key])
		}
		if page.Sum(box.First, box.End).Prose > 0 {
			records, prose = max(records, int(box.Twins)), true
		}
		signed = signed || slices.ContainsFunc(page.Blocks[box.First:box.End], func(b blocks.Block) bool { return b.Dated() })
	}
	switch {
	case named > 1:
		return named
	case records > 1:
		return records
	case signed && prose:
		return 1
	}
	return 0
}
