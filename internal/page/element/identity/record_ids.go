package identity

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// idReach is how many ancestors may carry the id of a control's record.
	idReach = 8
	// maxFormIDs keeps a form that holds a whole table from giving every row's id to every control.
	maxFormIDs = 4
)

func stableAttrs(n *dom.Node) []dom.Attr {
	var kept []dom.Attr
	for _, attr := range n.Attrs {
		if slices.Contains(namingAttrs, attr.Name) || slices.Contains(describingAttrs, attr.Name) {
			kept = append(kept, attr)
		}
	}
	return kept
}

func linkOf(c *control.Control) string {
	if c.Node.LeadsNowhere() {
		return ""
	}
	return c.Href
}

// Route returns an address without what changes within one view: search terms, filters and anchors.
func Route(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || parsed.Opaque != "" {
		return address
	}
	route := parsed.Scheme + "://" + parsed.Host + parsed.Path
	query := parsed.Query()
	for _, name := range slices.Sorted(maps.Keys(query)) {
		if namesRecord(name) {
			route += "&" + name + "=" + query.Get(name)
		}
	}
	if fragment, _, _ := strings.Cut(parsed.Fragment, "?"); strings.ContainsAny(fragment, "/=0123456789") {
		route += "#" + fragment
	}
	return route
}

// namesRecord reports whether an attribute, field or parameter of this name says which record is meant.
func namesRecord(name string) bool {
	if strings.HasSuffix(name, "Id") || strings.HasSuffix(name, "ID") {
		name = name[:len(name)-2] + "-id"
	}
	name = strings.ToLower(name)
	last := name[strings.LastIndexAny(name, "-_.")+1:]
	return (slices.Contains(keyWords, last) || lexicon.RecordNoun.Is(last)) &&
		!slices.ContainsFunc(passingKeyWords, func(word string) bool { return strings.Contains(name, word) })
}

// formIDs keeps each form's record ids, which all of its controls share.
type formIDs map[*dom.Node][]dom.Attr

func (t formIDs) around(doc *dom.Document, c *control.Control) []dom.Attr {
	var recordIDs []dom.Attr
	if c.Node.Atom == atom.Button || c.Role == "checkbox" || c.Role == "radio" {
		recordIDs = appendID(recordIDs, "value", c.Node.Attr("value"))
	}
	n := c.Node
	for reach := 0; reach < idReach && n != nil && n.Atom != atom.Body; reach, n = reach+1, n.Parent {
		for _, attr := range n.Attrs {
			if name, isData := strings.CutPrefix(attr.Name, "data-"); isData && namesRecord(name) || attr.Name == "row-id" {
				recordIDs = appendID(recordIDs, attr.Name, attr.Value)
			}
		}
	}
	if form := c.Group.Node; form.Atom == atom.Form {
		if _, known := t[form]; !known {
			t[form] = idsOfForm(doc, form)
		}
		recordIDs = append(recordIDs, t[form]...)
	}
	return recordIDs
}

func idsOfForm(doc *dom.Document, form *dom.Node) []dom.Attr {
	var recordIDs []dom.Attr
	if action := form.Attr("action"); locale.HasFigure(action) {
		recordIDs = appendID(recordIDs, "action", Route(action))
	}
	for _, n := range doc.Descendants(form) {
		// A hidden field that mirrors a picker has a record's name too, but is not the form's own id.
		if name := strings.ToLower(n.Attr("name")); n.Atom == atom.Input && aria.InputType(n) == "hidden" && slices.Contains(keyWords, name) {
			if recordIDs = appendID(recordIDs, "field "+name, n.Attr("value")); len(recordIDs) > maxFormIDs {
				return nil
			}
		}
	}
	return recordIDs
}

func appendID(recordIDs []dom.Attr, name, value string) []dom.Attr {
	if value == "" || lookup(recordIDs, name) != "" {
		return recordIDs
	}
	return append(recordIDs, dom.Attr{Name: name, Value: value})
}

// recordIDChanged reports whether an id in the markup around the control now has another value.
func (c comparison) recordIDChanged() bool {
	old, now := c.old, c.now
	return slices.ContainsFunc(old.RecordIDs, func(id dom.Attr) bool {
		value := lookup(now.RecordIDs, id.Name)
		// A toggle's value changes with its label.
		return value != "" && value != id.Value && (id.Name != "value" || old.Name == now.Name)
	})
}
