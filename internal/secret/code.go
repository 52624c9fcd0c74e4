package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/porthole/internal/lazy"
)

const (
	// maxCode is the length of a long recovery code. What is longer is not shown in groups or typed into boxes.
	maxCode = 40
	// minGrouped is the length of the shortest code that pages show in groups.
	minGrouped = 6
)

// What may part two letters of a code, however it is escaped.
const (
	groupMark = `[\s\p{Z}\p{Pd}+·]|%(?:25)*2[0d]|&nbsp;`
	// A listMark counts only between all letters. Between some, it makes an amount or a date.
	listMark = groupMark + `|[.,/|"'\\]|%(?:25)*(?:2[2cf]|7c)`
	// nextBox leads to the next box's value in a query, in JSON or in a multipart form.
	nextBox = `(?:&(?:amp;)*|%(?:25)*26)[\w.%\[\]$:-]{1,80}(?:=|%(?:25)*3d)` +
		`|\\*"?,\s*\\*"[^"]{1,80}":\s*\\*"?|\\*",\s*\\*"` +
		`|\r?\n--[^\n]*\ncontent-disposition:[^\n]*\n\r?\n`
)

// codeInMessage finds the digits that a page takes out of a pasted "G-738291" or "Your code is 738291".
var codeInMessage = lazy.Regexp(`\b\d{6,8}\b`)

// RememberCode is Remember for a one-time code, a PIN or a card's number, which pages regroup, put in capitals, and send letter by letter.
func (s *Store) RememberCode(code string) {
	s.Remember(code)
	bare := Bare(code)
	if digits := codeInMessage().FindString(norm.NFKC.String(code)); digits != "" && digits != bare {
		s.RememberCode(digits)
	}
	letters := strings.Split(bare, "")
	if len(letters) < minRemembered || len(letters) > maxCode || isEveryday(code) {
		return
	}
	betweenGroups := `(?:` + nextBox + `)?`
	if len(letters) >= minGrouped {
		betweenGroups = `(?:(?:` + groupMark + `){0,8}|` + nextBox + `)`
	}
	pattern := strings.Join(letters, betweenGroups) + "|" + strings.Join(letters, `(?:`+listMark+`){1,8}`)
	s.add(mask{bare, Hidden, regexp.MustCompile("(?i)" + pattern), asWord})
}

// RememberField masks a secret that is too short for Remember, where it follows the name of its field in a query, in JSON or in a multipart form.
func (s *Store) RememberField(name, value string) {
	if name == "" || value == "" || utf8.RuneCountInString(value) >= minRemembered {
		return
	}
	pattern := `(?:^|\W|%(?:25)*(?:26|3[fF]))` + spellings(name).String() + `(?:=|%(?:25)*3[dD]|\\*":\s*\\*"?|"\r?\n\r?\n)`
	s.add(mask{value, Hidden, regexp.MustCompile(pattern + "(" + spellings(value).String() + ")"), asWord})
}

// Bare returns the letters and digits of a code, with full-width ones made plain.
func Bare(code string) string {
	return string(slices.DeleteFunc([]rune(norm.NFKC.String(code)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}
