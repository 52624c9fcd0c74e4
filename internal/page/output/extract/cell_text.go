package extract

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxDataCellNodes separates a cell or an icon from a part of the page.
	maxDataCellNodes = 150
	// maxIconName, in bytes, separates the name of an icon from hidden prose.
	maxIconName = 60
	// maxUnitLetters separates a unit that takes a power (km²) from a word that takes a footnote.
	maxUnitLetters = 2
)

// cellText returns what a cell shows, its fields' values included, without footnote marks and, in
// a header, without the controls that sort and filter. A cell with only an icon gives its name.
func cellText(doc *dom.Document, n *dom.Node, header bool) string {
	if blocks := code.Of(doc).Under(n); len(blocks) == 1 && blocks[0].VisibleText() == n.VisibleText() {
		return code.Text(blocks[0], (*dom.Node).Visible)
	}
	var text string
	if only := n.FirstChild; only != nil && only.NextSibling == nil && only.IsVisibleText() {
		text = only.Text
	} else {
		w := cellReader{doc: doc, header: header}
		if text = w.textOf(n); text == "" && !w.sawField && n.Size() <= maxDataCellNodes {
			text = iconName(doc, n)
		}
	}
	text = withoutGlyphs(text)
	if bare := strings.Trim(text, headerMarks); header && bare != "" {
		text = bare
	}
	return dom.Collapse(text)
}

// withoutGlyphs drops the characters that show nothing, and those of icon fonts.
func withoutGlyphs(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\u200B' || r == '\u00AD' || r == '\uFEFF' || r >= 0xE000 && unicode.Is(unicode.Co, r) {
			return -1
		}
		return r
	}, text)
}

func iconName(doc *dom.Document, n *dom.Node) string {
	name := n.Attr("aria-label")
	if name == "" && n.FirstChild != nil && n.Hidden.Rendered() {
		name = aria.Content(doc, n)
	}
	if len(name) > maxIconName {
		return ""
	}
	return name
}

// cellReader reads text as data: with the values of fields, and without footnote marks.
type cellReader struct {
	dom.TextReader
	doc              *dom.Document
	header, sawField bool
	// skipLists leaves out nested lists, which are reported on their own.
	skipLists bool
	// spaceCapitals puts a space before a span that follows another and starts with a capital.
	spaceCapitals bool
}

func (w *cellReader) textOf(n *dom.Node) string {
	w.Override = w.readSpecial
	w.ReadChildren(n)
	return w.String()
}

// readSpecial deals with an element that is not read as plain text, and reports whether n is one.
func (w *cellReader) readSpecial(n *dom.Node) bool {
	if f, ok := formula.At(n); ok {
		// The reader passes over a script, so its TeX is written in place of the drawing before it.
		if source := n.NextSibling; f.TeX == "" && source != nil && source.Atom == atom.Script {
			f, _ = formula.At(source)
		}
		w.Write(f.String())
		return true
	}
	switch {
	case n.Kind == dom.TextNode:
		return false
	case w.skipLists && listType(n) != "":
	case n.IsField() || aria.Stated(n) == "checkbox" || aria.Stated(n) == "switch":
		w.field(n)
	case n.Atom == atom.Sup:
		w.superscript(n)
	case mark.IsScript(n):
		w.script(n)
	case isNoteLink(n) || w.header && w.isHeaderTool(n):
	case w.spaceCapitals && isCapitalAfterSpan(n):
		w.Write(" ")
		return false
	default:
		return false
	}
	return true
}

func isCapitalAfterSpan(n *dom.Node) bool {
	follows := n.Atom == atom.Span && n.PrevSibling != nil && n.PrevSibling.Atom == atom.Span
	return follows && strings.IndexFunc(n.ShortText(1, nil), unicode.IsUpper) == 0
}

// field writes a field's value: true or false for a checkbox, and nothing for a password.
func (w *cellReader) field(n *dom.Node) {
	c := control.At(w.doc, n)
	if c == nil || w.header || w.skipLists {
		w.sawField = w.sawField || c != nil
		return
	}
	value := c.Value
	switch {
	case c.Checked != aria.Unset:
		value = strconv.FormatBool(c.Checked == aria.True)
	case c.Role == "button":
		value = c.Name
	}
	w.sawField = true
	w.Write(" " + value + " ")
}

// superscript drops a footnote mark, and keeps a power raised so that 10³ is not read as 103.
func (w *cellReader) superscript(n *dom.Node) {
	text := n.VisibleText()
	before, word := w.String(), ""
	if w.InWord() {
		word = before[len(strings.TrimRightFunc(before, unicode.IsLetter)):]
	}
	switch open, _ := mark.AroundScript(n); {
	case strings.HasPrefix(text, "[") || strings.Trim(text, noteMarks) == "":
	case slices.ContainsFunc(w.doc.Descendants(n), leadsWithinPage) || leadsWithinPage(n.Parent):
	case w.header && len(text) <= 2 && (len(word) > maxUnitLetters || word == "" && !locale.HasFigure(before)):
	case strings.Trim(text, "0123456789-−") == "" && open != "." && open != " ":
		w.Write(strings.Map(raised, text))
	default:
		w.script(n)
	}
}

func (w *cellReader) script(n *dom.Node) {
	open, end := mark.AroundScript(n)
	w.Write(open)
	w.ReadChildren(n)
	w.Write(end)
}

func raised(r rune) rune {
	if r < '0' || r > '9' {
		return '⁻'
	}
	return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[r-'0']
}

func leadsWithinPage(n *dom.Node) bool {
	return n.Atom == atom.A && strings.HasPrefix(n.Attr("href"), "#")
}

func isNoteLink(n *dom.Node) bool {
	if n.Atom != atom.A {
		return false
	}
	if hasToken(n, "role", "doc-noteref") {
		return true
	}
	return leadsWithinPage(n) && n.Size() <= 4 && strings.HasPrefix(n.VisibleText(), "[")
}

// isHeaderTool reports whether n is an icon or a button that follows a column's name.
func (w *cellReader) isHeaderTool(n *dom.Node) bool {
	if hinted(n, iconFontHints) {
		return true
	}
	if !locale.HasLetter(w.String()) || n.Size() > maxDataCellNodes {
		return false
	}
	isButton := n.Atom == atom.Button || n.Atom == atom.A || aria.Stated(n) == "button"
	return n.Attr("aria-hidden") == "true" || isButton && lexicon.HeaderTool.In(n.VisibleText())
}
