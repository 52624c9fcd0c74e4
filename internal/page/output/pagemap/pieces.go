package pagemap

import (
	"slices"
	"strings"
)

// A line may hold a whole toolbar or panel, and is split or joined when something opens in it.
// To compare such lines as wholes would tell of all that stayed, so they are compared piece by piece.

// piece is a control, or the text between two controls or bars. from is its place in the line.
type piece struct {
	text string
	from int
}

func textPieces(l *Line) (pieces []piece) {
	from := 0
	for i := range len(l.Actions) + 1 {
		to, next := len(l.Text), 0
		if i < len(l.Actions) {
			to, next = int(l.Actions[i].From), int(l.Actions[i].To)
		}
		for text := range strings.SplitSeq(" "+l.Text[from:to]+" ", " | ") {
			if text = strings.TrimSpace(text); saysSomething([]byte(text)) {
				pieces = append(pieces, piece{text, from})
			}
		}
		from = next
	}
	return pieces
}

// unmatched returns the text of a line of page that the other capture does not show, in the same nodes or on the line twin.
func (c *comparison) unmatched(l *Line, page *Page, twin *Line) []piece {
	pieces := textPieces(l)
	if len(pieces) == 0 {
		return nil
	}
	inTwin := map[string]int{}
	for _, p := range textPieces(twin) {
		inTwin[c.masked(p.text)]++
	}
	stayed := c.textThatStayed(l, page)
	return slices.DeleteFunc(pieces, func(p piece) bool {
		inTwin[c.masked(p.text)]--
		return inTwin[c.masked(p.text)] >= 0 || stayed[withoutSpaces(p.text)]
	})
}

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

// maxPieceNodes is how many text nodes in a row may make up one piece.
const maxPieceNodes = 6

// textThatStayed returns without its spaces each run of a line's text nodes that both captures show alike, in one place.
func (c *comparison) textThatStayed(l *Line, page *Page) map[string]bool {
	other := c.oldTree
	if page == c.before {
		other = c.newTree
	}
	stayed := map[string]bool{}
	var run []string
	for _, n := range page.Doc.Nodes[l.Node.Index:l.end] {
		if !n.ShowsText() {
			continue
		}
		twin := other().byKey[n.Key()]
		if twin == nil || !twin.Visible() || twin.Text != n.Text || c.displacedAround(c.newTree().byKey[n.Key()]) != nil {
			run = nil
			continue
		}
		run = append(run[max(0, len(run)+1-maxPieceNodes):], withoutSpaces(n.Text))
		for from := range run {
			stayed[strings.Join(run[from:], "")] = true
		}
	}
	return stayed
}

// onlyRegrouped reports whether a line of page has no text of its own that the other page lacks, and something that it has.
func (c *comparison) onlyRegrouped(l *Line, page, other *Page) bool {
	if ownWords(l) == "" {
		return slices.ContainsFunc(l.Actions, func(a Action) bool { return other.sameControl(&a) != nil })
	}
	return len(textPieces(l)) > 0 && len(c.unmatched(l, page, &Line{})) == 0
}

// describePieces tells what went from a line and what came, unless it is better told as reworded:
// when it has the same controls, or one text has replaced another.
func (d *describer) describePieces(old, now *Line, partner []int) (told bool) {
	if len(old.Actions) == 0 || len(now.Actions) == 0 {
		return false
	}
	went, came := d.unmatched(old, d.before, now), d.unmatched(now, d.after, old)
	sameControls := len(old.Actions) == len(now.Actions) && !slices.Contains(partner, -1)
	regrouped := len(went)+len(came) == 0 && len(textPieces(old)) != len(textPieces(now))
	if sameControls && !regrouped || len(went) == 1 && len(came) == 1 {
		return false
	}
	var shown []Action
	isNew := map[int]bool{}
	for i, a := range now.Actions {
		if partner[i] < 0 && d.before.sameControl(&a) == nil {
			came, shown, isNew[a.Ref] = append(came, piece{d.after.Notation(&a), int(a.From)}), append(shown, a), true
		}
	}
	for _, a := range d.controlsGone(old, partner) {
		went = append(went, piece{d.before.Notation(a), int(a.From)})
	}
	d.describeControlsKept(old, now, partner, func(a *Action) bool { return isNew[a.Ref] })
	record := ""
	if now.kind == rowLine || now.run != 0 && len(now.Text) <= maxWholeLine {
		record = d.after.recordName(&now.Actions[0])
	}
	if len(went) > 0 {
		d.addWent(old, record, joinPieces(went))
	}
	if len(came) > 0 {
		d.add(Change{Kind: Appeared, Record: record, Values: []Value{{After: joinPieces(came)}}, rank: appearedRank}, now, shown)
	}
	return true
}

func joinPieces(pieces []piece) string {
	slices.SortStableFunc(pieces, func(a, b piece) int { return a.from - b.from })
	var text strings.Builder
	for i, p := range pieces {
		switch {
		case i == 0:
		case p.from == pieces[i-1].from && !strings.HasPrefix(p.text, "[@"):
			text.WriteString(" | ")
		default:
			text.WriteByte(' ')
		}
		text.WriteString(p.text)
	}
	return text.String()
}
