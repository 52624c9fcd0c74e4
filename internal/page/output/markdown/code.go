package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

func (w *writer) codeSpan(n *dom.Node) {
	inside := w.doc.Descendants(n)
	if len(w.code.Under(n)) > 0 {
		w.children(n)
		return
	}
	s := w.styleOf(n)
	if len(inside) > 0 && inside[0].Atom == atom.A && inside[0].End == n.End && dom.IsAddress(inside[0].Attr("href")) {
		s.link = destination(n.Resolve(inside[0].Attr("href")))
	}
	w.line.code(w.spanText(n), s)
}

// spanText returns the text of code within a line, with the spaces at its ends.
func (w *writer) spanText(n *dom.Node) string {
	var text strings.Builder
	for child := range n.Children() {
		switch open, end := mark.AroundScript(child); {
		case child.Kind == dom.TextNode && w.Readable(child):
			text.WriteString(untrusted.Visible(child.Text))
		case child.Atom == atom.Br || child.Display == dom.Block:
			text.WriteString(" " + w.spanText(child) + " ")
		case !w.Skipped(child) && child.Atom != atom.Button:
			text.WriteString(open + w.spanText(child) + end)
		}
	}
	return text.String()
}

func (w *writer) codeBlock(n *dom.Node) {
	text := untrusted.Visible(code.Text(n, w.Readable))
	if w.endParagraph(); w.flat {
		w.line.code(text, w.style)
		w.line.space()
		return
	}
	if text != "" && !w.line.plain {
		fence := fenceFor(text, 3)
		text = fence + w.language(n) + "\n" + text + "\n" + fence
	}
	w.out.paragraph(text)
}

// language looks for the name of a block's language on its code element, on it and just above it.
func (w *writer) language(n *dom.Node) string {
	candidates := []*dom.Node{n, n.Parent}
	if at := slices.IndexFunc(w.doc.Descendants(n), func(d *dom.Node) bool { return d.Atom == atom.Code }); at >= 0 {
		candidates = slices.Insert(candidates, 0, w.doc.Descendants(n)[at])
	}
	if n.Parent.Parent != nil {
		candidates = append(candidates, n.Parent.Parent)
	}
	for _, candidate := range candidates {
		names := []string{candidate.Attr("data-language"), candidate.Attr("data-lang")}
		for class := range strings.FieldsSeq(strings.ReplaceAll(candidate.Attr("class"), ": ", ":")) {
			for _, prefix := range languagePrefixes {
				if name, ok := strings.CutPrefix(class, prefix); ok && candidate.Atom != atom.Body && candidate.Atom != atom.Html {
					names = append(names, strings.TrimSuffix(name, ";"))
					break
				}
			}
		}
		if at := slices.IndexFunc(names, isLanguageName); at >= 0 {
			return strings.ToLower(names[at])
		}
	}
	return ""
}

func isLanguageName(name string) bool {
	const longest = 20
	return name != "" && len(name) <= longest && name != "none" && name != "default" && name != "undefined" &&
		!strings.ContainsFunc(name, func(r rune) bool { return r > 'z' || !locale.IsAlphanumeric(r) && !strings.ContainsRune("+#-_.", r) })
}
