package markup

import (
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// CleanHTML returns the skeleton of what is visible: no scripts, styles, classes or bare wrappers,
// with shadow roots and frames in place and each action's ref in data-sid.
func CleanHTML(doc *dom.Document, refs control.Refs) string {
	c := cleaner{doc: doc, refs: refs, kept: make([]bool, len(doc.Nodes)), atBreak: true}
	for _, n := range doc.Nodes {
		if showsSomething(n) || n.Kind == dom.ElementNode && control.At(doc, n) != nil {
			for ; n != nil && !c.kept[n.Index]; n = n.Parent {
				c.kept[n.Index] = true
			}
		}
	}
	c.children(doc.Root)
	return c.String()
}

func showsSomething(n *dom.Node) bool {
	switch n.Atom {
	case atom.Img:
		return n.Visible() && n.Attr("alt") != ""
	case atom.Hr:
		return n.Visible()
	}
	return n.ShowsText()
}

type cleaner struct {
	strings.Builder
	doc  *dom.Document
	refs control.Refs
	// kept marks the nodes that show something or hold one that does.
	kept []bool
	// atBreak is true where a space would add nothing, and spaceDue where one must come before more text.
	atBreak, spaceDue bool
}

func (c *cleaner) children(parent *dom.Node) {
	for n := range parent.Children() {
		switch {
		case n.Kind == dom.TextNode:
			if n.Visible() {
				c.text(n)
			}
		case c.kept[n.Index] || n.Hidden.Rendered() && (n.Atom == atom.Td || n.Atom == atom.Th || n.Atom == atom.Br):
			c.element(n)
		default:
			c.spaceDue = c.spaceDue || n.Visible() && (n.Display != dom.Inline || n.FirstChild != nil)
		}
	}
}

func (c *cleaner) text(n *dom.Node) {
	if n.Has(dom.Preformatted) {
		c.space()
		c.WriteString(textEscaper.Replace(n.Text))
		return
	}
	words := dom.Collapse(n.Text)
	c.spaceDue = c.spaceDue || strings.TrimLeftFunc(n.Text, unicode.IsSpace) != n.Text
	if words != "" {
		c.space()
		c.WriteString(textEscaper.Replace(words))
		c.spaceDue = strings.TrimRightFunc(n.Text, unicode.IsSpace) != n.Text
	}
}

func (c *cleaner) space() {
	if c.spaceDue && !c.atBreak {
		c.WriteByte(' ')
	}
	c.spaceDue, c.atBreak = false, false
}

func (c *cleaner) element(n *dom.Node) {
	attrs := c.attributes(n)
	tag := c.tagFor(n, len(attrs) > 0)
	if tag == "" {
		c.spaceDue = c.spaceDue || n.Display != dom.Inline
		c.children(n)
		c.spaceDue = c.spaceDue || n.Display != dom.Inline
		return
	}
	breaks := n.Display == dom.Block || n.Atom == atom.Td || n.Atom == atom.Th
	c.atBreak = c.atBreak || breaks
	c.space()
	writeStartTag(&c.Builder, tag, attrs)
	c.atBreak = breaks
	switch {
	case isVoid(n):
		return
	case n.Atom == atom.Select:
		c.options(n)
	case n.Atom == atom.Textarea:
		c.WriteString(textEscaper.Replace(n.Value))
	default:
		c.children(n)
	}
	c.WriteString("</" + tag + ">")
	c.atBreak = breaks
}

// tagFor returns the tag to write for n, or "" when only its content is worth writing.
func (c *cleaner) tagFor(n *dom.Node, hasAttributes bool) string {
	switch {
	case n.Kind == dom.DocumentNode || n.Atom == atom.Html || n.Has(dom.Generated):
		return ""
	case n.Atom == atom.Body && n.Scope == c.doc.Root.Scope || !n.Has(dom.Foreign) && meaningfulTags.Has(n.Tag):
		return n.Tag
	case n.Display == dom.Block && (hasAttributes || !c.wrapsOneBlock(n)) || n.Atom == atom.Iframe:
		return "div"
	case hasAttributes:
		return "span"
	}
	return ""
}

func (c *cleaner) wrapsOneBlock(parent *dom.Node) bool {
	blocks := 0
	for n := range parent.Children() {
		if c.kept[n.Index] {
			if blocks++; blocks > 1 || n.Display != dom.Block {
				return false
			}
		}
	}
	return true
}

func (c *cleaner) options(list *dom.Node) {
	found := control.At(c.doc, list)
	if found == nil {
		return
	}
	for _, option := range found.Options {
		attrs := with(nil, "value", option.Value, option.Value != option.Label)
		writeStartTag(&c.Builder, "option", with(with(attrs, "selected", "", option.Selected), "disabled", "", option.Disabled))
		c.WriteString(textEscaper.Replace(option.Label))
		c.WriteString("</option>")
	}
}

func (c *cleaner) attributes(n *dom.Node) []dom.Attr {
	var attrs []dom.Attr
	for _, attr := range n.Attrs {
		switch {
		case attr.Name == "href" || attr.Name == "action" || attr.Name == "src" && n.Atom == atom.Img:
			if link := n.Resolve(attr.Value); isPlainLink(link) {
				attrs = append(attrs, dom.Attr{Name: attr.Name, Value: link})
			}
		case meaningfulAttributes.Has(attr.Name) || attr.Name == "id" && n.IsField():
			attrs = append(attrs, attr)
		}
	}
	if n.Atom == atom.Input {
		attrs = inputAttributes(n, attrs)
	}
	if found := control.At(c.doc, n); found != nil && found.Node == n {
		// The name may have come from text or an icon that is not written.
		if found.Name != "" && !n.IsField() && n.FirstChild != nil && n.Child(func(child *dom.Node) bool { return c.kept[child.Index] }) == nil {
			attrs = with(attrs, "aria-label", found.Name, true)
		}
		attrs = append(attrs, dom.Attr{Name: "data-sid", Value: strconv.Itoa(c.refs(n))})
	}
	return withoutUsers(attrs)
}

// isPlainLink reports whether link is an address, and not a script or the data itself.
func isPlainLink(link string) bool {
	scheme := dom.Scheme(link)
	return scheme != "javascript" && scheme != "data" && scheme != "vbscript"
}
