package secret

import (
	"maps"
	"slices"
	"strings"
)

// written is how a step names a secret, and what that types if it is no fixed text.
func (b bound) written(name string) string {
	if b.codes != nil {
		return "{{" + name + "}} (an authenticator's current code)"
	}
	return "{{" + name + "}}"
}

// NamesFor returns the secrets that may be typed into the page at address, as a step writes them.
func (s *Store) NamesFor(address string) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(s.named)) {
		if s.named[name].admits(address) {
			names = append(names, s.named[name].written(name))
		}
	}
	return names
}

// Guide tells an agent which secrets there are and how to type them. It is "" if there are none.
func (s *Store) Guide() string {
	var each []string
	for _, name := range slices.Sorted(maps.Keys(s.named)) {
		each = append(each, s.named[name].written(name)+" at "+strings.Join(s.named[name].writtenOrigins(), " or "))
	}
	if len(each) == 0 {
		return ""
	}
	return "To type a secret without seeing it, give its name in double braces as the value of a type step: " + strings.Join(each, "; ") + "."
}
