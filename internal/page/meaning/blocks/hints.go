package blocks

import (
	"strings"
	"sync"

	"example.com/porthole/internal/page/meaning/learned"
)

// Hint is a set of the things that classes and ids call an element. The words are English on
// pages of every language.
type Hint uint32

// The kinds of Hint.
const (
	HintNav Hint = 1 << iota
	HintFooter
	HintSidebar
	HintOverlay
	HintPromotion
	HintShare
	HintRelated
	HintComment
	HintByline
	HintBody
	HintProduct
	HintCard
	HintReview
	HintQuestion
	HintFilter
	HintContents
	HintCaption
	HintSignature
	HintPrice
	HintHero
	HintDescription
	HintCarousel
	HintHidden
	HintThread

	hintCount = iota
)

var hintWords = map[Hint]string{
	HintNav:         "nav navbar navigation menu submenu megamenu breadcrumb breadcrumbs pagination pager topbar masthead toolbar skip",
	HintFooter:      "footer colophon copyright legal contentinfo",
	HintSidebar:     "sidebar aside rail",
	HintOverlay:     "cookie cookies consent gdpr modal popup popover dialog drawer flyout tooltip dropdown offcanvas",
	HintPromotion:   "ad ads advert advertisement sponsor sponsored promo newsletter subscribe subscription signup cta",
	HintShare:       "share sharing social follow likes",
	HintRelated:     "related recommended recommendations similar popular trending recent latest upsell crosssell also recirc recirculation ticker",
	HintComment:     "comment comments commentlist commentform respond reply replies disqus pingback trackback",
	HintByline:      "author byline bio meta date timestamp avatar user username profile tags",
	HintBody:        "article entry post prose markdown richtext rte wysiwyg story",
	HintProduct:     "product products pdp",
	HintCard:        "card cards tile teaser excerpt listing result results",
	HintReview:      "review reviews rating testimonial testimonials",
	HintQuestion:    "faq faqs accordion question answer",
	HintFilter:      "filter filters facet facets sort refine refinement",
	HintContents:    "toc contents",
	HintCaption:     "caption credit credits",
	HintSignature:   "signature sig quote",
	HintPrice:       "price prices pricing",
	HintHero:        "hero intro lead subtitle",
	HintDescription: "description desc specs spec specifications features details overview",
	HintCarousel:    "carousel slider slide swiper slick",
	HintHidden:      "hidden hide sr visually mobile",
	HintThread:      "forum thread topic discussion message postbit",
}

var hintOf = sync.OnceValue(func() map[learned.Word]Hint {
	hints := map[learned.Word]Hint{}
	for hint, words := range hintWords {
		for word := range strings.FieldsSeq(words) {
			hints[learned.NewWord(NameWord, word)] |= hint
		}
	}
	return hints
})

func hintsIn(names []learned.Word) (hints Hint) {
	known := hintOf()
	for _, name := range names {
		hints |= known[name]
	}
	return hints
}
