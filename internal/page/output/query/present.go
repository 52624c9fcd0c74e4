package query

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Lengths in a result, in bytes.
const (
	// maxWholeLine separates a line that is given whole from one that is cut to the words found.
	maxWholeLine = 500
	surround     = 160
	maxContext   = 100
	maxHref      = 200
	// maxCaption separates a heading or label, which is given with the line after it, from a line that says enough.
	maxCaption = 80
	// optionsPerLine bounds a line of a select's options.
	optionsPerLine = 200
)

// followedMatches is how many of the best matches are given with the line that follows a caption.
const followedMatches = 3

// entry is a match as it is written.
type entry struct {
	text string
	// columns names the columns of a row.
	columns string
	// actions are those that text is about or shows.
	actions []pagemap.Action
	// terse is true when text starts with its one action in shadow-web's notation.
	terse bool
	// value is set, in place of text, for a field's value that is given as it is.
	value *value
}

// present writes each hit.
func (s *search) present(hits []hit) []entry {
	names := map[string]int{}
	for i := range s.page.Actions {
		names[s.page.Actions[i].Name]++
	}
	entries := make([]entry, 0, len(hits))
	for rank, h := range hits {
		switch {
		case h.action == nil:
			entries = append(entries, s.lineEntry(h, rank))
		case h.detail != "":
			text := "[@" + strconv.Itoa(h.action.Ref) + " " + untrusted.Shorten(untrusted.Inline(h.action.Name), maxContext) + "] "
			entries = append(entries, entry{text: text + s.excerpt(&pagemap.Line{Text: h.detail}), actions: []pagemap.Action{*h.action}})
		default:
			entries = append(entries, s.actionEntry(h.action, names[h.action.Name] > 1))
			switch {
			case !s.detailed:
			case len(h.action.Options) == 0:
				entries = s.appendValue(entries, h.action)
			case s.page.IsCut(h.action):
				entries = appendOptions(entries, h.action)
			}
		}
	}
	return entries
}

func (s *search) lineEntry(h hit, rank int) entry {
	line := &s.page.Lines[h.line]
	e := entry{text: line.Alone(), actions: line.Actions}
	if line.Columns >= 0 {
		e.columns = untrusted.Shorten(s.page.Lines[line.Columns].Text, maxWholeLine)
	}
	if len(s.words) == 0 {
		return e
	}
	if len(line.Text) > maxWholeLine && line.Columns < 0 {
		e.text = s.excerpt(line)
	}
	if place := strings.Trim(section.PageName(s.page.Doc, line.Node)+", "+s.placeOf(line), ", "); place != "" {
		e.text += " " + untrusted.Inline("("+place+")")
	}
	if s.parts != nil {
		e.text += hint.Wording{}.Say(hint.MapPart, s.parts[h.line])
	}
	if next := h.line + 1; rank < followedMatches && next < len(s.page.Lines) && isCaption(line) && !s.page.Lines[next].IsHeading() {
		following := &s.page.Lines[next]
		e.text += "\n  " + pagemap.Excerpt(following, 0, 0, surround)
		e.actions = append(line.Actions[:len(line.Actions):len(line.Actions)], following.Actions...)
	}
	return e
}

func isCaption(line *pagemap.Line) bool {
	return line.IsHeading() || len(line.Text) <= maxCaption && len(line.Actions) == 0 && line.Prefix == "" && line.Text[0] != '|' &&
		!line.Node.Has(dom.Preformatted) &&
		!strings.ContainsAny(line.Text, ".0123456789。")
}

// placeOf names the region, form, record or section that a line stands in.
func (s *search) placeOf(line *pagemap.Line) string {
	doc := s.page.Doc
	if len(line.Actions) == 1 && line.Actions[0].Role == "button" && line.Text == s.page.Notation(&line.Actions[0]) {
		if context := s.recordOf(&line.Actions[0]); context != "" {
			return "in " + untrusted.Shorten(context, maxContext)
		}
	}
	group, path := groupName(control.GroupOf(doc, line.Node)), section.Path(doc, line.Node)
	switch {
	case group != "" && (path == "" || !control.InContent(doc, line.Node) || control.GroupOf(doc, line.Node).IsForm()):
		return "in " + group
	case group != "" && !strings.Contains(path, group):
		return "in " + group + ", under " + path
	case path != "":
		return "under " + path
	}
	return ""
}

// groupName is "" for the groups that go without saying.
func groupName(group *control.Group) string {
	if group.Name == "Page" || group.Name == "Main" {
		return ""
	}
	return untrusted.Shorten(group.Name, maxCaption)
}

// excerpt cuts a long line to the place where the query's longest word stands.
func (s *search) excerpt(line *pagemap.Line) string {
	if len(line.Text) <= maxWholeLine {
		return line.Text
	}
	folded, place, longest := locale.Fold(line.Text), 0, 0
	for _, word := range append([]string{strings.Join(s.words, " ")}, s.words...) {
		if found, at := locate(folded, word); found > 0 && len(word) > longest {
			place, longest = at, len(word)
		}
	}
	from := unfoldedPlace(line.Text, place)
	return untrusted.GuardLine(pagemap.Excerpt(line, from, min(len(line.Text), from+longest), surround))
}

// foldStep is the bytes folded at a time to find a place again, and so how far off that place may be.
const foldStep = 32

// unfoldedPlace returns about where in text the given byte of its folded form comes from.
func unfoldedPlace(text string, place int) int {
	from := 0
	for i := range text {
		if i-from >= foldStep {
			if place -= len(locale.Fold(text[from:i])); place < 0 {
				break
			}
			from = i
		}
	}
	return from
}

// actionEntry gives an action with its group and, where its name does not say enough, its record.
func (s *search) actionEntry(a *pagemap.Action, ambiguous bool) entry {
	text := s.page.Notation(a)
	if a.Role == "link" && len(a.Name) > 0 {
		text = pagemap.Notation(a.Control, a.Ref)
	}
	var about []string
	if a.Href != "" && s.detailed {
		about = append(about, a.Entry().Href)
	} else if a.Href != "" && s.byHref {
		about = append(about, untrusted.Shorten(a.Entry().Href, maxHref))
	}
	if ambiguous && (a.Role != "link" || groupName(a.Group) == "") || s.detailed || a.Name == "" || len(s.words) > 0 {
		if context := s.recordOf(a); context != "" && context != a.Name {
			about = append(about, "in "+untrusted.Shorten(context, maxContext))
		}
	}
	if group := groupName(a.Group); group != "" {
		about = append(about, "("+group+")")
	}
	if len(about) > 0 {
		text += " " + untrusted.Inline(strings.Join(about, " "))
	}
	return entry{text: text, actions: []pagemap.Action{*a}}
}

// appendOptions adds all of an action's options.
func appendOptions(entries []entry, a *pagemap.Action) []entry {
	var labels []string
	size := 0
	for i, option := range a.Options {
		label := pagemap.OptionLabel(option)
		if labels, size = append(labels, label), size+len(label); size >= optionsPerLine || i == len(a.Options)-1 {
			entries = append(entries, entry{text: "options: " + untrusted.Inline(strings.Join(labels, "|"))})
			labels, size = nil, 0
		}
	}
	return entries
}

// terse writes each action as shadow-web does.
func terse(hits []hit) []entry {
	entries := make([]entry, len(hits))
	for i, h := range hits {
		e := h.action.Element()
		text := strings.TrimSpace("@" + e.ID + " " + e.Type + " " + e.Label)
		entries[i] = entry{text: text + " [" + e.Group + "]", actions: []pagemap.Action{*h.action}, terse: true}
	}
	return entries
}
