package query

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// value is some or all of a field's lines, with their indents, so that they can be changed and typed back.
type value struct {
	text string
	// first is the number of the first of these lines, and total how many the field has.
	first, total int
	// lead is the tokens of the entry that names the field.
	lead int
}

// addLines reads "250" or "240-260".
func (q *query) addLines(written string) error {
	first, last, isRange := strings.Cut(written, "-")
	if !isRange {
		last = first
	}
	from, fromErr := strconv.Atoi(first)
	to, toErr := strconv.Atoi(last)
	if fromErr != nil || toErr != nil || from < 1 || from > to {
		return fault.New(fault.BadRequest, "%q is not a line's number or a range of them", written).WithHint("Write id:3 line:250 or id:3 line:240-260.")
	}
	q.fromLine, q.toLine, q.detailed = from, to, true
	q.filters = append(q.filters, func(a *pagemap.Action) bool { return a.Value != "" && strings.Count(a.Value, "\n")+1 >= from })
	return nil
}

// appendValue adds an action's value, unless its notation, the last entry, already gives it as it is.
func (s *search) appendValue(entries []entry, a *pagemap.Action) []entry {
	text := untrusted.Block(a.Value)
	named := entries[len(entries)-1].text
	if s.fromLine == 0 && strings.Contains(named, text) {
		return entries
	}
	lines := strings.Split(text, "\n")
	v := &value{first: max(1, min(s.fromLine, len(lines))), total: len(lines), lead: tokens.Count(named + "\n")}
	if s.fromLine > 0 {
		lines = lines[v.first-1 : min(s.toLine, len(lines))]
	}
	v.text = strings.Join(lines, "\n")
	return append(entries, entry{value: v})
}

// headingTokens is the most that the heading of a piece takes, with a warning before it.
const headingTokens = 32

// pieces cuts the value into entries that each say which lines they hold. A line that is cut is in two of them.
func (v *value) pieces(room int) []entry {
	var cut []entry
	first := v.first
	texts := tokens.Split(v.text, max(room/2, room-v.lead-headingTokens))
	if len(texts) == 0 {
		texts = []string{""}
	}
	for _, text := range texts {
		shown := untrusted.Block(strings.TrimSuffix(text, "\n"))
		heading := fmt.Sprintf("value, lines %d-%d of %d:\n", first, first+strings.Count(shown, "\n"), v.total)
		if v.total == 1 {
			heading = "value: "
		}
		cut = append(cut, entry{text: pagemap.Flagged(heading + shown)})
		first += strings.Count(text, "\n")
	}
	return cut
}

// appendValueHits offers a value to the search: code line by line, with each line's number.
func appendValueHits(hits []hit, h hit) []hit {
	if a := h.action; a.Editor != control.Code && a.Editor != control.Terminal {
		h.detail, h.own = "= "+untrusted.Inline(a.Value), locale.Fold(a.Value)
		return append(hits, h)
	}
	for i, line := range strings.Split(h.action.Value, "\n") {
		if strings.TrimSpace(line) != "" {
			h.detail, h.own = "line "+strconv.Itoa(i+1)+": "+untrusted.Inline(line), locale.Fold(line)
			hits = append(hits, h)
		}
	}
	return hits
}
