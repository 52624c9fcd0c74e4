package query

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/panel"
	"example.com/porthole/internal/page/text/locale"
)

// closedDetail stands in for the words themselves, which are not given until a person could see them too.
const closedDetail = "opens a closed section that has these words"

// openers returns the actions that open a section, a tab or a menu whose unseen text holds every word.
func (s *search) openers() []hit {
	var hits []hit
	seen := map[*dom.Node]bool{nil: true}
	tabs := map[*dom.Node]*dom.Node{}
	for _, set := range panel.Of(s.page.Doc) {
		for _, tab := range set {
			if tab.Panel != nil && !tab.Panel.Visible() {
				tabs[tab.Node] = tab.Panel
			}
		}
	}
	for i := range s.page.Actions {
		a := &s.page.Actions[i]
		closed := cmp.Or(tabs[a.Face()], panelOf(a))
		if seen[closed] || !s.isPlaced(a.Face()) {
			continue
		}
		seen[closed] = true
		text, name := locale.Fold(closedText(s.page.Doc, closed)), locale.Fold(a.Name)
		holds := func(word string) bool { return strength(text, word) > 0 }
		lacks := func(word string) bool { return !holds(word) && strength(name, word) == 0 }
		if slices.ContainsFunc(s.words, holds) && !slices.ContainsFunc(s.words, lacks) && !slices.ContainsFunc(s.without, holds) {
			hits = append(hits, hit{line: int(a.Line), action: a, detail: closedDetail, complete: true})
		}
	}
	return hits
}

// maxButtonWrapping is how many nodes a heading may add to the button in it.
const maxButtonWrapping = 4

// panelOf returns the closed part of the page that an action says it opens, or nil.
func panelOf(a *pagemap.Action) *dom.Node {
	if parent := a.Node.Parent; a.Node.Atom == atom.Summary && parent.Atom == atom.Details && !parent.HasAttr("open") {
		return parent
	}
	for id := range strings.FieldsSeq(a.Node.Attr("aria-controls")) {
		if controlled := a.Node.Scope.ByID(id); controlled != nil && !controlled.Visible() {
			return controlled
		}
	}
	// An accordion's panel follows its button, or the heading around that.
	for n := a.Node; n != nil && a.Expanded == aria.False && n.Size() <= a.Node.Size()+maxButtonWrapping; n = n.Parent {
		for next := n.NextSibling; next != nil && next.Index <= n.End+1; next = next.NextSibling {
			if next.IsElement() && !next.Visible() && next.Hidden != dom.Metadata {
				return next
			}
		}
	}
	return nil
}

func closedText(doc *dom.Document, closed *dom.Node) string {
	var text strings.Builder
	for _, n := range doc.Descendants(closed) {
		if n.Kind == dom.TextNode && !n.Visible() && n.Hidden != dom.Metadata {
			text.WriteString(n.Text + " ")
		}
	}
	return dom.Collapse(text.String())
}
