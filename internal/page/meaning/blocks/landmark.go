package blocks

import (
	"math/bits"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// Landmark is a set of the kinds of element, by tag or role, that text can lie in.
type Landmark uint32

// The kinds of Landmark.
const (
	Nav Landmark = 1 << iota
	Header
	Footer
	Aside
	Main
	Article
	Form
	Dialog
	Table
	Item
	Figure
	Quote
	Pre
	Details
	Definition
	Paragraph
	Button
	// Embed is a frame from another origin.
	Embed
	AriaHidden
	// heading1 is followed by the five lower levels.
	heading1

	landmarkCount = 19
)

func (l Landmark) headingLevel() int32 {
	if l < heading1 {
		return 0
	}
	return int32(bits.TrailingZeros32(uint32(l/heading1))) + 1
}

// HeadingLevel returns the level of a heading element, from 1 to 6, or else 0.
func HeadingLevel(n *dom.Node) int {
	switch n.Atom {
	case atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6:
		return int(n.Tag[1] - '0')
	}
	if n.Attr("role") != "heading" {
		return 0
	}
	if level := n.Attr("aria-level"); len(level) == 1 && '1' <= level[0] && level[0] <= '6' {
		return int(level[0] - '0')
	}
	return 2
}

// LandmarkOf returns what the element itself is.
func LandmarkOf(n *dom.Node) Landmark {
	landmark := tagLandmark(n.Atom) | roleLandmark(n.Attr("role"))
	if level := HeadingLevel(n); level > 0 {
		landmark |= heading1 << (level - 1)
	}
	if n.Kind == dom.DocumentNode && n.Scope.Frame.CrossOrigin {
		landmark |= Embed
	}
	if n.Attr("aria-hidden") == "true" {
		landmark |= AriaHidden
	}
	return landmark
}

func tagLandmark(tag atom.Atom) Landmark {
	switch tag {
	case atom.Nav:
		return Nav
	case atom.Header:
		return Header
	case atom.Footer:
		return Footer
	case atom.Aside:
		return Aside
	case atom.Main:
		return Main
	case atom.Article:
		return Article
	case atom.Form:
		return Form
	case atom.Dialog:
		return Dialog
	case atom.Table:
		return Table
	case atom.Li:
		return Item
	case atom.Figure:
		return Figure
	case atom.Blockquote:
		return Quote
	case atom.Pre:
		return Pre
	case atom.Details:
		return Details
	case atom.Dl:
		return Definition
	case atom.P:
		return Paragraph
	case atom.Button, atom.Label:
		return Button
	}
	return 0
}

func roleLandmark(role string) Landmark {
	switch role {
	case "navigation", "menu", "menubar":
		return Nav
	case "banner":
		return Header
	case "contentinfo":
		return Footer
	case "complementary":
		return Aside
	case "main":
		return Main
	case "article":
		return Article
	case "form", "search":
		return Form
	case "dialog", "alertdialog":
		return Dialog
	case "table", "grid":
		return Table
	case "listitem":
		return Item
	case "button", "tab", "option":
		return Button
	}
	return 0
}
