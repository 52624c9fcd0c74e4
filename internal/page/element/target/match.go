package target

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// tier is how well a name matches; the lower, the better.
type tier uint8

const (
	exact tier = iota
	// The whole name in other case or accents beats a part of another: "delete" is Delete, not "Undelete".
	wholeFolded
	wholeWords
	foldedWords
	part
	foldedPart
	unmatched
)

// matcher grades names against one text.
type matcher struct{ text, folded string }

func newMatcher(text string) matcher {
	text = dom.Collapse(text)
	return matcher{text, locale.Fold(text)}
}

func (m matcher) grade(name string) tier {
	if name == "" {
		return unmatched
	}
	if name == m.text || trimLabel(name) == m.text {
		return exact
	}
	folded := locale.Fold(name)
	switch {
	case m.folded == "" || !strings.Contains(folded, m.folded):
		return unmatched
	case folded == m.folded || trimLabel(folded) == m.folded:
		return wholeFolded
	case m.negatedIn(folded):
		return unmatched
	case containsWords(name, m.text):
		return wholeWords
	case containsWords(folded, m.folded):
		return foldedWords
	case !startsWord(folded, m.folded):
		return unmatched
	case strings.Contains(name, m.text):
		return part
	}
	return foldedPart
}

// negatedIn reports whether a folded name says the opposite of the text, as "Don't save" does of "Save".
func (m matcher) negatedIn(folded string) bool {
	before, _, _ := strings.Cut(folded, m.folded)
	before = strings.TrimRight(before, " -")
	return slices.ContainsFunc(lexicon.Negation.All(), func(negation string) bool {
		negation = locale.Fold(negation)
		rest, found := strings.CutSuffix(before, negation)
		return found && containsWords(before[max(0, len(rest)-1):], negation)
	})
}

// trimLabel takes off the marks that forms put after a label.
func trimLabel(name string) string { return strings.TrimRight(name, " :*：＊") }

// containsWords reports whether part stands in text without cutting a word or a number in two.
func containsWords(text, part string) bool { return occurs(text, part, true) }

// startsWord reports whether part begins a word of text, so that "Publish" is not found in
// "Unpublish". A number is never cut: "Row 1" is not found in "Row 12".
func startsWord(text, part string) bool {
	last, _ := utf8.DecodeLastRuneInString(part)
	return occurs(text, part, unicode.IsDigit(last))
}

func occurs(text, part string, toEnd bool) bool {
	first, _ := utf8.DecodeRuneInString(part)
	last, _ := utf8.DecodeLastRuneInString(part)
	for from := 0; from < len(text); {
		at := strings.Index(text[from:], part)
		if at < 0 {
			return false
		}
		at += from
		before, _ := utf8.DecodeLastRuneInString(text[:at])
		after, _ := utf8.DecodeRuneInString(text[at+len(part):])
		if !joins(before, first) && (!toEnd || !joins(last, after)) {
			return true
		}
		from = at + 1
	}
	return false
}

func joins(a, b rune) bool {
	inWord := func(r rune) bool { return locale.IsAlphanumeric(r) && !locale.Unspaced(r) }
	return inWord(a) && inWord(b)
}

// Label returns the indexes of the labels that match text best.
func Label(labels []string, text string) []int {
	m := newMatcher(text)
	best, found := foldedPart, []int(nil)
	for i, label := range labels {
		switch level := m.grade(label); {
		case level < best:
			best, found = level, []int{i}
		case level == best:
			found = append(found, i)
		}
	}
	return found
}

// SaysWords reports whether text has the words of part, in any case.
func SaysWords(text, part string) bool { return containsWords(locale.Fold(text), locale.Fold(part)) }
