package action

import (
	"fmt"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxQuote, in bytes, is how much of a page's text a message repeats.
	maxQuote      = 60
	maxCandidates = 8
)

// page is a capture with its refs.
type page struct {
	doc  *dom.Document
	refs control.Refs
}

// excerpt makes a page's text fit for a message.
func excerpt(text string) string { return untrusted.Shorten(untrusted.Inline(text), maxQuote) }

// quote escapes backslashes too, or a page's \" would end the quotation and go on in our voice.
func quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(excerpt(text)) + `"`
}

func notActionable(reason, format string, args ...any) *fault.Error {
	return fault.New(fault.NotActionable, format, args...).WithDetails(fault.Details{Reason: reason})
}

func (p page) candidate(n *dom.Node) fault.Candidate {
	c := control.At(p.doc, n)
	if c == nil {
		role, name := aria.Role(n), aria.Name(p.doc, n)
		if name == "" {
			name = n.VisibleText()
		}
		if role == "" || role == "none" {
			role = n.Tag
		}
		return fault.Candidate{Role: excerpt(role), Name: excerpt(name), Context: excerpt(control.Context(p.doc, n))}
	}
	context := control.Context(p.doc, c.Node)
	if print := identity.Of(p.doc, c.Node); context == "" || !print.Repeats && print.Title != nil {
		if context = print.Context(); print.Title != nil {
			context = print.Title.Text
		}
	}
	if context == "" || context == c.Name {
		context = c.Group.Name
	}
	return fault.Candidate{Ref: p.refs(c.Node), Role: c.Role, Name: excerpt(c.Name), Context: excerpt(context)}
}

func (p page) candidates(nodes []*dom.Node) []fault.Candidate {
	var found []fault.Candidate
	for _, n := range nodes[:min(len(nodes), maxCandidates)] {
		found = append(found, p.candidate(n))
	}
	return found
}

// describe names an element as messages do: @49 button "Add to cart".
func (p page) describe(n *dom.Node) string {
	c := p.candidate(n)
	c.Context = ""
	return describeCandidate(c)
}

func (p page) describeInContext(n *dom.Node) string { return describeCandidate(p.candidate(n)) }

func describeCandidate(c fault.Candidate) string {
	text := c.Role
	if c.Ref != 0 {
		text = refText(c.Ref) + " " + text
	}
	if c.Name != "" {
		text += " " + quote(c.Name)
	}
	if c.Context != "" && c.Context != "Page" {
		text += " in " + quote(c.Context)
	}
	return text
}

func describePrint(p *identity.Print) string {
	return describeCandidate(fault.Candidate{Role: p.Role, Name: p.Name, Context: p.Context()})
}

func listCandidates(candidates []fault.Candidate, total int) string {
	described := make([]string, len(candidates))
	for i, c := range candidates {
		described[i] = describeCandidate(c)
	}
	return listSome(described, total)
}

func listSome(items []string, total int) string {
	text := strings.Join(items, ", ")
	if total > len(items) {
		text += fmt.Sprintf(" and %d more", total-len(items))
	}
	return text
}

// maxListed is how many options a message lists.
const maxListed = 15

func listQuoted(texts []string) string {
	var quoted []string
	for _, text := range texts[:min(len(texts), maxListed)] {
		quoted = append(quoted, quote(text))
	}
	return listSome(quoted, len(texts))
}
