package money

import (
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// flatText is a page's text in one string, with marks where elements begin and end.
type flatText struct {
	text   string
	pieces []piece
}

// piece is a text node, or a generated element, and where its text starts.
type piece struct {
	node  *dom.Node
	start int
}

func (f *flatText) pieceAt(offset int) piece {
	return f.pieces[sort.Search(len(f.pieces), func(i int) bool { return f.pieces[i].start > offset })-1]
}

// flatten joins either the visible or the hidden text of a page.
func flatten(doc *dom.Document, visible bool) *flatText {
	var flat flatText
	var text strings.Builder
	var previous *dom.Node
	spaced, broken := false, false
	for i := 0; i < len(doc.Nodes); i++ {
		n := doc.Nodes[i]
		switch {
		case n.Hidden == dom.Metadata:
			i = int(n.End) - 1
		case n.Text == "":
			broken = broken || n.Visible() == visible && n.PartsWords()
		case strings.TrimSpace(n.Text) == "":
			spaced = true
		case n.Visible() != visible:
			if !visible {
				previous = nil
			}
		default:
			if spaced {
				text.WriteByte(' ')
			}
			text.WriteString(joint(previous, n, broken, spaced))
			flat.pieces = append(flat.pieces, piece{n, text.Len()})
			text.WriteString(n.Text)
			previous, spaced, broken = n, false, false
		}
	}
	flat.text = text.String()
	return &flat
}

// maxPriceNodes separates the markup of one split price from that of a row or card with other numbers in it.
const maxPriceNodes = 24

// joint returns the mark that stands between two texts. broken says that a block began between them.
func joint(a, b *dom.Node, broken, spaced bool) string {
	if a == nil || a.Has(dom.Struck) != b.Has(dom.Struck) && !loneSign(a.Text) && !loneSign(b.Text) {
		return string(wall)
	}
	if a.Parent == b.Parent && !broken && a.Kind == b.Kind {
		return ""
	}
	common := a.Parent
	for ; !common.Contains(b); common = common.Parent {
		broken = broken || common.Display != dom.Inline
	}
	small := common.Size() <= maxPriceNodes && common.Atom != atom.Tr && common.Atom != atom.Select
	switch {
	case small && setAsCents(a, b, common, broken || spaced):
		return string(centsSeam)
	case !broken && !spaced && len(a.Text) == 1 && len(b.Text) == 1 && digitAt(a.Text, 0) && digitAt(b.Text, 0):
		return ""
	case !broken:
		return string(seam)
	case small && (signMeetsNumber(a.Text, b.Text) || fragment(a.Text, b.Text)):
		return string(blockSeam)
	default:
		return string(wall)
	}
}

func loneSign(text string) bool {
	text = strings.TrimSuffix(strings.TrimSpace(text), ".")
	_, end, ok := signAt(text, 0)
	return ok && end == len(text)
}

func signMeetsNumber(a, b string) bool {
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	return loneSign(a) && digitAt(b, 0) || loneSign(b) && strings.IndexByte("0123456789-", a[len(a)-1]) >= 0
}

// fragment reports whether two texts meet at the decimal mark of one number.
func fragment(a, b string) bool {
	a, b = strings.TrimSpace(a), strings.TrimSpace(b)
	return separator(rune(b[0])) != 0 && digitAt(a, len(a)-1) || separator(rune(a[len(a)-1])) != 0 && len(b) == 2 && locale.AllFigures(b)
}

// smallerFont is the ratio of sizes under which digits are set as cents.
const smallerFont = 0.85

// setAsCents reports whether b is two digits that stand as the cents of the number before.
func setAsCents(a, b, common *dom.Node, apart bool) bool {
	text, before := strings.TrimSpace(b.Text), strings.TrimSpace(a.Text)
	if len(text) < 2 || !locale.AllFigures(text[:2]) || len(text) > 2 && !loneSign(text[2:]) {
		return false
	}
	if !digitAt(before, len(before)-1) && !strings.HasSuffix(before, centsAfterSign) {
		return false
	}
	for n := b.Parent; n != common; n = n.Parent {
		if n.Atom == atom.Sup || n.Atom == atom.Small || n.Mentions([]string{"class"}, centsNames[:]) {
			return true
		}
	}
	if a.Parent.Layout != nil && b.Parent.Layout != nil {
		return b.Parent.Layout.FontSize < a.Parent.Layout.FontSize*smallerFont && NamedAsPrice(common) || !apart && b.Parent != common
	}
	return !apart && b.Parent != common && text == b.Text && (len(text) == 2 || a.Parent == common)
}
