package extract

import (
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/subject"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxHeadings is how many headings are weighed as the page's title.
	maxHeadings = 40
	// maxHeadingNodes separates a heading from one whose end tag is missing.
	maxHeadingNodes = 60
	// minSharedWords separates two wordings of a title from two titles on one topic.
	minSharedWords = 3
	// maxTitleWords bounds the words of a declared title that are compared.
	maxTitleWords = 60
)

// What a heading's rank and place add to its likeness to the declared titles, which is from 0 to 1.
const (
	contentH1     = 0.2
	furnitureH1   = -0.3
	lesserHeading = -0.6
)

// findHeading returns the heading that is most like the page's declared titles, favouring h1.
func (p *page) findHeading() *dom.Node {
	titled := subject.TitleWordsOf(p.doc)
	var best *dom.Node
	bestScore, seen := 0.0, 0
	for _, n := range p.doc.Nodes {
		level := headingLevel(n)
		if level == 0 || level > 2 || !n.Hidden.Rendered() || n.Size() > maxHeadingNodes || n.Scope.Frame != p.doc.Root.Scope.Frame {
			continue
		}
		if seen++; seen > maxHeadings && (level > 1 || seen > 10*maxHeadings) {
			continue
		}
		if score := p.headingScore(n, level, titled); score > bestScore {
			best, bestScore = n, score
		}
	}
	return best
}

// headingScore is above 0 for any h1 of the content, and for an h2 that repeats most of the title.
func (p *page) headingScore(n *dom.Node, level int, titled subject.TitleWords) float64 {
	text := aria.Content(p.doc, n)
	words := slices.Compact(slices.Sorted(slices.Values(locale.Words(text))))
	if len(words) == 0 || p.namesSite(text) {
		return 0
	}
	likeness := 2 * float64(titled.Count(words)) / float64(len(words)+len(titled))
	switch region := control.RegionOf(p.doc, n); {
	case level > 1:
		return likeness + lesserHeading
	case region == control.Nav || region == control.Footer || region == control.Dialog || region == control.Aside:
		return likeness + furnitureH1
	}
	return likeness + contentH1
}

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
		if claim.Value == "" || p.namesSite(claim.Value) && claim != titleElement {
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

// extends reports whether title is the heading with something set before or after it.
func extends(title, heading string) bool {
	return slices.ContainsFunc(titleParts(title), func(part string) bool { return locale.FoldedAlphanumerics(part) == locale.FoldedAlphanumerics(heading) })
}

// rewords reports whether a title made for search engines or for sharing says what the heading does.
func rewords(title, heading string) bool {
	words := locale.Words(heading)
	titled := locale.Words(title)
	shared := locale.Shared(words, titled[:min(len(titled), maxTitleWords)])
	return shared >= minSharedWords && 2*shared >= len(words)
}

// titleParts returns what stands before and after each separator of a title, in pairs.
func titleParts(title string) []string {
	var parts []string
	for _, separator := range titleSeparators {
		for _, at := range []int{strings.LastIndex(title, separator), strings.Index(title, separator)} {
			if at > 0 {
				parts = append(parts, strings.TrimSpace(title[:at]), strings.TrimSpace(title[at+len(separator):]))
			}
		}
	}
	return parts
}

func (p *page) withoutSiteName(title string) string {
	parts := titleParts(title)
	for i, part := range parts {
		if rest := parts[i^1]; p.namesSite(part) && locale.HasLetter(rest) {
			return rest
		}
	}
	// In the title element, what follows a bar is the site or its section, whatever it is called.
	if at := strings.LastIndex(title, " | "); title == p.doc.Title() && at > len(title)/2 {
		return title[:at]
	}
	return title
}

// namesSite reports whether text is just the site's declared name or its host's.
func (p *page) namesSite(text string) bool {
	name := locale.FoldedAlphanumerics(text)
	if name == "" {
		return false
	}
	if name == locale.FoldedAlphanumerics(p.data.Meta.Text("og:site_name")) {
		return true
	}
	address, err := url.Parse(p.doc.URL)
	if err != nil {
		return false
	}
	host := strings.TrimPrefix(address.Hostname(), "www.")
	labels := strings.Split(host, ".")
	return name == locale.FoldedAlphanumerics(host) || slices.ContainsFunc(labels[max(0, len(labels)-2):len(labels)-1], func(label string) bool { return locale.FoldedAlphanumerics(label) == name })
}
