package schemaorg

import (
	"html"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/dom"
)

// linkedReader reads a page's JSON-LD scripts, which share their ids.
type linkedReader struct {
	data    *Data
	scripts int
	byID    map[string]*Thing
	budget  jsontree.Budget
}

func (r *linkedReader) read(script *dom.Node) {
	source := Source{Syntax: JSONLD, Node: script, Script: r.scripts}
	r.scripts++
	text := script.RawText()
	if !strings.Contains(text, `"`) {
		// A template escaped the whole script as HTML.
		text = html.UnescapeString(text)
	}
	roots := r.budget.Salvage(text)
	if r.budget.Exceeded() || len(roots) == 0 && strings.Trim(text, "{}[] \t\r\n") != "" {
		r.data.Unreadable = append(r.data.Unreadable, source)
	}
	for _, source.JSON = range roots {
		r.add(nil, "", source)
	}
}

// add gives owner, which is nil at the top level, the values that source holds.
func (r *linkedReader) add(owner *Thing, name string, source Source) {
	json := source.JSON
	value := Value{Name: name, Source: source}
	switch json.Kind {
	case jsontree.Null:
		return
	case jsontree.Array:
		for _, source.JSON = range json.Children {
			r.add(owner, name, source)
		}
		return
	case jsontree.Object:
		for _, keyword := range []string{"@value", "@list", "@set"} {
			if source.JSON = json.Get(keyword); source.JSON != nil {
				r.add(owner, name, source)
				return
			}
		}
		value.Thing = r.thing(owner, name, value.Source)
	default:
		value.Text = plain(json.Text)
	}
	if owner != nil {
		owner.Values = append(owner.Values, value)
	}
}

func (r *linkedReader) thing(parent *Thing, property string, source Source) *Thing {
	json := source.JSON
	thing := &Thing{ID: json.Get("@id").Scalar(), Parent: parent, Property: property, Source: source}
	r.data.Things = append(r.data.Things, thing)
	for _, source.JSON = range json.Children {
		switch key := source.JSON.Key; {
		case key == "@graph":
			r.add(nil, "", source)
		case key == "@type" || key == "type" && json.Get("@type") == nil:
			for name := range source.JSON.All() {
				if name.Text != "" {
					thing.Types = append(thing.Types, Term(name.Text))
				}
			}
		case !strings.HasPrefix(key, "@"):
			r.add(thing, Term(key), source)
		}
	}
	if known := r.byID[thing.ID]; thing.ID != "" && len(thing.Values) > 0 && (known == nil || len(thing.Values) > len(known.Values)) {
		r.byID[thing.ID] = thing
	}
	return thing
}

// resolve points each link at the fullest thing with its id, and drops the links and empty wrappers
// from the list of things. Things that share an id are not merged: shops give one id to many offers.
func (r *linkedReader) resolve() {
	things := r.data.Things[:0]
	for _, thing := range r.data.Things {
		for i := range thing.Values {
			value := &thing.Values[i]
			if link := value.Thing; link != nil && link.ID != "" && len(link.Values) == 0 {
				if value.Thing = r.byID[link.ID]; value.Thing == nil {
					value.Text = link.ID
				}
			}
		}
		if len(thing.Values) > 0 || len(thing.Types) > 0 && r.byID[thing.ID] == nil {
			things = append(things, thing)
		}
	}
	r.data.Things = things
}

// plain undoes the HTML escaping that templates apply to text in JSON and, twice, in attributes.
func plain(text string) string {
	// Without a semicolon, "&copy=1" is a URL's query and not a character reference.
	if strings.Contains(text, ";") {
		text = html.UnescapeString(text)
	}
	return dom.Collapse(text)
}
