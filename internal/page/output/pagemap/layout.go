package pagemap

import (
	"slices"
	"strconv"

	"example.com/porthole/internal/page/text/tokens"
)

// minBody is the tokens of body under which a page is nothing but its furniture, which then needs no allowance.
const minBody = 12

// layout divides a page into parts for one budget.
type layout struct {
	page  *Page
	plan  *plan
	units []unit
	// room is the tokens that a part has inside its boundary.
	room int
	// again is what a fold's hint must add to get the same parts, such as " budget=500".
	again    string
	foldCost int
	// tight is true when there is no room for the names of zones, or for more than one fold in a row.
	tight   bool
	hasBody bool
	byClass [classCount][]int
	// unitOf holds, by line, its first unit.
	unitOf []int
	// partOf holds, by unit, its part. later holds the units of the parts after the first.
	partOf []int32
	later  [][]int
}

func newLayout(p *Page, room int, again string, tight bool) *layout {
	l := &layout{page: p, plan: p.plan(), room: room, again: again, tight: tight}
	l.foldCost = tokens.Count("+100 more lines" + l.hint(2) + "\n")
	l.units = cutUnits(p.Doc, l.plan.units, l.laterRoom()-labelCost)
	l.unitOf = make([]int, 0, len(p.Lines))
	body := 0
	for i := range l.units {
		u := &l.units[i]
		if u.line != nil && (i == 0 || l.units[i-1].line != u.line) {
			l.unitOf = append(l.unitOf, i)
		}
		if u.class < menuClass && u.class != keyClass {
			body += u.cost
		}
		l.byClass[u.class] = append(l.byClass[u.class], i)
	}
	l.hasBody = body >= minBody
	return l
}

func (l *layout) hint(part int32) string {
	return " (map part=" + strconv.Itoa(int(part)) + l.again + ")"
}

// laterRoom leaves out the fold that ends a later part, whose numbers may be long.
func (l *layout) laterRoom() int { return l.room - l.foldCost - 3 }

// extraRoom is what a budget above the default adds. It asks for more of the page, so furniture may use it.
func (l *layout) extraRoom() int { return max(0, l.room-DefaultBudget) }

// columnsOf returns the unit that names the columns of unit i, or -1.
func (l *layout) columnsOf(i int) int {
	if line := l.units[i].line; line != nil && line.Columns >= 0 {
		return l.unitOf[line.Columns]
	}
	return -1
}

// zoneCost is the tokens that open unit i's zone after unit before, which may be -1.
func (l *layout) zoneCost(i, before int) int {
	z := l.units[i].zone
	if z.style == plain || before >= 0 && l.units[before].zone == z {
		return 0
	}
	if z.name == "" || l.tight {
		return labelCost
	}
	return labelCost + tokens.Count(" "+z.name)
}

// firstPart lays out all parts and returns the first. Costs are estimates, so it counts what it
// wrote and chooses again: once with more room if main text is folded and room is spare, then with less until that fits.
func (l *layout) firstPart() (part *sheet, ok bool) {
	if all := l.allIfSmall(); all != nil {
		return all, true
	}
	for room, step := l.room-l.outlineRoom(), 0; ; step++ {
		shown := l.choose(room)
		l.pack(shown)
		part = l.writeFirst(shown)
		over := part.tokens() - l.room
		switch {
		case step == 0 && -over >= minSpare && l.foldsText(shown):
			room -= over + minSpare/4
		case over <= 0 || room <= 0:
			return part, over <= 0
		default:
			room -= over + 1<<step
		}
	}
}

// minSpare, in tokens, is room for another sentence or two.
const minSpare = 40

func (l *layout) foldsText(shown []bool) bool {
	return slices.ContainsFunc(l.byClass[textClass], func(i int) bool { return !shown[i] })
}

// allIfSmall returns the whole page as one part if it fits, and its furniture is within the allowance.
func (l *layout) allIfSmall() *sheet {
	total, furniture := 0, 0
	for i := 0; i < len(l.units) && total <= l.room; i++ {
		total += l.units[i].cost
		if l.units[i].class >= menuClass && l.hasBody {
			furniture += l.units[i].cost
		}
	}
	if total > l.room || len(l.byClass[unnamedClass]) > 0 || furniture > max(minFurniture, l.room*furniturePercent/100)+l.extraRoom() {
		return nil
	}
	s := l.newSheet()
	for i := range l.units {
		s.put(i)
	}
	if s.tokens() > l.room {
		return nil
	}
	return s
}

// The most of a part that headers, menus and footers may take when all would fit: about 55 links, which
// cost an agent less than a second call does.
const (
	furniturePercent = 15
	minFurniture     = 300
)

// pack deals the folded units into later parts: the body from its main content on, then the rest.
func (l *layout) pack(shown []bool) {
	start := 0
	if main := l.byClass[textClass]; len(main) > 0 {
		start = main[0]
	}
	l.partOf, l.later = make([]int32, len(l.units)), nil
	var part []int
	left := 0
	for _, early := range [...]bool{true, false} {
		for i := range l.units {
			if shown[i] || early != (i >= start && l.units[i].zone.style != strip) {
				continue
			}
			if len(part) > 0 && l.laterCost(i, part[len(part)-1]) > left {
				l.later, part = append(l.later, part), nil
			}
			if len(part) == 0 {
				left = l.laterRoom() - l.laterCost(i, -1)
			} else {
				left -= l.laterCost(i, part[len(part)-1])
			}
			part, l.partOf[i] = append(part, i), int32(len(l.later)+2)
		}
	}
	if len(part) > 0 {
		l.later = append(l.later, part)
	}
}

// laterCost is what unit i costs in a later part after unit before, which is -1 at the top.
func (l *layout) laterCost(i, before int) int {
	cost := l.units[i].cost + l.zoneCost(i, before)
	if before >= 0 && before != i-1 {
		cost += skipCost + l.zoneCost(i, -1)
	}
	if columns := l.repeatedColumns(i, before); columns >= 0 {
		cost += l.units[columns].cost
	}
	return cost
}

// repeatedColumns returns the column names to write again above unit i in a later part, or -1.
func (l *layout) repeatedColumns(i, before int) int {
	columns := l.columnsOf(i)
	if columns < 0 || before == i-1 && before >= 0 || l.units[columns].zone != l.units[i].zone ||
		l.units[columns].cost+l.units[i].cost+l.zoneCost(i, -1) > l.laterRoom() {
		return -1
	}
	return columns
}

// laterPart writes a part after the first.
func (l *layout) laterPart(number int) *sheet {
	s, before := l.newSheet(), -1
	for _, i := range l.later[number-2] {
		if before >= 0 && before != i-1 && l.units[i].zone.style != strip {
			s.note(skipMark, l.units[i].zone)
		}
		if columns := l.repeatedColumns(i, before); columns >= 0 {
			s.put(columns)
		}
		s.put(i)
		before = i
	}
	if rest := len(slices.Concat(l.later[number-1:]...)); rest > 0 {
		s.note(more(rest, "line")+l.hint(int32(number+1)), nil)
	}
	return s
}
