package markdown

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/text/untrusted"
)

// formula writes TeX as it is, since Markdown's escapes would change its meaning.
func (w *writer) formula(f formula.Formula) {
	if f.TeX == "" {
		return
	}
	if w.line.inCell {
		f = f.InCell()
	}
	if f.Display {
		w.endParagraph()
		defer w.endParagraph()
	}
	w.line.markup(untrusted.Visible(f.String()), style{link: w.style.link})
}

// prose writes text in which a page may have left TeX for a script to draw.
func (w *writer) prose(text string, s style) {
	for text != "" {
		before, f, after := formula.Cut(text)
		w.line.text(before, s)
		w.formula(f)
		text = after
	}
}

// brokenFormula writes TeX that starts in text node n and goes on over br elements, and returns its last node.
// It returns nil if there is none.
func (w *writer) brokenFormula(n *dom.Node) *dom.Node {
	start := strings.TrimSpace(n.Text)
	if !strings.HasPrefix(start, "$$") && !strings.HasPrefix(start, `\[`) && !strings.HasPrefix(start, `\begin{`) || !w.keep(n) {
		return nil
	}
	const maxNodes = 80
	text := start
	for next := n.NextSibling; next != nil && next.Index-n.Index < maxNodes && (next.Atom == atom.Br || next.Kind == dom.TextNode); next = next.NextSibling {
		text += "\n" + next.Text
		if before, f, _ := formula.Cut(text); before == "" && f.TeX != "" {
			w.prose(text, w.styleOf(n))
			return next
		}
	}
	return nil
}
