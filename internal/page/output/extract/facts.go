package extract

import (
	"strings"
	"time"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/lexicon"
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
	if author.Source.Syntax == schemaorg.MetaTag && !p.tagNamesWriter(author.Value) {
		author = p.shownAuthor()
	}
	published, modified := p.dates()
	if classify.Of(doc) == classify.Unknown && published.Source.Syntax == FromDOM && !p.isDateline(published.Source.Node, author.Value != "") {
		published = Claim{}
	}
	var first, last string
	if mayHaveByline(classify.Of(doc)) {
		first, last = p.agreedDays(published, modified)
	} else {
		author.Value, first, last = ifDeclared(author), day(ifDeclared(published)), day(ifDeclared(modified))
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
	add("Published", first)
	if last > first {
		add("Updated", last)
	}
	for _, claim := range KeyClaims(doc) {
		add(strings.ToUpper(claim.Field[:1])+claim.Field[1:], claim.Value)
	}
	return facts
}

// isDateline reports whether a date on a page that is not known to be a story is the page's own. One above the title is that
// of the last row of whatever comes before, one on a button is a picker's value, and one after other words is a deadline or the like.
func (p *page) isDateline(date *dom.Node, hasAuthor bool) bool {
	if p.heading != nil && date.Index < p.heading.Index || date.Closest(func(n *dom.Node) bool { return aria.Role(n) == "button" }) != nil {
		return false
	}
	label := dateLabel(date)
	_, alone := p.locale.ParseDate(label)
	return alone || hasAuthor || marksAuthor(date) || lexicon.Published.In(label)
}

func ifDeclared(claim Claim) string {
	if claim.Source.Syntax == FromDOM {
		return ""
	}
	return claim.Value
}

// tagNamesWriter reports whether the author of a meta tag is likely to have written this page. Outside
// a story it is mostly the owner of the site, and in a PDF the account that saved it, unless the text has the name too.
func (p *page) tagNamesWriter(name string) bool {
	if p.doc.IsPDF() {
		firstPage := section.Page(p.doc, 1)
		return firstPage != nil && locale.Shared(locale.Words(name), locale.Words(firstPage.VisibleText())) > 0
	}
	return classify.Of(p.doc) == classify.Article || classify.Of(p.doc) == classify.News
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
