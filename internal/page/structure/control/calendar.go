package control

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// Calendar is the days of one month, as a date picker shows them.
type Calendar struct {
	// Box holds the days and their title.
	Box *dom.Node
	// Days are the elements that show 1, 2, 3 and so on.
	Days []*dom.Node
	// Month is the first of the month. It is the zero time when the title cannot be read.
	Month time.Time
}

const (
	shortestMonth = 28
	// maxBetweenDays is how many other texts, such as a week's number or a price, may stand between two days.
	maxBetweenDays = 3
	// maxCalendarNodes separates a picker from the page around it.
	maxCalendarNodes = 1500
)

// Calendars returns the months that a page shows.
func Calendars(doc *dom.Document) []Calendar { return calendarsOf(doc) }

var calendarsOf = dom.Memo(func(doc *dom.Document) (found []Calendar) {
	var days []*dom.Node
	between := 0
	end := func() {
		if len(days) >= shortestMonth {
			found = append(found, titled(doc, days))
		}
		days = nil
	}
	for _, n := range doc.Nodes {
		if !n.IsVisibleText() || strings.TrimSpace(n.Text) == "" || n.Parent.Atom == atom.Option {
			continue
		}
		switch number, _ := strconv.Atoi(strings.TrimSpace(n.Text)); {
		case number == len(days)+1:
			days, between = append(days, n.Parent), 0
		case number == 1:
			end()
			days, between = []*dom.Node{n.Parent}, 0
		default:
			if between++; between > maxBetweenDays {
				end()
			}
		}
	}
	end()
	// Line numbers and lists count up too, but do not fill weeks.
	return slices.DeleteFunc(found, func(c Calendar) bool {
		const week = 7
		if len(c.Days) > 31 || c.Days[0].Layout == nil || c.Days[1].Layout == nil || c.Days[week].Layout == nil {
			return true
		}
		first, _ := centre(c.Days[0].Layout.Box)
		second, _ := centre(c.Days[1].Layout.Box)
		below, _ := centre(c.Days[week].Layout.Box)
		return max(first-below, below-first) > minPressed || max(first-second, second-first) < minPressed
	})
})

func titled(doc *dom.Document, days []*dom.Node) Calendar {
	grid := days[0].AncestorWith(days[len(days)-1])
	for box := grid; box != nil && box.Size() <= maxCalendarNodes && box.Atom != atom.Body; box = box.Parent {
		if month, ok := monthIn(doc.Nodes[box.Index:days[0].Index]); ok {
			return Calendar{Box: box, Days: days, Month: month}
		}
	}
	return Calendar{Box: grid, Days: days, Month: monthStated(days)}
}

// monthStated reads the month from the whole date in a day's markup, where the title does not give it; or is the zero time.
func monthStated(days []*dom.Node) time.Time {
	const day = 17 // It cannot be taken for a month.
	for n := days[day-1]; !n.Contains(days[day]) && !n.Contains(days[day-2]); n = n.Parent {
		// Only what is meant for people will do: a script's own dates may count months from zero.
		for _, attr := range []string{"aria-label", "title"} {
			iso, _ := (locale.Locale{}).ParseDate(n.Attr(attr))
			if date, err := time.Parse(time.DateOnly, iso); err == nil && date.Day() == day {
				return date.AddDate(0, 0, 1-day)
			}
		}
	}
	return time.Time{}
}

// monthIn reads the month and the year that a title shows, in its text, its dropdowns or its inputs.
func monthIn(nodes []*dom.Node) (month time.Time, ok bool) {
	var shown []string
	for _, n := range nodes {
		switch {
		case n.Atom == atom.Option && n.Has(dom.Selected) && n.Parent.Hidden.Rendered():
			shown = append(shown, aria.OptionLabel(n))
		case n.Atom == atom.Input && n.Visible() && len(n.Value) <= len("September"):
			shown = append(shown, n.Value)
		case n.IsVisibleText() && n.Parent.Atom != atom.Option:
			shown = append(shown, n.Text)
		}
	}
	parts := strings.FieldsFunc(strings.Join(shown, " "), func(r rune) bool { return !locale.IsAlphanumeric(r) || locale.Unspaced(r) })
	at := slices.IndexFunc(parts, func(part string) bool { return len(part) == 4 && locale.AllFigures(part) })
	if at < 0 {
		return month, false
	}
	for i, part := range parts {
		text := "1 " + part + " " + parts[at]
		if i == at+1 && locale.AllFigures(part) {
			text = parts[at] + "-" + part + "-1"
		}
		if iso, isDate := (locale.Locale{}).ParseDate(text); isDate {
			month, err := time.Parse(time.DateOnly, iso)
			return month, err == nil
		}
	}
	return month, false
}

// Marks reports whether the calendar shows a date as the chosen one. Where its month is not known, the day must do.
func (c Calendar) Marks(date time.Time) bool {
	if !c.Month.IsZero() && c.MonthsTo(date) != 0 || date.Day() > len(c.Days) {
		return false
	}
	other := c.Days[date.Day()%len(c.Days)]
	for n := c.Days[date.Day()-1]; !n.Contains(other) && n.Atom != atom.Tr; n = n.Parent {
		if aria.Selected(n) || aria.Pressed(n) == aria.True || slices.ContainsFunc(styleWords(n), isChosenWord) {
			return true
		}
	}
	return false
}

// styleWords returns the words by which a style sheet can tell an element: its classes, and its data attributes that are on.
func styleWords(n *dom.Node) []string {
	said := n.Attr("class")
	for _, attr := range n.Attrs {
		if name, isData := strings.CutPrefix(attr.Name, "data-"); isData && attr.Value != "false" {
			said += " " + name + " " + attr.Value
		}
	}
	return words(said)
}

func isChosenWord(word string) bool {
	return word == "selected" || word == "active" || word == "current"
}

// MonthsTo returns how many months a date is after the one that is shown.
func (c Calendar) MonthsTo(date time.Time) int {
	return (date.Year()-c.Month.Year())*12 + int(date.Month()-c.Month.Month())
}

// Arrow returns what turns the calendar by a month or a year, forward or back; or nil.
func (c Calendar) Arrow(doc *dom.Document, forward, byYear bool) *dom.Node {
	directions := []string{"prev", "previous", "left"}
	if forward {
		directions = []string{"next", "right"}
	}
	for box := range c.surroundings() {
		var arrows []*dom.Node
		for _, n := range doc.Nodes[box.Index:c.Days[0].Index] {
			if n.Kind != dom.ElementNode || !isDrawn(n) || n.Layout.Box.Width > max(maxFieldHeight, c.Box.Box().Width/3) || !invitesClick(n) && At(doc, n) == nil {
				continue
			}
			shown := n.VisibleText()
			says := append(styleWords(n), words(n.Attr("aria-label")+" "+n.Attr("title"))...)
			saysOneOf := func(wanted ...string) bool {
				return slices.ContainsFunc(says, func(word string) bool { return slices.Contains(wanted, word) })
			}
			switch {
			case strings.ContainsAny(shown, "0123456789"):
			case saysOneOf(directions...) && saysOneOf("year", "super", "double", "fast") == byYear:
				return n
			case !locale.HasLetter(shown) && !n.IsField() && (arrows == nil || !arrows[len(arrows)-1].Contains(n)):
				arrows = append(arrows, n)
			}
		}
		if arrow := byPlace(arrows, forward, byYear); arrow != nil {
			return arrow
		}
	}
	return nil
}

// byPlace tells wordless arrows apart by their order: a month's pair, which may stand inside a year's.
func byPlace(arrows []*dom.Node, forward, byYear bool) *dom.Node {
	if len(arrows) != 4 && (len(arrows) != 2 || byYear) {
		return nil
	}
	fromEnd := len(arrows)/2 - 1
	if byYear {
		fromEnd = 0
	}
	if forward {
		return arrows[len(arrows)-1-fromEnd]
	}
	return arrows[fromEnd]
}

// Footer returns the nearest control after the days that matches, or nil.
func (c Calendar) Footer(doc *dom.Document, match func(*Control) bool) *Control {
	for box := range c.surroundings() {
		for _, n := range doc.Nodes[c.Days[0].End:box.End] {
			if found := At(doc, n); found != nil && match(found) {
				return found
			}
		}
	}
	return nil
}

// surroundings yields the calendar's box and those around it that may still be its picker.
func (c Calendar) surroundings() iter.Seq[*dom.Node] {
	return func(yield func(*dom.Node) bool) {
		for box, level := c.Box, 0; box != nil && box.Size() <= maxCalendarNodes && level < maxWrappers && yield(box); level++ {
			box = box.Parent
		}
	}
}
