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

// Centre returns the middle of the box.
func (b Box) Centre() (x, y float32) { return b.X + b.Width/2, b.Y + b.Height/2 }

// Holds reports whether a point is in the box.
func (b Box) Holds(x, y float32) bool {
	return x >= b.X && x <= b.X+b.Width && y >= b.Y && y <= b.Y+b.Height
}

// Within returns the part of the box that is in outer. Its width or height is negative if there is none.
func (b Box) Within(outer Box) Box {
	x, y := max(b.X, outer.X), max(b.Y, outer.Y)
	return Box{x, y, min(b.X+b.Width, outer.X+outer.Width) - x, min(b.Y+b.Height, outer.Y+outer.Height) - y}
}

// Meets reports whether two boxes overlap.
func (b Box) Meets(other Box) bool { return min(b.Within(other).Width, b.Within(other).Height) > 0 }
