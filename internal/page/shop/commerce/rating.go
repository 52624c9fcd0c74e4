package commerce

import (
	"cmp"
	"strings"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// ratingTexts is how many texts after the title a shown rating may stand; a third as many may stand before it.
const ratingTexts = 24

// rating returns the average rating, the top of its scale if that is given, and the number of reviews.
func (r *reader) rating() (rating reading, best string, reviews reading) {
	var ratings, counts []claim
	for _, aggregate := range r.aggregateRatings() {
		ratings = appendDeclared(ratings, aggregate.Get("ratingValue"), score)
		counts = appendDeclared(counts, aggregate.Get("reviewCount", "ratingCount"), count)
		best = cmp.Or(best, score(aggregate.Text("bestRating")))
	}
	for _, n := range r.aroundTitle() {
		text, attribute := n.Text, ""
		if n.Kind == dom.ElementNode {
			if attribute = "aria-label"; !n.HasAttr(attribute) {
				attribute = "title"
			}
			text = n.Attr(attribute)
		}
		if len(text) > maxPairBytes || !locale.HasFigure(text) || !n.Hidden.Rendered() || !r.own(n) {
			continue
		}
		f := r.shown(n, text)
		f.Attribute = attribute
		if value, top := outOf(f.Raw); value != "" && (lexicon.Stars.In(text) || lexicon.Reviews.In(text) || r.namedRating(f.Node)) {
			if ratings = append(ratings, claim{value, f}); len(ratings) == 1 {
				best = top
			}
		}
		if value := reviewCount(f.Raw); value != "" {
			counts = append(counts, claim{value, f})
		}
	}
	return firstOf(ratings), best, firstOf(counts)
}

func (r *reader) aggregateRatings() []*schemaorg.Thing {
	var found []*schemaorg.Thing
	for _, product := range r.products {
		if aggregate := product.Child("aggregateRating"); aggregate != nil {
			found = append(found, aggregate)
		}
	}
	return found
}

func (r *reader) aroundTitle() []*dom.Node {
	if r.title == nil {
		return nil
	}
	at := r.textsBefore[r.title.Index]
	return r.doc.Nodes[r.nodeAtText(at-ratingTexts/3):r.nodeAtText(at+ratingTexts)]
}

func (r *reader) namedRating(n *dom.Node) bool {
	return r.nameOf(n).Has(ratingNames) || n.Parent != nil && r.nameOf(n.Parent).Has(ratingNames)
}

// score reads a rating to two decimals. A rating of 0 is how shops say that there is none.
func score(text string) string {
	text = strings.Replace(strings.Trim(text, "() "), ",", ".", 1)
	if text == "" || strings.Trim(text, "0123456789.") != "" || strings.Count(text, ".") > 1 {
		return ""
	}
	whole, fraction, _ := strings.Cut(text, ".")
	if value := money.Canonical(cmp.Or(whole, "0") + "." + fraction[:min(2, len(fraction))]); value != "0" {
		return value
	}
	return ""
}

func count(text string) string {
	digits := strings.NewReplacer(",", "", ".", "", " ", "").Replace(strings.TrimSuffix(strings.Trim(text, "()[] "), ".0"))
	if !locale.AllFigures(digits) || len(digits) > 9 {
		return ""
	}
	return digits
}

// outOf reads "4.5 out of 5" and "4,5/5".
func outOf(text string) (value, top string) {
	words := strings.Fields(strings.ReplaceAll(text, "/", " / "))
	for i, word := range words {
		if value = score(word); value == "" {
			continue
		}
		for end := i + 2; end < min(i+4, len(words)); end++ {
			top = score(strings.TrimRight(words[end], ".,"))
			if (top == "5" || top == "10") && lexicon.OutOf.Is(strings.Join(words[i+1:end], " ")) && money.Compare(value, top) <= 0 {
				return value, top
			}
		}
	}
	return "", ""
}

// reviewCount reads "128 reviews", "128 customer reviews" and "Reviews (128)".
func reviewCount(text string) string {
	if !lexicon.Reviews.In(text) {
		return ""
	}
	words := strings.Fields(text)
	for i, word := range words {
		next := strings.Join(words[i+1:min(i+3, len(words))], " ")
		followed := lexicon.Reviews.In(next) && !lexicon.Stars.In(next) && !locale.HasFigure(next)
		if digits := count(word); digits != "" && (followed || len(words) == 2) {
			return digits
		}
	}
	return ""
}
