// Package formula reads maths as TeX, however a page draws it. Read in order, the characters of a
// drawn formula mean something else: a half would be "12".
package formula

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

// Formula is a piece of maths.
type Formula struct {
	// TeX is on one line. It is empty for the drawing of a formula whose source stands beside it.
	TeX string
	// Display is true for a formula on a line of its own.
	Display bool
}

// String returns the formula between dollar signs.
func (f Formula) String() string {
	switch {
	case f.TeX == "":
		return ""
	case f.Display:
		return "$$" + f.TeX + "$$"
	}
	return "$" + f.TeX + "$"
}

// InCell returns the formula without bars, which would end a table's cell, and mean a norm once escaped.
func (f Formula) InCell() Formula {
	return Formula{TeX: strings.TrimSpace(strings.NewReplacer(`\|`, `\Vert `, "|", `\vert `).Replace(f.TeX))}
}

// At returns the formula that n is. Nothing under n is then text to read.
func At(n *dom.Node) (f Formula, ok bool) {
	switch n.Atom {
	case atom.Span, atom.Div:
		if !mayBeDrawing(n.Attr("class")) {
			return f, false
		}
		if hasClass(n, sourcedDrawings...) && isSource(following(n)) || hasClass(n, previewClass) && previews(n) {
			return f, true
		}
		if hasClass(n, drawings...) {
			f = drawn(n)
		}
	case atom.Math:
		f = drawn(n)
	case atom.Script:
		if isSource(n) {
			f = fromSource(n.RawText(), strings.Contains(n.Attr("type"), "display"))
		}
	case atom.Img:
		f = pictured(n)
	case 0:
		if n.Tag == containerTag {
			f = drawn(n)
		}
	}
	return f, f.TeX != ""
}

// Face returns the node that is seen when the formula n is: a script has no visibility of its own.
func Face(n *dom.Node) *dom.Node {
	if n.Atom == atom.Script {
		return n.Parent
	}
	return n
}

func hasClass(n *dom.Node, names ...string) bool {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if slices.Contains(names, class) {
			return true
		}
	}
	return false
}

// following returns the next sibling that is not blank, displayed or not.
func following(n *dom.Node) *dom.Node {
	next := n.NextSibling
	for next != nil && next.Kind == dom.TextNode && strings.TrimSpace(next.Text) == "" {
		next = next.NextSibling
	}
	return next
}

func isSource(n *dom.Node) bool {
	return n != nil && n.Atom == atom.Script && strings.HasPrefix(n.Attr("type"), "math/tex")
}

// previews reports whether a formula's drawing or source follows n.
func previews(n *dom.Node) bool {
	next := following(n)
	return isSource(next) || next != nil && hasClass(next, sourcedDrawings...)
}

// first returns the first element that matches, of n and those under it.
func first(n *dom.Node, match func(*dom.Node) bool) *dom.Node {
	if !n.IsElement() {
		return nil
	}
	if match(n) {
		return n
	}
	for child := range n.Children() {
		if found := first(child, match); found != nil {
			return found
		}
	}
	return nil
}

// drawn prefers the author's source, then the MathML that is kept for screen readers, then the drawing itself.
func drawn(n *dom.Node) Formula {
	math := first(n, func(d *dom.Node) bool { return d.Atom == atom.Math })
	display := n.Attr("display") == "true" || hasClass(n.Parent, displayClass) || math != nil && math.Attr("display") == "block"
	if source := first(n, func(d *dom.Node) bool { return sourceIn(d) != "" }); source != nil {
		return fromSource(sourceIn(source), display)
	}
	switch {
	case math != nil:
		return fromSource(readMathML(math).tex(), display)
	case n.Tag == containerTag:
		return fromSource(row(readMathJax(n)).tex(), display)
	}
	return fromSource(row(readKaTeX(n)).tex(), display)
}

// sourceIn returns the TeX of a whole formula, if n keeps it.
func sourceIn(n *dom.Node) string {
	switch {
	case n.Atom == atom.Annotation && strings.Contains(strings.ToLower(n.Attr("encoding")), "tex") && n.Attr("encoding") != "text/plain":
		return n.RawText()
	case n.Atom == atom.Math:
		// Some tools put words for a screen reader in alttext.
		if text := n.Attr("alttext"); strings.ContainsAny(text, `\^_`) {
			return text
		}
		return n.Attr("data-latex")
	case n.Tag == "mjx-math", n.Attr("data-mml-node") == "math":
		return n.Attr("data-latex")
	}
	return ""
}

// command matches TeX such as \frac{ or \sum_, and not a path such as C:\Users.
var command = lazy.Regexp(`\\[a-zA-Z]+ ?[{_^]`)

func pictured(img *dom.Node) Formula {
	text := strings.TrimSpace(cmp.Or(img.Attr("data-latex"), img.Attr("alt"), img.Attr("title")))
	if text == "" {
		return Formula{}
	}
	if before, f, after := Cut(text); before == "" && after == "" {
		return f
	}
	named := hasClass(img, pictureClasses...) || hasClass(img.Parent, "math") || img.Parent.Atom == atom.P && hasClass(img.Parent.Parent, "math")
	if !named && (!strings.Contains(text, `\`) || !command().MatchString(text)) {
		return Formula{}
	}
	if len(text) > 1 && text[0] == '$' && text[len(text)-1] == '$' {
		text = strings.Trim(text, "$")
	}
	return fromSource(text, false)
}

var (
	comment = lazy.Regexp(`(^|[^\\])%[^\n]*\n`)
	// markup matches what Markdown would take for a tag or a link. In maths a space changes nothing, and parts them.
	markup = lazy.Regexp(`<[^ =]|\][(\[]`)
)

func fromSource(tex string, display bool) Formula {
	if strings.Contains(tex, "%") {
		tex = strings.NewReplacer("% <![CDATA[", "", "%]]>", "").Replace(tex)
		tex = comment().ReplaceAllString(tex, "$1 ")
	}
	tex = dom.Collapse(tex)
	if inner, wrapped := strings.CutPrefix(tex, `{\displaystyle `); wrapped && strings.HasSuffix(inner, "}") {
		tex = strings.TrimSpace(inner[:len(inner)-1])
	}
	for markup().MatchString(tex) {
		tex = markup().ReplaceAllStringFunc(tex, func(found string) string { return found[:1] + " " + found[1:] })
	}
	return Formula{TeX: strings.ReplaceAll(tex, "`", "‘"), Display: display}
}
