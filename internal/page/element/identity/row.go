package identity

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxRowNodes and maxRowRuns bound what is read of a holder, since holders nest.
	maxRowNodes = 400
	maxRowRuns  = 16
	// A run is the text between two tags. maxRun, in bytes, is enough of a paragraph to tell it from another.
	maxRun = 200
)

// Row is what the row, card or panel that holds a control says.
type Row struct {
	// Text, Labels and Values are its plain text and links, its buttons' names and its fields' values.
	Text   []string `json:"text,omitempty"`
	Labels []string `json:"labels,omitempty"`
	Values []string `json:"values,omitempty"`
	// Detail is what told a detached row from the others of its list.
	Detail detail `json:"detail,omitempty"`

	whole    string
	list     *list
	position int
	// holder is zero in a saved page, and for a flat record.
	holder dom.Key
	// flat is true for a record that has no element of its own.
	flat bool
	// figures is how many of its controls are named by a number alone.
	figures int
}

// list is the rows that share a parent. It is analysed only when one of them has changed.
type list struct {
	rows []*Row

	once   sync.Once
	counts [verbatim + 1]map[string]int
	sum    uint64
}

type rowTable struct {
	doc   *dom.Document
	rows  map[*dom.Node]*Row
	lists map[*dom.Node]*list
	// of is each control's holder.
	of map[*control.Control]*dom.Node
	// names and verbs say which rows of a list offer a control with a name, or with its first word, as "Delete".
	// A list is repeated once two rows have one verb.
	names, verbs offers
	repeated     map[*list]bool
	// commands are the verbs of each row's controls other than links.
	commands map[*Row][]offer
	sections map[*Row]bool
	// classes counts the rows of a list that have a class.
	classes map[rowClass]int
	// last is the latest of a holder's namesakes. flat has a list for those that something stands between.
	last map[heldName]*dom.Node
	flat map[heldName]*list
}

type rowClass struct {
	list  *list
	class string
}

// heldName is what the like controls of one holder share.
type heldName struct {
	holder *dom.Node
	name   string
	// class and depth tell apart controls whose names are missing or guessed, and so may be equal by chance.
	class string
	depth int
}

func heldNameOf(holder *dom.Node, c *control.Control) heldName {
	key := heldName{holder: holder, name: c.Name}
	if c.Name == "" || c.Guessed {
		key.class = c.Node.FirstClass()
		for n := c.Node; n != nil && n != holder; n = n.Parent {
			key.depth++
		}
	}
	return key
}

type offer struct {
	list        *list
	role, words string
}

// offers holds the one row that has an offer, or nil once several have.
type offers map[offer]*Row

// add reports whether another row has the offer too.
func (o offers) add(key offer, row *Row) (shared bool) {
	if first, known := o[key]; known && first != row {
		row = nil
	}
	o[key] = row
	return row == nil
}

func newRowTable(doc *dom.Document) *rowTable {
	return &rowTable{
		doc: doc, rows: map[*dom.Node]*Row{}, lists: map[*dom.Node]*list{}, of: map[*control.Control]*dom.Node{},
		names: offers{}, verbs: offers{}, repeated: map[*list]bool{}, commands: map[*Row][]offer{}, sections: map[*Row]bool{},
		last: map[heldName]*dom.Node{}, flat: map[heldName]*list{}, classes: map[rowClass]int{},
	}
}

func (t *rowTable) add(c *control.Control) *Row {
	holder := control.Holder(t.doc, c.Node)
	t.noteNamesake(heldNameOf(holder, c), c.Face())
	if holder == nil {
		return nil
	}
	t.of[c] = holder
	row := t.rows[holder]
	if row == nil {
		if t.lists[holder.Parent] == nil {
			t.lists[holder.Parent] = &list{}
		}
		row = readRow(t.doc, holder)
		row.list = t.lists[holder.Parent]
		row.list.rows = append(row.list.rows, row)
		if class := holder.FirstClass(); class != "" {
			t.classes[rowClass{row.list, class}]++
		}
		row.position = len(row.list.rows)
		t.rows[holder] = row
	}
	verb, _, _ := strings.Cut(c.Name, " ")
	key := offer{row.list, c.Role, verb}
	if t.verbs.add(key, row) {
		t.repeated[row.list] = true
	}
	t.names.add(offer{row.list, c.Role, c.Name}, row)
	if commands := t.commands[row]; c.Role != "link" && len(commands) < maxCommands && !slices.Contains(commands, key) {
		t.commands[row] = append(commands, key)
	}
	if isFigure(c.Name) {
		row.figures++
	}
	return row
}

// noteNamesake tells the buttons of a list's records from a stepper's two arrows, between which there is nothing to act on.
func (t *rowTable) noteNamesake(key heldName, face *dom.Node) {
	last := t.last[key]
	if t.last[key] = face; last == nil || t.flat[key] != nil || last.End > face.Index {
		return
	}
	isFact := func(n *dom.Node) bool { return n.ShowsText() || n.Visible() && (n.IsField() || n.Atom == atom.Img) }
	if slices.ContainsFunc(t.doc.Nodes[last.End:face.Index], isFact) {
		t.flat[key] = &list{}
	}
}

// addFlat gives a row to a control of a list whose records have no element of their own.
func (t *rowTable) addFlat(c *control.Control, p *Print) {
	l := t.flat[heldNameOf(t.of[c], c)]
	if l == nil || p.isPager() {
		return
	}
	text := control.Context(t.doc, c.Node)
	p.Row, p.Repeats = &Row{Text: appendRun(nil, text), whole: text, flat: true, list: l, position: len(l.rows) + 1}, true
	l.rows = append(l.rows, p.Row)
}

// repeats tells a list's records, which offer the same actions, from a page's sections.
func (t *rowTable) repeats(c *control.Control) bool {
	holder := t.of[c]
	if holder == nil {
		return false
	}
	row := t.rows[holder]
	hasNamesake := t.names[offer{row.list, c.Role, c.Name}] == nil
	return record.IsDeclared(holder) || t.repeated[row.list] && !t.isPane(holder) && (hasNamesake || !t.isSection(row))
}

// minPaneHeight is the share of the window's height that an application's pane takes at least.
const minPaneHeight = 0.7

// isPane reports whether a holder is a tall part of a layout that has a name of its own, as a sidebar has.
// Records are made from one template, so even tall ones, such as a board's columns, have a class in common.
func (t *rowTable) isPane(holder *dom.Node) bool {
	name := cmp.Or(holder.FirstClass(), holder.Attr("id"))
	if !t.doc.Live || holder.Box().Height < minPaneHeight*t.doc.Viewport.Height || name == "" || locale.HasFigure(name) {
		return false
	}
	return t.classes[rowClass{t.lists[holder.Parent], holder.FirstClass()}] <= 1
}

const (
	// minSectionCommands separates a toolbar's many commands from a card's few. No more than maxCommands are counted.
	minSectionCommands, maxCommands = 8, 40
	// A section shares less than one in sharedCommands with its siblings.
	sharedCommands = 4
)

// isSection reports whether a row is a part of a layout, which has a command or two in common with the next by chance.
func (t *rowTable) isSection(row *Row) bool {
	is, known := t.sections[row]
	if !known {
		commands, shared := t.commands[row], 0
		for _, key := range commands {
			if t.verbs[key] == nil {
				shared++
			}
		}
		is = len(commands) >= minSectionCommands && shared*sharedCommands < len(commands)
		t.sections[row] = is
	}
	return is
}

func readRow(doc *dom.Document, holder *dom.Node) *Row {
	row := &Row{}
	if holder.BackendID != 0 {
		row.holder = holder.Key()
	}
	end := min(holder.End, holder.Index+maxRowNodes)
	for i := holder.Index + 1; i < end && len(row.Text) < maxRowRuns; i++ {
		n := doc.Nodes[i]
		c := control.At(doc, n)
		switch {
		case n.Kind == dom.TextNode:
			var run string
			run, i = runAt(doc, n)
			row.Text = appendRun(row.Text, run)
		case isLiveRegion(n), n.Attr("role") == "listbox", dropsFrom(holder, n), isBranchOf(holder, n):
			i = n.End - 1
		case n.Atom == atom.Img && n.Visible() && c == nil:
			row.Text = appendRun(row.Text, n.Attr("alt"))
		case c != nil && c.Proxy == n && c.Editor != 0:
			// What an editor draws changes as it scrolls, and what a terminal holds as it prints.
			if i = n.End - 1; c.Editor != control.Terminal {
				row.Values = appendRun(row.Values, c.Value)
			}
		case c == nil || c.Node != n || c.Role == "link":
		case c.Role == "button" && len(row.Text) == 0 && isTitle(doc, c):
			// Its words are read as the row's text.
		case c.Role == "button" && n.Size() <= maxLabelNodes:
			row.Labels, i = appendRun(row.Labels, c.Name), n.End-1
		case aria.TakesValue(c.Role):
			row.Values, i = appendRun(row.Values, c.Value), n.End-1
		}
	}
	row.whole = strings.Join(slices.Concat(row.Text, row.Labels, row.Values), "\n")
	return row
}

// dropsFrom reports whether n is an open menu that hangs out of a holder. It comes and goes, and is the same for every record.
func dropsFrom(holder, n *dom.Node) bool {
	isList := n.Atom == atom.Ul || n.Attr("role") == "menu"
	return isList && n.Has(dom.Absolute) && holder.Box().Height > 0 && !holder.Box().Holds(n.Box().Centre())
}

// isBranchOf reports whether n is an item under a holder in a tree. It is a record of its own, made from the holder's template.
func isBranchOf(holder, n *dom.Node) bool {
	if n.Atom != atom.Li || holder.Atom != atom.Li && holder.Parent.Atom != atom.Li {
		return false
	}
	own, inner := holder.FirstElement(), n.FirstElement()
	for own != nil && own != n && own.Contains(n) {
		own = own.FirstElement()
	}
	return own != nil && inner != nil && own.End <= n.Index && own.FirstClass() != "" && own.FirstClass() == inner.FirstClass()
}

// isTitle reports whether a button names its record, as an accordion's does, or the line of a tree that holds its arrow.
// It is all that is left of the record when that is closed.
func isTitle(doc *dom.Document, c *control.Control) bool {
	n := c.Node
	heads := headingLevel(n) > 0 || headingLevel(n.Parent) > 0 || c.Expanded != aria.Unset && !n.HasAttr("aria-haspopup")
	if !heads && n.Size() <= maxLabelNodes {
		heads = slices.ContainsFunc(doc.Descendants(n), func(inner *dom.Node) bool {
			other := control.At(doc, inner)
			return other != nil && other != c
		})
	}
	return heads && locale.Alphanumerics(n.ShortText(maxRun, nil)) == locale.Alphanumerics(c.Name) && !isToggle(c.Name)
}

// isWholeHeading reports whether a control is all of a heading, and so names its section and no record near it.
func isWholeHeading(c *control.Control) bool {
	return headingLevel(c.Node.Parent) > 0 && c.Node.Parent.ShortText(maxRun, nil) == c.Name
}

// maxLabelNodes separates a button from a whole card that can be clicked.
const maxLabelNodes = 8

func isLiveRegion(n *dom.Node) bool {
	role := n.Attr("role")
	return n.Atom == atom.Output || role == "status" || role == "alert" || role == "timer"
}

// runAt joins the text nodes that start at n, as a template leaves them, and gives the last one's index.
func runAt(doc *dom.Document, n *dom.Node) (string, int32) {
	text, last := n.Text, n
	for next := n.NextSibling; next != nil && next.Kind == dom.TextNode; next = next.NextSibling {
		if last = next; len(text) < maxRun {
			text += next.Text
		}
	}
	if !doc.Nodes[last.Index].Visible() && !n.Visible() {
		return "", last.Index
	}
	return text, last.Index
}

func appendRun(runs []string, text string) []string {
	if text = dom.Collapse(text); text == "" {
		return runs
	}
	return append(runs, clip(text))
}

func clip(text string) string {
	if len(text) <= maxRun {
		return text
	}
	return strings.Clone(strings.ToValidUTF8(text[:maxRun], ""))
}
