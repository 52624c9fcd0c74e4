package secret

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// minRemembered separates a password from text so short that masking it would shred every page.
	minRemembered = 4
	// maxIncidental is the longest run of letters or of digits that turns up by chance inside another.
	maxIncidental = 6
)

// reach says where a value is masked. Masking a password that is also a word wherever it stands
// would spoil every later page, and "Forgot your ••••?" would give it away.
type reach uint8

const (
	anywhere reach = iota
	asWord
	// asValue is after an equals sign, as in a URL or a field of the map, or in a URL's login.
	asValue
)

// Remember masks a password from now on.
func (s *Store) Remember(password string) { s.RememberOn(password, "") }

// RememberOn is Remember for a password that is typed into a page which already shows pageText.
func (s *Store) RememberOn(password, pageText string) {
	password = strings.TrimSpace(password)
	length := utf8.RuneCountInString(password)
	isOther := func(r rune) bool { return !unicode.IsLetter(r) }
	switch {
	case length < minRemembered:
	case isEveryday(password), slices.Contains(strings.FieldsFunc(pageText, isOther), password):
		s.addMask(password, Hidden, asValue)
	case length <= maxIncidental && (strings.Trim(password, "0123456789") == "" || strings.Trim(password, "abcdefghijklmnopqrstuvwxyz") == ""):
		s.addMask(password, Hidden, asWord)
	default:
		s.addMask(password, Hidden, anywhere)
	}
}

func isEveryday(password string) bool {
	return slices.Contains(strings.Fields(everydayPasswords), strings.ToLower(password))
}

// covers reports whether a value is masked when it stands between these two texts.
func (r reach) covers(before, after string) bool {
	if after != "" && isWordByte(after[0]) {
		return false
	}
	last := strings.ToUpper(before[max(0, len(before)-3):])
	if r == asValue {
		return strings.HasSuffix(last, "=") || strings.HasSuffix(last, "= ") || last == "%3D" || strings.HasSuffix(last, ":") && strings.HasPrefix(after, "@")
	}
	afterEscape := len(last) == 3 && last[0] == '%' || len(last) >= 2 && last[len(last)-2] == '\\'
	return last == "" || !isWordByte(last[len(last)-1]) || afterEscape
}

func isWordByte(c byte) bool { return c|0x20-'a' < 26 || c-'0' < 10 }
