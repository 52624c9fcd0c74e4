package pagemap

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/text/tokens"
)

// Narrowing holds the options that ask for less than the whole page.
type Narrowing struct {
	// Section, when not nil, is all that is shown.
	Section *section.Section
	// Outline shows the headings with their sizes, in place of what stands under them.
	Outline bool
	// Arguments are those that ask for the same again, such as ` section="Returns"`.
	Arguments string
}

// isIn reports whether a line shows any of a section.
func (p *Page) isIn(l *Line, s *section.Section) bool {
	if !s.Meets(section.Span{From: l.Node.Index, To: l.end}) {
		return false
	}
	if !s.OnScreen || l.kind != codeLine {
		return true
	}
	// The lines of a block of code have no boxes of their own.
	box, window := l.Node.Box(), section.Window(p.Doc, l.Node.Parent)
	y := box.Y + box.Height*l.depth
	return l.Node.Has(dom.Scrolls) || window.Y <= y && y <= window.Y+window.Height
}

// narrowed returns a page with only the lines that are asked for, to be laid out in their order, and notes on it.
func (p *Page) narrowed(options Options) (*Page, []string) {
	part, pl := *p, *p.plan()
	part.plan, part.Lines, pl.units, pl.focus = func() *plan { return &pl }, nil, nil, nil
	var notes []string
	if options.Section != nil {
		notes = append(notes, "only "+options.Section.Name)
	}
	body := &zone{}
	var zones []*zone
	if options.Outline {
		outline := section.OutlineOf(p.Doc, options.Section, p.sizes(), max(1, options.Budget-tightBudget))
		notes = append(notes, outline.Note)
		for _, text := range outline.Lines {
			part.Lines, zones = append(part.Lines, Line{Text: text, Node: p.Doc.Root, Columns: -1, ownBytes: int32(len(text))}), append(zones, body)
		}
	} else {
		moved := map[int32]int32{}
		for i, u := range p.lineUnits() {
			if l := *u.line; p.isIn(&l, options.Section) {
				// A row is of little use without the names of its columns.
				if _, given := moved[l.Columns]; l.Columns >= 0 && !given {
					moved[l.Columns] = int32(len(part.Lines))
					part.Lines, zones = append(part.Lines, p.Lines[l.Columns]), append(zones, u.zone)
				}
				if moved[int32(i)] = int32(len(part.Lines)); l.Columns >= 0 {
					l.Columns = moved[l.Columns]
				}
				part.Lines, zones = append(part.Lines, l), append(zones, u.zone)
			}
		}
	}
	for i, z := range zones {
		if z.style == strip {
			z = body
		}
		pl.units = append(pl.units, unit{line: &part.Lines[i], zone: z, actions: part.Lines[i].Actions, glue: "\n", class: textClass})
	}
	spell(pl.units)
	pl.measure(p.Doc.Title())
	if part.blank = "(nothing of it is shown; if it is closed, open it or use read)"; options.Outline {
		part.blank = "(no headings)"
	}
	return &part, notes
}

// sizes returns the tokens of the page's lines, each at its first node.
func (p *Page) sizes() dom.Totals {
	costs := map[*dom.Node]int{}
	for _, u := range p.lineUnits() {
		if costs[u.line.Node] += u.cost; u.cost == 0 {
			costs[u.line.Node] += tokens.Count(u.text)
		}
	}
	return dom.Total(p.Doc, func(n *dom.Node) int { return costs[n] })
}

// Glimpse returns the first lines of a section's content that fit the budget, and then what is left and
// the arguments that map it. It runs no model. The lines are page text: show them inside a boundary.
func (p *Page) Glimpse(s *section.Section, budget int, arguments string) (lines []string) {
	var content []*Line
	for i := range p.Lines {
		if l := &p.Lines[i]; p.isIn(l, s) {
			content = append(content, l)
		}
	}
	inMargin := func(l *Line) bool { return isFurniture(regionOf(p.Doc, l)) }
	if slices.ContainsFunc(content, func(l *Line) bool { return !inMargin(l) }) {
		content = slices.DeleteFunc(content, inMargin)
	}
	fold := func(left int) string { return more(left, "line") + " (map" + arguments + ")" }
	budget -= tokens.Count(fold(len(content)))
	for i, l := range content {
		text := Flagged(strings.TrimRight(l.String(), " "))
		if budget -= tokens.Count(text) + 1; budget < 0 {
			return append(lines, fold(len(content)-i))
		}
		lines = append(lines, text)
	}
	return lines
}

// PartsOfLines returns, by line, the part of the map that shows it. It is nil for a page in one part,
// and for one so short that only menus could be folded, which spares it the models.
func (p *Page) PartsOfLines(options Options) []int32 {
	size := 0
	for i := range p.Lines {
		size += len(p.Lines[i].Text)
	}
	options, err := options.checked()
	if err != nil || size <= options.Budget {
		return nil
	}
	l := newLayout(p, p.room(p.newMap(options).header(options.Budget), options), options.again(), options.Budget < tightBudget)
	if _, ok := l.firstPart(); !ok || len(l.later) == 0 {
		return nil
	}
	parts := make([]int32, len(p.Lines))
	for line, first := range l.unitOf {
		parts[line] = max(1, l.partOf[first])
	}
	return parts
}
