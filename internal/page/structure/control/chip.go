package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Chip is one choice as a picker shows it: a tag among several, or the text of its only one.
type Chip struct {
	Text string
	// Texts are the nodes that spell it.
	Texts []*dom.Node
	// Tag is the element that sets it apart from others, and Remove the button that takes it out. Either may be nil.
	Tag, Remove *dom.Node
}

// chipLevels is how many wrappers may stand between a chip's text and its edge.
const chipLevels = 4

// read finds the chips: the text within the box that is neither its label, nor a prompt, nor a part of its list.
func (p *Picker) read(doc *dom.Document, labels []*dom.Node) {
	var line *dom.Node
	for _, n := range doc.Descendants(p.Box) {
		if n.Atom == atom.Br && len(p.Chips) > 0 {
			p.Chips[len(p.Chips)-1].Text += " "
		}
		if !n.IsVisibleText() || p.closest(n, isPrivate) != nil || p.Input != nil && p.Input.Contains(n) {
			continue
		}
		if p.isInList(doc, n) {
			p.HoldsList = p.HoldsList || readable(n.Text)
			continue
		}
		if slices.ContainsFunc(labels, func(label *dom.Node) bool { return label.Contains(n) && !label.Contains(p.Box) }) || !p.isValue(n) {
			continue
		}
		block := n.Parent.Closest(func(n *dom.Node) bool { return n.Display != dom.Inline || hasBackground(n) })
		if block != line {
			p.Chips, line = append(p.Chips, Chip{}), block
		}
		last := &p.Chips[len(p.Chips)-1]
		last.Text, last.Texts = last.Text+n.Text, append(last.Texts, n)
	}
	p.Chips = slices.DeleteFunc(p.Chips, func(chip Chip) bool { return !readable(chip.Text) })
	for i := range p.Chips {
		p.Chips[i].Text = strings.Trim(withoutGlyphs(dom.Collapse(p.Chips[i].Text)), " ,\u200b▼▾▿⌄")
	}
	// A label that floats in the box is not always marked as one.
	if len(p.Chips) > 0 && p.isNamed(doc, p.Chips[0].Text, labels) && (len(p.Chips) > 1 || p.Input != nil) {
		p.Chips = p.Chips[1:]
	}
	for i := range p.Chips {
		p.outline(doc, &p.Chips[i])
	}
}

func (p *Picker) isNamed(doc *dom.Document, text string, labels []*dom.Node) bool {
	// Where a label says otherwise, the accessible name is what the field holds.
	if slices.ContainsFunc(labels, func(label *dom.Node) bool { return label.Visible() && !strings.Contains(label.VisibleText(), text) }) {
		return false
	}
	if p.Input != nil {
		return p.Input.Value != text && aria.Name(doc, p.Input) == text && p.closest(p.Chips[0].Texts[0], func(n *dom.Node) bool { return hasClassWord(n, isChipWord) }) == nil
	}
	return p.Box.Attr("aria-label") == text
}

// closest returns n or its nearest ancestor inside the box that matches, or nil.
func (p *Picker) closest(n *dom.Node, match func(*dom.Node) bool) *dom.Node {
	for ; n != nil && n != p.Box; n = n.Parent {
		if n.Kind == dom.ElementNode && match(n) {
			return n
		}
	}
	return nil
}

// isPrivate reports whether the text in n says nothing of what is chosen.
func isPrivate(n *dom.Node) bool {
	switch n.Atom {
	case atom.Select, atom.Legend, atom.Kbd, atom.Svg:
		return true
	}
	return IsIcon(n) || isRemover(n) || isPrompt(n)
}

// IsIcon reports whether n is named as an icon, so that any text in it is how an icon font spells one.
func IsIcon(n *dom.Node) bool {
	const maxIconNodes = 3
	// A framework may leave any number of empty texts around the word.
	if n.Kind != dom.ElementNode || n.Size() > maxIconNodes && n.Child((*dom.Node).IsElement) != nil || !hasClassWord(n, isIconWord) {
		return false
	}
	text := n.VisibleText()
	return !readable(text) || text == strings.ToLower(text) && !strings.Contains(text, " ") && (n.Atom == atom.I || isAriaHidden(n))
}

func isLabel(n *dom.Node) bool { return n.Atom == atom.Label || n.Atom == atom.Legend }

// isPrompt reports whether n is what an empty picker shows. Some draw their value in the same element.
func isPrompt(n *dom.Node) bool {
	if slices.Contains(strings.Fields(n.Attr("class")), "default") {
		// It may as well be a real default, which the form then stores beside it.
		return n.Parent.Child(func(store *dom.Node) bool {
			return store.Attr("type") == "hidden" && store.Value == "" && store.Attr("value") == ""
		}) != nil
	}
	return hasClassWord(n, func(word string) bool { return word == "placeholder" }) && !hasClassWord(n, func(word string) bool { return word == "selected" })
}

func isList(n *dom.Node) bool {
	role := n.Attr("role")
	return role == "listbox" || role == "menu" || role == "tree"
}

// isInList tells options from chips, which some pickers also mark as a list of options.
func (p *Picker) isInList(doc *dom.Document, text *dom.Node) bool {
	if !p.shows(text) {
		return true
	}
	leadsInput := p.Input != nil && text.Index < p.Input.Index
	return p.closest(text, isList) != nil && !leadsInput && !slices.Contains(p.Chosen(doc), dom.Collapse(text.Text))
}

// isValue tells a choice from the words that may stand beside a field that is typed in, such as a prefix or a unit.
func (p *Picker) isValue(text *dom.Node) bool {
	if p.Input == nil || !isDrawn(p.Input) || text.Layout == nil || p.isChip(text) {
		return true
	}
	input, own := p.Input.Layout.Box, text.Layout.Box
	return own.X < input.X+input.Width && own.X+own.Width > input.X && !isBelow(p.Input, text) && p.closest(text, isLabel) == nil
}

// isChip reports whether n is in an element that is drawn, or named, as one choice.
func (p *Picker) isChip(n *dom.Node) bool {
	return p.closest(n, func(n *dom.Node) bool {
		if p.Input != nil && n.Contains(p.Input) || n.Atom == atom.Button || n.Atom == atom.Label {
			return false
		}
		isDrawnBefore := hasBackground(n) && (p.Input == nil || n.Index < p.Input.Index)
		return isDrawnBefore || hasClassWord(n, isChipWord)
	}) != nil
}

// outline finds a chip's tag and its remove button, in the elements that hold no other chip.
func (p *Picker) outline(doc *dom.Document, chip *Chip) {
	holdsOther := func(n *dom.Node) bool {
		return p.Input != nil && n.Contains(p.Input) || slices.ContainsFunc(p.Chips, func(other Chip) bool {
			return other.Texts[0] != chip.Texts[0] && n.Contains(other.Texts[0])
		})
	}
	for n, level := chip.Texts[0].Parent, 0; n != p.Box && level < chipLevels && !holdsOther(n); n, level = n.Parent, level+1 {
		inside := doc.Descendants(n)
		if at := slices.IndexFunc(inside, func(n *dom.Node) bool { return isRemover(n) && n.Hidden.Rendered() }); at >= 0 {
			chip.Tag, chip.Remove = n, inside[at]
			return
		}
		if chip.Tag == nil && hasBackground(n) && p.Box.Layout != nil && n.Layout.Box.Width < p.Box.Layout.Box.Width*maxChipShare {
			chip.Tag = n
		}
	}
	if chip.Tag == nil {
		return
	}
	for _, n := range doc.Nodes[chip.Texts[len(chip.Texts)-1].End:chip.Tag.End] {
		if (n.Atom == atom.Svg || n.Atom == atom.I || n.Atom == atom.Button) && isDrawn(n) {
			chip.Remove = n
			return
		}
	}
}

// besideChipLevels is how many wrappers may stand between a picker and the chips that are drawn next to it.
const besideChipLevels = 3

// ChipsBeside returns the chips that stand outside the box, each with its remove button, where no other field could own them.
func (p *Picker) ChipsBeside(doc *dom.Document) (chips []Chip) {
	around := p.Box
	for range besideChipLevels {
		outer := around.Parent
		if outer == nil || outer.Atom == atom.Body || outer.Box().Height > maxBoxHeight || fieldCounts(doc).In(outer) > fieldCounts(doc).In(p.Box)+count(p.Native != nil) {
			break
		}
		around = outer
	}
	for _, n := range doc.Descendants(around) {
		isInLast := len(chips) > 0 && chips[len(chips)-1].Tag.Contains(n)
		if isInLast || p.Box.Contains(n) || !isDrawn(n) || !isRemover(n) {
			continue
		}
		tag := n.Parent.Closest(func(outer *dom.Node) bool { return textCounts(doc).In(outer) > textCounts(doc).In(n) })
		if tag == nil || tag.Contains(p.Box) || tag.Box().Height > maxFieldHeight/2 || tag.Closest(isList) != nil {
			continue
		}
		chip := Chip{Tag: tag, Remove: n}
		for _, text := range doc.Descendants(tag) {
			if text.IsVisibleText() && !n.Contains(text) {
				chip.Text, chip.Texts = chip.Text+text.Text, append(chip.Texts, text)
			}
		}
		if chip.Text = dom.Collapse(chip.Text); readable(chip.Text) {
			chips = append(chips, chip)
		}
	}
	return chips
}

// maxChipShare, of the box's width, separates a chip from a layer that fills the box.
const maxChipShare = 0.8

// isRemover reports whether n is a button that takes out one choice, or all.
func isRemover(n *dom.Node) bool {
	if n.Kind != dom.ElementNode || n.Size() > maxRemoverNodes {
		return false
	}
	text := n.VisibleText()
	if text != "" && !readable(text) && lexicon.Cross.Is(text) {
		return true
	}
	// An icon font spells its icons as words.
	if readable(text) && n.Atom != atom.Button && !hasClassWord(n, isIconWord) && !lexicon.Cross.Is(text) {
		return false
	}
	for _, attr := range [...]string{"class", "aria-label", "title", "data-testid", "data-role"} {
		for word := range locale.NameWords(n.Attr(attr)) {
			if isRemoveWord(word) {
				return true
			}
		}
	}
	return false
}

// maxRemoverNodes separates a button with its icon from a chip that has one.
const maxRemoverNodes = 24

// Removers returns the buttons in a picker's box that take out one choice, or all.
func (p *Picker) Removers(doc *dom.Document) (found []*dom.Node) {
	for _, n := range doc.Descendants(p.Box) {
		isInLast := len(found) > 0 && found[len(found)-1].Contains(n)
		if n.Layout != nil && !isInLast && isRemover(n) && p.shows(n) {
			found = append(found, n)
		}
	}
	return found
}

// OnlyRemoves reports whether n is, or is in, a button that takes out a choice.
func OnlyRemoves(n *dom.Node) bool { return isRemover(n) || n.Parent != nil && isRemover(n.Parent) }

// value returns the chips as one text.
func (p *Picker) value() string {
	var value strings.Builder
	for i, chip := range p.Chips {
		if i > 0 && chip.Tag != nil {
			value.WriteString(",")
		}
		value.WriteString(" " + chip.Text)
	}
	return strings.TrimSpace(value.String())
}

func (p *Picker) placeholder(doc *dom.Document) string {
	for _, n := range doc.Descendants(p.Box) {
		if n.Kind == dom.ElementNode && n.Visible() && isPrompt(n) && p.shows(n) {
			return n.ShortText(maxBeside, nil)
		}
	}
	return ""
}

func hasClassWord(n *dom.Node, match func(word string) bool) bool {
	for word := range locale.NameWords(n.Attr("class")) {
		if match(word) {
			return true
		}
	}
	return false
}

func isPickerWord(word string) bool {
	return strings.Contains(word, "select") || slices.Contains([]string{"chosen", "choices", "dropdown", "picker", "combobox"}, word)
}

func isSelectWord(word string) bool {
	return word == "select" || word == "multiselect" || word == "treeselect" || word == "cascader"
}

func isChipWord(word string) bool {
	return slices.Contains([]string{"chip", "tag", "token", "pill", "item", "choice", "selected", "selection", "value"}, word)
}

func isRemoveWord(word string) bool {
	return slices.Contains([]string{"remove", "delete", "deselect", "close", "clear", "cancel", "dismiss"}, word)
}
