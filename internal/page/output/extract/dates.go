package extract

import (
	"slices"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// dates returns when the page was published and when it last changed.
func (p *page) dates() (published, modified Claim) {
	published = firstClaim(
		p.declaredDate(p.subject, "datePublished", "uploadDate", "datePosted", "dateCreated"),
		p.declaredDate(p.data.Meta, publishedMetaNames...), p.declaredDate(p.webPage, "datePublished"),
	)
	modified = firstClaim(
		p.declaredDate(p.subject, "dateModified"), p.declaredDate(p.data.Meta, modifiedMetaNames...), p.declaredDate(p.webPage, "dateModified"),
	)
	if published.Value != "" || p.subject.Is(eventTypes...) {
		return published, modified
	}
	for _, n := range p.surroundings() {
		claim := p.shownDate(n)
		if claim.Value == "" {
			continue
		}
		if !saysUpdated(n) {
			return claim, modified
		}
		modified = firstClaim(modified, claim)
	}
	if modified.Value == "" {
		return p.labelledDates()
	}
	return Claim{}, modified
}

// labelledDates returns a date that is called the day of publication or of the last change,
// anywhere in the page. Where there are several of a kind, they are those of a listing's entries.
func (p *page) labelledDates() (published, modified Claim) {
	var found [2][]Claim
	for _, n := range p.doc.Nodes {
		if n.Kind != dom.TextNode || len(n.Text) > 2*maxBylineWeight || !n.Visible() || n.Parent.Size() > maxBylineNodes {
			continue
		}
		isPublished := lexicon.Published.In(n.Text)
		if !isPublished && !lexicon.Updated.In(n.Text) || isSentence(n.Parent) {
			continue
		}
		if date, ok := p.locale.FindDate(n.Parent.VisibleText()); ok {
			found[count(isPublished)] = append(found[count(isPublished)], shown(n.Parent, date))
		}
	}
	only := func(claims []Claim) Claim {
		if slices.ContainsFunc(claims, func(claim Claim) bool { return claim.Value != claims[0].Value }) {
			return Claim{}
		}
		return firstClaim(claims...)
	}
	return only(found[1]), only(found[0])
}

func (p *page) declaredDate(thing *schemaorg.Thing, names ...string) Claim {
	for _, name := range names {
		claim := declared(thing.Get(name))
		if claim.Value = p.isoDate(claim.Value); claim.Value != "" {
			return claim
		}
	}
	return Claim{}
}

func (p *page) isoDate(text string) string {
	iso, ok := p.locale.ParseDate(text)
	if !ok {
		iso, _ = p.locale.FindDate(text)
	}
	return iso
}

// shownDate reads a time element, or a date in an element's own short text.
func (p *page) shownDate(n *dom.Node) Claim {
	if date := p.isoDate(n.Attr("datetime")); date != "" {
		return shown(n, date)
	}
	for child := range n.Children() {
		if child.Kind == dom.TextNode && locale.Weight(child.Text) <= maxBylineWeight {
			if date, ok := p.locale.FindDate(child.Text); ok && !isSentence(n) {
				return shown(n, date)
			}
		}
	}
	return Claim{}
}

func isSentence(n *dom.Node) bool { return locale.Weight(n.VisibleText()) > 2*maxBylineWeight }

// saysUpdated reports whether a date's label, in its element or just before it, calls it a change.
func saysUpdated(n *dom.Node) bool {
	label := n.VisibleText()
	for before := n.PrevSibling; before != nil && before.Size() <= maxBylineNodes; before = before.PrevSibling {
		if text := before.VisibleText(); text != "" {
			if !locale.HasFigure(text) {
				label += " " + text
			}
			break
		}
	}
	return lexicon.Updated.In(label) && !lexicon.Published.In(label)
}
