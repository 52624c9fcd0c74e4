package pagemap

import (
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// A saved page has lost the style sheets that close its drawers and menus. These separate a
// dialog that is likely to be open from those.
const (
	maxOpenDialogs = 2
	maxDialogLinks = 15
)

// openDialogs returns the dialogs that a person is taken to be looking at.
func openDialogs(p *Page) map[*dom.Node]bool {
	links := map[*dom.Node]int{}
	for i := range p.Lines {
		if l := &p.Lines[i]; isDialogLine(p, l) {
			var count tally
			count.addActions(l.Actions)
			links[control.RegionNode(p.Doc, l.Node)] += count.links
		}
	}
	open := map[*dom.Node]bool{}
	for dialog, count := range links {
		open[dialog] = p.Doc.Live || dialog.Atom == atom.Dialog ||
			len(links) <= maxOpenDialogs && count <= maxDialogLinks && dialog.Attr("aria-hidden") != "true"
	}
	return open
}

func isDialogLine(p *Page, l *Line) bool { return control.RegionOf(p.Doc, l.Node) == control.Dialog }
