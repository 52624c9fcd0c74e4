package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/shop/commerce"
	"example.com/porthole/internal/page/text/untrusted"
)

// Fact is one of the key facts that head a map.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// maxFact bounds a fact's value, in bytes.
const maxFact = 200

// readFacts sets the key facts and returns the line that gives them.
func (pl *plan) readFacts(doc *dom.Document, general []extract.Fact) string {
	pl.facts = []Fact{}
	if pl.pageType == classify.ProductDetail {
		return pl.readProduct(commerce.Summary(doc))
	}
	var parts []string
	for _, fact := range general {
		if value := untrusted.Shorten(untrusted.Inline(fact.Value), maxFact); value != "" {
			pl.facts = append(pl.facts, Fact{fact.Name, value})
			parts = append(parts, fact.Name+": "+value)
		}
	}
	return untrusted.GuardLine(strings.Join(parts, " | "))
}

func (pl *plan) readProduct(brief commerce.Brief) string {
	if brief.OutOfStock && pl.barrier == nil {
		pl.barrier = barrier.SoldOut()
	}
	for _, fact := range [...]Fact{{"Price", brief.Price}, {"Availability", brief.Availability}, {"Rating", brief.Rating}} {
		if fact.Value != "" {
			pl.facts = append(pl.facts, fact)
		}
	}
	return brief.Line()
}

func imagesOf(doc *dom.Document) []extract.Image {
	images := []extract.Image{}
	for _, image := range extract.Images(doc) {
		images = append(images, extract.Image{URL: safeURL(image.URL), Alt: untrusted.Inline(image.Alt)})
	}
	return images
}
