package identity

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxBefore is how many runs of the text before a control, and maxFollowing after it, may name its view.
	maxBefore    = 10
	maxFollowing = 3
	// maxHeaderNodes separates the wrapper of a heading and its subtitle from the section that it heads.
	maxHeaderNodes = 12
)

// Title is a heading, and through Outer those above it.
type Title struct {
	Text  string `json:"text"`
	Outer *Title `json:"outer,omitempty"`

	key dom.Key
}

// openTitle is a heading whose section the reader is in.
type openTitle struct {
	title   *Title
	section *dom.Node
	level   int
}

// viewReader goes through a document once, knowing at each control what stands above it.
type viewReader struct {
	doc   *dom.Document
	open  []openTitle
	runs  []string
	nodes []*dom.Node
	// places is how many runs come before each control.
	places map[*Print]int
	// tab is the last chosen tab, and panelEnd where its panel ends.
	tab      string
	panelEnd int32
	// chosen has the name of each chosen tab so far.
	chosen map[*dom.Node]string
	// notice is the last toast or alert.
	notice *dom.Node
	// stepped is true from a stepper's button to the next text, which may be its number.
	stepped bool
}

func readViews(doc *dom.Document, prints map[*dom.Node]*Print, rows *rowTable, shared *page) {
	reader := &viewReader{doc: doc, places: make(map[*Print]int, len(prints)), chosen: map[*dom.Node]string{}}
	var skipUntil int32
	for _, n := range doc.Nodes {
		if n.Kind == dom.TextNode {
			if n.Index >= skipUntil {
				skipUntil = reader.readText(n) + 1
			}
			continue
		}
		reader.leaveSections(n)
		if (reader.notice == nil || !reader.notice.Contains(n)) && isNotice(n) {
			reader.notice = n
		}
		if p := prints[n]; p != nil {
			reader.describe(n, p)
			if n.Size() <= maxLabelNodes || aria.TakesValue(p.Role) {
				skipUntil = max(skipUntil, n.End)
			}
		}
		if c := control.At(doc, n); c != nil && c.Editor != 0 {
			skipUntil = max(skipUntil, n.End)
		}
		if row := rows.rows[n]; n.Atom == atom.Li || row != nil && rows.repeated[row.list] {
			// The records of a list say nothing about what follows it.
			skipUntil = max(skipUntil, n.End)
		}
		reader.noteTabs(n, prints[n])
		if isLiveRegion(n) {
			skipUntil = max(skipUntil, n.End)
		} else if level := headingLevel(n); level > 0 {
			title := reader.enterSection(n, level)
			shared.headings[title.key] = title.Text
		}
	}
	for p, at := range reader.places {
		p.Following = reader.runs[at:min(at+maxFollowing, len(reader.runs))]
	}
}

func (r *viewReader) noteTabs(n *dom.Node, p *Print) {
	switch {
	case n.Attr("role") == "tabpanel":
		// With several bars of tabs, the last one need not be this panel's.
		if own, found := r.chosen[n.Scope.ByID(n.Attr("aria-labelledby"))]; found && n.Index >= r.panelEnd {
			r.tab = own
		}
		r.panelEnd = max(r.panelEnd, n.End)
	case p == nil:
	case p.Role == "tab" && aria.Selected(n) && n.Index >= r.panelEnd:
		r.tab = stableText(p.Name, withLabels)
		r.chosen[n] = r.tab
	case n.Index < r.panelEnd:
		p.Tab = r.tab
	}
}

func headingLevel(n *dom.Node) int {
	if n.Kind != dom.ElementNode || !n.Visible() {
		return 0
	}
	if n.Atom == atom.Legend || n.Atom == atom.Caption {
		return 7
	}
	return aria.Level(n)
}

func (r *viewReader) readText(n *dom.Node) (last int32) {
	run, last := runAt(r.doc, n)
	if r.stepped && strings.TrimSpace(run) != "" {
		if r.stepped = false; isFigure(run) {
			return last
		}
	}
	if r.runs = appendRun(r.runs, run); len(r.runs) > len(r.nodes) {
		r.nodes = append(r.nodes, n)
	}
	return last
}

func (r *viewReader) leaveSections(n *dom.Node) {
	for len(r.open) > 0 && !r.open[len(r.open)-1].section.Contains(n) {
		r.open = r.open[:len(r.open)-1]
	}
}

func (r *viewReader) enterSection(heading *dom.Node, level int) *Title {
	section := sectionOf(heading)
	for len(r.open) > 0 {
		if last := r.open[len(r.open)-1]; !section.Contains(last.section) || last.section == section && last.level < level {
			break
		}
		r.open = r.open[:len(r.open)-1]
	}
	title := &Title{Text: clip(heading.VisibleText()), key: heading.Key()}
	if len(r.open) > 0 {
		title.Outer = r.open[len(r.open)-1].title
	}
	r.open = append(r.open, openTitle{title, section, level})
	return title
}

// sectionOf returns what a heading heads: its parent, or further up when the parent only wraps it.
func sectionOf(heading *dom.Node) *dom.Node {
	section := heading.Parent
	for section.Parent != nil && wrapsHeading(section, heading) {
		section = section.Parent
	}
	return section
}

func wrapsHeading(n, heading *dom.Node) bool {
	switch n.Atom {
	case atom.Header, atom.Hgroup, atom.A:
		return true
	case atom.Div, atom.Span:
		if n.HasAttr("role") || n.Size()-heading.Size() > maxHeaderNodes {
			return false
		}
		// A small card has its button inside; a heading's wrapper has none.
		for child := range n.Children() {
			if child.Atom == atom.Button || child.Atom == atom.A || child.Atom == atom.Input {
				return false
			}
		}
		return true
	}
	return false
}

func (r *viewReader) describe(n *dom.Node, p *Print) {
	if len(r.open) > 0 {
		p.Title = r.open[len(r.open)-1].title
	}
	if r.notice != nil && r.notice != n && r.notice.Contains(n) {
		p.notice = r.notice.ShortText(maxRun, nil)
	}
	r.stepped = p.Role == "button" && isStep(p.Name)
	region := control.RegionNode(r.doc, n)
	panel := control.Holder(r.doc, n)
	if p.Region == control.Dialog {
		panel = region
	}
	end := len(r.runs)
	start := end
	for start > 0 && end-start < maxBefore && (region == nil || region.Contains(r.nodes[start-1])) {
		if start--; panel == nil || panel.Contains(r.nodes[start]) {
			p.Near++
		}
	}
	if panel == nil {
		p.Near = min(p.Near, nearWithoutPanel)
	}
	p.Before, r.places[p] = r.runs[start:end:end], end
}

// maxNoticeNodes separates a toast from a whole part of the page that is announced when it changes.
const maxNoticeNodes = 60

func isNotice(n *dom.Node) bool {
	if n.Size() > maxNoticeNodes || n.Size() == 1 {
		return false
	}
	class := n.Attr("class")
	return n.Attr("role") == "alert" || slices.ContainsFunc(noticeStems, func(stem string) bool { return strings.Contains(class, stem) }) && locale.NameHas(class, noticeWords)
}

// isStep reports whether a name is "+", or starts as "Increase quantity" does.
func isStep(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return lexicon.Step.Is(first)
}

// nearWithoutPanel is how many runs are taken to be about a control that has no panel of its own.
const nearWithoutPanel = 2
