package capture

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/order"
)

const (
	// maxDepth is where nesting is flattened, as the HTML parser does. Only a script builds deeper.
	maxDepth = 512
	// slabSize is how many layouts or attributes are allocated at once.
	slabSize = 512
	// maxPixelFrame is the size of a tracking pixel in a frame's default border.
	maxPixelFrame = 5
	// maxFrameNotes is how many unseen frames are named one by one.
	maxFrameNotes = 3
	// maxNoteAddress keeps an advert's long address from filling a note.
	maxNoteAddress = 80
)

// builder joins the snapshots of a page's processes into one tree.
type builder struct {
	*dom.Builder
	remote    map[owner]*process
	dashed    map[owner]bool
	passwords *Passwords
	// dropped has the values that were left out of password fields.
	dropped   map[*dom.Node]string
	mask      func(string) string
	paint     paint
	topOrigin string
	unseen    int
	depth     int
	names     map[string]name
	layouts   []dom.Layout
	attrs     []dom.Attr
}

type name struct {
	tag  string
	atom atom.Atom
}

func build(page Page, top *process, remote map[owner]*process, dashed map[owner]bool, scale float32) *dom.Document {
	f := newFrame(top, 0)
	f.scale = scale
	mask := page.Mask
	if mask == nil {
		mask = func(text string) string { return text }
	}
	described := f.describe(mask)
	origin := page.Origin
	origin.URL, origin.Live, origin.Viewport = described.URL, true, f.toPage(f.view)
	b := &builder{
		Builder: dom.NewBuilder(origin, described), remote: remote, dashed: dashed, passwords: page.Passwords, mask: mask,
		topOrigin: f.info().SecurityOrigin, names: map[string]name{}, dropped: map[*dom.Node]string{},
	}
	root := b.Current()
	root.BackendID, f.scope = f.Nodes.BackendNodeID.at(0), root.Scope
	b.children(f, 0, &setting{opacity: 1, backdrop: backdrop{colour: white}})
	if b.unseen > maxFrameNotes {
		b.Note(fmt.Sprintf("%d more frames could not be read", b.unseen-maxFrameNotes))
	}
	doc := b.Document()
	doc.Mask = page.Mask
	hideSlots(doc, b.dropped, mask)
	b.paint.markCamouflaged()
	order.Apply(doc)
	return doc
}

// children adds the nodes under parent, which is the open node.
func (b *builder) children(f *frame, parent int, around *setting) {
	open := b.Current()
	folded := open.Atom == atom.Details && !open.HasAttr("open")
	var scope *dom.Scope
	after := -1
	for i := parent + 1; i < int(f.nodes[parent].end); i = int(f.nodes[i].end) {
		tag := f.process.text(f.Nodes.NodeName.at(i))
		switch {
		case tag == "::after":
			after = i // A snapshot lists it before the real children.
		case tag == "::before" || tag == "::marker":
			b.node(f, i, open.Scope, *around)
		case !strings.HasPrefix(tag, "::"):
			if scope == nil {
				scope = f.childScope(open, f.nodes[i].shadow)
			}
			own := *around
			if folded && (tag != "SUMMARY" || !f.nodes[i].boxed && !own.deferred && own.hidden.Rendered()) {
				own.hide(dom.Collapsed)
				own.deferred = true
			}
			b.node(f, i, scope, own)
		}
	}
	if after >= 0 {
		b.node(f, after, open.Scope, *around)
	}
}

func (b *builder) node(f *frame, i int, scope *dom.Scope, around setting) {
	node := dom.Node{Scope: scope, BackendID: f.Nodes.BackendNodeID.at(i), Layout: b.layout(f, &f.nodes[i])}
	switch f.Nodes.NodeType.at(i) {
	case textType, cdataType:
		node.Kind, node.Text = dom.TextNode, b.mask(f.process.text(f.Nodes.NodeValue.at(i)))
		n := b.Open(node)
		b.styleText(f, n, &f.nodes[i], &around)
		b.Close()
	case elementType:
		named := b.name(f.process.text(f.Nodes.NodeName.at(i)))
		node.Tag, node.Atom, node.Attrs = named.tag, named.atom, b.attributes(f, i)
		b.element(f, i, b.Open(node), around)
	}
}

// element fills in the open node and what is under it, and closes it.
func (b *builder) element(f *frame, i int, n *dom.Node, own setting) {
	e := &f.nodes[i]
	b.styleElement(f, n, e, &own)
	if n.Atom == atom.Iframe {
		// Its markup may hold a password, and what it shows is captured anyway.
		n.Attrs = slices.DeleteFunc(n.Attrs, func(attr dom.Attr) bool { return attr.Name == "srcdoc" })
	}
	b.setValue(n, f.process.text(e.value), e.style)
	if n.Atom == atom.Input && b.dashed[owner{f.process.session, n.BackendID}] {
		n.Flags |= dom.Indeterminate
	}
	if strings.HasPrefix(n.Tag, "::") {
		n.Flags, n.Text = n.Flags&^dom.Listens|dom.Generated, b.mask(f.generatedText(i))
	}
	if b.depth >= maxDepth {
		b.Close()
		b.children(f, i, &own)
		return
	}
	b.depth++
	switch {
	case n.Atom == atom.Iframe || n.Atom == atom.Frame || e.document >= 0 || b.remoteIn(f, n) != nil:
		b.frame(f, e, n, own)
	case n.Atom == atom.Template:
	case n.Atom == atom.Noscript && strings.Contains(strings.ToLower(f.process.text(f.Nodes.NodeValue.at(i+1))), "password"):
		// Its markup is kept as text, where a password's value could not be taken out.
	default:
		b.children(f, i, &own)
	}
	b.depth--
	b.Close()
}

func (b *builder) remoteIn(f *frame, element *dom.Node) *process {
	if len(b.remote) == 0 {
		return nil
	}
	return b.remote[owner{f.process.session, element.BackendID}]
}

// frame adds the document that an element shows.
func (b *builder) frame(parent *frame, e *entry, element *dom.Node, around setting) {
	var f *frame
	if remote := b.remoteIn(parent, element); remote != nil {
		delete(b.remote, owner{parent.process.session, element.BackendID})
		f = newFrame(remote, 0)
	} else if e.document > 0 && int(e.document) < len(parent.process.Documents) && !parent.process.Documents[e.document].used {
		f = newFrame(parent.process, e.document)
	}
	own := setting{hidden: element.Hidden, opacity: around.opacity, backdrop: around.backdrop}
	if element.Layout != nil && min(e.box.width(), e.box.height()) <= maxPixelFrame {
		own.hide(dom.Clipped)
	}
	if f == nil || f.info().UnreachableURL != "" {
		b.noteUnseen(element, own.hidden, "did not load, or went away while it was read")
		return
	}
	f.used = true
	if element.Layout != nil {
		f.placeIn(element.Layout.Box, parent.scale)
	}
	described := f.describe(b.mask)
	if described.URL == "about:blank" && element.Attr("loading") == "lazy" {
		b.noteUnseen(element, own.hidden, "loads only once it is scrolled to")
	}
	inherits := strings.HasPrefix(described.URL, "about:") && f.process == parent.process
	described.CrossOrigin = parent.scope.Frame.CrossOrigin || !inherits && f.info().SecurityOrigin != b.topOrigin
	f.scope = &dom.Scope{Host: element, Frame: described}
	b.Open(dom.Node{Kind: dom.DocumentNode, Display: dom.Block, Scope: f.scope, Hidden: own.hidden, BackendID: f.Nodes.BackendNodeID.at(0)})
	b.children(f, 0, &own)
	b.Close()
}

func (b *builder) noteUnseen(element *dom.Node, hidden dom.Hidden, why string) {
	if hidden != dom.Visible {
		return
	}
	if b.unseen++; b.unseen <= maxFrameNotes {
		address, _, _ := strings.Cut(element.Resolve(element.Attr("src")), "?")
		b.Note(fmt.Sprintf("the frame %.*q %s", maxNoteAddress, address, why))
	}
}

func (b *builder) name(written string) name {
	known, ok := b.names[written]
	if !ok {
		known.tag = strings.ToLower(written)
		known.atom = atom.Lookup([]byte(known.tag))
		b.names[written] = known
	}
	return known
}

func (b *builder) attributes(f *frame, i int) []dom.Attr {
	pairs := f.Nodes.Attributes.row(i)
	count := len(pairs) / 2
	if count == 0 {
		return nil
	}
	if len(b.attrs) < count {
		b.attrs = make([]dom.Attr, max(count, slabSize))
	}
	attrs := b.attrs[:count:count]
	b.attrs = b.attrs[count:]
	for k := range attrs {
		attrs[k] = dom.Attr{Name: strings.ToLower(f.process.text(pairs[2*k])), Value: f.process.text(pairs[2*k+1])}
		if !isStructural(attrs[k].Name) {
			attrs[k].Value = b.mask(attrs[k].Value)
		}
	}
	return attrs
}

func (b *builder) layout(f *frame, e *entry) *dom.Layout {
	if e.style == nil {
		return nil
	}
	if len(b.layouts) == 0 {
		b.layouts = make([]dom.Layout, slabSize)
	}
	layout := &b.layouts[0]
	b.layouts = b.layouts[1:]
	*layout = dom.Layout{
		Box: f.toPage(e.box), FontSize: e.style.fontSize, FontWeight: e.style.fontWeight, Cursor: e.style.cursor,
		PaintOrder: f.Layout.PaintOrders.at(int(e.layout)),
	}
	return layout
}

// generatedText joins the runs of text of a pseudo-element, which has a layout row for each.
func (f *frame) generatedText(node int) string {
	var text strings.Builder
	for row := int(f.nodes[node].layout); int(f.Layout.NodeIndex.at(row)) == node; row++ {
		text.WriteString(f.process.text(f.Layout.Text.at(row)))
	}
	return text.String()
}
