package classify

import (
	"math"
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/meaning/learned"
)

// Of returns the page's type. A model tells the kinds of page that hold content apart; rules
// find the others, and judge pages that are too small for the model.
var Of = dom.Memo(func(doc *dom.Document) Type {
	if doc.IsPDF() {
		return PDF
	}
	s := screenOf(doc)
	for _, rule := range rules {
		if rule.holds(s) {
			return rule.gives
		}
	}
	found := s.guess
	if s.isSmall() {
		found = s.smallType()
	}
	if (found == Forum || found == Listing) && s.isCommentedArticle() {
		found = Article
	}
	if found == Article && s.isNews() {
		return News
	}
	return found
})

// OddsOf returns the model's probability for each of Learned.
var OddsOf = dom.Memo(func(doc *dom.Document) Odds {
	model := learned.For(doc)
	row, _ := Describe(blocks.DraftOf(doc), EvidenceOf(doc), model.TypeWords)
	return Judge(row, model.Types)
})

// MayBeThread reports whether the model gives a fair chance to a forum, on a page that is not marked as an article.
func MayBeThread(doc *dom.Document) bool {
	const fairChance = 0.15
	return OddsOf(doc)[slices.Index(Learned[:], Forum)] >= fairChance && EvidenceOf(doc).Declared&(declaresArticle|hasPublishedTime) == 0 &&
		!screenOf(doc).isCommentedArticle()
}

// Judge turns a page's features into probabilities.
func Judge(row learned.Row, forests []learned.Forest) (odds Odds) {
	var sum float32
	for i, forest := range forests {
		odds[i] = float32(math.Exp(float64(forest.Margins([]learned.Row{row})[0])))
		sum += odds[i]
	}
	for i := range odds {
		odds[i] /= sum
	}
	return odds
}

// Best returns the likeliest type.
func (o Odds) Best() Type { return Learned[slices.Index(o[:], slices.Max(o[:]))] }
