package markdown

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/structure/mark"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

func (w *writer) inline(n *dom.Node) {
	// A custom element that is displayed as a block has no tag to say so.
	ownLine := n.Atom == 0 && n.Display == dom.Block && n.Kind == dom.ElementNode && !w.flat
	w.line.broken = w.line.broken || ownLine
	open, end := mark.AroundScript(n)
	if open == "" && blocks.StandsApart(n) {
		w.line.space()
	}
	switch n.Atom {
	case atom.Br:
		w.lineBreak()
	case atom.Img:
		w.image(n)
	case atom.Input:
		w.checkbox(n)
	case atom.A:
		w.link(n)
	case atom.B, atom.Strong:
		w.marked(n, bold)
	case atom.I, atom.Em:
		w.marked(n, italic)
	case atom.Code, atom.Kbd, atom.Samp, atom.Tt:
		w.codeSpan(n)
	case atom.Q:
		w.line.text("“", w.style)
		w.children(n)
		w.line.text("”", w.style)
	default:
		w.line.sign(open, w.style)
		w.children(n)
		w.line.sign(end, w.style)
	}
	if n.Display != dom.Inline {
		w.line.space()
	}
	w.line.broken = w.line.broken || ownLine
}

func (w *writer) marked(n *dom.Node, added marks) {
	outer := w.style.marks
	w.style.marks |= added
	w.children(n)
	w.style.marks = outer
}

func (w *writer) link(n *dom.Node) {
	href := strings.TrimSpace(n.Attr("href"))
	inPage := strings.HasPrefix(href, "#")
	if inPage && slices.Contains(permalinkSigns, n.VisibleText()) {
		return
	}
	if w.line.plain || inPage && w.heading > 0 || href == "#" || !dom.IsAddress(href) {
		w.children(n)
		return
	}
	outer, address := w.style.link, destination(n.Resolve(href))
	if !w.flat && slices.ContainsFunc(w.doc.Descendants(n), func(d *dom.Node) bool { return w.keep(d) && blocks.HeadingLevel(d) > 0 }) {
		w.headingLink = address
	} else {
		w.style.link, w.line.linked = address, false
	}
	w.children(n)
	w.style.link, w.headingLink = outer, ""
}

// iconSize, in pixels, separates an icon, an emoji or a tracking pixel from a picture.
const iconSize = 33

func (w *writer) image(n *dom.Node) {
	alt := dom.Collapse(untrusted.Visible(n.Attr("alt")))
	if isIcon(n) {
		// An emoji or a tick in a table means what its alt says.
		if w.line.inCell || !strings.ContainsFunc(alt, locale.IsAlphanumeric) {
			w.line.text(alt, w.style)
		}
		return
	}
	if source := imageSource(n); source != "" && !w.line.plain {
		text := "![" + string(appendEscaped(nil, alt, w.line.inCell)) + "](" + destination(n.Resolve(source)) + ")"
		linked := w.line.linked
		w.line.markup(text, style{link: w.style.link})
		w.line.linked = linked
	}
}

func isIcon(n *dom.Node) bool {
	width, _ := strconv.Atoi(n.Attr("width"))
	height, _ := strconv.Atoi(n.Attr("height"))
	size, class := max(width, height), n.Attr("class")
	// A lazy loader's stand-in is often one pixel large.
	return size > 0 && size < iconSize && (size > 1 || !n.HasAttr("data-src")) || slices.ContainsFunc(iconClasses, func(part string) bool { return strings.Contains(class, part) })
}

// imageSource prefers the attributes in which lazy loaders keep the real address.
func imageSource(n *dom.Node) string {
	for _, name := range sourceAttributes {
		source := strings.TrimSpace(n.Attr(name))
		// Some loaders keep a flag in these attributes.
		if source == "true" || source == "false" || !dom.IsAddress(source) {
			continue
		}
		if strings.HasSuffix(name, "srcset") {
			return firstCandidate(source)
		}
		return source
	}
	// A picture's sources come before its image.
	for source := n.PrevSibling; n.Parent.Atom == atom.Picture && source != nil && source.Atom != atom.Img; source = source.PrevSibling {
		if address := firstCandidate(source.Attr("data-srcset") + " " + source.Attr("srcset")); dom.IsAddress(address) {
			return address
		}
	}
	return ""
}

func firstCandidate(srcset string) string {
	for field := range strings.FieldsSeq(srcset) {
		return strings.TrimRight(field, ",")
	}
	return ""
}

func (w *writer) checkbox(n *dom.Node) {
	if !strings.EqualFold(n.Attr("type"), "checkbox") {
		return
	}
	if n.Has(dom.Checked) {
		w.line.markup("[x]", w.style)
	} else {
		w.line.markup("[ ]", w.style)
	}
}
