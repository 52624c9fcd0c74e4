package blocks

const (
	// ChromeLandmarks frame a page's content.
	ChromeLandmarks = Nav | Footer | Aside | Dialog
	// ContentLandmarks hold it.
	ContentLandmarks = Main | Article

	chromeHints = HintNav | HintFooter | HintSidebar | HintOverlay | HintPromotion | HintShare | HintRelated
)

// Chrome marks the blocks that the markup itself sets apart from the content: menus, footers,
// sidebars, overlays, and what has one of the extra hints. content is a box known to hold content.
func (p *Page) Chrome(content *Box, extra Hint) []bool {
	marked := make([]bool, len(p.Boxes))
	for i := 1; i < len(p.Boxes); i++ {
		box := &p.Boxes[i]
		// A class such as "has-sidebar" on what holds the content says nothing against its parts.
		wrapper := box.First <= content.First && content.End <= box.End && box.Own&(HintOverlay|HintFooter) == 0 ||
			box.Holds(p.Title) && box.Len() > 1 || box.Len() == p.Boxes[0].Len()
		siteHeader := box.Within&(Header|ContentLandmarks) == Header
		marked[i] = marked[box.Parent] || box.Within&ChromeLandmarks != 0 || siteHeader || box.Own&(chromeHints|extra) != 0 && !wrapper
	}
	chrome := make([]bool, len(p.Blocks))
	for i := range p.Blocks {
		chrome[i] = marked[p.Blocks[i].Box] || p.isRelatedLink(int32(i))
	}
	return chrome
}

// isRelatedLink reports whether block i is a heading such as "Related articles", or a link under one.
func (p *Page) isRelatedLink(i int32) bool {
	b := &p.Blocks[i]
	heading := b.Heads(i)
	if heading == None || heading <= p.Title || p.Blocks[heading].Says&SaysRelated == 0 {
		return false
	}
	if heading == i && int(i+1) < len(p.Blocks) {
		b = &p.Blocks[i+1]
	}
	return b.Linked == b.Words
}
