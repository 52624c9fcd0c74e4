package blocks

import (
	"sync"

	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Phrase is a set of the stock things that a label can say.
type Phrase uint16

// The kinds of Phrase.
const (
	SaysRelated Phrase = 1 << iota
	SaysComments
	SaysShare
	SaysSubscribe
	SaysMore
	SaysAccount
	SaysLegal
	SaysReply
	SaysBuy
	SaysSort
	SaysDetails
	SaysPitch
	SaysManual
	SaysByline

	// PhraseCount is how many kinds there are.
	PhraseCount = iota
)

// concepts are what each kind of Phrase stands for.
var concepts = []struct {
	kind Phrase
	said []*lexicon.Concept
}{
	{SaysRelated, []*lexicon.Concept{lexicon.Related}},
	{SaysComments, []*lexicon.Concept{lexicon.Comments}},
	{SaysShare, []*lexicon.Concept{lexicon.Share}},
	{SaysSubscribe, []*lexicon.Concept{lexicon.Subscribe, lexicon.Newsletter, lexicon.Advert}},
	{SaysMore, []*lexicon.Concept{lexicon.ReadMore, lexicon.ShowMore, lexicon.Jump}},
	{SaysAccount, []*lexicon.Concept{lexicon.SignIn, lexicon.SignUp, lexicon.MyAccount}},
	{SaysLegal, []*lexicon.Concept{lexicon.Legal}},
	{SaysReply, []*lexicon.Concept{lexicon.ForumLabel}},
	{SaysBuy, []*lexicon.Concept{lexicon.OfferLabel}},
	{SaysSort, []*lexicon.Concept{lexicon.ListLabel}},
	{SaysDetails, []*lexicon.Concept{lexicon.ProductSection}},
	{SaysPitch, []*lexicon.Concept{lexicon.Pitch}},
	{SaysManual, []*lexicon.Concept{lexicon.ManualLabel}},
	{SaysByline, []*lexicon.Concept{lexicon.ArticleLabel}},
}

// labelWords separates a label or a heading from a sentence that happens to hold a stock phrase.
const labelWords = 9

type phraseBook struct {
	all   *locale.Phrases
	kinds map[string]Phrase
}

var book = sync.OnceValue(func() phraseBook {
	const expected = 1400
	kinds, all := make(map[string]Phrase, expected), make([]string, 0, expected)
	for _, row := range concepts {
		for _, concept := range row.said {
			for _, phrase := range concept.All() {
				kinds[phrase] |= row.kind
			}
			all = append(all, concept.All()...)
		}
	}
	return phraseBook{locale.NewPhrases(all...), kinds}
})

// phrasesIn returns the kind of the first stock phrase in a short text.
func phrasesIn(text string, words int32) Phrase {
	if words > labelWords {
		return 0
	}
	if phrase, ok := book().all.Find(text); ok {
		return book().kinds[phrase]
	}
	return 0
}
