package blocks

import (
	"strings"
	"sync"

	"example.com/porthole/internal/page/text/locale"
)

// Phrase is a set of the stock things that a label can say, in any of the ten languages.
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

// labelWords separates a label or a heading from a sentence that happens to hold a stock phrase.
const labelWords = 9

type phraseBook struct {
	all   *locale.Phrases
	kinds map[string]Phrase
}

var book = sync.OnceValue(func() phraseBook {
	const expected = 800
	kinds, all := make(map[string]Phrase, expected), make([]string, 0, expected)
	for bit := range PhraseCount {
		for line := range strings.Lines(stockPhrases[1<<bit]) {
			for phrase := range strings.SplitSeq(strings.TrimSpace(line), "|") {
				kinds[phrase] |= 1 << bit
				all = append(all, phrase)
			}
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
