package content

import (
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
)

// The scores that a block of a story needs: anywhere, after the end of its text, and where the markup sets it apart.
const (
	leastInStory  = 0.55
	leastAfterEnd = 0.75
	leastInChrome = 0.8
)

func isStory(t classify.Type) bool { return t == classify.Article || t == classify.News }

// trimStory drops what stands around and inside a story without being part of it. Unlike a listing or a
// product's page, a story has one text, which follows its title.
func (c *choice) trimStory(isNews bool) {
	c.dropIfMinor(func(i int32) bool {
		b := &c.Blocks[i]
		// In an article, a bare link may be an entry of its own list.
		return b.IsPointer() && b.Heading == 0 && (isNews || b.Linked < b.Words)
	})
	c.dropIfMinor(func(i int32) bool { return i < c.Title })
	c.dropIfMinor(func(i int32) bool { return i >= c.best.End && c.scores[i] < leastAfterEnd })
	c.dropIfMinor(func(i int32) bool { return c.chrome[i] && c.scores[i] < leastInChrome })
	if isNews {
		c.dropIfMinor(c.isPhotoCaption)
	}
}

func (c *choice) isPhotoCaption(i int32) bool {
	box := &c.Boxes[c.Blocks[i].Box]
	inPicture := box.Within&blocks.Figure != 0 && box.Within&(blocks.Pre|blocks.Table|blocks.Quote) == 0
	return inPicture || box.Hints&^c.best.Hints&blocks.HintCaption != 0
}
