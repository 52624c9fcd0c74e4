package extract

import (
	"math"
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/structure/control"
)

// Listing is the repeated cards of a listing or of search results, and the ways to more of them.
type Listing struct {
	Items []Item
	// NextPage and LoadMore are nil when the page has no such control.
	NextPage, LoadMore *Ref
	// Partial is true when the list has room for far more cards than it has drawn.
	Partial bool
	// Suggested is true when the cards stand under a heading such as "You may also like".
	Suggested bool

	look look
}

// Item is one card of a listing.
type Item struct {
	Title string `json:"title"`
	URL   string `json:"url,omitempty"`
	// Price is what the card asks now, and ListPrice the price that it is reduced from.
	Price     *money.Money `json:"price,omitempty"`
	ListPrice *money.Money `json:"list_price,omitempty"`
	Image     string       `json:"image,omitempty"`
	// Snippet is the start of the card's description, or else of its other text.
	Snippet string `json:"snippet,omitempty"`
	// Sponsored marks a card that is labelled as an advert.
	Sponsored bool `json:"sponsored,omitempty"`
	// Ref is that of the card's link or, without one, its first control.
	Ref int `json:"ref,omitempty"`

	node *dom.Node
}

const (
	// maxRivalGroups is how many of the best groups are read in full before one is chosen.
	maxRivalGroups  = 4
	maxTitleBytes   = 300
	maxSnippetBytes = 320
	// minProseWeight separates a description from a label.
	minProseWeight = 60
)

// Items returns the page's main group of repeated cards as records.
func Items(doc *dom.Document, refs control.Refs) *Listing {
	return listingOf(doc, cardGroups(doc), refs)
}

// ItemsAt reads as cards the elements that the caller knows to be such, however few they are.
func ItemsAt(doc *dom.Document, nodes []*dom.Node, refs control.Refs) []Item {
	cards := make([]card, len(nodes))
	for i, n := range nodes {
		cards[i] = card{n, n.End}
	}
	return readCards(doc, cards, refs)
}

// NodeOf returns a card's element.
func NodeOf(i Item) *dom.Node { return i.node }

func listingOf(doc *dom.Document, groups []*cardGroup, refs control.Refs) *Listing {
	listing := &Listing{Items: []Item{}}
	var cards []card
	best := 0.0
	for _, rival := range groups[:min(len(groups), maxRivalGroups)] {
		if rival.score <= best {
			break
		}
		items := readCards(doc, rival.cards, refs)
		// The group was scored on all its cards, of which some proved to be repeats or no records.
		kept := math.Pow(min(1, float64(len(items))/float64(len(rival.cards))), countPower)
		if score := rival.score * kept * variety(items); score > best {
			best, cards, listing.Items, listing.look = score, rival.cards, items, rival.look
			listing.Partial, listing.Suggested = hasRoomForMore(nodesOf(cards)), rival.look.suggested
		}
	}
	listing.NextPage, listing.LoadMore = nextPage(doc, doc.Root, cards, refs), loadMore(doc, doc.Root, cards, refs)
	return listing
}

func nodesOf(cards []card) []*dom.Node {
	nodes := make([]*dom.Node, len(cards))
	for i, c := range cards {
		nodes[i] = c.node
	}
	return nodes
}

// variety is near 1 when the items differ, and low when one button or label repeats.
func variety(items []Item) float64 {
	distinct := map[[2]string]bool{}
	for _, item := range items {
		distinct[[2]string{item.Title, item.URL}] = true
	}
	return float64(len(distinct)) / float64(max(len(items), 1))
}

func readCards(doc *dom.Document, cards []card, refs control.Refs) []Item {
	items := make([]Item, 0, len(cards))
	linked, seen := 0, map[[3]string]bool{}
	shop := commerce.CardsOf(doc)
	for _, c := range cards {
		if regionWeight(control.RegionOf(doc, c.node)) == 0 {
			continue
		}
		item := newCardReader(doc, c).item(refs, shop)
		// A carousel's clones, and a product shown in two sections, are one item.
		if key := item.identity(); item.Title != "" && (item.URL == "" || !seen[key]) {
			items, seen[key] = append(items, item), true
			linked += count(item.URL != "")
		}
	}
	// Among cards that link, one with no link and no price is a heading, an advert or a filler.
	if 3*linked >= 2*len(items) {
		items = slices.DeleteFunc(items, func(item Item) bool { return item.URL == "" && item.Price == nil && item.Ref == 0 })
	}
	return items
}

func (i Item) identity() [3]string {
	if i.Price == nil {
		return [3]string{i.Title, i.URL, i.Snippet}
	}
	return [3]string{i.Title, i.URL, i.Snippet + i.Price.Amount}
}
