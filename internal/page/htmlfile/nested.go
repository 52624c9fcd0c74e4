package htmlfile

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// maxFrameDepth stops frames that hold themselves.
const maxFrameDepth = 8

// shadowRoot returns the template that declares an element's shadow root, or nil.
func shadowRoot(host *html.Node) (*html.Node, dom.ShadowMode) {
	for child := host.FirstChild; child != nil; child = child.NextSibling {
		if child.DataAtom != atom.Template {
			continue
		}
		// Chrome writes shadowmode into MHTML; shadowroot is the standard's earlier spelling.
		switch strings.ToLower(cmp.Or(attrOf(child, "shadowrootmode"), attrOf(child, "shadowmode"), attrOf(child, "shadowroot"))) {
		case "open":
			return child, dom.OpenShadow
		case "closed":
			return child, dom.ClosedShadow
		}
	}
	return nil, dom.NoShadow
}

func (c *converter) shadow(host *dom.Node, markup, template *html.Node, mode dom.ShadowMode, outer *tree, own *inherited) {
	inner := c.newTree(template, &dom.Scope{Host: host, Frame: outer.scope.Frame, Shadow: mode})
	inner.outer, inner.slotted = outer, map[string][]*html.Node{}
	for child := markup.FirstChild; child != nil; child = child.NextSibling {
		if child != template && child.Type != html.CommentNode {
			name := attrOf(child, "slot")
			inner.slotted[name] = append(inner.slotted[name], child)
		}
	}
	c.children(template, inner, own)
	// What no slot took is not shown, but may still be a label or hold data.
	unslotted := *own
	unslotted.hide(dom.NotDisplayed)
	for child := markup.FirstChild; child != nil; child = child.NextSibling {
		if child != template && inner.slotted[attrOf(child, "slot")] != nil {
			c.node(child, outer, &unslotted)
		}
	}
}

// frame adds the document of an iframe whose content is in the file.
func (c *converter) frame(n *dom.Node, markup *html.Node) {
	frame, root := c.frameContent(n, markup)
	// The attribute would repeat the frame's content, passwords included.
	n.Attrs = slices.DeleteFunc(n.Attrs, func(attr dom.Attr) bool { return attr.Name == "srcdoc" })
	if root == nil {
		if src := n.Attr("src"); n.Visible() && src != "" && !strings.HasPrefix(src, "about:") && !isPixel(n) {
			c.unloaded++
		}
		return
	}
	scope := &dom.Scope{Host: n, Frame: frame}
	c.Open(dom.Node{Kind: dom.DocumentNode, Display: dom.Block, Scope: scope, Hidden: n.Hidden})
	c.children(root, c.newTree(root, scope), &inherited{hidden: n.Hidden})
	c.Close()
}

func isPixel(n *dom.Node) bool {
	width := n.Attr("width")
	return width == "0" || width == "1"
}

func (c *converter) frameContent(n *dom.Node, markup *html.Node) (*dom.Frame, *html.Node) {
	outer := n.Scope.Frame
	frame := &dom.Frame{URL: "about:srcdoc", Base: outer.Base}
	text, inline := n.Lookup("srcdoc")
	saved := &part{body: []byte(text)}
	if !inline {
		if saved = c.archive.find(outer, n.Attr("src")); saved == nil || saved == c.archive.main {
			return nil, nil
		}
		if frame = newFrame(saved.location); frame.Base == nil {
			frame.Base = outer.Base
		}
		frame.CrossOrigin = outer.Base != nil && (frame.Base.Host != outer.Base.Host || frame.Base.Scheme != outer.Base.Scheme)
	}
	depth := 0
	for scope := n.Scope; scope.Host != nil; scope = scope.Host.Scope {
		if scope.Shadow == dom.NoShadow {
			depth++
		}
	}
	if depth >= maxFrameDepth || c.depth >= maxDepth {
		return nil, nil
	}
	if saved.root == nil {
		saved.root = c.frames[markup]
	}
	if saved.root == nil {
		saved.root, c.err = c.parseMarkup(Decode(saved.body, saved.contentType), saved.contentType)
		c.frames[markup] = saved.root
	}
	return frame, saved.root
}
