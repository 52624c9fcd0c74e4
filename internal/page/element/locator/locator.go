// Package locator describes an element so that it can be found on another visit, and finds it then.
//
// Unlike a fingerprint, a Locator is short enough for a person to read and edit, and its texts can be replaced to
// name another record. Unlike a target, it matches whole texts only: "Ann" never finds the row of "Ann Lee".
package locator

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// PlainText is the role of an element that is no control.
const PlainText = "text"

// OnHover is the one value of Hints.Shown.
const OnHover = "hover"

// Locator names an element. Name, Within and Under are patterns, as Matches reads them.
type Locator struct {
	Role string `json:"role"`
	Name string `json:"target,omitempty"`
	// Within are texts that its row or card must all show, and Column heads the cell of the first.
	Within []string `json:"within,omitempty"`
	Column string   `json:"column,omitempty"`
	// Under is a heading above it, the name of its form or dialog, or a text of a record around its own.
	Under string `json:"under,omitempty"`
	// Nth counts from 1 among Of elements that nothing else tells apart.
	Nth   int   `json:"nth,omitempty"`
	Of    int   `json:"of,omitempty"`
	Hints Hints `json:"hints,omitzero"`

	// NamesRecord is true when Name was filled in to say which record is meant, so that no other name will do.
	NamesRecord bool `json:"-"`
}

// Hints are what the markup said. They never choose a record.
type Hints struct {
	// ID, Name and TestID are attributes, and Link is where a link leads. They recognise a control that was reworded.
	ID     string `json:"id,omitempty"`
	Name   string `json:"name,omitempty"`
	TestID string `json:"testid,omitempty"`
	Link   string `json:"link,omitempty"`
	// Shown is OnHover for a control that its row shows only under the pointer.
	Shown string `json:"shown,omitempty"`

	// The rest is for tools that know only the standard roles and names. By is "text" or a CSS selector,
	// where those do not find the element. Tag is set for a native list, Row is its record's, and Frame selects its iframe.
	By    string `json:"by,omitempty"`
	Tag   string `json:"tag,omitempty"`
	Row   string `json:"row,omitempty"`
	Frame string `json:"frame,omitempty"`
}

// Any stands in a pattern for any text, or none. No page's text holds it.
const Any = "\x00"

// Matches reports whether a whole text fits a pattern, in any case and spacing.
func Matches(pattern, text string) bool {
	return fits(strings.ToLower(bare(pattern)), strings.ToLower(bare(text)))
}

// bare takes off the marks that forms put after a label.
func bare(text string) string {
	text = dom.Collapse(text)
	if trimmed := strings.TrimRight(text, " :*：＊"); trimmed != "" {
		return trimmed
	}
	return text
}

func fits(pattern, text string) bool {
	parts := strings.Split(pattern, Any)
	if len(parts) == 1 {
		return pattern == text
	}
	rest, ok := strings.CutPrefix(text, parts[0])
	for _, part := range parts[1 : len(parts)-1] {
		if !ok {
			return false
		}
		_, rest, ok = strings.Cut(rest, part)
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// MatchesOne reports whether any of the texts fits a pattern.
func MatchesOne(pattern string, texts []string) bool {
	return slices.ContainsFunc(texts, func(text string) bool { return Matches(pattern, text) })
}

// Show writes a pattern for a message.
func Show(pattern string) string { return strings.ReplaceAll(pattern, Any, "…") }
