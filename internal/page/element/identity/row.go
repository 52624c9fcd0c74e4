package identity

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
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
	// of is each control's holder. verbs has the first row of a list with a control whose name starts with a
	// word, as "Delete"; a list is repeated once a second row has one too.
	of       map[*control.Control]*dom.Node
	verbs    map[listVerb]*Row
	repeated map[*list]bool
	// sameName counts each holder's controls by name, and flat has the lists that those make.
	sameName map[heldName]int
	flat     map[heldName]*list
}

type heldName struct {
	holder *dom.Node
	name   string
}

type listVerb struct {
	list       *list
	role, verb string
}

func newRowTable(doc *dom.Document) *rowTable {
	return &rowTable{
		doc: doc, rows: map[*dom.Node]*Row{}, lists: map[*dom.Node]*list{}, of: map[*control.Control]*dom.Node{},
		verbs: map[listVerb]*Row{}, repeated: map[*list]bool{}, sameName: map[heldName]int{}, flat: map[heldName]*list{},
	}
}

func (t *rowTable) add(c *control.Control) *Row {
	holder := control.Holder(t.doc, c.Node)
	t.sameName[heldName{holder, c.Name}]++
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
		row.position = len(row.list.rows)
		t.rows[holder] = row
	}
	verb, _, _ := strings.Cut(c.Name, " ")
	key := listVerb{row.list, c.Role, verb}
	if first := t.verbs[key]; first == nil {
		t.verbs[key] = row
	} else if first != row {
		t.repeated[row.list] = true
	}
	return row
}

// addFlat gives a row to a control of a list whose records have no element of their own.
func (t *rowTable) addFlat(c *control.Control, p *Print) {
	key := heldName{t.of[c], c.Name}
	if t.sameName[key] < 2 || p.isPager() {
		return
	}
	if t.flat[key] == nil {
		t.flat[key] = &list{}
	}
	text, l := control.Context(t.doc, c.Node), t.flat[key]
	p.Row, p.Repeats = &Row{Text: appendRun(nil, text), whole: text, list: l, position: len(l.rows) + 1}, true
	l.rows = append(l.rows, p.Row)
}

// repeats tells a list's records, which offer the same actions, from a page's sections.
func (t *rowTable) repeats(c *control.Control) bool {
	holder := t.of[c]
	if holder == nil {
		return false
	}
	return record.IsDeclared(holder) || t.repeated[t.rows[holder].list]
}

func readRow(doc *dom.Document, holder *dom.Node) *Row {
	row := &Row{}
	end := min(holder.End, holder.Index+maxRowNodes)
	for i := holder.Index + 1; i < end && len(row.Text) < maxRowRuns; i++ {
		n := doc.Nodes[i]
		c := control.At(doc, n)
		switch {
		case n.Kind == dom.TextNode:
			var run string
			run, i = runAt(doc, n)
			row.Text = appendRun(row.Text, run)
		case isLiveRegion(n):
			i = n.End - 1
		case n.Atom == atom.Img && n.Visible() && c == nil:
			row.Text = appendRun(row.Text, n.Attr("alt"))
		case c != nil && c.Proxy == n && c.Editor != 0:
			// What an editor draws changes as it scrolls, and what a terminal holds as it prints.
			if i = n.End - 1; c.Editor != control.Terminal {
				row.Values = appendRun(row.Values, c.Value)
			}
		case c == nil || c.Node != n || c.Role == "link":
		case c.Role == "button" && n.Size() <= maxLabelNodes:
			row.Labels, i = appendRun(row.Labels, c.Name), n.End-1
		case aria.TakesValue(c.Role):
			row.Values, i = appendRun(row.Values, c.Value), n.End-1
		}
	}
	row.whole = strings.Join(slices.Concat(row.Text, row.Labels, row.Values), "\n")
	return row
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
