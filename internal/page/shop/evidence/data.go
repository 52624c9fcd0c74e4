package evidence

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/jsontree"
	"example.com/porthole/internal/page/declared/state"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
)

// Embedded returns the statements in the data that a page carries for its scripts.
func Embedded(doc *dom.Document, page *subject.Page, field Field) []Finding {
	return embedded(doc, page, field, new(jsontree.Budget))
}

func embedded(doc *dom.Document, page *subject.Page, field Field, budget *jsontree.Budget) []Finding {
	var found []Finding
	reader := dataReader{field: field, hints: money.HintsOf(doc), keys: map[string]key{}}
	for _, blob := range state.Find(doc, field.mentionedIn, budget) {
		for _, f := range reader.read(blob.Root) {
			f.Channel, f.Node, f.Attribute, f.script, f.blob = EmbeddedState, blob.Node, blob.Attribute, blob.Script, blob
			if blob.Attribute != "" && page.PlaceOf(f.Node).Kind != subject.Own {
				f.entryValue = nil
				f.place(page)
			}
			switch {
			case blob.Form == state.Flattened:
				f.notes = append(f.notes, "Nuxt payload, at "+f.JSON.Pointer())
			case blob.Form == state.Flight:
				f.notes = append(f.notes, "Next.js flight row")
			case blob.Name != "":
				f.notes = append(f.notes, "assigned to "+blob.Name)
			}
			found = append(found, f)
		}
	}
	return found
}

func (field Field) mentionedIn(text string) bool {
	clues := priceClues[:]
	if field == Availability {
		clues = availabilityClues[:]
	}
	return slices.ContainsFunc(clues, func(clue string) bool { return strings.Contains(text, clue) })
}

// dataReader finds a field in JSON of any shape, by the names of its keys.
type dataReader struct {
	field Field
	hints money.Hints
	// keys keeps what each key means, since a payload repeats few keys many times.
	keys map[string]key
}

type key struct {
	name                  subject.Name
	price, amount, others bool
}

func (r *dataReader) key(text string) key {
	k, known := r.keys[text]
	if !known {
		k.name = subject.Split(text)
		about := k.name.Has(notPriceKeys)
		k.price, k.amount = k.name.Has(priceKeys) && !about, k.name.Has(amountKeys) && !about
		k.others = k.name.Has(subject.OtherProductNames)
		r.keys[text] = k
	}
	return k
}

func (r *dataReader) read(root *jsontree.Value) []Finding {
	var found []Finding
	for v := range root.All() {
		if v.Parent == nil || v.Text == "" || len(v.Text) > maxValueBytes {
			continue
		}
		f := Finding{Raw: v.Text, JSON: v}
		if r.field == Price {
			f.Price, f.Name = r.price(v)
		} else {
			f.State = r.availability(v)
		}
		if f.Price.Amount != "" || f.State != "" {
			found = append(found, f)
		}
	}
	r.markSiblings(found)
	return found
}

const (
	// maxValueBytes separates a value from a sentence or a piece of markup.
	maxValueBytes = 80
	// maxPriceExtra is how much a price's string may hold besides the price.
	maxPriceExtra = 12
	// keyReach is how many levels above an amount its price key or its currency may stand.
	keyReach = 3
)

func (r *dataReader) price(v *jsontree.Value) (money.Price, subject.Name) {
	if v.Kind != jsontree.Number && v.Kind != jsontree.String {
		return money.Price{}, ""
	}
	name, ok := r.priceName(v)
	if !ok {
		return money.Price{}, ""
	}
	hints := r.hints
	for above, level := v.Parent, 0; above != nil && level < keyReach; above, level = above.Parent, level+1 {
		if code := currencyIn(above); code != "" {
			hints.Currency = code
			break
		}
	}
	signed := money.FindAll(v.Text, hints)
	if len(signed) > 0 && len(v.Text)-(signed[len(signed)-1].End-signed[0].Start) <= maxPriceExtra {
		return signed[0].Price, name
	}
	if strings.Trim(v.Text, "0123456789.,' \u00a0") != "" {
		return money.Price{}, ""
	}
	price, _ := money.ParseData(v.Text, hints)
	return price, name
}

// priceName reports whether v's keys make it a price, and returns their words.
func (r *dataReader) priceName(v *jsontree.Value) (subject.Name, bool) {
	if v.Parent.Kind == jsontree.Array {
		k := r.key(v.Parent.Key)
		return k.name, k.price
	}
	k := r.key(v.Key)
	if !k.price && !k.amount {
		return "", false
	}
	name := k.name
	for above, level := v.Parent, 0; above != nil && level < keyReach; above, level = above.Parent, level+1 {
		outer := r.key(above.Key)
		if name = outer.name + name; k.price || outer.price {
			return name, true
		}
		if above.Key != "" && !outer.amount {
			break
		}
	}
	return name, k.name.Has(" amount ") && currencyIn(v.Parent) != ""
}

func currencyIn(object *jsontree.Value) string {
	if object.IsTable() {
		return ""
	}
	for _, name := range currencyKeys {
		if v := object.Get(name); v != nil {
			return money.Code(cmp.Or(v.Text, v.Get("code").Scalar(), v.Get("isoCode").Scalar()))
		}
	}
	return ""
}

func (r *dataReader) availability(v *jsontree.Value) stock.State {
	name := r.key(v.Key).name
	flag := v.Text == "true" || v.Text == "1"
	isFlag := flag || v.Text == "false" || v.Text == "0"
	switch {
	case !isFlag && slices.Contains(wrappedKeys[:], name):
		name = r.key(v.Parent.Key).name
	case isFlag && slices.Contains(availableKeys[:], v.Key) && isOffer(v.Parent):
		name = " in stock "
	}
	switch {
	case !name.Has(stockKeys) && !name.Has(inStockKeys) && !name.Has(outOfStockKeys) || name.Has(notStockKeys):
		return ""
	case !isFlag && (name.Has(inStockKeys) || name.Has(outOfStockKeys)):
		return "" // A table of translations: "outOfStock": "Sold out".
	case !isFlag:
		return stock.ReadData(v.Text)
	case !name.Has(inStockKeys) && !name.Has(outOfStockKeys):
		return ""
	case flag == name.Has(outOfStockKeys):
		return stock.OutOfStock
	default:
		return stock.InStock
	}
}

func isOffer(object *jsontree.Value) bool {
	return !object.IsTable() && slices.ContainsFunc(offerKeys[:], func(name string) bool { return object.Get(name) != nil })
}
