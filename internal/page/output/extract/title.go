package extract

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// minSharedWords separates two wordings of a title from two titles on one topic.
	minSharedWords = 3
	// maxTitleWords bounds the words of a declared title that are compared.
	maxTitleWords = 60
)

// title prefers what is declared, cut down to the heading where it only adds the site's name to it.
func (p *page) title() Claim {
	var heading, titleElement, subject Claim
	if p.heading != nil {
		heading = shown(p.heading, strings.TrimRight(aria.Content(p.doc, p.heading), " ¶\u200B"))
	}
	if n := p.doc.First(atom.Title); n != nil {
		titleElement = shown(n, p.doc.Title())
	}
	if !p.subject.Is(businessTypes...) || heading.Value == "" || strings.Contains(locale.FoldedAlphanumerics(heading.Value), locale.FoldedAlphanumerics(p.subject.Text("name"))) {
		subject = declared(p.subject.Get("headline", "name", "title"))
	}
	for _, claim := range []Claim{subject, declared(p.data.Meta.Get("og:title", "twitter:title", "citation_title", "dc.title")), heading, titleElement} {
		if claim.Value == "" || title.NamesSite(p.doc, claim.Value) && claim != titleElement {
			continue
		}
		if heading.Value != "" && (extends(claim.Value, heading.Value) || claim.Source.Syntax == schemaorg.MetaTag && rewords(claim.Value, heading.Value)) {
			return heading
		}
		claim.Value = p.withoutSiteName(withoutTags(claim.Value))
		return claim
	}
	return Claim{}
}

// extends reports whether text is the heading with something set before or after it.
func extends(text, heading string) bool {
	return slices.ContainsFunc(titleParts(text), func(part string) bool { return locale.FoldedAlphanumerics(part) == locale.FoldedAlphanumerics(heading) })
}

// rewords reports whether a title made for search engines or for sharing says what the heading does.
func rewords(text, heading string) bool {
	words := locale.Words(heading)
	titled := locale.Words(text)
	shared := locale.Shared(words, titled[:min(len(titled), maxTitleWords)])
	return shared >= minSharedWords && 2*shared >= len(words)
}

// titleParts returns what stands before and after each separator of a title, in pairs.
func titleParts(text string) []string {
	var parts []string
	for _, separator := range slices.Concat(title.Separators, []string{": "}) {
		for _, at := range []int{strings.LastIndex(text, separator), strings.Index(text, separator)} {
			if at > 0 {
				parts = append(parts, strings.TrimSpace(text[:at]), strings.TrimSpace(text[at+len(separator):]))
			}
		}
	}
	return parts
}

func (p *page) withoutSiteName(text string) string {
	parts := titleParts(text)
	for i, part := range parts {
		if rest := parts[i^1]; title.NamesSite(p.doc, part) && locale.HasLetter(rest) {
			return rest
		}
	}
	// In the title element, what follows a bar is the site or its section, whatever it is called.
	if at := strings.LastIndex(text, " | "); text == p.doc.Title() && at > len(text)/2 {
		return text[:at]
	}
	return text
}
