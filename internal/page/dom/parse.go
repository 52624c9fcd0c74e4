package dom

import (
	"bytes"
	"net/url"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/fault"
)

// DefaultMaxNodes is the most nodes that a page may have unless the caller raises it.
const DefaultMaxNodes = 500_000

// ParseOptions say where saved bytes came from and how large a page may be.
type ParseOptions struct {
	Origin
	// MaxNodes is DefaultMaxNodes when 0.
	MaxNodes int
}

// Parse builds the Document of a saved page.
func Parse(data []byte, options ParseOptions) (*Document, error) {
	root, err := html.Parse(bytes.NewReader(data))
	if err != nil {
		return nil, fault.New(fault.NotHTML, "the page cannot be parsed: %w", err)
	}
	frame := &Frame{URL: options.URL}
	if base, err := url.Parse(options.URL); err == nil && base.IsAbs() {
		frame.Base = base
	}
	b := NewBuilder(options.Origin, frame)
	addChildren(b, root)
	return b.Document(), nil
}

func addChildren(b *Builder, source *html.Node) {
	parent := b.Current()
	for child := source.FirstChild; child != nil; child = child.NextSibling {
		node := Node{Hidden: parent.Hidden, Flags: parent.Flags & (Struck | Preformatted | Foreign)}
		switch child.Type {
		case html.TextNode:
			node.Kind, node.Text = TextNode, child.Data
		case html.ElementNode:
			node.Tag, node.Atom = strings.ToLower(child.Data), child.DataAtom
			for _, attr := range child.Attr {
				node.Attrs = append(node.Attrs, Attr{strings.ToLower(attr.Key), attr.Val})
			}
			inferStyle(&node)
		default:
			continue
		}
		b.Open(node)
		addChildren(b, child)
		b.Close()
	}
}

func inferStyle(n *Node) {
	switch n.Atom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Title:
		n.Hidden = Metadata
	case atom.Svg, atom.Math:
		n.Flags |= Foreign
	case atom.S, atom.Del, atom.Strike:
		n.Flags |= Struck
	case atom.Pre:
		n.Flags |= Preformatted
		n.Display = Block
	case atom.Button, atom.Img, atom.Input, atom.Select, atom.Textarea, atom.Td, atom.Th:
		n.Display = InlineBlock
	case atom.Html, atom.Body, atom.Div, atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6,
		atom.Ul, atom.Ol, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Tr, atom.Caption, atom.Form,
		atom.Fieldset, atom.Legend, atom.Section, atom.Article, atom.Aside, atom.Nav, atom.Header, atom.Footer,
		atom.Main, atom.Figure, atom.Figcaption, atom.Blockquote, atom.Details, atom.Summary, atom.Dialog,
		atom.Address, atom.Hr, atom.Center, atom.Option:
		n.Display = Block
	}
	style := strings.ReplaceAll(n.Attr("style"), " ", "")
	if n.Hidden == Visible && (n.HasAttr("hidden") || strings.Contains(style, "display:none")) {
		n.Hidden = NotDisplayed
	}
}
