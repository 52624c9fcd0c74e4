package schemaorg

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// maxValueNodes separates a property's text from a whole section that carries a property's name,
// such as articleBody. Reading the text of nested sections would take quadratic time.
const maxValueNodes = 400

// markupReader reads microdata and RDFa from elements that it is shown in reading order.
type markupReader struct {
	things []*Thing
	// open holds the things whose elements enclose the current one.
	open []*Thing
	// strays are properties outside any item, which an itemref may claim.
	strays []Value
}

func (r *markupReader) visit(n *dom.Node) {
	var names, types string
	source, opens := Source{Node: n}, false
	for _, attr := range n.Attrs {
		switch attr.Name {
		case "itemprop":
			names, source.Syntax = attr.Value, Microdata
		case "itemscope":
			opens, source.Syntax = true, Microdata
		case "itemtype":
			types, opens, source.Syntax = attr.Value, true, Microdata
		case "typeof", "property":
			if source.Syntax == "" {
				names, types, opens, source.Syntax = n.Attr("property"), n.Attr("typeof"), n.HasAttr("typeof"), RDFa
			}
		}
	}
	if source.Syntax == "" {
		return
	}
	owner := r.owner(source)
	value := Value{Source: source}
	if opens {
		value.Thing = r.openThing(types, source)
	} else if owner != nil || source.Syntax == Microdata {
		value.Text = valueOf(n)
	}
	for name := range strings.FieldsSeq(names) {
		if value.Name = Term(name); owner != nil {
			owner.adopt(value)
		} else if source.Syntax == Microdata {
			r.strays = append(r.strays, value)
		}
	}
}

func (r *markupReader) owner(source Source) *Thing {
	for len(r.open) > 0 {
		if last := r.open[len(r.open)-1]; !last.Source.Node.Contains(source.Node) {
			r.open = r.open[:len(r.open)-1]
		} else if last.Source.Syntax == source.Syntax {
			return last
		} else {
			break
		}
	}
	return nil
}

func (r *markupReader) openThing(types string, source Source) *Thing {
	thing := &Thing{ID: source.Node.Attr("itemid"), Source: source}
	for name := range strings.FieldsSeq(types) {
		thing.Types = append(thing.Types, Term(name))
	}
	r.things, r.open = append(r.things, thing), append(r.open, thing)
	return thing
}

func (t *Thing) adopt(value Value) {
	t.Values = append(t.Values, value)
	if child := value.Thing; child != nil && child.Parent == nil && child.Source.Node.Index > t.Source.Node.Index {
		child.Parent, child.Property = t, value.Name
	}
}

// finish follows each itemref and returns the things.
func (r *markupReader) finish(doc *dom.Document) []*Thing {
	if len(r.strays) == 0 {
		return r.things
	}
	strays := map[*dom.Node][]Value{}
	for _, value := range r.strays {
		strays[value.Source.Node] = append(strays[value.Source.Node], value)
	}
	for _, thing := range r.things {
		for id := range strings.FieldsSeq(thing.Source.Node.Attr("itemref")) {
			target := thing.Source.Node.Scope.ByID(id)
			if target == nil {
				continue
			}
			for _, n := range doc.Nodes[target.Index:min(target.End, target.Index+maxValueNodes)] {
				for _, value := range strays[n] {
					thing.adopt(value)
				}
			}
		}
	}
	return r.things
}

func valueOf(n *dom.Node) string {
	if content := plain(n.Attr("content")); content != "" {
		return content
	}
	var attribute string
	switch n.Atom {
	case atom.A, atom.Area, atom.Link:
		// Sites put a name on a link and mean its text.
		if property := n.Attr("itemprop") + n.Attr("property"); n.Atom != atom.A || !namesText(property) {
			attribute = "href"
		}
	case atom.Img, atom.Audio, atom.Video, atom.Source, atom.Embed, atom.Iframe, atom.Track:
		attribute = "src"
	case atom.Object:
		attribute = "data"
	case atom.Data, atom.Meter, atom.Input:
		attribute = "value"
	case atom.Time:
		attribute = "datetime"
	}
	if value := strings.TrimSpace(n.Attr(attribute)); value != "" || n.Size() > maxValueNodes {
		return value
	}
	if text := n.VisibleText(); text != "" {
		return text
	}
	return dom.Collapse(n.RawText())
}

func namesText(property string) bool {
	switch Term(property) {
	case "name", "author", "brand", "headline":
		return true
	}
	return false
}
