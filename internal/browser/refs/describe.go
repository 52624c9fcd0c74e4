package refs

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
	maxQuote = 60
	// MaxCandidates is how many elements an error offers.
	MaxCandidates = 8
)

// Excerpt makes a page's text fit for a message.
func Excerpt(text string) string { return untrusted.Shorten(untrusted.Inline(text), maxQuote) }

// Quote puts an Excerpt in quotation marks. It escapes backslashes too, or a page's \" would end the quotation and go on in our voice.
func Quote(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(Excerpt(text)) + `"`
}

// Candidate returns what a message says of an element.
func Candidate(doc *dom.Document, refs control.Refs, n *dom.Node) fault.Candidate {
	c := control.At(doc, n)
	if c == nil {
		role, name := aria.Role(n), aria.Name(doc, n)
		if name == "" {
			name = n.VisibleText()
		}
		if role == "" || role == "none" {
			role = n.Tag
		}
		return fault.Candidate{Role: Excerpt(role), Name: Excerpt(name), Context: Excerpt(control.Context(doc, n))}
	}
	context := control.Context(doc, c.Node)
	if print := identity.Of(doc, c.Node); context == "" || !print.Repeats && print.Title != nil {
		if context = print.Context(); print.Title != nil {
			context = print.Title.Text
		}
	}
	if context == "" || context == c.Name {
		context = c.Group.Name
	}
	return fault.Candidate{Ref: refs(c.Node), Role: c.Role, Name: Excerpt(c.Name), Context: Excerpt(context)}
}

// Candidates is Candidate for the first MaxCandidates nodes.
func Candidates(doc *dom.Document, refs control.Refs, nodes []*dom.Node) []fault.Candidate {
	var found []fault.Candidate
	for _, n := range nodes[:min(len(nodes), MaxCandidates)] {
		found = append(found, Candidate(doc, refs, n))
	}
	return found
}

// Describe names an element as messages do: @49 button "Add to cart" in "Kettle".
func Describe(c fault.Candidate) string {
	text := c.Role
	if c.Ref != 0 {
		text = fmt.Sprintf("@%d %s", c.Ref, text)
	}
	if c.Name != "" {
		text += " " + Quote(c.Name)
	}
	if c.Context != "" && c.Context != "Page" {
		text += " in " + Quote(c.Context)
	}
	return text
}

// DescribePrint is Describe for an element that may have left the page.
func DescribePrint(p *identity.Print) string {
	return Describe(fault.Candidate{Role: p.Role, Name: p.Name, Context: p.Context()})
}

// List describes the first candidates of total, and counts the others.
func List(candidates []fault.Candidate, total int) string {
	described := make([]string, len(candidates))
	for i, c := range candidates {
		described[i] = Describe(c)
	}
	return JoinSome(described, total)
}

// JoinSome lists the first items of total, and counts the others.
func JoinSome(items []string, total int) string {
	text := strings.Join(items, ", ")
	if total > len(items) {
		text += fmt.Sprintf(" and %d more", total-len(items))
	}
	return text
}
