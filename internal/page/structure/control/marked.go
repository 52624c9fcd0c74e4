package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Many pages show that a control is chosen by a class alone. The same words also name widgets ("selected-items"),
// commands ("delete-selected") and what is merely running ("active"), so a class counts only on one of a set of like controls,
// or on a button whose name says that it is a switch.

const (
	// maxMarkedWrappers is how far above a control the item that carries its class may be.
	maxMarkedWrappers = 2
	// maxMarkedNodes separates a tab, chip or swatch from a slide or a panel.
	maxMarkedNodes = 40
)

// mark is a state that markup gives an element outside ARIA. Of two, the greater counts.
type mark uint8

const (
	unmarked mark = iota
	activeMark
	currentMark
	selectedMark
	checkedMark
)

// readMarkedStates gives a state to the controls that state none, but whose class or tick shows one.
func (x *index) readMarkedStates(doc *dom.Document) {
	for _, c := range x.controls {
		if c.Node.IsField() || aria.TakesValue(c.Role) || c.Role == "scrollable" || c.Node.HasAttr("aria-checked") {
			continue
		}
		if c.Selected || c.Current || c.Pressed == aria.True {
			continue
		}
		list := openListOf(c)
		switch m := x.markOf(doc, c); {
		case m == checkedMark, list != nil && x.showsTick(doc, c):
			c.Checked = aria.True
		case m == unmarked, statesChoice(c.Node), c.Checked != aria.Unset:
		case m == activeMark && c.Expanded == aria.True:
			// It is merely open.
		case list != nil && m != selectedMark:
			// In a list or menu that is the item under the pointer or the arrow keys.
		case m == selectedMark, c.Role != "link" && m == activeMark:
			c.Selected = true
		default:
			c.Current = true
		}
	}
}

func statesChoice(n *dom.Node) bool {
	return n.HasAttr("aria-selected") || n.HasAttr("aria-pressed") || n.HasAttr("aria-current")
}

// openListOf returns the listbox or menu of which c is an item, or nil.
func openListOf(c *Control) *dom.Node {
	n := c.Node
	for level := 0; level <= maxMarkedWrappers && n.Parent != nil; level++ {
		if n = n.Parent; n.Attr("role") == "listbox" || n.Attr("role") == "menu" {
			return n
		}
	}
	if c.Role == "option" {
		return c.Node.Parent
	}
	return nil
}

// markOf returns the mark that a control, or the item that wraps it, has as one of a set.
func (x *index) markOf(doc *dom.Document, c *Control) mark {
	n := c.Face()
	if n.Size() > maxMarkedNodes {
		return unmarked
	}
	for level := 0; level <= maxMarkedWrappers; level++ {
		if m, isModifier := markIn(n); m != unmarked && x.isOneOfSet(doc, c, n, m, isModifier) {
			return m
		} else if isModifier && level == 0 && c.Role == "button" && isSwitch(c.Name) {
			return m
		}
		if n = n.Parent; !x.isItemOf(doc, n, c) {
			break
		}
	}
	if x.isPaintedApart(c) {
		return activeMark
	}
	return unmarked
}

// isSwitch reports whether a name is like "Like" or "Like (3)", and not "Watch the film".
func isSwitch(name string) bool { return lexicon.Switch.Is(strings.Trim(name, "0123456789 ()")) }

// A set of choices has minChoices or more, since of two neither is the odd one. Past maxChoices it is not looked at.
const minChoices, maxChoices = 3, 12

// isPaintedApart reports whether utility classes give a button, alone in a row of like ones, other colours and nothing else.
// A page does that to its main command too, so none of the row may be named like a command.
func (x *index) isPaintedApart(c *Control) bool {
	n := c.Face()
	own := n.Attr("class")
	if c.Role != "button" && c.Role != "tab" || c.Disabled || n.Attr("type") == "submit" || !strings.Contains(own, "bg-") && !strings.Contains(own, "border-") {
		return false
	}
	var others []*dom.Node
	for other := range n.Parent.Children() {
		if other.Kind != dom.ElementNode || other == n || other.Has(dom.Generated) {
			continue
		}
		if others = append(others, other); len(others) >= maxChoices || other.Tag != n.Tag || other.Attr("class") != others[0].Attr("class") {
			return false
		}
	}
	if len(others)+1 < minChoices || !differsInPaint(strings.Fields(own), strings.Fields(others[0].Attr("class"))) {
		return false
	}
	return !slices.ContainsFunc(append(others, n), func(item *dom.Node) bool {
		choice := x.firstIn(item)
		return choice == nil || choice.Face() != item || choice.Disabled || statesChoice(item) || !isChoiceName(choice)
	})
}

// differsInPaint reports whether own has a background or a border that plain lacks, and the two differ in colours only.
func differsInPaint(own, plain []string) bool {
	only := func(these, others []string) []string {
		return slices.DeleteFunc(slices.Clone(these), func(class string) bool { return slices.Contains(others, class) })
	}
	shapes := func(class string) bool {
		return !slices.ContainsFunc(paintPrefixes, func(prefix string) bool { return strings.HasPrefix(class, prefix) })
	}
	gained := only(own, plain)
	fills := slices.ContainsFunc(gained, func(class string) bool {
		return (strings.HasPrefix(class, "bg-") || strings.HasPrefix(class, "border-")) && !strings.HasSuffix(class, "-0") && !strings.HasSuffix(class, "-transparent")
	})
	// The last of a row often differs by a divider alone.
	recolours := slices.ContainsFunc(gained, func(class string) bool { return strings.HasPrefix(class, "bg-") || strings.HasPrefix(class, "text-") })
	return fills && recolours && !slices.ContainsFunc(gained, shapes) && !slices.ContainsFunc(only(plain, own), shapes)
}

func isChoiceName(c *Control) bool {
	first, _, _ := strings.Cut(strings.ToLower(c.Name), " ")
	return !c.Guessed && !isActionWord(first) && !isCallWord(first) &&
		!slices.ContainsFunc(callsToAction, func(call *lexicon.Concept) bool { return call.In(c.Name) })
}

// isItemOf reports whether n says no more than c does. A list item may also hold its submenu.
func (x *index) isItemOf(doc *dom.Document, n *dom.Node, c *Control) bool {
	if n.Kind != dom.ElementNode || x.firstIn(n) != c || x.place[n.Index] > 0 {
		return false
	}
	text := textCounts(doc)
	own := text.In(c.Face())
	for child := range n.Children() {
		if n.Atom == atom.Li && (child.Atom == atom.Ul || child.Atom == atom.Ol) {
			own += text.In(child)
		}
	}
	return text.In(n) <= own && (n.Atom == atom.Li || n.Size() <= maxMarkedNodes)
}

// firstIn returns the first control that is n or inside it, or nil.
func (x *index) firstIn(n *dom.Node) *Control {
	at, _ := slices.BinarySearchFunc(x.controls, n.Index, func(c *Control, index int32) int { return int(c.Face().Index - index) })
	if at < len(x.controls) && n.Contains(x.controls[at].Face()) {
		return x.controls[at]
	}
	return nil
}

// isOneOfSet reports whether marked, which is c or wraps it, has a like neighbour without the mark.
// Several may be selected or checked at once, so there a class that is plainly a state needs only the neighbour.
func (x *index) isOneOfSet(doc *dom.Document, c *Control, marked *dom.Node, m mark, isModifier bool) bool {
	depth := 0
	for n := c.Face(); n != marked; n = n.Parent {
		depth++
	}
	for item, level := marked, depth; level <= maxMarkedWrappers; item, level = item.Parent, level+1 {
		if item != marked && !x.isItemOf(doc, item, c) {
			break
		}
		for neighbour := range record.Neighbours(item) {
			other := x.firstIn(neighbour)
			if other == nil || other.Face().Tag != c.Face().Tag && c.Face().Atom == atom.A {
				continue
			}
			peer := ancestorAt(other.Face(), depth)
			if peer == nil || !neighbour.Contains(peer) || !sharesClass(marked, peer) {
				continue
			}
			if peerMark, _ := markIn(peer); peerMark != m || isModifier && m >= selectedMark {
				return true
			}
		}
	}
	return false
}

func ancestorAt(n *dom.Node, depth int) *dom.Node {
	for ; depth > 0 && n != nil; depth-- {
		n = n.Parent
	}
	return n
}

// sharesClass reports whether two elements have a class in common, or one has none apart from its marks.
func sharesClass(marked, peer *dom.Node) bool {
	isMark := func(class string) bool { return markInClass(class) != unmarked }
	own, other := slices.DeleteFunc(strings.Fields(marked.Attr("class")), isMark), strings.Fields(peer.Attr("class"))
	return marked.Tag == peer.Tag && (len(own) == 0 && !isCommandClass(marked) || len(own) > 0 && len(other) == 0 ||
		slices.ContainsFunc(own, func(class string) bool { return slices.Contains(other, class) }))
}

func isCommandClass(n *dom.Node) bool {
	return slices.ContainsFunc(words(n.Attr("class")), isActionWord)
}

// markIn returns an element's mark, and whether it is written as nothing but a state: "selected", "is-selected", "chip--selected".
func markIn(n *dom.Node) (found mark, isModifier bool) {
	for _, attr := range n.Attrs {
		if name, isData := strings.CutPrefix(attr.Name, "data-"); isData && (attr.Value == "" || attr.Value == "true") && markWords[name] > found {
			found, isModifier = markWords[name], true
		}
	}
	classes := n.Attr("class")
	if !mayHoldMark(classes) {
		return found, isModifier
	}
	for class := range strings.FieldsSeq(classes) {
		if slices.ContainsFunc(slices.Collect(locale.NameWords(class)), isPaneWord) {
			return unmarked, false
		}
		if m := markInClass(class); m > found {
			found, isModifier = m, isModifierClass(class, classes)
		}
	}
	return found, isModifier
}

func markInClass(class string) mark {
	// A utility class such as "active:scale-95" only styles a state.
	if strings.ContainsAny(class, ":[") {
		return unmarked
	}
	if isOnClass(class) {
		return activeMark
	}
	parts := slices.Collect(locale.NameWords(withoutHash(class)))
	if len(parts) == 0 || slices.ContainsFunc(parts, deniesMark) {
		return unmarked
	}
	if m := markWords[parts[len(parts)-1]]; m != unmarked && !slices.ContainsFunc(parts, isCommandOnSelection) {
		return m
	}
	// As in "current-menu-item".
	if last := parts[len(parts)-1]; last == "item" || last == "tab" || last == "link" || last == "page" {
		return markWords[parts[0]]
	}
	return unmarked
}

// withoutHash drops what a bundler adds to a class: "Tab_active__x7f2q" is "Tab_active".
func withoutHash(class string) string {
	at := strings.LastIndex(class, "_")
	for at > 0 && (locale.HasFigure(class[at:]) || strings.HasSuffix(class[:at], "_") && markWords[strings.ToLower(class[at+1:])] == unmarked && !strings.Contains(class[at:], "-")) {
		class = strings.TrimRight(class[:at], "_")
		at = strings.LastIndex(class, "_")
	}
	return class
}

func isModifierClass(class, all string) bool {
	at := strings.LastIndexAny(class, "-_")
	if at < 0 {
		return markWords[strings.ToLower(class)] != unmarked || isOnClass(class)
	}
	stem := class[:at]
	before := slices.Collect(locale.NameWords(stem))
	return strings.HasSuffix(stem, "-") || slices.Contains(strings.Fields(all), stem) || len(before) > 0 && introducesState(before[len(before)-1])
}

// showsTick reports whether an item of a list shows a tick for which a neighbour keeps room.
func (x *index) showsTick(doc *dom.Document, c *Control) bool {
	tick := tickIn(doc, c.Node)
	if tick == nil || !tick.Visible() {
		return false
	}
	for neighbour := range record.Neighbours(c.Node) {
		if other := tickIn(doc, neighbour); other != nil && !other.Visible() || other == nil && c.Role == "option" {
			return true
		}
	}
	return false
}

func tickIn(doc *dom.Document, item *dom.Node) *dom.Node {
	if inside := doc.Descendants(item); len(inside) < maxMarkedNodes {
		if at := slices.IndexFunc(inside, IsTick); at >= 0 {
			return inside[at]
		}
	}
	return nil
}

// IsTick reports whether n is a check mark, as a character or as an icon, whether or not it is shown.
func IsTick(n *dom.Node) bool {
	if n.Kind == dom.TextNode || n.Has(dom.Generated) {
		return strings.ContainsAny(n.Text, Ticks)
	}
	if n.Atom != atom.Svg && n.Atom != atom.I && n.Atom != atom.Img {
		return false
	}
	// An icon font may spell it as a word.
	return slices.ContainsFunc(Identifiers(n), namesTick) || IsIcon(n) && namesTick(n.VisibleText())
}

// Identifiers returns the classes and other names that an author has given an element.
func Identifiers(n *dom.Node) []string {
	return append(strings.Fields(n.Attr("class")), n.Attr("data-icon"), n.Attr("data-testid"), n.Attr("name"), n.Attr("aria-label"))
}
