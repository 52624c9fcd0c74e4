package secret

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/lazy"
)

const (
	// minToken separates a token from a page's number or a version, and minLoneToken one that nothing announces from a product's id.
	minToken, minLoneToken = 6, 24
	// minRandom separates a token from a word with a figure in it.
	minRandom = 10
)

var (
	// linkPart is a segment of a path, or a parameter with its name.
	linkPart   = lazy.Regexp(`(?:([^/?&#;=]*)=)?([^/?&#;]+)`)
	tokenBytes = lazy.Regexp(`^[\w.~+/=:-]+$`)
	// slug is words and short numbers, as in "reset-password-2024".
	slug = lazy.Regexp(`^(?:(?:[A-Z]?[a-z]+\d?|\d{1,4})(?:[_.-]|$))+$`)
)

// LooksRandom reports whether a text is a key or a token by its letters alone.
func LooksRandom(text string) bool {
	if len(text) < minRandom || !tokenBytes().MatchString(text) || slug().MatchString(text) {
		return false
	}
	hasMixedCase := strings.ContainsFunc(text[1:], unicode.IsUpper) && strings.ContainsFunc(text, unicode.IsLower)
	return hasMixedCase || strings.ContainsFunc(text, unicode.IsLetter) && strings.ContainsFunc(text, unicode.IsDigit)
}

// RememberLink masks what may sign its holder in: an address's password, a parameter that is named
// like a credential or is a long token, and any token of an address that speaks of signing in.
func (s *Store) RememberLink(address string) {
	link, err := url.Parse(address)
	if err != nil {
		return
	}
	password, _ := link.User.Password()
	s.Remember(password)
	rest := link.EscapedPath() + "?" + link.RawQuery + "#" + link.EscapedFragment()
	words := strings.FieldsFunc(strings.ToLower(link.Host+rest), func(r rune) bool { return !unicode.IsLetter(r) })
	signsIn := slices.ContainsFunc(words, func(word string) bool { return slices.Contains(signInWords(), word) })
	for _, part := range linkPart().FindAllStringSubmatch(rest, -1) {
		name := part[1]
		value, _ := url.PathUnescape(part[2]) // What is not escaped properly is no token.
		isCode := len(value) >= minToken && (strings.Trim(value, "0123456789") == "" || name == "code")
		switch {
		case strings.HasPrefix(value, "/") && !LooksRandom(value) || strings.Contains(value, "://"):
			if value != address {
				s.RememberLink(value) // A mail's link is often wrapped in that of a tracker.
			}
		case isCredential(name) && len(value) >= minToken,
			signsIn && (isCode || LooksRandom(value)),
			name != "" && len(value) >= minLoneToken && LooksRandom(value):
			s.Remember(value)
		}
	}
}

// OfAddresses returns a Store that masks what may be a credential in the address of a service: its login and the values of its query.
func OfAddresses(addresses ...string) *Store {
	s := New()
	remember := func(written string) {
		s.Remember(written)
		if plain, err := url.QueryUnescape(written); err == nil {
			s.Remember(plain)
		}
	}
	for _, address := range addresses {
		address, query, _ := strings.Cut(address, "?")
		for pair := range strings.SplitSeq(query, "&") {
			remember(pair[strings.IndexByte(pair, '=')+1:])
		}
		if at := strings.LastIndexByte(address, '@'); at >= 0 {
			for part := range strings.SplitSeq(address[strings.Index(address[:at], "//")+1:at], ":") {
				remember(strings.TrimPrefix(part, "/"))
			}
		}
	}
	return s
}
