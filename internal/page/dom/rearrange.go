package dom

import "slices"

// Rearrange gives parents other children: their own in another order, another parent's of the same
// scope, or new text nodes. It is the last step of building a Document, before anything has read it.
func (d *Document) Rearrange(children map[*Node][]*Node) {
	if len(children) == 0 {
		return
	}
	d.written, d.writtenParents = d.Nodes, map[*Node]*Node{}
	for parent, list := range children {
		parent.FirstChild = nil
		for _, n := range slices.Backward(list) {
			if n.Parent != parent {
				d.writtenParents[n], n.Parent = n.Parent, parent
			}
			if n.PrevSibling, n.NextSibling = nil, parent.FirstChild; n.NextSibling != nil {
				n.NextSibling.PrevSibling = n
			}
			parent.FirstChild = n
		}
	}
	d.Nodes = make([]*Node, 0, len(d.written))
	d.number(d.Root)
}

func (d *Document) number(n *Node) {
	n.Index, d.Nodes = int32(len(d.Nodes)), append(d.Nodes, n)
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		d.number(child)
	}
	n.End = int32(len(d.Nodes))
}

// AsWritten returns the nodes in the order of the page's own DOM, which is what a CSS selector counts in.
func (d *Document) AsWritten() []*Node {
	if d.written == nil {
		return d.Nodes
	}
	return d.written
}

// WrittenParent returns the parent that n had before Rearrange.
func (d *Document) WrittenParent(n *Node) *Node {
	if parent, moved := d.writtenParents[n]; moved {
		return parent
	}
	return n.Parent
}
