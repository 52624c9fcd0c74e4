package pagemap

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// outlinePercent is the share of a part that names the headings in its folds.
	outlinePercent = 3
	// minOutlined is the number of lines from which a fold names its headings.
	minOutlined = 8
	// maxOutlineHeading bounds each of those, in bytes.
	maxOutlineHeading = 48
)

func (l *layout) outlineRoom() int { return l.room * outlinePercent / 100 }

// writeFirst writes the shown units, with a fold for each stretch of the others.
func (l *layout) writeFirst(shown []bool) *sheet {
	s, outline := l.newSheet(), l.outlineRoom()
	// gap is where the folded units since the last shown one begin.
	gap := 0
	for i := 0; i < len(l.units); {
		end := i + 1
		for z := l.units[i].zone; z.style == strip && end < len(l.units) && l.units[end].zone == z; {
			end++
		}
		if slices.Contains(shown[i:end], true) {
			s.fold(gap, i, &outline)
			s.putShown(i, end, shown)
			gap = end
		}
		i = end
	}
	s.fold(gap, len(l.units), &outline)
	return s
}

// putShown writes one unit, or what is shown of a strip and then the count of the rest.
func (s *sheet) putShown(from, to int, shown []bool) {
	var folded tally
	for i := from; i < to; i++ {
		if shown[i] {
			s.put(i)
		} else {
			folded.add(&s.units[i])
		}
	}
	if folded.lines > 0 {
		s.text.WriteString(" " + folded.String() + " (find in:" + s.units[from].zone.label + ")")
	}
}

// fold writes the lines that stand for units[from:to]: the furniture at each end, and the body between.
func (s *sheet) fold(from, to int, outline *int) {
	first, last := from, to
	for first < to && s.units[first].zone.style == strip {
		first++
	}
	for last > first && s.units[last-1].zone.style == strip {
		last--
	}
	if s.tight && first < last {
		s.foldBody(first, to, outline)
		return
	}
	s.foldFurniture(from, first)
	s.foldBody(first, last, outline)
	s.foldFurniture(last, to)
}

func (s *sheet) foldFurniture(from, to int) {
	var folded tally
	var labels []string
	for i := from; i < to; i++ {
		folded.add(&s.units[i])
		if label := s.units[i].zone.label; !slices.Contains(labels, label) {
			labels = append(labels, label)
		}
	}
	if folded.lines > 0 {
		s.note(strings.Join(labels, ", ")+": "+folded.String()+" (find in:"+strings.Join(labels, ",")+")", nil)
	}
}

func (s *sheet) foldBody(from, to int, outline *int) {
	if from == to {
		return
	}
	text, end := s.continuedRun(from, to)
	var folded tally
	for i := end; i < to; i++ {
		folded.add(&s.units[i])
	}
	switch unnamed := unnamedFold(s.units[from:to]); {
	case unnamed != "" && !s.tight:
		text = unnamed
	case text == "" || s.tight && end < to:
		folded.lines += end - from
		text = folded.String()
	case folded.lines > 0:
		text += ", " + folded.String()
	}
	if to-end >= minOutlined {
		text += s.headings(end, to, outline)
	}
	s.note(text+s.hint(s.partOf[from]), s.units[from].zone)
}

// continuedRun counts the items at the start of a fold that go on from those shown, and returns where they end.
func (s *sheet) continuedRun(from, to int) (text string, end int) {
	if from == 0 || s.units[from].line == nil || s.units[from-1].line == nil {
		return "", from
	}
	first, previous := s.units[from].line, s.units[from-1].line
	if first.run == 0 || first.run != previous.run || first.place == previous.place {
		return "", from
	}
	items, place := 0, previous.place
	for end = from; end < to && s.units[end].line.run == first.run; end++ {
		if s.units[end].line.place != place {
			items, place = items+1, s.units[end].line.place
		}
	}
	if first.kind == rowLine {
		return more(items, "more row"), end
	}
	return "+" + strconv.Itoa(items) + " more like this", end
}

// headings names the main content's sections in a fold, those of the highest level first, within room.
func (s *sheet) headings(from, to int, room *int) string {
	var lines []*Line
	top := uint8(6)
	for i := from; i < to; i++ {
		if u := &s.units[i]; u.line != nil && u.line.IsHeading() && u.line.run == 0 && u.class <= likelyClass && u.class >= submitClass && u.glue == "\n" {
			lines, top = append(lines, u.line), min(top, u.line.level)
		}
	}
	lines = slices.DeleteFunc(lines, func(l *Line) bool { return l.level > top })
	var names []string
	for _, line := range lines {
		name := untrusted.Shorten(line.Plain(), maxOutlineHeading)
		if slices.Contains(names, name) {
			continue
		}
		cost := tokens.Count(name) + 2
		if cost > *room {
			if len(names) > 0 {
				names = append(names, skipMark)
			}
			break
		}
		names, *room = append(names, name), *room-cost
	}
	if len(names) == 0 {
		return ""
	}
	return ": " + strings.Join(names, "; ")
}

// tally counts what a fold holds.
type tally struct{ lines, prose, links, commands int }

func (t *tally) add(u *unit) {
	t.lines++
	if u.line == nil || !u.line.onlyActions() && u.zone.style != strip {
		t.prose++
	}
	t.addActions(u.actions)
}

func (t *tally) addActions(actions []Action) {
	for _, a := range actions {
		if isCommand(a.Control) {
			t.commands++
		} else {
			t.links++
		}
	}
}

// String counts lines where the fold has text, and else its links or actions.
func (t *tally) String() string {
	switch {
	case t.prose > 0 || t.links+t.commands == 0:
		return more(t.lines, "line")
	case t.commands > 0:
		return more(t.links+t.commands, "action")
	default:
		return more(t.links, "link")
	}
}

// more writes "+3 links".
func more(count int, noun string) string { return "+" + counted(count, noun) }

func counted(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
