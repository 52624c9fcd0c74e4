package search

import "example.com/porthole/internal/page/text/locale"

// The engines' own addresses.
const (
	BravePage      = "https://search.brave.com/search"
	DuckDuckGoPage = "https://html.duckduckgo.com/html/"
	BraveEndpoint  = "https://api.search.brave.com/res/v1/web/search"
)

// redirect is a link by which an engine counts clicks. target is the parameter that holds the real
// address; an advert has none.
type redirect struct{ domain, path, target string }

var redirects = []redirect{
	{"duckduckgo.com", "/l/", "uddg"},
	{"duckduckgo.com", "/y.js", ""},
	{"search.brave.com", "/a/redirect", ""},
	{"bing.com", "/aclick", ""},
	{"googleadservices.com", "/pagead/", ""},
}

var trackingParameters = []string{"utm_", "gclid=", "msclkid=", "fbclid="}

// marks are the words by which the engines' pages label an element, in its class, id or data-type.
type marks []string

var (
	// Where no result is marked, they are found by their layout alone.
	resultMarks    = marks{"web", "web-result"}
	snippetMarks   = marks{"result__snippet", "snippet-description", "generic-snippet"}
	advertMarks    = marks{"ad", "result--ad", "search-ad"}
	challengeMarks = marks{"anomaly-modal", "anomaly-modal__title", "challenge-form", "captcha", "captcha-wrapper"}
	emptyMarks     = marks{"no-results", "result--no-result"}
)

var challengeWords = locale.NewPhrases(
	"captcha", "not a robot", "not a bot", "are human", "human being", "bots use", "unusual traffic", "proof of work", "complete the following challenge",
	"are a human", "you're human", "you a robot", "you human", "automated requests", "automated queries", "checking your browser",
)

// noneWords say that nothing was found. fewWords do so only on a page without results.
var (
	noneWords = locale.NewPhrases("no results", "did not match any")
	fewWords  = locale.NewPhrases("not many great matches")
)

// refusedWords are SearXNG's for an engine that took it for a bot.
var refusedWords = locale.NewPhrases("captcha", "access denied", "too many requests")
