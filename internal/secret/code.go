package secret

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// maxCode is the length of a long recovery code. What is longer is not shown in groups or typed into boxes.
const maxCode = 40

// betweenLetters is what may part two letters of a code: the marks between its groups, however they are
// escaped, or the name of the next box in a query, in JSON or in a multipart form.
const betweenLetters = `(?:(?:[\s\p{Z}\p{Pd}+.,·/|"'\\]|%(?:25)*(?:2[02cdf]|7c)|&nbsp;){0,8}` +
	`|(?:&(?:amp;)*|%(?:25)*26)[\w.%\[\]$:-]{1,80}(?:=|%(?:25)*3d)` +
	`|\\*"?,\s*\\*"[^"]{1,80}":\s*\\*"?` +
	`|\r?\n--[^\n]*\ncontent-disposition:[^\n]*\n\r?\n)`

// RememberCode is Remember for a one-time code, a PIN or a card's number, which pages regroup, put in capitals, and send letter by letter.
func (s *Store) RememberCode(code string) {
	s.Remember(code)
	letters := strings.Split(Bare(code), "")
	if len(letters) < minRemembered || len(letters) > maxCode || isEveryday(code) {
		return
	}
	s.add(mask{Bare(code), Hidden, regexp.MustCompile("(?i)" + strings.Join(letters, betweenLetters)), asWord})
}

// Bare returns the letters and digits of a code.
func Bare(code string) string {
	return string(slices.DeleteFunc([]rune(code), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }))
}
