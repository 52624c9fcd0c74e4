package commerce

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/text/lexicon"
)

func isButton(n *dom.Node) bool {
	if n.Atom == atom.Input {
		return slices.Contains([]string{"submit", "button", "image"}, n.Attr("type"))
	}
	return n.Atom == atom.Button || n.Atom == atom.A || n.Attr("role") == "button"
}

// maxButtonNodes and maxButtonBytes separate a button from a card that is one link.
const (
	maxButtonNodes = 30
	maxButtonBytes = 80
)

// How sure each sign is that a button buys the product. The words for adding to a cart count 1.
const (
	namedAsBuy    = 0.8
	soldOutButton = 0.7
	buyWordButton = 0.6
	buyWordLink   = 0.3
)

// minBuyScore separates the buy button from one for something else, far down the page.
const minBuyScore = 0.05

// buyButton returns the button nearest to the title that buys the product, or would if it were in stock.
func (r *reader) buyButton() *dom.Node {
	var best *dom.Node
	bestScore := minBuyScore
	for _, n := range r.doc.Nodes {
		// A transparent input over a drawn face is a button too.
		if !isButton(n) || !n.Visible() && n.Hidden != dom.Transparent || n.Size() > maxButtonNodes {
			continue
		}
		score := r.buyScore(n)
		if score == 0 || r.page.PlaceOf(n).Kind > subject.Variant {
			continue
		}
		if score *= r.nearness(n, cmp.Or(r.title, n)); score > bestScore {
			best, bestScore = n, score
		}
	}
	return best
}

func (r *reader) buyScore(n *dom.Node) float64 {
	text := buttonText(n)
	switch {
	case len(text) > maxButtonBytes:
		return 0
	case lexicon.BuyButton.In(text):
		return 1
	case n.Atom != atom.A && (n.Attr("name") == "add" || subject.NameOf(n).Has(buyNames)) && !subject.NameOf(n).Has(notBuyNames):
		return namedAsBuy
	case n.Atom != atom.A && r.disabled(n) && stock.Read(text) == stock.OutOfStock && !r.ofOnePart(n) && !strings.ContainsAny(text, "0123456789-,"):
		return soldOutButton
	case lexicon.BareBuyButton.Is(text) && n.Atom == atom.A:
		return buyWordLink
	case lexicon.BareBuyButton.Is(text):
		return buyWordButton
	}
	return 0
}

func buttonText(n *dom.Node) string {
	if n.Atom == atom.Input {
		return n.Attr("value") + n.Attr("alt")
	}
	if text := n.VisibleText(); text != "" {
		return text
	}
	return n.Attr("aria-label")
}

func (r *reader) disabled(n *dom.Node) bool {
	return n.HasAttr("disabled") || n.Attr("aria-disabled") == "true" || slices.ContainsFunc(strings.Fields(n.Attr("class")), func(class string) bool {
		return strings.HasSuffix(strings.ToLower(class), "disabled") && !strings.Contains(class, ":")
	})
}
