package heal

import (
	"cmp"

	"example.com/porthole/internal/page/control"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/selector"
	"example.com/porthole/internal/page/target"
)

// ByLabel returns a selector for what broken meant, without a model. It is "" unless exactly one control that can take the action has the label.
func ByLabel(doc *dom.Document, broken Broken) string {
	var controls []*control.Control
	var labels []string
	for _, c := range control.All(doc) {
		if target.KindFor(broken.Action).Takes(c) {
			controls, labels = append(controls, c), append(labels, cmp.Or(c.Name, c.Placeholder))
		}
	}
	if found := target.Label(labels, broken.Label); broken.Label != "" && len(found) == 1 {
		return selector.For(doc, controls[found[0]].Node)
	}
	return ""
}
