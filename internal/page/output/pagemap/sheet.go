package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/text/tokens"
)

const (
	indent = "  "
	// skipMark stands in a later part where an earlier one has the lines.
	skipMark = "…"
	skipCost = 3
)

// sheet is the text of one part, as it is written.
type sheet struct {
	*layout
	text strings.Builder
	// open is the zone being written, and last the unit written last, or -1 after a fold.
	open *zone
	last int
	// actions are those that the part shows.
	actions []Action
	size    int
}

func (l *layout) newSheet() *sheet { return &sheet{layout: l, last: -1} }

func (s *sheet) put(i int) {
	u := &s.units[i]
	opened := s.enter(u.zone)
	switch {
	case u.zone.style == strip && opened:
		s.text.WriteByte(' ')
	case u.zone.style == strip && u.glue == "" && s.last != i-1:
		s.text.WriteByte(' ')
	case u.zone.style == strip, !opened && s.last == i-1 && s.last >= 0 && u.glue != "\n":
		s.text.WriteString(u.glue)
	default:
		if !opened && s.last >= 0 && areOtherTables(s.units[s.last].line, u.line) {
			s.text.WriteByte('\n')
		}
		s.newLine()
	}
	s.text.WriteString(u.text)
	s.actions, s.last = append(s.actions, u.actions...), i
}

// areOtherTables reports whether two rows would be taken for one table's without a blank line between them.
func areOtherTables(a, b *Line) bool {
	return a != nil && b != nil && a.table > 0 && b.table > 0 && a.table != b.table
}

// note writes a line of the map's own. It stays in the open zone only if that is z and is indented.
func (s *sheet) note(text string, z *zone) {
	if z != s.open || z != nil && z.style != indented {
		s.enter(nil)
	}
	s.newLine()
	s.text.WriteString(text)
	s.last = -1
}

// enter makes z the open zone, and reports whether it was not.
func (s *sheet) enter(z *zone) bool {
	if z == s.open {
		return false
	}
	if s.open != nil && s.open.style == fenced {
		s.text.WriteString("\n" + fence)
	}
	s.open = nil
	if z != nil && z.style != plain {
		s.newLine()
		if s.tight && z.name != "" {
			s.text.WriteString(z.label + ":")
		} else {
			s.text.WriteString(z.heading())
		}
	}
	s.open = z
	return true
}

func (s *sheet) newLine() {
	if s.text.Len() > 0 {
		s.text.WriteByte('\n')
	}
	if s.open != nil && s.open.style == indented {
		s.text.WriteString(indent)
	}
}

func (s *sheet) String() string {
	s.enter(nil)
	return s.text.String()
}

// tokens finishes the part and returns its size, with its last line break.
func (s *sheet) tokens() int {
	if s.size == 0 {
		s.size = tokens.Count(s.String() + "\n")
	}
	return s.size
}
