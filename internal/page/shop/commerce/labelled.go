package commerce

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/text/locale"
)

// maxPairBytes separates a line such as "SKU: 1234" from a paragraph.
const maxPairBytes = 120

// labelled returns the values that follow a label in the product's own text, on its line or as the
// next text, nearest to the title first. clean returns the value in a text, or "".
func (r *reader) labelled(isLabel func(string) bool, clean func(string) string) []claim {
	var found []claim
	for i, n := range r.texts {
		text := strings.TrimSpace(n.Text)
		if len(text) > maxPairBytes {
			continue
		}
		holder, value := n, ""
		if label, rest := cutLabel(text); rest != "" && isLabel(label) {
			value = clean(rest)
		} else if isLabel(text) {
			holder, value = r.valueAfter(i, clean)
		}
		if value != "" && r.own(n.Parent) {
			found = append(found, claim{value, r.shown(holder, value)})
		}
	}
	slices.SortStableFunc(found, func(a, b claim) int { return cmp.Compare(r.closeness(b.Node), r.closeness(a.Node)) })
	return found
}

// cutLabel splits a line after its colon or number sign, or else before its last word.
func cutLabel(text string) (label, rest string) {
	for _, mark := range []string{":", "：", "#", "№"} {
		if label, rest, ok := strings.Cut(text, mark); ok {
			return label, strings.TrimLeft(dom.Collapse(rest), ":# ")
		}
	}
	text = dom.Collapse(text)
	if at := strings.LastIndexByte(text, ' '); at > 0 && locale.HasFigure(text[at:]) {
		return text[:at], text[at+1:]
	}
	return text, ""
}

// maxPairTexts is the most texts in the element that holds a label and its value, unless they are siblings.
const maxPairTexts = 6

func (r *reader) valueAfter(label int, clean func(string) string) (*dom.Node, string) {
	for _, n := range r.texts[label+1 : min(label+3, len(r.texts))] {
		text := strings.TrimLeft(dom.Collapse(n.Text), ":：#\u200e\u200f ")
		if text == "" {
			continue
		}
		start := r.texts[label]
		holder := start.AncestorWith(n)
		if r.textsIn(holder) > maxPairTexts && holder != start.Parent && holder != start.Parent.Parent {
			break
		}
		return n, clean(text)
	}
	return nil, ""
}

// named returns the values of the product's own small elements that have one of the names.
func (r *reader) named(names string, clean func(string) string) []claim {
	var found []claim
	for _, n := range r.texts {
		if len(n.Text) <= maxPairBytes && r.closeness(n) > minNamedCloseness && r.textsIn(n.Parent) <= 2 && r.nameOf(n.Parent).Has(names) && r.own(n.Parent) {
			if value := clean(dom.Collapse(n.Text)); value != "" {
				found = append(found, claim{value, r.shown(n, value)})
			}
		}
	}
	return found
}

// minNamedCloseness separates the block around the title from the rest of the page.
const minNamedCloseness = 0.4

// declared returns what the page's own product, its offer or OpenGraph gives for the properties.
func (r *reader) declared(clean func(string) string, properties ...string) []claim {
	var found []claim
	things := slices.Clone(r.products)
	for _, product := range r.products {
		things = append(things, product.Child("offers"))
	}
	for _, property := range properties {
		for _, thing := range append(things, r.meta) {
			found = appendDeclared(found, thing.Get(property), clean)
		}
	}
	return found
}

func appendDeclared(claims []claim, value schemaorg.Value, clean func(string) string) []claim {
	if value.Thing != nil {
		value = value.Thing.Get("name")
	}
	if text := clean(value.Text); text != "" {
		return append(claims, claim{text, evidence.Declared(value)})
	}
	return claims
}
