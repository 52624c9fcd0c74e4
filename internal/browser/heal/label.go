package heal

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/selector"
)

// ByLabel returns a selector for what broken meant, without a model. It is "" unless exactly one control that can take the action
// has the label or, where none is given, goes by the name that the selector ends in.
func ByLabel(doc *dom.Document, broken Broken) string {
	var controls []*control.Control
	var labels []string
	for _, c := range control.All(doc) {
		if target.KindFor(broken.Action).Takes(c) {
			controls, labels = append(controls, c), append(labels, cmp.Or(c.Name, c.Placeholder))
		}
	}
	if broken.Label != "" {
		if found := target.Label(labels, broken.Label); len(found) == 1 {
			return selector.For(doc, controls[found[0]].Node)
		}
		return ""
	}
	name := lastName(broken.Selector)
	controls = slices.DeleteFunc(controls, func(c *control.Control) bool {
		return !slices.Contains([]string{c.Node.Attr("id"), c.Node.Attr("name"), c.Node.Attr("data-testid")}, name)
	})
	if name == "" || len(controls) != 1 {
		return ""
	}
	return selector.For(doc, controls[0].Node)
}

// lastName returns the id, class or attribute value that a selector ends in, or "".
func lastName(css string) string {
	at := strings.LastIndexAny(css, "#.=")
	if at < 0 {
		return ""
	}
	return strings.Trim(css[at+1:], `"'] `)
}
