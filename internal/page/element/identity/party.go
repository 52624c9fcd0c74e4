package identity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// minOtherValues separates a form that was loaded with another record from one field that was tidied.
const minOtherValues = 2

// showsOtherValues reports whether a control's form now holds another record under the same labels.
func showsOtherValues(old, now *Print, cause Cause) bool {
	if old.Row == nil || now.Row == nil || len(old.Row.Values) == 0 || len(now.Row.Values) == 0 {
		return false
	}
	before, after := gists(old.Row.Values, withIDs), gists(now.Row.Values, withIDs)
	missing := func(values, from []string) int {
		return len(slices.DeleteFunc(slices.Clone(values), func(value string) bool { return slices.Contains(from, value) }))
	}
	swapped := min(missing(before, after), missing(after, before))
	retyped := len(before) == len(after) && cause.Typed != "" && now.Row.Values[0] == cause.Typed
	return swapped >= minOtherValues || swapped > 0 && before[0] != after[0] && grave.In(old.Name) && !retyped
}

// namesOtherParty reports whether a name that stands alone over a control, as over a chat, gave way to another.
func namesOtherParty(old, now *Print, cause Cause) bool {
	if cause.Used || old.Near == 0 || now.Near == 0 || old.Near == maxBefore {
		return false
	}
	before, after := old.Before[len(old.Before)-old.Near], now.Before[len(now.Before)-now.Near]
	return isProperName(before) && isProperName(after) && !slices.Contains(now.Before, before) &&
		replaced(strings.Fields(gist(before, withIDs)), strings.Fields(gist(after, withIDs)))
}

// maxNameWords separates a name from a title in capitals.
const maxNameWords = 4

func isProperName(text string) bool {
	words := strings.Fields(text)
	return len(words) >= 2 && len(words) <= maxNameWords && !slices.ContainsFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return !unicode.IsUpper(first) || strings.HasSuffix(word, ":")
	})
}
