package section

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/panel"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// entryLevel is that of a term which an address can name, as a reference has one for each function.
	entryLevel = 7
	// maxHeading and maxPathStep bound a heading's text in bytes, alone and in a path.
	maxHeading  = 160
	maxPathStep = 60
	// maxPath is how many headings, from the innermost, say where something stands.
	maxPath = 3
	// pathSeparator stands between them.
	pathSeparator = " > "
)

// heading is a heading and what stands under it.
type heading struct {
	Span
	node   *dom.Node
	parent *heading
	level  int
	text   string
	// isTitle marks the only heading of the first level, which goes without saying in a path.
	isTitle bool
}

// shownTexts counts the text nodes that hold a word.
var shownTexts = dom.Memo(func(doc *dom.Document) dom.Totals {
	return dom.Total(doc, func(n *dom.Node) int {
		if n.Kind == dom.TextNode && n.Hidden != dom.Metadata && strings.ContainsFunc(n.Text, locale.IsAlphanumeric) {
			return 1
		}
		return 0
	})
})

func hasText(doc *dom.Document, from, to int32) bool {
	return shownTexts(doc)[to] > shownTexts(doc)[from]
}

// headingsOf returns the page's headings in reading order.
var headingsOf = dom.Memo(func(doc *dom.Document) (all []*heading) {
	var open *heading
	var titles []*heading
	for _, n := range doc.Nodes {
		if control.RegionMadeBy(doc, n) == control.Footer {
			endBefore(open, n)
		}
		level := levelOf(n)
		if level == 0 || !isReadable(doc, n) {
			continue
		}
		h := &heading{node: n, level: level, text: textOf(n)}
		if h.text == "" {
			continue
		}
		holder := holderOf(doc, n)
		if h.Span = (Span{n.Index, holder.End}); level == entryLevel {
			h.To = entryEnd(n)
		}
		for ; open != nil && (open.To <= n.Index || open.level >= level && level < entryLevel && !isInset(holder, open)); open = open.parent {
			open.To = min(open.To, n.Index)
		}
		// Terms that share a description stand side by side.
		if open != nil && open.level == entryLevel && open.node.Parent == n.Parent {
			open = open.parent
		}
		h.parent, open, all = open, h, append(all, h)
		if level == 1 {
			titles = append(titles, h)
		}
	}
	if len(titles) == 1 {
		titles[0].isTitle = true
	}
	return all
})

func endBefore(open *heading, n *dom.Node) {
	for ; open != nil; open = open.parent {
		open.To = min(open.To, n.Index)
	}
}

func levelOf(n *dom.Node) int {
	switch n.Atom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
	case atom.Dt:
		if idOf(n) != "" || n.FirstChild != nil && idOf(n.FirstChild) != "" {
			return entryLevel
		}
		return 0
	default:
		if n.Attr("role") != "heading" {
			return 0
		}
	}
	return min(aria.Level(n), entryLevel-1)
}

// isReadable reports whether n is seen, or will be once a person opens what it is in.
func isReadable(doc *dom.Document, n *dom.Node) bool {
	if n.Hidden != dom.NotDisplayed {
		return n.Visible() || n.Hidden == dom.Collapsed
	}
	if n.Closest(panel.IsFolded) != nil {
		return true
	}
	return slices.ContainsFunc(panel.Of(doc), func(set panel.Set) bool {
		return slices.ContainsFunc(set, func(tab panel.Tab) bool {
			return tab.Panel != nil && tab.Panel.Contains(n) && !tab.Panel.Visible() && tab.Node.Visible()
		})
	})
}

// textOf returns a heading's words, without the sign that links to it.
func textOf(heading *dom.Node) string {
	var text strings.Builder
	var add func(*dom.Node)
	add = func(parent *dom.Node) {
		for n := parent.FirstChild; n != nil && text.Len() < 4*maxHeading; n = n.NextSibling {
			f, isFormula := formula.At(n)
			switch {
			case isFormula:
				text.WriteString(f.String())
			case n.Hidden != heading.Hidden && !n.Visible(), n.IsReading(), n.Has(dom.Generated):
			case n.Kind == dom.TextNode:
				text.WriteString(n.Text)
			case n.Atom == atom.A && !strings.ContainsFunc(n.RawText(), locale.IsAlphanumeric):
			case n.PartsWords():
				text.WriteByte(' ')
				add(n)
				text.WriteByte(' ')
			default:
				add(n)
			}
		}
	}
	add(heading)
	return untrusted.Shorten(untrusted.Inline(dom.Collapse(text.String())), maxHeading)
}

// holderOf returns the element that a heading's section cannot leave. One that ends with the heading only wraps it.
func holderOf(doc *dom.Document, heading *dom.Node) *dom.Node {
	return heading.Parent.Closest(func(n *dom.Node) bool {
		holds := n.Atom == atom.Section || n.Atom == atom.Article || n.Atom == atom.Main || n.Attr("role") == "main" || isAside(n)
		return n.Kind == dom.DocumentNode || holds && hasText(doc, heading.End, n.End)
	})
}

// isAside reports whether n interrupts a text, which goes on after it.
func isAside(n *dom.Node) bool {
	switch n.Atom {
	case atom.Aside, atom.Nav, atom.Footer, atom.Dialog, atom.Details, atom.Figure, atom.Blockquote, atom.Li, atom.Dd, atom.Td:
		return true
	}
	return slices.Contains([]string{"tabpanel", "dialog", "navigation", "complementary", "note"}, n.Attr("role")) || n.Kind == dom.DocumentNode
}

func isInset(holder *dom.Node, open *heading) bool {
	return isAside(holder) && !holder.Contains(open.node)
}

// entryEnd returns the index after a term's descriptions, which the terms next to it share.
func entryEnd(term *dom.Node) int32 {
	end, described := term.End, false
	for n := term.NextSibling; n != nil && (n.Atom != atom.Dt || !described); n = n.NextSibling {
		end, described = n.End, described || n.Atom == atom.Dd
	}
	return end
}

func (h *heading) path() string {
	var steps []string
	for ; h != nil && len(steps) < maxPath && (!h.isTitle || steps == nil); h = h.parent {
		steps = append(steps, untrusted.Shorten(h.text, maxPathStep))
	}
	slices.Reverse(steps)
	return strings.Join(steps, pathSeparator)
}

func (h *heading) section() *Section {
	s := newSection(strconv.Quote(h.path()), h.Span)
	s.Headed = true
	return s
}

// headingOver returns the innermost heading whose section holds n, or nil.
func headingOver(doc *dom.Document, n *dom.Node) *heading {
	all := headingsOf(doc)
	at := sort.Search(len(all), func(i int) bool { return all[i].From > n.Index })
	if at == 0 {
		return nil
	}
	h := all[at-1]
	for h != nil && h.To <= n.Index {
		h = h.parent
	}
	return h
}

// Path returns the headings that n stands under, as in "connect > Arguments". It is safe to show.
func Path(doc *dom.Document, n *dom.Node) string {
	h := headingOver(doc, n)
	if h != nil && h.node.Contains(n) {
		if h = h.parent; h != nil && h.isTitle {
			return ""
		}
	}
	return h.path()
}
