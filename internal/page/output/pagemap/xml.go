package pagemap

import (
	"cmp"
	"encoding/xml"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

func (p *Page) writeXML(m *Map, options Options) ([]Action, error) {
	doc, err := p.XML(p.Actions, options.Budget, options.Part, "map format=xml"+options.again())
	if err != nil {
		return nil, err
	}
	m.Text, m.Tokens, m.Parts = doc.Text, tokens.Count(doc.Text), doc.Parts
	return doc.Shown, nil
}

// Document is one part of some actions as grouped XML.
type Document struct {
	Text  string
	Parts int
	Shown []Action
}

// XML writes actions by group within the budget. When they need several parts, dialogs and forms
// come first and menus last, and a comment gives the call that gets the next part.
func (p *Page) XML(actions []Action, budget, part int, call string) (Document, error) {
	open := "<page" + p.identity(budget) + ">\n"
	rest := func(count, next int) string {
		return "<!-- " + more(count, "action") + " (" + call + " part=" + strconv.Itoa(next) + ") -->\n"
	}
	room := budget - tokens.Count(open+"</page>")
	if room < 0 {
		return Document{}, TooSmall(budget)
	}
	parts, ok := dealXML(grouped(actions), room, true)
	if !ok {
		room -= tokens.Count(rest(len(actions), len(actions)))
		urgentFirst := slices.Clone(actions)
		slices.SortStableFunc(urgentFirst, func(a, b Action) int { return p.urgency(&a) - p.urgency(&b) })
		if parts, ok = dealXML(grouped(urgentFirst), room, false); !ok {
			return Document{}, TooSmall(budget)
		}
	}
	if part > len(parts) {
		return Document{}, NoSuchPart(part, len(parts))
	}
	text := open + groupsXML(parts[part-1], room)
	if left := len(slices.Concat(parts[part:]...)); left > 0 {
		text += rest(left, part+1)
	}
	return Document{Text: text + "</page>", Parts: len(parts), Shown: parts[part-1]}, nil
}

// Labelled returns the page with another address and title in its XML.
func (p *Page) Labelled(url, title string) *Page {
	labelled := *p
	labelled.url, labelled.title = url, title
	return &labelled
}

func (p *Page) identity(budget int) string {
	return attribute("url", fitURL(safeURL(cmp.Or(p.url, p.Doc.URL)), budget)) +
		attribute("title", fitTitle(untrusted.Inline(cmp.Or(p.title, p.Doc.Title())), budget))
}

func (p *Page) urgency(a *Action) int {
	region := control.RegionOf(p.Doc, a.Face())
	switch {
	case region == control.Dialog:
		return 0
	case a.Group.IsForm():
		return 1
	case !isFurniture(region):
		return 2
	case region != control.Footer:
		return 3
	default:
		return 4
	}
}

const groupEnd = "</group>\n"

// dealXML divides actions into parts of room tokens. It fails if one does not fit, or with single if all do not.
func dealXML(actions []Action, room int, single bool) (parts [][]Action, ok bool) {
	from, left := 0, room
	for i := range actions {
		e := fitted(actions[i].Element(), room)
		cost, opening := tokens.Count(e.xml()), tokens.Count(groupStart(e.Group)+groupEnd)
		if cost+opening > room {
			return nil, false
		}
		continues := i > from && actions[i-1].Group.Name == actions[i].Group.Name
		if !continues {
			cost += opening
		}
		if cost > left && single {
			return nil, false
		} else if cost > left {
			parts, from, left = append(parts, actions[from:i]), i, room
			if continues {
				cost += opening
			}
		}
		left -= cost
	}
	return append(parts, actions[from:]), true
}

func groupsXML(actions []Action, room int) string {
	var text strings.Builder
	for i := range actions {
		e := fitted(actions[i].Element(), room)
		if i == 0 || actions[i-1].Group.Name != actions[i].Group.Name {
			text.WriteString(groupStart(e.Group))
		}
		text.WriteString(e.xml())
		if i+1 == len(actions) || actions[i+1].Group.Name != actions[i].Group.Name {
			text.WriteString(groupEnd)
		}
	}
	return text.String()
}

// fitted cuts an element's texts so that one action cannot be too large for a part.
func fitted(e Element, room int) Element {
	for _, text := range [...]*string{&e.Type, &e.Label, &e.Href, &e.Placeholder, &e.Group, &e.Value} {
		*text = tokens.Truncate(*text, max(room/12, 4))
	}
	return e
}

func groupStart(name string) string { return "<group" + attribute("name", name) + ">\n" }

func (e Element) xml() string {
	text := "<action" + attribute("id", e.ID) + attribute("type", e.Type)
	for _, optional := range [...][2]string{{"label", e.Label}, {"href", e.Href}, {"placeholder", e.Placeholder}, {"value", e.Value}, {"state", e.State}} {
		if optional[1] != "" {
			text += attribute(optional[0], optional[1])
		}
	}
	return text + attribute("group", e.Group) + "/>\n"
}

func attribute(name, value string) string {
	var text strings.Builder
	_ = xml.EscapeText(&text, []byte(value)) // A Builder never fails.
	return " " + name + `="` + strings.ReplaceAll(text.String(), "&#39;", "'") + `"`
}
