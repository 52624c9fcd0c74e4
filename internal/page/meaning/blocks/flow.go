package blocks

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// BreaksLine reports whether the element's tag starts and ends a block.
func BreaksLine(n *dom.Node) bool {
	switch n.Atom {
	case atom.Html, atom.Body, atom.Div, atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Hgroup,
		atom.Ul, atom.Ol, atom.Menu, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Tr, atom.Td, atom.Th,
		atom.Form, atom.Fieldset, atom.Legend, atom.Section, atom.Article, atom.Aside, atom.Nav, atom.Header, atom.Footer,
		atom.Main, atom.Figure, atom.Figcaption, atom.Blockquote, atom.Details, atom.Summary, atom.Dialog, atom.Address,
		atom.Hr, atom.Center, atom.Pre, atom.Iframe, atom.Frame:
		return true
	}
	return false
}

// StandsApart reports whether an element begins a new word though no space comes before it.
// Style sheets, which a saved page lacks, often set <span>Size</span><span>Large</span> apart.
func StandsApart(n *dom.Node) bool {
	if n.Display != dom.Inline {
		return true
	}
	before := n.PrevSibling
	if before == nil || before.Kind != dom.ElementNode || n.Has(dom.Preformatted|dom.Foreign) ||
		n.Atom == atom.Sub || n.Parent.Atom == atom.Code {
		return false
	}
	if n.Atom == atom.A && before.Atom == atom.A {
		return true
	}
	left, right := edgeText(before, true), edgeText(n, false)
	last, size := utf8.DecodeLastRuneInString(left)
	first, _ := utf8.DecodeRuneInString(right)
	switch {
	case unicode.IsDigit(first):
		return unicode.IsLetter(last) && unicode.Is(unicode.Latin, last)
	case unicode.IsUpper(first) || unicode.Is(unicode.Sc, first):
		// A lone letter is a drop capital, or a word that is animated letter by letter.
		return size < len(left) && (unicode.IsLower(last) || unicode.IsDigit(last) || unicode.Is(unicode.Terminal_Punctuation, last))
	}
	return false
}

// edgeText returns the first or last text of n, if it is near the top of n.
func edgeText(n *dom.Node, last bool) string {
	const reach = 4
	for range reach {
		if n = n.FirstChild; n == nil {
			break
		}
		for last && n.NextSibling != nil {
			n = n.NextSibling
		}
		if n.Kind == dom.TextNode {
			return n.Text
		}
	}
	return ""
}

// appendCollapsed adds text to line with each run of white space as one space, and none at the
// ends. gap says that a space is owed, before and after.
func appendCollapsed(line []byte, text string, gap bool) ([]byte, bool) {
	for i := 0; i < len(text); {
		size := 1
		space := text[i] <= ' '
		if text[i] >= utf8.RuneSelf {
			var r rune
			r, size = utf8.DecodeRuneInString(text[i:])
			space = unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
		}
		if space {
			gap = true
		} else {
			if gap && len(line) > 0 {
				line = append(line, ' ')
			}
			gap = false
			if line = append(line, text[i]); size > 1 {
				line = append(line, text[i+1:i+size]...)
			}
		}
		i += size
	}
	return line, gap
}
