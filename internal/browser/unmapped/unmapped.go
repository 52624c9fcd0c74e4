// Package unmapped finds what differs between two captures of a page that a map leaves out: classes, styles,
// pictures, the form of text and hidden fields.
//
// The pointer is on an element after a click and was not before it, so a different look alone proves nothing.
// It counts only where the page changed its markup too, and is otherwise a doubt.
package unmapped

import (
	"cmp"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// maxSigns bounds the work on a page in which everything has changed.
const maxSigns = 40

// Sign is one difference.
type Sign struct {
	// Node is the element, in the later capture. Says follows its name in a sentence, or is all of that if Node is nil.
	Node *dom.Node
	Says string
	// Quote, if any, ends the sentence. It is the page's text, and untrusted.
	Quote string
	// Doubtful is true for what may only follow the pointer or the focus.
	Doubtful bool

	// unseen is true when only the markup is known to differ.
	unseen bool
}

// Ignored holds the elements whose changes are no effect of a step.
type Ignored struct {
	// Subtrees are left out with all that is in them. Of Elements, only the attributes and the list of children are.
	Subtrees, Elements []*dom.Node
}

type comparison struct {
	before, after      *dom.Document
	old                map[dom.Key]*dom.Node
	subtrees, elements map[dom.Key]bool
}

// Compare returns the differences between two captures of one load, in the page's order.
// Those of markup alone are given only when none can be seen, and a doubtful one only when there is no other.
func Compare(before, after *dom.Document, ignored Ignored) []Sign {
	if before == after {
		return nil
	}
	c := comparison{before, after, make(map[dom.Key]*dom.Node, len(before.Nodes)), keysOf(ignored.Subtrees), keysOf(ignored.Elements)}
	for _, n := range before.Nodes {
		c.old[n.Key()] = n
	}
	var signs, doubts []Sign
	for i := 0; i < len(after.Nodes) && len(signs) < maxSigns; i++ {
		n := after.Nodes[i]
		was := c.old[n.Key()]
		if was == nil || n.Kind != dom.ElementNode {
			continue
		}
		if c.subtrees[n.Key()] {
			i = int(n.End) - 1
		} else if sign := c.signOf(was, n); sign.Says != "" && sign.Doubtful {
			doubts = append(doubts, sign)
		} else if sign.Says != "" {
			if signs = append(signs, sign); !sign.unseen {
				i = int(n.End) - 1 // It has been said of all that is inside.
			}
		}
	}
	if len(signs) == 0 {
		return doubts[:min(len(doubts), 1)]
	}
	if seen := slices.DeleteFunc(slices.Clone(signs), func(s Sign) bool { return s.unseen }); len(seen) > 0 {
		return seen
	}
	return signs
}

func keysOf(nodes []*dom.Node) map[dom.Key]bool {
	keys := make(map[dom.Key]bool, len(nodes))
	for _, n := range nodes {
		keys[n.Key()] = true
	}
	return keys
}

func (c *comparison) signOf(was, n *dom.Node) Sign {
	if isField(n) && stateOf(was) != stateOf(n) && !c.elements[n.Key()] {
		return fieldSign(n)
	}
	// A style sheet changes with no trace in the elements that it is for.
	if (n.Atom == atom.Body || n.Atom == atom.Html) && background(was) != background(n) {
		return Sign{Says: "the page changed colour"}
	}
	sign := c.markupSign(was, n)
	if sign.Says == "" {
		sign = presenceSign(was, n)
	}
	sign.Node = n
	return sign
}

// presenceSign tells of an element that came or went with no change to its markup. The browser does that to a popover,
// and a style sheet may to anything.
func presenceSign(was, n *dom.Node) Sign {
	if was.Visible() == n.Visible() || isRipple(n) {
		return Sign{}
	}
	shown, says := n, "appeared"
	if was.Visible() {
		shown, says = was, "went"
	}
	if isEmpty(shown) {
		return Sign{}
	}
	return Sign{Says: says, Doubtful: !n.HasAttr("popover")}
}

// markupSign tells what came of a change to an element's attributes or children.
func (c *comparison) markupSign(was, n *dom.Node) Sign {
	if c.elements[n.Key()] || n.Hidden == dom.Metadata || isRipple(n) {
		return Sign{}
	}
	markup, refilled := attributeSign(was, n), c.childrenDiffer(was, n)
	if markup.Says == "" && !refilled {
		if !n.Hidden.Rendered() {
			return Sign{}
		}
		return passingSign(was, n)
	}
	then, now := c.shown(c.before, was), c.shown(c.after, n)
	if len(then)+len(now) == 0 {
		return Sign{}
	}
	if sign := cmp.Or(textSign(then, now), pictureSign(then, now)); sign.Says != "" {
		return sign
	}
	if refilled {
		return Sign{Says: "changed inside"}
	}
	if look := lookChange(then, now); look != "" {
		return Sign{Says: look + " and " + markup.Says, Quote: markup.Quote}
	}
	markup.unseen = true
	return markup
}

// shown returns what a person sees of an element.
func (c *comparison) shown(doc *dom.Document, root *dom.Node) (nodes []*dom.Node) {
	for i := root.Index; i < root.End; i++ {
		if n := doc.Nodes[i]; c.subtrees[n.Key()] || isRipple(n) {
			i = n.End - 1
		} else if n.Visible() {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// childrenDiffer compares what children show and not which they are, since a page may draw the same again.
func (c *comparison) childrenDiffer(was, n *dom.Node) bool {
	then, now := ownChildren(was), ownChildren(n)
	same := func(a, b *dom.Node) bool { return a.Key() == b.Key() && a.Text == b.Text }
	for len(then) > 0 && len(now) > 0 && same(then[0], now[0]) {
		then, now = then[1:], now[1:]
	}
	for len(then) > 0 && len(now) > 0 && same(then[len(then)-1], now[len(now)-1]) {
		then, now = then[:len(then)-1], now[:len(now)-1]
	}
	return !slices.EqualFunc(c.content(c.before, then), c.content(c.after, now), func(a, b *dom.Node) bool {
		return a.Tag == b.Tag && a.Text == b.Text && stateOf(a) == stateOf(b) && attributeSign(a, b).Says == ""
	})
}

// ownChildren leaves out what a style sheet adds, as it may for the pointer or the focus.
func ownChildren(n *dom.Node) (children []*dom.Node) {
	for child := range n.Children() {
		if !child.Has(dom.Generated) {
			children = append(children, child)
		}
	}
	return children
}

// content returns what some siblings show, and the hidden fields among them.
func (c *comparison) content(doc *dom.Document, siblings []*dom.Node) (nodes []*dom.Node) {
	for _, n := range siblings {
		if isField(n) && !n.Visible() {
			nodes = append(nodes, n)
		}
		nodes = append(nodes, slices.DeleteFunc(c.shown(doc, n), isEmpty)...)
	}
	return nodes
}

func isEmpty(n *dom.Node) bool {
	if n.Kind == dom.TextNode {
		return dom.Collapse(n.Text) == ""
	}
	return n.Has(dom.Generated) || n.Layout == nil || n.Layout.Box.Width*n.Layout.Box.Height == 0
}

func isField(n *dom.Node) bool {
	return n.Atom == atom.Input || n.Atom == atom.Textarea || n.Atom == atom.Option
}

type fieldState struct {
	value string
	flags dom.Flags
}

func stateOf(n *dom.Node) fieldState {
	return fieldState{n.Value, n.Flags & (dom.Checked | dom.Selected | dom.Filled | dom.Indeterminate)}
}

// fieldSign gives no value, since a hidden one may be a token.
func fieldSign(n *dom.Node) Sign {
	field := n
	if n.Atom == atom.Option {
		field = cmp.Or(n.Closest(func(n *dom.Node) bool { return n.Atom == atom.Select }), n)
	}
	if field.Visible() {
		return Sign{Node: field, Says: "holds another value"}
	}
	return Sign{Says: "there is a new value in the hidden field", Quote: cmp.Or(field.Attr("name"), field.Attr("id"))}
}
