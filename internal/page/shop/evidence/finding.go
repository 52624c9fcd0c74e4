package evidence

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/declared/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/selector"
)

// Finding is a statement before its place is spelled out, which costs more than finding it.
type Finding struct {
	Channel Channel
	// Price or State is set, unless the statement could not be read.
	Price money.Price
	State stock.State
	Raw   string
	// Name is the words of the property or keys that the value stands under.
	Name  subject.Name
	Whose subject.Kind
	// Node holds the statement, in its text or else in Attribute. It is nil for a response.
	Node      *dom.Node
	Attribute string
	// JSON is the value, for a statement in JSON.
	JSON *jsontree.Value

	script   int
	blob     *state.Blob
	response *Response
	// entry or entryValue is the sibling that the statement is part of.
	entry      *dom.Node
	entryValue *jsontree.Value
	// unsure is true when nothing says whose the value is.
	unsure bool
	reason string
	notes  []string
}

// Provenance spells out where the statement stands in doc.
func (f *Finding) Provenance(doc *dom.Document) Provenance {
	if f.response != nil {
		return Provenance{Request: f.response.Method + " " + f.response.URL, ContentType: f.response.ContentType, Pointer: f.JSON.Pointer()}
	}
	p := Provenance{Selector: selector.For(doc, f.Node), Attribute: f.Attribute}
	if f.JSON == nil {
		return p
	}
	p.Pointer = f.pointer(f.JSON)
	if f.Attribute == "" {
		p.Script = strconv.Itoa(f.script)
	}
	if f.blob != nil && f.blob.Form == state.Literal {
		p.Offset = &f.blob.Offset
	}
	return p
}

func (f *Finding) pointer(v *jsontree.Value) string {
	if f.blob != nil {
		return f.blob.Pointer(v)
	}
	return v.Pointer()
}

func (f *Finding) observation(doc *dom.Document) Observation {
	o := Observation{Channel: f.Channel, Raw: f.Raw, Provenance: f.Provenance(doc), Subject: f.subject(doc), Status: "OK", Note: strings.Join(f.notes, "; ")}
	switch {
	case f.State != "":
		o.Value = stateValue(f.State)
		if f.State == stock.Limited || f.State == stock.PreOrder {
			o.Note = strings.Join(append(f.notes, strings.ReplaceAll(string(f.State), "_", "-")), "; ")
		}
	case f.Price.Amount != "":
		o.Value = &Value{Kind: "money", Amount: f.Price.Amount}
		if f.Price.Currency != "" {
			o.Value.Currency = &f.Price.Currency
		}
	default:
		o.Status = "PARSE_FAILURE"
	}
	return o
}

func (f *Finding) subject(doc *dom.Document) Subject {
	switch {
	case f.entryValue != nil:
		return Subject{"SIBLING", f.pointer(f.entryValue), f.reason}
	case f.entry != nil:
		return Subject{"SIBLING", selector.For(doc, f.entry), f.reason}
	case f.unsure:
		return Subject{Scope: "UNKNOWN", Reason: f.reason}
	default:
		return Subject{Scope: "PAGE", Reason: f.reason}
	}
}

// place sets whose the statement is from where its element stands.
func (f *Finding) place(page *subject.Page) {
	place := page.PlaceOf(f.Node)
	f.Whose, f.entry = place.Kind, place.Entry
	switch place.Kind {
	case subject.Neighbour:
		f.reason = "in a card or a section of other products"
	case subject.Cart:
		f.reason = "in a cart"
	case subject.Variant:
		f.reason = "one of several parallel options or rows"
	case subject.Frame:
		f.entry, f.unsure, f.reason = nil, true, "in the site's header, navigation or footer"
	case subject.Own:
	}
}
