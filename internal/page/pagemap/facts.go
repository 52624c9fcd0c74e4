package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/extract"
	"example.com/porthole/internal/page/untrusted"
)

// Fact is one of the key facts that head a map.
type Fact struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// maxFact bounds a fact's value, in bytes.
const maxFact = 200

// readFacts sets the key facts and returns the line that gives them.
func (pl *plan) readFacts(doc *dom.Document) string {
	pl.facts = []Fact{}
	var parts []string
	for _, fact := range extract.Facts(doc) {
		if value := Shorten(untrusted.Inline(fact.Value), maxFact); value != "" {
			pl.facts = append(pl.facts, Fact{fact.Name, value})
			parts = append(parts, fact.Name+": "+value)
		}
	}
	return untrusted.GuardLine(strings.Join(parts, " | "))
}
