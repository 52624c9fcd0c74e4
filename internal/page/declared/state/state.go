// Package state finds the data that a page carries for its own scripts. It parses and never runs.
package state

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/dom"
)

// Form is how a Blob was written, which says what a pointer into it starts from.
type Form string

// The forms.
const (
	// JSON is a script or an attribute that holds nothing else.
	JSON Form = "json"
	// Literal is an object or array in JavaScript, or the string given to JSON.parse.
	Literal Form = "literal"
	// Flight is one row of the stream that Next.js's app router pushes in pieces. Root has that row under its id.
	Flight Form = "flight"
	// Flattened is Nuxt's array in which objects name their values by index. Root is the tree that it
	// stands for, and Blob.Pointer gives places in the array.
	Flattened Form = "flattened"
)

// Blob is one piece of embedded data.
type Blob struct {
	Root *jsontree.Value
	Form Form
	// Node is the script, or the element that has Attribute.
	Node      *dom.Node
	Attribute string
	// Script is Node's place among all script elements, from 0.
	Script int
	// Offset is the byte of the script's text at which a Literal starts, and Name what it is assigned to.
	Offset int
	Name   string

	slots map[*jsontree.Value]*jsontree.Value
}

// Pointer returns the RFC 6901 pointer to where v is written.
func (b *Blob) Pointer(v *jsontree.Value) string {
	if slot := b.slots[v]; slot != nil {
		return slot.Pointer()
	}
	return v.Pointer()
}

// Find returns the page's embedded data, JSON-LD aside. Text that worthReading refuses is not parsed,
// nor is what lies past the budget.
func Find(doc *dom.Document, worthReading func(text string) bool, budget *jsontree.Budget) []*Blob {
	var blobs []*Blob
	var stream flightStream
	scripts := 0
	for _, n := range doc.Nodes {
		if budget.Exceeded() {
			break
		}
		blobs = append(blobs, inAttributes(n, worthReading, budget)...)
		if n.Atom != atom.Script {
			continue
		}
		place := Blob{Node: n, Script: scripts}
		scripts++
		switch text := n.RawText(); {
		case strings.Contains(text[:min(len(text), flightCallWithin)], flightCall):
			stream.add(place, text, budget)
		case worthReading(text):
			blobs = append(blobs, inScript(place, text, budget)...)
		}
	}
	return append(blobs, stream.rows(worthReading, budget)...)
}

func inAttributes(n *dom.Node, worthReading func(string) bool, budget *jsontree.Budget) []*Blob {
	var blobs []*Blob
	for _, attr := range n.Attrs {
		if attr.Value == "" || attr.Value[0] != '{' && attr.Value[0] != '[' || !worthReading(attr.Value) {
			continue
		}
		if root, err := budget.Parse(attr.Value); err == nil {
			blobs = append(blobs, &Blob{Root: root, Form: JSON, Node: n, Attribute: attr.Name})
		}
	}
	return blobs
}

func inScript(place Blob, text string, budget *jsontree.Budget) []*Blob {
	kind := strings.ToLower(place.Node.Attr("type"))
	if strings.Contains(kind, "ld+json") {
		return nil
	}
	if root, err := budget.Parse(text); err == nil {
		place.Root, place.Form = root, JSON
		if root.Kind == jsontree.Array && (place.Node.Attr("id") == "__NUXT_DATA__" || place.Node.HasAttr("data-nuxt-data")) {
			place.Form = Flattened
			place.Root, place.slots = unflatten(root)
		}
		return []*Blob{&place}
	}
	if kind != "" && kind != "module" && !strings.Contains(kind, "script") && !strings.Contains(kind, "json") {
		return nil
	}
	var blobs []*Blob
	for _, found := range literals(text, budget) {
		blob := place
		blob.Root, blob.Form, blob.Offset, blob.Name = found.root, Literal, found.offset, found.name
		blobs = append(blobs, &blob)
	}
	return blobs
}
