package action

import (
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// page is a capture with its refs.
type page struct {
	doc  *dom.Document
	refs control.Refs
}

func excerpt(text string) string { return refs.Excerpt(text) }

func quote(text string) string { return refs.Quote(text) }

func notActionable(reason, format string, args ...any) *fault.Error {
	return fault.New(fault.NotActionable, format, args...).WithDetails(fault.Details{Reason: reason})
}

func (p page) candidates(nodes []*dom.Node) []fault.Candidate {
	return refs.Candidates(p.doc, p.refs, nodes)
}

// describe names an element as messages do: @49 button "Add to cart".
func (p page) describe(n *dom.Node) string {
	c := refs.Candidate(p.doc, p.refs, n)
	c.Context = ""
	return refs.Describe(c)
}

func (p page) describeInContext(n *dom.Node) string {
	return refs.Describe(refs.Candidate(p.doc, p.refs, n))
}

// maxListed is how many options a message lists.
const maxListed = 15

func listQuoted(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), maxListed)] {
		quoted = append(quoted, quote(text))
	}
	return refs.JoinSome(quoted, len(texts))
}
