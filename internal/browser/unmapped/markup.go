package unmapped

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/locale"
)

// maxClasses separates classes that name a state from a set of utility classes, whose names tell nothing.
const maxClasses = 2

// attributeSign tells of the attribute that matters most among those that differ.
func attributeSign(was, n *dom.Node) Sign { return attributeSignWithout(was, n, isPassing) }

// passingSign tells of what attributeSign leaves out. A name only suggests that it is no effect: "focus-mode" may be one.
func passingSign(was, n *dom.Node) Sign {
	sign := attributeSignWithout(was, n, func(string) bool { return false })
	sign.Doubtful = true
	return sign
}

// isPassing reports whether a class, declaration or attribute is named like one that follows the pointer or the focus.
func isPassing(name string) bool {
	hidesOutline := strings.Contains(name, "outline") && (locale.NameHas(name, offWords) || strings.HasSuffix(name, ":0px"))
	return hidesOutline || locale.NameHas(name, passingWords) || locale.NameHas(name, rippleWords)
}

func attributeSignWithout(was, n *dom.Node, leftOut func(string) bool) Sign {
	if slices.Equal(was.Attrs, n.Attrs) {
		return Sign{}
	}
	gained, lost := differingParts(was, n, "class", leftOut)
	switch {
	case len(gained) > maxClasses || len(lost) > maxClasses:
		return Sign{Says: "has other classes"}
	case len(gained) > 0:
		return Sign{Says: "gained the class", Quote: strings.Join(gained, " ")}
	case len(lost) > 0:
		return Sign{Says: "lost the class", Quote: strings.Join(lost, " ")}
	}
	for _, attr := range slices.Concat(n.Attrs, was.Attrs) {
		if attr.Name == "class" || slices.Contains(wiringAttributes, attr.Name) || leftOut(attr.Name) {
			continue
		}
		gained, lost := differingParts(was, n, attr.Name, leftOut)
		isFlag := attr.Value == "" && attr.Name != "style" && was.HasAttr(attr.Name) != n.HasAttr(attr.Name)
		switch {
		case len(gained)+len(lost) == 0 && !isFlag:
		case attr.Name == "style":
			return Sign{Says: "has another style"}
		case !n.HasAttr(attr.Name):
			return Sign{Says: "lost the attribute", Quote: attr.Name}
		case attr.Name == "value":
			return Sign{Says: "holds another value"}
		default:
			return Sign{Says: "now has", Quote: strings.TrimSuffix(attr.Name+"="+n.Attr(attr.Name), "=")}
		}
	}
	return Sign{}
}

// differingParts compares an attribute's words, or a style's declarations.
func differingParts(was, n *dom.Node, name string, leftOut func(string) bool) (gained, lost []string) {
	split := strings.Fields
	if name == "style" {
		split = func(style string) []string { return strings.Split(strings.ReplaceAll(style, " ", ""), ";") }
	}
	only := func(these, others string) []string {
		known := split(others)
		return slices.DeleteFunc(split(these), func(part string) bool {
			return part == "" || slices.Contains(known, part) || leftOut(part)
		})
	}
	then, now := was.Attr(name), n.Attr(name)
	if then == now {
		return nil, nil
	}
	return only(now, then), only(then, now)
}

// isRipple reports whether n is drawn only to answer a press. A button may have such a class too, but has content.
func isRipple(n *dom.Node) bool {
	const maxParts = 3
	if n.Kind != dom.ElementNode || n.End-n.Index > maxParts || n.Tag != "span" && n.Tag != "div" {
		return false
	}
	return locale.NameHas(n.Attr("class"), rippleWords) && n.VisibleText() == ""
}
