package mark

import (
	"cmp"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

// Counter gives the items of one list their markers. The zero value is ready for the first.
type Counter struct {
	number, step int
	// uncounted is how far the items that a browser draws without a number have moved number on.
	// They keep their place in the list as a number, since a page often draws that itself.
	uncounted int
}

// ordinal matches a marker such as "3.", "(b)", "iv." or "2.1".
var ordinal = lazy.Regexp(`^[(\[]?(\d+(\.\d+)*|\pL|[ivxlcdm]+|[IVXLCDM]+)[.)\]、]{0,2}$`)

// Next returns the marker of the list's next item, such as "3." or "b.". It is "" for a bullet.
func (c *Counter) Next(li *dom.Node) string {
	list := li.Parent
	if c.step == 0 {
		c.start(list)
	}
	if value, err := strconv.Atoi(li.Attr("value")); err == nil {
		c.number, c.uncounted = value, 0
	}
	number := c.number
	c.number += c.step
	if li.Has(dom.Unnumbered) {
		c.uncounted += c.step
	} else {
		number -= c.uncounted
	}
	if drawn := li.FirstChild; drawn != nil && drawn.Has(dom.Generated) && drawn.Tag != "::after" {
		if text := strings.TrimSpace(drawn.Text); text != "o" && ordinal().MatchString(text) {
			return text
		}
	}
	numbering := cmp.Or(numberingOf(li), numberingOf(list))
	if list.Atom != atom.Ol && numbering == 0 || number < 0 {
		return ""
	}
	return spell(number, numbering) + "."
}

func (c *Counter) start(list *dom.Node) {
	c.number, c.step = 1, 1
	if list.HasAttr("reversed") {
		c.number, c.step = 0, -1
		for child := range list.Children() {
			if child.Atom == atom.Li {
				c.number++
			}
		}
	}
	if start, err := strconv.Atoi(list.Attr("start")); err == nil {
		c.number = start
	}
}

// numberingOf returns what n says of its markers, as the type attribute writes it, or 0.
func numberingOf(n *dom.Node) byte {
	if n.Numbering != 0 {
		return n.Numbering
	}
	if kind := n.Attr("type"); len(kind) == 1 && strings.Contains("1aAiI", kind) {
		return kind[0]
	}
	if n.Atom == atom.Ol {
		// The style sheet that a saved page lacks has classes that are named for the keywords.
		return dom.NumberingIn(n.Attr("class") + " " + n.Attr("style"))
	}
	return 0
}

// maxRoman is the largest number that is written in Roman numerals.
const maxRoman = 3999

func spell(number int, numbering byte) (text string) {
	switch {
	case number > 0 && (numbering == 'a' || numbering == 'A'):
		for ; number > 0; number = (number - 1) / 26 {
			text = string(rune('a'+(number-1)%26)) + text
		}
	case number > 0 && number <= maxRoman && (numbering == 'i' || numbering == 'I'):
		numerals := strings.Fields("m cm d cd c xc l xl x ix v iv i")
		for i, value := range []int{1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1} {
			text, number = text+strings.Repeat(numerals[i], number/value), number%value
		}
	default:
		return strconv.Itoa(number)
	}
	if numbering == 'A' || numbering == 'I' {
		return strings.ToUpper(text)
	}
	return text
}
