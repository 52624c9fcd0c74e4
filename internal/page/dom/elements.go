package dom

// FirstElement returns n's first child that is a rendered element, or nil.
func (n *Node) FirstElement() *Node { return n.Child((*Node).isRenderedElement) }

// NextElement returns the nearest rendered element after n among its siblings. It is nil if there is none or n is nil.
func (n *Node) NextElement() *Node {
	for n != nil {
		if n = n.NextSibling; n != nil && n.isRenderedElement() {
			break
		}
	}
	return n
}

// PreviousElement is NextElement in the other direction.
func (n *Node) PreviousElement() *Node {
	for n != nil {
		if n = n.PrevSibling; n != nil && n.isRenderedElement() {
			break
		}
	}
	return n
}

func (n *Node) isRenderedElement() bool { return n.IsElement() && n.Hidden.Rendered() }

// Child returns n's first child that matches, or nil.
func (n *Node) Child(match func(*Node) bool) *Node {
	child := n.FirstChild
	for child != nil && !match(child) {
		child = child.NextSibling
	}
	return child
}
