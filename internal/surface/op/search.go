package op

import (
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// What a Model gets of a search, in tokens.
const searchBudget, snippetTokens = 3000, 90

func searchEntry() entry[porthole.SearchRequest, porthole.SearchResult] {
	return entry[porthole.SearchRequest, porthole.SearchResult]{
		About: About{
			Name:    "search",
			Summary: "Search the web: titles, URLs and snippets, without adverts",
			Help: "With --searxng-url or --brave-key it uses that API. Otherwise it opens one result page of Brave, then of\n" +
				"DuckDuckGo, on your behalf and whatever their robots.txt says.",
			Tool:        "Search the web: titles, URLs and snippets. To search within a page, use find.",
			Positional:  []string{"query"},
			Examples:    []string{`porthole search "trail running shoes"`, `porthole search "go iterators" --searxng-url http://localhost:8888 --json`},
			ExampleCall: `{"query":"trail running shoes"}`,
			ReadOnly:    true,
		},
		method:    (*porthole.Client).Search,
		text:      searchText,
		modelText: searchForModel,
		remarks:   func(result *porthole.SearchResult) []string { return result.Notes },
	}
}

func searchText(_ porthole.SearchRequest, result *porthole.SearchResult) string {
	if len(result.Results) == 0 {
		return result.Engine + " has no results"
	}
	entries := make([]string, len(result.Results))
	for i, hit := range result.Results {
		entries[i] = strings.TrimSpace(fmt.Sprintf("%d. %s\n   %s\n   %s", i+1, hit.Title, hit.URL, hit.Snippet))
	}
	return strings.Join(entries, "\n")
}

func searchForModel(_ porthole.SearchRequest, result *porthole.SearchResult) string {
	head, notes := fmt.Sprintf("Results from %s: %d", result.Engine, len(result.Results)), noteLines(result.Notes)
	if len(result.Results) == 0 {
		return head + notes
	}
	safe := func(text string) string {
		return pagemap.Flagged(untrusted.Clean(tokens.Truncate(text, snippetTokens)))
	}
	const cutNote = "\nNote: results left out to fit: %d"
	room := searchBudget - untrusted.WrapTokens - tokens.Count(head+notes+cutNote)
	var entries []string
	for i, hit := range result.Results {
		entry := strings.TrimSpace(fmt.Sprintf("%d. %s\n%s\n%s", i+1, safe(hit.Title), untrusted.Inline(hit.URL), safe(hit.Snippet)))
		if cost := tokens.Count(entry) + 1; cost <= room {
			entries, room = append(entries, entry), room-cost
		}
	}
	if cut := len(result.Results) - len(entries); cut > 0 {
		notes += fmt.Sprintf(cutNote, cut)
	}
	return head + "\n" + untrusted.Wrap(strings.Join(entries, "\n")) + notes
}
