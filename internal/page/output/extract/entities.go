package extract

import (
	"iter"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/text/locale"
)

// Entity is a declared thing with its main properties, spelled as the page declares them.
type Entity struct {
	Type       string            `json:"type"`
	Source     string            `json:"source"`
	Properties map[string]string `json:"properties"`
}

// maxJoinedValues is how many values of one property are reported.
const maxJoinedValues = 50

// findSubject returns the thing that the page is about. One of several of its kind is an entry
// of a listing, unless it bears the page's title.
func (p *page) findSubject() *schemaorg.Thing {
	title := p.doc.Title()
	if p.heading != nil {
		title += p.heading.VisibleText()
	}
	title = locale.FoldedAlphanumerics(title)
	var alone *schemaorg.Thing
	for _, kind := range entityKinds() {
		things := slices.DeleteFunc(p.data.Find(kind.types...), func(t *schemaorg.Thing) bool { return !standsAlone(t) })
		names := map[string]bool{}
		for _, thing := range things {
			name := locale.FoldedAlphanumerics(thing.Text("headline", "name", "title"))
			if names[name] = true; name != "" && strings.Contains(title, name) && !thing.Is(businessTypes...) {
				return thing
			}
		}
		if alone == nil && len(names) == 1 {
			alone = things[0]
		}
	}
	return alone
}

func standsAlone(t *schemaorg.Thing) bool {
	return t.Parent == nil || t.Property == "mainEntity" && !t.Parent.Is("FAQPage")
}

func kindOf(thing *schemaorg.Thing) entityKind {
	for _, kind := range entityKinds() {
		if thing.Is(kind.types...) {
			return kind
		}
	}
	return entityKind{}
}

func (p *page) entities() []Entity {
	var entities []Entity
	for _, thing := range p.data.Things {
		if !standsAlone(thing) && thing.Property != "video" {
			continue
		}
		properties := map[string]string{}
		for found := range propertiesOf(thing) {
			properties[found.Field] = found.Value
		}
		if len(properties) > 0 {
			entities = append(entities, Entity{Type: thing.Types[0], Source: string(thing.Source.Syntax), Properties: properties})
		}
	}
	return entities
}

// propertiesOf yields the thing's reported properties, and whether each is a key fact.
func propertiesOf(thing *schemaorg.Thing) iter.Seq2[Claim, bool] {
	return func(yield func(Claim, bool) bool) {
		for property := range strings.FieldsSeq(kindOf(thing).properties) {
			property, isKey := strings.CutPrefix(property, "*")
			name, paths, renamed := strings.Cut(property, "=")
			if !renamed {
				paths = name
			}
			if claim := follow(thing, paths); claim.Value != "" && !yield(claim.as(name), isKey) {
				return
			}
		}
	}
}

func follow(thing *schemaorg.Thing, paths string) Claim {
	for path := range strings.SplitSeq(paths, "|") {
		owner, steps := thing, strings.Split(path, ".")
		for _, step := range steps[:len(steps)-1] {
			owner = owner.Child(step)
		}
		values := owner.All(steps[len(steps)-1])
		var texts []string
		for _, value := range values[:min(len(values), maxJoinedValues)] {
			if text := spell(value, 2); text != "" && !slices.Contains(texts, text) {
				texts = append(texts, text)
			}
		}
		if len(texts) > 0 {
			return Claim{Value: strings.Join(texts, "; "), Source: values[0].Source}
		}
	}
	return Claim{}
}

// spell returns a value as a line of text, following links to the given depth.
func spell(value schemaorg.Value, depth int) string {
	thing := value.Thing
	switch {
	case thing == nil && strings.Contains(value.Text, "schema.org/"):
		return schemaorg.Term(value.Text)
	case thing == nil || depth == 0 || thing.Is("Person", "Organization"):
		return value.Label()
	case thing.Text("opens") != "":
		var days []string
		for _, day := range thing.All("dayOfWeek") {
			days = append(days, schemaorg.Term(day.Label()))
		}
		return strings.TrimSpace(strings.Join(days, ", ") + " " + thing.Text("opens") + "-" + thing.Text("closes"))
	}
	var parts []string
	for _, name := range spelledOut {
		if part := spell(thing.Get(name), depth-1); part != "" {
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, ", ")
}
