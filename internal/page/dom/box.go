package dom

// Box is a rectangle in CSS pixels.
type Box struct{ X, Y, Width, Height float32 }

// Box returns what the browser measured for n. It is empty for a node without a Layout.
func (n *Node) Box() Box {
	if n.Layout == nil {
		return Box{}
	}
	return n.Layout.Box
}

// Near reports whether two coordinates differ by no more than slack.
func Near(a, b, slack float32) bool { return a-b <= slack && b-a <= slack }
