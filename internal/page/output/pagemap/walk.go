package pagemap

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/code"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/formula"
	"example.com/porthole/internal/page/structure/grid"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/untrusted"
)

// walker reads the tree once and writes its lines.
type walker struct {
	lineWriter
	doc  *dom.Document
	refs control.Refs
	// controls are in reading order, and next is the first that has not been written.
	controls []*control.Control
	next     int
	// totals holds, by node, how much stands before it.
	totals []amounts
	// captions are the labels whose text is their control's name, and the texts that are its value.
	captions map[*dom.Node]bool
	// tables holds, by node, the table that it is a row of, and written marks the rows and cells that are done.
	tables  []*table
	written []bool
	// unnamed marks, by their place in controls, those that fold because hundreds like them have no name.
	unnamed []bool
	// unpack holds the items that are not to be packed on one line.
	unpack  map[*dom.Node]bool
	scratch prose
	code    code.Blocks
	// lastHidden is the element whose hidden text was last counted.
	lastHidden *dom.Node
}

// amounts measures a stretch of the tree.
type amounts struct{ text, controls, fields, rows int32 }

// setting is what the elements around a node mean for it.
type setting struct {
	// separator parts blocks that share a line, as those of a card or cell do. It is "" elsewhere.
	separator string
	// run and place are the outermost repeated item.
	run, place int32
	depth      uint8
	// silent is true for text that is already given as a control's name.
	silent, inCell, inItem, quoted, alert bool
	// unpacked is true within one of the walker's unpack.
	unpacked bool
}

func newWalker(p *Page, refs control.Refs) *walker {
	w := &walker{doc: p.Doc, refs: refs, controls: control.All(p.Doc), captions: map[*dom.Node]bool{}, code: code.Of(p.Doc)}
	w.page, w.heading = p, -1
	p.Actions = make([]Action, 0, len(w.controls))
	p.runSizes = []int32{0}
	w.findTables()
	w.measure()
	p.Lines = make([]Line, 0, len(w.controls)+len(p.Doc.Nodes)/16)
	w.findCaptions()
	w.findChips()
	w.findUnnamed()
	return w
}

func (w *walker) measure() {
	w.totals = make([]amounts, len(w.doc.Nodes)+1)
	var sum amounts
	for i, n := range w.doc.Nodes {
		if n.IsVisibleText() {
			sum.text += int32(len(strings.TrimSpace(n.Text)))
		} else if w.tables[i] != nil {
			sum.rows++
		}
		for ; int(sum.controls) < len(w.controls) && w.controls[sum.controls].Face() == n; sum.controls++ {
			if isEntry(w.controls[sum.controls]) {
				sum.fields++
			}
		}
		w.totals[i+1] = sum
	}
}

// in measures n and all that it holds.
func (w *walker) in(n *dom.Node) amounts {
	from, to := w.totals[n.Index], w.totals[n.End]
	return amounts{to.text - from.text, to.controls - from.controls, to.fields - from.fields, to.rows - from.rows}
}

func (w *walker) walkAll() {
	w.children(w.doc.Root, setting{})
	w.endLine()
}

func (w *walker) children(parent *dom.Node, s setting) {
	var siblings run
	for n := parent.FirstChild; n != nil; n = n.NextSibling {
		siblings.pass(n)
		switch {
		case n.Kind != dom.ElementNode:
			w.node(n, s)
		case w.written[n.Index]:
			w.seek(n.End)
		case !s.inCell && w.tables[n.Index] != nil:
			w.rowsUpTo(n, w.tables[n.Index], s)
		case n.Visible() && w.isItem(n, s):
			w.item(n, &siblings, s)
		default:
			w.node(n, s)
		}
	}
}

func (w *walker) node(n *dom.Node, s setting) {
	switch {
	case n.Kind == dom.TextNode:
		w.textNode(n, s)
	case w.standIn(n, s):
		w.controlsUpTo(n.End, s)
	case n.Undisplayed() || n.Hidden == dom.Collapsed || n.IsReading():
		// A hidden input may still be a control, and an image map's areas are never displayed.
		w.controlsUpTo(n.End, s)
	default:
		w.element(n, s)
	}
}

// standIn writes a formula, or the picture that a noscript element names, and reports whether n is one.
func (w *walker) standIn(n *dom.Node, s setting) bool {
	if img := mark.FallbackImage(n); img != nil {
		// An image beside it without an address is described already.
		if before := n.PreviousElement(); before == nil || before.Attr("alt") == "" {
			w.picture(img, s)
		}
		return true
	}
	f, ok := formula.At(n)
	if ok && f.TeX != "" && formula.Face(n).Visible() && !s.silent {
		if s.inCell {
			f = f.InCell()
		}
		if f.Display {
			w.boundary(s)
			defer w.boundary(s)
		}
		w.text(n, f.String(), s)
	}
	return ok
}

func (w *walker) textNode(n *dom.Node, s setting) {
	switch {
	case s.silent, w.captions[n]:
	case !n.Visible():
		if n.Hidden.Rendered() && n.Parent != w.lastHidden && strings.ContainsFunc(n.Text, isWordRune) {
			w.page.hiddenTexts++
			w.lastHidden = n.Parent
		}
	case n.Has(dom.Preformatted) && strings.Contains(n.Text, "\n"):
		for line := range strings.Lines(n.Text) {
			if w.text(n, line, s); strings.HasSuffix(line, "\n") {
				w.boundary(s)
			}
		}
	default:
		w.text(n, n.Text, s)
	}
}

// element writes n between the breaks that its display asks for.
func (w *walker) element(n *dom.Node, s setting) {
	role := aria.Stated(n)
	if n.Kind == dom.DocumentNode || n.Atom == atom.H1 && !s.inCell || w.isDialog(n) {
		s.separator, s.inCell, s.inItem = "", false, false
		w.endLine()
		defer w.endLine()
	}
	s.alert = s.alert || role == "alert" || role == "status"
	s.silent = s.silent || n.Atom == atom.Label && w.captions[n]
	s.quoted = s.quoted || n.Atom == atom.Blockquote
	w.edge(n, s)
	if c := w.controlAt(n); c == nil || w.control(c, &s) {
		w.inside(n, role, s)
	}
	if direction := grid.SortOf(w.doc, n); direction != "" && n.Visible() {
		w.text(n, " (sorted "+direction+")", s)
	}
	w.page.drawn = w.page.drawn || isDrawing(n)
	w.edge(n, s)
}

func (w *walker) isDialog(n *dom.Node) bool {
	return n.Display == dom.Block && control.RegionMadeBy(w.doc, n) == control.Dialog
}

func (w *walker) edge(n *dom.Node, s setting) {
	switch {
	case n.Display == dom.Block || n.Atom == atom.Br:
		w.boundary(s)
	case n.Display == dom.InlineBlock:
		w.prose.part(" ")
	}
}

// inside writes what n holds, by what n is.
func (w *walker) inside(n *dom.Node, role string, s setting) {
	switch {
	case n.Has(dom.Generated):
		if n.Visible() && n.Tag != "::marker" && !s.silent && strings.ContainsFunc(n.Text, isMeaningful) {
			w.text(n, n.Text, s)
		}
	case isPicture(n, role):
		w.picture(n, s)
	case w.code.HasGutter(n):
	case w.code.Has(n):
		w.codeBlock(n, s)
	case mark.IsScript(n) && !s.silent && n.Visible():
		w.prose.script(n, func() { w.children(n, s) })
	case isHeading(n, role):
		w.markHeading(n, s)
		if s.separator == "" {
			s.separator = " "
		}
		w.children(n, s)
	case n.Atom == atom.Dt && s.separator == "":
		w.term(n, s)
	default:
		w.children(n, s)
	}
}

func isMeaningful(r rune) bool { return isWordRune(r) || isCurrencySign(r) }

func isHeading(n *dom.Node, role string) bool {
	switch n.Atom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return role == "" || role == "heading"
	}
	return role == "heading"
}

// markHeading makes the line a heading if nothing but a picture's link has come before on it.
func (w *walker) markHeading(n *dom.Node, s setting) {
	if level := min(aria.Level(n), 6); level > 0 && w.isBlank() && !s.inCell && w.in(n).text > 0 {
		w.line.kind, w.line.level, w.line.Prefix = headingLine, uint8(level), "###### "[6-level:]
	}
}

// maxDefinition, in bytes, separates a value that reads well beside its term from a passage.
const maxDefinition = 200

// term writes a dt so that a short dd follows it on its line.
func (w *walker) term(n *dom.Node, s setting) {
	w.children(n, s)
	if next := n.NextElement(); next != nil && next.Atom == atom.Dd && w.in(next).text <= maxDefinition && !w.isBlank() {
		w.prose.part(": ")
		w.holdUntil(next)
	}
}

// codeBlock writes a block of code line by line, then any controls in it.
func (w *walker) codeBlock(n *dom.Node, s setting) {
	text := code.Text(n, (*dom.Node).Visible)
	if s.inCell {
		w.text(n, text, s)
		w.controlsUpTo(n.End, s)
		return
	}
	w.endLine()
	lines := strings.Split(untrusted.Block(text), "\n")
	for i, line := range lines {
		if line = strings.TrimRight(line, " \t\n"); line != "" {
			w.codeLine(n, line, (float32(i)+0.5)/float32(len(lines)), s)
		}
	}
	w.controlsUpTo(n.End, s)
	w.endLine()
}
