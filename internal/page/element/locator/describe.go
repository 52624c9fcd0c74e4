package locator

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/structure/selector"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Description is a Locator with the texts that it was chosen from. Once it is known which of them vary, others may serve better.
type Description struct {
	Locator
	// Texts are those of the element's row or card, and Headings those above it.
	Texts    []Text   `json:"texts,omitempty"`
	Headings []string `json:"headings,omitempty"`
	// InList is true when the row is one of a list, Named when the caller chose Within, and Alone when no other element has its name.
	InList bool `json:"in_list,omitempty"`
	Named  bool `json:"named,omitempty"`
	Alone  bool `json:"alone,omitempty"`
}

// maxRivals bounds the records that are read to tell one from the others.
const maxRivals = 300

// Describe returns the shortest locator that finds n and says which record it acts on, or nil if there is none.
// within is the text by which the caller named that record, if they did.
func Describe(doc *dom.Document, n *dom.Node, within string) *Description {
	c := control.At(doc, n)
	if c == nil || !aria.TakesValue(c.Role) || c.Value == "" || c.Name != c.Value {
		return describeAs(doc, n, nameOf(doc, n), within)
	}
	// A field that is named by what it holds may hold something else next time. Yet that is safer than a place among all fields.
	nameless := describeAs(doc, n, Any, within)
	if nameless == nil || nameless.Of > 0 {
		if named := describeAs(doc, n, c.Name, within); named != nil && named.Of == 0 {
			return named
		}
	}
	return nameless
}

func describeAs(doc *dom.Document, n *dom.Node, name, within string) *Description {
	d := &Description{Locator: Locator{Role: PlainText, Name: name}}
	c := control.At(doc, n)
	if c != nil {
		n, d.Role = c.Node, c.Role
	} else if isPart(doc, n) {
		n, d.Name = n.Parent, nameOf(doc, n.Parent)
	}
	named := d.named(doc)
	if c == nil {
		// The text may stand in an element inside n, which a click on n would have hit.
		if at := slices.IndexFunc(named, n.Contains); at >= 0 {
			n = named[at]
		}
	}
	if !slices.Contains(named, n) {
		return nil
	}
	rivals := slices.DeleteFunc(named, func(other *dom.Node) bool { return other == n })
	d.Alone, d.Headings, d.Texts = len(rivals) == 0, headingsAbove(doc, n), recordTexts(doc, n)
	holder, print := control.Holder(doc, n), identity.Of(doc, n)
	d.InList = print != nil && print.Repeats || holder != nil && record.IsDeclared(holder)
	compared := d.markUnique(doc, n, holder, rivals)
	if d.needsRecord(doc, n, holder, within) {
		d.chooseWithin(holder, within, compared)
	}
	d.Hints = hintsOf(doc, n, d)
	// Hints may be gone on the next visit, so they tell namesakes apart only when nothing that a person sees does.
	found := func(l Locator) []*dom.Node { return l.narrow(doc, l.named(doc)) }
	seen := d.Locator
	seen.Hints = Hints{}
	if left := found(seen); len(left) > 1 {
		for _, text := range above(doc, n) {
			narrower := seen
			narrower.Under = Steady(text)
			if fewer := found(narrower); len(fewer) < len(left) && slices.Contains(fewer, n) {
				d.Under, left = narrower.Under, fewer
			}
		}
	}
	if left := found(d.Locator); len(left) > 1 {
		d.Nth, d.Of = slices.Index(left, n)+1, len(left)
	}
	if !slices.Equal(found(d.Locator), []*dom.Node{n}) {
		return nil
	}
	return d
}

// markUnique reports whether there was another record to compare with.
func (d *Description) markUnique(doc *dom.Document, n, holder *dom.Node, rivals []*dom.Node) (compared bool) {
	elsewhere := map[Text]bool{}
	note := func(texts []Text) {
		for _, t := range texts {
			elsewhere[Text{Text: strings.ToLower(t.Text), Column: t.Column}] = true
		}
	}
	for _, rival := range rivals[:min(len(rivals), maxRivals)] {
		if control.Holder(doc, rival) != holder || sharesHolder(doc, n, holder) {
			note(recordTexts(doc, rival))
		}
	}
	if d.InList && holder != nil {
		for other := range record.Neighbours(holder) {
			if first := other.FirstElement(); first == nil || aria.Role(first) != "columnheader" {
				note(textsIn(doc, other, n))
			}
		}
	}
	for i, t := range d.Texts {
		d.Texts[i].Unique = !elsewhere[Text{Text: strings.ToLower(t.Text), Column: t.Column}]
	}
	return len(elsewhere) > 0
}

// needsRecord is false for an element that is one of a kind and in no list, or whose name is that of its record.
func (d *Description) needsRecord(doc *dom.Document, n, holder *dom.Node, within string) bool {
	switch {
	case within != "", destroysRecord(doc, n):
		return true
	case !d.InList:
		return !d.Alone && slices.ContainsFunc(d.Texts, func(t Text) bool { return t.Unique && !t.InField && !t.OnButton })
	case !d.Alone:
		return true
	}
	isLabel := aria.TakesValue(d.Role) && len(d.Texts) > 0 && Matches(d.Texts[0].Text, d.Name)
	return !isLabel && (holder == nil || !Matches(firstText(doc, holder), d.Name))
}

func (d *Description) chooseWithin(holder *dom.Node, within string, compared bool) {
	use := func(t Text) {
		if slices.Contains(d.Within, t.Text) {
			return
		}
		if len(d.Within) == 0 {
			d.Column = t.Column
		}
		d.Within = append(d.Within, t.Text)
	}
	if within != "" {
		texts := make([]string, len(d.Texts))
		for i, t := range d.Texts {
			texts[i] = t.Text
		}
		if best := target.Label(texts, within); len(best) > 0 {
			use(d.Texts[best[0]])
			d.Named = true
			return
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(d.Texts), func(t Text) bool { return t.rank(holder) == useless })
	slices.SortStableFunc(ranked, func(a, b Text) int { return a.rank(holder) - b.rank(holder) })
	if at := slices.IndexFunc(ranked, func(t Text) bool { return t.Unique }); at >= 0 && compared {
		use(ranked[at])
		return
	}
	// No one text names the record, as with a person who has two dates; or it is the only one, and nothing shows which does.
	const mostTogether = 3
	for i, t := range ranked {
		// Of nothing but links and buttons, any may be the name, and the others stand in every row.
		mayBeName := !compared && t.isCommand && ranked[0].isCommand
		if i == 0 || mayBeName || i < mostTogether && (compared || t.rank(holder) < changing) {
			use(t)
		}
	}
}

// The ranks of a text, from the likeliest to name its record for good.
const (
	inWords = iota
	inFigures
	oneWordLink
	changing
	typed
	onButton
	useless
)

func (t Text) rank(holder *dom.Node) int {
	switch {
	case locale.Alphanumerics(t.Text) == "", countsRows(t.Text, holder):
		return useless
	case t.isCommand && !t.Unique, t.isCommand && lexicon.Irreversible.In(t.Text):
		return useless
	case t.OnButton:
		return onButton
	case t.InField:
		return typed
	case locale.HasFigure(t.Text) && !identity.Steady(t.Text), lexicon.Status.Is(t.Text):
		return changing
	case !locale.HasLetter(t.Text):
		return inFigures
	case t.isCommand:
		return oneWordLink
	}
	return inWords
}

func countsRows(text string, holder *dom.Node) bool {
	number, err := strconv.Atoi(strings.TrimRight(text, ".)"))
	for ; err == nil && holder != nil; holder = holder.PreviousElement() {
		number--
	}
	return err == nil && number == 0
}

// Steady returns a pattern for a heading or a message, without the counts, ids and times that will differ on another visit.
func Steady(text string) string {
	words := strings.Fields(text)
	at := slices.IndexFunc(words, locale.HasFigure)
	switch {
	case at < 0:
		return text
	case identity.Steady(text):
		for i, word := range words {
			if locale.HasFigure(word) {
				words[i] = Any
			}
		}
		return strings.Join(words, " ")
	}
	// What stands beside a time or an amount varies with it: a month's name, a unit.
	if at > 1 && strings.IndexFunc(words[at-1], unicode.IsUpper) == 0 {
		at--
	}
	return strings.Join(append(words[:at:at], Any), " ")
}

func hintsOf(doc *dom.Document, n *dom.Node, d *Description) (h Hints) {
	// An attribute with a figure in it is generated, or counts positions.
	written := func(value string) string {
		if locale.HasFigure(value) || len(value) > maxText {
			return ""
		}
		return value
	}
	c := control.At(doc, n)
	// In a list they may name the record.
	if c != nil && (len(d.Within) == 0 || d.Alone && aria.TakesValue(c.Role)) {
		h.ID, h.TestID = written(n.Attr("id")), written(testID(n))
		if aria.TakesValue(c.Role) {
			h.Name = written(n.Attr("name"))
		}
		if locale.HasFigure(c.Name) {
			h.Link = linkOf(c)
		}
	}
	if n.Atom == atom.Select {
		h.Tag = n.Tag
	}
	if holder := control.Holder(doc, n); holder != nil {
		h.Row = holder.Tag
	}
	if host := n.Closest(func(outer *dom.Node) bool { return outer.Scope.Frame != n.Scope.Frame }); host != nil {
		h.Frame = lastSelector(doc, host)
	}
	switch {
	case c == nil:
	case c.Proxy == nil && aria.Role(n) == c.Role && c.Name != "" && Matches(aria.Name(doc, n), c.Name):
	case !aria.TakesValue(c.Role) && c.Name != "" && Matches(c.Face().ShortText(maxText, nil), c.Name):
		h.By = PlainText
	case n.Attr("name") != "" && d.Alone && c.Role != "radio":
		h.By = n.Tag + "[name=" + strconv.Quote(n.Attr("name")) + "]"
	case len(d.Within) > 0:
		h.By = selectorInRecord(n, control.Holder(doc, n))
	default:
		h.By = lastSelector(doc, n)
	}
	return h
}

// selectorInRecord selects n within its row or card, and its like within any other.
func selectorInRecord(n, holder *dom.Node) string {
	own := n.Tag
	if kind := n.Attr("type"); n.Atom == atom.Input && kind != "" {
		own += "[type=" + strconv.Quote(kind) + "]"
	} else if class := n.FirstClass(); class != "" && !n.IsField() {
		own += "[class~=" + strconv.Quote(class) + "]"
	}
	if holder == nil || holder.Atom != atom.Tr {
		return own
	}
	place := 0
	for cell := range holder.Children() {
		if cell.Atom == atom.Td {
			if place++; cell != n && cell.Contains(n) {
				return "td:nth-of-type(" + strconv.Itoa(place) + ") " + own
			}
		}
	}
	return own
}

// lastSelector selects n within its own document or shadow root.
func lastSelector(doc *dom.Document, n *dom.Node) string {
	parts := strings.Split(selector.For(doc, n), selector.Boundary)
	return parts[len(parts)-1]
}

func testID(n *dom.Node) string {
	return cmp.Or(n.Attr("data-testid"), n.Attr("data-test"), n.Attr("data-cy"), n.Attr("data-qa"))
}

func linkOf(c *control.Control) string {
	link, err := url.Parse(c.Href)
	if err != nil || c.Node.LeadsNowhere() || link.Opaque != "" {
		return ""
	}
	link.Scheme, link.Host, link.User = "", "", nil
	return link.String()
}
