package mark

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// The values that icons stand for.
const (
	Tick  = "✓"
	Cross = "✗"
	Dash  = "–"
)

// maxIconNodes separates an icon and its wrappers from a part of the page.
const maxIconNodes = 24

// Icon returns the sign that an element without text shows, or "": a character that its style adds, or a tick,
// a cross or a dash that is known by its name or its shape.
func Icon(doc *dom.Document, n *dom.Node, shown func(*dom.Node) bool) string {
	if n.Size() > maxIconNodes {
		return ""
	}
	nodes := doc.Nodes[n.Index:n.End]
	// The innermost name is the icon's own. Those around it may be a column's.
	for _, d := range slices.Backward(nodes) {
		if d.Kind != dom.ElementNode || !shown(d) && (d.Tag != "use" || !shown(d.Parent)) {
			continue
		}
		if text := strings.TrimSpace(d.Text); text != "" && strings.Trim(text, "✓✔✅☑✗✘✕✖×❌☒\ufe0f") == "" {
			return text
		}
		if d.Atom == atom.Svg {
			if value := shapeOf(doc.Descendants(d)); value != "" {
				return value
			}
		}
		if value := named(d, d == n && !isIcon(n)); value != "" {
			return value
		}
	}
	return ""
}

func isIcon(n *dom.Node) bool {
	return n.Atom == atom.Svg || n.Atom == atom.Img || n.Atom == atom.I || n.Tag == "::before"
}

// named reads the classes and the file of an icon. A cell's own class counts only if it is nothing but the word.
func named(n *dom.Node, isCell bool) string {
	names := n.Attr("class") + " " + n.Attr("data-icon") + " " + n.Attr("data-testid") + " " + n.Attr("icon") + " " + n.Attr("name")
	if n.Tag == "use" {
		_, id, _ := strings.Cut(cmp.Or(n.Attr("href"), n.Attr("xlink:href")), "#")
		names += " " + id
	}
	if file := fileOf(n); file != "" {
		names += " " + file
	} else if isCell {
		return cellClasses[strings.TrimSpace(names)]
	}
	var words []string
	for name := range strings.FieldsSeq(names) {
		parts := slices.Collect(locale.NameWordsWithFigures(name))
		for i, word := range parts {
			// These have other uses, as in no-wrap, order-no and overflow-x-auto.
			leads := i == 0 || slices.Contains(iconPrefixes, parts[i-1])
			ends := i == len(parts)-1 || slices.Contains(iconEndings, parts[i+1])
			if !slices.Contains(commonWords, word) || leads && ends {
				words = append(words, word)
			}
		}
	}
	for _, kind := range iconWords {
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(kind.words, word) }) {
			return kind.value
		}
	}
	return ""
}

// maxIconSide, in pixels, separates an icon from a photograph, which may be of a check shirt.
const maxIconSide = 48

// fileOf returns the name of the file that n shows, if n is as small as an icon or the name is as short as one's.
func fileOf(n *dom.Node) string {
	address := n.Attr("src")
	if n.Layout != nil && address == "" {
		address = n.Layout.BackgroundImage
	}
	if !dom.IsAddress(address) {
		return ""
	}
	name, _, _ := strings.Cut(path.Base(address), ".")
	height := cmp.Or(dom.WholeNumber(n.Attr("height")), dom.WholeNumber(n.Attr("width")), int(n.Box().Height))
	if height > maxIconSide || height == 0 && strings.ContainsAny(name, "-_") && !strings.Contains(address, "icon") {
		return ""
	}
	return name
}

// IsCrossedOff reports whether a cross leads the text of a list's item, which then says the opposite without it.
func IsCrossedOff(doc *dom.Document, li *dom.Node, shown func(*dom.Node) bool) bool {
	const reach = 6
	for _, n := range doc.Nodes[li.Index+1 : min(li.End, li.Index+reach)] {
		switch {
		case n.Has(dom.Pointer|dom.Listens) || n.Atom == atom.Button || n.Kind == dom.TextNode && strings.TrimSpace(n.Text) != "":
			return false
		case isIcon(n):
			value := Icon(doc, n, shown)
			return n.End < li.End && (value == Cross || value != "" && strings.ContainsAny(value, "✗✘✕✖×❌☒"))
		}
	}
	return false
}
