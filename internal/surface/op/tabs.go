package op

import (
	"fmt"
	"strings"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/untrusted"
)

// maxTabText bounds, in bytes, a title or an address in the text of the tab table.
const maxTabText = 200

func tabsEntry() entry[porthole.TabsRequest, porthole.TabsResult] {
	return entry[porthole.TabsRequest, porthole.TabsResult]{
		About: About{
			Name:    "tabs",
			Summary: "List, open, switch and close tabs",
			Help: "ACTION is list, open with a URL, or switch or close with a tab's id. The table marks the current tab with *,\n" +
				"and says who opened each and why. Any operation takes --tab ID to work in another tab.",
			Tool:        "List, open, switch or close tabs. Other tools use the current tab, marked *, unless given tab.",
			Positional:  []string{"action", "target"},
			Examples:    []string{"porthole tabs -t work", "porthole tabs open https://example.com -t work", "porthole tabs switch t2 -t work"},
			ExampleCall: `{"action":"switch","tab":"t2"}`,
			// Closing a tab loses what was typed in it.
			Destructive: true,
		},
		method: (*porthole.Client).Tabs,
		text:   tabTable,
	}
}

func tabTable(_ porthole.TabsRequest, result *porthole.TabsResult) string {
	if len(result.Tabs) == 0 {
		return "no tab is open"
	}
	clean := func(text string) string { return untrusted.Shorten(untrusted.Inline(text), maxTabText) }
	var lines []string
	for _, tab := range result.Tabs {
		mark, origin := "", clean(tab.OpenedBy)
		if tab.Current {
			mark = "*"
		}
		if tab.Opener != "" {
			origin = tab.Opener + ", " + tab.Reason
		}
		lines = append(lines, fmt.Sprintf("%s%s %s (opened by %s) %s", tab.ID, mark, clean(tab.URL), origin, clean(tab.Title)))
	}
	return untrusted.Wrap(strings.Join(lines, "\n")) + noteLines(result.Notes)
}

func noteLines(notes []string) (text string) {
	for _, note := range notes {
		text += "\nNote: " + untrusted.Inline(note)
	}
	return text
}
