package pagemap

import (
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/intent"
)

// markKeys keeps the first search box, cart and way to sign in above the content, and the way to the next page.
func (j *judgement) markKeys() {
	var searchGroup *control.Group
	wanted := []func(*control.Control) bool{
		func(c *control.Control) bool {
			found := isEntry(c) && c.Role != "listbox" && len(c.Options) == 0 && intent.Search(c)
			if found {
				searchGroup = c.Group
			}
			return found
		},
		func(c *control.Control) bool {
			return c.Group == searchGroup && c.Group.Kind == control.SearchForm && intent.Submits(c)
		},
		func(c *control.Control) bool { return searchGroup == nil && c.Role == "button" && intent.Search(c) },
		intent.Cart,
		func(c *control.Control) bool { return !intent.IsField(c) && intent.Login(c) },
	}
	for i := range j.page.Lines {
		l, v := &j.page.Lines[i], &j.verdicts[i]
		if v.class <= keyClass || v.class == footerClass {
			continue
		}
		if i >= j.first && l.has(intent.Pages) && l.ownBytes < minProse && (l.run == 0 || l.onlyActions()) {
			v.class = keyClass
		}
		if i >= j.first && v.region != control.Header && v.region != control.Nav {
			continue
		}
		for k, matches := range wanted {
			if matches != nil && l.has(matches) {
				v.class, wanted[k] = keyClass, nil
			}
		}
	}
}
