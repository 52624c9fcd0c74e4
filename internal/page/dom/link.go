package dom

import (
	"slices"
	"strings"
	"unicode"
)

// Scheme returns what stands before a link's colon, in lower case and without the blanks that could disguise it.
// It is "" for a link with no colon.
func Scheme(link string) string {
	scheme, _, found := strings.Cut(link, ":")
	if !found {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if r <= ' ' || unicode.IsSpace(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, scheme)
}

// Resolve makes a link that stands on n absolute, where the page's address is known. It leaves out a user and password.
func (n *Node) Resolve(link string) string {
	link = WithoutUser(strings.TrimSpace(link))
	base := n.Scope.Frame.Base
	if base == nil {
		return link
	}
	resolved, err := base.Parse(link)
	if err != nil {
		return link
	}
	resolved.User = nil
	return resolved.String()
}

// WithoutUser leaves the user and password out of a link. It works on the text, so that it also serves one that does not parse.
func WithoutUser(link string) string {
	scheme, rest, found := strings.Cut(link, "//")
	if !found || strings.ContainsAny(scheme, "/?#,") {
		return link
	}
	if at := strings.LastIndexByte(rest, '@'); at >= 0 {
		if end := strings.IndexAny(rest, "/?#"); end >= 0 {
			at = strings.LastIndexByte(rest[:end], '@')
		}
		return scheme + "//" + rest[at+1:]
	}
	return link
}

// IsAddress reports whether a link names something, rather than being empty or holding a program or a document itself.
func IsAddress(link string) bool {
	return link != "" && !slices.Contains([]string{"javascript", "vbscript", "data", "blob", "about"}, Scheme(link))
}

// LeadsNowhere reports whether n's href is missing, or only there so that a script can take the click.
func (n *Node) LeadsNowhere() bool {
	href := strings.TrimSpace(n.Attr("href"))
	return href == "" || href == "#" || href == "#!" || Scheme(href) == "javascript"
}
