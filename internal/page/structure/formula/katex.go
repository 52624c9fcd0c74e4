package formula

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// layer is one of the things that KaTeX stacks: a numerator, a script, a limit, a cell of a column.
type layer struct {
	term
	// raised is how far it stands above the line, in em.
	raised float64
}

// readKaTeX returns the terms under an element of a drawing that KaTeX made without MathML.
func readKaTeX(parent *dom.Node) (terms []term) {
	for n := range parent.Children() {
		switch {
		case n.Kind == dom.TextNode && hasClass(parent, "mop"):
			terms = append(terms, term{tag: "mo", text: n.Text})
		case n.Kind == dom.TextNode:
			terms = append(terms, term{tag: "mn", text: n.Text})
		case !n.IsElement():
		case hasClass(n, "text"):
			terms = append(terms, term{tag: "mtext", text: n.RawText()})
		case hasClass(n, "mathbb"):
			terms = append(terms, term{tag: "mn", text: n.RawText(), font: `\mathbb`})
		case hasClass(n, "msupsub"):
			terms = []term{withScripts(row(terms), layersOf(n))}
		case hasClass(n, "mtable"):
			terms = append(terms, tableOf(n))
		default:
			terms = append(terms, stackOrRow(n)...)
		}
	}
	return terms
}

func stackOrRow(n *dom.Node) []term {
	if !hasClass(n, "mfrac", "sqrt", "op-limits", "accent", "katex-accent", "overline", "katex-overline") {
		return readKaTeX(n)
	}
	layers := layersOf(n)
	switch {
	case len(layers) == 0:
		return readKaTeX(n)
	case hasClass(n, "mfrac") && len(layers) == 2:
		return []term{{tag: unruledFraction, parts: []term{layers[1].term, layers[0].term}}}
	case hasClass(n, "mfrac"):
		return []term{{tag: "mfrac", parts: []term{layers[len(layers)-1].term, layers[0].term}}}
	case hasClass(n, "sqrt"):
		if degree := n.Child(func(c *dom.Node) bool { return hasClass(c, "root", "katex-root") }); degree != nil {
			return []term{{tag: "mroot", parts: []term{layers[0].term, row(readKaTeX(degree))}}}
		}
		return []term{{tag: "msqrt", parts: []term{layers[0].term}}}
	case hasClass(n, "op-limits"):
		at := max(0, slices.IndexFunc(layers, func(l layer) bool { return l.raised > -onLine }))
		operator := layers[at].term
		return []term{withScripts(operator, slices.Delete(layers, at, at+1))}
	}
	// A bar and an arrow are drawn without a character.
	sign := strings.TrimSpace(layers[len(layers)-1].node.RawText())
	if sign == "" && hasClass(n, "overline", "katex-overline") {
		sign = "‾"
	} else if sign == "" {
		sign = "→"
	}
	return []term{{tag: "mover", parts: []term{layers[0].term, {tag: "mo", text: sign}}}}
}

// onLine, in em, separates an operator that is centred on its line from the limit below it.
const onLine = 0.3

// layersOf returns what n stacks, from the bottom up.
func layersOf(n *dom.Node) (layers []layer) {
	stack := n.Child(func(c *dom.Node) bool { return hasClass(c, "vlist-t") })
	if stack == nil || stack.FirstChild == nil || stack.FirstChild.FirstChild == nil {
		return nil
	}
	for item := range stack.FirstChild.FirstChild.Children() {
		if strut := item.FirstChild; strut != nil {
			layers = append(layers, layer{term{tag: "mrow", parts: readKaTeX(item), node: item}, -ems(item, "top") - ems(strut, "height")})
		}
	}
	return layers
}

func ems(n *dom.Node, property string) float64 {
	_, rest, _ := strings.Cut(n.Attr("style"), property+":")
	length, _, _ := strings.Cut(rest, "em")
	number, _ := strconv.ParseFloat(strings.TrimSpace(length), 64)
	return number
}

func withScripts(base term, layers []layer) term {
	t := term{tag: "msubsup", parts: []term{base, {}, {}}}
	for _, l := range layers {
		if l.raised > 0 {
			t.parts[2] = l.term
		} else {
			t.parts[1] = l.term
		}
	}
	return t
}

// tableOf reads a matrix, which is drawn column by column, each from the top down.
func tableOf(n *dom.Node) term {
	table := term{tag: "mtable"}
	for column := range n.Children() {
		for y, cell := range layersOf(column) {
			if y == len(table.parts) {
				table.parts = append(table.parts, term{tag: "mtr"})
			}
			table.parts[y].parts = append(table.parts[y].parts, cell.term)
		}
	}
	return table
}
