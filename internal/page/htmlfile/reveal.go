package htmlfile

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// A noscript element is the page when it has this many bytes of text, which a request to turn
	// scripts on has not, and this many times the text of all the rest.
	minFallbackText = 200
	fallbackLead    = 3
	// A hidden element is the page when it has this many bytes and pieces of text, which a hidden
	// note has not, and this many times the text that is visible.
	minWrapperText   = 500
	minWrapperPieces = 10
	wrapperLead      = 5
)

// reveal finds the content of a page that shows next to nothing until a script runs, and reports
// whether there was any: it lies behind a hidden wrapper, or in noscript elements.
func (s *source) reveal(doc *dom.Document) bool {
	visible := 0
	for _, n := range doc.Nodes {
		if n.IsVisibleText() {
			visible += len(strings.TrimSpace(n.Text))
		}
	}
	s.revealed = map[*html.Node]bool{}
	if !s.revealWrapper(doc, visible) {
		s.revealFallback(visible)
	}
	return len(s.revealed) > 0
}

func (s *source) revealWrapper(doc *dom.Document, visible int) bool {
	var largest converted
	most := max(minWrapperText, wrapperLead*visible)
	for _, wrapper := range s.hiddenWrappers {
		text, pieces, structured := 0, 0, wrapper.node.Atom == atom.Main || wrapper.node.Atom == atom.Article
		for _, n := range doc.Descendants(wrapper.node) {
			if n.Kind == dom.TextNode && n.Hidden != dom.Metadata {
				size := len(strings.TrimSpace(n.Text))
				text, pieces = text+size, pieces+min(size, 1)
			}
			structured = structured || n.Atom == atom.H1 || n.Atom == atom.H2 || n.Atom == atom.Main || n.Atom == atom.Article
		}
		if text > most && pieces >= minWrapperPieces && structured || visible == 0 && structured && largest.node == nil {
			largest, most = wrapper, max(most, text)
		}
	}
	if largest.node == nil || largest.node.Atom == atom.Dialog || largest.node.Attr("role") == "dialog" {
		return false
	}
	s.revealed[largest.from] = true
	return true
}

func (s *source) revealFallback(visible int) {
	needed, size := max(minFallbackText, fallbackLead*visible), 0
	for _, noscript := range s.noscripts {
		size += len(noscript.from.FirstChild.Data)
	}
	if size <= needed {
		return
	}
	bodies := make([]*html.Node, len(s.noscripts))
	text := 0
	for i, noscript := range s.noscripts {
		// A fallback that cannot be parsed stays the text that a browser with scripts would keep.
		if root, err := s.parseMarkup([]byte("<body>"+noscript.from.FirstChild.Data), ""); err == nil {
			bodies[i] = root.LastChild.LastChild
			text += textSize(root)
		}
	}
	if text <= needed {
		return
	}
	for i, noscript := range s.noscripts {
		if bodies[i] == nil {
			continue
		}
		noscript.from.RemoveChild(noscript.from.FirstChild)
		for child := bodies[i].FirstChild; child != nil; child = bodies[i].FirstChild {
			bodies[i].RemoveChild(child)
			noscript.from.AppendChild(child)
		}
		s.revealed[noscript.from] = true
	}
}

func textSize(n *html.Node) int {
	if n.Type == html.TextNode {
		return len(strings.TrimSpace(n.Data))
	}
	size := 0
	if n.DataAtom != atom.Style && n.DataAtom != atom.Script && n.DataAtom != atom.Iframe {
		for child := n.FirstChild; child != nil; child = child.NextSibling {
			size += textSize(child)
		}
	}
	return size
}
