package subject

import (
	"slices"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/text/locale"
)

// minNameOverlap separates a second statement of the page's product from another product.
const minNameOverlap = 0.8

// maxNameWords bounds the words of a name that are compared.
const maxNameWords = 320

// IsProduct reports whether a thing is something that can be offered.
func IsProduct(t *schemaorg.Thing) bool {
	return t.Is(productTypes...) || t != nil && t.Get("offers").Thing != nil && !t.Is("WebPage", "Organization", "WebSite", "CollectionPage")
}

// Products returns the things that state the page's own product, the best match for its title first.
func (p *Page) Products() []*schemaorg.Thing {
	title := p.doc.Title()
	if p.title != nil {
		title = p.title.RawText()
	}
	titleWords := locale.Words(title)
	var own []*schemaorg.Thing
	overlaps := map[*schemaorg.Thing]float64{}
	best := 0.0
	for _, t := range schemaorg.Of(p.doc).Things {
		if !IsProduct(t) || !standsAlone(t) || t.Source.JSON == nil && p.PlaceOf(t.Source.Node).Kind >= Cart {
			continue
		}
		name := locale.Words(t.Text("name"))
		own, overlaps[t] = append(own, t), locale.Overlap(name[:min(len(name), maxNameWords)], titleWords)
		if t.Source.JSON == nil && p.title != nil && t.Source.Node.Contains(p.title) {
			overlaps[t] = 1
		}
		best = max(best, overlaps[t])
	}
	if len(own) > 2 && best < minNameOverlap/2 {
		return nil // Several products, and the page is about none of them.
	}
	own = slices.DeleteFunc(own, func(t *schemaorg.Thing) bool { return overlaps[t] < best*minNameOverlap && t.Text("name") != "" })
	slices.SortStableFunc(own, func(a, b *schemaorg.Thing) int { return int(1000 * (overlaps[b] - overlaps[a])) })
	return own
}

// standsAlone reports whether a thing is neither an entry of a list nor a part of another product.
func standsAlone(t *schemaorg.Thing) bool {
	for ; t.Parent != nil; t = t.Parent {
		if IsProduct(t.Parent) || t.Parent.Is("ItemList", "ListItem", "OfferCatalog") {
			return false
		}
	}
	return true
}
