// Package identity records what a control means, so that it can be told later whether the same
// element still means that, and which element has taken its place when it is gone.
//
// A control's meaning is its role and name, the record that it acts on (a row or a card), and the
// view that it is in (the address, tab, headings and text around it).
// Frameworks reuse elements for other records, so being the same element proves nothing. Same decides
// by three tables of rules: labelRules, objectRules and viewRules.
package identity

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// Print is a control's fingerprint. Once Detached it outlives its document, and can be stored.
type Print struct {
	Role string `json:"role"`
	Name string `json:"name"`
	Type string `json:"type"`
	// Link is where a link leads; it is empty for one that only runs a script.
	Link string `json:"link,omitempty"`
	// Attrs are those that authors keep when they restyle an element.
	Attrs []dom.Attr `json:"attrs,omitempty"`
	// RecordIDs are the ids of records in the markup around the control, nearest first.
	RecordIDs []dom.Attr `json:"marks,omitempty"`
	Row       *Row       `json:"row,omitempty"`
	// Title is the nearest heading that the control stands under.
	Title *Title `json:"title,omitempty"`
	// Before is the runs of text that lead up to the control. The last Near of them are in its own panel.
	Before []string `json:"before,omitempty"`
	Near   int      `json:"near,omitempty"`
	// Following is the text just after the control, as a view's title is after its toolbar.
	Following []string `json:"following,omitempty"`
	// Tab is the chosen tab of the panel that holds the control.
	Tab string `json:"tab,omitempty"`
	// Route is the address of the control's frame, without what changes within a view.
	Route  string         `json:"route"`
	Group  string         `json:"group"`
	Region control.Region `json:"region,omitempty"`
	// Repeats is true when the control is one of a list's, and so acts on its Row.
	Repeats bool `json:"repeats,omitempty"`
	// Twin is true when nothing but its place tells the control from another.
	Twin bool `json:"twin,omitempty"`
	// ShowsValue is true for a dropdown's button, whose name is often its current choice.
	ShowsValue bool `json:"shows_value,omitempty"`

	// notice is the text of the toast or alert that holds the control.
	notice string
	// resizes is true for the handle of a pane or column.
	resizes bool
	page    *page
	node    *dom.Node
}

// page is what the fingerprints of one document share.
type page struct {
	doc      *dom.Document
	names    map[string]int
	headings map[dom.Key]string
	// figures is how many controls are named by a number alone.
	figures int
}

// Of returns the fingerprint of the control whose node is n, or nil when n is not a control's.
func Of(doc *dom.Document, n *dom.Node) *Print { return printsOf(doc)[n] }

// Detached returns a copy that keeps nothing else of its page in memory.
func (p *Print) Detached() *Print {
	detached := p.WithoutPage()
	if p.Row != nil {
		detached.Row = p.Row.detached()
	}
	return detached
}

// WithoutPage is the cheap half of Detached, for when all of a page's fingerprints are kept anyway:
// the copy still holds the other rows of its list. It must be Detached before it is compared.
func (p *Print) WithoutPage() *Print {
	copied := *p
	copied.page, copied.node = nil, nil
	copied.Before, copied.Following = slices.Clone(p.Before), slices.Clone(p.Following)
	return &copied
}

// After returns the fingerprint to remember of a control that had the fingerprint old and still means the same.
// What has only gone blank is kept, so that a view cannot turn into another by way of "Loading".
func (p *Print) After(old *Print) *Print {
	kept := *p
	if !slices.Equal(old.Before, p.Before) {
		before, after := old.panelText(), p.panelText()
		if len(ids(p.Before)) < len(ids(old.Before)) || len(after) < len(before) && isSubsequence(after, before) {
			kept.Before, kept.Near = slices.Clone(old.Before), old.Near
		}
	}
	if (comparison{old: old, now: p}).subjectWentBlank() {
		kept.Before, kept.Near, kept.Following, kept.Row = slices.Clone(old.Before), old.Near, slices.Clone(old.Following), old.Row
	}
	if old.Name != p.Name && stableText(p.Name, withCounts) == "" && stableText(old.Name, wordsOnly) != "" {
		kept.Name = old.Name
	}
	if len(p.RecordIDs) < len(old.RecordIDs) {
		kept.RecordIDs = old.RecordIDs
	}
	return &kept
}

// panelText returns what stays of the text before the control in its own panel.
func (p *Print) panelText() []string { return stableTexts(p.Before[len(p.Before)-p.Near:], withLabels) }

// Context returns the start of the text of the control's row or panel, or else its heading.
func (p *Print) Context() string {
	switch {
	case p.Row != nil && len(p.Row.Text) > 0:
		return strings.Join(p.Row.Text[:min(len(p.Row.Text), 3)], " ")
	case p.Row != nil && len(p.Row.Values) > 0:
		return p.Row.Values[0]
	case p.Title != nil:
		return p.Title.Text
	}
	return strings.Join(p.Before[max(0, len(p.Before)-2):], " ")
}

var printsOf = dom.Memo(func(doc *dom.Document) map[*dom.Node]*Print {
	controls := control.All(doc)
	prints := make(map[*dom.Node]*Print, len(controls))
	shared := &page{doc: doc, names: map[string]int{}, headings: map[dom.Key]string{}}
	rows, recordIDs := newRowTable(doc), formIDs{}
	routes := map[*dom.Frame]string{}
	for _, c := range controls {
		frame := c.Node.Scope.Frame
		if _, known := routes[frame]; !known {
			routes[frame] = Route(frame.URL)
		}
		shared.names[c.Name]++
		if isFigure(c.Name) {
			shared.figures++
		}
		prints[c.Node] = &Print{
			Role: c.Role, Name: c.Name, Type: c.Type, Link: linkOf(c), Attrs: stableAttrs(c.Node),
			RecordIDs: recordIDs.around(doc, c), Row: rows.add(c), Route: routes[frame], Group: c.Group.Kind,
			Region: control.RegionOf(doc, c.Node), ShowsValue: showsValue(c), page: shared, node: c.Node,
			resizes: c.Role == "draggable" && control.HandleOf(doc, c.Node) == control.Resizer && !c.Node.Has(dom.Foreign),
		}
	}
	for _, c := range controls {
		p := prints[c.Node]
		if p.Repeats = rows.repeats(c); !p.Repeats && p.Link == "" && shared.names[c.Name] > 1 && !isWholeHeading(c) {
			rows.addFlat(c, p)
		}
	}
	readViews(doc, prints, rows, shared)
	findDuplicates(prints)
	return prints
})

func isFigure(name string) bool { return locale.HasFigure(name) && !locale.HasLetter(name) }

// InOneRow reports whether two controls of one capture act on the same row. Either may be nil.
func InOneRow(a, b *Print) bool { return a != nil && b != nil && a.Row != nil && a.Row == b.Row }

// readAround returns what an element around the control says, or nil if it is not around it.
func (p *Print) readAround(holder dom.Key) *Row {
	n := p.node.Closest(func(n *dom.Node) bool { return n.Key() == holder })
	if n == nil {
		return nil
	}
	return readRow(p.page.doc, n)
}

func showsValue(c *control.Control) bool {
	return c.Node.HasAttr("aria-haspopup") || c.Role == "combobox" && c.Value == c.Name || c.Role == "scrollable"
}

func findDuplicates(prints map[*dom.Node]*Print) {
	type likeness struct{ role, name, link, group, row, title, id, attrs string }
	first := make(map[likeness]*Print, len(prints))
	for _, p := range prints {
		key := likeness{role: p.Role, name: p.Name, link: p.Link, group: p.Group, attrs: p.attr("id") + " " + p.attr("name")}
		if p.Row != nil {
			key.row = p.Row.whole
		}
		if p.Title != nil {
			key.title = p.Title.Text
		}
		if len(p.RecordIDs) > 0 {
			key.id = p.RecordIDs[0].Value
		}
		if other := first[key]; other != nil {
			other.Twin, p.Twin = true, true
		} else {
			first[key] = p
		}
	}
}

func (p *Print) attr(name string) string { return lookup(p.Attrs, name) }

func lookup(attrs []dom.Attr, name string) string {
	for _, attr := range attrs {
		if attr.Name == name {
			return attr.Value
		}
	}
	return ""
}

// Valid reports whether a fingerprint that was read from storage can be compared. A nil one is valid.
func (p *Print) Valid() bool {
	return p == nil || p.Near >= 0 && p.Near <= len(p.Before) && (!p.Repeats || p.Row != nil) && (p.Row == nil || p.Row.Detail <= verbatim)
}
