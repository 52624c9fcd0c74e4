package section

import (
	"cmp"
	"net/url"
	"slices"
	"sort"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
)

// userPrefix is what sites put before the ids in their users' text, and leave out of the links to them.
const userPrefix = "user-content-"

// Fragment returns what follows the # of an address, decoded.
func Fragment(address string) string {
	_, fragment, _ := strings.Cut(address, "#")
	fragment, _, _ = strings.Cut(fragment, ":~:")
	if decoded, err := url.PathUnescape(fragment); err == nil {
		return decoded
	}
	return fragment
}

func idOf(n *dom.Node) string {
	if n.Atom == atom.A {
		return cmp.Or(n.Attr("id"), n.Attr("name"))
	}
	return n.Attr("id")
}

func anchor(doc *dom.Document, id string) *dom.Node {
	if id == "" {
		return nil
	}
	if n := cmp.Or(doc.Root.Scope.ByID(id), doc.Root.Scope.ByID(userPrefix+id)); n != nil {
		return n
	}
	if at := slices.IndexFunc(doc.Nodes, func(n *dom.Node) bool { return n.Attr("id") == id || n.Atom == atom.A && n.Attr("name") == id }); at >= 0 {
		return doc.Nodes[at]
	}
	return nil
}

// At returns the section that an id names, or nil.
func At(doc *dom.Document, id string) *Section {
	n := anchor(doc, id)
	if n == nil || n.Hidden == dom.Metadata {
		return nil
	}
	all := headingsOf(doc)
	at := sort.Search(len(all), func(i int) bool { return all[i].node.End > n.Index })
	if at < len(all) && (all[at].node.Contains(n) || !hasText(doc, n.Index, all[at].From)) {
		s := all[at].section()
		if inner := all[at].node; n != inner && n.Contains(inner) && hasText(doc, inner.End, n.End) {
			s.spans[0] = spanOf(n)
		}
		return s
	}
	name := "#" + untrusted.Shorten(untrusted.Inline(id), maxHeading)
	if n.Display != dom.Inline && n.FirstChild != nil {
		return newSection(name, spanOf(n))
	}
	// A mark in the text names what follows it.
	end := doc.Root.End
	if at < len(all) {
		end = all[at].From
	}
	if over := headingOver(doc, n); over != nil {
		end = min(end, over.To)
	}
	return newSection(name, Span{n.Index, max(end, n.End)})
}

// anchorReach is how many nodes before a heading its anchor may stand.
const anchorReach = 6

// id returns an id by which At finds the heading, or "".
func (h *heading) id(doc *dom.Document) string {
	before := slices.Clone(doc.Nodes[max(0, h.From-anchorReach):h.From])
	slices.Reverse(before)
	for _, n := range slices.Concat(doc.Nodes[h.From:h.node.End], before) {
		if n.Index < h.From && hasText(doc, n.Index, h.From) {
			break
		}
		if id := idOf(n); id != "" && (n.Scope.ByID(id) == n || !n.HasAttr("id")) && n.End <= h.To+anchorReach && untrusted.Inline(id) == id {
			return id
		}
	}
	return ""
}
