package dom

import (
	"iter"
	"math"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"
)

// Node is an element, a run of text or a document. Comments and doctypes are not kept.
type Node struct {
	Parent, FirstChild, NextSibling, PrevSibling *Node
	// Scope is the document or shadow root that the node was written in.
	Scope *Scope
	// Tag is an element's name in lower case; Atom is its code, or 0 for an unknown name.
	Tag string
	// Text is a text node's content as written, or the text that a Generated element shows.
	Text  string
	Attrs []Attr
	// Value is the current value of an input or textarea. A password's is never kept: see Filled.
	Value string
	// Layout is nil for a saved page and for a live node that has no box.
	Layout *Layout
	// Index is the node's place in Document.Nodes, and End the place after its last descendant.
	Index, End int32
	// BackendID is the browser's id of a live node.
	BackendID int32
	Atom      atom.Atom
	Flags     Flags
	Kind      Kind
	Display   Display
	// Hidden is already inherited: it answers for this node, with no need to ask its ancestors.
	Hidden Hidden
	// Numbering is the kind of marker that a saved page's style gives a list or its item, as the type attribute
	// writes it, or 0. A live page has the markers themselves.
	Numbering byte
}

// Attr is an attribute. Its name is in lower case.
type Attr struct{ Name, Value string }

// Kind tells elements, text and documents apart.
type Kind uint8

// The kinds of Node.
const (
	ElementNode Kind = iota
	TextNode
	DocumentNode
)

// Display is how a node flows among its siblings.
type Display uint8

// The ways to flow. Text, and an element with display:contents, are Inline.
const (
	Inline Display = iota
	// InlineBlock stays on its line but is a word of its own: a button, an image, a table cell.
	InlineBlock
	// Block starts and ends a line.
	Block
)

// Hidden is why a person cannot see a node.
type Hidden uint8

// The reasons. Those from Transparent on are laid out, so a screen reader still reads them.
const (
	Visible Hidden = iota
	// Metadata is never content: head, script, style, template, noscript.
	Metadata
	// NotDisplayed is display:none, the hidden attribute, a closed dialog or a hidden input.
	NotDisplayed
	// Collapsed is the content of a closed details element.
	Collapsed
	// Invisible is visibility:hidden, which a descendant can undo.
	Invisible
	Transparent
	// OffScreen is placed where no scrolling reaches.
	OffScreen
	// Clipped is cut down to nothing, or too small to read, as screen-reader labels are.
	Clipped
	// Camouflaged is text in the colour of its background.
	Camouflaged
)

// Rendered reports whether the node takes part in layout, whether or not a person can see it.
func (h Hidden) Rendered() bool { return h == Visible || h >= Transparent }

// Flags are a node's states. Those marked inherited are also set on every descendant.
type Flags uint32

// The states.
const (
	// Checked is a checkbox's or radio's current state, and Selected an option's.
	Checked Flags = 1 << iota
	Selected
	// Filled marks a password field that holds something.
	Filled
	// Listens marks a live element with a click listener, which may be a delegating container.
	Listens
	// Pointer marks an element that shows the hand cursor (inherited).
	Pointer
	// Struck is struck-through text (inherited).
	Struck
	// Preformatted keeps its white space (inherited).
	Preformatted
	// Foreign is SVG or MathML (inherited).
	Foreign
	// Floating is position:fixed or sticky.
	Floating
	// Absolute is position:absolute on a live page.
	Absolute
	// Scrolls marks a live pane whose content overflows and can be scrolled.
	Scrolls
	// Generated marks a ::before, ::after or ::marker element, named so in Tag. Its content is in Text.
	Generated
	// Modal marks a dialog that was opened with showModal.
	Modal
	// Indeterminate marks a live checkbox that shows a dash, whether or not it is Checked.
	Indeterminate
	// Modelled marks what takes the keys of a live code editor or Terminal. Its Value is their whole text.
	Modelled
	Terminal
	// Unnumbered marks a saved page's list item that has another display, such as flex. A browser does not count it.
	Unnumbered
)

// Layout is what the browser measured for a live node.
type Layout struct {
	// Box is in the top page's coordinates.
	Box Box
	// FontSize is in CSS pixels.
	FontSize   float32
	PaintOrder int32
	// Background is the node's own background colour as 0xRRGGBBAA.
	Background uint32
	FontWeight uint16
	Cursor     Cursor
	// BackgroundImage is the address of the node's own background image.
	BackgroundImage string
}

// Bold reports whether the node's font reads as bold. A nil Layout's does not.
func (l *Layout) Bold() bool {
	const lightest = 600
	return l != nil && l.FontWeight >= lightest
}

// Cursor is the kind of drag that an element's cursor offers. The hand is the flag Pointer.
type Cursor uint8

// The kinds of Cursor.
const (
	NoDrag Cursor = iota
	// Move is grab, move or all-scroll.
	Move
	// ResizeWidth, ResizeHeight and ResizeBoth are the arrows on an edge or a corner.
	ResizeWidth
	ResizeHeight
	ResizeBoth
	// Crosshair draws, as from a port in a diagram.
	Crosshair
)

// Key identifies an element across captures for as long as it lives.
type Key struct {
	Document string
	Node     int32
}

// Key returns the node's identity. In a saved page that is its position.
func (n *Node) Key() Key {
	if n.BackendID == 0 {
		return Key{Node: n.Index}
	}
	return Key{Document: n.Scope.Frame.Document, Node: n.BackendID}
}

// Has reports whether any of the flags is set.
func (n *Node) Has(flags Flags) bool { return n.Flags&flags != 0 }

// Visible reports whether a person can see the node, scrolling if need be.
func (n *Node) Visible() bool { return n.Hidden == Visible }

// Attr returns an attribute's value, or "" when it is absent.
func (n *Node) Attr(name string) string {
	value, _ := n.Lookup(name)
	return value
}

// HasAttr reports whether the attribute is present, even if empty.
func (n *Node) HasAttr(name string) bool {
	_, ok := n.Lookup(name)
	return ok
}

// Lookup returns an attribute's value and whether it is present.
func (n *Node) Lookup(name string) (string, bool) {
	for i := range n.Attrs {
		if n.Attrs[i].Name == name {
			return n.Attrs[i].Value, true
		}
	}
	return "", false
}

// NumberAttr returns an attribute's value as a number, or fallback when it is none.
func (n *Node) NumberAttr(name string, fallback float64) float64 {
	if number, err := strconv.ParseFloat(n.Attr(name), 64); err == nil {
		return number
	}
	return fallback
}

// WholeNumber returns the number that text starts with, as HTML reads one, or 0.
func WholeNumber(text string) int {
	number := 0
	for _, c := range []byte(strings.TrimPrefix(strings.TrimSpace(text), "+")) {
		if c < '0' || c > '9' || number >= math.MaxInt32/10 {
			break
		}
		number = number*10 + int(c-'0')
	}
	return number
}

// Contains reports whether other is n or one of its descendants.
func (n *Node) Contains(other *Node) bool {
	return n.Index <= other.Index && other.Index < n.End
}

// Children yields the node's children in order.
func (n *Node) Children() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for child := n.FirstChild; child != nil && yield(child); child = child.NextSibling {
		}
	}
}

// Closest returns n or its nearest ancestor that matches, or nil.
func (n *Node) Closest(match func(*Node) bool) *Node {
	for ; n != nil; n = n.Parent {
		if match(n) {
			return n
		}
	}
	return nil
}
