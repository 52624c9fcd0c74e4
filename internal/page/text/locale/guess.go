package locale

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
)

const (
	// sampleBytes is how much text is read to guess a language.
	sampleBytes = 4000
	// minCommonWords separates prose in a language from a stray word of it.
	minCommonWords = 3
)

// guessLanguage names the language of an undeclared page by its script or its commonest words.
func guessLanguage(doc *dom.Document) string {
	var sample strings.Builder
	for _, n := range doc.Nodes {
		if n.ShowsText() {
			text := strings.TrimSpace(n.Text)
			sample.WriteString(text[:min(len(text), sampleBytes)])
			if sample.WriteByte(' '); sample.Len() >= sampleBytes {
				break
			}
		}
	}
	if language := byScript(sample.String()); language != "" {
		return language
	}
	return byCommonWords(Words(sample.String()))
}

func byScript(text string) string {
	letters, unspaced := 0, 0
	for _, r := range text {
		if Unspaced(r) {
			unspaced += ideographWeight
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	if unspaced <= letters {
		return ""
	}
	for _, entry := range scripts() {
		if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(entry.script, r) }) {
			return entry.language
		}
	}
	return ""
}

func byCommonWords(words []string) string {
	seen := map[string]int{}
	for _, word := range words {
		seen[word]++
	}
	best, most, runnerUp := "", 0, 0
	for _, code := range slices.Sorted(maps.Keys(languages())) {
		count := 0
		for word := range strings.FieldsSeq(languages()[code].common) {
			count += seen[word]
		}
		if count > most {
			best, most, runnerUp = code, count, most
		} else {
			runnerUp = max(runnerUp, count)
		}
	}
	if most < minCommonWords || most < 2*runnerUp {
		return ""
	}
	return best
}
