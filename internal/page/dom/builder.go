package dom

import "slices"

// slabSize is how many nodes are allocated at once.
const slabSize = 256

// Builder assembles a Document in reading order. The HTML parser and the browser capture both use it.
type Builder struct {
	doc  *Document
	open *Node
	// last is the child of open that was closed most recently.
	last *Node
	slab []Node
}

// NewBuilder starts a Document with its root node open.
func NewBuilder(origin Origin, top *Frame) *Builder {
	b := &Builder{doc: &Document{Origin: origin}}
	b.doc.Root = b.Open(Node{Kind: DocumentNode, Display: Block, Scope: &Scope{Frame: top}})
	return b
}

// Open adds a copy of node as the last child of the open node, and opens it. A nil Scope means
// the parent's. The caller may fill in the returned node until it calls Document.
func (b *Builder) Open(node Node) *Node {
	if len(b.slab) == 0 {
		b.slab = make([]Node, slabSize)
	}
	n := &b.slab[0]
	b.slab = b.slab[1:]
	*n = node
	n.Index = int32(len(b.doc.Nodes))
	n.Parent, n.PrevSibling = b.open, b.last
	if b.last != nil {
		b.last.NextSibling = n
	} else if b.open != nil {
		b.open.FirstChild = n
	}
	if n.Scope == nil {
		n.Scope = b.open.Scope
	}
	n.Scope.register(n)
	b.doc.Nodes = append(b.doc.Nodes, n)
	b.open, b.last = n, nil
	return n
}

// Close ends the open node and goes back to its parent.
func (b *Builder) Close() {
	b.open.End = int32(len(b.doc.Nodes))
	b.open, b.last = b.open.Parent, b.open
}

// Current returns the open node.
func (b *Builder) Current() *Node { return b.open }

// Nodes returns the nodes that have been added, in order. The caller must not change the slice.
func (b *Builder) Nodes() []*Node { return b.doc.Nodes }

// Grow makes room for that many more nodes.
func (b *Builder) Grow(nodes int) { b.doc.Nodes = slices.Grow(b.doc.Nodes, nodes) }

// Note records something that could not be seen.
func (b *Builder) Note(note string) { b.doc.Notes = append(b.doc.Notes, note) }

// Document closes what is still open and returns the finished tree.
func (b *Builder) Document() *Document {
	for b.open != nil {
		b.Close()
	}
	return b.doc
}

func (s *Scope) register(n *Node) {
	id := n.Attr("id")
	if id == "" || s.byID[id] != nil {
		return
	}
	if s.byID == nil {
		s.byID = map[string]*Node{}
	}
	s.byID[id] = n
}
