// Package stock reads what a page says about whether a product can be bought.
package stock

import (
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// State says whether a product can be bought.
type State string

// The states. The zero State is no statement.
const (
	InStock    State = "in_stock"
	OutOfStock State = "out_of_stock"
	Limited    State = "limited"
	PreOrder   State = "pre_order"
)

// maxStatementWeight separates a notice from a paragraph that mentions stock.
const maxStatementWeight = 120

// maxCountWeight is the length of a count such as "Hurry, only 3 left!".
const maxCountWeight = 24

// Read returns what a short text that is meant for people states.
func Read(text string) State {
	weight := locale.Weight(text)
	if weight > maxStatementWeight || weight < 4 {
		return ""
	}
	state := wording(text, weight)
	if state == "" || strings.ContainsAny(text, "?？") || strings.Contains(text, "{{") || hedged(text) {
		return ""
	}
	return state
}

func wording(text string, weight int) State {
	switch {
	case !lexicon.AnyStock.In(text):
		return ""
	case lexicon.LowStock.In(text):
		return Limited
	case lexicon.OutOfStock.In(text) || lexicon.BareOutOfStock.Is(afterLabel(text)):
		return OutOfStock
	case lexicon.PreOrder.In(text):
		return PreOrder
	case weight <= maxCountWeight && lexicon.Remaining.In(text) && isSmallCount(text):
		return Limited
	case lexicon.InStock.In(text) || lexicon.BareInStock.Is(afterLabel(text)):
		return InStock
	}
	return ""
}

// isSmallCount reports whether text has one digit, not zero, and no unit of time or money that a countdown would have.
func isSmallCount(text string) bool {
	first := strings.IndexFunc(text, unicode.IsDigit)
	return first >= 0 && first == strings.LastIndexFunc(text, unicode.IsDigit) && text[first] != '0' && !lexicon.Duration.In(text) &&
		!strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Sc, r) })
}

func afterLabel(text string) string { return text[strings.LastIndexByte(text, ':')+1:] }

// hedged looks at the first clause only: "Sold out. Tell me when it is back" is a statement.
func hedged(text string) bool {
	if end := strings.IndexAny(text, ".!,。–—"); end > 0 && lexicon.OutOfStock.In(text[:end]) {
		text = text[:end]
	} else if before, _, cut := strings.Cut(text, " - "); cut && lexicon.OutOfStock.In(before) {
		text = before
	}
	return lexicon.StockHedge.In(text)
}

// ReadData returns what a field meant for programs states: a term such as https://schema.org/InStock, or else words.
func ReadData(text string) State {
	term := locale.FoldedAlphanumerics(text[strings.LastIndexAny(text, "/:")+1:])
	if state := terms[term]; state != "" {
		return state
	}
	return Read(text)
}

// Statement is a text in the page that states availability.
type Statement struct {
	State State
	// Node is the element that holds the text, and Raw the text with its white space collapsed.
	Node *dom.Node
	Raw  string
	// Attribute is "value" for the face of an input button.
	Attribute string
}

// InTree returns the page's statements in reading order, hidden ones too, scripts and templates aside.
var InTree = dom.Memo(func(doc *dom.Document) []Statement { return Within(doc.Nodes) })

// Within returns the statements in a run of nodes.
func Within(nodes []*dom.Node) []Statement {
	var found []Statement
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		statement := Statement{Node: n}
		switch {
		case n.Hidden == dom.Metadata:
			continue
		case n.Kind == dom.TextNode:
			statement.Node, statement.Raw = n.Parent, n.Text
		case n.Atom == atom.Input && (n.Attr("type") == "submit" || n.Attr("type") == "button"):
			statement.Raw, statement.Attribute = n.Attr("value"), "value"
		case isSentence(n):
			statement.Raw = n.RawText()
			i += n.Size() - 1
		}
		if len(statement.Raw) > maxStatementWeight*8 {
			continue
		}
		if statement.State = Read(statement.Raw); statement.State != "" {
			statement.Raw = dom.Collapse(statement.Raw)
			found = append(found, statement)
		}
	}
	return found
}

// isSentence reports whether an element is one text with words set off in it, as in "Not <b>in stock</b>".
func isSentence(n *dom.Node) bool {
	if n.Size() < 4 || n.Size() > 6 {
		return false
	}
	hasWords := false
	for child := range n.Children() {
		switch child.Atom {
		case atom.B, atom.Strong, atom.Em, atom.U:
		default:
			if child.Kind != dom.TextNode {
				return false
			}
			hasWords = hasWords || strings.TrimSpace(child.Text) != ""
		}
	}
	return hasWords
}
