package control

import (
	"cmp"
	"net/url"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// hintReach is how many nodes inside a control are searched for an icon or a picture.
	hintReach = 20
	// maxHintWords keeps a guessed name short.
	maxHintWords = 5
)

// hintedName names a control that has no text, from the most telling clue to the least.
func hintedName(doc *dom.Document, c *Control) string {
	face := c.Face()
	nodes := doc.Nodes[face.Index:min(face.End, face.Index+hintReach)]
	if face.Atom == atom.Select {
		nodes = nodes[:1] // An option's tooltip is about that option.
	}
	// A web component is named and styled from outside, on its host.
	if host := face.Scope.Host; host != nil && face.Scope.Shadow != dom.NoShadow {
		nodes = append(slices.Clip(nodes), host)
	}
	swatch := func(n *dom.Node) string {
		if isRemover(face) {
			return "" // Its colour is that of a cross.
		}
		return swatchName(doc, n)
	}
	for _, clue := range [...]func(*dom.Node) string{tooltip, iconName, pictureName, swatch} {
		for _, n := range nodes {
			if n.Kind == dom.ElementNode {
				if name := clue(n); name != "" {
					return name
				}
			}
		}
	}
	if isField(c) {
		if title := columnTitle(doc, face); readable(title) {
			return title
		}
	}
	if isToggle(c) && c.Node.Attr("value") != "on" && readable(c.Node.Attr("value")) {
		return dom.Collapse(c.Node.Attr("value"))
	}
	if isToggle(c) && phrase(c.Node.Attr("name")) == "checked" {
		return "" // It would read as its state.
	}
	if isField(c) {
		return cmp.Or(phrase(c.Node.Attr("name")), phrase(c.Node.Attr("id")), phrase(strings.TrimSuffix(c.Node.Attr("autocomplete"), "off")))
	}
	return cmp.Or(actionInClass(face), targetName(c.Node.Attr("href")), hiddenText(face), identifierName(face), buttonClass(face), classApart(face), shapeName(doc, face))
}

func tooltip(n *dom.Node) string {
	if n.Atom == atom.Title {
		return dom.Collapse(n.RawText())
	}
	for _, name := range tooltipAttributes {
		if text := dom.Collapse(n.Attr(name)); readable(text) && text[0] != '#' {
			return text
		}
	}
	return ""
}

// hiddenText returns a label that is only displayed on other screens.
func hiddenText(n *dom.Node) string {
	for child := range n.Children() {
		if only := child.FirstChild; child.Hidden == dom.NotDisplayed && only != nil && only.NextSibling == nil && len(only.Text) <= maxVerb*2 {
			return dom.Collapse(only.Text)
		}
	}
	return ""
}

func iconName(n *dom.Node) string {
	if n.Tag == "use" {
		href := cmp.Or(n.Attr("href"), n.Attr("xlink:href"))
		return phrase(href[strings.LastIndexByte(href, '#')+1:])
	}
	if name := phrase(cmp.Or(n.Attr("data-icon"), n.Attr("icon"), n.Attr("data-lucide"), n.Attr("data-feather"))); name != "" {
		return name
	}
	if strings.Contains(n.Tag, "icon") && n.HasAttr("name") {
		return phrase(n.Attr("name"))
	}
	pictured := ""
	for class := range strings.FieldsSeq(n.Attr("class") + " " + n.Attr("data-testid")) {
		parts := words(class)
		if len(parts) < 2 {
			continue
		}
		if isIconPrefix(parts[0]) {
			parts = parts[1:]
		} else if at := slices.IndexFunc(parts, isIconWord); at < 0 {
			continue
		} else if at < len(parts)-1 {
			parts = parts[at+1:]
		} else if inner := n.FirstElement(); inner != nil && hasFontIcon(inner) {
			continue // This is only the icon's place.
		}
		if len(parts) == 1 && isStyleOrIcon(parts[0]) {
			pictured = parts[0]
		}
		if name := meaningful(parts); name != "" {
			return name
		}
	}
	return pictured
}

func hasFontIcon(n *dom.Node) bool {
	parts := words(n.FirstClass())
	return len(parts) > 0 && isIconPrefix(parts[0])
}

// classApart reads the class by which a toolbar tells its buttons apart, as "tool-bold" is from "tool-italic" beside it.
func classApart(n *dom.Node) string {
	if n.Has(dom.Foreign) || max(n.Box().Width, n.Box().Height) > maxSwatchSide {
		return ""
	}
	for class := range strings.FieldsSeq(n.Attr("class")) {
		parts := words(class)
		if len(parts) < 2 || strings.ContainsFunc(class, unicode.IsDigit) || strings.Contains(class, ":") {
			continue
		}
		name := strings.Join(parts[1:min(len(parts), maxHintWords)], " ")
		if meaningful(slices.Clone(parts[1:])) == "" && !isStyleOrIcon(name) {
			continue
		}
		value := dom.Collapse(n.Attr("value"))
		if len(value) > maxVerb {
			value = ""
		}
		shared, alone := false, true
		for other := range record.Neighbours(n) {
			classes := strings.Fields(other.Attr("class"))
			shared = shared || slices.Contains(classes, class) && other.Attr("value") == n.Attr("value")
			alone = false
		}
		if !shared && (!alone || n.Attr("class") == class) {
			return strings.TrimSpace(name + " " + value)
		}
	}
	return ""
}

func pictureName(n *dom.Node) string {
	address := ""
	switch {
	case n.Atom == atom.Img, n.Atom == atom.Input && aria.InputType(n) == "image":
		address = cmp.Or(n.Attr("data-src"), n.Attr("src"))
	case n.Layout != nil:
		address = n.Layout.BackgroundImage
	default:
		if _, rest, ok := strings.Cut(n.Attr("style"), "url("); ok {
			address, _, _ = strings.Cut(rest, ")")
		}
	}
	parsed, err := url.Parse(strings.Trim(address, `"' `))
	if err != nil {
		return ""
	}
	return fileName(parsed.Path)
}

func fileName(file string) string {
	file = path.Base(file)
	return phrase(strings.TrimSuffix(file, path.Ext(file)))
}

// targetName names a link by where it leads.
func targetName(href string) string {
	target, err := url.Parse(strings.TrimSpace(href))
	switch {
	case err != nil, target.Scheme == "javascript", target.Scheme == "data":
		return ""
	case target.Opaque != "":
		return target.Opaque
	case target.Path == "/" && target.Host == "":
		return "home"
	}
	host := strings.TrimPrefix(target.Hostname(), "www.")
	return cmp.Or(strings.TrimSpace(host+" "+fileName(target.Path)), phrase(target.Fragment))
}

func actionInClass(n *dom.Node) string {
	var found []string
	for _, word := range words(n.Attr("id") + " " + n.Attr("class") + " " + n.Attr("data-action") + " " + n.Attr("data-testid")) {
		if isActionWord(word) && !slices.Contains(found, word) {
			found = append(found, word)
		}
	}
	return strings.Join(found[:min(len(found), 2)], " ")
}

func identifierName(n *dom.Node) string {
	return cmp.Or(phrase(n.Attr("data-value")), phrase(n.Attr("name")), phrase(n.Attr("data-testid")), meaningful(ownWords(n, n.Attr("id"))), colourInClass(n))
}

// ownWords returns the words of one of n's identifiers, without the prefix that an application puts before all of them.
func ownWords(n *dom.Node, identifier string) []string {
	const levels, minSharing = 8, 3
	parts := words(identifier)
	if len(parts) < 2 {
		return parts
	}
	prefix, sharing := parts[0]+"-", 0
	for outer, level := n.Parent, 0; outer != nil && level < levels; outer, level = outer.Parent, level+1 {
		sharing += count(strings.HasPrefix(outer.Attr("class"), prefix) || strings.HasPrefix(outer.Attr("id"), prefix))
	}
	if sharing >= minSharing {
		return parts[1:]
	}
	return parts
}

// shapeName names a shape of a chart by the data that it stands for, as in "date 2024-03-31", or one of a diagram by what it belongs to.
func shapeName(doc *dom.Document, n *dom.Node) string {
	if !n.Has(dom.Foreign) || n.Atom == atom.Svg {
		return ""
	}
	const maxFacts = 2
	var facts []string
	for _, attr := range n.Attrs {
		key, isData := strings.CutPrefix(attr.Name, "data-")
		if isFact := isData && readable(attr.Value) && len(attr.Value) <= maxVerb && phrase(key) != ""; isFact && len(facts) < maxFacts {
			facts = append(facts, phrase(key)+" "+attr.Value)
		}
	}
	if len(facts) > 0 {
		return strings.Join(facts, ", ")
	}
	owner, text := ownerOf(doc, n)
	if text == "" || !owner.Has(dom.Foreign) || owner.Atom == atom.Svg {
		return ""
	}
	kind := "part"
	if parts := words(cmp.Or(n.FirstClass(), n.Parent.FirstClass())); len(parts) > 0 && !locale.HasFigure(parts[len(parts)-1]) {
		kind = parts[len(parts)-1]
	}
	return kind + " of " + text
}

// buttonClass reads a class such as "shelf-button", or failing that, what the button does to its form.
func buttonClass(n *dom.Node) string {
	for class := range strings.FieldsSeq(n.Attr("class")) {
		if parts := ownWords(n, class); len(parts) > 1 && !n.Has(dom.Foreign) && (parts[len(parts)-1] == "btn" || parts[len(parts)-1] == "button") {
			if name := meaningful(parts); name != "" {
				return name
			}
		}
	}
	if kind := n.Attr("type"); kind == "submit" || kind == "reset" {
		return kind
	}
	return ""
}

// phrase turns an identifier or a file's name into words.
func phrase(identifier string) string { return meaningful(words(identifier)) }

// meaningful joins the words that are neither styling, numbers nor hashes.
func meaningful(parts []string) string {
	parts = slices.DeleteFunc(parts, func(word string) bool {
		return isStyleWord(word) || isIconWord(word) || len(word) == 1 && word != "x" && word != "q" || strings.ContainsFunc(word, unicode.IsDigit)
	})
	return strings.Join(parts[:min(len(parts), maxHintWords)], " ")
}
