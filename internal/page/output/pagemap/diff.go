package pagemap

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// DefaultDiffBudget is a diff's size in tokens unless the caller asks for another.
const DefaultDiffBudget = 1000

// Change is one difference between two captures of a page. It keeps nothing of their trees.
type Change struct {
	Kind ChangeKind
	// Element is the one that holds the line. It is zero for a change to the page as a whole.
	Element dom.Key
	// Refs are the controls that it shows of the new page.
	Refs []int
	// Record names the row or card whose controls changed.
	Record string
	// Values has the line, or each of its controls that changed.
	Values []Value
	// Place is where a line or control now is, if it has moved.
	Place *Place
	// MoreOptions and MoreLines count what it stands for besides Values.
	MoreOptions, MoreLines int
	// Barrier is set, in place of Values, for a barrier that appeared or went.
	Barrier *barrier.Barrier

	// where is nil for a change to the page as a whole.
	where *zone
	rank  rank
	// lines is how many of the map's lines it stands for, if it joins several.
	lines int
}

// Value is something in the map's notation, as it is and as it was. For what changed, Before is only the part that differs.
type Value struct{ Before, After string }

// ChangeKind says what a Change is.
type ChangeKind uint8

// The kinds of Change.
const (
	Appeared ChangeKind = iota
	Changed
	Went
	Moved
	// Renumbered is a line that says the same with other refs: its elements were replaced.
	Renumbered
	NewURL
	NewTitle
	// Ticked is all that the page changed by itself, such as clocks and prices.
	Ticked
)

func (c *Change) mark() string {
	switch c.Kind {
	case Appeared:
		return "+"
	case Went:
		return "-"
	}
	return "~"
}

func (c *Change) text(wording hint.Wording) string {
	switch {
	case c.Barrier != nil && c.Kind == Went:
		return "Barrier: " + string(c.Barrier.Kind)
	case c.Barrier != nil:
		return "Barrier: " + string(c.Barrier.Kind) + ". " + barrier.HintIn(c.Barrier, wording)
	}
	parts := make([]string, len(c.Values))
	for i, v := range c.Values {
		switch parts[i] = v.After; {
		case c.Kind == Went:
			parts[i] = v.Before
		case c.Kind == Renumbered:
			parts[i] = v.Before + " → " + v.After
		case c.Kind == Changed && v.Before != "":
			parts[i] += " (was " + v.Before + ")"
		}
	}
	text := strings.Join(parts, " ")
	switch {
	case c.Kind == NewURL:
		return "URL: " + text
	case c.Kind == NewTitle:
		return "Title: " + text
	case c.Kind == Ticked:
		return "changing by itself: " + strings.Join(parts, "; ") + rest(c.MoreLines, "line")
	case c.Kind == Renumbered:
		return "same content, new refs: " + untrusted.Shorten(strings.Join(parts, ", "), 2*maxWholeLine)
	case c.Record != "":
		text = c.Record + ": " + text
	}
	if c.Place != nil {
		text += " (" + c.Place.text() + ")"
	}
	return text + rest(c.MoreOptions, "option") + rest(c.MoreLines, "line")
}

func rest(count int, noun string) string {
	if count == 0 {
		return ""
	}
	return " " + skipMark + " " + counted(count, "more "+noun)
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
	tickedRank
	rankCount
)

// rankPercent is the share of the budget that each rank gets before the others have had theirs.
// What moved or went gets no more than that, since the reader has seen it.
var rankPercent = [rankCount]int{pageRank: 40, dialogRank: 40, changedRank: 40, appearedRank: 50, refsRank: 10, movedRank: 15, wentRank: 15, tickedRank: 15}

// minRankTokens is what a rank's share comes to at least.
const minRankTokens = 60

// Diff is WriteChanges for the Changes between two pages, in porthole's own words.
func Diff(before, after *Page, budget int) string {
	return WriteChanges(Changes(before, after), budget, hint.Wording{})
}

// WriteChanges writes changes in at most budget tokens. A line starts with + if it appeared, ~ if it changed
// and - if it went. It is "" only if there are none. It is page text: show it inside a boundary.
func WriteChanges(changes []Change, budget int, wording hint.Wording) string {
	text, _ := writeChanges(changes, cmp.Or(max(budget, 0), DefaultDiffBudget), wording)
	return text
}

// Cause is what is known, apart from the captures, of why a page changed.
type Cause struct {
	// Used is the element that was last acted on. Where two things have passed each other, its own is the one that moved.
	Used dom.Key
	// Tickers are the elements of the new page that it keeps changing by itself.
	Tickers []*dom.Node
}

// comparison is two captures of a page.
type comparison struct {
	before, after *Page
	Cause
	// oldTree and newTree are built only when something may have moved or ticked.
	oldTree, newTree func() *tree
	// isUnpacked is true for pages that were built again because something seems to have moved.
	isUnpacked bool
}

func newComparison(before, after *Page, cause Cause) *comparison {
	return &comparison{before: before, after: after, Cause: cause, oldTree: treeOf(before.Doc), newTree: treeOf(after.Doc)}
}

// masked returns a text of either capture as the later would have it.
func (c *comparison) masked(text string) string {
	if c.after.Doc.Mask == nil {
		return text
	}
	return c.after.Doc.Mask(text)
}

// Changes lists what changed from one capture of a page to the next, folded content included, in the page's order.
func Changes(before, after *Page) []Change { return Cause{}.Changes(before, after) }

// Changes is the function Changes, for a page that changed from this cause.
func (cause Cause) Changes(before, after *Page) []Change {
	c := newComparison(before, after, cause)
	list := c.edits()
	if finer, edits := c.unpacked(list); finer != nil {
		c, list = finer, edits
	}
	undoReflow(list, c.before, c.after)
	d := describer{comparison: c, oldZones: newZones(before.Doc), newZones: newZones(after.Doc), lists: map[*dom.Node]int{}}
	d.pageChange(NewURL, safeURL(before.Doc.URL), safeURL(after.Doc.URL))
	d.pageChange(NewTitle, untrusted.Inline(before.Doc.Title()), untrusted.Inline(after.Doc.Title()))
	if len(list) > 0 {
		d.barrierChange(barrier.Of(before.Doc), barrier.Of(after.Doc))
	}
	list, ticks := c.withoutTicks(list)
	d.moves = c.findMoves(list)
	for _, e := range list {
		d.describe(e)
	}
	d.describeRefs()
	d.describeTicks(ticks)
	return foldWent(d.changes)
}

// writeChanges writes the changes that fit, in the page's order, and counts the others.
func writeChanges(changes []Change, budget int, wording hint.Wording) (text string, shown []int) {
	if len(changes) == 0 {
		return "", nil
	}
	budget = min(budget, MaxBudget)
	for room := budget; ; {
		text, shown = joinChanges(changes, pickChanges(changes, room, wording), wording)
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
func pickChanges(changes []Change, room int, wording hint.Wording) []string {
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
				text := Flagged(tokens.Truncate(changes[i].text(wording), max(room/2, 12)))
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

func joinChanges(changes []Change, picked []string, wording hint.Wording) (string, []int) {
	var lines []string
	var shown []int
	var open *Change
	folded := map[string]int{}
	for i := range changes {
		c, mark := &changes[i], changes[i].mark()
		if picked[i] == "" {
			folded[mark] += max(1, c.lines)
			continue
		}
		same := open != nil && open.where == c.where && open.mark() == mark
		switch {
		case c.where == nil || c.where.label == "":
			lines = append(lines, mark+" "+picked[i])
		case c.where.style == strip && same && mark != "~":
			lines[len(lines)-1] += stripGlue(picked[i]) + picked[i]
		case c.where.style == strip || !same && (i+1 == len(changes) || changes[i+1].where != c.where):
			lines = append(lines, mark+" "+c.where.heading()+" "+picked[i])
		case open != nil && open.where == c.where && len(lines) > 0:
			lines = append(lines, mark+" "+indent+picked[i])
		default:
			lines = append(lines, c.where.heading(), mark+" "+indent+picked[i])
		}
		open, shown = c, append(shown, c.Refs...)
	}
	if fold := foldedChanges(folded, wording); fold != "" {
		lines = append(lines, fold)
	}
	return strings.Join(lines, "\n"), shown
}

func foldedChanges(byMark map[string]int, wording hint.Wording) string {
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
		return skipMark + " " + strings.Join(counts, ", ") + wording.Say(hint.MoreChanges)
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
		return m, p.writeDeltaXML(m, Compare(before, p), options.Budget, options.Wording)
	}
	head := m.header(options.Budget)
	room := options.Budget - tokens.Count(head) - untrusted.WrapTokens - footerRoom(len(p.Actions), options.Budget) - 1
	if room < minRoom {
		return nil, TooSmall(options.Budget)
	}
	text, shown := writeChanges(Changes(before, p), room, options.Wording)
	// A long line is cut, and may lose some of its controls.
	shown = slices.DeleteFunc(shown, func(ref int) bool { return !ShowsRef(text, ref) })
	for i := range m.Actions {
		m.Actions[i].Shown = slices.Contains(shown, m.Actions[i].Ref)
	}
	text = cmp.Or(text, "no change")
	m.finish(head, text, tokens.Count(text+"\n"), len(shown), options.Budget)
	return m, nil
}
