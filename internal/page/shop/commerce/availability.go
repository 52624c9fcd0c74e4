package commerce

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/stock"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/text/lexicon"
)

// What each kind of statement weighs. In a page saved without its style sheets a notice may be a
// hidden template, and data is often stale: either alone weighs less than a buy button that works.
const (
	declaredOut    = 2.8
	markedOut      = 3.5
	templateNotice = 0.5
	declaredIn     = 2.0
	buyEnabled     = 3.0
	noticeIn       = 1.5
	savedNotice    = 2.5
	seenNotice     = 5.5
	restockOffer   = 0.4
	buttonNotice   = 6.0
	// buyDisabled only adds to a notice: a button may also wait for a size to be chosen.
	buyDisabled = 1.5
)

const (
	// noticeTexts is how many texts from the title or the buy button a notice may stand.
	noticeTexts = 45
	// optionReach is how many elements above a notice may make it that of one size or colour.
	optionReach = 4
)

// vote is the statements on one side.
type vote struct {
	weights map[string]float64
	claims  []claim
}

// add counts the heaviest statement of each kind.
func (v *vote) add(kind string, weight float64, f evidence.Finding) {
	v.weights[kind] = max(v.weights[kind], weight)
	v.claims = append(v.claims, claim{string(f.State), f})
}

func (v *vote) total() float64 {
	return v.weights["data"] + v.weights["notice"] + v.weights["button"] + v.weights["class"]
}

// availability weighs what the data, the notices and the buy button say.
func (r *reader) availability() reading {
	in, out := vote{weights: map[string]float64{}}, vote{weights: map[string]float64{}}
	r.voteDeclared(&in, &out)
	r.voteNotices(&in, &out)
	r.voteClasses(&out)
	r.voteRestock(&out)
	weight := out.total()
	switch {
	case r.buy == nil:
	case r.disabled(r.buy) && weight > 0:
		weight += buyDisabled
	case !r.disabled(r.buy) && out.weights["button"] == 0:
		f := r.shown(r.buy, r.buy.RawText())
		if r.buy.Atom == atom.Input {
			f.Raw, f.Attribute = r.buy.Attr("value"), "value"
		}
		f.State = stock.InStock
		in.add("button", buyEnabled, f)
	}
	winner, loser := in, out
	if weight > in.total() {
		winner, loser = out, in
	}
	var chosen reading
	for _, c := range winner.claims {
		if chosen.value == "" || chosen.value == string(stock.InStock) {
			chosen.value = c.value
		}
		chosen.support = append(chosen.support, c.Finding)
	}
	// A buy button that was left on the page states nothing by itself.
	chosen.against = slices.DeleteFunc(loser.claims, func(c claim) bool { return c.Node == r.buy && c.State == stock.InStock })
	return chosen
}

func (r *reader) writeAvailability(d *Details) {
	state := r.write(d, "availability", r.availability())
	if state == nil {
		d.Notes = append(d.Notes, "The page does not say whether the product is in stock.")
		return
	}
	d.Availability = new(stock.State(*state))
}

// voteDeclared counts structured data. A product is out of stock only if all its variants are.
func (r *reader) voteDeclared(in, out *vote) {
	declared := slices.DeleteFunc(evidence.Structured(r.doc, r.page, evidence.Availability), func(f evidence.Finding) bool {
		return f.State == "" || f.Whose > subject.Variant
	})
	hasVariant := func(matches func(stock.State) bool) bool {
		return slices.ContainsFunc(declared, func(f evidence.Finding) bool { return f.Whose == subject.Variant && matches(f.State) })
	}
	someOrderable := hasVariant(func(s stock.State) bool { return s != stock.OutOfStock })
	someInStock := hasVariant(func(s stock.State) bool { return s == stock.InStock })
	for _, f := range declared {
		switch {
		case f.State == stock.OutOfStock && !someOrderable:
			out.add("data", declaredOut, f)
		case f.State == stock.InStock || f.State != stock.OutOfStock && !someInStock:
			in.add("data", declaredIn, f)
		}
	}
}

func (r *reader) voteNotices(in, out *vote) {
	for _, said := range r.notices() {
		f := r.shown(said.Node, said.Raw)
		f.State, f.Attribute = said.State, said.Attribute
		onButton := r.buy != nil && r.buy.Contains(said.Node)
		switch {
		case onButton && said.State == stock.OutOfStock && (r.disabled(r.buy) || !lexicon.BuyButton.In(buttonText(r.buy))):
			out.add("button", buttonNotice, f)
		case onButton && said.State == stock.OutOfStock, !onButton && r.ofOnePart(said.Node):
		case said.State != stock.OutOfStock:
			in.add("notice", noticeIn, f)
		case r.doc.Live, !r.doc.MissingStyles && !r.isTemplate(said.Node):
			out.add("notice", seenNotice, f)
		case !r.isTemplate(said.Node):
			out.add("notice", savedNotice, f)
		case out.weights["data"] > 0:
			out.add("notice", templateNotice, f)
		}
	}
}

// voteClasses counts a class by which a shop's software marks the whole product, around its title or its buy button.
func (r *reader) voteClasses(out *vote) {
	for _, n := range []*dom.Node{r.title, r.buy} {
		for ; n != nil; n = n.Parent {
			for class := range strings.FieldsSeq(n.Attr("class")) {
				if slices.Contains(soldOutClasses[:], strings.ToLower(class)) {
					f := r.shown(n, class)
					f.State, f.Attribute = stock.OutOfStock, "class"
					out.add("class", markedOut, f)
				}
			}
		}
	}
}

// voteRestock counts an offer to notify that stands where the buy button would.
func (r *reader) voteRestock(out *vote) {
	if r.title == nil || r.buy != nil && !r.disabled(r.buy) {
		return
	}
	start := int(r.textsBefore[r.title.Index])
	for _, n := range r.texts[start:min(len(r.texts), start+noticeTexts)] {
		if len(n.Text) <= maxButtonBytes && lexicon.NotifyMe.In(n.Text) && r.own(n.Parent) && !r.ofOnePart(n.Parent) && n.Closest(isButton) != nil {
			f := r.shown(n, n.Text)
			f.State = stock.OutOfStock
			out.add("notice", restockOffer, f)
		}
	}
}

// notices returns the visible statements about the product that stand near its title or its buy button.
func (r *reader) notices() []stock.Statement {
	var found []stock.Statement
	done := int32(0)
	anchors := slices.DeleteFunc([]*dom.Node{r.title, r.buy}, func(n *dom.Node) bool { return n == nil })
	slices.SortFunc(anchors, func(a, b *dom.Node) int { return int(a.Index - b.Index) })
	if len(anchors) == 0 {
		anchors = append(anchors, r.doc.Root)
	}
	for _, anchor := range anchors {
		start, end := max(done, r.nodeAtText(r.textsBefore[anchor.Index]-noticeTexts/2)), r.nodeAtText(r.textsBefore[anchor.Index]+noticeTexts)
		found, done = append(found, stock.Within(r.doc.Nodes[start:max(start, end)])...), end
	}
	return slices.DeleteFunc(found, func(said stock.Statement) bool {
		return !said.Node.Visible() || !r.own(said.Node) && (r.buy == nil || !r.buy.Contains(said.Node))
	})
}

// nodeAtText returns the index of the first node that has so many texts before it.
func (r *reader) nodeAtText(count int32) int32 {
	at, _ := slices.BinarySearch(r.textsBefore[:len(r.doc.Nodes)], count)
	return int32(at)
}

// ofOnePart reports whether a notice is about one size, colour, store or way of delivery.
func (r *reader) ofOnePart(n *dom.Node) bool {
	if lexicon.PartOfOffer.In(n.VisibleText()) {
		return true
	}
	for level := 0; n != nil && level < optionReach && !r.holdsTitle(n); n, level = n.Parent, level+1 {
		role := n.Attr("role")
		if n.Atom == atom.Label || n.Atom == atom.Option || role == "option" || role == "radio" || r.nameOf(n).Has(partNames) && (r.buy == nil || !n.Contains(r.buy)) {
			return true
		}
	}
	return false
}

// isTemplate reports whether a saved notice is one that a theme writes into every page, to show when its script says so.
func (r *reader) isTemplate(n *dom.Node) bool {
	for level := 0; n != nil && level < optionReach && !r.holdsTitle(n); n, level = n.Parent, level+1 {
		if n.Attr("aria-hidden") == "true" || r.nameOf(n).Has(templateNames) || n.HasAttr("x-show") || n.HasAttr("v-if") || n.HasAttr("ng-show") {
			return true
		}
	}
	return false
}
