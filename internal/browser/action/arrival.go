package action

import (
	"slices"
	"strconv"

	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/text/untrusted"
)

// maxArrival, in tokens, is about a screen of text.
const maxArrival = 700

// arrival returns the lines at which steps that moved within a page have left the reader: the section that a
// link led to, or what a scroll brought on screen. Such a move changes nothing, so the changes do not show it.
func (p *place) arrival(now *pagemap.Page, last StepResult, changes TabChanges, budget int) []string {
	appeared := slices.ContainsFunc(changes.Diff, func(c pagemap.Change) bool { return c.Kind == pagemap.Appeared })
	if changes.NewPage || appeared || p.before == nil || budget < minBudget {
		return nil
	}
	var reached *section.Section
	lead, name := "on screen:", section.ScreenName
	if id := section.Fragment(now.Doc.URL); last.Scroll != nil && last.Scroll.Moved != 0 {
		reached = section.Screen(now.Doc)
	} else if id != section.Fragment(p.before.Doc.URL) {
		reached = section.At(now.Doc, id)
		lead, name = "now at:", strconv.Quote("#"+untrusted.Inline(id))
	}
	if reached == nil {
		return nil
	}
	lines := now.Glimpse(reached, min(budget-frameTokens, maxArrival), " section="+name)
	if len(lines) == 0 {
		return nil
	}
	return slices.Insert(lines, 0, lead)
}
