package extract

import (
	"strings"
	"time"

	"example.com/porthole/internal/page/dom"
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
	published, modified := p.dates()
	var facts []Fact
	add := func(name, value string) {
		if value != "" {
			facts = append(facts, Fact{name, untrusted.Shorten(value, maxFactBytes)})
		}
	}
	add("Author", p.author().Value)
	add("Published", day(published.Value))
	if day(modified.Value) > day(published.Value) {
		add("Updated", day(modified.Value))
	}
	for _, claim := range KeyClaims(doc) {
		add(strings.ToUpper(claim.Field[:1])+claim.Field[1:], claim.Value)
	}
	return facts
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
