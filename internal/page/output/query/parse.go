package query

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Bounds on a query, which keep its cost in step with the page.
const (
	maxQueryBytes = 4000
	maxClauses    = 32
)

const example = `Examples: shipping costs; type:button label~add; group:"Login Form"; in:footer -href:twitter; intent:search; id:3,5.`

// AllActions is a query that every action matches.
const AllActions = "*"

// query is a parsed query. All of its parts must hold.
type query struct {
	// filters test actions, and places test where an action or a line stands.
	filters []func(*pagemap.Action) bool
	places  []func(*dom.Document, *dom.Node) bool
	// words are folded free words and phrases. A match holds none of without.
	words, without []string
	// detailed is true when actions are asked for by ref, and byHref when by address.
	detailed, byHref bool
	// fromLine and toLine, counted from 1, are the lines of a value that are asked for. They are 0 for all.
	fromLine, toLine int
}

// clause is one part of a query as it was written. A free word has no key.
type clause struct {
	key, value      string
	negated, regexp bool
}

func badQuery(format string, args ...any) *fault.Error {
	return fault.New(fault.BadRequest, format, args...).WithHint("%s", example)
}

func parse(text string) (*query, error) {
	if len(text) > maxQueryBytes {
		return nil, badQuery("the query is longer than %d bytes", maxQueryBytes)
	}
	if strings.TrimSpace(text) == AllActions {
		return &query{filters: []func(*pagemap.Action) bool{func(*pagemap.Action) bool { return true }}}, nil
	}
	q, count := &query{}, 0
	for rest := skipSeparators(text); rest != ""; count++ {
		if count == maxClauses {
			return nil, badQuery("the query has more than %d clauses", maxClauses)
		}
		c, after, err := readClause(rest)
		if err != nil {
			return nil, err
		}
		if err := q.add(c); err != nil {
			return nil, err
		}
		rest = skipSeparators(after)
	}
	if len(q.filters)+len(q.places)+len(q.words)+len(q.without) == 0 {
		return nil, badQuery("the query is empty")
	}
	return q, nil
}

func (q *query) add(c clause) error {
	if c.key != "" {
		return q.addKeyed(c)
	}
	word := dom.Collapse(locale.Fold(c.value))
	// Punctuation around a word is not part of it, but a word may be a sign alone.
	if trimmed := strings.Trim(word, `.,:?!()。、？`); trimmed != "" {
		word = trimmed
	}
	switch {
	case word == "":
	case c.negated:
		q.without = append(q.without, word)
	default:
		q.words = append(q.words, word)
	}
	return nil
}

func skipSeparators(text string) string {
	for {
		trimmed := strings.TrimPrefix(strings.TrimLeftFunc(text, isSeparator), "&&")
		if trimmed == text {
			return text
		}
		text = trimmed
	}
}

func isSeparator(r rune) bool { return r == ';' || unicode.IsSpace(r) }

// readClause reads the clause at the start of text.
func readClause(text string) (c clause, rest string, err error) {
	text, c.negated = cutNegation(text)
	if len(text) > 1 && text[0] == '@' && text[1]-'0' < 10 {
		c.key = "id"
		c.value, rest = cutBare(text)
		return c, rest, nil
	}
	name := text[:len(text)-len(strings.TrimLeftFunc(text, isKeyLetter))]
	if after := text[len(name):]; name != "" && after != "" && (after[0] == ':' || after[0] == '~') {
		key, known := keys[strings.ToLower(name)]
		value, _ := cutBare(after[1:])
		switch {
		case known && value == "" && name == strings.ToLower(name):
			return c, "", badQuery("%s%c has no value", name, after[0])
		case known && value != "":
			c.key, text = key, after[1:]
		case value != "" && value[0] != '/':
			return c, "", fault.New(fault.BadRequest, "there is no clause %q", name+after[:1]).
				WithHint(`The clauses are type:, group:, id:, href:, label~, placeholder~, value~, intent:, in: and is:. Put text in quotes to look for it. %s`, example)
		}
	}
	c.regexp = text[0] == '/' && takesPattern(c.key)
	c.value, rest, err = readValue(text, c.regexp)
	return c, rest, err
}

func isKeyLetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }

// cutNegation removes -, ! or NOT before a clause. A dash before a digit or another dash is text.
func cutNegation(text string) (rest string, negated bool) {
	if after, ok := strings.CutPrefix(text, "NOT "); ok && skipSeparators(after) != "" {
		return skipSeparators(after), true
	}
	next, _ := utf8.DecodeRuneInString(text[1:])
	if (text[0] == '-' || text[0] == '!') && (unicode.IsLetter(next) || next == '"' || next == '@') {
		return text[1:], true
	}
	return text, false
}

// readValue reads a pattern between slashes, text in quotes, or text up to the next separator.
func readValue(text string, pattern bool) (value, rest string, err error) {
	closer := text[0]
	if !pattern && closer != '"' && (closer != '\'' || !strings.Contains(text[1:], "'")) {
		value, rest = cutBare(text)
		return value, rest, nil
	}
	var inside strings.Builder
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == closer && pattern:
			// Patterns always ignore case, so the flag that asks for it is only skipped.
			return inside.String(), strings.TrimPrefix(text[i+1:], "i"), nil
		case text[i] == closer:
			return inside.String(), text[i+1:], nil
		case text[i] == '\\' && i+1 < len(text):
			if i++; text[i] != closer {
				inside.WriteByte('\\')
			}
		}
		inside.WriteByte(text[i])
	}
	return "", "", badQuery("the %c that opens %s is never closed", closer, untrusted.Shorten(text, 40))
}

func cutBare(text string) (value, rest string) {
	for i, r := range text {
		if isSeparator(r) || strings.HasPrefix(text[i:], "&&") {
			return text[:i], text[i:]
		}
	}
	return text, ""
}
