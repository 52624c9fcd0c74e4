package evidence

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
)

// Structured returns the statements in JSON-LD, microdata, RDFa and OpenGraph.
func Structured(doc *dom.Document, page *subject.Page, field Field) []Finding {
	data := schemaorg.Of(doc)
	r := structuredReader{doc: doc, page: page, field: field, own: map[*schemaorg.Thing]bool{}, seen: map[*dom.Node]bool{}, looked: map[property][]schemaorg.Value{}}
	r.takeOwn(page.Products())
	for _, thing := range data.Things {
		for _, value := range thing.Values {
			if value.Thing == nil && r.isField(value.Name) {
				r.addOffer(thing, value)
			}
		}
	}
	for _, value := range data.Meta.Values {
		if name, ok := metaProperty(value.Name); ok && r.isField(name) && !r.seen[value.Source.Node] {
			prefix := value.Name[:strings.LastIndexByte(value.Name, ':')+1]
			r.add(r.read(value, r.text(data.Meta, prefix+"currency")))
		}
	}
	r.addStrays()
	return r.found
}

type structuredReader struct {
	doc    *dom.Document
	page   *subject.Page
	field  Field
	own    map[*schemaorg.Thing]bool
	seen   map[*dom.Node]bool
	looked map[property][]schemaorg.Value
	// variants counts the codes that the page's own products have in each notation.
	variants map[schemaorg.Syntax]int
	found    []Finding
}

type property struct {
	of   *schemaorg.Thing
	name string
}

func (r *structuredReader) takeOwn(products []*schemaorg.Thing) {
	r.variants = map[schemaorg.Syntax]int{}
	seen := map[string]bool{"": true}
	for _, product := range products {
		r.own[product] = true
		if code := product.Text("sku", "gtin13", "gtin", "mpn"); !seen[code] {
			seen[code] = true
			r.variants[product.Source.Syntax]++
		}
	}
}

func (r *structuredReader) isField(name string) bool {
	names := priceProperties[:]
	if r.field == Availability {
		names = availabilityProperties[:]
	}
	return slices.ContainsFunc(names, func(known string) bool { return strings.EqualFold(known, name) })
}

// metaProperty returns the "price" of "product:sale_price:amount".
func metaProperty(name string) (string, bool) {
	vocabulary, rest, _ := strings.Cut(name, ":")
	if vocabulary != "og" && vocabulary != "product" {
		return "", false
	}
	rest = strings.TrimSuffix(strings.TrimPrefix(rest, "product:"), "amount")
	if rest = strings.TrimSuffix(strings.TrimSuffix(rest, "standard_"), ":"); strings.HasSuffix(rest, "price") {
		return "price", true
	}
	return rest, true
}

func (r *structuredReader) add(f Finding) {
	if f.Raw != "" {
		r.seen[f.Node] = true
		r.found = append(r.found, f)
	}
}

// Declared returns a finding that says where a declared value stands and how it is spelled there.
func Declared(value schemaorg.Value) Finding {
	source := value.Source
	f := Finding{Channel: StructuredData, Name: subject.Split(value.Name), Node: source.Node, JSON: source.JSON, script: source.Script}
	if f.JSON != nil {
		if f.Raw = f.JSON.Text; f.Raw == "" && f.JSON.Get("@value") != nil {
			f.JSON = f.JSON.Get("@value")
			f.Raw = f.JSON.Text
		}
		return f
	}
	for _, attribute := range [...]string{"content", "href", "src", "value"} {
		if raw := f.Node.Attr(attribute); raw != "" && (value.Text == "" || dom.Collapse(raw) == value.Text || attribute == "content") {
			f.Raw, f.Attribute = raw, attribute
			return f
		}
	}
	if f.Node.Size() <= maxValueNodes {
		f.Raw = dom.Collapse(f.Node.RawText())
	}
	return f
}

// maxValueNodes separates an element that holds a value from a section that was given its name.
const maxValueNodes = 64

func (r *structuredReader) read(value schemaorg.Value, currency string) Finding {
	f := Declared(value)
	if r.field == Availability {
		f.State = stock.ReadData(f.Raw)
		return f
	}
	hints := money.HintsOf(r.doc)
	hints.Currency = cmp.Or(money.Code(currency), hints.Currency)
	if f.JSON != nil || f.Attribute != "" {
		f.Price, _ = money.ParseData(cmp.Or(value.Text, f.Raw), hints)
	} else if shown, ok := money.In(r.doc, f.Node); ok {
		f.Price = money.Price{Amount: shown.Amount, Currency: cmp.Or(money.Code(currency), shown.Currency)}
	} else {
		f.Price, _ = money.Parse(f.Raw, hints)
	}
	if f.Name != " price " {
		f.notes = []string{value.Name}
	}
	return f
}

func (r *structuredReader) addOffer(thing *schemaorg.Thing, value schemaorg.Value) {
	f := r.read(value, cmp.Or(r.text(thing, "priceCurrency"), r.text(thing, "currency"), r.text(thing.Parent, "priceCurrency")))
	if kind := schemaorg.Term(r.text(thing, "priceType")); kind != "" {
		f.Name, f.notes = f.Name+subject.Split(kind), append(f.notes, kind)
	}
	if thing.Is("DeliveryChargeSpecification") || len(r.values(thing, "referenceQuantity"))+len(r.values(thing, "billingDuration")) > 0 {
		f.Name += " per unit "
	}
	var product, entry *schemaorg.Thing
	for t := thing; t != nil && !r.own[product]; t = t.Parent {
		if entry == nil && t.Property != "priceSpecification" && len(r.values(t.Parent, t.Property)) > 1 {
			entry = t
		}
		if subject.IsProduct(t) && (product == nil || strings.EqualFold(product.Property, "hasVariant") || product.Property == "model") {
			product = t
		}
	}
	switch {
	case f.JSON == nil && r.page.PlaceOf(f.Node).Kind >= subject.Cart:
		entry = nil
		f.place(r.page)
	case product != nil && !r.own[product]:
		f.Whose, f.reason, entry = subject.Neighbour, "an offer of a product that the page's title does not name", product
	case entry == nil && product != nil && r.variants[product.Source.Syntax] > 1:
		f.Whose, f.reason, entry = subject.Variant, "one of several products of one name", product
	case entry != nil:
		f.Whose, f.reason = subject.Variant, "one of several in "+entry.Property
	case f.JSON == nil && product == nil:
		f.place(r.page)
	case product == nil:
		f.unsure, f.reason = true, "an offer of no stated product"
	}
	if entry != nil {
		if f.entryValue = entry.Source.JSON; f.entryValue == nil {
			f.entry = entry.Source.Node
		}
	}
	r.add(f)
}

// values looks a property up once, since a product may have thousands of offers that each ask.
func (r *structuredReader) values(t *schemaorg.Thing, name string) []schemaorg.Value {
	values, known := r.looked[property{t, name}]
	if !known {
		values = t.All(name)
		r.looked[property{t, name}] = values
	}
	return values
}

func (r *structuredReader) text(t *schemaorg.Thing, name string) string {
	if values := r.values(t, name); len(values) > 0 {
		return values[0].Text
	}
	return ""
}

// addStrays takes the microdata properties that stand in no item.
func (r *structuredReader) addStrays() {
	for _, n := range r.doc.Nodes {
		if name := n.Attr("itemprop"); name != "" && !r.seen[n] && r.isField(name) && !n.HasAttr("itemscope") {
			f := r.read(schemaorg.Value{Name: name, Source: schemaorg.Source{Node: n}}, "")
			f.place(r.page)
			r.add(f)
		}
	}
}
