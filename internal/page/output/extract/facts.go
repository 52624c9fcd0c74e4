package extract

import (
	"strings"
	"time"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Fact is one of the things that a reader wants to know first. Its Value is the page's text.
type Fact struct{ Name, Value string }

// maxFactBytes keeps a fact to part of a line.
const maxFactBytes = 160

// Facts returns the key facts of a page: who wrote it and when, and for a declared event, business,
// video or the like, its time, place or length.
func Facts(doc *dom.Document) []Fact {
	p := pageOf(doc)
	author := p.author()
	published, modified := p.dates()
	for _, claim := range []*Claim{&author, &published, &modified} {
		if claim.Source.Syntax == FromDOM && !mayHaveByline(classify.Of(doc)) {
			claim.Value = ""
		}
	}
	if title.NamesSite(doc, author.Value) || p.contradicts(author) {
		author.Value = ""
	}
	var facts []Fact
	add := func(name, value string) {
		if value != "" {
			facts = append(facts, Fact{name, untrusted.Shorten(value, maxFactBytes)})
		}
	}
	add("Author", author.Value)
	add("Published", day(published.Value))
	if day(modified.Value) > day(published.Value) {
		add("Updated", day(modified.Value))
	}
	for _, claim := range KeyClaims(doc) {
		add(strings.ToUpper(claim.Field[:1])+claim.Field[1:], claim.Value)
	}
	return facts
}

// contradicts reports whether the page's byline names someone other than the author that it declares, as when that is an editor's account.
func (p *page) contradicts(author Claim) bool {
	if author.Value == "" || author.Source.Syntax == FromDOM {
		return false
	}
	byline := locale.Words(p.shownAuthor().Value)
	return len(byline) > 1 && locale.Shared(byline, locale.Words(author.Value)) == 0
}

// mayHaveByline is false for a page on which a name or a date near the title is that of one of its entries.
func mayHaveByline(t classify.Type) bool {
	switch t {
	case classify.Listing, classify.SearchResults, classify.Dashboard, classify.Settings, classify.Form, classify.Login,
		classify.Checkout, classify.Landing, classify.Error, classify.Blocked, classify.PDF:
		return false
	}
	return true
}

// KeyClaims returns the key properties of the declared thing that the page is about.
func KeyClaims(doc *dom.Document) []Claim {
	var claims []Claim
	for claim, isKey := range propertiesOf(pageOf(doc).subject) {
		if last := len(claims) - 1; claim.Field == "currency" && last >= 0 && claims[last].Field == "price" {
			claims[last].Value += " " + claim.Value
		} else if isKey {
			claims = append(claims, claim)
		}
	}
	return claims
}

func day(iso string) string { return iso[:min(len(iso), len(time.DateOnly))] }
