package blocks

import (
	"net/url"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/learned"
)

// cutter walks the tree once and closes a block at each line-breaking tag.
type cutter struct {
	View
	doc  *dom.Document
	page *Page
	host string
	// boxOf is one more than the index of a node's box, or 0 while it has none.
	boxOf []int32
	words []learned.Word

	block Block
	text  []byte
	// gap is set when a space must come before any more text, and broken after a <br>.
	gap, broken bool
}

// setting is what the elements around a text node say about it.
type setting struct{ linked, bold, aside, control, code, pre bool }

func cut(doc *dom.Document) *Page {
	c := &cutter{View: ViewOf(doc), doc: doc, page: &Page{}, boxOf: make([]int32, len(doc.Nodes))}
	if address, err := url.Parse(doc.URL); err == nil {
		c.host = strings.TrimPrefix(address.Hostname(), "www.")
	}
	c.page.Blocks = make([]Block, 0, len(doc.Nodes)/8)
	c.page.Boxes = append(make([]Box, 0, len(doc.Nodes)/4+1), Box{Parent: None})
	c.boxOf[doc.Root.Index] = 1
	c.children(doc.Root, setting{})
	c.endBlock()
	return c.page
}

func (c *cutter) children(parent *dom.Node, in setting) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		switch {
		case n.Kind == dom.TextNode:
			if c.Readable(n) {
				c.addText(n, in)
			}
		case !c.Skipped(n):
			c.element(n, in)
		case c.Readable(n) && (n.Atom == atom.Select || n.Atom == atom.Textarea):
			c.block.Fields++
		}
	}
}

func (c *cutter) element(n *dom.Node, in setting) {
	switch n.Atom {
	case atom.Br:
		if c.broken && !in.pre {
			c.endBlock()
		}
		c.gap, c.broken = true, true
	case atom.Img:
		if c.Readable(n) {
			c.block.Images++
		}
	case atom.Input:
		if c.Readable(n) {
			c.block.Fields++
		}
	case atom.B, atom.Strong:
		in.bold = true
	case atom.I, atom.Em, atom.Small, atom.Cite:
		in.aside = true
	case atom.Button, atom.Label:
		in.control = true
	case atom.Code, atom.Kbd, atom.Samp, atom.Pre:
		in.code = true
	}
	breaks := !in.pre && BreaksLine(n)
	if breaks {
		c.endBlock()
	}
	if n.Atom == atom.A && c.Readable(n) && n.HasAttr("href") {
		in.linked = true
		c.countLink(n.Attr("href"))
	}
	in.pre = in.pre || n.Atom == atom.Pre
	c.gap = c.gap || StandsApart(n)
	c.children(n, in)
	c.gap = c.gap || n.Display != dom.Inline
	if breaks {
		c.endBlock()
	}
}

func (c *cutter) countLink(href string) {
	c.block.Links++
	_, rest, absolute := strings.Cut(href, "//")
	host, _, _ := strings.Cut(rest, "/")
	switch {
	case strings.HasPrefix(href, "#"):
		c.block.inPage++
	case absolute && c.host != "" && !strings.HasSuffix(host, c.host):
		c.block.offSite++
	}
}

func (c *cutter) addText(n *dom.Node, in setting) {
	start := len(c.text)
	c.text, c.gap = appendCollapsed(c.text, n.Text, c.gap)
	if len(c.text) == start {
		return
	}
	b := &c.block
	if start == 0 {
		b.First = n.Index
	}
	b.Last, c.broken = n.Index, false
	words := weigh(n.Text)
	b.Words += words
	switch {
	case in.linked:
		b.Linked, b.afterLink = b.Linked+words, 0
	case b.Linked == 0:
		b.beforeLink += words
	default:
		b.afterLink += words
	}
	if in.aside {
		b.aside += words
	}
	if in.bold {
		b.bold += words
	}
	if in.control {
		b.control += words
	}
	if in.code {
		b.code += words
	}
}

// proseWords separates sentences from labels and menu entries.
const proseWords = 10

func (c *cutter) endBlock() {
	if len(c.text) == 0 {
		return
	}
	b := c.block
	b.Text = string(c.text)
	c.block, c.text, c.broken = Block{}, c.text[:0], false

	holder := c.doc.Nodes[b.First].Parent
	for holder.End <= b.Last {
		holder = holder.Parent
	}
	b.Box = c.box(holder)
	b.shape = shapeOf(b.Text)
	b.Says = phrasesIn(b.Text, b.Words)
	b.Opening = c.keep(AppendWords(c.room(), textWord, b.Text, openingWords))
	if b.Words-b.Linked >= proseWords {
		b.Prose = b.Words - b.Linked
	}
	if b.priced {
		b.Prices = 1
	}
	if b.Heading = c.page.Boxes[b.Box].Within.headingLevel(); b.Heading > 0 {
		b.Headings = 1
	}
	c.page.Blocks = append(c.page.Blocks, b)
}

// box returns the index of n's box, making it and its ancestors' on first use.
func (c *cutter) box(n *dom.Node) int32 {
	if known := c.boxOf[n.Index]; known > 0 {
		return known - 1
	}
	parent := c.box(n.Parent)
	above := &c.page.Boxes[parent]
	box := Box{
		Node: n.Index, Parent: parent, First: int32(len(c.page.Blocks)), Atom: n.Atom,
		Within: above.Within | LandmarkOf(n), Hints: above.Hints, depth: above.depth + 1,
	}
	// The classes of html and body describe the whole page, not the part that lies in them.
	if n.Atom != atom.Html && n.Atom != atom.Body {
		box.Names = c.keep(AppendNames(c.room(), n))
		box.Own = hintsIn(box.Names)
		box.Hints |= box.Own
	}
	c.page.Boxes = append(c.page.Boxes, box)
	c.boxOf[n.Index] = int32(len(c.page.Boxes))
	return int32(len(c.page.Boxes) - 1)
}

// room returns an empty slice with space for one element's or one block's words; keep claims them.
func (c *cutter) room() []learned.Word {
	if cap(c.words) < maxNames+openingWords {
		c.words = make([]learned.Word, 0, 1024)
	}
	return c.words
}

func (c *cutter) keep(words []learned.Word) []learned.Word {
	c.words = words[len(words):]
	return words[:len(words):len(words)]
}
