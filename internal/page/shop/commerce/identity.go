package commerce

import (
	"cmp"
	"html"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

func (r *reader) name() reading {
	declared := r.declared(html.UnescapeString, "name", "og:title")
	if r.title == nil {
		return firstOf(declared)
	}
	shown := claim{cmp.Or(r.title.VisibleText(), dom.Collapse(r.title.RawText())), r.shown(r.title, r.title.RawText())}
	// A title may have more in it than the name, such as the brand or a label for screen readers.
	for _, c := range declared {
		name, _, _ := strings.Cut(c.value, " | ")
		if len(name) < len(shown.value) && len(name) > len(shown.value)/3 && strings.Contains(locale.Fold(shown.value), locale.Fold(name)) {
			return reading{value: strings.TrimSpace(name), support: []evidence.Finding{c.Finding, shown.Finding}}
		}
	}
	return firstOf(append([]claim{shown}, declared...))
}

// maxBrandWeight separates a brand from a sentence about one.
const maxBrandWeight = 40

func (r *reader) brand() reading {
	clean := func(text string) string {
		if locale.Weight(text) > maxBrandWeight || !locale.HasLetter(text) || lexicon.BrandLabel.Is(text) || strings.ContainsAny(text, ":：${") {
			return ""
		}
		return html.UnescapeString(text)
	}
	return firstOf(slices.Concat(r.declared(clean, "brand", "manufacturer", "product:brand", "og:brand"), r.labelled(lexicon.BrandLabel.Is, clean), r.named(brandNames, clean)))
}

// The lengths of a product code.
const (
	minCodeBytes = 3
	maxCodeBytes = 40
)

// code returns the product code that a text starts with, or "".
func code(text string) string {
	words := strings.Fields(text)
	if len(words) == 0 {
		return ""
	}
	// Words in capitals and figures that fill the text are one code, as in "AB 123 45".
	found := strings.TrimRight(words[0], ".,;|)")
	if len(words) <= 4 && len(words) > 1 && !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLower(r) || strings.ContainsRune(":|(,", r) }) {
		found = text
	}
	lettered := !strings.ContainsFunc(found, unicode.IsLower) && strings.ContainsAny(found, "-_")
	if len(found) < minCodeBytes || len(found) > maxCodeBytes || !strings.ContainsFunc(found, unicode.IsDigit) && !lettered ||
		strings.ContainsFunc(found, func(r rune) bool { return unicode.IsSymbol(r) && r != '+' || strings.ContainsRune("{%,(", r) }) {
		return ""
	}
	return found
}

func declaredCode(text string) string {
	text = text[strings.LastIndexByte(text, ':')+1:]
	if text = strings.TrimSpace(text); len(text) > maxCodeBytes || strings.Contains(text, "{") || text == "0" || strings.EqualFold(text, "n/a") || text == "null" {
		return ""
	}
	return text
}

// maxLabelWords separates a label from a sentence that ends with one.
const maxLabelWords = 5

func isSKULabel(text string) bool {
	return len(text) <= maxPairBytes/2 && (lexicon.SKULabel.Is(text) || strings.Count(text, " ") < maxLabelWords && lexicon.SKULabelEnd.In(text) || isItemCodeLabel(text))
}

// isItemCodeLabel reports whether a label is a word for a code and a word for a product, in either order.
func isItemCodeLabel(text string) bool {
	if !lexicon.CodeNoun.In(text) || !lexicon.ItemNoun.In(text) {
		return false
	}
	return !slices.ContainsFunc(locale.Words(text), func(word string) bool {
		return len(word) > maxLinkWordBytes && !lexicon.CodeNoun.Is(word) && !lexicon.ItemNoun.Is(word)
	})
}

// maxLinkWordBytes is the length of "of", "du" and "del".
const maxLinkWordBytes = 3

// sku is the code by which the shop knows the product. The one that it shows to people comes first, then
// the one that it declares, the id in its address, and last the maker's model number.
func (r *reader) sku() reading {
	labelled, declared := r.labelled(isSKULabel, code), r.declared(declaredCode, "sku", "productID", "product:retailer_item_id")
	// Of several labelled codes, the shop's own is the one that its data or its address repeats.
	if at := slices.IndexFunc(labelled, func(c claim) bool {
		return len(declared) > 0 && c.value == declared[0].value || len(c.value) >= minAddressDigits && strings.Contains(r.doc.URL, c.value)
	}); at > 0 {
		labelled[0], labelled[at] = labelled[at], labelled[0]
	}
	var inAddress []claim
	if id := r.site.ProductID(); id != "" {
		inAddress = append(inAddress, claim{id, evidence.Finding{Channel: "URL", Raw: id}})
	}
	chosen := firstOf(slices.Concat(labelled, r.named(skuNames, code), declared, inAddress))
	if chosen.value == "" {
		chosen = firstOf(slices.Concat(r.addressID(), r.declared(declaredCode, "mpn"), r.labelled(lexicon.ModelLabel.Is, code)))
	}
	if len(declared) > 0 && !strings.EqualFold(declared[0].value, chosen.value) {
		chosen.against = declared[:1]
	}
	return chosen
}

// minAddressDigits separates an id in an address from a year or a model's number.
const minAddressDigits = 6

// addressID returns the last long number in the page's path, if the page's markup gives it as a value too.
func (r *reader) addressID() []claim {
	address, err := url.Parse(r.doc.URL)
	if err != nil {
		return nil
	}
	for _, id := range slices.Backward(strings.FieldsFunc(address.Path, func(r rune) bool { return r < '0' || r > '9' })) {
		if len(id) < minAddressDigits {
			continue
		}
		for _, n := range r.doc.Nodes {
			for _, attr := range n.Attrs {
				if attr.Value == id {
					f := r.shown(n, id)
					f.Attribute = attr.Name
					return []claim{{id, evidence.Finding{Channel: "URL", Raw: id}}, {id, f}}
				}
			}
		}
		break
	}
	return nil
}

func (r *reader) gtin() reading {
	return firstOf(slices.Concat(
		r.declared(checkedGTIN, "gtin", "gtin13", "gtin12", "gtin14", "gtin8", "isbn", "product:ean", "product:upc", "og:upc"),
		r.labelled(lexicon.GTINLabel.Is, checkedGTIN)))
}

// checkedGTIN returns the digits of a GTIN whose check digit is right, or "".
func checkedGTIN(text string) string {
	digits := strings.NewReplacer("-", "", " ", "").Replace(text)
	if !slices.Contains([]int{8, 12, 13, 14}, len(digits)) || !locale.AllFigures(digits) || strings.Trim(digits, "0") == "" {
		return ""
	}
	sum := 0
	for i := range len(digits) {
		sum += int(digits[len(digits)-1-i]-'0') * (1 + 2*(i%2))
	}
	if sum%10 != 0 {
		return ""
	}
	return digits
}
