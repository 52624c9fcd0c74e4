package query

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/locale"
)

// closedDetail stands in for the words themselves, which are not given until a person could see them too.
const closedDetail = "opens a closed section that has these words"

// openers returns the actions that open a section, a tab or a menu whose unseen text holds every word.
func (s *search) openers() []hit {
	var hits []hit
	seen := map[*dom.Node]bool{nil: true}
	for i := range s.page.Actions {
		a := &s.page.Actions[i]
		panel := panelOf(a)
		if seen[panel] || !s.isPlaced(a.Face()) {
			continue
		}
		seen[panel] = true
		text, name := locale.Fold(closedText(s.page.Doc, panel)), locale.Fold(a.Name)
		holds := func(word string) bool { return strength(text, word) > 0 }
		lacks := func(word string) bool { return !holds(word) && strength(name, word) == 0 }
		if slices.ContainsFunc(s.words, holds) && !slices.ContainsFunc(s.words, lacks) && !slices.ContainsFunc(s.without, holds) {
			hits = append(hits, hit{line: int(a.Line), action: a, detail: closedDetail, complete: true})
		}
	}
	return hits
}

// panelOf returns the closed part of the page that an action says it opens, or nil.
func panelOf(a *pagemap.Action) *dom.Node {
	if parent := a.Node.Parent; a.Node.Atom == atom.Summary && parent.Atom == atom.Details && !parent.HasAttr("open") {
		return parent
	}
	for id := range strings.FieldsSeq(a.Node.Attr("aria-controls")) {
		if panel := a.Node.Scope.ByID(id); panel != nil && !panel.Visible() {
			return panel
		}
	}
	return nil
}

func closedText(doc *dom.Document, panel *dom.Node) string {
	var text strings.Builder
	for _, n := range doc.Descendants(panel) {
		if n.Kind == dom.TextNode && !n.Visible() && n.Hidden != dom.Metadata {
			text.WriteString(n.Text + " ")
		}
	}
	return dom.Collapse(text.String())
}
