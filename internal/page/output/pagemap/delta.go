package pagemap

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/text/tokens"
)

// Delta is how a page's actions differ from those before, by ref. No slice in it is nil.
type Delta struct {
	Appeared    []Element       `json:"appeared"`
	Changed     []ChangedAction `json:"changed"`
	Disappeared []Element       `json:"disappeared"`
}

// ChangedAction is one action as it is and as it was.
type ChangedAction struct {
	Current  Element `json:"current"`
	Previous Element `json:"previous"`
}

// Compare returns the actions that appeared, changed (in name, address, value or state) and went.
func Compare(before, after *Page) Delta {
	delta := Delta{Appeared: []Element{}, Changed: []ChangedAction{}, Disappeared: []Element{}}
	old := make(map[int]*Action, len(before.Actions))
	for i := range before.Actions {
		old[before.Actions[i].Ref] = &before.Actions[i]
	}
	for i := range after.Actions {
		now := &after.Actions[i]
		previous, existed := old[now.Ref]
		delete(old, now.Ref)
		if !existed {
			delta.Appeared = append(delta.Appeared, now.Element())
		} else if c := (ChangedAction{now.withState(), previous.withState()}); c.Current != c.Previous || now.Value != previous.Value {
			delta.Changed = append(delta.Changed, c)
		}
	}
	for i := range before.Actions {
		if a := &before.Actions[i]; old[a.Ref] != nil {
			delta.Disappeared = append(delta.Disappeared, a.Element())
		}
	}
	return delta
}

func (a *Action) withState() Element {
	e := a.Element()
	e.Value, e.State = valueOf(a.Control), strings.Join(states(a.Control), " ")
	if a.Filled && e.Value == "" {
		e.Value = "***"
	}
	return e
}

// writeDeltaXML writes the skeleton and as many of the delta's actions as fit. The counts are of all.
func (p *Page) writeDeltaXML(m *Map, delta Delta, budget int, wording hint.Wording) error {
	current := make([]Element, len(delta.Changed))
	for i, c := range delta.Changed {
		current[i] = c.Current
	}
	sections := []struct {
		tag      string
		elements []Element
		text     string
	}{{tag: "appeared", elements: delta.Appeared}, {tag: "changed", elements: current}, {tag: "disappeared", elements: delta.Disappeared}}
	var groups strings.Builder
	write := func(left int) string {
		text := `<page diff="true">` + "\n<skeleton" + p.identity(budget) + ">\n" + groups.String() + "</skeleton>\n<delta>\n"
		for _, s := range sections {
			text += "<" + s.tag + attribute("count", strconv.Itoa(len(s.elements))) + ">\n" + s.text + "</" + s.tag + ">\n"
		}
		if left > 0 {
			text += "<!-- " + more(left, "action") + wording.Say(hint.MoreXML) + " -->\n"
		}
		return text + "</delta>\n</page>"
	}
	left := len(delta.Appeared) + len(current) + len(delta.Disappeared)
	room := budget - tokens.Count(write(left))
	if room < 0 {
		return TooSmall(budget)
	}
	keep, shown := room*3/4, map[string]bool{}
	for _, group := range p.Groups() {
		line := "<group" + attribute("name", group.Name) + attribute("count", strconv.Itoa(len(group.Elements))) + "/>\n"
		if cost := tokens.Count(line); room-cost >= keep {
			groups.WriteString(line)
			room -= cost
		}
	}
	for _, i := range [...]int{1, 0, 2} {
		var text strings.Builder
		for _, e := range sections[i].elements {
			line := fitted(e, budget).xml()
			cost := tokens.Count(line)
			if cost > room {
				break
			}
			text.WriteString(line)
			room, left, shown[e.ID] = room-cost, left-1, true
		}
		sections[i].text = text.String()
	}
	for i := range m.Actions {
		m.Actions[i].Shown = shown[strconv.Itoa(m.Actions[i].Ref)]
	}
	m.Text = write(left)
	m.Tokens = tokens.Count(m.Text)
	return nil
}
