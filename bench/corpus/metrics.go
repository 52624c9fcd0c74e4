package corpus

import (
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
)

// Words returns the lower-cased runs of letters, digits and underscores.
func Words(text string) []string { return casedWords(strings.ToLower(text)) }

func casedWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsNumber(r)
	})
}

// Score compares two bags of words.
type Score struct{ Precision, Recall, F1 float64 }

// ContentF1 scores an extracted text against the right one. Two empty texts agree.
func ContentF1(got, want string) Score { return compareBags(Words(got), Words(want)) }

// ShingleF1 is ContentF1 for runs of four words, as Zyte's article benchmark counts.
func ShingleF1(got, want string) Score { return compareBags(shingles(got), shingles(want)) }

func shingles(text string) (runs []string) {
	const length = 4
	words := casedWords(text)
	for i := range min(len(words), max(1, len(words)-length+1)) {
		runs = append(runs, strings.Join(words[i:min(i+length, len(words))], " "))
	}
	return runs
}

// Quotes reports whether text holds the snippet, whatever their white space.
func Quotes(text, snippet string) bool {
	return strings.Contains(dom.Collapse(text), dom.Collapse(snippet))
}

func compareBags(gotWords, wantWords []string) Score {
	if len(gotWords) == 0 && len(wantWords) == 0 {
		return Score{1, 1, 1}
	}
	left := make(map[string]int, len(wantWords))
	for _, word := range wantWords {
		left[word]++
	}
	shared := 0.0
	for _, word := range gotWords {
		if left[word] > 0 {
			left[word]--
			shared++
		}
	}
	if shared == 0 {
		return Score{}
	}
	precision, recall := shared/float64(len(gotWords)), shared/float64(len(wantWords))
	return Score{precision, recall, 2 * precision * recall / (precision + recall)}
}

// SnippetsKept returns the share of snippets whose words appear in output in order, with
// anything between them. ok is false when there is no snippet to look for.
func SnippetsKept(output string, snippets []string) (share float64, ok bool) {
	if len(snippets) == 0 {
		return 0, false
	}
	words := Words(output)
	kept := 0
	for _, snippet := range snippets {
		if inOrder(Words(snippet), words) {
			kept++
		}
	}
	return float64(kept) / float64(len(snippets)), true
}

func inOrder(wanted, words []string) bool {
	for _, word := range wanted {
		at := slices.Index(words, word)
		if at < 0 {
			return false
		}
		words = words[at+1:]
	}
	return true
}

// acceptedTypes maps each of the benchmark's types to the names that porthole may give it.
var acceptedTypes = map[string][]string{
	"article":       {"article", "news"},
	"product":       {"product_detail"},
	"collection":    {"listing", "search_results"},
	"listing":       {"listing", "search_results"},
	"documentation": {"documentation", "help_faq"},
	"service":       {"landing"},
	"forum":         {"forum"},
}

// TypeMatches reports whether porthole's page type got is right for the benchmark's type want.
func TypeMatches(got, want string) bool { return slices.Contains(acceptedTypes[want], got) }
