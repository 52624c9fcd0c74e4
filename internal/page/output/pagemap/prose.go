package pagemap

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/untrusted"
)

const struckMark = "~~"

// prose gathers text across nodes, so that it is cleaned whole: a marker may be split over several.
type prose struct {
	raw []byte
	// gap is what is owed before the next word, and led is true when the first word had a gap before it.
	gap    string
	led    bool
	struck bool
	last   *dom.Node
	// attached is true when the next word must follow the last with no space guessed between them.
	attached bool
}

// part owes a separator before the next word. A longer one outranks a space.
func (p *prose) part(separator string) {
	if len(separator) > len(p.gap) {
		p.gap = separator
	}
}

// add appends text that n shows.
func (p *prose) add(n *dom.Node, text string) {
	words := strings.TrimSpace(text)
	if words == "" || words[0] != text[0] || words[0] >= utf8.RuneSelf && !strings.HasPrefix(text, words) {
		p.part(" "[:min(1, len(text))])
	}
	if words == "" {
		return
	}
	if p.gap == "" && len(p.raw) > 0 && !p.attached {
		p.gap = seam(p.raw, p.last, n, words)
	}
	p.join(n.Has(dom.Struck))
	p.raw = append(p.raw, dom.Collapse(words)...)
	p.last, p.attached = n, false
	if !strings.HasSuffix(text, words) {
		p.gap = " "
	}
}

// script has write add the raised or lowered text of n, between the signs that keep it apart.
func (p *prose) script(n *dom.Node, write func()) {
	open, end := mark.AroundScript(n)
	// A footnote's link is set apart by its brackets.
	if link := n.FirstElement(); len(p.raw) == 0 || link != nil && link.Atom == atom.A {
		open, end = "", ""
	}
	if open != "" {
		p.raw, p.gap = append(p.raw, open...), ""
	}
	p.attached = open != "" || n.Atom == atom.Sub
	write()
	if p.attached = false; len(p.raw) > 0 {
		p.raw = append(p.raw, end...)
	}
}

// join pays the gap, and opens or closes struck text around it.
func (p *prose) join(struck bool) {
	if p.struck && !struck {
		p.raw = append(p.raw, struckMark...)
		p.part(" ")
	}
	if len(p.raw) == 0 {
		p.led = p.gap != ""
	} else if last := p.raw[len(p.raw)-1]; p.gap != "" && (last == ':' || last == '|' || last == ',') {
		p.raw = append(p.raw, ' ')
	} else {
		p.raw = append(p.raw, p.gap...)
	}
	if struck && !p.struck {
		p.raw = append(p.raw, struckMark...)
	}
	p.gap, p.struck = "", struck
}

// take returns the text, cleaned, and whether white space stood before it. The gap after it stays owed.
func (p *prose) take() (text string, led bool) {
	if len(p.raw) == 0 {
		return "", false
	}
	if p.struck {
		p.raw = append(p.raw, struckMark...)
	}
	text, led = untrusted.Inline(string(p.raw)), p.led
	p.raw, p.struck, p.led = p.raw[:0], false, false
	return text, led
}

// seam returns what goes between the text of two nodes that touch. Style sheets often part
// elements that the markup does not, and "Size" and "42" must not become one word.
func seam(before []byte, last, next *dom.Node, words string) string {
	left, _ := utf8.DecodeLastRune(before)
	right, _ := utf8.DecodeRuneInString(words)
	digits := unicode.IsDigit(left) && unicode.IsDigit(right)
	if last.Parent.Contains(next) || next.Parent.Contains(last) || next.Has(dom.Preformatted) {
		return ""
	}
	switch {
	case len(last.Text) == 1 && len(words) == 1:
		// Text that is animated letter by letter.
		return ""
	case digits,
		unicode.IsUpper(right) && (unicode.IsLower(left) || unicode.IsDigit(left) || strings.ContainsRune(".:!?)%", left)),
		unicode.IsLetter(left) && unicode.IsDigit(right), unicode.IsDigit(left) && unicode.IsLower(right),
		isCurrencySign(right) && len(words) > utf8.RuneLen(right) && (unicode.IsLetter(left) || unicode.IsDigit(left)):
		return " "
	}
	return ""
}

func isCurrencySign(r rune) bool { return unicode.Is(unicode.Sc, r) }

func isWordRune(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }
