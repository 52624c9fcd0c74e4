package aria

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/formula"
)

// One name reads at most this many nodes and bytes, so that a thousand controls that are all
// labelled by the whole page do not cost a thousand pages.
const (
	maxNameNodes = 600
	maxNameBytes = 2000
)

// Name returns n's accessible name on one line. Text meant only for screen readers is part of it.
func Name(doc *dom.Document, n *dom.Node) string {
	w := namer{doc: doc, root: n}
	w.element(n, walk{withHidden: !n.Hidden.Rendered()})
	return w.String()
}

// Content returns the name that n would have if it were named by what it holds, as a button is.
func Content(doc *dom.Document, n *dom.Node) string {
	w := namer{doc: doc, root: n}
	w.children(n, walk{nested: true, whole: true, withHidden: !n.Hidden.Rendered()})
	return w.String()
}

// Description returns n's accessible description: help or an error that goes with its name.
func Description(doc *dom.Document, n *dom.Node) string {
	w := namer{doc: doc, root: n}
	if w.references(n, "aria-describedby") {
		return w.String()
	}
	if description := dom.Collapse(n.Attr("aria-description")); description != "" {
		return description
	}
	if title := dom.Collapse(n.Attr("title")); title != "" && title != Name(doc, n) {
		return title
	}
	return ""
}

// namer gathers one name. Each of its steps reports whether it found any text.
type namer struct {
	doc     *dom.Document
	root    *dom.Node
	text    []byte
	visited int
	// used holds the elements that references and labels have already read.
	used []*dom.Node
}

// walk says how a node was reached.
type walk struct {
	nested     bool // as part of another element's name
	referenced bool // through aria-labelledby, which is followed only once
	whole      bool // containers give their content too
	withHidden bool // from a hidden element, whose hidden content then counts
}

func (w *namer) String() string { return dom.Collapse(strings.ToValidUTF8(string(w.text), "")) }

func (w *namer) spent() bool { return w.visited > maxNameNodes || len(w.text) >= maxNameBytes }

func (w *namer) write(text string) {
	if text != "" && blank(text) {
		text = " "
	}
	w.text = append(w.text, text[:min(len(text), max(0, maxNameBytes-len(w.text)))]...)
}

// word writes text apart from its neighbours.
func (w *namer) word(text string) bool {
	if blank(text) {
		return false
	}
	w.write(" ")
	w.write(text)
	w.write(" ")
	return true
}

func (w *namer) wroteSince(mark int) bool { return len(bytes.TrimSpace(w.text[mark:])) > 0 }

func (w *namer) element(n *dom.Node, how walk) {
	role := Role(n)
	switch {
	case !how.referenced && w.references(n, "aria-labelledby"):
	case how.nested && n != w.root && w.embeddedValue(n, role):
	case w.word(n.Attr("aria-label")):
	case role != "none" && w.native(n, how):
	case readsContent(n, role, how) && w.children(n, how):
	case takesTitle(n, role, how) && w.word(n.Attr("title")):
	case n.Atom == atom.Input, n.Atom == atom.Textarea, role == "textbox", role == "searchbox", role == "combobox":
		w.word(cmp.Or(n.Attr("placeholder"), n.Attr("aria-placeholder")))
	}
}

// takesTitle reports whether a title can name n. On a plain span it is only a description.
func takesTitle(n *dom.Node, role string, how walk) bool {
	return role != "none" && (role != "" || how.referenced || n.Atom == atom.Abbr || n.Atom == atom.Iframe || focusable(n))
}

func readsContent(n *dom.Node, role string, how walk) bool {
	switch {
	case n.IsField(), n.Atom == atom.Iframe:
		return false
	case how.nested:
		return how.whole || !keepsContent(role) || n.Atom == atom.Address || n.Atom == atom.Details
	case role == "row":
		return n.Closest(func(p *dom.Node) bool { return strings.HasSuffix(explicitRole(p), "grid") }) != nil
	}
	return namedByContent(role)
}

func (w *namer) references(n *dom.Node, attr string) bool {
	mark := len(w.text)
	for id := range strings.FieldsSeq(n.Attr(attr)) {
		if target := n.Scope.ByID(id); target != nil && !w.spent() {
			w.visited++
			w.write(" ")
			hidden := !target.Hidden.Rendered() || attrState(target, "aria-hidden") == True
			w.element(target, walk{nested: true, referenced: true, whole: true, withHidden: hidden})
			w.used = append(w.used, target)
			w.write(" ")
		}
	}
	return w.wroteSince(mark)
}

// embeddedValue writes the value of a field that stands inside another's label.
func (w *namer) embeddedValue(n *dom.Node, role string) bool {
	switch role {
	case "slider", "spinbutton", "progressbar", "meter", "scrollbar":
		return w.word(cmp.Or(n.Attr("aria-valuetext"), n.Attr("aria-valuenow"), n.Value, n.Attr("value")))
	case "textbox", "searchbox", "combobox", "listbox":
	default:
		return false
	}
	if n.Atom == atom.Input || n.Atom == atom.Textarea {
		return w.word(n.Value)
	}
	if n.Atom != atom.Select && role != "listbox" {
		return w.children(n, walk{whole: true, referenced: true})
	}
	found := false
	under := w.doc.Descendants(n)
	for _, option := range under[:min(len(under), maxNameNodes)] {
		if Selected(option) {
			found = w.word(OptionLabel(option)) || found
		}
	}
	return found
}

func (w *namer) children(n *dom.Node, how walk) bool {
	mark := len(w.text)
	how.nested = true
	for child := n.FirstChild; child != nil && !w.spent(); child = child.NextSibling {
		w.visited++
		w.child(child, how)
	}
	return w.wroteSince(mark)
}

func (w *namer) child(n *dom.Node, how walk) {
	shown := n.Hidden.Rendered() || how.withHidden && n.Hidden != dom.Metadata
	switch {
	case n.Kind == dom.TextNode, n.Has(dom.Generated):
		if shown && n.Tag != "::marker" {
			w.write(n.Text)
		}
		return
	case !shown && n.Hidden != dom.Invisible && n.Atom != atom.Script, n.IsReading(), slices.Contains(w.used, n):
		return
	}
	if f, ok := formula.At(n); ok {
		w.write(f.String())
		return
	}
	if n.Atom == atom.Script {
		return
	}
	apart := n.PartsWords()
	if apart {
		w.write(" ")
	}
	switch {
	case n == w.root && !how.referenced:
	case !how.withHidden && attrState(n, "aria-hidden") == True:
	case shown:
		w.element(n, how)
	default:
		// A descendant can undo visibility:hidden.
		w.children(n, how)
	}
	if apart {
		w.write(" ")
	}
}
