package robots

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// productToken is the name that a robots.txt addresses porthole by.
const productToken = "porthole"

// maxCrawlDelay keeps an absurd value from overflowing.
const maxCrawlDelay = 24 * time.Hour

// rules are the lines of a robots.txt that apply to porthole. The zero value allows everything.
type rules struct {
	list       []rule
	crawlDelay time.Duration
}

type rule struct {
	allow bool
	// pattern is normalised. In it, * and a final $ are the only special characters.
	pattern string
}

// audience says whom a run of User-agent lines names.
type audience struct{ us, everyone bool }

func (a *audience) add(agent string) {
	a.us = a.us || strings.EqualFold(tokenOf(agent), productToken)
	a.everyone = a.everyone || agent == "*" || strings.HasPrefix(agent, "* ")
}

// parse merges the groups that name porthole or, if there are none, those for everyone.
func parse(text string) rules {
	var ours, everyones rules
	// The RFC lets only Allow and Disallow end a group's list of agents. A Crawl-delay is meant
	// for just the agents above it, so it has a list of its own, which it ends too.
	var ruled, delayed audience
	var named, afterRule, afterDelay bool
	add := func(to audience, key, value string) {
		if to.us {
			ours.add(key, value)
		} else if to.everyone {
			everyones.add(key, value)
		}
	}
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "\xef\xbb\xbf"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		switch key, value := splitLine(line); key {
		case "user-agent":
			if afterRule {
				ruled = audience{}
			}
			if afterRule || afterDelay {
				delayed = audience{}
			}
			ruled.add(value)
			delayed.add(value)
			named, afterRule, afterDelay = named || ruled.us, false, false
		case "allow", "disallow":
			afterRule = true
			add(ruled, key, value)
		case "crawl-delay":
			afterDelay = true
			add(delayed, key, value)
		}
	}
	if named {
		return ours
	}
	return everyones
}

func splitLine(line string) (key, value string) {
	line, _, _ = strings.Cut(line, "#")
	key, value, ok := strings.Cut(line, ":")
	if !ok {
		return "", ""
	}
	return strings.ToLower(strings.Trim(key, " \t")), strings.Trim(value, " \t")
}

// tokenOf drops what follows a product token, such as its version.
func tokenOf(agent string) string {
	rest := strings.TrimLeft(agent, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-")
	return agent[:len(agent)-len(rest)]
}

func (r *rules) add(key, value string) {
	switch {
	case value == "":
	case key == "allow" || key == "disallow":
		pattern, anchored := strings.CutSuffix(value, "$")
		pattern = normalise(pattern, "$")
		if anchored {
			pattern += "$"
		}
		r.list = append(r.list, rule{allow: key == "allow", pattern: pattern})
	case key == "crawl-delay":
		if seconds, err := strconv.ParseFloat(value, 64); err == nil && seconds > 0 {
			r.crawlDelay = max(r.crawlDelay, time.Duration(math.Min(seconds, maxCrawlDelay.Seconds())*float64(time.Second)))
		}
	}
}

// decide applies the longest rule that matches a path with its query; Allow wins a tie.
func (r *rules) decide(path string) rule {
	best := rule{allow: true}
	if path == "/robots.txt" {
		return best
	}
	path = normalise(path, "*$")
	for _, candidate := range r.list {
		better := len(candidate.pattern) > len(best.pattern) || len(candidate.pattern) == len(best.pattern) && candidate.allow
		if better && matches(candidate.pattern, path) {
			best = candidate
		}
	}
	return best
}

// matches takes each literal piece at its first place, which is never wrong and needs no backtracking.
func matches(pattern, path string) bool {
	pattern, anchored := strings.CutSuffix(pattern, "$")
	piece, pattern, wild := strings.Cut(pattern, "*")
	path, ok := strings.CutPrefix(path, piece)
	if !wild {
		return ok && (!anchored || path == "")
	}
	for ok && wild {
		piece, pattern, wild = strings.Cut(pattern, "*")
		if !wild && anchored {
			return strings.HasSuffix(path, piece)
		}
		_, path, ok = strings.Cut(path, piece)
	}
	return ok
}

// normalise gives equal paths one spelling: unreserved characters plain, reserved ones as they are
// written, and everything else, and those in also, percent-encoded in upper case.
func normalise(text, also string) string {
	const reserved = ":/?[]@!$&()*+,;="
	var out strings.Builder
	out.Grow(len(text))
	inQuery := false
	for i := 0; i < len(text); i++ {
		c, encoded := text[i], false
		if c == '%' && i+2 < len(text) {
			if decoded, err := strconv.ParseUint(text[i+1:i+3], 16, 8); err == nil {
				c, encoded, i = byte(decoded), true, i+2
			}
		}
		// The RFC's own example has a URL inside a query match its encoded form.
		keep := !encoded && strings.IndexByte(reserved, c) >= 0 && strings.IndexByte(also, c) < 0 || inQuery && (c == ':' || c == '/')
		if keep || isUnreserved(c) {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "%%%02X", c)
		}
		inQuery = inQuery || c == '?' && !encoded
	}
	return out.String()
}

func isUnreserved(c byte) bool {
	return 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z' || '0' <= c && c <= '9' || c == '-' || c == '.' || c == '_' || c == '~'
}

// size estimates the bytes that r keeps alive.
func (r *rules) size() int {
	const perOrigin, perRule = 512, 32
	size := perOrigin
	for _, rule := range r.list {
		size += perRule + len(rule.pattern)
	}
	return size
}
