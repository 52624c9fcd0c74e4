package action

import (
	"context"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/webmcp"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
)

// Changes is what steps did to the pages, without what had changed before them, which may be a person's work.
type Changes []TabChanges

// TabChanges is what steps did to one tab: a new page, or changes to the one that it showed.
type TabChanges struct {
	// Tab is empty when the steps stayed in the tab that they began in.
	Tab string
	// Transient is the text that came and went, and so is in neither capture.
	Transient []string
	Diff      []pagemap.Change
	// NewPage is true after a navigation. Map is then its map, unless that did not fit.
	NewPage bool
	Map     string

	budget int
	parts  pagemap.Parts
}

// ChangesOf returns what a result's steps changed. A result that has been through JSON has none.
func ChangesOf(r *Result) Changes { return r.changes }

// Text writes all but the new maps, and what the pages changed by themselves. It is page text: mask it, and show it inside a boundary.
func (c Changes) Text(wording hint.Wording) string {
	caused := slices.Clone(c)
	for i, t := range caused {
		caused[i].Diff = slices.DeleteFunc(slices.Clone(t.Diff), isTick)
	}
	return strings.Join(caused.lines(wording), "\n")
}

func (c Changes) lines(wording hint.Wording) (all []string) {
	for _, t := range c {
		lines, left := t.transientLines()
		if t.NewPage && t.Map == "" {
			lines = append(lines, "a new page, too long for this budget (map)")
		} else if len(t.Diff) > 0 {
			lines = append(lines, pagemap.WriteChanges(t.Diff, left, wording))
		}
		if t.Tab != "" && len(lines) > 0 {
			all = append(all, "in tab "+t.Tab+":")
		}
		all = append(all, lines...)
	}
	return all
}

func (c Changes) maps() (all string) {
	for _, t := range c {
		if t.Tab != "" && t.Map != "" {
			all = joinLines(all, "Tab: "+t.Tab)
		}
		all = joinLines(all, t.Map)
	}
	return all
}

// transientLines also returns what they leave of the budget.
func (t TabChanges) transientLines() (lines []string, left int) {
	for _, text := range t.Transient {
		lines = append(lines, "shown briefly: "+text)
	}
	lines = fitLines(lines, t.budget/3)
	return lines, t.budget - tokens.Count(strings.Join(lines, "\n"))
}

// changes compares the tab's page with the one that the agent last saw, and records that it has now seen this one.
func (p *place) changes(ctx context.Context, now *pagemap.Page, budget int) TabChanges {
	p.view.See(now)
	t := TabChanges{Transient: p.transientTexts(now), budget: budget}
	_, left := t.transientLines()
	isNew := p.before == nil || !dom.SameLoad(p.before.Doc, now.Doc)
	if !isNew && p.before != now {
		t.Diff = p.diff(p.before, now, p.tickers(ctx, now.Doc))
		newRoute := identity.Route(p.before.Doc.URL) != identity.Route(now.Doc.URL)
		isNew = newRoute && !tokens.Fits(pagemap.WriteChanges(t.Diff, left, hint.Wording{}), smallChange)
	}
	if isNew && now.Doc.URL != "about:blank" {
		t.NewPage, t.Diff = true, nil
		// Tools that cannot be listed only go unmentioned; page_tools gives the reason.
		tools, _ := webmcp.List(ctx, p.tab)
		if whole, err := now.Render(pagemap.Options{Tools: len(tools), Budget: max(left, 1)}); err == nil {
			t.Map, t.parts = strings.TrimSuffix(whole.Text, "\n"), pagemap.PartsOf(whole)
		}
	}
	return t
}

func isTick(change pagemap.Change) bool { return change.Kind == pagemap.Ticked }

// tellTickersOnce leaves tickers out of the earlier changes when those of the steps will tell of them.
func (r *run) tellTickersOnce(ctx context.Context, now *pagemap.Page) {
	p := r.places[0]
	if now == nil || p.before == nil || !slices.ContainsFunc(r.earlier.Diff, isTick) {
		return
	}
	if dom.SameLoad(p.before.Doc, now.Doc) && slices.ContainsFunc(p.diff(p.before, now, p.tickers(ctx, now.Doc)), isTick) {
		r.earlier.Diff = slices.DeleteFunc(r.earlier.Diff, isTick)
	}
}

// maxReadoutNodes separates a clock or a price from a feed or a table.
const maxReadoutNodes = 8

// tickers returns the elements in which nothing that differs is the steps' doing. The tab knows that only of the last input,
// so after several it leaves out those that are large enough to hold an earlier one's effect.
func (p *place) tickers(ctx context.Context, doc *dom.Document) []*dom.Node {
	return slices.DeleteFunc(p.tab.Tickers(ctx, doc), func(n *dom.Node) bool { return p.inputs > 1 && n.Size() > maxReadoutNodes })
}
