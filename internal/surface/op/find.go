package op

import "example.com/porthole"

func findEntry() entry[porthole.FindRequest, porthole.FindResult] {
	return entry[porthole.FindRequest, porthole.FindResult]{
		About: About{
			Name:    "find",
			Summary: "Search all of a page's text and controls, folded ones included",
			Help: "A query is free words and clauses: type:button, group:\"Login Form\", in:footer, id:1,3, href:/cart,\n" +
				"label~text, label~/regex/, placeholder~text, intent:login, line:240-260 of a value. A leading - or ! negates a clause.",
			Tool:       "Search one page's text and controls, folded ones too. Gives matches with their refs and context.",
			Positional: []string{"query", "source"},
			Examples: []string{
				"porthole find 'more information' https://example.com",
				"porthole find 'type:link in:footer' page.html",
			},
			ExampleCall: `{"query":"type:button add to cart"}`,
			ReadOnly:    true,
		},
		method: (*porthole.Client).Find,
		text:   func(_ porthole.FindRequest, result *porthole.FindResult) string { return result.Text },
	}
}
