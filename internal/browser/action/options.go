package action

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// This file reads the options of a dropdown's list from a capture.

const (
	// maxOptionNodes and maxOptionHeight, in CSS pixels, separate one option from the list that holds it.
	maxOptionNodes  = 40
	maxOptionHeight = 90
)

// shownTexts returns every text, control and option that can be seen.
func shownTexts(doc *dom.Document) map[dom.Key]string {
	shown := map[dom.Key]string{}
	for _, n := range doc.Nodes {
		if n.Visible() && (isWritten(n) || control.At(doc, n) != nil || hasOptionRole(n)) {
			shown[n.Key()] = n.Text
		}
	}
	return shown
}

func isWritten(n *dom.Node) bool { return n.IsVisibleText() && strings.TrimSpace(n.Text) != "" }

func hasOptionRole(n *dom.Node) bool {
	switch n.Attr("role") {
	case "option", "menuitem", "menuitemradio", "menuitemcheckbox", "treeitem":
		return n.Atom != atom.Option
	case "":
		// The title of a submenu may say only that it opens one.
		return n.HasAttr("aria-haspopup") && n.Parent.Attr("role") == "menu"
	}
	return false
}

// options returns what the list offers now, under the branch that was opened last.
func (d *dropdown) options() []control.Option {
	if d.picker == nil {
		return nil
	}
	nodes := d.declaredOptions()
	if saysClosed := d.saidExpanded && !d.saysExpanded(); len(nodes) == 0 && !saysClosed {
		nodes = d.appeared()
	}
	var options []control.Option
	for _, n := range nodes {
		label := labelOf(n)
		if label == "" && !slices.ContainsFunc(d.now.doc.Descendants(n), hasOptionRole) {
			label = aria.Name(d.now.doc, n)
		}
		if label != "" {
			options = append(options, control.Option{
				Node: n, Label: label, Value: cmp.Or(n.Attr("data-value"), n.Attr("value")),
				Disabled: aria.Disabled(n) || hasState(n, "disabled"),
			})
		}
	}
	return d.underPath(options)
}

// declaredOptions returns the elements with an option's role that the field owns, or that came when it was opened.
func (d *dropdown) declaredOptions() []*dom.Node {
	lists := []*dom.Node{d.picker.Box}
	for _, part := range d.parts() {
		for id := range strings.FieldsSeq(part.Attr("aria-controls") + " " + part.Attr("aria-owns")) {
			// A button may control a whole panel, with lists that are not its own.
			if list := part.Scope.ByID(id); list != nil && !list.Contains(part) {
				lists = append(lists, list)
			}
		}
	}
	var nodes []*dom.Node
	for _, n := range d.now.doc.Nodes {
		if n.Kind != dom.ElementNode || !n.Visible() || !hasOptionRole(n) || d.isChip(n) {
			continue
		}
		_, showed := d.closed[n.Key()]
		if !showed || slices.ContainsFunc(lists, func(list *dom.Node) bool { return list.Contains(n) }) {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

// isChip reports whether n shows a choice that is held. A list that makes its field's box grow shows none.
func (d *dropdown) isChip(n *dom.Node) bool {
	return (d.picker.Box.Contains(n) || len(d.chipsBeside) > 0) && slices.ContainsFunc(d.chips(), func(chip control.Chip) bool {
		return slices.ContainsFunc(chip.Texts, n.Contains)
	})
}

// appeared returns the items whose text has come into view since the list was closed.
func (d *dropdown) appeared() []*dom.Node {
	var items []*dom.Node
	for _, n := range d.now.doc.Nodes {
		if !isWritten(n) || len(items) > 0 && slices.Contains(ownParts(d.now.doc, items[len(items)-1]), n) {
			continue
		}
		if text, showed := d.closed[n.Key()]; showed && text == n.Text || d.isInField(n) {
			continue
		}
		item := d.itemAround(n)
		if !item.Contains(d.picker.Box) && (!d.pressed || d.looks[lookOf(item)]) {
			items = append(items, item)
		}
	}
	return items
}

// isInField reports whether a text is a part of the field itself, or of a native list.
func (d *dropdown) isInField(text *dom.Node) bool {
	if text.Closest(func(n *dom.Node) bool { return n.Atom == atom.Select || n == d.picker.Input }) != nil {
		return true
	}
	box := d.picker.Box
	return d.isChip(text) || control.OnlyRemoves(text.Parent) || box.Contains(text) && d.isOnFirstLines(text)
}

// isOnFirstLines reports whether n is within the height that the box had when the step began.
func (d *dropdown) isOnFirstLines(n *dom.Node) bool {
	if n.Layout == nil || d.picker.Box.Layout == nil || d.first.Box.Layout == nil {
		return true
	}
	offset := n.Layout.Box.Y + n.Layout.Box.Height/2 - d.picker.Box.Layout.Box.Y
	return offset >= 0 && offset <= d.first.Box.Layout.Box.Height
}

// itemAround returns the row of a list without roles that a text is in: the element that is a control,
// or repeats; else all that only wraps the text.
func (d *dropdown) itemAround(text *dom.Node) *dom.Node {
	item, label := text.Parent, ""
	for n := text.Parent; !n.Contains(d.picker.Box) && n.Size() <= maxOptionNodes; n = n.Parent {
		if n.Layout != nil && n.Layout.Box.Height > maxOptionHeight {
			break
		}
		if n.Display == dom.Inline && control.At(d.now.doc, n) == nil {
			continue
		}
		if n.Atom == atom.Li || n.Atom == atom.A || n.Atom == atom.Button || n.Atom == atom.Tr || repeats(n) {
			return n
		}
		if label = cmp.Or(label, n.VisibleText()); n.VisibleText() == label && (item == text.Parent || sameHeight(item, n)) {
			item = n
		}
	}
	return item
}

// maxPadding, in CSS pixels, separates an option's own wrapper from the popup around it.
const maxPadding = 24

func sameHeight(a, b *dom.Node) bool {
	return a.Layout != nil && b.Layout != nil && b.Layout.Box.Height-a.Layout.Box.Height <= maxPadding
}

// repeats reports whether the row above or below n is built like it.
func repeats(n *dom.Node) bool {
	return slices.ContainsFunc([]*dom.Node{n.PreviousElement(), n.NextElement()}, func(other *dom.Node) bool {
		isAlike := other != nil && other.Tag == n.Tag && other.FirstClass() == n.FirstClass() && other.VisibleText() != ""
		return isAlike && n.Layout != nil && other.Layout != nil && n.Layout.Box.Y != other.Layout.Box.Y
	})
}

// lookOf returns what the items of one list share. An item's own classes tell its state.
func lookOf(item *dom.Node) string {
	return item.Tag + " " + item.Parent.Tag + " " + item.Parent.FirstClass()
}

// labelOf returns an option's text, without its icons and the options under it.
func labelOf(option *dom.Node) string {
	const maxLabel = 400
	label := option.ShortText(maxLabel, func(n *dom.Node) bool {
		return n != option && (isUnder(option, n) || n.Attr("role") == "group" || control.IsIcon(n))
	})
	return strings.Trim(label, " "+control.Ticks+arrows)
}

// titleOf returns the first of an option's lines or columns, where the others describe it.
func titleOf(doc *dom.Document, option *dom.Node) string {
	for _, n := range doc.Descendants(option) {
		if isWritten(n) && locale.HasLetter(n.Text) && !control.IsIcon(n.Parent) {
			return labelOf(n.Closest(func(n *dom.Node) bool { return n == option || n.Display != dom.Inline }))
		}
	}
	return ""
}

const arrows = "›»▸▶►❯"

// hasState reports whether one of n's classes or data attributes names a state, such as "is-selected".
func hasState(n *dom.Node, state string) bool {
	if value, ok := n.Lookup("data-" + state); ok && value != "false" || n.Attr("data-state") == state {
		return true
	}
	for class := range strings.FieldsSeq(n.Attr("class")) {
		// A utility class such as "disabled:opacity-50" only styles the state.
		words := slices.Collect(locale.NameWords(class))
		if !strings.ContainsAny(class, ":[") && len(words) > 0 && words[len(words)-1] == state && !slices.Contains(words, "not") {
			return true
		}
	}
	return false
}

// isUnder reports whether n, inside an option, is another option or a list of them. Without markup, such a list floats beside it.
func isUnder(option, n *dom.Node) bool {
	if hasOptionRole(n) || n.Atom == atom.Ul || n.Attr("role") == "menu" {
		return true
	}
	own, box := option.Box(), n.Box()
	middle := box.X + box.Width/2
	return n.Has(dom.Absolute) && own.Width > 0 && box.Width > 0 && (middle < own.X || middle > own.X+own.Width)
}

// ownParts returns an option and what is in it, without the options under it.
func ownParts(doc *dom.Document, option *dom.Node) []*dom.Node {
	parts := []*dom.Node{option}
	for i := option.Index + 1; i < option.End; i++ {
		if n := doc.Nodes[i]; isUnder(option, n) {
			i = n.End - 1
		} else {
			parts = append(parts, n)
		}
	}
	return parts
}

// isNamed reports whether an element's markup has one of the words.
func isNamed(n *dom.Node, words ...string) bool {
	for word := range locale.NameWords(strings.Join(control.Identifiers(n), " ")) {
		if slices.Contains(words, word) {
			return true
		}
	}
	return false
}

// checkboxOf returns the element that states whether an option is ticked, or nil.
func checkboxOf(doc *dom.Document, option *dom.Node) *dom.Node {
	parts := ownParts(doc, option)
	if at := slices.IndexFunc(parts, func(n *dom.Node) bool { return n.Kind == dom.ElementNode && aria.Checked(n) != aria.Unset }); at >= 0 {
		return parts[at]
	}
	return nil
}

// showsTick reports whether a check mark is drawn in an option.
func showsTick(doc *dom.Document, option *dom.Node) bool {
	return slices.ContainsFunc(ownParts(doc, option), func(n *dom.Node) bool {
		return n.Visible() && (control.IsTick(n) || hasState(n, "checked"))
	})
}

// looksSelected reports whether an option has a mark that means chosen in some lists, and highlighted in others.
func looksSelected(option *dom.Node) bool {
	return aria.Selected(option) || hasState(option, "selected") || aria.Pressed(option) == aria.True || aria.Current(option)
}

// rareClasses returns the classes of an option and its parts that most others lack, which may be how the page marks a choice.
func rareClasses(doc *dom.Document, option *dom.Node, all []control.Option) []string {
	classesOf := func(option *dom.Node) (classes []string) {
		for _, n := range ownParts(doc, option) {
			classes = append(classes, strings.Fields(n.Attr("class"))...)
		}
		return slices.Compact(slices.Sorted(slices.Values(classes)))
	}
	uses := map[string]int{}
	for _, other := range all {
		for _, class := range classesOf(other.Node) {
			uses[class]++
		}
	}
	return slices.DeleteFunc(classesOf(option), func(class string) bool { return 2*uses[class] > len(all) || namesHighlight().MatchString(class) })
}

var namesHighlight = lazy.Regexp(`(?i)hover|highlight|focus|pending|ripple|first|last|odd|even|disabled`)

func isMarked(doc *dom.Document, option *dom.Node) bool {
	return looksSelected(option) || showsTick(doc, option)
}

// allOptions returns the options of every level.
func (d *dropdown) allOptions() []control.Option {
	whole := *d
	whole.path, whole.pressed = nil, false
	return whole.options()
}

// current returns an option in the latest capture, in which the list may have been drawn again; or nil.
func (d *dropdown) current(option control.Option) *dom.Node {
	var found *dom.Node
	for _, other := range d.options() {
		if other.Label == option.Label && other.Value == option.Value && (found == nil || other.Node.Key() == option.Node.Key()) {
			found = other.Node
		}
	}
	return found
}
