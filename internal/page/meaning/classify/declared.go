package classify

import (
	"strings"

	"example.com/porthole/internal/page/declared/schemaorg"
)

// Declared is a set of the things that a page says it is.
type Declared uint16

const (
	declaresArticle Declared = 1 << iota
	declaresProduct
	declaresListing
	declaresThread
	declaresManual
	declaresService
	opensAsArticle
	opensAsProduct
	hasPublishedTime
	// The model reads the declarations above; only rules and the choice of content read those below.
	declaresNews
	declaresVideo
	opensAsVideo
	declaresFAQ
	declaresSearch
	declaresCheckout

	modelDeclarations = 9
)

// News reports whether the page calls itself a news story.
func (d Declared) News() bool { return d&declaresNews != 0 }

var declarations = map[string]Declared{
	"Article": declaresArticle, "BlogPosting": declaresArticle, "ScholarlyArticle": declaresArticle, "Recipe": declaresArticle,
	"NewsArticle": declaresArticle | declaresNews, "ReportageNewsArticle": declaresArticle | declaresNews,
	"AnalysisNewsArticle": declaresArticle | declaresNews, "OpinionNewsArticle": declaresArticle | declaresNews,
	"LiveBlogPosting": declaresArticle | declaresNews,
	"Product":         declaresProduct, "ProductGroup": declaresProduct,
	"CollectionPage": declaresListing, "ItemList": declaresListing, "OfferCatalog": declaresListing,
	"DiscussionForumPosting": declaresThread, "QAPage": declaresThread,
	"TechArticle": declaresManual, "APIReference": declaresManual,
	"Service": declaresService, "SoftwareApplication": declaresService, "WebApplication": declaresService,
	"VideoObject":       declaresVideo,
	"FAQPage":           declaresFAQ,
	"SearchResultsPage": declaresSearch,
	"CheckoutPage":      declaresCheckout,
}

// manyProducts separates a page of products from a product with a variant or an accessory.
const manyProducts = 4

func declaredBy(data *schemaorg.Data) (declared Declared) {
	products := 0
	for _, thing := range data.Things {
		if thing.Parent != nil && thing.Property != "mainEntity" {
			continue
		}
		for _, name := range thing.Types {
			declared |= declarations[name]
			if declarations[name] == declaresProduct {
				products++
			}
		}
	}
	if products >= manyProducts {
		declared = declared&^declaresProduct | declaresListing
	}
	switch kind := strings.ToLower(data.Meta.Text("og:type")); {
	case kind == "article":
		declared |= opensAsArticle
	case kind == "product" || kind == "product.item" || kind == "og:product":
		declared |= opensAsProduct
	case strings.HasPrefix(kind, "video"):
		declared |= opensAsVideo
	}
	if data.Meta.Text("article:published_time") != "" {
		declared |= hasPublishedTime
	}
	return declared
}
