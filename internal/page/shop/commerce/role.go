package commerce

import (
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// role is what an amount is the price of. The zero role may be the product's current price.
type role string

const (
	list role = "list"
	// regular is the list price if a lower one stands beside it, and else the price.
	regular     role = "regular"
	rangeEnd    role = "range_end"
	unit        role = "unit"
	instalment  role = "instalment"
	shipping    role = "shipping"
	saving      role = "saving"
	beforeTax   role = "before_tax"
	conditional role = "conditional"
)

const (
	// labelWords is how many words on each side of a price can be its label.
	labelWords = 4
	// maxLabelBytes separates a label on a line of its own from a sentence.
	maxLabelBytes = 40
	// nameReach is how many elements above a price can name its role.
	nameReach = 4
)

// labelledRole reads a price's role from its style and the words around it.
// next is the price that follows it, whose label the words between them may be.
func (r *reader) labelledRole(price money.Shown, next *money.Shown) role {
	before, after := r.labelBefore(price), firstWords(price.After)
	// As in "$10 off $60", a word that only ever follows its amount is not the next one's label.
	isSaving := startsWith(after, lexicon.SavingAfter) && !lexicon.Saving.In(after)
	if next != nil && next.Before == price.After && !startsQualifier(after) && !isSaving {
		after = ""
	}
	switch {
	case price.Struck || subject.NamedStruck(price.Node):
		return list
	case price.RangeEnd:
		return rangeEnd
	case before == "-" && price.Before != "", strings.HasSuffix(before, "−"):
		return saving
	case strings.HasSuffix(price.Before, "+"):
		return conditional
	case isMultiple(before):
		return instalment
	case isPerMeasure(after):
		return unit
	}
	// The words before a percentage, before "now" or of "free shipping" have had their say.
	if before = before[strings.LastIndexByte(before, '%')+1:]; endsInNow(before) || lexicon.FreeExtra.In(before) && !lexicon.Threshold.In(before) {
		before = ""
	}
	for _, label := range labels {
		if label.before.In(before) || startsWith(after, label.after) {
			return label.role
		}
	}
	return ""
}

// endsInNow reports whether a label's last word calls the price the current one. In a script without
// spaces, that word may be the end of another label, as "price" is of "list price".
func endsInNow(before string) bool {
	word := lastWord(before)
	now, ok := lexicon.CurrentPrice.Find(word)
	for _, label := range labels {
		if longer, found := label.before.Find(word); found && strings.Contains(longer, now) {
			return false
		}
	}
	return ok
}

// isLimit reports whether the words just before an amount make it a bound, as in "below $25".
func isLimit(price money.Shown) bool {
	phrase, ok := lexicon.Limit.Find(price.Before[max(0, len(price.Before)-maxLabelBytes):])
	return ok && strings.HasSuffix(locale.Fold(strings.TrimRight(price.Before, ":- ")), locale.Fold(phrase))
}

// labelBefore returns the last words before a price, from the line above if its own has none.
func (r *reader) labelBefore(price money.Shown) string {
	text := price.Before
	if text != "" && r.title != nil && strings.HasSuffix(r.heading, strings.ToLower(text)) && !r.title.Contains(price.First) {
		return "" // A title on the price's line, such as "Delivery van", is no label.
	}
	if at := r.textsBefore[price.First.Index]; text == "" && at > 0 {
		above := r.texts[at-1]
		label := strings.TrimSpace(above.Text)
		isShort := len(label) <= maxLabelBytes && !strings.ContainsFunc(label, unicode.IsDigit)
		if isShort && r.isLabelOf(above, price) && (r.title == nil || !r.title.Contains(above)) {
			text = label
		}
	}
	words := strings.Fields(text)
	return strings.Join(words[max(0, len(words)-labelWords):], " ")
}

// isLabelOf reports whether the text on the line above a price is about that price: by its markup, or because it says nothing else.
func (r *reader) isLabelOf(above *dom.Node, price money.Shown) bool {
	label := strings.TrimSpace(above.Text)
	if strings.HasSuffix(label, ":") || above.Parent.Tag == "dt" || above.Parent.Tag == "th" {
		return true
	}
	return r.textsIn(above.AncestorWith(price.First)) <= labelWords || lexicon.RegularPrice.Is(label)
}

func firstWords(text string) string {
	words := strings.Fields(text)
	return strings.Join(words[:min(len(words), labelWords)], " ")
}

func lastWord(text string) string {
	text = strings.TrimRight(text, ": ")
	return text[strings.LastIndexByte(text, ' ')+1:]
}

// startsWith reports whether the words after a price begin with a label, or with "per" and a label.
func startsWith(after string, label *lexicon.Concept) bool {
	words := strings.Fields(strings.TrimLeft(after, "/*( "))
	if len(words) > 1 && lexicon.Per.Is(words[0]) && label.Is(words[1]) {
		return true
	}
	for end := range words {
		if label.Is(strings.Join(words[:end+1], " ")) {
			return true
		}
	}
	return len(words) > 0 && strings.ContainsFunc(words[0], locale.Unspaced) && label.In(words[0])
}

func startsQualifier(after string) bool {
	return strings.HasPrefix(after, "/") || strings.HasPrefix(after, "(") || lexicon.Tax.In(after)
}

// isMultiple reports whether a label ends as "12x" and "10 x de" do.
func isMultiple(before string) bool {
	count, ok := strings.CutSuffix(strings.TrimSuffix(strings.ReplaceAll(strings.ToLower(before), "×", "x"), multipleLink), "x")
	count = strings.TrimSpace(count)
	return ok && count != "" && unicode.IsDigit(rune(count[len(count)-1]))
}

// isPerMeasure reports whether the words after a price start as "/ 100 g" and "per litre" do.
func isPerMeasure(after string) bool {
	after = strings.TrimLeft(after, "* ")
	rest, ok := strings.CutPrefix(after, "/")
	if word, others, _ := strings.Cut(after, " "); !ok && lexicon.Per.Is(word) {
		rest, ok = others, true
	}
	measure, _, _ := strings.Cut(strings.TrimLeft(rest, "0123456789., "), " ")
	return ok && lexicon.Measure.Is(measure)
}

// namedRole asks the elements that hold this price and no other amount, innermost first, and then the note that it is in.
func (r *reader) namedRole(price money.Shown) role {
	for n, level := price.Node, 0; n != nil && level < nameReach && r.wraps(n, price); n, level = n.Parent, level+1 {
		name := r.nameOf(n)
		for _, label := range labels {
			if name.Has(label.names) && !name.Has(stateNames) {
				return label.role
			}
		}
	}
	for n, level := price.Node, 0; n != nil && level < nameReach && r.isAside(n); n, level = n.Parent, level+1 {
		for _, label := range labels {
			if (label.role == shipping || label.role == instalment) && r.nameOf(n).Has(label.names) && !r.nameOf(n).Has(stateNames+"|price") {
				return label.role
			}
		}
	}
	return ""
}

// maxAsideTexts separates a note on shipping or credit from the block that it is in.
const maxAsideTexts = 20

func (r *reader) isAside(n *dom.Node) bool {
	return r.textsIn(n) <= maxAsideTexts && !r.holdsTitle(n) && (r.buy == nil || !n.Contains(r.buy))
}

func (r *reader) holdsTitle(n *dom.Node) bool { return r.title != nil && n.Contains(r.title) }

// maxWrapperTexts separates the wrapper of one price and its label from a block of the page.
const maxWrapperTexts = 6

func (r *reader) wraps(n *dom.Node, price money.Shown) bool {
	return n == price.Node || r.textsIn(n) <= maxWrapperTexts && !r.holdsTitle(n) && r.page.AmountsIn(n) == 1
}
