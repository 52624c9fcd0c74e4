package heal

import (
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
)

// Verify returns the control that a proposed selector finds in a live or saved page. It must find
// exactly one that a person can see, that can take the action, and that has the label if one is known.
func Verify(doc *dom.Document, proposed string, broken Broken) (*control.Control, error) {
	refuse := func(why string) error {
		return fault.New(fault.NotFound, "the proposed selector %q %s", proposed, why).WithHint("Name the element by ref or target.")
	}
	found, err := target.Select(doc, proposed)
	switch {
	case err != nil:
		return nil, refuse("is not valid")
	case len(found) == 0:
		return nil, refuse("matches nothing")
	case len(found) > 1:
		return nil, refuse("matches several elements")
	}
	c := control.At(doc, found[0])
	switch {
	case c == nil || !target.KindFor(broken.Action).Takes(c):
		return nil, refuse("matches nothing that can take this action")
	case broken.Label != "" && len(target.Label([]string{c.Name, c.Placeholder}, broken.Label)) == 0:
		return nil, refuse("matches an element with another label")
	}
	return c, nil
}
