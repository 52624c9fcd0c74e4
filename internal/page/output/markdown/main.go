package markdown

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/panel"
)

// Main returns the page's main content as Markdown.
func Main(doc *dom.Document) string { return Write(doc, mainOf(doc).has) }

// MainText returns the page's main content as plain text.
func MainText(doc *dom.Document) string { return Plain(doc, mainOf(doc).has) }

// TabsLeftOut names the tabs of the main content whose panels it lacks: those that the page has, and those
// that it makes only when the tab is chosen.
func TabsLeftOut(doc *dom.Document) (skipped, unloaded []string) {
	m := mainOf(doc)
	return m.skipped, m.unloaded
}

// viewOf is what a reader gets to see, with the panels of tabs that say so only by their place.
var viewOf = dom.Memo(func(doc *dom.Document) blocks.View {
	var closed []*dom.Node
	for _, set := range panel.Of(doc) {
		for _, tab := range set {
			if tab.Panel != nil && !tab.Panel.Visible() {
				closed = append(closed, tab.Panel)
			}
		}
	}
	return blocks.ViewOf(doc).With(doc, closed)
})

// Readable returns the Keep that selects all that a reader gets to see.
func Readable(doc *dom.Document) Keep {
	view := viewOf(doc)
	return func(n *dom.Node) bool {
		// These may stand for a formula and a picture.
		if n.Atom == atom.Script || n.Atom == atom.Noscript {
			return view.Readable(n.Parent)
		}
		return view.Readable(n) && !view.Skipped(n)
	}
}

// selection is the main content, completed with what is judged badly by its words: formulas, code, footnotes and closed tabs.
type selection struct {
	blocks.View
	doc               *dom.Document
	content           *content.Main
	added             map[*dom.Node]bool
	skipped, unloaded []string
}

func (m *selection) has(n *dom.Node) bool { return m.content.Has(n) || m.added[n] }

var mainOf = dom.Memo(func(doc *dom.Document) *selection {
	m := &selection{View: viewOf(doc), doc: doc, content: content.Of(doc), added: map[*dom.Node]bool{}}
	for _, block := range code.Of(doc) {
		if m.Readable(block) && block.Atom != atom.Pre && m.keepsText(block, -1) {
			m.add(block)
		}
	}
	for _, set := range panel.Of(doc) {
		m.addTabs(set)
	}
	for i := 0; i < len(doc.Nodes); i++ {
		n := doc.Nodes[i]
		if _, ok := formula.At(n); ok {
			if i = int(n.End) - 1; m.Readable(formula.Face(n)) && (m.keepsText(n, -1) || m.keepsText(n, 1)) {
				m.add(n)
			}
		} else if n.Atom == atom.Noscript && m.Readable(n.Parent) && m.illustrates(n) {
			m.add(n)
		}
	}
	m.addFootnotes()
	return m
})

// addFootnotes keeps each note that a raised link in the kept text leads to.
func (m *selection) addFootnotes() {
	for _, n := range m.doc.Nodes {
		if n.Atom != atom.A || !m.content.Has(n) {
			continue
		}
		id, inPage := strings.CutPrefix(n.Attr("href"), "#")
		if !inPage || n.Parent.Atom != atom.Sup && n.Attr("role") != "doc-noteref" && (n.FirstChild == nil || n.FirstChild.Atom != atom.Sup) {
			continue
		}
		if note := n.Scope.ByID(id); note != nil && note.Index > n.Index && note.Size() <= maxFootnoteNodes && blocks.BreaksLine(note) {
			m.addWhole(note)
		}
	}
}

// maxFootnoteNodes separates a note from a section that a raised link leads to.
const maxFootnoteNodes = 100

func (m *selection) add(n *dom.Node) {
	for ; n != nil && !m.has(n); n = n.Parent {
		m.added[n] = true
	}
}

func (m *selection) addWhole(n *dom.Node) {
	if m.Readable(n) && !m.Skipped(n) {
		m.add(n)
		for child := range n.Children() {
			m.addWhole(child)
		}
	}
}

// textReach is how many nodes away the text beside something is looked for.
const textReach = 2000

// keepsText reports whether the nearest text before n (step -1) or after it (step 1) is kept.
func (m *selection) keepsText(n *dom.Node, step int32) bool {
	at := n.Index - 1
	if step > 0 {
		at = n.End
	}
	for range textReach {
		if at < 0 || int(at) >= len(m.doc.Nodes) {
			break
		}
		switch next := m.doc.Nodes[at]; {
		case step < 0 && m.added[next] && !next.Contains(n):
			return true
		case next.Kind == dom.TextNode && m.Readable(next) && strings.TrimSpace(next.Text) != "":
			return m.has(next) || step < 0 && next.Closest(m.isAddedWhole(n)) != nil
		}
		at += step
	}
	return false
}

// isAddedWhole matches a formula or a block of code that was added and stands before n.
func (m *selection) isAddedWhole(n *dom.Node) func(*dom.Node) bool {
	return func(above *dom.Node) bool { return m.added[above] && !above.Contains(n) }
}

// illustrates reports whether a noscript element stands where a picture of the main content would.
func (m *selection) illustrates(n *dom.Node) bool {
	isKeptImage := func(n *dom.Node) bool { return n != nil && n.Atom == atom.Img && m.has(n) }
	return isKeptImage(n.PreviousElement()) || isKeptImage(n.NextElement()) || m.keepsText(n, -1) && m.keepsText(n, 1)
}

// maxPanelGrowth separates another way to do the same thing from a tab of reviews or of related products:
// it is how many times the nodes of the largest kept panel another may have.
const maxPanelGrowth = 3

// advertises reports whether a page is of a type whose closed tabs are mostly offers and teasers.
func advertises(doc *dom.Document) bool {
	return slices.Contains([]classify.Type{classify.Landing, classify.Listing, classify.ProductDetail}, classify.Of(doc))
}

func (m *selection) addTabs(set panel.Set) {
	largest, last := 0, set[0].Node
	for _, tab := range set {
		if tab.Panel != nil && m.has(tab.Panel) {
			largest = max(largest, tab.Panel.Size())
		}
		if tab.Panel != nil && tab.Panel.End > last.End {
			last = tab.Panel
		}
	}
	follows := m.keepsText(set[0].Node, -1)
	amid := follows && m.keepsText(last, 1)
	if !m.Readable(set[0].Node) || largest == 0 && !follows {
		return
	}
	belongs := func(p *dom.Node) bool {
		if len(code.Of(m.doc).Under(p)) > 0 {
			return amid || largest > 0
		}
		return !advertises(m.doc) && (amid || p.Size() <= maxPanelGrowth*largest)
	}
	for _, tab := range set {
		switch p := tab.Panel; {
		case tab.Name == "" || p != nil && m.has(p):
		case p == nil || p.Size() == 1:
			m.unloaded = append(m.unloaded, tab.Name)
		case m.Readable(p) && belongs(p):
			m.addWhole(p)
		default:
			m.skipped = append(m.skipped, tab.Name)
		}
	}
}
