package control

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/record"
)

// Holder returns the row, card or item that n acts on: the nearest ancestor that is one record
// among others and says something besides its buttons. Where nothing repeats, it is the nearest
// block with text of its own, as the panel that holds "Invoice 1" and Pay. It is nil when there
// is no such text short of the whole page.
func Holder(doc *dom.Document, n *dom.Node) *dom.Node {
	holder, _ := findHolder(doc, n)
	return holder
}

// faceAndNamesakes returns what is seen of n, and the positions of all controls with its name.
func faceAndNamesakes(doc *dom.Document, n *dom.Node) (*dom.Node, []int32) {
	if c := At(doc, n); c != nil {
		return c.Face(), facesByName(doc)[c.Name]
	}
	return n, nil
}

// findHolder also reports whether the holder is one record beyond doubt.
func findHolder(doc *dom.Document, n *dom.Node) (holder *dom.Node, single bool) {
	n, namesakes := faceAndNamesakes(doc, n)
	facts, text := factCounts(doc), textCounts(doc)
	// The candidates, should no ancestor be a record beyond doubt.
	var twinned, named, nearest *dom.Node
	for p := n.Parent; p != nil && p.Kind == dom.ElementNode && p.Atom != atom.Body; p = p.Parent {
		if nearest != nil && p.Atom != atom.Tr && (text.In(p) > maxRecordText || contentMarks(doc).Under(p) > 0) {
			break
		}
		if facts.In(p) > facts.In(n) {
			// Columns are twins too, but only the twin of a record has the same button.
			if record.IsDeclared(p) || isArticle(p) || !isCell(p) && repeats(doc, p, namesakes) {
				return p, p.Atom == atom.Tr || text.In(p) <= maxRecordText
			}
			if twinned == nil && !isCell(p) && hasTwinWithAsManyControls(doc, p) {
				twinned = p
			}
			if named == nil && isNamedAsRecord(p) {
				named = p
			}
			if nearest == nil && p.Display != dom.Inline {
				nearest = p
			}
		}
		if areasOf(doc).of(p).element == p {
			break
		}
	}
	return cmp.Or(twinned, named, nearest), false
}

// repeats reports whether a sibling close to n holds one of the namesakes. The two need not be
// built alike, since one card may have a badge or a picture that the next has not.
func repeats(doc *dom.Document, n *dom.Node, namesakes []int32) bool {
	for other := range record.Neighbours(n) {
		if holdsOneOf(other, namesakes) && (!n.HasAttr("class") || record.LookOf(doc, n) == record.LookOf(doc, other)) {
			return true
		}
	}
	return false
}

func hasTwinWithAsManyControls(doc *dom.Document, n *dom.Node) bool {
	controls := controlCounts(doc)
	return record.Twins(doc, n, func(twin *dom.Node) bool { return controls.In(twin) == controls.In(n) }) > 0
}

func isArticle(n *dom.Node) bool { return n.Atom == atom.Article || n.Attr("role") == "article" }

func isCell(n *dom.Node) bool {
	return n.Atom == atom.Td || n.Atom == atom.Th || n.HasAttr("role") && strings.HasSuffix(aria.Role(n), "cell")
}

// isNamedAsRecord recognises the last record of a list, which has no twin left.
func isNamedAsRecord(n *dom.Node) bool {
	parts := words(n.FirstClass())
	return len(parts) > 0 && isRecordWord(parts[len(parts)-1]) || n.HasAttr("data-id") || n.HasAttr("data-key")
}

// holdsOneOf reports whether one of the nodes at those positions, which are in order, is inside n.
func holdsOneOf(n *dom.Node, positions []int32) bool {
	at, _ := slices.BinarySearch(positions, n.Index)
	return at < len(positions) && positions[at] < n.End
}

var controlCounts = dom.Memo(func(doc *dom.Document) dom.Totals {
	place := indexOf(doc).place
	return dom.Total(doc, func(n *dom.Node) int { return count(place[n.Index] > 0) })
})

// maxRecordText, in bytes, separates a card from a section of the page that happens to have a twin.
const maxRecordText = 1500

// isVerb reports whether a control's text says what it does, rather than what the record is.
func isVerb(doc *dom.Document, c *Control) bool {
	switch c.Role {
	case "button", "menuitem", "link":
		return len(facesByName(doc)[c.Name]) > 1 && (c.Role != "link" || len(c.Name) <= maxVerb) || c.Node.Atom == atom.Button && len(c.Name) <= maxVerb && isCommand(c.Name)
	}
	return false
}

// maxVerb, in bytes, separates "Edit" and "Add to cart" from a title that is linked twice.
const maxVerb = 16

func isCommand(name string) bool {
	first, _, _ := strings.Cut(name, " ")
	return isActionWord(strings.ToLower(first))
}

// facesByName holds the positions of the controls that have each name, in order.
var facesByName = dom.Memo(func(doc *dom.Document) map[string][]int32 {
	faces := map[string][]int32{}
	for _, c := range All(doc) {
		faces[c.Name] = append(faces[c.Name], c.Face().Index)
	}
	return faces
})

// factCounts totals the pieces of text, values and pictures that may tell one record from another.
var factCounts = dom.Memo(func(doc *dom.Document) dom.Totals {
	var verbEnd int32
	return dom.Total(doc, func(n *dom.Node) int {
		if n.Index < verbEnd {
			return 0
		}
		if n.Kind == dom.TextNode {
			return count(n.Visible() && readable(n.Text) && n.Parent.Atom != atom.Option)
		}
		if c := At(doc, n); c != nil && isVerb(doc, c) {
			verbEnd = n.End
			return 0
		}
		return count(unwrittenFact(doc, n) != "")
	})
})
