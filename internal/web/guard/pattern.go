package guard

import (
	"errors"
	"net/netip"
	"path"
	"slices"
	"strings"

	"example.com/porthole/internal/fault"
)

// pattern matches a host, a glob of names or a range of addresses; on one port, or on any when port is 0.
type pattern struct {
	glob   string
	prefix netip.Prefix
	port   uint16
}

type patterns []pattern

func parsePattern(text string) (pattern, error) {
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return pattern{prefix: prefix}, nil
	}
	if addr, err := netip.ParseAddr(text); err == nil {
		return pattern{glob: addressTarget(addr).host}, nil
	}
	if strings.Contains(text, "/") {
		return pattern{}, errors.New("it has a scheme or a path")
	}
	t, err := parseTarget(text, 0)
	return pattern{glob: t.host, port: t.port}, err
}

// invalidPattern quotes a flag's value without the login that may have been pasted with it.
func invalidPattern(flag, text string, cause error) *fault.Error {
	if at := strings.LastIndexByte(text, '@'); at >= 0 {
		text, cause = "…"+text[at:], errors.New("it has a login")
	}
	return fault.New(fault.BadRequest, "%s %q is not valid: %w", flag, text, cause)
}

// oneHost reports whether p can match only one host.
func (p pattern) oneHost() bool { return !p.prefix.IsValid() && !strings.Contains(p.glob, "*") }

func (p pattern) match(t target) bool {
	switch {
	case p.port != 0 && p.port != t.port:
		return false
	case p.prefix.IsValid():
		return p.prefix.Contains(t.addr)
	default:
		// A host holds none of the characters that make a glob malformed.
		matched, _ := path.Match(p.glob, t.host)
		return matched
	}
}

func (list patterns) match(t target) bool {
	return slices.ContainsFunc(list, func(p pattern) bool { return p.match(t) })
}

// splitLists lets each value be a list, as it is when it comes from a variable.
func splitLists(values ...string) []string {
	return strings.Fields(strings.ReplaceAll(strings.Join(values, " "), ",", " "))
}
