package control

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// Unit is the part of a date or time that a segment holds. Units are in the order in which to set
// them, since a field limits the day by the month and the year.
type Unit uint8

// The units. HalfDay is AM or PM.
const (
	Year Unit = iota
	Month
	Day
	Hour
	Minute
	Second
	HalfDay
)

// Segment is one part of a date or time field that takes its keys apart from the others.
type Segment struct {
	Node *dom.Node
	Unit Unit
}

// maxSegmentedNodes separates a date field from a form of several.
const maxSegmentedNodes = 120

func isSegment(n *dom.Node) bool {
	isNarrow := n.Layout != nil && n.Layout.Box.Width <= maxSegmentWidth
	return (n.Attr("role") == "spinbutton" || isBoundedNumber(n)) && n.Hidden.Rendered() && (!n.IsField() || isNarrow)
}

func isBoundedNumber(n *dom.Node) bool {
	return n.Atom == atom.Input && !n.HasAttr("role") && aria.InputType(n) == "number" && n.HasAttr("max")
}

// maxSegmentWidth, in CSS pixels, separates an input for a part of a time from a number field of its own.
const maxSegmentWidth = 48

// Text returns what the segment shows.
func (s Segment) Text() string { return dom.Collapse(shownIn(s.Node)) }

func shownIn(n *dom.Node) string {
	switch n.Atom {
	case atom.Input:
		return n.Value
	case atom.Select:
		for option := range n.Children() {
			if option.Has(dom.Selected) {
				return aria.OptionLabel(option)
			}
		}
		return ""
	}
	return n.RawText()
}

// addSegmented adds the date or time field that a segment is in, as one control, and reports whether there is one.
func (f *finder) addSegmented(n *dom.Node) bool {
	isField := func(box *dom.Node) bool { return isDrawn(box) && segmentsIn(f.doc, box) != nil }
	field := n.Closest(func(box *dom.Node) bool { return box.Attr("role") == "group" || box.Size() > maxSegmentedNodes })
	if field == nil || !isField(field) || field.Layout.Box.Height > maxFieldHeight {
		field = wrapperOf(n, isField)
	}
	if field != nil && !f.taken[field.Index] {
		f.add(field, nil, "textbox")
		for _, segment := range segmentsIn(f.doc, field) {
			f.taken[segment.Node.Index] = f.taken[segment.Node.Index] || segment.Node.Atom == atom.Select
			for _, label := range aria.Labels(f.doc, segment.Node) {
				f.taken[label.Index] = true
			}
		}
	}
	return field != nil
}

// segmentsIn tells each segment's unit by its largest value, which is the same in every language.
// It returns nil unless they make a date or a time.
func segmentsIn(doc *dom.Document, box *dom.Node) []Segment {
	if box.Size() > maxSegmentedNodes {
		return nil
	}
	var segments []Segment
	var limits []int
	for _, n := range doc.Descendants(box) {
		// Where the parts are inputs, AM or PM is a list after them.
		if isHalfDay := n.Atom == atom.Select && n.Visible() && len(segments) > 1 && segments[0].Node.IsField(); isHalfDay || isSegment(n) {
			limit, _ := strconv.Atoi(cmp.Or(n.Attr("aria-valuemax"), n.Attr("max"))) // AM and PM may have none.
			segments, limits = append(segments, Segment{Node: n}), append(limits, limit)
		}
	}
	isYear := func(limit int) bool { return limit > 1000 }
	isDay := func(limit int) bool { return limit >= 28 && limit <= 31 }
	hasDate := slices.ContainsFunc(limits, isYear) || slices.ContainsFunc(limits, isDay)
	if len(segments) < 2 || !hasDate && !slices.Contains(limits, 59) {
		return nil
	}
	isWholeDate := slices.ContainsFunc(limits, isYear) && slices.ContainsFunc(limits, isDay) && slices.Contains(limits, 12)
	if !isWholeDate && slices.ContainsFunc(segments, func(s Segment) bool { return isBoundedNumber(s.Node) }) {
		return nil // Plain number fields with such limits may be prices or amounts.
	}
	if segments[0].Node.IsField() && locale.HasLetter(box.ShortText(maxBeside, nil)) {
		return nil // Each input has a label, or a unit, of its own.
	}
	for i, limit := range limits {
		afterTime := i > 0 && (segments[i-1].Unit == Minute || segments[i-1].Unit == Second)
		hasTwelveHours := afterTime && slices.ContainsFunc(limits[max(0, i-3):i], func(hours int) bool { return hours == 11 || hours == 12 })
		switch unit := &segments[i].Unit; {
		case isYear(limit):
			*unit = Year
		case isDay(limit):
			*unit = Day
		case limit == 59 && afterTime:
			*unit = Second
		case limit == 59:
			*unit = Minute
		case i+1 < len(limits) && limits[i+1] == 59:
			*unit = Hour
		case hasDate && limit == 12 && !hasTwelveHours && segments[i].Node.Attr("aria-valuemin") != "0":
			*unit = Month
		default:
			*unit = HalfDay
		}
	}
	return segments
}

func describeSegmented(doc *dom.Document, c *Control) {
	if c.Role != "textbox" || c.Node.IsField() || declaredRole(c.Node) != "" {
		return
	}
	c.Segments = segmentsIn(doc, c.Node)
	if c.Segments == nil {
		return
	}
	first, last := c.Segments[0].Node, c.Segments[len(c.Segments)-1].Node
	var shown strings.Builder
	for _, n := range doc.Nodes[first.Index:last.End] {
		switch {
		case !n.Hidden.Rendered(), n.Parent.Atom == atom.Option:
		case n.Kind == dom.TextNode:
			shown.WriteString(n.Text)
		case n.Atom == atom.Select:
			shown.WriteString(" " + shownIn(n))
		case n.Atom == atom.Input:
			shown.WriteString(cmp.Or(n.Value, n.Attr("placeholder")))
		}
	}
	c.Value = dom.Collapse(strings.Map(withoutDirection, shown.String()))
	if !strings.ContainsAny(c.Value, "0123456789") {
		c.Placeholder, c.Value = c.Value, ""
	}
	c.Disabled, c.ReadOnly, c.Invalid = aria.Disabled(first), aria.ReadOnly(first), aria.Invalid(first)
}

// withoutDirection drops the marks that keep a date's parts in order in text that runs the other way.
func withoutDirection(r rune) rune {
	if r >= '\u2066' && r <= '\u2069' || r >= '\u200b' && r <= '\u200f' {
		return -1
	}
	return r
}

// maxJoiner, in bytes, separates the "to" between the two fields of a range from the second one's label.
const maxJoiner = 5

// RangeEnd returns the field that stands beside c under the same label, as the second of a range's two does; or nil.
func RangeEnd(doc *dom.Document, c *Control) *Control {
	all := All(doc)
	isDateField := func(other *Control) bool { return other.Type == c.Type && other.Role == c.Role }
	rest := all[slices.Index(all, c)+1:]
	at := slices.IndexFunc(rest, isField)
	if at < 0 || !isDateField(rest[at]) {
		return nil
	}
	end := rest[at]
	both := c.Node.AncestorWith(end.Node)
	_, y := end.Face().Box().Centre()
	if box := c.Face().Box(); both.Size() > maxSegmentedNodes || y < box.Y || y > box.Y+box.Height || len(aria.Labels(doc, end.Node)) > 0 {
		return nil
	}
	between := 0
	for _, n := range doc.Nodes[min(c.Node.End, end.Node.Index):end.Node.Index] {
		if n.IsVisibleText() && !covers(c.Face().Box(), n.Box()) { // A prompt may be drawn over the field.
			between += len(strings.TrimSpace(n.Text))
		}
	}
	if between > maxJoiner || slices.ContainsFunc(rest[at+1:], func(other *Control) bool { return both.Contains(other.Node) && isDateField(other) }) {
		return nil
	}
	return end
}
