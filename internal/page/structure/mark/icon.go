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

// iconWords are the words in the names of icons. The first that is found counts, so that "check-no" is a cross.
var iconWords = []struct {
	value string
	words []string
}{
	{Cross, []string{"cross", "xmark", "times", "close", "cancel", "clear", "no", "not", "false", "unchecked", "unavailable", "unsupported", "excluded", "ban"}},
	{Tick, []string{"check", "checkmark", "checked", "tick", "done", "yes", "true", "ok", "available", "supported", "included"}},
	{Dash, []string{"minus", "dash"}},
}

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
		if value := named(d, d == n && n.Atom == atom.Td); value != "" {
			return value
		}
	}
	return ""
}

// named reads the classes and the address of an icon. A cell's own class counts only if it is nothing but the word.
func named(n *dom.Node, isCell bool) string {
	names := n.Attr("class") + " " + n.Attr("data-icon") + " " + n.Attr("data-testid") + " " + n.Attr("icon") + " " + n.Attr("name")
	if n.Tag == "use" {
		_, id, _ := strings.Cut(cmp.Or(n.Attr("href"), n.Attr("xlink:href")), "#")
		names += " " + id
	}
	if n.Atom == atom.Img && dom.IsAddress(n.Attr("src")) {
		names += " " + path.Base(n.Attr("src"))
	}
	if n.Layout != nil && dom.IsAddress(n.Layout.BackgroundImage) {
		names += " " + path.Base(n.Layout.BackgroundImage)
	} else if isCell {
		return cellClasses[strings.TrimSpace(names)]
	}
	var words []string
	for name := range strings.FieldsSeq(names) {
		parts := slices.Collect(locale.NameWordsWithFigures(name))
		// Utility classes use these words too, as in no-wrap and overflow-x-auto.
		if len(parts) > 1 && (parts[0] == "no" || parts[0] == "not" || parts[0] == "clear") && !slices.Contains(iconEndings, parts[1]) {
			continue
		}
		if at := slices.Index(parts, "x"); at >= 0 && (at == 0 || slices.Contains(iconPrefixes, parts[at-1])) {
			parts[at] = "cross"
		}
		words = append(words, parts...)
	}
	for _, kind := range iconWords {
		if slices.ContainsFunc(words, func(word string) bool { return slices.Contains(kind.words, word) }) {
			return kind.value
		}
	}
	return ""
}

var (
	cellClasses  = map[string]string{"yes": Tick, "tick": Tick, "no": Cross, "cross": Cross}
	iconPrefixes = []string{"icon", "icons", "bi", "fa", "lucide", "feather", "octicon", "ti", "ph", "bx", "circle", "square", "hero"}
	iconEndings  = []string{"icon", "svg", "png", "gif", "included", "available", "supported"}
)

// IsCrossedOff reports whether a cross leads the text of a list's item, which then says the opposite without it.
func IsCrossedOff(doc *dom.Document, li *dom.Node, shown func(*dom.Node) bool) bool {
	const reach = 6
	for _, n := range doc.Nodes[li.Index+1 : min(li.End, li.Index+reach)] {
		switch {
		case n.Has(dom.Pointer|dom.Listens) || n.Atom == atom.Button || n.Kind == dom.TextNode && strings.TrimSpace(n.Text) != "":
			return false
		case n.Atom == atom.Svg || n.Atom == atom.Img || n.Atom == atom.I || n.Tag == "::before":
			value := Icon(doc, n, shown)
			return n.End < li.End && (value == Cross || value != "" && strings.ContainsAny(value, "✗✘✕✖×❌☒"))
		}
	}
	return false
}
