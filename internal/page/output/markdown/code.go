package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

func (w *writer) codeSpan(n *dom.Node) {
	inside := w.doc.Descendants(n)
	if slices.ContainsFunc(inside, func(d *dom.Node) bool { return d.Atom == atom.Pre }) {
		w.children(n)
		return
	}
	text := w.codeText(n)
	if n.Atom == atom.Code && !w.flat && (n.Display == dom.Block || n.Has(dom.Preformatted)) && strings.Contains(strings.TrimSpace(text), "\n") {
		w.endParagraph()
		w.codeBlock(n)
		return
	}
	s := w.styleOf(n)
	if len(inside) > 0 && inside[0].Atom == atom.A && inside[0].End == n.End && dom.IsAddress(inside[0].Attr("href")) {
		s.link = destination(n.Resolve(inside[0].Attr("href")))
	}
	w.line.code(text, s)
}

func (w *writer) codeBlock(n *dom.Node) {
	text := strings.TrimLeft(strings.TrimRight(w.codeText(n), " \t\n"), "\n")
	if text != "" && !w.line.plain {
		fence := fenceFor(text, 3)
		text = fence + w.language(n) + "\n" + text + "\n" + fence
	}
	w.out.paragraph(text)
}

// codeText returns the text under n with its white space, less line numbers and copy buttons.
func (w *writer) codeText(n *dom.Node) string {
	var text []byte
	endLine := func() {
		if len(text) > 0 && text[len(text)-1] != '\n' {
			text = append(text, '\n')
		}
	}
	var add func(parent *dom.Node)
	add = func(parent *dom.Node) {
		for child := range parent.Children() {
			switch {
			case child.Kind == dom.TextNode:
				if w.Readable(child) {
					text = append(text, child.Text...)
				}
			case w.Skipped(child) || child.Atom == atom.Button || isGutter(child):
			case child.Atom == atom.Br:
				text = append(text, '\n')
			case (blocks.BreaksLine(child) && child.Atom != atom.Td || child.Display == dom.Block) && !startsLine(child.NextSibling):
				endLine()
				add(child)
				endLine()
			default:
				add(child)
			}
		}
	}
	add(n)
	return untrusted.Visible(string(text))
}

func startsLine(n *dom.Node) bool {
	return n != nil && n.Kind == dom.TextNode && strings.HasPrefix(n.Text, "\n")
}

func isGutter(n *dom.Node) bool {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if slices.Contains(gutterClasses, class) {
			return !strings.ContainsFunc(n.RawText(), func(r rune) bool { return r > '9' })
		}
	}
	return false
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
