package classify

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/shops"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/blocks"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Amounts of prose, in words.
const (
	// instructions is what a form or an app's screen has to say.
	instructions = 150
	// readingMatter is more than any page has that is there to be used and not read.
	readingMatter = 600
)

// How many of a thing make a page's type without its name or address; any page may have one or two.
const (
	minSwitches  = 3
	minTiles     = 3
	minQuestions = 3
	minFields    = 3
)

// rules find the types that the model has no examples of. The first that holds decides.
var rules = [...]struct {
	gives Type
	holds func(*screen) bool
}{
	{Blocked, (*screen).isBlocked},
	{Error, func(s *screen) bool { return s.barrier == barrier.ErrorPage }},
	{Login, (*screen).isLogin},
	{Checkout, (*screen).isCheckout},
	{Settings, (*screen).isSettings},
	{SearchResults, (*screen).isSearch},
	{Dashboard, (*screen).isDashboard},
	{Video, (*screen).isVideo},
	{HelpFAQ, (*screen).isHelp},
	{Form, (*screen).isForm},
}

func (s *screen) isBlocked() bool {
	return s.barrier == barrier.BotBlocked || s.barrier == barrier.RegionRestricted && s.body.Prose <= instructions
}

// isLogin leaves an article behind a paywall an article.
func (s *screen) isLogin() bool {
	return s.barrier == barrier.LoginRequired && (s.body.Prose <= instructions && s.declared&declaresArticle == 0 || s.passwords > 0)
}

func (s *screen) sells() bool {
	return s.declared&(declaresProduct|opensAsProduct) != 0 || s.asksPrice() && s.offersToBuy()
}

// asksPrice reports whether the body has an amount that is not merely mentioned in a post or a comment.
func (s *screen) asksPrice() bool {
	var own blocks.Hint
	if s.draft.Title != blocks.None {
		own = s.draft.Boxes[s.draft.Blocks[s.draft.Title].Box].Hints
	}
	return s.body.Prices > 0 && s.count(func(b *blocks.Block) bool {
		return b.Prices > 0 && s.draft.Boxes[b.Box].Hints&^own&(blocks.HintComment|blocks.HintThread) == 0
	}) > 0
}

// offersToBuy looks for a buy button, which on a saved page may be an input with no text node.
func (s *screen) offersToBuy() bool {
	return s.count(func(b *blocks.Block) bool { return lexicon.ForSale.In(b.Text) && b.Prose == 0 }) > 0 ||
		s.shows(func(n *dom.Node) bool { return n.Atom == atom.Input && lexicon.ForSale.In(n.Attr("value")) })
}

func (s *screen) isCheckout() bool {
	if s.body.Prose > readingMatter {
		return false
	}
	named := s.isNamed(lexicon.CheckoutTitle) || s.isAt(lexicon.CheckoutTitle)
	// Without a way to pay, the word alone proves little: a report of a bug in a cart has it too.
	plain := s.isAt(lexicon.CheckoutTitle) || s.isCalled(lexicon.CheckoutTitle, min(1, int(s.body.Prices)+int(s.typed()/minFields)))
	return s.declared&declaresCheckout != 0 || named && s.pays || plain && s.body.Prose <= instructions && s.body.saying(blocks.SaysPitch) == 0 && s.body.Prices+s.all() > 0 ||
		s.pays && (s.typed() >= 2 || s.body.Prices > 0) && s.body.Prose <= 2*instructions && !s.sells() && s.body.saying(blocks.SaysSort) == 0
}

func (s *screen) isSettings() bool {
	if s.isNamed(lexicon.SettingsTitle) || s.isAt(lexicon.SettingsTitle) {
		return s.all() >= 2 || s.all() == 1 && (s.saves || s.switches == 1)
	}
	return s.body.Prices == 0 && (s.switches >= minSwitches || s.saves && s.toggles+s.switches >= minSwitches && s.toggles+s.switches > s.typed()) && s.body.Prose <= 2*instructions
}

func (s *screen) isSearch() bool {
	query := s.address.Query()
	asked := slices.ContainsFunc(searchParameters, func(name string) bool { return query.Get(name) != "" }) || shops.For(s.address.String()).IsSearch()
	titled := slices.ContainsFunc(s.names, lexicon.SearchTitle.In)
	list := s.guess == Listing || s.isSmall() || s.barrier == barrier.EmptyResults
	return s.declared&declaresSearch != 0 || s.isAt(lexicon.SearchPath) && (asked || titled || s.guess == Listing) ||
		titled && (asked || list || s.isNamed(lexicon.SearchTitle)) ||
		asked && list && !s.sells() || asked && s.guess == Listing
}

func (s *screen) isDashboard() bool {
	if s.body.Prose > 2*instructions || s.body.saying(blocks.SaysPitch) > 1 || s.declared&(declaresArticle|declaresProduct) != 0 {
		return false
	}
	figures := s.count(func(b *blocks.Block) bool { return s.draft.Boxes[b.Box].Within&blocks.Table == 0 && isFigure(b.Text) })
	tabular := s.body.wordsIn(blocks.Table) > 0
	if s.isNamed(lexicon.DashboardTitle) || s.isAt(lexicon.DashboardTitle) {
		return figures >= 2 || tabular || s.body.Prose <= instructions/3 && s.typed() < 2
	}
	return figures >= minTiles && s.body.Prose <= instructions/2 && s.body.Images < 3 && s.body.saying(blocks.SaysPitch) == 0 && !s.sells() &&
		(tabular || s.shows(func(n *dom.Node) bool { return n.Atom == atom.Canvas }))
}

// isFigure reports whether text is a lone number, as on the tile of a dashboard: "1,284", "+3.2%", "$12k".
func isFigure(text string) bool {
	const longest, units = 14, 2
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return len(text) <= longest && letters <= units && locale.HasFigure(text)
}

func (s *screen) isVideo() bool {
	if s.declared&(declaresProduct|declaresThread|declaresService) != 0 {
		return false
	}
	placed := s.isAt(videoPlaces)
	declared := s.declared&declaresVideo != 0 && s.declared&(declaresArticle|opensAsArticle) == 0
	switch {
	case s.declared&opensAsVideo != 0:
		return placed || s.body.Prose <= readingMatter || s.body.long < 4
	case declared && (placed || s.body.Prose <= instructions && s.body.saying(blocks.SaysPitch) == 0):
		return true
	case placed:
		return s.body.Prose <= readingMatter && s.shows(isPlayer)
	}
	return s.isSmall() && s.body.Prose <= instructions && s.body.saying(blocks.SaysPitch) == 0 && !s.sells() && s.shows(isLoadedPlayer)
}

// isLoadedPlayer is a player with something to play, for a page on which nothing else speaks of a video.
// One that runs by itself, muted and without controls, is a backdrop.
func isLoadedPlayer(n *dom.Node) bool {
	if n.Atom != atom.Video {
		return isPlayer(n)
	}
	loaded := n.Attr("src") != "" || n.Attr("poster") != "" || n.Child(func(child *dom.Node) bool { return child.Atom == atom.Source }) != nil
	backdrop := n.HasAttr("autoplay") && n.HasAttr("muted") && !n.HasAttr("controls")
	return loaded && !backdrop && n.Attr("aria-hidden") != "true" && isPlayer(n)
}

// isPlayer is false for a video that only decorates, which loops without controls.
func isPlayer(n *dom.Node) bool {
	if n.Atom == atom.Iframe {
		has := func(part string) bool { return strings.Contains(n.Attr("src"), part) }
		return slices.ContainsFunc(playerAddresses, has) && !slices.ContainsFunc(notPlayerAddresses, has)
	}
	return n.Atom == atom.Video && (n.HasAttr("controls") || !n.HasAttr("loop"))
}

func (s *screen) isHelp() bool {
	if s.guess == Forum && !s.isSmall() || s.sells() {
		return false
	}
	if s.isNamed(lexicon.HelpTitle) || s.isAt(lexicon.FAQ) {
		return true
	}
	if s.isAt(helpPlaces) && (s.guess == Documentation || s.guess == Article && s.certainty < sure || s.isSmall() && s.typed() < 2) {
		return true
	}
	questions := s.count(func(b *blocks.Block) bool {
		return b.Asks() && b.Prose < 2*nameWeight/3 && (b.Heading > 0 || s.draft.Boxes[b.Box].Within&(blocks.Details|blocks.Definition|blocks.Button) != 0)
	})
	dominant := questions >= minQuestions && 4*questions >= 3*(s.body.Headings-1)
	return s.isSmall() && (dominant || s.declared&declaresFAQ != 0 && s.body.saying(blocks.SaysPitch) == 0) ||
		dominant && s.declared&declaresFAQ != 0 && s.declared&declaresArticle == 0 && s.guess != Landing && s.guess != Listing
}

func (s *screen) isForm() bool {
	const prosePerField, wordsPerField = 20, 40
	fields := s.typed() + s.choices + min(s.toggles+s.switches, 2)
	enough := s.typed() >= 2 && fields >= minFields || s.isSmall() && fields >= 2 && 2*s.body.wordsIn(blocks.Form) >= s.body.Words
	return enough && s.body.Prose <= prosePerField*(fields+1) && s.body.Words <= wordsPerField*(fields+2) &&
		s.declared&(declaresArticle|declaresThread) == 0 && !s.sells() && s.body.saying(blocks.SaysReply) < 2 &&
		s.body.saying(blocks.SaysSort) == 0 && s.body.Images <= fields
}

func (s *screen) isNews() bool {
	return s.declared&declaresNews != 0 || s.isAt(newsPlaces) && !s.isAt(blogPlaces)
}

// isCommentedArticle recognises an article whose comments outweigh it, so that it looks like a thread.
func (s *screen) isCommentedArticle() bool {
	if s.declared&declaresThread != 0 || s.isAt(forumPlaces) {
		return false
	}
	var prose int32
	for _, b := range s.draft.Blocks[s.draft.Title+1:] {
		if hints := s.draft.Boxes[b.Box].Hints &^ s.draft.Boxes[s.draft.Blocks[max(0, s.draft.Title)].Box].Hints; hints&blocks.HintComment != 0 && b.Prose > 0 {
			marked := s.declared&(declaresArticle|hasPublishedTime) != 0 || s.articleEndsBefore(b)
			return marked && prose >= instructions/2 && s.draft.Boxes[b.Box].Hints&blocks.HintThread == 0
		}
		prose += b.Prose
	}
	return false
}

// articleEndsBefore reports whether the title is in an article element and b is not. A thread's title stands above all its posts.
func (s *screen) articleEndsBefore(b blocks.Block) bool {
	if s.draft.Title == blocks.None {
		return false
	}
	nodeOf := func(b blocks.Block) *dom.Node { return s.doc.Nodes[s.draft.Boxes[b.Box].Node] }
	article := nodeOf(s.draft.Blocks[s.draft.Title]).Closest(func(n *dom.Node) bool { return n.Atom == atom.Article })
	return article != nil && !article.Contains(nodeOf(b))
}
