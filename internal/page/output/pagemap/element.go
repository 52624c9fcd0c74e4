package pagemap

import (
	"slices"
	"strconv"

	"example.com/porthole/internal/page/text/untrusted"
)

// Element is an action in shadow-web's shape.
type Element struct {
	ID          string `json:"id"`
	Type        string `json:"type"`
	Label       string `json:"label,omitempty"`
	Href        string `json:"href,omitempty"`
	Placeholder string `json:"placeholder,omitempty"`
	Group       string `json:"group"`
	// Value and State are given only for an action that changed.
	Value string `json:"value,omitempty"`
	State string `json:"state,omitempty"`
}

// Group is the actions that share a group's name, in shadow-web's shape.
type Group struct {
	Name     string    `json:"name"`
	Elements []Element `json:"elements"`
}

// Element describes the action. Its text is safe to show.
func (a *Action) Element() Element {
	return Element{
		ID: strconv.Itoa(a.Ref), Type: untrusted.Inline(a.Type), Label: nameOf(a.Control), Href: safeURL(a.Href),
		Placeholder: untrusted.Shorten(untrusted.Inline(a.Placeholder), maxName), Group: untrusted.Inline(a.Group.Name),
	}
}

// Elements returns all actions in reading order.
func (p *Page) Elements() []Element {
	elements := make([]Element, len(p.Actions))
	for i := range p.Actions {
		elements[i] = p.Actions[i].Element()
	}
	return elements
}

// Groups returns all actions by group, in the order in which the groups first appear.
func (p *Page) Groups() []Group { return GroupsOf(p.Actions) }

// GroupsOf is Groups for some of a page's actions.
func GroupsOf(actions []Action) []Group {
	groups := []Group{}
	for _, a := range grouped(actions) {
		element := a.Element()
		if len(groups) == 0 || groups[len(groups)-1].Name != element.Group {
			groups = append(groups, Group{Name: element.Group})
		}
		last := &groups[len(groups)-1]
		last.Elements = append(last.Elements, element)
	}
	return groups
}

// grouped returns a copy of actions in which those with one group's name stand together.
func grouped(actions []Action) []Action {
	order := map[string]int{}
	for _, a := range actions {
		if _, ok := order[a.Group.Name]; !ok {
			order[a.Group.Name] = len(order)
		}
	}
	sorted := slices.Clone(actions)
	slices.SortStableFunc(sorted, func(a, b Action) int { return order[a.Group.Name] - order[b.Group.Name] })
	return sorted
}
