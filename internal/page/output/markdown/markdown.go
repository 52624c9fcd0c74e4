// Package markdown writes part of a page as CommonMark with tables, or as plain text.
package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/structure/panel"
	"example.com/porthole/internal/page/text/locale"
)

// Keep says whether a text node or an image is wanted, or an element holds one that is.
type Keep func(*dom.Node) bool

// Write returns what keep selects as Markdown, without a final line break.
func Write(doc *dom.Document, keep Keep) string { return newWriter(doc, keep, false).writeAll() }

// Plain is Write without markup: lists keep their markers, and tabs part the cells of a table.
func Plain(doc *dom.Document, keep Keep) string { return newWriter(doc, keep, true).writeAll() }

func newWriter(doc *dom.Document, keep Keep, plain bool) *writer {
	return &writer{View: viewOf(doc), doc: doc, keep: keep, line: line{plain: plain}, code: code.Of(doc)}
}

func (w *writer) writeAll() string {
	w.findTables()
	w.findTabs()
	w.children(w.doc.Root)
	w.endParagraph()
	return w.out.String()
}

// writer walks the tree, gathering text into a line and lines into the output.
type writer struct {
	blocks.View
	doc  *dom.Document
	keep Keep
	out  output
	line line
	// visit, if set, is told of each node before it is written.
	visit func(*dom.Node)
	code  code.Blocks
	// captions holds the names that lead a tab's panel, and a cell that is written as a block.
	captions map[*dom.Node]string
	// tabs are left out where each panel is led by its name.
	tabs map[*dom.Node]bool
	// tables holds, by the element of a row, the lines of its table.
	tables map[*dom.Node][]grid.Line
	// style is how the text that comes next is marked.
	style style
	// heading is the level of the heading being written, or 0.
	heading int
	// flat is set in a heading or a cell, where blocks run on in one line.
	flat bool
	// headingLink is the address of a linked card, kept for its heading.
	headingLink string
}

func (w *writer) children(parent *dom.Node) {
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		if n.NextSibling != nil && n.NextSibling.Atom == atom.Br {
			if last := w.brokenFormula(n); last != nil {
				n = last
				continue
			}
		}
		w.node(n)
	}
}

func (w *writer) node(n *dom.Node) {
	if w.visit != nil {
		w.visit(n)
	}
	if f, ok := formula.At(n); ok {
		if w.keep(n) {
			w.formula(f)
		}
		return
	}
	if caption := w.captions[n]; caption != "" && w.keep(n) {
		w.endParagraph()
		w.line.text(caption, style{marks: bold})
		w.endParagraph()
	}
	switch {
	case n.Kind == dom.TextNode:
		w.text(n)
	case n.IsReading() || w.tabs[n] || w.code.HasGutter(n):
	case n.Atom == atom.Noscript && n.Hidden == dom.Metadata:
		if img := mark.FallbackImage(n); img != nil && w.keep(n) {
			w.inline(img)
		}
	case w.code.Has(n) && w.keep(n):
		w.codeBlock(n)
	case w.tables[n] != nil && !w.flat:
		w.table(w.tables[n])
	case !w.keep(n):
		if w.Readable(n) && blocks.BreaksLine(n) {
			w.endParagraph()
		} else if n.Atom == atom.Br && w.Readable(n) {
			w.lineBreak()
		} else if w.Readable(n) && (n.FirstChild != nil || n.Display != dom.Inline) {
			w.line.space()
		}
	case blocks.BreaksLine(n) || blocks.HeadingLevel(n) > 0:
		w.endParagraph()
		w.block(n)
		w.endParagraph()
	default:
		w.inline(n)
	}
}

// findTabs gives each panel its tab's name.
func (w *writer) findTabs() {
	w.tabs = map[*dom.Node]bool{}
	for _, set := range panel.Of(w.doc) {
		written := slices.ContainsFunc(set, func(tab panel.Tab) bool { return tab.Panel != nil && w.keep(tab.Panel) })
		for _, tab := range set {
			// A tab that is a heading just above its panel leads it already.
			if tab.Panel != nil && tab.Node.NextElement() == tab.Panel && w.keep(tab.Node) && holdsHeading(w.doc, tab.Node) {
				continue
			}
			// Left in, the name of a tab without a panel would read as that of the next one's.
			isTold := tab.Panel == nil || w.keep(tab.Panel)
			w.tabs[tab.Node] = written && isTold && strings.Contains(tab.Name, tab.Node.VisibleText())
			if tab.Panel != nil && !startsWith(tab.Panel, tab.Name) {
				w.captions[tab.Panel] = tab.Name
			}
		}
	}
}

func holdsHeading(doc *dom.Document, n *dom.Node) bool {
	return slices.ContainsFunc(doc.Nodes[n.Index:n.End], func(d *dom.Node) bool { return blocks.HeadingLevel(d) > 0 })
}

// startsWith reports whether a panel's first element is a heading that says its name already.
func startsWith(n *dom.Node, name string) bool {
	first := n.Child((*dom.Node).IsElement)
	return first != nil && blocks.HeadingLevel(first) > 0 && dom.Collapse(first.RawText()) == name
}

func (w *writer) text(n *dom.Node) {
	if !w.keep(n) {
		w.line.space()
		return
	}
	if !n.Has(dom.Preformatted) {
		w.prose(n.Text, w.styleOf(n))
		return
	}
	for text := range strings.Lines(n.Text) {
		w.prose(text, w.styleOf(n))
		if strings.HasSuffix(text, "\n") {
			w.lineBreak()
		}
	}
}

func (w *writer) styleOf(n *dom.Node) style {
	s := w.style
	if n.Has(dom.Struck) {
		s.marks |= struck
	}
	if w.heading > 0 {
		s.marks &^= bold
	}
	return s
}

// lineBreak starts a new line, or after another break a new paragraph.
func (w *writer) lineBreak() {
	switch {
	case w.flat:
		w.line.space()
	case w.line.broken:
		w.endParagraph()
	default:
		w.line.broken = true
	}
}

func (w *writer) endParagraph() {
	if w.line.linked {
		// A link around several blocks is written once.
		w.style.link = ""
	}
	if w.flat {
		w.line.space()
	} else {
		w.out.paragraph(w.line.take())
	}
}

func (w *writer) block(n *dom.Node) {
	switch level := blocks.HeadingLevel(n); {
	case w.flat:
		w.children(n)
	case level > 0:
		w.writeHeading(n, level)
	case n.Atom == atom.Ul || n.Atom == atom.Ol || n.Atom == atom.Menu:
		w.list(n)
	case n.Atom == atom.Li:
		w.item(n, "- ")
	case n.Atom == atom.Hr && !w.line.plain:
		w.out.paragraph("***")
	case n.Atom == atom.Blockquote && !w.line.plain:
		w.out.nested(margin{first: "> ", rest: "> "}, func() { w.children(n); w.endParagraph() })
	case n.Atom == atom.Tr && w.isOneLine(n):
		w.flat = true
		w.children(n)
		w.flat = false
	case n.Atom == atom.Dt || n.Atom == atom.Summary:
		w.marked(n, bold)
	default:
		w.children(n)
	}
}

// flatten returns the content of n as one line.
func (w *writer) flatten(n *dom.Node) string {
	w.flat = true
	w.children(n)
	w.flat = false
	return w.line.take()
}

func (w *writer) writeHeading(n *dom.Node, level int) {
	outer := w.style.link
	if w.headingLink != "" {
		w.style.link, w.headingLink = w.headingLink, ""
	}
	w.heading, w.line.inline = level, true
	text := w.flatten(n)
	w.heading, w.line.inline, w.style.link = 0, false, outer
	if text != "" && !w.line.plain {
		// Closing hashes are markup.
		if body := strings.TrimRight(text, "#"); body != text && (body == "" || strings.HasSuffix(body, " ")) {
			text = body + `\` + text[len(body):]
		}
		text = "######"[:level] + " " + text
	}
	w.out.paragraph(text)
}

func (w *writer) list(n *dom.Node) {
	var counter mark.Counter
	w.out.list(func() {
		for child := range n.Children() {
			switch {
			case child.Atom == atom.Li && w.Readable(child):
				w.item(child, w.marker(counter.Next(child)))
			case (child.Atom == atom.Ul || child.Atom == atom.Ol) && w.keep(child):
				// A sublist that was written beside its item and not inside it.
				w.out.underLastItem(func() { w.list(child) })
			default:
				w.node(child)
			}
		}
		w.endParagraph()
	})
}

// marker starts an item. Markdown numbers only with digits, so any other marker follows a bullet.
func (w *writer) marker(drawn string) string {
	number, dotted := strings.CutSuffix(drawn, ".")
	switch {
	case drawn == "":
		return "- "
	case w.line.plain, dotted && locale.AllFigures(number):
		return drawn + " "
	}
	return "- " + string(appendEscaped(nil, drawn, false)) + " "
}

func (w *writer) item(n *dom.Node, marker string) {
	if w.keep(n) && !w.tabs[n] {
		w.endParagraph()
		w.out.item(marker, func() {
			if mark.IsCrossedOff(w.doc, n, w.Readable) {
				w.line.text(mark.Cross+" ", w.style)
			}
			w.children(n)
			w.endParagraph()
		})
	}
}
