package barrier

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
)

// strength is how much a vendor's mark proves.
type strength uint8

const (
	// signature only says whose page it is, once its words or status have shown a refusal.
	signature strength = iota
	// widget is a check that may also stand in an ordinary form.
	widget
	// wall is only ever served in place of a page.
	wall
)

// sighting is a vendor's mark on the page.
type sighting struct {
	*botMark
	node *dom.Node
}

func (p *page) botCheck() *Barrier {
	seen := p.sightBotMarks()
	// A form with a captcha in it is a form.
	worded := len(p.fields) <= 1 && p.isNotice(lexicon.BotNotice) || p.size <= thin && !p.article && p.isNamed(lexicon.BotTitle)
	for _, s := range seen {
		if p.isBlockedBy(s, worded) {
			return blocked(s.provider, s.node)
		}
	}
	if worded {
		return blocked("", nil)
	}
	return nil
}

func (p *page) isBlockedBy(s sighting, worded bool) bool {
	switch {
	case worded:
		return true
	case s.strength == wall:
		return p.size <= short && !p.article
	case s.strength == signature:
		return p.size <= short && (p.doc.Status == 403 || p.doc.Status == 429 || p.isNotice(lexicon.AccessDenied))
	}
	for _, o := range p.overlays {
		if o.Node.Contains(s.node) {
			return o.open && !slices.ContainsFunc(p.doc.Descendants(o.Node), isTextField)
		}
	}
	return len(p.fields) == 0 && !p.article && (p.size <= bare || p.size <= short && p.doc.Status >= 400) &&
		!isInFormWithFields(p.doc, s.node)
}

func isInFormWithFields(doc *dom.Document, n *dom.Node) bool {
	form := n.Closest(func(p *dom.Node) bool { return p.Atom == atom.Form })
	return form != nil && slices.ContainsFunc(doc.Descendants(form), isTextField)
}

func blocked(provider string, n *dom.Node) *Barrier {
	if n != nil && !n.Visible() {
		n = nil
	}
	return hinted(Barrier{Kind: BotBlocked, Provider: provider, node: n}, hint.BotCheck)
}

// sightBotMarks returns the first sighting of each mark, strongest first.
func (p *page) sightBotMarks() []sighting {
	var seen []sighting
	look := func(n *dom.Node, where, text string) {
		for i := range botMarks {
			mark := &botMarks[i]
			if mark.where == where && strings.Contains(text, mark.text) && (mark.strength != widget || isShownWidget(n)) &&
				!slices.ContainsFunc(seen, func(s sighting) bool { return s.botMark == mark }) {
				seen = append(seen, sighting{mark, n})
			}
		}
	}
	for _, n := range p.suspects() {
		if n.Kind == dom.TextNode && (n.Parent.Atom == atom.Script || n.Visible() && p.size <= thin) {
			look(n.Parent, inText(n), n.Text)
		}
		for _, attr := range n.Attrs {
			if attr.Name == "id" || attr.Name == "class" || attr.Name == "src" || attr.Name == "action" {
				look(n, attr.Name, attr.Value)
			}
		}
	}
	slices.SortStableFunc(seen, func(a, b sighting) int { return int(b.strength) - int(a.strength) })
	return seen
}

func inText(n *dom.Node) string {
	if n.Parent.Atom == atom.Script {
		return "script"
	}
	return "text"
}

// suspects returns the nodes in which a check could be a barrier: on a full page, only its overlays.
func (p *page) suspects() []*dom.Node {
	if p.size <= short {
		return p.doc.Nodes
	}
	var nodes []*dom.Node
	for _, o := range p.overlays {
		nodes = append(nodes, p.doc.Nodes[o.Node.Index:o.Node.End]...)
	}
	return nodes
}

// isShownWidget tells a check that a person must pass from one that only watches, with a badge at most.
func isShownWidget(n *dom.Node) bool {
	return n.Visible() && n.Atom != atom.Button && n.Atom != atom.Input && n.Attr("data-size") != "invisible" &&
		n.Attr("data-appearance") != "interaction-only" && !strings.Contains(n.Attr("src"), "invisible") &&
		n.Closest(func(p *dom.Node) bool { return strings.Contains(p.Attr("class"), badgeClass) }) == nil
}
