package pagemap

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// DefaultDiffBudget is a diff's size in tokens unless the caller asks for another.
const DefaultDiffBudget = 1000

// change is one line of a diff.
type change struct {
	// mark is "+", "~" or "-".
	mark string
	text string
	// zone is nil for a change to the page as a whole.
	zone *zone
	rank rank
	// actions are those that the line shows of the new page.
	actions []Action
}

// rank orders changes by how much the reader needs them when not all fit.
type rank uint8

const (
	// pageRank is the page's address, title and barrier, and what a dialog or alert has to say or offer.
	pageRank rank = iota
	dialogRank
	changedRank
	appearedRank
	refsRank
	movedRank
	wentRank
	rankCount
)

// rankPercent is the share of the budget that each rank gets before the others have had theirs.
// What moved or went gets no more than that, since the reader has seen it.
var rankPercent = [rankCount]int{pageRank: 40, dialogRank: 40, changedRank: 40, appearedRank: 50, refsRank: 10, movedRank: 15, wentRank: 15}

// minRankTokens is what a rank's share comes to at least.
const minRankTokens = 60

// Diff returns what changed from one capture of a page to the next, folded content included, in
// at most budget tokens. A line starts with + if it appeared, ~ if it changed and - if it went.
// It is "" if nothing changed, and is never "" otherwise. It is page text: show it inside a boundary.
func Diff(before, after *Page, budget int) string {
	text, _ := writeChanges(changes(before, after), cmp.Or(max(budget, 0), DefaultDiffBudget))
	return text
}

func changes(before, after *Page) []change {
	list := edits(before, after)
	undoReflow(list, before, after)
	d := describer{before: before, after: after, oldZones: newZones(before.Doc), newZones: newZones(after.Doc)}
	d.pageChange("URL", safeURL(before.Doc.URL), safeURL(after.Doc.URL))
	d.pageChange("Title", untrusted.Inline(before.Doc.Title()), untrusted.Inline(after.Doc.Title()))
	if len(list) > 0 {
		d.barrierChange(barrier.Of(before.Doc), barrier.Of(after.Doc))
	}
	for _, e := range list {
		d.describe(e)
	}
	d.describeRefs()
	return d.changes
}

// writeChanges writes the changes that fit, in the page's order, and counts the others.
func writeChanges(changes []change, budget int) (text string, shown []Action) {
	if len(changes) == 0 {
		return "", nil
	}
	budget = min(budget, MaxBudget)
	for room := budget; ; {
		text, shown = joinChanges(changes, pickChanges(changes, room))
		over := tokens.Count(text) - budget
		if over <= 0 {
			return text, shown
		}
		if room <= 0 {
			return skipMark, nil
		}
		room = min(room-over, room*9/10)
	}
}

// pickChanges returns the text to show for each change, which is "" for those that do not fit.
func pickChanges(changes []change, room int) []string {
	picked, left := make([]string, len(changes)), room
	for _, firstRound := range [...]bool{true, false} {
		for r := range rankCount {
			floor := 0
			if firstRound {
				floor = max(0, left-max(room*rankPercent[r]/100, minRankTokens))
			} else if r > refsRank {
				break
			}
			for i := range changes {
				if changes[i].rank != r || picked[i] != "" {
					continue
				}
				text := Flagged(tokens.Truncate(changes[i].text, max(room/2, 12)))
				cost := tokens.Count(text) + 2
				if cost > left-floor {
					break
				}
				picked[i], left = text, left-cost
			}
		}
	}
	return picked
}

func joinChanges(changes []change, picked []string) (string, []Action) {
	var lines []string
	var shown []Action
	var open *change
	folded := map[string]int{}
	for i := range changes {
		c := &changes[i]
		if picked[i] == "" {
			folded[c.mark]++
			continue
		}
		same := open != nil && open.zone == c.zone && open.mark == c.mark
		switch {
		case c.zone == nil || c.zone.label == "":
			lines = append(lines, c.mark+" "+picked[i])
		case c.zone.style == strip && same && c.mark != "~":
			lines[len(lines)-1] += stripGlue(picked[i]) + picked[i]
		case c.zone.style == strip || !same && (i+1 == len(changes) || changes[i+1].zone != c.zone):
			lines = append(lines, c.mark+" "+c.zone.heading()+" "+picked[i])
		case open != nil && open.zone == c.zone && len(lines) > 0:
			lines = append(lines, c.mark+" "+indent+picked[i])
		default:
			lines = append(lines, c.zone.heading(), c.mark+" "+indent+picked[i])
		}
		open, shown = c, append(shown, c.actions...)
	}
	if fold := foldedChanges(folded); fold != "" {
		lines = append(lines, fold)
	}
	return strings.Join(lines, "\n"), shown
}

func foldedChanges(byMark map[string]int) string {
	var counts []string
	for _, kind := range [...][2]string{{"+", "appeared"}, {"~", "changed"}, {"-", "went"}} {
		if count := byMark[kind[0]]; count > 0 {
			counts = append(counts, counted(count, "more line")+" "+kind[1])
		}
	}
	switch {
	case len(counts) == 0:
		return ""
	case byMark["+"]+byMark["~"] == 0:
		return skipMark + " " + counts[0]
	default:
		return skipMark + " " + strings.Join(counts, ", ") + " (map or find shows them)"
	}
}

// RenderDiff writes, in place of the map, what changed since before. With no before it is Render.
func (p *Page) RenderDiff(before *Page, options Options) (*Map, error) {
	if before == nil {
		options.Notes = append(slices.Clip(options.Notes), "there is no earlier map to compare with, so this is the whole page")
		return p.Render(options)
	}
	options, err := options.checked()
	if err != nil {
		return nil, err
	}
	if options.Part > 1 {
		return nil, NoSuchPart(options.Part, 1)
	}
	m := p.newMap(options)
	if options.Format == "xml" {
		return m, p.writeDeltaXML(m, Compare(before, p), options.Budget)
	}
	head := m.header(options.Budget)
	room := options.Budget - tokens.Count(head) - untrusted.WrapTokens - footerRoom(len(p.Actions), options.Budget) - 1
	if room < minRoom {
		return nil, TooSmall(options.Budget)
	}
	text, shown := writeChanges(changes(before, p), room)
	shown = slices.DeleteFunc(shown, func(a Action) bool { return !strings.Contains(text, refOf(&a)) })
	for _, a := range shown {
		m.Actions[a.index].Shown = true
	}
	text = cmp.Or(text, "no change")
	m.finish(head, text, tokens.Count(text+"\n"), len(shown), options.Budget)
	return m, nil
}
