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
	landmark := tagLandmarks[n.Atom] | roleLandmarks[n.Attr("role")]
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

var tagLandmarks = map[atom.Atom]Landmark{
	atom.Nav:        Nav,
	atom.Header:     Header,
	atom.Footer:     Footer,
	atom.Aside:      Aside,
	atom.Main:       Main,
	atom.Article:    Article,
	atom.Form:       Form,
	atom.Dialog:     Dialog,
	atom.Table:      Table,
	atom.Li:         Item,
	atom.Figure:     Figure,
	atom.Blockquote: Quote,
	atom.Pre:        Pre,
	atom.Details:    Details,
	atom.Dl:         Definition,
	atom.P:          Paragraph,
	atom.Button:     Button,
	atom.Label:      Button,
}

var roleLandmarks = map[string]Landmark{
	"navigation":    Nav,
	"menu":          Nav,
	"menubar":       Nav,
	"banner":        Header,
	"contentinfo":   Footer,
	"complementary": Aside,
	"main":          Main,
	"article":       Article,
	"form":          Form,
	"search":        Form,
	"dialog":        Dialog,
	"alertdialog":   Dialog,
	"table":         Table,
	"grid":          Table,
	"listitem":      Item,
	"button":        Button,
	"tab":           Button,
	"option":        Button,
}
