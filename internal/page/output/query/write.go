package query

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// lineSlack covers how a line's tokens may change beside the line before it, and its guard if it is a piece.
const lineSlack = 3

// write sets the text of the part asked for: the heading, then as many entries as fit, then how to get the rest.
func (r *Result) write(entries []entry, heading string, budget int, bounded bool, wording hint.Wording) error {
	again := ""
	if budget != DefaultBudget {
		again = wording.Say(hint.SameBudget, budget)
	}
	fold := func(left, next int) string {
		return "+" + strconv.Itoa(left) + " more (" + wording.Say(hint.FindAgain) + " part=" + strconv.Itoa(next) + again + ")"
	}
	room := budget - tokens.Count(heading+"\n")
	if len(entries) > 0 {
		room -= tokens.Count(fold(1000*len(entries), 1000*len(entries))) + untrusted.WrapTokens + minRoom
	}
	if room < 0 {
		return pagemap.TooSmall(budget)
	}
	parts := deal(entries, room+minRoom)
	if r.Parts = len(parts); r.Part > r.Parts {
		return pagemap.NoSuchPart(r.Part, r.Parts)
	}
	if r.Text = heading; len(entries) == 0 {
		return nil
	}
	body := r.writePart(parts[r.Part-1])
	if bounded {
		body = untrusted.Wrap(body)
	}
	r.Text += "\n" + body
	if left := len(slices.Concat(parts[r.Part:]...)); left > 0 {
		r.Text += "\n" + fold(left, r.Part+1)
	}
	return nil
}

func (r *Result) writePart(entries []entry) string {
	var lines []string
	columns := ""
	for _, e := range entries {
		if e.columns != "" && e.columns != columns {
			lines = append(lines, e.columns)
		}
		lines, columns = append(lines, e.text), e.columnsAfter()
		r.add(e)
	}
	return strings.Join(lines, "\n")
}

// columnsAfter is the column names that a row after e need not repeat. The names may be a match themselves.
func (e entry) columnsAfter() string {
	if e.columns == "" {
		return e.text
	}
	return e.columns
}

// deal divides entries into parts of room tokens. An entry too long for one part is cut into several.
func deal(entries []entry, room int) [][]entry {
	parts, left, columns := [][]entry{nil}, room, ""
	for _, whole := range entries {
		whole.text = pagemap.Flagged(whole.text)
		named := 0
		if whole.columns != "" {
			whole.columns = tokens.Truncate(whole.columns, room/3)
			named = tokens.Count(whole.columns + "\n")
		}
		for _, e := range pieces(whole, room-named-2*lineSlack) {
			cost := tokens.Count(e.text + "\n")
			if e.text[0] == '/' {
				cost += lineSlack
			}
			if e.columns != columns {
				cost += named
			}
			if last := len(parts) - 1; cost > left && len(parts[last]) > 0 {
				if parts, left = append(parts, nil), room; e.columns == columns {
					cost += named
				}
			}
			parts[len(parts)-1] = append(parts[len(parts)-1], e)
			left, columns = left-cost, e.columnsAfter()
		}
	}
	return parts
}

func pieces(whole entry, room int) []entry {
	if whole.value != nil {
		return whole.value.pieces(room)
	}
	if tokens.Fits(whole.text, room) {
		return []entry{whole}
	}
	var cut []entry
	for _, text := range tokens.Split(whole.text, room) {
		if text = strings.TrimSpace(text); text != "" {
			cut = append(cut, entry{text: untrusted.GuardLine(text), columns: whole.columns, actions: whole.actions, terse: whole.terse && len(cut) == 0})
		}
	}
	return cut
}
