// Package secret holds named values that may be typed only into the origins that they are bound to,
// and masks them, and passwords that were typed, in any output.
package secret

import (
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
)

// Store is safe for concurrent use.
type Store struct {
	named map[string]bound
	// rewrite is nil unless MaskRewritten was called.
	rewrite func(string) string

	mu    sync.RWMutex
	masks []mask
}

type bound struct {
	value   string
	origins []origin
	// codes is set for an authenticator's seed, which is then the value.
	codes *authenticator
}

func (b bound) admits(address string) bool {
	return slices.ContainsFunc(b.origins, func(o origin) bool { return o.admits(address) })
}

func (b bound) writtenOrigins() (written []string) {
	for _, o := range b.origins {
		written = append(written, o.written)
	}
	return written
}

// valueOf returns the text that a secret stands for now.
func (s *Store) valueOf(name string) string {
	secret := s.named[name]
	if secret.codes == nil {
		return secret.value
	}
	code := secret.codes.code(time.Now())
	s.addMask(code, "{{"+name+"}}", asWord)
	return code
}

// New returns a Store with no named value. It still masks what Remember is given.
func New() *Store { return &Store{} }

var placeholder = lazy.Regexp(`\\?\{\{([A-Za-z_][\w.-]*)\}\}`)

// Expand replaces each {{NAME}} in text that is going to the page at address, and reports whether it did.
// Other text in double braces, such as a template's {{name}}, stays; so does \{{NAME}}, without its backslash.
func (s *Store) Expand(text, address string) (expanded string, used bool, err error) {
	return s.expand(text, address, func(value string) string { return value })
}

// IsName reports whether text is one {{NAME}} and nothing else.
func IsName(text string) bool {
	return strings.HasPrefix(text, "{{") && placeholder().FindString(text) == text
}

// Literal returns text written so that Expand gives it back, for text that must not name a secret.
func Literal(text string) string {
	return placeholder().ReplaceAllStringFunc(text, func(match string) string { return `\` + strings.TrimPrefix(match, `\`) })
}

// ExpandURL is Expand for a URL, whose own origin must be bound.
func (s *Store) ExpandURL(address string) (string, error) {
	if !strings.Contains(address, "{{") {
		return address, nil
	}
	escape := func(value string) string { return strings.ReplaceAll(url.QueryEscape(value), "+", "%20") }
	const standIn = "placeholder"
	destination := placeholder().ReplaceAllString(address, standIn)
	// A host's name is told to resolvers, so it is no place for a secret whatever its origin.
	if parsed, err := url.Parse(destination); err == nil && strings.Contains(parsed.Host, standIn) && !strings.Contains(address, standIn) {
		destination = ""
	}
	expanded, _, err := s.expand(address, destination, escape)
	return expanded, err
}

func (s *Store) expand(text, address string, escape func(string) string) (expanded string, used bool, err error) {
	if !strings.Contains(text, "{{") {
		return text, false, nil
	}
	expanded = placeholder().ReplaceAllStringFunc(text, func(match string) string {
		if match[0] == '\\' {
			return match[1:]
		}
		name := match[2 : len(match)-2]
		secret, known := s.named[name]
		switch {
		case known && secret.admits(address):
			used = true
			return escape(s.valueOf(name))
		case known:
			err = secret.refusal(name, address)
		case name == strings.ToUpper(name) || match == text && len(s.named) > 0:
			err = s.unknown(name)
		}
		return match
	})
	if err != nil {
		return "", false, err
	}
	return expanded, used, nil
}

func (b bound) refusal(name, address string) error {
	where := "a page with no origin"
	if parsed, err := url.Parse(address); err == nil && parsed.Host != "" {
		where = parsed.Scheme + "://" + parsed.Host
	}
	return fault.New(fault.Forbidden, "the secret %s is bound to %s and was not given to %s", name, strings.Join(b.writtenOrigins(), ", "), where).
		WithHint("Go to the site that it belongs to. Only the owner of the secrets file can add an origin.").
		WithDetails(fault.Details{Reason: "secret_origin"})
}

func (s *Store) unknown(name string) error {
	known := "None is loaded: start porthole with --secrets FILE."
	if len(s.named) > 0 {
		known = "There are: " + strings.Join(slices.Sorted(maps.Keys(s.named)), ", ") + "."
	}
	return fault.New(fault.BadRequest, "there is no secret named %s", name).
		WithHint(`%s To type the braces themselves, write \{{%s}}.`, known, name)
}
