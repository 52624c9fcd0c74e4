package htmlfile

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// IsVoid reports whether an element of this name has no content and no end tag.
func IsVoid(tag string) bool {
	switch tag {
	case "area", "base", "br", "col", "embed", "frame", "hr", "img", "input", "keygen", "link", "meta", "param", "source", "track", "wbr":
		return true
	}
	return false
}

// isFormatting reports whether the parser carries an unclosed element of this name into later blocks.
func isFormatting(tag string) bool {
	switch tag {
	case "b", "big", "code", "em", "font", "i", "s", "small", "strike", "strong", "tt", "u":
		return true
	}
	return false
}

// closesImplicitly reports whether a start tag ends the open element, whose end tag is optional.
func closesImplicitly(start, open string) bool {
	switch open {
	case "p":
		return defaultDisplay(atom.Lookup([]byte(start))) == dom.Block
	case "li", "option", "tr", "a":
		return start == open
	case "dd", "dt":
		return start == "dd" || start == "dt"
	case "td", "th":
		return start == "td" || start == "th" || start == "tr"
	}
	return false
}

// defaultDisplay is how an element flows by the browser's own style sheet.
func defaultDisplay(tag atom.Atom) dom.Display {
	switch tag {
	case atom.Html, atom.Body, atom.Div, atom.P, atom.H1, atom.H2, atom.H3, atom.H4, atom.H5, atom.H6, atom.Hgroup,
		atom.Ul, atom.Ol, atom.Menu, atom.Dir, atom.Li, atom.Dl, atom.Dt, atom.Dd, atom.Table, atom.Caption, atom.Thead,
		atom.Tbody, atom.Tfoot, atom.Tr, atom.Form, atom.Fieldset, atom.Legend, atom.Section, atom.Article, atom.Aside,
		atom.Nav, atom.Header, atom.Footer, atom.Main, atom.Search, atom.Figure, atom.Figcaption, atom.Blockquote,
		atom.Details, atom.Summary, atom.Dialog, atom.Address, atom.Hr, atom.Center, atom.Option, atom.Optgroup,
		atom.Pre, atom.Listing, atom.Xmp, atom.Plaintext, atom.Frameset, atom.Frame:
		return dom.Block
	case atom.Td, atom.Th, atom.Marquee:
		return dom.InlineBlock
	}
	if isReplaced(tag) {
		return dom.InlineBlock
	}
	return dom.Inline
}

// isReplaced reports whether an element is a box of its own even when its display is inline.
func isReplaced(tag atom.Atom) bool {
	switch tag {
	case atom.Button, atom.Img, atom.Input, atom.Select, atom.Textarea, atom.Meter, atom.Progress, atom.Svg,
		atom.Video, atom.Audio, atom.Canvas, atom.Iframe, atom.Embed, atom.Object:
		return true
	}
	return false
}

func isMetadata(n *dom.Node) bool {
	switch n.Atom {
	case atom.Head, atom.Script, atom.Style, atom.Template, atom.Noscript, atom.Title, atom.Meta, atom.Link, atom.Base,
		atom.Noembed, atom.Noframes:
		return true
	}
	return n.Has(dom.Foreign) && (n.Tag == "desc" || n.Tag == "metadata")
}

// isUndisplayed reports whether the browser's own style sheet gives an element no box.
func isUndisplayed(n *dom.Node) bool {
	switch n.Atom {
	case atom.Datalist, atom.Param, atom.Rp, atom.Source, atom.Track, atom.Area:
		return true
	case atom.Dialog:
		return !n.HasAttr("open")
	case atom.Audio:
		return !n.HasAttr("controls")
	}
	if n.Has(dom.Foreign) {
		switch n.Tag {
		case "defs", "symbol", "clippath", "mask", "pattern", "annotation", "annotation-xml":
			return true
		}
	}
	return false
}

// hidesChildren reports whether an element's children are a fallback or a default value.
func hidesChildren(tag atom.Atom) bool {
	switch tag {
	case atom.Textarea, atom.Video, atom.Audio, atom.Canvas, atom.Meter, atom.Progress:
		return true
	}
	return false
}
