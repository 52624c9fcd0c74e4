package extract

import (
	"cmp"
	"slices"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/grid"
)

// Pager joins the records of a listing's successive pages.
type Pager interface {
	// Add takes the records of one more page, or of the same page after it has grown.
	Add(doc *dom.Document, refs control.Refs) (Turn, error)
}

// Turn is what one page added.
type Turn struct {
	// Added counts the new records, and Repeated those that an earlier page had too.
	Added, Repeated int
	// Anchor is an element of the page's records. It is nil if it has none.
	Anchor *dom.Node
}

// repeats tells the records that earlier pages had. Alike records within one page are all kept.
type repeats[Key comparable] struct{ before, now map[Key]int }

func (r *repeats[Key]) turn() {
	if r.before == nil {
		r.before = map[Key]int{}
	}
	for key, count := range r.now {
		r.before[key] = max(r.before[key], count)
	}
	r.now = map[Key]int{}
}

func (r *repeats[Key]) isNew(key Key, t *Turn) bool {
	r.now[key]++
	fresh := r.now[key] > r.before[key]
	t.Added, t.Repeated = t.Added+count(fresh), t.Repeated+count(!fresh)
	return fresh
}

// ItemPager joins cards.
type ItemPager struct {
	items []Item
	seen  repeats[[3]string]
	look  *look
	card  cardPath
}

// Add implements Pager.
func (p *ItemPager) Add(doc *dom.Document, refs control.Refs) (t Turn, _ error) {
	groups := cardGroups(doc)
	if p.look != nil {
		groups = slices.DeleteFunc(groups, func(g *cardGroup) bool { return g.look != *p.look })
	}
	listing := listingOf(doc, groups, refs)
	if len(listing.Items) > 0 {
		p.look = &listing.look
	} else if p.look != nil {
		listing.Items = readCards(doc, p.strays(doc), refs)
	}
	current := map[[3]string]int{}
	p.seen.turn()
	for _, item := range listing.Items {
		current[item.identity()], t.Anchor = item.Ref, item.node
		// The node would keep its whole capture in memory.
		if item.node = nil; p.seen.isNew(item.identity(), &t) {
			p.items = append(p.items, item)
		}
	}
	for i := range p.items {
		p.items[i].Ref = current[p.items[i].identity()]
	}
	if t.Anchor != nil {
		p.card = pathOf(t.Anchor)
	}
	return t, nil
}

// cardPath is the tags and first classes of a card and its parent.
type cardPath [4]string

func pathOf(n *dom.Node) cardPath {
	return cardPath{n.Tag, n.FirstClass(), n.Parent.Tag, n.Parent.FirstClass()}
}

// strays returns the cards of a last page that has too few to be known as a listing by itself.
func (p *ItemPager) strays(doc *dom.Document) (cards []card) {
	for _, n := range doc.Nodes[1:] {
		if n.Visible() && n.Tag == p.card[0] && pathOf(n) == p.card && control.InContent(doc, n) && !within(n, pagerHints) {
			cards = append(cards, card{n, n.End})
		}
	}
	return cards
}

// Items returns what was gathered. Only those on the last page have a ref.
func (p *ItemPager) Items() []Item { return append([]Item{}, p.items...) }

// TablePager joins the rows of one table: the one that its options name, or else the first page's longest.
type TablePager struct {
	Options TableOptions

	doc   *dom.Document
	whole *dataTable
	index int
	seen  repeats[string]
}

// Add implements Pager.
func (p *TablePager) Add(doc *dom.Document, _ control.Refs) (t Turn, err error) {
	found := grids(doc)
	var rows []*grid.Row
	var g *dataTable
	if p.whole == nil {
		if err := CheckIndex(cmp.Or(p.Options.Index, new(0)), len(found), "table"); err != nil {
			return t, err
		}
		p.index = slices.Index(found, slices.MaxFunc(found, func(a, b *dataTable) int { return len(a.Rows) - len(b.Rows) }))
		p.index = *cmp.Or(p.Options.Index, &p.index)
		p.doc, p.whole, g = doc, found[p.index], found[p.index]
	} else if g = p.sequel(found); g == nil {
		return t, nil
	} else {
		// A footer sums up one page, unless each page has the same.
		rows = slices.DeleteFunc(p.whole.Rows, func(r *grid.Row) bool {
			return r.Section == grid.Foot && !slices.ContainsFunc(g.Rows, func(other *grid.Row) bool { return other.Text() == r.Text() })
		})
	}
	p.seen.turn()
	for _, r := range g.Rows {
		if isRecord(r) && p.seen.isNew(r.Text(), &t) || !isRecord(r) && g == p.whole {
			rows = append(rows, r)
		}
	}
	slices.SortStableFunc(rows, func(a, b *grid.Row) int { return cmp.Compare(a.Section, b.Section) })
	p.whole.Rows, t.Anchor = rows, g.Node
	return t, nil
}

// sequel returns the table that goes on from the first page's: of those with its columns, the nearest to its place.
func (p *TablePager) sequel(found []*dataTable) (best *dataTable) {
	header, distance := p.whole.Rows[0], len(found)+p.index
	for i, g := range found {
		same := len(g.Rows[0].Cells) == len(header.Cells) && (!header.Heads() || g.Rows[0].Text() == header.Text())
		if away := max(i-p.index, p.index-i); same && away < distance {
			best, distance = g, away
		}
	}
	return best
}

// Table returns what was gathered.
func (p *TablePager) Table() (*Table, error) {
	tables, err := tablesOf(p.doc, []*dataTable{p.whole}, TableOptions{MaxCells: p.Options.MaxCells})
	if err != nil {
		return nil, err
	}
	tables[0].Index = p.index
	return tables[0], nil
}

// Onward returns the controls that lead to more of the records at anchor: the nearest to them, where a page has several.
// Failing those, it is a control with the name of the one that led here, which is "" on the first page.
func Onward(doc *dom.Document, anchor *dom.Node, followed string, refs control.Refs) (next, more *Ref) {
	cards := []card{{anchor, anchor.End}}
	if grid.IsTable(anchor) {
		// A pager may be in the table's own footer.
		for _, n := range doc.Descendants(anchor) {
			if n.Tag == "tbody" {
				cards[0] = card{n, n.End}
			}
		}
	} else {
		cards = nil
		for n := range anchor.Parent.Children() {
			if n.Index <= anchor.Index && n.Tag == anchor.Tag {
				cards = append(cards, card{n, n.End})
			}
		}
	}
	for around := anchor.Parent; around != nil && next == nil && more == nil; around = around.Parent {
		next, more = nextPage(doc, around, cards, refs), loadMore(doc, around, cards, refs)
	}
	for _, c := range control.All(doc) {
		if next == nil && more == nil && followed != "" && c.Name == followed && nextScore(c) > 0 && usable(c, cards) {
			next = refOf(c, refs)
		}
	}
	return next, more
}
