package jsontree

import (
	"encoding/json"
	"errors"
	"strings"
)

const (
	// maxDepth bounds recursion; what lies deeper is not read.
	maxDepth = 512
	// slabSize is how many values are allocated at once.
	slabSize = 64
	// usualValueBytes is about the text of one value and its key.
	usualValueBytes = 16
)

// MaxValues is how many values a Budget holds. Each costs many times the two bytes in which a page can write it.
const MaxValues = 500_000

// Budget counts the values that have been read from the texts of one page. The zero value is ready to use.
type Budget struct{ spent int }

// Spend counts one value, and reports whether there was room for it.
func (b *Budget) Spend() bool {
	b.spent++
	return !b.Exceeded()
}

// Exceeded reports whether something was left unread.
func (b *Budget) Exceeded() bool { return b.spent > MaxValues }

// Parse is Budget.Parse for a text that stands alone.
func Parse(text string) (*Value, error) { return new(Budget).Parse(text) }

// Salvage is Budget.Salvage for a text that stands alone.
func Salvage(text string) []*Value { return new(Budget).Salvage(text) }

// Parse reads valid JSON, as far as the budget goes, and refuses anything else.
func (b *Budget) Parse(text string) (*Value, error) {
	text = strings.TrimPrefix(text, "\uFEFF")
	if !json.Valid([]byte(text)) {
		return nil, errors.New("not valid JSON")
	}
	p := parser{text: text, budget: b}
	value := p.value(0)
	if p.tooDeep {
		return nil, errors.New("JSON is nested too deeply")
	}
	return value, nil
}

// Salvage reads the objects and arrays in text, forgiving what sites really ship: wrappers and
// comments, stray or missing commas, single or no quotes, raw line breaks and quotes in strings,
// several values in a row, and a missing end. A scalar that the end cut short is left out.
func (b *Budget) Salvage(text string) []*Value {
	p := parser{text: strings.ReplaceAll(text, "<![CDATA[", ""), budget: b}
	var values []*Value
	for p.skip(); p.at < len(p.text); p.skip() {
		if c := p.peek(); c != '{' && c != '[' {
			p.at++
		} else if value := p.value(0); len(value.Children) > 0 {
			values = append(values, value)
		}
	}
	return values
}

type parser struct {
	text    string
	at      int
	slab    []Value
	tooDeep bool
	budget  *Budget
}

// peek returns the next byte, or 0 at the end.
func (p *parser) peek() byte {
	if p.at < len(p.text) {
		return p.text[p.at]
	}
	return 0
}

// skip passes white space and comments.
func (p *parser) skip() {
	for p.at < len(p.text) {
		switch rest := p.text[p.at:]; {
		case rest[0] <= ' ':
			p.at++
		case rest[0] > '/' && rest[0] < 0xC2:
			return
		case strings.HasPrefix(rest, "\u00A0"):
			p.at += len("\u00A0")
		case strings.HasPrefix(rest, "//"):
			p.skipPast("\n")
		case strings.HasPrefix(rest, "/*"):
			p.skipPast("*/")
		default:
			return
		}
	}
}

func (p *parser) skipPast(end string) {
	_, rest, _ := strings.Cut(p.text[p.at:], end)
	p.at = len(p.text) - len(rest)
}

func (p *parser) make(kind Kind, text string) *Value {
	if len(p.slab) == 0 {
		// A page may have a tiny text in each of its attributes.
		p.slab = make([]Value, min(slabSize, 1+(len(p.text)-min(p.at, len(p.text)))/usualValueBytes))
	}
	value := &p.slab[0]
	p.slab = p.slab[1:]
	value.Kind, value.Text = kind, text
	return value
}

func (p *parser) value(depth int) *Value {
	if depth > maxDepth {
		p.at, p.tooDeep = len(p.text), true
	}
	if !p.budget.Spend() {
		p.at = len(p.text)
	}
	switch p.skip(); p.peek() {
	case '{':
		return p.container(Object, depth)
	case '[':
		return p.container(Array, depth)
	case '"', '\'':
		return p.make(String, p.quoted(false))
	}
	switch word := p.bare(",]}\"\n"); {
	case word == "true" || word == "false":
		return p.make(Bool, word)
	case word != "" && strings.Trim(word, "0123456789.+-eE") == "" && strings.ContainsAny(word, "0123456789"):
		return p.make(Number, word)
	}
	return p.make(Null, "")
}

func (p *parser) container(kind Kind, depth int) *Value {
	container := p.make(kind, "")
	for p.at++; ; {
		p.skip()
		start, key := p.at, ""
		switch p.peek() {
		case 0:
			return container
		case '}', ']':
			p.at++
			return container
		case ',':
			p.at++
			continue
		}
		if kind == Object {
			key = p.key()
		}
		if child := p.value(depth + 1); p.at < len(p.text) || child.Kind >= Array {
			container.Append(key, child)
		}
		p.at = max(p.at, start+1)
	}
}

func (p *parser) key() string {
	var key string
	if c := p.peek(); c == '"' || c == '\'' {
		key = p.quoted(true)
	} else {
		key = p.bare(":,{}[]\"")
	}
	if p.skip(); p.peek() == ':' {
		p.at++
	}
	return key
}

// bare reads unquoted text up to one of the stops or a comment.
func (p *parser) bare(stops string) string {
	start := p.at
	for p.at < len(p.text) && strings.IndexByte(stops, p.text[p.at]) < 0 && p.text[p.at] != '/' {
		p.at++
	}
	return strings.TrimSpace(p.text[start:p.at])
}
