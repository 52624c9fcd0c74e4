package commerce

import (
	"cmp"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// candidate is a statement of an amount, and how much it looks like the product's current price.
type candidate struct {
	evidence.Finding
	role role
	// doubt is what the role takes from the score.
	score, doubt float64
	// rangeStart is the lower end of the range that the amount ends.
	rangeStart string
	// alone is true when no words on its line, but such as "now", say what the amount is for.
	alone bool
	// unexplained is true when words lead up to the amount that neither give it a role nor call it a price,
	// and the markup does not call it one. It is then most often that of an offer or a service.
	unexplained bool
	// isExtra is true when its label says that it is paid or saved besides the price.
	isExtra bool
}

// What each signal adds to a shown price's score.
const (
	titleWeight = 4.0
	buyWeight   = 2.0
	// sizeWeight is for each step of body text's size by which the price is larger.
	sizeWeight      = 2.0
	namedPrice      = 1.2
	namedCurrent    = 0.6
	shopHint        = 3.0
	inProse         = -1.5
	otherWords      = -1.0
	noSign          = -1.0
	unseen          = -2.0
	inVariant       = -1.0
	inFrame         = -4.0
	labelledAsOther = -3.5
	namedAsOther    = -2.5
	// taxLeftOut is small, since shops for the trade lead with the price before tax.
	taxLeftOut = -1.0
	// outranked is for the higher of two prices that stand side by side, which is the old one when styles are missing.
	outranked = -1.2
	// passedOver is for a variant other than the one that is chosen.
	passedOver = -1.5
)

const (
	bodyFontSize = 16
	// maxLineWeight separates a price and its label from a sentence with an amount in it.
	maxLineWeight = 45
	// minCloseness separates the product's part of a page from the rest, where no price needs scoring.
	minCloseness = 0.04
)

// shownCandidates scores the prices in the page's text, apart from those of other products and carts.
func (r *reader) shownCandidates() []candidate {
	var found []candidate
	for _, prices := range [][]money.Shown{money.InTree(r.doc), money.HiddenInTree(r.doc)} {
		found = slices.Grow(found, len(prices))
		for i, price := range prices {
			if money.Canonical(price.Amount) == "0" || isLimit(price) || r.closeness(price.Node) < minCloseness && len(found) > 0 {
				continue
			}
			if place := r.page.PlaceOf(price.Node); place.Kind < subject.Cart {
				c := r.withRole(prices, i)
				c.Whose = place.Kind
				if c.role == unit && c.Whose == subject.Variant && r.page.AmountsIn(place.Entry) == 1 {
					c.role = "" // "1 kg" is then the variant's size.
				}
				c.score = r.score(price, c)
				found = append(found, c)
			}
		}
	}
	r.settleRoles(found)
	r.demoteOutranked(found)
	r.demotePassedOver(found)
	return found
}

// withRole returns the candidate for prices[i], with the role that its words or else its markup give it.
func (r *reader) withRole(prices []money.Shown, i int) candidate {
	price := prices[i]
	c := candidate{Finding: r.shown(price.Node, price.Raw)}
	c.Price, c.alone = price.Price, price.After == "" && (price.Before == "" || endsInNow(price.Before))
	var next *money.Shown
	if i+1 < len(prices) {
		next = &prices[i+1]
	}
	if c.role, c.doubt = r.labelledRole(price, next), labelledAsOther; c.role == "" {
		c.role, c.doubt = r.namedRole(price), namedAsOther
	}
	if c.doubt == labelledAsOther {
		c.isExtra = c.role == saving || c.role == shipping || c.role == conditional && lexicon.Extra.In(r.labelBefore(price))
	}
	if c.role == "" && locale.HasLetter(price.Before) {
		label := r.labelBefore(price)
		named, _, _ := r.priceNames(price)
		c.unexplained = label != "" && !named && !lexicon.AnyPrice.In(label)
	}
	if price.RangeEnd && i > 0 {
		c.rangeStart = prices[i-1].Amount
	}
	return c
}

func (r *reader) score(price money.Shown, c candidate) float64 {
	toBoth := min(r.nearness(price.Node, cmp.Or(r.buy, r.title)), r.nearness(price.Node, cmp.Or(r.title, r.buy)))
	score := titleWeight*r.closeness(price.Node) + buyWeight*toBoth
	add := func(weight float64, applies bool) {
		if applies {
			score += weight
		}
	}
	named, current, hinted := r.priceNames(price)
	add(namedPrice, named)
	add(namedCurrent, current)
	add(shopHint, hinted)
	add(inProse, locale.Weight(price.Before)+locale.Weight(price.After) > maxLineWeight)
	add(otherWords, c.unexplained)
	add(noSign, price.Bare)
	add(unseen, !price.First.Visible())
	add(unseen, !price.First.Hidden.Rendered() && r.doc.Live)
	add(inVariant, c.Whose == subject.Variant)
	add(inFrame, c.Whose == subject.Frame)
	return score + sizeWeight*min(1, max(-0.25, fontSize(r.doc, price)/bodyFontSize-1))
}

func fontSize(doc *dom.Document, price money.Shown) float64 {
	size := 0.0
	for _, n := range doc.Nodes[price.First.Index : price.Last.Index+1] {
		if n.Parent.Layout != nil {
			size = max(size, float64(n.Parent.Layout.FontSize))
		}
	}
	if size == 0 {
		return bodyFontSize
	}
	return size
}

// priceNames says whether the markup calls a price a price, the current one, or what the shop is known to call it.
func (r *reader) priceNames(price money.Shown) (named, current, hinted bool) {
	for n, level := price.Node, 0; n != nil && level < nameReach; n, level = n.Parent, level+1 {
		isPrice := money.NamedAsPrice(n)
		named = named || isPrice || level < 2 && (n.Atom == atom.H1 || n.Atom == atom.H2 || n.Atom == atom.H3)
		current = current || (n.Atom == atom.Ins || isPrice && r.nameOf(n).Has(currentNames)) && r.wraps(n, price)
	}
	hinted = len(r.site.PriceIDs) > 0 && price.Node.Closest(func(n *dom.Node) bool { return slices.Contains(r.site.PriceIDs, n.Attr("id")) }) != nil
	return named, current, hinted
}

const (
	// pairReach is the most texts that stand between an old price and the new one.
	pairReach = 5
	// maxReduction is the ratio under which the lower of two prices is a fee and no reduction.
	maxReduction = 0.2
)

// partnerReach is how many prices away the reduced price, or the one with tax, may stand.
const partnerReach = 3

// settleRoles keeps a role that only a second price can confirm if that price is there, and takes each role's doubt from the score.
func (r *reader) settleRoles(found []candidate) {
	for i := range found {
		c := &found[i]
		hasPartner := func(order int) bool {
			return slices.ContainsFunc(found[max(0, i-partnerReach):min(len(found), i+partnerReach+1)], func(other candidate) bool {
				// However deep the cut, an amount that stands alone right beside a regular price is no fee.
				deepCut := order < 0 && other.alone && r.textsApart(c.Node, other.Node) <= 1
				return r.sideBySide(c, &other) && other.role == "" && money.Compare(other.Price.Amount, c.Price.Amount) == order &&
					(deepCut || isReduction(other.Price, c.Price) || isReduction(c.Price, other.Price))
			})
		}
		switch {
		case c.role == regular && hasPartner(-1):
			c.role = list
		case c.role == regular:
			c.role = ""
		case c.role == beforeTax && !hasPartner(1):
			c.doubt = taxLeftOut / 2
		case c.role == beforeTax:
			c.doubt = taxLeftOut
		}
		if c.role != "" {
			c.score += c.doubt
		}
	}
}

// demoteOutranked marks the higher of two unlabelled prices that stand side by side.
func (r *reader) demoteOutranked(found []candidate) {
	demoted := map[string]bool{}
	for i := 1; i < len(found); i++ {
		low, high := &found[i-1], &found[i]
		if money.Compare(low.Price.Amount, high.Price.Amount) > 0 {
			low, high = high, low
		}
		unlabelled := low.role == "" && high.role == "" && low.Whose == subject.Own && low.Node.Visible()
		if low.unexplained && !high.unexplained {
			continue
		}
		if unlabelled && r.sideBySide(low, high) && low.score > high.score+outranked && isReduction(low.Price, high.Price) {
			demoted[money.Canonical(high.Price.Amount)] = true
		}
	}
	for i := range found {
		if demoted[money.Canonical(found[i].Price.Amount)] {
			found[i].score += outranked
		}
	}
}

// demotePassedOver marks the prices of the other variants, where one that shows its price is chosen.
func (r *reader) demotePassedOver(found []candidate) {
	chosen := map[*dom.Node]*dom.Node{}
	for _, c := range found {
		if entry := r.page.PlaceOf(c.Node).Entry; c.Whose == subject.Variant && slices.ContainsFunc(r.doc.Nodes[entry.Index:entry.End], r.isChosen) {
			chosen[entry.Parent] = entry
		}
	}
	for i, c := range found {
		if entry := r.page.PlaceOf(c.Node).Entry; c.Whose == subject.Variant && chosen[entry.Parent] != nil && chosen[entry.Parent] != entry {
			found[i].score += passedOver
		}
	}
}

func (r *reader) isChosen(n *dom.Node) bool {
	c := control.At(r.doc, n)
	return c != nil && c.Role != "checkbox" && isOn(c)
}

// sideBySide reports whether other can be seen close to c, in the same part of the page.
func (r *reader) sideBySide(c, other *candidate) bool {
	return other.Whose == c.Whose && other.Node.Visible() && r.textsApart(c.Node, other.Node) <= pairReach
}

func isReduction(low, high money.Price) bool {
	a, b := number(&low.Amount), number(&high.Amount)
	return a != nil && b != nil && low.Currency == high.Currency && *a < *b && *a > *b*maxReduction
}
