// Package ariatest compares roles and names with Chromium's accessibility tree.
package ariatest

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Method is the CDP method whose result is a Tree.
const Method = "Accessibility.getFullAXTree"

// Tree is Chromium's accessibility tree of a top frame.
type Tree struct {
	Nodes []struct {
		Ignored     bool  `json:"ignored"`
		BackendID   int32 `json:"backendDOMNodeId"`
		Role        value `json:"role"`
		Name        value `json:"name"`
		Description value `json:"description"`
	} `json:"nodes"`
}

type value struct {
	Value string `json:"value"`
}

// Reading is what is said of one element.
type Reading struct{ Role, Name, Description string }

// Read returns porthole's reading of n.
func Read(doc *dom.Document, n *dom.Node) Reading {
	return Reading{standardRole(aria.Role(n)), aria.Name(doc, n), aria.Description(doc, n)}
}

// Pair is an element of a live page with Chromium's reading of it.
type Pair struct {
	Node     *dom.Node
	Chromium Reading
}

// Pairs returns the elements that Chromium exposes, with its roles spelt as ARIA spells them.
func (t *Tree) Pairs(doc *dom.Document) []Pair {
	readings := map[int32]Reading{}
	for _, n := range t.Nodes {
		if !n.Ignored {
			readings[n.BackendID] = Reading{standardRole(n.Role.Value), dom.Collapse(n.Name.Value), dom.Collapse(n.Description.Value)}
		}
	}
	var pairs []Pair
	for _, n := range doc.Nodes {
		if reading, ok := readings[n.BackendID]; ok && n.Kind == dom.ElementNode && !n.Has(dom.Generated) && n.Scope.Frame == doc.Root.Scope.Frame {
			pairs = append(pairs, Pair{n, reading})
		}
	}
	return pairs
}

// standardRole turns the roles that only Chromium has into the nearest of ARIA's.
func standardRole(role string) string {
	switch role {
	case "image":
		return "img"
	case "DisclosureTriangle", "DisclosureTriangleGrouped", "ColorWell":
		return "button"
	case "Date", "DateTime", "InputTime":
		return "textbox"
	case "doc-backlink", "doc-biblioref", "doc-glossref", "doc-noteref":
		return "link"
	case "none", "generic", "sectionheader", "sectionfooter", "LabelText", "Legend", "Figcaption", "DescriptionList", "LineBreak", "Abbr":
		return ""
	}
	return role
}
