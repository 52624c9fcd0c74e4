// Package target finds the element that a step names by its visible text or by a CSS selector.
// It never chooses between equal matches.
package target

import (
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// Kind is the sort of element that a step can use.
type Kind uint8

// The kinds. Anything is any control or, when none matches as well, any text.
const (
	Anything Kind = iota
	// Field takes text, Choice has options, Checkable has a state and FileTaker takes files.
	Field
	Choice
	Checkable
	FileTaker
	// Pane scrolls.
	Pane
)

// Query is a target as a person would say it.
type Query struct {
	Text string
	// Within is text of the row, card or group that holds the target.
	Within string
	Kind   Kind
}

// Find returns the elements that match best: one, or several that match equally, or none.
func Find(doc *dom.Document, query Query) []*dom.Node {
	m := newMatcher(query.Text)
	narrow := func(found []*dom.Node) []*dom.Node { return usable(doc, Within(doc, inOrder(found), query.Within)) }
	controls := controlsByTier(doc, m, query.Kind)
	if query.Kind == Choice {
		// An autocomplete may be a plain field until it is typed in.
		for level, fields := range controlsByTier(doc, m, Field) {
			if len(controls[level]) == 0 {
				controls[level] = fields
			}
		}
		addOpenLists(doc, m, controls)
	}
	if query.Kind != Anything {
		for _, tiers := range []*byTier{controls, besideByTier(doc, m, query.Kind)} {
			if found := tiers.best(narrow); len(found) > 0 {
				return withoutMirror(doc, found)
			}
		}
		controls = controlsByTier(doc, m, Anything)
	}
	var texts *byTier
	for level := range unmatched {
		found := narrow(controls[level])
		if level == wholeWords {
			texts = textsByTier(doc, m)
			if whole := narrow(texts[exact]); len(whole) > 0 {
				return wholeTexts(doc, whole, found)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	if found := texts.best(narrow); len(found) > 0 {
		return found
	}
	// What is no control may have a label too, as a calendar's day has its whole date.
	return narrow(slices.DeleteFunc(slices.Clone(doc.Nodes), func(n *dom.Node) bool {
		return query.Kind != Anything || !n.Visible() || n.Size() > maxFaceNodes || m.grade(n.Attr("aria-label")) > wholeFolded
	}))
}

// withoutMirror makes one field of a slider and the box beside it that has its name and its number.
func withoutMirror(doc *dom.Document, found []*dom.Node) []*dom.Node {
	if len(found) != 2 || found[0].AncestorWith(found[1]).Size() > maxBesideNodes {
		return found
	}
	a, b := control.At(doc, found[0]), control.At(doc, found[1])
	if a == nil || b == nil || a.Value != b.Value || a.Name != b.Name || (a.Role == "slider") == (b.Role == "slider") {
		return found
	}
	if a.Role == "slider" {
		return found[:1]
	}
	return found[1:]
}

// wholeTexts decides between texts that are all of what was asked for and controls whose names only contain it.
// The texts win, and one that is the label of such a control stands for it.
func wholeTexts(doc *dom.Document, texts, containing []*dom.Node) []*dom.Node {
	var found []*dom.Node
	labels := false
	for _, text := range texts {
		c := text.Closest(func(n *dom.Node) bool { return control.At(doc, n) != nil })
		if c != nil && isLabelled(doc, c, texts) && slices.Contains(containing, control.At(doc, c).Node) {
			text, labels = control.At(doc, c).Node, true
		}
		found = append(found, text)
	}
	if labels {
		// A heading that repeats a control's label is not what is to be clicked.
		found = slices.DeleteFunc(found, func(n *dom.Node) bool { return n.Closest(isHeading) != nil && control.At(doc, n) == nil })
	}
	return inOrder(found)
}

// isLabelled tells a control that has one of the texts as its label from a surface that has things on it.
func isLabelled(doc *dom.Document, face *dom.Node, texts []*dom.Node) bool {
	return face.Size() <= maxFaceNodes && control.At(doc, face).Role != "draggable" && len(between(texts, face.Index, face.End)) == 1
}

type byTier [unmatched + 1][]*dom.Node

func (b *byTier) add(level tier, n *dom.Node) {
	if level != unmatched {
		b[level] = append(b[level], n)
	}
}

func (b *byTier) best(narrow func([]*dom.Node) []*dom.Node) []*dom.Node {
	for level := range unmatched {
		if found := narrow(b[level]); len(found) > 0 {
			return found
		}
	}
	return nil
}

// maxFaceNodes separates a button, whose shown text is its name, from a card or pane that holds much else.
const maxFaceNodes = 40

func controlsByTier(doc *dom.Document, m matcher, kind Kind) *byTier {
	var tiers byTier
	for _, c := range control.All(doc) {
		if !kind.Takes(c) || kind == Anything && c.Role == "scrollable" && m.grade(c.Name) > wholeFolded {
			continue
		}
		level := min(m.grade(c.Name), m.grade(c.Placeholder))
		if kind == Anything && level < m.grade(c.Name) {
			level++ // A button that has the name goes before a field that only prompts with it.
		}
		if kind != Anything && c.Caption != "" {
			// A caption is a guess, so a name that matches as well goes first.
			level = min(level, m.grade(c.Caption)+1)
		}
		if face := c.Face(); level != exact && face.Size() <= maxFaceNodes && !Field.Takes(c) && len(c.Options) == 0 {
			level = min(level, m.grade(face.VisibleText()))
		}
		if title := c.Face().Attr("title"); title != "" && m.grade(title) <= wholeFolded {
			level = min(level, wholeWords) // A tooltip is seen too, but only under the pointer.
		}
		tiers.add(level, c.Node)
	}
	return &tiers
}

// addOpenLists adds the lists that are always open. They are no controls, since each of their options is one.
func addOpenLists(doc *dom.Document, m matcher, tiers *byTier) {
	for _, n := range doc.Nodes {
		if role := n.Attr("role"); (role == "listbox" || role == "tree" || role == "radiogroup" || isSetOfToggles(doc, n)) && n.Visible() {
			// The list of a dropdown often has its name.
			if level := m.grade(aria.Name(doc, n)); level <= wholeFolded && len(tiers[exact])+len(tiers[wholeFolded]) == 0 {
				tiers.add(level, n)
			}
		}
	}
}

func isSetOfToggles(doc *dom.Document, n *dom.Node) bool {
	isNamed := n.Size() <= maxBesideNodes && (n.HasAttr("aria-label") || n.HasAttr("aria-labelledby")) && control.At(doc, n) == nil
	return (n.Atom == atom.Fieldset || n.Attr("role") == "group" || isNamed) && slices.ContainsFunc(doc.Descendants(n), func(inner *dom.Node) bool {
		c := control.At(doc, inner)
		return c != nil && Checkable.Takes(c)
	})
}

// Takes reports whether a control is of this kind.
func (k Kind) Takes(c *control.Control) bool {
	switch k {
	case Field:
		return slices.Contains([]string{"textbox", "searchbox", "combobox", "spinbutton", "slider"}, c.Role) || c.Type == "input[color]"
	case Choice:
		return c.Role == "combobox" || c.Role == "listbox" || len(c.Options) > 0 || c.Node.HasAttr("aria-haspopup")
	case Checkable:
		return c.Checked != "" || c.Pressed != ""
	case FileTaker:
		return c.Type == "input[file]"
	case Pane:
		return c.Node.Has(dom.Scrolls)
	}
	return true
}

// usable drops matches that are no rivals: those behind a modal dialog when one is not, and a
// control that only wraps another match.
func usable(doc *dom.Document, found []*dom.Node) []*dom.Node {
	if len(found) < 2 {
		return found
	}
	var kept []*dom.Node
	for i, n := range found {
		c := control.At(doc, n)
		if (c == nil || !c.Blocked) && (i+1 == len(found) || !n.Contains(found[i+1])) && (c != nil || !liesUnderCopy(n, found[i+1:])) {
			kept = append(kept, n)
		}
	}
	if len(kept) == 0 {
		return found
	}
	return kept
}

// maxCopies is how many matches further on a text's copy is looked for.
const maxCopies = 20

// liesUnderCopy reports whether a later match is drawn in the same place, as a grid's frozen header is over its own.
func liesUnderCopy(n *dom.Node, later []*dom.Node) bool {
	return n.Box().Width > 0 && slices.ContainsFunc(later[:min(len(later), maxCopies)], func(other *dom.Node) bool { return other.Box() == n.Box() })
}

// KindFor returns the kind of element that a step's verb is for.
func KindFor(verb string) Kind {
	switch verb {
	case "type", "fill":
		return Field
	case "select", "unselect":
		return Choice
	case "check", "uncheck":
		return Checkable
	case "upload":
		return FileTaker
	}
	return Anything
}
