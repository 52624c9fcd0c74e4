package control

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxBeside, in bytes, separates a field's caption from a paragraph that happens to precede it.
	maxBeside = 80
	// besideLevels is how many wrappers may stand between a field and its caption.
	besideLevels = 4
	// besideReach is how many siblings are passed over in search of a caption.
	besideReach = 6
	// maxShownName bounds a name that is taken from all the text of a card or a row.
	maxShownName = 400
)

// name returns what a person would call the control, and whether that was guessed.
func (x *index) name(doc *dom.Document, c *Control) (name string, guessed bool) {
	if c.Picker != nil {
		if name = x.pickerName(doc, c); name != "" {
			return name, false
		}
	}
	name = asShown(doc, c, withoutGlyphs(aria.Name(doc, c.Node)))
	if c.Role == "scrollable" {
		return cmp.Or(name, firstHeading(doc, c.Node), identifierName(c.Node)), name == ""
	}
	field := isField(c)
	if name == "" && !field {
		if own, holdsMenu := openerName(doc, c.Node); holdsMenu && readable(own) {
			return own, false
		} else if holdsMenu {
			return cmp.Or(hintedName(doc, c), "menu"), true
		}
	}
	if name == "" && (!field || c.Proxy != nil) {
		name = withoutGlyphs(aria.Content(doc, c.Face()))
	}
	if name == "" && (!field || c.Proxy != nil) {
		// What is seen may all be aria-hidden.
		name = withoutGlyphs(c.Face().ShortText(maxShownName, nil))
	}
	if name == "" && field {
		if name = cmp.Or(c.Placeholder, x.beside(doc, c)); isCopyOfValue(c, name) {
			name = ""
		}
	}
	if readable(name) {
		return withoutLigatures(doc, c.Face(), name), false
	}
	if drawn := drawnName(doc, c.Face()); drawn != "" && !field && (c.Role == "draggable" || name == "") {
		return drawn, true
	}
	if hint := hintedName(doc, c); hint != "" && name == "" {
		return hint, true
	}
	// A sign such as "×" or "+" is what the person sees, so it stays unless the author gave words.
	if title := dom.Collapse(c.Face().Attr("title")); title != "" && title != name {
		return strings.TrimSpace(name + " " + title), false
	}
	return name, false
}

// asShown corrects an accessible name that is not what a person would say: it repeats itself, as where an icon's
// alt is the text beside it, or the tooltip of a part stands in the place of that part's text.
func asShown(doc *dom.Document, c *Control, name string) string {
	first, rest, _ := strings.Cut(name, " ")
	mayRepeat, mayBeTooltip := rest != "" && strings.Contains(rest, first), !isField(c) && hasRelabelledPart(doc, c.Node)
	if !mayRepeat && !mayBeTooltip {
		return name
	}
	written := c.Node
	if labels := aria.Labels(doc, c.Node); len(labels) > 0 {
		written = labels[0]
	}
	switch shown := withoutGlyphs(written.ShortText(maxShownName, nil)); {
	case !readable(shown):
	case mayBeTooltip && !strings.Contains(locale.Fold(name), locale.Fold(shown)):
		return shown
	case strings.HasPrefix(name+" ", shown+" "+shown+" "):
		return name[len(shown)+1:]
	}
	return name
}

// hasRelabelledPart reports whether plain text in n, which has no label of its own, has an aria-label.
func hasRelabelledPart(doc *dom.Document, n *dom.Node) bool {
	if n.Size() > hintReach || n.HasAttr("aria-label") || n.HasAttr("aria-labelledby") {
		return false
	}
	return slices.ContainsFunc(doc.Descendants(n), func(part *dom.Node) bool {
		return part.HasAttr("aria-label") && aria.Role(part) == "" && part.Atom != atom.I && !IsIcon(part) && locale.HasLetter(part.VisibleText())
	})
}

func isField(c *Control) bool {
	switch c.Node.Atom {
	case atom.Input:
		kind := aria.InputType(c.Node)
		return c.Role != "button" || kind == "file" || kind == "color"
	case atom.Select, atom.Textarea:
		return true
	}
	return isTextField(c.Role) || c.Role == "slider" || isToggle(c) && !readable(c.Node.ShortText(maxBeside, nil))
}

// isCopyOfValue reports whether text is what a textarea holds, as an editor draws that in colours under a transparent one.
func isCopyOfValue(c *Control, text string) bool {
	return c.Node.Atom == atom.Textarea && c.Value != "" && slices.Equal(strings.Fields(text), strings.Fields(c.Value))
}

func isToggle(c *Control) bool {
	return c.Role == "checkbox" || c.Role == "radio" || c.Role == "switch"
}

// withoutGlyphs drops the private-use characters that icon fonts draw.
func withoutGlyphs(name string) string {
	isGlyph := func(r rune) bool { return r >= 0xe000 && unicode.Is(unicode.Co, r) }
	if !strings.ContainsFunc(name, isGlyph) {
		return name
	}
	return dom.Collapse(strings.Join(strings.FieldsFunc(name, isGlyph), " "))
}

// beside returns the text next to a field: after a checkbox or radio, else before it.
func (x *index) beside(doc *dom.Document, c *Control) string {
	toggle := isToggle(c)
	n := c.Face()
	for range besideLevels {
		// A row's first cell may be a caption. The others hold values.
		if before := n.PreviousElement(); !toggle && n.Atom == atom.Td && before != nil && before.PreviousElement() != nil && columnTitle(doc, n) != "" {
			return ""
		}
		if toggle && (n.Attr("role") == "columnheader" || n.Atom == atom.Th && n.Parent.Parent.Atom == atom.Thead) {
			return "" // The next header is another column's.
		}
		text, crowded := x.neighbour(doc, n, toggle && !x.captionsLead(doc, n))
		// Text on the unusual side is this field's only if no other field could claim it.
		if text == "" && c.Picker == nil && (toggle || n == c.Face()) && fieldCounts(doc).In(n.Parent) <= 1 {
			text, _ = x.neighbour(doc, n, !toggle)
		}
		if text != "" || crowded || n.Parent.Atom == atom.Form || n.Parent.Atom == atom.Body || n.Parent.Atom == atom.Tr || n.Parent.Kind != dom.ElementNode {
			return strings.TrimRight(text, ":：* ")
		}
		n = n.Parent
	}
	return ""
}

// captionsLead reports whether n is in a row of checkboxes that each follow their text, as the last one shows.
func (x *index) captionsLead(doc *dom.Document, n *dom.Node) bool {
	const maxRowNodes = 200
	if n.Parent.Size() > maxRowNodes {
		return false
	}
	last := n
	for next := n; next != nil; next = next.NextSibling {
		if x.holdsField(doc, next) {
			last = next
		}
	}
	if after, _ := x.neighbour(doc, last, true); after != "" || textCounts(doc).In(last) > 0 || !slices.ContainsFunc(x.controlsIn(last), isToggle) {
		return false
	}
	own, crowded := x.neighbour(doc, n, false)
	before, _ := x.neighbour(doc, last, false)
	return own != "" && before != "" && (crowded || last != n)
}

// holdsField counts the switches that a page only draws, too.
func (x *index) holdsField(doc *dom.Document, n *dom.Node) bool {
	return fieldCounts(doc).In(n) > 0 || n.Size() <= maxSwitchNodes && slices.ContainsFunc(x.controlsIn(n), isToggle)
}

// columnTitle returns the text of the header over the table's cell that n is in, or "".
func columnTitle(doc *dom.Document, n *dom.Node) string {
	cell := n.Closest(func(n *dom.Node) bool { return n.Atom == atom.Td })
	if cell == nil || cell.Size() > hintReach+n.Size() {
		return ""
	}
	table := cell.Closest(func(n *dom.Node) bool { return n.Atom == atom.Table })
	if table == nil {
		return ""
	}
	inside := doc.Descendants(table)
	at := slices.IndexFunc(inside, func(n *dom.Node) bool { return n.Atom == atom.Tr })
	if at < 0 || inside[at].Child(func(n *dom.Node) bool { return n.Atom == atom.Td && textCounts(doc).In(n) > 0 }) != nil {
		return ""
	}
	span := func(cell *dom.Node) int { return max(1, dom.WholeNumber(cell.Attr("colspan"))) }
	column := 0
	for before := cell.PreviousElement(); before != nil; before = before.PreviousElement() {
		column += span(before)
	}
	header := inside[at].FirstElement()
	for ; header != nil && column > 0; header = header.NextElement() {
		column -= span(header)
	}
	// A header with a field, such as "Select all", is that field's label.
	if header == nil || column < 0 || span(header) > 1 || fieldCounts(doc).In(header) > 0 {
		return ""
	}
	return strings.TrimRight(withoutGlyphs(header.ShortText(maxBeside, nil)), ":：* ")
}

// neighbour returns the nearest text among n's siblings on one side, and whether another field stands there too.
func (x *index) neighbour(doc *dom.Document, n *dom.Node, after bool) (text string, crowded bool) {
	for range besideReach {
		if after {
			n = n.NextSibling
		} else {
			n = n.PrevSibling
		}
		if n == nil || text != "" && (n.Display == dom.Block || n.Atom == atom.Br) {
			break
		}
		if x.holdsField(doc, n) && (n.Atom != atom.Select || takesClicks(n) || !doc.Live) || !after && x.labelsToggleBefore(doc, n) {
			return text, true
		}
		size := textCounts(doc).In(n)
		if size == 0 || text == "" && size <= maxShownName && x.isAllControls(n) {
			continue
		}
		if size+len(text) > maxBeside || n.Atom == atom.Footer || n.Atom == atom.Nav {
			break
		}
		if piece := n.ShortText(maxBeside, nil); after {
			text = strings.TrimSpace(text + " " + piece)
		} else {
			text = strings.TrimSpace(piece + " " + text)
		}
		if readable(text) && (n.Display != dom.Inline || n.Atom == atom.Label) {
			break
		}
	}
	if !readable(text) {
		return "", false
	}
	return text, false
}

// labelsToggleBefore reports whether n is the label of the checkbox or radio that it follows.
func (x *index) labelsToggleBefore(doc *dom.Document, n *dom.Node) bool {
	if n.Atom != atom.Label {
		return false
	}
	box := n.PreviousElement()
	return box != nil && slices.ContainsFunc(x.controlsIn(box), isToggle) && slices.Contains(aria.Labels(doc, box), n)
}

// isAllControls reports whether all of n's words belong to controls, so that they are no caption for another.
func (x *index) isAllControls(n *dom.Node) bool {
	inControl := false
	rest := n.ShortText(maxBeside, func(inner *dom.Node) bool {
		isOwn := x.place[inner.Index] > 0 && (inner == n || x.isCommand(inner))
		inControl = inControl || isOwn
		return isOwn
	})
	return inControl && !readable(rest)
}

// isCommand tells a control that does something else from a caption or a cell that only listens for a click.
func (x *index) isCommand(n *dom.Node) bool {
	return n.Atom == atom.A || declaredRole(x.controls[x.place[n.Index]-1].Node) != ""
}

var fieldCounts = dom.Memo(func(doc *dom.Document) dom.Totals {
	return dom.Total(doc, func(n *dom.Node) int {
		return count(n.Hidden.Rendered() && (n.IsField() || aria.Editable(n) || n.Attr("role") == "combobox"))
	})
})
