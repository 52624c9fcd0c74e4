package extract

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// pagerLevels is how many ancestors of a control are asked whether they are a pager or a carousel.
const pagerLevels = 4

// maxShowMoreWords separates "Show 24 more" from a link that starts with the same words.
const maxShowMoreWords = 4

// How sure it is that a control leads to the next page.
const (
	// byNumber follows the current page's number.
	byNumber = 1
	// byWord is a bare "next" or an arrow; a word in a pager is surer.
	byWord = 2
	// byPhrase says "next page", and so counts even in a carousel.
	byPhrase = 4
	// byRel has rel=next; one that also says so is surer.
	byRel = 5
)

// nextPage returns the control within around that is most surely the way to the next page. A page that names
// the next one only in its head gives a URL with no ref.
func nextPage(doc *dom.Document, around *dom.Node, cards []card, refs control.Refs) *Ref {
	var best *control.Control
	bestScore := 0
	for _, c := range control.All(doc) {
		if !around.Contains(c.Node) {
			continue
		}
		score := nextScore(c)
		if score == 0 && followsCurrentPage(doc, c) {
			score = byNumber
		}
		// A bare "next" button that is no link and in no pager belongs to the listing only just below it.
		if score == byWord && !leadsAway(c.Node) && !within(c.Node, pagerHints) && !barJustAfter(cards, c.Node) {
			continue
		}
		if score <= bestScore || !usable(c, cards) || within(c.Node, carouselHints) && score < byPhrase {
			continue
		}
		best, bestScore = c, score
	}
	if best != nil {
		return refOf(best, refs)
	}
	for _, n := range doc.Descendants(around) {
		if n.Atom == atom.Link && n.Scope == doc.Root.Scope && hasToken(n, "rel", "next") && n.Attr("href") != "" {
			return &Ref{URL: n.Resolve(n.Attr("href"))}
		}
	}
	return nil
}

func nextScore(c *control.Control) int {
	switch {
	case c.Role != "link" && c.Role != "button" && c.Role != "menuitem":
		return 0
	case hasToken(c.Node, "rel", "next"):
		return byRel + count(lexicon.NextLink.In(c.Name))
	case len(c.Name) <= maxIconName && lexicon.NextPage.In(c.Name):
		return byPhrase
	case lexicon.NextLink.Is(c.Name):
		return byWord + count(within(c.Node, pagerHints))
	case lexicon.NextArrow.Is(c.Name) || !locale.HasLetter(c.Name) && hinted(c.Node, nextHints):
		return byWord * count(leadsAway(c.Node) || within(c.Node, pagerHints))
	}
	return 0
}

// followsCurrentPage reports whether c is the number after the current one in a row of page numbers.
func followsCurrentPage(doc *dom.Document, c *control.Control) bool {
	number, err := strconv.Atoi(c.Node.VisibleText())
	if err != nil || number < 2 || !within(c.Node, pagerHints) && control.RegionOf(doc, c.Node) != control.Nav {
		return false
	}
	for i := c.Node.Index - 1; i >= max(0, c.Node.Index-maxTitleNodes); i-- {
		if n := doc.Nodes[i]; n.Kind == dom.TextNode && n.VisibleText() != "" {
			link := n.Closest(func(above *dom.Node) bool { return control.At(doc, above) != nil })
			isCurrent := link == nil || control.At(doc, link).Current || hinted(link, currentHints) || hinted(link.Parent, currentHints)
			return isCurrent && n.VisibleText() == strconv.Itoa(number-1)
		}
	}
	return false
}

// loadMore returns the first control after the cards that adds to them. Those before belong to filters.
func loadMore(doc *dom.Document, around *dom.Node, cards []card, refs control.Refs) *Ref {
	var weak *Ref
	for _, c := range control.All(doc) {
		if len(cards) > 0 && c.Node.Index < cards[len(cards)-1].node.Index || len(c.Name) > maxIconName || !usable(c, cards) || isField(c) {
			continue
		}
		if !around.Contains(c.Node) || opensMenu(doc, c) {
			continue
		}
		if lexicon.LoadMore.In(c.Name) {
			return refOf(c, refs)
		}
		if weak == nil && justAfter(cards, c.Node) && control.InContent(doc, c.Node) && len(strings.Fields(c.Name)) <= maxShowMoreWords && lexicon.ShowMore.In(withoutFigures(c.Name)) {
			weak = refOf(c, refs)
		}
	}
	return weak
}

// opensMenu reports whether c shows more of a menu, and not of the listing.
func opensMenu(doc *dom.Document, c *control.Control) bool {
	popup := c.Node.Attr("aria-haspopup")
	return popup != "" && popup != "false" || c.Expanded == aria.False && control.RegionOf(doc, c.Node) == control.Nav
}

func justAfter(cards []card, n *dom.Node) bool {
	return len(cards) > 0 && n.Index >= cards[len(cards)-1].node.Index && n.Index-cards[len(cards)-1].end <= maxLooseGap
}

// barJustAfter reports whether n, or the bar that it is in, starts just below the cards. Past the first page,
// the buttons that lead back and a choice of pages stand before "next".
func barJustAfter(cards []card, n *dom.Node) bool {
	for level := 0; n != nil && level <= pagerLevels; level, n = level+1, n.Parent {
		if justAfter(cards, n) && (level == 0 || holdsNoProse(n)) {
			return true
		}
	}
	return false
}

func holdsNoProse(n *dom.Node) bool {
	for child := range n.Children() {
		if child.IsVisibleText() && locale.Weight(child.Text) > maxIconName || !holdsNoProse(child) {
			return false
		}
	}
	return true
}

func withoutFigures(text string) string {
	return string(slices.DeleteFunc([]byte(text), func(c byte) bool { return c >= '0' && c <= '9' }))
}

// usable reports whether c is enabled and outside the cards, whose own "more" is about one item.
func usable(c *control.Control, cards []card) bool {
	at := sort.Search(len(cards), func(i int) bool { return cards[i].end > c.Node.Index })
	inCard := at < len(cards) && cards[at].node.Index < c.Node.Index && !within(c.Node, pagerHints)
	// The control may sit in a box like the cards' that holds nothing else.
	inCard = inCard && (cards[at].node.Size() > maxTitleNodes || cards[at].node.VisibleText() != c.Node.VisibleText())
	return !inCard && !c.Disabled && !hasToken(c.Node, "class", "disabled") && !hasToken(c.Node.Parent, "class", "disabled")
}

func within(n *dom.Node, hints []string) bool {
	for level := 0; n != nil && level <= pagerLevels; level, n = level+1, n.Parent {
		if hinted(n, hints) && n.Atom != atom.Body {
			return true
		}
	}
	return false
}

func refOf(c *control.Control, refs control.Refs) *Ref {
	ref := &Ref{Ref: refs(c.Node), Name: c.Name}
	if leadsAway(c.Node) {
		ref.URL = c.Href
	}
	return ref
}
