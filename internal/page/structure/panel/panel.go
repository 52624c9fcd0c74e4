// Package panel pairs a page's tabs with the panels that they show.
package panel

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Tab is one of a Set.
type Tab struct {
	// Node is what a person clicks.
	Node *dom.Node
	// Panel is nil when the page makes it only once the tab is chosen.
	Panel *dom.Node
	Name  string
}

// Set is the tabs of one strip. At least one has a panel.
type Set []Tab

// maxLevels is how many wrappers may stand between a strip and what holds its panels too.
const maxLevels = 4

// Of returns the page's sets of tabs in reading order, hidden ones too.
var Of = dom.Memo(func(doc *dom.Document) (sets []Set) {
	var strips []*dom.Node
	tabs, labelled := map[*dom.Node][]*dom.Node{}, map[*dom.Node]*dom.Node{}
	for _, n := range doc.Nodes {
		if n.Kind != dom.ElementNode || n.Hidden == dom.Metadata {
			continue
		}
		if strip := stripOf(n); strip != nil {
			if tabs[strip] == nil {
				strips = append(strips, strip)
			}
			tabs[strip] = append(tabs[strip], n)
		} else if isPanel(n) {
			labelled[n.Scope.ByID(n.Attr("aria-labelledby"))] = n
		}
	}
	for _, strip := range strips {
		if set := pair(doc, tabs[strip], labelled); set != nil {
			sets = append(sets, set)
		}
	}
	return sets
})

func isPanel(n *dom.Node) bool { return n.Attr("role") == "tabpanel" }

// stripOf returns what holds a tab and its fellows, or nil if n is no tab.
func stripOf(n *dom.Node) *dom.Node {
	switch {
	case n.Attr("role") == "tab":
		if list := n.Closest(func(above *dom.Node) bool { return above.Attr("role") == "tablist" }); list != nil {
			return list
		}
	case n.Atom == atom.Label:
		// Tabs that need no script are radio buttons, which are hidden behind their labels.
		if radio := n.Scope.ByID(n.Attr("for")); radio == nil || radio.Attr("type") != "radio" || !saysTab(n) {
			return nil
		}
	case n.Atom != atom.A && n.Atom != atom.Button:
		return nil
	case !slices.Contains([]string{"tab", "pill"}, cmp.Or(n.Attr("data-toggle"), n.Attr("data-bs-toggle"))):
		return nil
	}
	if n.Parent.Atom == atom.Li {
		return n.Parent.Parent
	}
	return n.Parent
}

func saysTab(n *dom.Node) bool {
	says := func(n *dom.Node) bool {
		return strings.Contains(strings.ReplaceAll(strings.ToLower(n.Attr("class")), "table", ""), "tab")
	}
	return says(n) || says(n.Parent)
}

func pair(doc *dom.Document, tabs []*dom.Node, labelled map[*dom.Node]*dom.Node) Set {
	set := make(Set, len(tabs))
	for i, n := range tabs {
		set[i] = Tab{Node: n, Panel: cmp.Or(labelled[n], referredTo(n))}
	}
	if !slices.ContainsFunc(set, hasPanel) {
		for i, found := range byPosition(doc, tabs) {
			set[i].Panel = found
		}
	}
	// An accordion may be marked up as tabs, but its headings stand over their panels already.
	if slices.ContainsFunc(set, func(t Tab) bool { return t.Panel != nil && t.Node.Contains(t.Panel) }) {
		return nil
	}
	// Tabs that share one panel fill it with what the chosen one shows.
	if len(set) > 1 && set[0].Panel != nil && set[0].Panel == set[1].Panel {
		for i := range set {
			if !aria.Selected(set[i].Node) {
				set[i].Panel = nil
			}
		}
	}
	if !slices.ContainsFunc(set, hasPanel) {
		return nil
	}
	for i := range set {
		set[i].Name = cmp.Or(aria.Name(doc, set[i].Node), aria.Content(doc, set[i].Node))
	}
	return set
}

func hasPanel(t Tab) bool { return t.Panel != nil }

func referredTo(tab *dom.Node) *dom.Node {
	for _, name := range []string{"aria-controls", "data-bs-target", "data-target", "href"} {
		if found := tab.Scope.ByID(strings.TrimPrefix(tab.Attr(name), "#")); found != nil && !found.Contains(tab) {
			return found
		}
	}
	return nil
}

// byPosition finds panels that nothing refers to: as many siblings as there are tabs, just after them.
func byPosition(doc *dom.Document, tabs []*dom.Node) []*dom.Node {
	holder := tabs[0].AncestorWith(tabs[len(tabs)-1])
	for level := 0; level < maxLevels && holder != nil; level, holder = level+1, holder.Parent {
		if panels := panelsUnder(doc, holder, tabs, maxLevels); panels != nil {
			return panels
		}
	}
	return nil
}

func panelsUnder(doc *dom.Document, parent *dom.Node, tabs []*dom.Node, depth int) []*dom.Node {
	var after, declared []*dom.Node
	for n := range parent.Children() {
		isStrip := slices.ContainsFunc(tabs, n.Contains)
		if !n.IsElement() || n.Index < tabs[0].Index || isStrip || n.IsField() || n.Hidden == dom.Metadata {
			continue
		}
		if after = append(after, n); isPanel(n) {
			declared = append(declared, n)
		}
	}
	chosen := slices.IndexFunc(tabs, aria.Selected)
	switch {
	case len(declared) == len(tabs):
		return declared
	case len(declared) == 1 && chosen >= 0:
		panels := make([]*dom.Node, len(tabs))
		panels[chosen] = declared[0]
		return panels
	case len(after) == len(tabs) && len(tabs) > 1 && takeTurns(doc, after):
		return after
	case len(after) > 0 && depth > 0:
		return panelsUnder(doc, after[0], tabs, depth-1)
	}
	return nil
}

// takeTurns reports whether just one of the elements is displayed or, where that is not known, all are called tabs.
func takeTurns(doc *dom.Document, panels []*dom.Node) bool {
	displayed := 0
	for _, n := range panels {
		if !n.Undisplayed() {
			displayed++
		}
	}
	return displayed == 1 || (doc.MissingStyles || displayed == 0) && !slices.ContainsFunc(panels, func(n *dom.Node) bool { return !saysTab(n) })
}

// IsFolded reports whether n is all the content of a closed details element. A page that animates
// the opening hides that by a style of its own.
func IsFolded(n *dom.Node) bool {
	details := n.Parent
	if details == nil || details.Atom != atom.Details || details.HasAttr("open") || !details.Visible() || !n.IsElement() {
		return false
	}
	summary := n.PreviousElement()
	return summary != nil && summary.Atom == atom.Summary && n.NextElement() == nil
}
