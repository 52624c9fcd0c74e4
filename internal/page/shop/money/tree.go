package money

import (
	"sort"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// Shown is a price that stands in a page's text.
type Shown struct {
	Price
	// Node is the smallest element that holds the whole price.
	Node *dom.Node
	// First and Last are the text nodes in which the price starts and ends.
	First, Last *dom.Node
	// Raw is the price as it stands in Node's text content, with white space collapsed: "$8999" for $89<sup>99</sup>.
	Raw string
	// Before and After are the words on either side, up to the end of the line or the next price.
	Before, After string
	Struck        bool
	// RangeEnd marks the upper end of a range whose lower end is the price before.
	RangeEnd bool
	// Bare marks a number that has no sign, but that the markup names as a price.
	Bare bool
}

// InTree returns every price that a person can see, in reading order. One that is split over elements is read whole.
var InTree = dom.Memo(func(doc *dom.Document) []Shown { return pricesOf(doc, true) })

// HiddenInTree returns the prices in text that a person cannot see, scripts and templates aside.
var HiddenInTree = dom.Memo(func(doc *dom.Document) []Shown { return pricesOf(doc, false) })

// MaxPrices is how many prices are read from a page or a text. Each costs a hundred times the bytes in which it can be written.
const MaxPrices = dom.DefaultMaxNodes / 2

// contextBytes is how much text on each side of a price can be its label.
const contextBytes = 80

func pricesOf(doc *dom.Document, visible bool) []Shown {
	flat := flatten(doc, visible)
	s := scanner{text: flat.text, hints: HintsOf(doc)}
	var matches []Match
	for match := range s.matches {
		if !match.Bare || flat.namedAsPrice(match, flat.pieceAt(match.Start), flat.pieceAt(match.End-1)) {
			if matches = append(matches, match); len(matches) == MaxPrices {
				break
			}
		}
	}
	found := make([]Shown, 0, len(matches))
	for _, match := range matches {
		first, last := flat.pieceAt(match.Start), flat.pieceAt(match.End-1)
		found = append(found, Shown{
			Price: match.Price, Node: first.node.AncestorWith(last.node), First: first.node, Last: last.node,
			Raw: rawText(doc, match, first, last), Struck: first.node.Has(dom.Struck), RangeEnd: match.RangeEnd, Bare: match.Bare,
		})
	}
	for i, match := range matches {
		start, end := max(0, match.Start-contextBytes), min(len(flat.text), match.End+contextBytes)
		if i > 0 {
			start = max(start, matches[i-1].End)
		}
		if i+1 < len(matches) {
			end = min(end, matches[i+1].Start)
		}
		before := flat.text[start:match.Start]
		after, _, _ := strings.Cut(flat.text[match.End:end], string(wall))
		found[i].Before, found[i].After = plain(before[strings.LastIndexByte(before, wall)+1:]), plain(after)
	}
	return found
}

func plain(flat string) string {
	return dom.Collapse(strings.Map(func(r rune) rune {
		if r == seam || r == blockSeam || r == centsSeam {
			return ' '
		}
		return r
	}, strings.ToValidUTF8(flat, "")))
}

// maxBareExtra is how much else the text of a bare price may hold: room for ",-" or an unknown sign, not for a sentence.
const maxBareExtra = 5

// maxPaddedBytes is the same with the markup's indentation. Past it, a text is not even looked at.
const maxPaddedBytes = 512

// nameDepth is how many elements above a bare number may name it as a price.
const nameDepth = 2

func (f *flatText) namedAsPrice(match Match, first, last piece) bool {
	before, after := f.text[first.start:match.Start], f.text[match.End:last.start+len(last.node.Text)]
	if len(before)+len(after) > maxPaddedBytes {
		return false
	}
	if around := strings.TrimSpace(before + after); len(around) > maxBareExtra || strings.ContainsAny(around, "0123456789()") {
		return false
	}
	n := first.node.AncestorWith(last.node)
	for depth := 0; n != nil && depth < nameDepth; depth, n = depth+1, n.Parent {
		if NamedAsPrice(n) {
			return depth == 0 || strings.Contains(match.Amount, ".") || len(match.Amount) > 2
		}
	}
	return false
}

// NamedAsPrice reports whether an element's class, id or itemprop calls it a price.
func NamedAsPrice(n *dom.Node) bool { return n.Mentions(namingAttributes, priceNames[:]) }

// rawText is the stretch of text content from a match's start to its end. Generated text is no part of that.
func rawText(doc *dom.Document, match Match, first, last piece) string {
	var raw strings.Builder
	for _, n := range doc.Nodes[first.node.Index : last.node.Index+1] {
		if n.Kind != dom.TextNode {
			continue
		}
		text := n.Text
		if n == last.node {
			text = text[:match.End-last.start]
		}
		if n == first.node {
			text = text[match.Start-first.start:]
		}
		raw.WriteString(text)
	}
	return dom.Collapse(raw.String())
}

// From returns those of prices, which are in reading order, that start at or after the node with that index.
func From(prices []Shown, index int32) []Shown {
	return prices[sort.Search(len(prices), func(i int) bool { return prices[i].First.Index >= index }):]
}

// In returns the first visible price that lies within an element.
func In(doc *dom.Document, n *dom.Node) (Shown, bool) {
	prices := InTree(doc)
	at := sort.Search(len(prices), func(i int) bool { return prices[i].Last.Index >= n.Index })
	if at == len(prices) || prices[at].First.Index >= n.End {
		return Shown{}, false
	}
	return prices[at], true
}
