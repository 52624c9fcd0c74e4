package page

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
)

const (
	// A one-time code has so many digits. Fewer may be a year or a postal code, more a telephone number.
	minCodeDigits, maxCodeDigits = 6, 8
	// minWord separates a word that says something from an article or a box's letter.
	minWord = 3
)

// The kinds of field, besides an ordinary input.
const (
	// boxes take one letter each, and slots are drawn over an input that cannot be seen.
	boxes = "boxes"
	slots = "slots"
	// narrow fields stand in a row and have room for a letter or two. groups take a few letters each.
	narrow = "narrow"
	groups = "groups"
	// keypad is a field that a drawn keypad fills, and keys are digits that went into no field.
	keypad = "keypad"
	keys   = "keys"
	list   = "select"
	editor = "editor"
)

// field describes where a person is typing: an element, or a row of them that holds one value.
type field struct {
	Kind, Value string
	Parts       []part
	// Masked is true if it shows or once showed dots.
	Masked bool
	// Label is what the person reads, and Attributes are those that say what it is for.
	Label, Attributes string
	// Language is the one that the page declares.
	Language string
	// InLongForm is true among several other fields, none for a password. A one-time code is seldom asked for there.
	InLongForm bool
}

type part struct {
	// Number is the probe's for the element. The rest are the element's own.
	Number          int
	ID, Name, Value string
	// Small is true if it has room for a few letters only.
	Small bool
}

// LooksSecret reports whether the answer to a question is a password or a one-time code.
func LooksSecret(answer, question string) bool {
	return field{Value: answer, Label: question}.isSecret()
}

func (f field) isSecret() bool {
	label, attributes := inWords(f.Label), inWords(f.Attributes)
	all := label + " " + attributes
	isLetter := utf8.RuneCountInString(f.Value) == 1
	switch {
	case f.Kind == list:
		return isLetter && (lexicon.CodeLetter.In(all) || lexicon.Secret.In(label) && locale.HasFigure(label))
	case f.Masked, f.Kind == boxes, f.Kind == slots, lexicon.Credential.In(all):
		return true
	case lexicon.PostalCode.In(all) && !lexicon.SentCode.In(label):
		return false
	case lexicon.Secret.In(all):
		return f.hasCodeShape() || !endsInPlainDetail(label)
	case f.Kind == editor && !isDigits(secret.Bare(f.Value)):
		return false // The code in an editor is a program.
	case lexicon.Code.In(all) && lexicon.CodePurpose.In(all), lexicon.Key.In(all) && secret.LooksRandom(f.Value):
		return true
	}
	// The first name that says what the field is for decides.
	for _, name := range []string{label, attributes} {
		switch {
		case f.hasCodeShape() && lexicon.SentCode.In(name):
			return true
		case lexicon.OpenCode.In(name):
			return false
		case lexicon.OpenNumber.In(name):
			return lexicon.Code.In(all) && !lexicon.OpenCode.In(all)
		}
	}
	if lexicon.Code.In(all) {
		return !f.InLongForm || !f.labelSaysSomething() || lexicon.SentCode.In(label) || isDigits(secret.Bare(f.Value))
	}
	isNamedNumber := f.labelSaysSomething() && (f.InLongForm || lexicon.Numbered.In(label))
	return f.hasCodeShape() && !isNamedNumber || f.isOneBox() && lexicon.CodeLetter.In(label)
}

// isOneBox reports whether the field is a small one that was left out of its row for having a label of its own.
func (f field) isOneBox() bool { return len(f.Parts) == 1 && f.Parts[0].Small }

// hasCodeShape reports whether the value, or the way in which it is entered, is that of a code.
func (f field) hasCodeShape() bool {
	if f.Kind == narrow || f.Kind == keypad || f.Kind == keys {
		return true
	}
	digits := secret.Bare(f.Value)
	// Those marks are an amount's, a date's or a time's; any other only groups.
	return len(digits) >= minCodeDigits && len(digits) <= maxCodeDigits && isDigits(digits) && !strings.ContainsAny(f.Value, ".,/:$€£")
}

// labelSaysSomething reports whether the label is more than "Enter the digits", in a language whose words for a code would have been known.
func (f field) labelSaysSomething() bool {
	language, _, _ := strings.Cut(strings.ToLower(f.Language), "-")
	// Many pages in other languages declare none, or English.
	if language == "" || language == "en" {
		if strings.ContainsFunc(f.Label, func(r rune) bool { return r >= utf8.RuneSelf && unicode.IsLetter(r) }) {
			return false
		}
	} else if !lexicon.KnowsFields(language) {
		return false
	}
	return slices.ContainsFunc(slices.Collect(locale.NameWords(f.Label)), func(word string) bool {
		isPlaceholder := strings.Trim(word, "x") == ""
		return len(word) >= minWord && !isPlaceholder && !lexicon.Vague.In(word)
	})
}

// endsInPlainDetail tells "Recovery email" from "Email token" and from "PIN from your email".
func endsInPlainDetail(label string) bool {
	words := strings.Fields(label)
	endsSo := lexicon.PlainDetail.Is(strings.Join(words[max(0, len(words)-1):], " ")) || lexicon.PlainDetail.Is(strings.Join(words[max(0, len(words)-2):], " "))
	return endsSo && !lexicon.SentCode.In(label) && !lexicon.Code.In(label) && !lexicon.SentBy.In(label)
}

func inWords(name string) string {
	return strings.Join(slices.Collect(locale.NameWordsWithFigures(name)), " ")
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }
