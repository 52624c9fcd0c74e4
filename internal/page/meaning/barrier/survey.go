package barrier

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
)

// Amounts of a page's own text, in bytes. A notice that stands in for a page says little; a page
// that only speaks of captchas, logins or errors says more.
const (
	bare  = 300
	thin  = 800
	short = 2000
	// maxLine separates a notice from a paragraph that quotes one.
	maxLine = 240
)

// page is what the detectors need to know, gathered in one walk.
type page struct {
	doc   *dom.Document
	title string
	// size is the amount of the page's own text: what is outside its furniture and its overlays.
	size int
	// lines are the blocks of that text, in order.
	lines []line
	// headline is the first heading of that text.
	headline string
	// article is true when the page is marked as an article and has text to show for it.
	article bool
	// fields are the text fields among the page's own content, without search boxes.
	fields   []*dom.Node
	overlays []Overlay
}

// line is a block of text. A long one is cut just past maxLine.
type line struct {
	node *dom.Node
	text string
	// before is how much of the page's own text precedes it.
	before int
}

func survey(doc *dom.Document) *page {
	p := &page{doc: doc, title: doc.Title(), overlays: allOverlays(doc)}
	text := lineWriter{page: p}
	overlays := p.overlays
	for i := 0; i < len(doc.Nodes); i++ {
		n := doc.Nodes[i]
		for len(overlays) > 0 && overlays[0].Node.Index < n.Index {
			overlays = overlays[1:]
		}
		switch {
		case n.Kind == dom.TextNode:
			text.add(n)
		case n.Undisplayed(), n.Atom == atom.Select, isFurniture(doc, n),
			len(overlays) > 0 && overlays[0].Node == n:
			i = int(n.End) - 1
		case n.Visible():
			if p.note(n); n.PartsWords() {
				text.Write(" ")
			}
		}
	}
	text.flush()
	return p
}

func isFurniture(doc *dom.Document, n *dom.Node) bool {
	region := control.RegionMadeBy(doc, n)
	return region != control.None && region != control.Main && region != control.Dialog
}

func (p *page) note(n *dom.Node) {
	switch n.Atom {
	case atom.H1, atom.H2:
		if p.headline == "" && p.size < thin {
			p.headline = n.VisibleText()
		}
	case atom.Article:
		p.article = p.article || len(n.ShortText(bare/2, nil)) >= bare/2
	case atom.Input, atom.Textarea:
		if isTextField(n) && control.GroupOf(p.doc, n).Kind != control.SearchForm {
			p.fields = append(p.fields, n)
		}
	}
}

func isTextField(n *dom.Node) bool {
	return (n.Atom == atom.Input || n.Atom == atom.Textarea) && n.Visible() && aria.Role(n) == "textbox"
}

// lineWriter gathers text nodes into the lines of their nearest blocks.
type lineWriter struct {
	dom.TextReader
	page *page
	// line is the one being read, still without its text.
	line line
}

func (w *lineWriter) add(n *dom.Node) {
	if !n.ShowsText() {
		w.Write(" ")
		return
	}
	if block := n.Closest(func(p *dom.Node) bool { return p.Display == dom.Block }); block != w.line.node {
		w.flush()
		w.line, w.TextReader = line{node: block, before: w.page.size}, dom.TextReader{Limit: maxLine + 1}
	}
	// Deep in a long page no line is a notice about the page.
	if w.page.size += len(strings.TrimSpace(n.Text)); w.line.before < noticeReach {
		w.Write(n.Text)
	}
}

func (w *lineWriter) flush() {
	if w.line.text = w.String(); w.line.text != "" {
		w.page.lines = append(w.page.lines, w.line)
	}
}

// noticeReach is how much text, in bytes, may come before a notice: a teaser, or a column of filters.
const noticeReach = 3000

// says returns the first line that holds one of the phrases, or nil.
func (p *page) says(phrases *lexicon.Concept) *line {
	for i := range p.lines {
		if phrases.In(p.lines[i].text) {
			return &p.lines[i]
		}
	}
	return nil
}

// announces reports whether the title or the headline holds one of the phrases.
func (p *page) announces(phrases *lexicon.Concept) bool {
	return phrases.In(p.title) || phrases.In(p.headline)
}

// isNamed reports whether the headline, or a part of the title, is one of the phrases and no more.
func (p *page) isNamed(phrases *lexicon.Concept) bool {
	for part := range strings.FieldsFuncSeq(strings.ReplaceAll(p.title, " - ", "|"), func(r rune) bool { return strings.ContainsRune("|–—·:｜_", r) }) {
		if phrases.Is(part) {
			return true
		}
	}
	return phrases.Is(p.headline)
}

// isNotice reports whether the page is little more than a message with one of the phrases.
func (p *page) isNotice(phrases *lexicon.Concept) bool {
	refused := p.doc.Status >= 400
	switch {
	case p.size > short, p.article && !refused:
		return false
	case p.size > thin && !refused:
		return p.isNamed(phrases)
	case p.announces(phrases):
		return true
	}
	found := p.says(phrases)
	return found != nil && (refused || len(found.text) <= maxLine && (p.size <= bare || found.before < bare/3))
}
