package markup

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// addressEnds are what parts one address from the next in a value such as srcset, style or a refresh.
const addressEnds = " \t\r\n\f\"<>"

// withoutUsers returns attrs with no user and password in any address. It copies them only to change one.
func withoutUsers(attrs []dom.Attr) []dom.Attr {
	for i, attr := range attrs {
		if !strings.Contains(attr.Value, "@") {
			continue
		}
		if value := valueWithoutUsers(attr); value != attr.Value {
			attrs = slices.Clone(attrs)
			attrs[i].Value = value
		}
	}
	return attrs
}

func valueWithoutUsers(attr dom.Attr) string {
	rest := attr.Value
	if attr.Name == "href" || attr.Name == "src" || attr.Name == "action" {
		rest = dom.WithoutUser(rest) // A lone address may have a space in its password.
	}
	var kept strings.Builder
	for {
		before, after, found := strings.Cut(rest, "//")
		kept.WriteString(before)
		if !found {
			return kept.String()
		}
		end := strings.IndexAny(after, addressEnds+"/?#")
		if end < 0 {
			end = len(after)
		}
		kept.WriteString(dom.WithoutUser("//" + after[:end]))
		rest = after[end:]
	}
}
