package extract

// namingAttributes hold the names that an author gives to an element.
var namingAttributes = []string{"class", "id", "itemprop", "rel", "data-testid"}

// Parts of those names.
var (
	titleHints    = []string{"title", "name", "headline", "heading"}
	notTitleHints = []string{"subtitle", "sub-title", "brand", "vendor", "user", "author", "site", "category", "price", "color", "badge"}
	snippetHints  = []string{"snippet", "description", "excerpt", "summary"}
	pagerHints    = []string{"pagin", "pager", "paging", "page-nav", "pagenav", "page-numbers"}
	carouselHints = []string{"carousel", "slick", "swiper", "slider", "splide", "flickity", "owl-", "gallery", "calendar"}
	filterHints   = []string{"filter", "facet", "refine"}
	currentHints  = []string{"active", "current", "selected"}
	nextHints     = []string{"next"}
)
