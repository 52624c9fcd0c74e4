package classify

import "example.com/porthole/internal/page/text/locale"

// Parts of the addresses of each kind of page.
//
//nolint:misspell // Not all addresses are English.
var (
	searchParameters = []string{"q", "query", "s", "k", "search", "keyword", "keywords", "search_query", "searchTerm", "term", "wd", "kw"}

	helpPlaces = locale.NewPhrases("help", "support", "hc", "kb", "help center", "knowledge base", "aide", "hilfe", "ayuda", "aiuto", "ajuda", "hulp")

	videoPlaces  = locale.NewPhrases("watch", "video", "videos", "shorts", "clip", "clips")
	manualPlaces = locale.NewPhrases("docs", "doc", "documentation", "reference", "manual", "api", "wiki", "dokumentation", "documentacion", "documentazione")
	forumPlaces  = locale.NewPhrases("forum", "forums", "thread", "threads", "discussion", "discussions", "viewtopic php", "showthread php", "foro", "foros", "bbs")
	blogPlaces   = locale.NewPhrases("blog", "blogs")
	newsPlaces   = locale.NewPhrases(
		"news", "newsroom", "politics", "actualites", "actualite", "nachrichten", "politik", "noticias", "notizie", "cronaca", "nieuws", "xinwen",
	)
)

// Parts of the address of a frame that plays a video, and of one that only looks so.
var (
	playerAddresses    = []string{"/embed/", "player", "/video"}
	notPlayerAddresses = []string{"map"}
)
