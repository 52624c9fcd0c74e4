// Package schemaorg reads what a page declares about itself (JSON-LD, microdata, RDFa and
// OpenGraph) as one tree in which every value knows where it was written.
package schemaorg

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/dom"
)

// Data is everything that a page declares.
type Data struct {
	// Things holds every thing once, nested ones too: those of JSON-LD, then those of the markup.
	Things []*Thing
	// Meta has a value for each meta element of the top document, named in lower case: OpenGraph
	// ("og:title", "product:price:amount") and plain names ("author") alike. It is never nil.
	Meta *Thing
	// Unreadable are the JSON-LD scripts from which nothing could be read, or that go past the most values of a page.
	Unreadable []Source
}

// Thing is an item with properties. Its methods accept a nil Thing, so that calls can be chained.
// Resolved links can form cycles.
type Thing struct {
	// Types are bare names, such as "Product".
	Types  []string
	ID     string
	Values []Value
	// Parent is the thing that this one was written inside, and Property its name there. A top-level
	// thing, or a member of a @graph, has neither.
	Parent   *Thing
	Property string
	Source   Source
}

// Value is one value of a property: text, or another thing. An array gives a Value for each item.
type Value struct {
	Name string
	// Text is on one line, with character references decoded. A number keeps its spelling. For a link
	// that leads to no thing in the page, it is the @id.
	Text   string
	Thing  *Thing
	Source Source
}

// Syntax is the notation that a value was written in.
type Syntax string

// The notations.
const (
	JSONLD    Syntax = "json-ld"
	Microdata Syntax = "microdata"
	RDFa      Syntax = "rdfa"
	MetaTag   Syntax = "meta"
)

// Source is where a thing or a value was written.
type Source struct {
	Syntax Syntax
	// Node is the element that holds it; for JSON-LD, the script.
	Node *dom.Node
	// Script counts the page's JSON-LD scripts from 0, and JSON is the value in that script.
	Script int
	JSON   *jsontree.Value
}

// Pointer returns the JSON pointer within the script, or "" for markup.
func (s Source) Pointer() string {
	if s.JSON == nil {
		return ""
	}
	return s.JSON.Pointer()
}

// Of returns what the page declares.
var Of = dom.Memo(func(doc *dom.Document) *Data {
	data := &Data{Meta: &Thing{Source: Source{Syntax: MetaTag, Node: doc.Root}}}
	linked, marked := linkedReader{data: data, byID: map[string]*Thing{}}, markupReader{}
	for _, n := range doc.Nodes {
		// What an embedded page declares is about that page.
		if len(n.Attrs) == 0 || n.Scope.Frame != doc.Root.Scope.Frame {
			continue
		}
		switch {
		case n.Atom == atom.Script && strings.Contains(strings.ToLower(n.Attr("type")), "ld+json"):
			linked.read(n)
		case n.Atom == atom.Meta:
			data.addMeta(n)
		}
		marked.visit(n)
	}
	linked.resolve()
	data.Things = append(data.Things, marked.finish(doc)...)
	return data
})

func (d *Data) addMeta(n *dom.Node) {
	content := plain(n.Attr("content"))
	if content == "" {
		return
	}
	property, name := strings.ToLower(n.Attr("property")), strings.ToLower(n.Attr("name"))
	for _, key := range slices.Compact([]string{property, name}) {
		if key = strings.TrimSpace(key); key != "" {
			d.Meta.Values = append(d.Meta.Values, Value{Name: key, Text: content, Source: Source{Syntax: MetaTag, Node: n}})
		}
	}
}

// Find returns the things that have one of the types.
func (d *Data) Find(types ...string) []*Thing {
	var found []*Thing
	for _, thing := range d.Things {
		if thing.Is(types...) {
			found = append(found, thing)
		}
	}
	return found
}

// Is reports whether the thing has one of the types, in any case.
func (t *Thing) Is(types ...string) bool {
	return t != nil && slices.ContainsFunc(t.Types, func(own string) bool {
		return slices.ContainsFunc(types, func(wanted string) bool { return strings.EqualFold(own, wanted) })
	})
}

// All returns every value of a property, whose name may be in any case.
func (t *Thing) All(name string) []Value {
	if t == nil {
		return nil
	}
	var values []Value
	for _, value := range t.Values {
		if strings.EqualFold(value.Name, name) {
			values = append(values, value)
		}
	}
	return values
}

// Get returns the first value of the first of the properties that has one, or the zero Value.
func (t *Thing) Get(names ...string) Value {
	if t == nil {
		return Value{}
	}
	for _, name := range names {
		for i := range t.Values {
			if value := &t.Values[i]; strings.EqualFold(value.Name, name) && (value.Text != "" || value.Thing != nil) {
				return *value
			}
		}
	}
	return Value{}
}

// Text returns the Label of what Get returns.
func (t *Thing) Text(names ...string) string { return t.Get(names...).Label() }

// Child returns the Thing of what Get returns, or nil.
func (t *Thing) Child(names ...string) *Thing { return t.Get(names...).Thing }

// Label returns the value's text or, for a thing, its name: a brand or an author may be either.
func (v Value) Label() string {
	if v.Thing != nil {
		return v.Thing.Get("name").Text
	}
	return v.Text
}

// URL returns the absolute address that the value is or, for a thing such as an image, has.
func (v Value) URL() string {
	link := v.Text
	if v.Thing != nil {
		if link = v.Thing.Get("url", "contentUrl").Text; link == "" && !strings.ContainsAny(v.Thing.ID, "#_") {
			link = v.Thing.ID
		}
	}
	if link == "" {
		return ""
	}
	return v.Source.Node.Resolve(link)
}

// Term returns a name without its vocabulary: "InStock" for "https://schema.org/InStock".
func Term(name string) string {
	name = strings.TrimRight(strings.TrimSpace(name), "/")
	return name[strings.LastIndexAny(name, "/:#")+1:]
}
