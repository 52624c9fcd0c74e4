package htmlfile

import (
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"
)

// selector is a complex selector. Its combinators are followed here rather than by cascadia, so
// that the work that a page can ask for is bounded.
type selector struct {
	parts []compound
	// ancestors holds the keys that the subject's ancestors must have.
	ancestors   keySet
	specificity int
	// unsure is true when a condition that cannot be judged was left out.
	unsure bool
}

type compound struct {
	tag, id string
	classes []string
	// others are attribute selectors and pseudo-classes.
	others []cascadia.Sel
	// combinator joins the compound to the one before it.
	combinator byte
}

// keySet is a Bloom filter of ids, classes and tags.
type keySet [4]uint64

func (s *keySet) add(key uint32) { s[key>>6&3] |= 1 << (key & 63) }

func (s *keySet) holds(other *keySet) bool {
	return other[0]&^s[0]|other[1]&^s[1]|other[2]&^s[2]|other[3]&^s[3] == 0
}

// keyOf hashes an id ('#'), a class ('.'), an attribute's name ('[') or a tag (0), by FNV-1a.
func keyOf(kind byte, name string) uint32 {
	hash := (2166136261 ^ uint32(kind)) * 16777619
	for i := range len(name) {
		hash = (hash ^ uint32(name[i])) * 16777619
	}
	return hash ^ hash>>15
}

// cutName cuts an identifier from the start of text, and undoes its simple escapes.
func cutName(text string) (name, rest string) {
	end, escaped := 0, false
	for ; end < len(text); end++ {
		char := text[end]
		if char == '\\' && end+1 < len(text) {
			end, escaped = end+1, true
		} else if char < 0x80 && char != '-' && char != '_' && (char|0x20 < 'a' || char|0x20 > 'z') && (char < '0' || char > '9') {
			break
		}
	}
	if escaped {
		return strings.ReplaceAll(text[:end], `\`, ""), text[end:]
	}
	return text[:end], text[end:]
}

// cutSimple cuts the first simple selector or combinator from text. Its kind is its first
// character, or 0 for a tag; inside is what its brackets hold.
func cutSimple(text string) (kind byte, name, inside, rest string) {
	switch kind = text[0]; kind {
	case '.', '#', ':':
		name, rest = cutName(text[1:])
		if kind == ':' && strings.HasPrefix(rest, "(") {
			inside, rest = cutOutside(rest[1:], ')')
		}
	case '[':
		inside, rest = cutOutside(text[1:], ']')
		name, _ = cutName(strings.TrimSpace(inside))
	case '\n', '\t', '\r':
		kind, rest = ' ', text[1:]
	default:
		if name, rest = cutName(text); name == "" {
			return kind, "", "", text[1:]
		}
		kind, name = 0, strings.ToLower(name)
	}
	return kind, name, inside, rest
}

func isCombinator(kind byte) bool { return kind == ' ' || kind == '>' || kind == '+' || kind == '~' }

// subjectKey returns the most telling key of a selector's subject, and false if it can never match.
func subjectKey(text string) (key uint32, ok bool) {
	var bestKind byte
	best := ""
	for ok = text != ""; text != ""; {
		kind, name, _, rest := cutSimple(text)
		switch text = rest; {
		case isCombinator(kind):
			bestKind, best = 0, ""
		case kind == ':' && neverAtRest(name):
			return 0, false
		case kind == '#', kind == '.' && bestKind != '#', (kind == '[' || kind == 0) && bestKind == 0:
			bestKind, best = kind, name
		}
	}
	return keyOf(bestKind, best), ok
}

// neverAtRest reports whether a pseudo-class needs a user's action, or is a pseudo-element.
func neverAtRest(name string) bool {
	switch name {
	case "", "before", "after", "first-line", "first-letter", "hover", "focus", "focus-within", "focus-visible", "active",
		"visited", "target", "host", "invalid", "fullscreen", "popover-open":
		return true
	}
	return name[0] == '-'
}

func parseSelector(text string) (parsed selector, ok bool) {
	parsed.parts = make([]compound, 1, 2)
	var keys keySet
	var combinator byte
	for text != "" {
		kind, name, inside, rest := cutSimple(text)
		simple := text[:len(text)-len(rest)]
		if text = rest; isCombinator(kind) {
			combinator = max(combinator, kind)
			continue
		}
		if combinator != 0 {
			if combinator == ' ' || combinator == '>' {
				for i, bits := range keys {
					parsed.ancestors[i] |= bits
				}
			}
			parsed.parts = append(parsed.parts, compound{combinator: combinator})
			keys, combinator = keySet{}, 0
		}
		if kind == 0 || kind == '.' || kind == '#' {
			keys.add(keyOf(kind, name))
		}
		if !parsed.addSimple(kind, name, inside, simple) {
			return parsed, false
		}
	}
	return parsed, true
}

// The weights of specificity.
const (
	tagWeight   = 1
	classWeight = 1 << 6
	idWeight    = 1 << 12
)

func (s *selector) addSimple(kind byte, name, inside, whole string) bool {
	part := &s.parts[len(s.parts)-1]
	switch kind {
	case '*':
	case 0:
		part.tag, s.specificity = name, s.specificity+tagWeight
	case '#':
		part.id, s.specificity = name, s.specificity+idWeight
	case '.':
		part.classes, s.specificity = append(part.classes, name), s.specificity+classWeight
	case '[', ':':
		if kind == '[' || isCheapPseudoClass(name, inside) {
			if other, err := cascadia.Parse(whole); err == nil {
				weights := other.Specificity()
				part.others = append(part.others, other)
				s.specificity += weights[0]*idWeight + weights[1]*classWeight + weights[2]*tagWeight
				return true
			}
		}
		s.unsure, s.specificity = true, s.specificity+classWeight
		// Without these nothing would be left to match by.
		return name != "is" && name != "where" || part.tag != "" || part.id != "" || len(part.classes) > 0
	default:
		return false
	}
	return true
}

// isCheapPseudoClass reports whether a pseudo-class can be judged from an element and its neighbours.
func isCheapPseudoClass(name, inside string) bool {
	switch name {
	case "not":
		return !strings.ContainsAny(strings.ReplaceAll(inside, ", ", ","), " >+~(")
	case "root", "empty", "checked", "link", "first-child", "last-child":
		return true
	}
	return false
}

// matches reports whether n matches the selector up to its part at last. It spends steps.
func (s *selector) matches(last int, n *html.Node, steps *int) bool {
	part := &s.parts[last]
	if *steps -= 1 + len(part.classes)*len(attrOf(n, "class"))/(8*bytesPerStep); *steps < 0 || !part.matches(n) {
		return false
	}
	if last == 0 {
		return true
	}
	upward, once := part.combinator == ' ' || part.combinator == '>', part.combinator == '>' || part.combinator == '+'
	for *steps >= 0 {
		if upward {
			n = n.Parent
		} else {
			n = n.PrevSibling
		}
		switch {
		case n == nil, upward && n.Data == "template":
			return false
		case n.Type != html.ElementNode:
		case s.matches(last-1, n, steps):
			return true
		case once:
			return false
		}
	}
	return false
}

func (c *compound) matches(n *html.Node) bool {
	if c.tag != "" && c.tag != n.Data || c.id != "" && c.id != attrOf(n, "id") {
		return false
	}
	for _, class := range c.classes {
		if !hasWord(attrOf(n, "class"), class) {
			return false
		}
	}
	for _, other := range c.others {
		if !other.Match(n) {
			return false
		}
	}
	return true
}

func hasWord(list, word string) bool {
	for from := 0; word != ""; {
		at := strings.Index(list[from:], word)
		if at < 0 {
			break
		}
		at += from
		from = at + len(word)
		if (at == 0 || list[at-1] <= ' ') && (from == len(list) || list[from] <= ' ') {
			return true
		}
	}
	return false
}
