package pagemap

import "example.com/porthole/internal/page/meaning/classify"

// pass spends up to a share of the room on one class of lines, in reading order.
type pass struct {
	class class
	// percent is the share, and floor the tokens that it comes to at least when room is short.
	percent, floor int
}

// urgent is what goes last on any page.
var urgent = []pass{{dialogControlClass, 35, 150}, {factClass, 15, 60}, {titleClass, 10, 40}, {submitClass, 5, 60}}

// dialogShare is smaller for a saved page, where a dialog's being open is only likely.
func dialogShare(live bool) pass {
	if live {
		return pass{dialogTextClass, 40, 100}
	}
	return pass{dialogTextClass, 5, 100}
}

var (
	forReading = []pass{{formClass, 5, 120}, {keyClass, 5, 60}, {buttonClass, 3, 50}, {sideControlClass, 2, 40}}
	forBuying  = []pass{{formClass, 25, 200}, {keyClass, 5, 60}, {buttonClass, 6, 60}, {sideControlClass, 2, 40}}
	forListing = []pass{{keyClass, 6, 60}, {formClass, 10, 120}, {buttonClass, 4, 50}, {sideControlClass, 5, 40}, {textClass, 45, 0}, {repeatClass, 40, 0}}
	forWorking = []pass{{formClass, 60, 200}, {keyClass, 5, 60}, {buttonClass, 20, 100}, {sideControlClass, 10, 60}}
)

// leftovers get the room that remains. Furniture has an allowance, so that a short page under a
// large menu still has a small map: about 25 links of menus and 10 of a footer.
var leftovers = []pass{
	{textClass, 100, 0}, {submitClass, 100, 0}, {formClass, 100, 0}, {factClass, 100, 0}, {titleClass, 100, 0}, {keyClass, 100, 0}, {repeatClass, 100, 0},
	{likelyClass, 100, 0}, {buttonClass, 100, 0}, {dialogControlClass, 100, 0}, {otherClass, 100, 0}, {dialogTextClass, 100, 0},
	{sideControlClass, 20, 0}, {menuClass, 7, 120}, {footerClass, 3, 70},
}

func sharesOf(pageType classify.Type) []pass {
	switch pageType {
	case classify.Article, classify.News, classify.Documentation, classify.HelpFAQ, classify.Forum, classify.Landing, classify.Video, classify.PDF:
		return forReading
	case classify.ProductDetail:
		return forBuying
	case classify.Listing, classify.SearchResults:
		return forListing
	default:
		return forWorking
	}
}
