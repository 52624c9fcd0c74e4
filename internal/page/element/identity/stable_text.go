package identity

import (
	"strings"
	"unicode"

	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// detail is how much of a text counts as identity. A list needs the least that tells its rows apart.
type detail uint8

const (
	// wordsOnly ignores every number.
	wordsOnly detail = iota
	// withIDs adds what is plainly an id: "#12", "INV-7", "Order 1001", a date.
	withIDs
	// withLabels adds a number that ends a name: "Room 12".
	withLabels
	// withCounts adds any other whole number that has no unit.
	withCounts
	// verbatim adds prices, times, quantities and states.
	verbatim
)

// token is a word, a number or one symbol.
type token struct {
	text         string
	word, number bool
	// attached is true when no space parts the token from the one before.
	attached bool
}

// stableText returns what stays of text while its record stays the same.
func stableText(text string, level detail) string {
	text = locale.Fold(text)
	if level == verbatim {
		return text
	}
	tokens := tokenize(text)
	var kept []string
	for i, t := range tokens {
		afterNumber := i > 0 && tokens[i-1].number
		switch {
		case t.number && numberDetail(tokens, i) <= level:
			kept = append(kept, t.text)
		case !t.word, lexicon.Status.Is(t.text), lexicon.Unit.Is(t.text) && (afterNumber || len(t.text) > 2):
		case afterNumber && lexicon.Unit.Is(t.text+pluralEnding):
		case afterNumber:
			kept = append(kept, strings.TrimSuffix(t.text, pluralEnding))
		case lexicon.One.Is(t.text) && i+1 < len(tokens) && lexicon.Unit.Is(tokens[i+1].text):
		default:
			kept = append(kept, t.text)
		}
	}
	return strings.Join(kept, " ")
}

// numberDetail returns the level from which the number at i counts.
func numberDetail(tokens []token, i int) detail {
	at := func(i int) token {
		if i < 0 || i >= len(tokens) {
			return token{}
		}
		return tokens[i]
	}
	number, before, after := tokens[i], at(i-1), at(i+1)
	label := before
	if !before.word && !before.number {
		label = at(i - 2)
	}
	switch {
	case strings.Contains(number.text, ":"), isAmountSign(before.text), isAmountSign(after.text):
		return verbatim
	case isDate(number.text), before.text == "#", lexicon.DateMark.Is(after.text):
		return withIDs
	case before.text == "(", before.text == "[", lexicon.CountLabel.Is(label.text):
		return verbatim
	case lexicon.RecordNoun.Is(label.text) && (before.word || strings.Contains(":.-_", before.text)):
		return withIDs
	case lexicon.Unit.Is(after.text), strings.ContainsAny(number.text, ".,"):
		return verbatim
	case number.attached && label.word && (before.word || before.attached && strings.Contains("-_", before.text)):
		return withIDs
	case before.word && !after.word:
		return withLabels
	}
	return withCounts
}

func isAmountSign(text string) bool {
	for _, r := range text {
		return unicode.Is(unicode.Sc, r) || strings.ContainsRune("%×+°", r)
	}
	return false
}

func isDate(number string) bool {
	return strings.Count(number, "-") == 2 || strings.Count(number, "/") == 2 || strings.Count(number, ".") >= 2
}

func tokenize(text string) []token {
	var tokens []token
	runes := []rune(text)
	for i := 0; i < len(runes); {
		start, r := i, runes[i]
		i++
		if unicode.IsSpace(r) {
			continue
		}
		t := token{word: unicode.IsLetter(r), number: unicode.IsDigit(r), attached: start > 0 && !unicode.IsSpace(runes[start-1])}
		for t.word && i < len(runes) && (unicode.IsLetter(runes[i]) || unicode.IsMark(runes[i])) {
			i++
		}
		for t.number && i < len(runes) && (unicode.IsDigit(runes[i]) ||
			strings.ContainsRune(".,:/-", runes[i]) && i+1 < len(runes) && unicode.IsDigit(runes[i+1])) {
			i++
		}
		t.text = string(runes[start:i])
		tokens = append(tokens, t)
	}
	return tokens
}

// ids returns the numbers in runs that plainly name a record, by the word before each.
func ids(runs []string) map[string][]string {
	found := map[string][]string{}
	tokens := tokenize(locale.Fold(strings.Join(runs, " ")))
	label := ""
	for i, t := range tokens {
		if t.word {
			label = t.text
		} else if t.number && !isDate(t.text) && numberDetail(tokens, i) == withIDs {
			found[label] = append(found[label], t.text)
		}
	}
	return found
}

// replaced reports whether something of old has given way to something else. Text that only
// came, as a badge does, or only went, as an error does, replaces nothing.
func replaced(old, now []string) bool { return !isSubsequence(old, now) && !isSubsequence(now, old) }

func isSubsequence(part, whole []string) bool {
	for _, item := range whole {
		if len(part) > 0 && part[0] == item {
			part = part[1:]
		}
	}
	return len(part) == 0
}

func stableTexts(runs []string, level detail) []string {
	var kept []string
	for _, run := range runs {
		if text := stableText(run, level); text != "" {
			kept = append(kept, text)
		}
	}
	return kept
}

// Steady reports whether text is likely to stay as it is for as long as its record is shown.
func Steady(text string) bool {
	tokens := tokenize(locale.Fold(text))
	for i, t := range tokens {
		if t.number && numberDetail(tokens, i) > withCounts || lexicon.Status.Is(t.text) || len(t.text) > 2 && lexicon.Unit.Is(t.text) {
			return false
		}
	}
	return len(tokens) > 0
}
