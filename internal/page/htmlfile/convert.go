package htmlfile

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// converter turns parsed markup into the flat tree, in one walk.
type converter struct {
	*source
	*dom.Builder
	cascade
	attrs []dom.Attr
	depth int
	// unloaded counts the visible frames whose content is not in the file.
	unloaded int
	// radios holds the checked button of each radio group.
	radios map[radioGroup]*dom.Node
	err    error
}

// tree is a document or shadow root that is being converted.
type tree struct {
	scope *dom.Scope
	sheet *sheet
	// A shadow root has its host's tree, and the host's children by the name of their slot.
	outer   *tree
	slotted map[string][]*html.Node
}

func (s *source) convert(root *html.Node) (*dom.Document, error) {
	s.hiddenWrappers, s.noscripts = nil, nil
	c := &converter{source: s, Builder: dom.NewBuilder(s.Origin, newFrame(s.URL)), radios: map[radioGroup]*dom.Node{}}
	c.Grow(min(s.tags+s.tags/4, s.MaxNodes))
	c.steps = stepsPerTag*s.tags + minSteps
	top := c.newTree(root, c.Current().Scope)
	c.children(root, top, &inherited{})
	if c.err != nil {
		return nil, c.err
	}
	if c.unloaded == 1 {
		c.Note("1 frame was not loaded: its content is not in the saved page")
	} else if c.unloaded > 1 {
		c.Note(fmt.Sprintf("%d frames were not loaded: their content is not in the saved page", c.unloaded))
	}
	if s.archive != nil && s.archive.damaged {
		c.Note("the MHTML file is damaged or cut short, so some of the page may be missing")
	}
	if c.steps < 0 {
		c.Note("the page's style sheets were too costly to apply in full, so some hidden content may be shown")
	}
	doc := c.Document()
	if err := dom.CheckLines(doc, s.MaxNodes); err != nil {
		return nil, err
	}
	doc.MissingStyles = top.sheet.incomplete
	return doc, nil
}

// newTree reads what must be known before a tree's first element: its base and its style sheets.
func (c *converter) newTree(root *html.Node, scope *dom.Scope) *tree {
	t := &tree{scope: scope, sheet: &sheet{byKey: map[uint32]int32{}}}
	based := scope.Shadow != dom.NoShadow
	var visit func(*html.Node)
	visit = func(parent *html.Node) {
		for n := parent.FirstChild; n != nil; n = n.NextSibling {
			switch n.DataAtom {
			case atom.Template:
			case atom.Base:
				if href := strings.TrimSpace(attrOf(n, "href")); href != "" && !based {
					rebase(scope.Frame, href)
					based = true
				}
			case atom.Style:
				if kind := attrOf(n, "type"); n.FirstChild != nil && (kind == "" || strings.EqualFold(kind, "text/css")) {
					c.addSheet(t, n.FirstChild.Data, n)
				}
			case atom.Link:
				c.linkSheet(n, t)
			default:
				visit(n)
			}
		}
	}
	visit(root)
	return t
}

func (c *converter) linkSheet(link *html.Node, t *tree) {
	if !strings.EqualFold(attrOf(link, "rel"), "stylesheet") && attrOf(link, "as") != "style" {
		return
	}
	saved := c.archive.find(t.scope.Frame, attrOf(link, "href"))
	if saved == nil {
		t.sheet.incomplete = true
	} else if c.steps >= 0 {
		c.addSheet(t, string(saved.body), link)
	}
}

// addSheet charges for a sheet's size, since frames and links can repeat one without limit.
func (c *converter) addSheet(t *tree, css string, owner *html.Node) {
	if c.steps -= len(css) / bytesPerStep; c.steps >= 0 {
		t.sheet.add(css, attrOf(owner, "media"))
	}
}

func attrOf(n *html.Node, name string) string {
	for i := range n.Attr {
		if n.Attr[i].Key == name {
			return n.Attr[i].Val
		}
	}
	return ""
}

func (c *converter) children(parent *html.Node, t *tree, from *inherited) {
	for child := parent.FirstChild; child != nil && c.err == nil; child = child.NextSibling {
		c.node(child, t, from)
	}
}

func (c *converter) node(markup *html.Node, t *tree, from *inherited) {
	switch {
	case len(c.Nodes()) > c.MaxNodes:
		c.err = dom.TooManyNodes(c.MaxNodes)
	case markup.Type == html.TextNode:
		c.Open(dom.Node{Kind: dom.TextNode, Text: markup.Data, Scope: t.scope, Flags: from.flags, Hidden: from.textHidden(markup.Data)})
		c.Close()
	case markup.Type == html.ElementNode:
		c.element(markup, t, from)
	}
}

func (c *converter) element(markup *html.Node, t *tree, from *inherited) {
	n := c.Open(dom.Node{Tag: markup.Data, Atom: markup.DataAtom, Attrs: c.attributes(markup), Scope: t.scope, Flags: from.flags})
	if markup.Namespace != "" {
		n.Tag, n.Flags = strings.ToLower(n.Tag), n.Flags|dom.Foreign
	}
	own := *from
	c.style(n, markup, t.sheet, &own)
	c.depth++
	c.content(n, markup, t, &own)
	c.depth--
	c.Close()
	c.setState(n)
}

// attrSlabSize is how many attributes are allocated at once.
const attrSlabSize = 512

func (c *converter) attributes(markup *html.Node) []dom.Attr {
	size := len(markup.Attr)
	if size == 0 {
		return nil
	}
	if len(c.attrs) < size {
		c.attrs = make([]dom.Attr, max(size, attrSlabSize))
	}
	attrs := c.attrs[:size:size]
	c.attrs = c.attrs[size:]
	for i, attr := range markup.Attr {
		attrs[i] = dom.Attr{Name: attr.Key, Value: attr.Val}
		if attr.Namespace != "" {
			attrs[i].Name = attr.Namespace + ":" + attr.Key
		} else if markup.Namespace != "" {
			attrs[i].Name = strings.ToLower(attr.Key)
		}
	}
	return attrs
}

// content converts what stands under an element in the flat tree.
func (c *converter) content(n *dom.Node, markup *html.Node, t *tree, own *inherited) {
	switch {
	case n.Atom == atom.Template:
	case n.Atom == atom.Iframe, n.Atom == atom.Frame:
		c.frame(n, markup)
	case n.Atom == atom.Noscript && !c.revealed[markup]:
		c.noscript(n, markup, t, own)
	case n.Atom == atom.Slot && t.slotted[n.Attr("name")] != nil:
		assigned := t.slotted[n.Attr("name")]
		delete(t.slotted, n.Attr("name"))
		for _, child := range assigned {
			c.node(child, t.outer, own)
		}
	case n.Atom == atom.Details && !n.HasAttr("open"):
		c.closedDetails(markup, t, own)
	default:
		if template, mode := shadowRoot(markup); template != nil && c.depth < maxDepth {
			c.shadow(n, markup, template, mode, t, own)
		} else {
			c.children(markup, t, own)
		}
	}
}

func (c *converter) noscript(n *dom.Node, markup *html.Node, t *tree, own *inherited) {
	if markup.FirstChild == nil {
		return
	}
	if n.Parent.Visible() {
		c.noscripts = append(c.noscripts, converted{n, markup})
	}
	// Its markup is kept as text, where a password's value could not be taken out.
	if !strings.Contains(strings.ToLower(markup.FirstChild.Data), "password") {
		c.children(markup, t, own)
	}
}

func (c *converter) closedDetails(markup *html.Node, t *tree, own *inherited) {
	folded := *own
	folded.hide(dom.Collapsed)
	summarised := false
	for child := markup.FirstChild; child != nil; child = child.NextSibling {
		if child.DataAtom == atom.Summary && !summarised {
			summarised = true
			c.node(child, t, own)
		} else {
			c.node(child, t, &folded)
		}
	}
}
