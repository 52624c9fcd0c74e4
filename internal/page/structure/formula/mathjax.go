package formula

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// readMathJax returns the terms under an element of MathJax's drawing, which names each by its MathML
// but has them in the order in which they are drawn.
func readMathJax(parent *dom.Node) (terms []term) {
	for n := range parent.Children() {
		tag, isSVG := n.Lookup("data-mml-node")
		if !isSVG {
			tag = strings.TrimPrefix(n.Tag, "mjx-")
		}
		switch {
		case !n.IsElement(), tag == "surd", tag == "defs":
		case isToken(tag):
			terms = append(terms, term{tag: tag, text: glyphs(n), node: n})
		case tag == "munder" && parent.Tag == "mjx-box" && parent.Parent.Tag == "mjx-munderover":
			terms = append(terms, readMathJax(n)...)
		case strings.EqualFold(tag, "texatom"), strings.HasPrefix(tag, "m") && tag != "mark":
			terms = append(terms, inMathMLOrder(term{tag: tag, parts: readMathJax(n), node: n}, isSVG))
		default:
			terms = append(terms, readMathJax(n)...)
		}
	}
	return terms
}

// glyphs returns the characters that n draws, which are given by their codes.
func glyphs(n *dom.Node) string {
	if n.Kind == dom.TextNode {
		return n.Text
	}
	code := n.Attr("data-c")
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if digits, ok := strings.CutPrefix(class, "mjx-c"); ok {
			code = digits
		}
	}
	if number, err := strconv.ParseInt(code, 16, 32); err == nil {
		return string(rune(number))
	}
	var text strings.Builder
	for child := range n.Children() {
		text.WriteString(glyphs(child))
	}
	return text.String()
}

func inMathMLOrder(t term, isSVG bool) term {
	if t.tag == "msqrt" || t.tag == "mroot" {
		t.parts = slices.DeleteFunc(t.parts, func(part term) bool { return part.text == "√" })
	}
	p := t.parts
	switch {
	case len(p) == 3 && t.tag == "munderover" && !isSVG && t.attr("limits", "") != "false":
		t.parts = []term{p[1], p[2], p[0]}
	case len(p) == 3 && (t.tag == "msubsup" || t.tag == "munderover") && (!isSVG || height(p[1]) > height(p[2])):
		t.parts = []term{p[0], p[2], p[1]}
	case len(p) == 2 && (t.tag == "mover" || t.tag == "mroot") && !isSVG:
		t.parts = []term{p[1], p[0]}
	case t.tag == "mfrac" && !hasBar(t.node):
		t.tag = unruledFraction
	}
	return t
}

func hasBar(fraction *dom.Node) bool {
	return first(fraction, func(n *dom.Node) bool { return n.Tag == "rect" || n.Tag == "mjx-line" }) != nil
}

// height is how far a part of an SVG drawing is raised.
func height(t term) float64 {
	_, rest, _ := strings.Cut(t.attr("transform", ""), ",")
	y, _, _ := strings.Cut(rest, ")")
	number, _ := strconv.ParseFloat(strings.TrimSpace(y), 64)
	return number
}
