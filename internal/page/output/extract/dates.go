package extract

import (
	"slices"
	"time"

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
	published, changed := p.datesByTitle()
	if modified = firstClaim(modified, changed); published.Value == "" && modified.Value == "" {
		return p.labelledDates()
	}
	return published, modified
}

// datesByTitle returns the first date near the title that is called a change, and the first that is not.
func (p *page) datesByTitle() (published, modified Claim) {
	for _, n := range p.surroundings() {
		claim := p.shownDate(n)
		if claim.Value == "" || modified.Value != "" && modified.Source.Node.Contains(n) {
			continue
		}
		switch label := dateLabel(n); {
		case lexicon.Joined.In(label):
		case lexicon.Updated.In(label) && !lexicon.Published.In(label):
			modified = firstClaim(modified, claim)
		default:
			published = firstClaim(published, claim)
		}
	}
	return published, modified
}

// agreedDays returns the days of publication and of the last change that the page does not itself contradict.
// What it declares is often the day on which the site was built, and in another time zone.
func (p *page) agreedDays(published, modified Claim) (first, last string) {
	first, last = day(published.Value), day(modified.Value)
	plain, changed := p.datesByTitle()
	if changed.Value != "" {
		last = day(changed.Value)
	}
	switch seen := day(plain.Value); {
	case seen == "" || first == "" || p.subject.Is(eventTypes...):
	case withinADay(seen, first):
		first = seen
	case withinADay(seen, last) && seen > first:
		last = seen
	default:
		first, last = "", day(changed.Value)
	}
	if changed.Value != "" && first > last {
		first = ""
	}
	return first, last
}

func withinADay(a, b string) bool {
	from, errFrom := time.Parse(time.DateOnly, a)
	to, errTo := time.Parse(time.DateOnly, b)
	return errFrom == nil && errTo == nil && to.Sub(from).Abs() <= 24*time.Hour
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
		if !isPublished && !lexicon.Updated.In(n.Text) || isSentence(n.Parent) || p.inControlOrRow(n) {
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

// dateLabel returns the words of a date's element and those that lead up to it, back to another figure.
func dateLabel(n *dom.Node) string {
	const labelWords = 3
	for n.PrevSibling == nil && n.Parent.Size() <= maxBylineNodes && n.Parent.VisibleText() == n.VisibleText() && n.Parent.IsElement() {
		n = n.Parent
	}
	var label string
	for before := n.PrevSibling; before != nil && before.Size() <= maxBylineNodes && len(locale.Words(label)) < labelWords; before = before.PrevSibling {
		text := before.VisibleText()
		if locale.HasFigure(text) {
			break
		}
		label = text + " " + label
	}
	return label + n.VisibleText()
}
