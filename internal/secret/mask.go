package secret

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Hidden stands in for a password, or for another form of a secret.
const Hidden = "••••"

const (
	// minCut is how much of a value must show before an ellipsis to be taken for it.
	minCut = 8
	// maxSpelled is the longest value whose every spelling is looked for; a longer one is found by its lines.
	maxSpelled = 512
)

type mask struct {
	value, shown string
	// If pattern has a group, only that is masked.
	pattern *regexp.Regexp
	reach   reach
}

func (s *Store) addMask(value, shown string, where reach) {
	value = strings.TrimSpace(strings.ToValidUTF8(value, ""))
	if runes := []rune(value); len(runes) > maxSpelled {
		s.addMask(string(runes[:len(runes)/2]), shown, where)
		s.addMask(string(runes[len(runes)/2:]), shown, where)
		return
	}
	s.addSpelling(value, shown, where)
	s.addSpelling(norm.NFKC.String(value), shown, where)
	if where != asValue {
		s.addBase64(value)
	}
	if s.rewrite != nil {
		s.addSpelling(s.rewrite(value), shown, where)
	}
}

// MaskRewritten also masks each value as rewrite would give it, for text that is cleaned before it is masked.
// It must be called before the Store is shared.
func (s *Store) MaskRewritten(rewrite func(string) string) {
	s.rewrite = rewrite
	for _, m := range s.current() {
		s.addSpelling(rewrite(m.value), m.shown, m.reach)
	}
}

func (s *Store) addSpelling(value, shown string, where reach) {
	if value != "" && !s.has(value, where) {
		s.add(mask{value, shown, spellings(value), where})
	}
}

func (s *Store) has(value string, where reach) bool {
	return slices.ContainsFunc(s.current(), func(m mask) bool { return m.value == value && m.reach <= where })
}

func (s *Store) add(added mask) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if slices.ContainsFunc(s.masks, func(m mask) bool { return m.reach <= added.reach && m.pattern.String() == added.pattern.String() }) {
		return
	}
	// The longest goes first, or one that holds another would be left half shown.
	masks := append(slices.Clone(s.masks), added)
	slices.SortStableFunc(masks, func(a, b mask) int { return cmp.Compare(len(b.value), len(a.value)) })
	s.masks = masks
}

// spellings matches a value however each of its characters is escaped for a URL, HTML or JSON.
func spellings(value string) *regexp.Regexp {
	var pattern strings.Builder
	afterSpace := false
	for _, r := range value {
		switch {
		case unicode.IsSpace(r) && afterSpace:
		case unicode.IsSpace(r):
			pattern.WriteString(`(?:[\s\p{Z}+]|%(?:25)*(?i:20|0a|0d|09|2b)|\\[nrt]|&nbsp;)+`)
		case r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)):
			pattern.WriteRune(r)
		default:
			pattern.WriteString(escapes(r))
		}
		afterSpace = unicode.IsSpace(r)
	}
	return regexp.MustCompile(pattern.String())
}

func escapes(r rune) string {
	var unicodeEscape string
	for _, unit := range utf16.Encode([]rune{r}) {
		unicodeEscape += fmt.Sprintf(`\\+u%04x`, unit)
	}
	named := ""
	if r >= utf8.RuneSelf || strings.ContainsRune(`&<>"'`, r) {
		named = `&(?:amp;)*[a-z]+;|`
	}
	return fmt.Sprintf(`(?:(?i:%s%s|%s|&#0*%d;|&#x0*%x;)|\\*%s)`, named, percentEscapes(r), unicodeEscape, r, r, regexp.QuoteMeta(string(r)))
}

func (s *Store) current() []mask {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.masks
}

// Mask replaces every secret in text by its {{NAME}}, and every remembered value by Hidden.
func (s *Store) Mask(text string) string {
	for _, m := range s.current() {
		text = m.apply(text)
	}
	return text
}

func (m mask) apply(text string) string {
	if m.reach == anywhere {
		return m.maskCut(m.pattern.ReplaceAllLiteralString(text, m.shown))
	}
	var masked strings.Builder
	done := 0
	for _, at := range m.pattern.FindAllStringSubmatchIndex(text, -1) {
		at = at[len(at)-2:]
		if m.reach.covers(text[:at[0]], text[at[1]:]) {
			masked.WriteString(text[done:at[0]] + m.shown)
			done = at[1]
		}
	}
	if done == 0 {
		return text
	}
	return masked.String() + text[done:]
}

// maskCut masks the start of a value that was cut short to fit a line.
func (m mask) maskCut(text string) string {
	if len(m.value) <= minCut || !strings.Contains(text, m.value[:minCut]) {
		return text
	}
	pieces := strings.Split(text, "…")
	for i, piece := range pieces[:len(pieces)-1] {
		for size := min(len(piece), len(m.value)); size >= minCut; size-- {
			if start, cut := strings.CutSuffix(piece, m.value[:size]); cut {
				pieces[i] = start + m.shown
				break
			}
		}
	}
	return strings.Join(pieces, "…")
}
