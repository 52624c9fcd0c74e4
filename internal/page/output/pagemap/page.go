// Package pagemap writes a page as an agent needs it: content and controls in reading order,
// within a budget of tokens, and what changed between two captures.
//
// Build turns the tree into lines. Render judges the lines, chooses those that fit and folds the
// rest into later parts. Diff compares the lines of two pages, folded or not.
package pagemap

import (
	"slices"
	"strings"
	"sync"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/content"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

// Page is all that a document shows, as lines in the map's notation. It never changes once built.
type Page struct {
	Doc   *dom.Document
	Lines []Line
	// Actions are all of the page's controls, in reading order.
	Actions []Action

	// url and title, unless they are empty, stand for the document's own.
	url, title string
	// hiddenTexts counts the passages that are laid out but that a person cannot see.
	hiddenTexts int
	// drawn is true when a canvas may show what the lines cannot.
	drawn bool
	// blank is what a page that has only some of its document's lines says if it has none.
	blank string
	// runSizes holds the number of items in each run.
	runSizes []int32
	// packed are the outermost items whose blocks share a line, in order.
	packed []*dom.Node
	plan   func() *plan
	byRef  func() map[int]*Action
}

// Line is one line of the map. Its text has been through package untrusted.
type Line struct {
	// Prefix is the mark of a heading, item or quotation, and Text what follows it.
	Prefix, Text string
	// Node is the first node that the line shows.
	Node *dom.Node
	// Actions are those whose notation is in Text.
	Actions []Action
	// Heading is the index of the heading that the line stands under, and Columns that of the row
	// that names its columns. Each is -1 when there is none.
	Heading, Columns int32

	// end is the index after the last node that the line shows.
	end int32
	// run numbers, from 1, the list, table or grid of cards that the line is in; place is its item there.
	run, place int32
	// table numbers, from 1, the table of which the line is a row.
	table int32
	// ownBytes is the length of the text outside controls.
	ownBytes int32
	// depth is how far down its block a line of code is, from 0 to 1.
	depth float32
	kind  kind
	level uint8
	alert bool
	// unnamed is true for a line with some of hundreds of alike controls that have no name.
	unnamed bool
}

type kind uint8

const (
	textLine kind = iota
	headingLine
	rowLine
	codeLine
	imageLine
)

// Action is a control with its ref and its place in the map.
type Action struct {
	*control.Control
	Ref int
	// Line is the index of the line that shows it, and From and To bound its notation in that line's Text.
	Line, From, To int32

	index int32
}

// Prepare starts the models that Render will need, so that they run while the controls are found and the lines built.
func Prepare(doc *dom.Document) { dom.Ahead(doc, content.Of) }

// Build reads a document into lines. It runs no model: that waits for the first Render.
func Build(doc *dom.Document, refs control.Refs) *Page { return buildUnpacking(doc, refs, nil) }

// buildUnpacking is Build, but gives each block within those items a line of its own.
func buildUnpacking(doc *dom.Document, refs control.Refs, items map[*dom.Node]bool) *Page {
	p := &Page{Doc: doc}
	w := newWalker(p, refs)
	w.unpack = items
	w.walkAll()
	p.plan = sync.OnceValue(func() *plan { return newPlan(p) })
	p.byRef = sync.OnceValue(p.indexRefs)
	return p
}

func (p *Page) indexRefs() map[int]*Action {
	actions := make(map[int]*Action, len(p.Actions))
	for i := range p.Actions {
		actions[p.Actions[i].Ref] = &p.Actions[i]
	}
	return actions
}

// String returns the line as the map writes it.
func (l *Line) String() string { return l.Prefix + l.Text }

// Alone returns the line as it is written apart from its list, where a dash would only mislead.
func (l *Line) Alone() string {
	if strings.HasSuffix(l.Prefix, "- ") || l.kind == codeLine {
		return untrusted.GuardLine(strings.TrimSpace(l.Text))
	}
	return strings.TrimLeft(l.Prefix, " ") + l.Text
}

// IsHeading reports whether the line starts with a heading.
func (l *Line) IsHeading() bool { return l.kind == headingLine }

// Notation returns the action as its line shows it.
func (p *Page) Notation(a *Action) string { return p.Lines[a.Line].Text[a.From:a.To] }

// Plain returns the line's text without refs and roles, as a person reads it.
func (l *Line) Plain() string {
	return l.replaceActions(func(a *Action) string {
		inside := strings.TrimLeft(l.Text[a.From:a.To-1], "[@0123456789")
		if role := roleWord(a.Control); role != "link" {
			inside = strings.TrimPrefix(inside, " "+role)
		}
		return strings.TrimPrefix(inside, " ")
	})
}

// replaceActions returns the line's text with other words in place of each action's notation.
func (l *Line) replaceActions(words func(*Action) string) string {
	if len(l.Actions) == 0 {
		return l.Text
	}
	var text strings.Builder
	text.Grow(len(l.Text))
	from := int32(0)
	for i := range l.Actions {
		a := &l.Actions[i]
		text.WriteString(l.Text[from:a.From])
		text.WriteString(words(a))
		from = a.To
	}
	text.WriteString(l.Text[from:])
	return text.String()
}

// has reports whether one of the line's actions matches.
func (l *Line) has(match func(*control.Control) bool) bool {
	return slices.ContainsFunc(l.Actions, func(a Action) bool { return match(a.Control) })
}

// onlyActions reports whether the line has controls and, at most, a separator between them.
func (l *Line) onlyActions() bool { return len(l.Actions) > 0 && int(l.ownBytes) <= 2*len(l.Actions) }
