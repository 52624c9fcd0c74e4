package htmlfile

import "strings"

// sheet holds the style rules of one document or shadow root. Most rules of a page match nothing
// in it, so a rule is only filed here, and is parsed when an element that may match is first met.
type sheet struct {
	rules []rule
	// byKey holds the position, from 1, of the last rule whose subject has that id, class or tag.
	byKey map[uint32]int32
	// incomplete is true when the page links to a style sheet that is not in the file.
	incomplete bool
}

// rule is one selector with its declarations.
type rule struct {
	selector, block string
	parsed          *parsedRule
	// previous is the position, from 1, of the rule before this one with the same key.
	previous int32
	conditions
}

// conditions are what the at-rules around a rule say.
type conditions struct {
	// unsure is true when it cannot be known whether the rule applies. It may then show, but never hide.
	unsure  bool
	layered bool
}

// maxAtRuleDepth bounds how deep at-rules are followed.
const maxAtRuleDepth = 8

func (s *sheet) add(css, media string) {
	applies, sure := matchesMedia(media)
	if !applies {
		return
	}
	s.addRules(withoutComments(css), conditions{unsure: !sure}, 0)
}

func (s *sheet) addRules(css string, under conditions, depth int) {
	for {
		open := strings.IndexByte(css, '{')
		if open < 0 {
			return
		}
		prelude := css[:open]
		if end := strings.LastIndexByte(prelude, ';'); end >= 0 {
			s.incomplete = s.incomplete || strings.Contains(prelude, "@import")
			prelude = prelude[end+1:]
		}
		prelude = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(prelude), "<!--"))
		var block string
		block, css = cutBlock(css[open+1:])
		if !strings.HasPrefix(prelude, "@") {
			s.addRule(prelude, block, under)
		} else if inner, ok := under.within(strings.ToLower(prelude)); ok && depth < maxAtRuleDepth {
			s.addRules(block, inner, depth+1)
		}
	}
}

// within returns the conditions inside an at-rule, and whether its rules may apply.
func (c conditions) within(prelude string) (conditions, bool) {
	switch {
	case strings.HasPrefix(prelude, "@media"):
		applies, sure := matchesMedia(prelude[len("@media"):])
		c.unsure = c.unsure || !sure
		return c, applies
	case strings.HasPrefix(prelude, "@layer"):
		c.layered = true
	case strings.HasPrefix(prelude, "@supports"), strings.HasPrefix(prelude, "@container"):
		c.unsure = true
	default:
		return c, false
	}
	return c, true
}

func (s *sheet) addRule(selectors, block string, under conditions) {
	for selectors != "" {
		var selector string
		selector, selectors = cutOutside(selectors, ',')
		selector = strings.TrimSpace(selector)
		if key, ok := subjectKey(selector); ok {
			s.rules = append(s.rules, rule{selector: selector, block: block, previous: s.byKey[key], conditions: under})
			s.byKey[key] = int32(len(s.rules))
		}
	}
}

// cutBlock cuts css at the brace that closes the block that it is in.
func cutBlock(css string) (block, rest string) {
	for at, depth := 0, 1; ; {
		end := strings.IndexByte(css[at:], '}')
		if end < 0 {
			return css, ""
		}
		depth += strings.Count(css[at:at+end], "{") - 1
		if at += end + 1; depth == 0 {
			return css[:at-1], css[at:]
		}
	}
}

// cutOutside cuts text at the first separator that is outside brackets.
func cutOutside(text string, separator byte) (before, after string) {
	depth := 0
	for i := 0; i < len(text); i++ {
		switch char := text[i]; {
		case char == separator && depth <= 0:
			return text[:i], text[i+1:]
		case char == '\\':
			i++
		case char == '(', char == '[', char == '{':
			depth++
		case char == ')', char == ']', char == '}':
			depth--
		}
	}
	return text, ""
}

func withoutComments(css string) string {
	if !strings.Contains(css, "/*") {
		return css
	}
	var kept strings.Builder
	for css != "" {
		before, comment, _ := strings.Cut(css, "/*")
		_, css, _ = strings.Cut(comment, "*/")
		if kept.Len() == 0 && strings.TrimSpace(css) == "" {
			return before
		}
		kept.Grow(len(before) + len(css))
		kept.WriteString(before)
	}
	return kept.String()
}

// The window that a saved page is taken to be shown in, in CSS pixels.
const (
	screenWidth  = 1280
	screenHeight = 800
)

// matchesMedia reports whether a list of media queries may hold on a desktop screen, and whether that is sure.
func matchesMedia(queries string) (applies, sure bool) {
	for query := range strings.SplitSeq(strings.ToLower(queries), ",") {
		query, negated := strings.CutPrefix(strings.TrimSpace(query), "not ")
		holds, known := !strings.Contains(query, "print") && !strings.Contains(query, "speech"), true
		for _, feature, more := strings.Cut(query, "("); more && holds; _, feature, more = strings.Cut(query, "(") {
			feature, query, _ = strings.Cut(feature, ")")
			matches, understood := matchesFeature(strings.ReplaceAll(feature, " ", ""))
			holds, known = matches || !understood, known && understood
		}
		switch {
		case holds && !known:
			applies = true
		case holds != negated:
			return true, true
		}
	}
	return applies, !applies
}

func matchesFeature(feature string) (matches, understood bool) {
	at := strings.IndexAny(feature, ":<>")
	if at < 0 {
		return false, false
	}
	name, value := feature[:at], strings.TrimPrefix(feature[at+1:], "=")
	size, isLength := pixels(value)
	switch strings.Replace(name, "device-", "", 1) + feature[at:at+1] {
	case "min-width:", "width>":
		return screenWidth >= size, isLength
	case "max-width:", "width<":
		return screenWidth <= size, isLength
	case "min-height:", "height>":
		return screenHeight >= size, isLength
	case "max-height:", "height<":
		return screenHeight <= size, isLength
	case "orientation:", "prefers-color-scheme:", "prefers-reduced-motion:", "hover:", "pointer:":
		return value == "landscape" || value == "light" || value == "no-preference" || value == "hover" || value == "fine", true
	}
	return false, false
}
