package capture

import (
	"net/url"
	"strconv"

	"example.com/porthole/internal/page/dom"
)

// maxFrameEdge separates an iframe's border and padding, in pixels, from a CSS scale.
const maxFrameEdge = 40

// frame is one document of a snapshot, laid out for reading node by node.
type frame struct {
	*snapshotDocument
	process *process
	scope   *dom.Scope
	nodes   []entry
	// view is the document's viewport in its own coordinates.
	view rect
	// A point of the document lies at offset + scale * point in the top page.
	offsetX, offsetY, scale float32
}

// entry gathers what a snapshot scatters over its arrays.
type entry struct {
	// style is nil for a node without a box.
	style *style
	// box is the node's own; extent takes in what spills out of it, and content all that is inside it.
	box, extent, content rect
	// layout is the node's first row in the layout arrays, and end the node after its last descendant.
	layout, end int32
	// value indexes the strings and document the documents; each is -1 when absent.
	value, document int32
	flags           dom.Flags
	shadow          dom.ShadowMode
	// boxed is true when the node or one of its descendants has a box.
	boxed bool
	// hasContent is true when a descendant has a box, and hasText when that is a run of text.
	hasContent, hasText bool
}

type rect struct{ left, top, right, bottom float32 }

func (r rect) width() float32  { return r.right - r.left }
func (r rect) height() float32 { return r.bottom - r.top }

func (r rect) union(o rect) rect {
	return rect{min(r.left, o.left), min(r.top, o.top), max(r.right, o.right), max(r.bottom, o.bottom)}
}

func (r rect) meets(o rect) bool {
	return r.left < o.right && o.left < r.right && r.top < o.bottom && o.top < r.bottom
}

func newFrame(p *process, index int32) *frame {
	f := &frame{snapshotDocument: &p.Documents[index], process: p, scale: 1}
	f.nodes = make([]entry, max(1, len(f.Nodes.ParentIndex.all)))
	for i := range f.nodes {
		f.nodes[i] = entry{layout: -1, end: int32(i) + 1, value: -1, document: -1}
	}
	f.readSparse()
	f.readBoxes()
	f.gatherExtents()
	size := f.nodes[0].box
	f.view = rect{f.ScrollOffsetX, f.ScrollOffsetY, f.ScrollOffsetX + size.width(), f.ScrollOffsetY + size.height()}
	return f
}

func (f *frame) readSparse() {
	each := func(values *sparse, set func(*entry, int32)) {
		for i, node := range values.Index.all {
			if node >= 0 && int(node) < len(f.nodes) {
				set(&f.nodes[node], values.Value.at(i))
			}
		}
	}
	each(&f.Nodes.InputValue, func(e *entry, value int32) { e.value = value })
	each(&f.Nodes.TextValue, func(e *entry, value int32) { e.value = value })
	each(&f.Nodes.ContentDocumentIndex, func(e *entry, value int32) { e.document = value })
	each(&f.Nodes.InputChecked, func(e *entry, _ int32) { e.flags |= dom.Checked })
	each(&f.Nodes.OptionSelected, func(e *entry, _ int32) { e.flags |= dom.Selected })
	each(&f.Nodes.IsClickable, func(e *entry, _ int32) { e.flags |= dom.Listens })
	each(&f.Nodes.ShadowRootType, func(e *entry, value int32) {
		if e.shadow = dom.ClosedShadow; f.process.text(value) == "open" {
			e.shadow = dom.OpenShadow
		}
	})
}

func (f *frame) readBoxes() {
	for row, node := range f.Layout.NodeIndex.all {
		bounds := f.Layout.Bounds.row(row)
		if node < 0 || int(node) >= len(f.nodes) || len(bounds) != 4 || f.nodes[node].layout >= 0 {
			continue
		}
		e := &f.nodes[node]
		e.layout, e.style = int32(row), f.process.style(f.Layout.Styles.row(row))
		e.box = rect{bounds[0], bounds[1], bounds[0] + bounds[2], bounds[1] + bounds[3]}
		e.extent, e.boxed = e.box, true
	}
}

// gatherExtents works from the leaves up. A box alone says little: a carousel's track may lie off
// the screen while its slides are on it.
func (f *frame) gatherExtents() {
	for i := len(f.nodes) - 1; i > 0; i-- {
		e := &f.nodes[i]
		if e.hasContent && e.layout < 0 {
			e.extent = e.content
		} else if e.hasContent && (e.style == nil || !e.style.clipsX || !e.style.clipsY) {
			e.extent = e.box.union(e.content)
		}
		above := int(f.Nodes.ParentIndex.at(i))
		if above < 0 || above >= i {
			continue
		}
		parent := &f.nodes[above]
		parent.end = max(parent.end, e.end)
		if !e.boxed {
			continue
		}
		parent.hasText = parent.hasText || e.hasText || f.Nodes.NodeType.at(i) == textType
		if !parent.hasContent {
			parent.content = e.extent
		}
		parent.content, parent.boxed, parent.hasContent = parent.content.union(e.extent), true, true
	}
}

// placeIn maps the frame's viewport onto the box of its element.
func (f *frame) placeIn(box dom.Box, parentScale float32) {
	f.scale = parentScale
	edgeX, edgeY := box.Width-f.view.width()*f.scale, box.Height-f.view.height()*f.scale
	if (edgeX < 0 || edgeX > maxFrameEdge) && f.view.width() > 0 {
		f.scale, edgeX, edgeY = box.Width/f.view.width(), 0, 0
	}
	f.offsetX = box.X + edgeX/2 - f.view.left*f.scale
	f.offsetY = box.Y + edgeY/2 - f.view.top*f.scale
}

func (f *frame) toPage(r rect) dom.Box {
	return dom.Box{X: f.offsetX + r.left*f.scale, Y: f.offsetY + r.top*f.scale, Width: r.width() * f.scale, Height: r.height() * f.scale}
}

func (f *frame) info() frameInfo { return f.process.frames[f.process.text(f.FrameID)] }

func (f *frame) describe(mask func(string) string) *dom.Frame {
	p := f.process
	described := &dom.Frame{
		URL:      dom.WithoutUser(mask(p.text(f.DocumentURL))),
		ID:       p.text(f.FrameID),
		Session:  p.session.ID,
		Document: f.info().LoaderID + ":" + strconv.Itoa(int(f.Nodes.BackendNodeID.at(0))),
	}
	if base, err := url.Parse(mask(p.text(f.BaseURL))); err == nil && base.Host != "" {
		base.User, described.Base = nil, base
	}
	return described
}
