package extract

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// A byline stands within this much text before or after the title; further off, a name or a
	// date belongs to a comment, a teaser or the story itself.
	bylineWeightBefore = 80
	bylineWeightAfter  = 600
	// maxBylineReach bounds the nodes searched on each side of the title.
	maxBylineReach = 1500
	// maxBylineWeight and maxBylineNodes separate a byline from a sentence or a biography.
	maxBylineWeight = 90
	maxBylineNodes  = 40
	// maxNameWords separates a name, or two, from a phrase.
	maxNameWords = 7
)

func (p *page) author() Claim {
	claim := firstClaim(p.declaredAuthors(p.subject), p.declaredAuthors(p.webPage))
	if claim.Value != "" && !title.NamesSite(p.doc, claim.Value) {
		return claim
	}
	// A site that names itself as the author may still show who wrote the page.
	return firstClaim(p.metaAuthor(), p.shownAuthor(), claim)
}

func (p *page) metaAuthor() Claim {
	for _, name := range authorMetaNames {
		if claim := joinAuthors(p.data.Meta.All(name)); claim.Value != "" && !title.NamesSite(p.doc, claim.Value) {
			return claim
		}
	}
	return Claim{}
}

func (p *page) declaredAuthors(thing *schemaorg.Thing) Claim {
	return firstClaim(joinAuthors(thing.All("author")), joinAuthors(thing.All("creator")))
}

func joinAuthors(values []schemaorg.Value) Claim {
	var names []string
	var claim Claim
	for _, value := range values {
		name := strings.Trim(afterByWord(value.Label()), ", ")
		if locale.HasLetter(name) && !lexicon.MissingValue.Is(name) && !strings.ContainsAny(name, "/#") && !slices.Contains(names, name) && len(names) < maxJoinedValues {
			if names = append(names, name); len(names) == 1 {
				claim.Source = value.Source
			}
		}
	}
	claim.Value = strings.Join(names, ", ")
	return claim
}

// surroundings returns the visible nodes near the title: those after it, then those before.
func (p *page) surroundings() []*dom.Node {
	if p.heading == nil {
		return nil
	}
	var near []*dom.Node
	gather := func(from, step, limit int) {
		for i, weight := from, 0; i >= 0 && i < len(p.doc.Nodes) && weight < limit && (i-from)*step < maxBylineReach; i += step {
			n := p.doc.Nodes[i]
			if !n.Visible() || n.Size() > maxBylineNodes || n.Contains(p.heading) || p.inControlOrRow(n) {
				continue
			}
			switch region := control.RegionOf(p.doc, n); {
			case region == control.Dialog || region == control.Nav && step > 0:
			case n.Kind == dom.TextNode:
				weight += locale.Weight(n.Text)
			case region != control.Nav && !slices.ContainsFunc(p.doc.Descendants(n), isEntry):
				near = append(near, n)
			}
		}
	}
	gather(int(p.heading.End), 1, bylineWeightAfter)
	gather(int(p.heading.Index)-1, -1, bylineWeightBefore)
	return near
}

// isEntry reports whether n is a choice, a field's label or the head of a column.
func isEntry(n *dom.Node) bool {
	switch n.Attr("role") {
	case "option", "menuitem", "columnheader", "tab", "combobox":
		return true
	}
	headsColumn := n.Atom == atom.Th && (n.NextSibling != nil && n.NextSibling.Atom == atom.Th || n.PrevSibling != nil && n.PrevSibling.Atom == atom.Th)
	return headsColumn || n.Atom == atom.Select || n.Atom == atom.Thead || n.Atom == atom.Label
}

// inControlOrRow reports whether n is part of a control, or of a table with column heads. What it says is then not about the page.
func (p *page) inControlOrRow(n *dom.Node) bool {
	return n.Closest(func(above *dom.Node) bool {
		isData := above.Attr("role") == "grid" || above.Atom == atom.Table && slices.ContainsFunc(p.doc.Nodes[above.Index:min(above.End, above.Index+maxBylineNodes)], isEntry)
		return (p.heading == nil || !above.Contains(p.heading)) && (isData || isEntry(above))
	}) != nil
}

// shownAuthor returns the name near the title that is marked as the author's or follows "by".
func (p *page) shownAuthor() Claim {
	for _, n := range p.surroundings() {
		var name Claim
		if marksAuthor(n) {
			name = p.nameIn(n)
		}
		if first := n.FirstChild; first != nil && first.Kind == dom.TextNode && afterByWord(first.Text) != strings.TrimSpace(first.Text) {
			// "By" may be an element of its own, with the name in the next.
			if name = p.nameIn(n); name.Value == "" && afterByWord(n.VisibleText()) == "" && n.Parent.Size() <= maxBylineNodes {
				name = p.nameIn(n.Parent)
			}
		}
		if name.Value != "" {
			return name
		}
	}
	return p.soleAuthor()
}

// soleAuthor returns the name that a page marks as an author's anywhere, if it marks only one.
func (p *page) soleAuthor() Claim {
	var sole Claim
	for _, n := range p.doc.Nodes {
		if len(n.Attrs) == 0 || !n.Visible() || n.Size() > maxNameWords || !linksToAuthor(n) && !hinted(n, authorNameHints) {
			continue
		}
		if p.inControlOrRow(n) {
			continue
		}
		name := p.nameIn(n)
		if name.Value != "" && sole.Value != "" && name.Value != sole.Value {
			return Claim{}
		}
		if control.InContent(p.doc, n) {
			sole = firstClaim(sole, name)
		}
	}
	return sole
}

func marksAuthor(n *dom.Node) bool { return linksToAuthor(n) || hinted(n, authorHints) }

func linksToAuthor(n *dom.Node) bool {
	return n.Atom == atom.A && slices.ContainsFunc(authorPaths, func(path string) bool {
		_, name, _ := strings.Cut(n.Attr("href"), path)
		return name != ""
	})
}

// nameIn returns the first run of text in a byline that reads as a name.
func (p *page) nameIn(byline *dom.Node) Claim {
	texts := p.doc.Descendants(byline)
	// What stands before a lone "by" is the kind of story, or its section.
	if by := slices.IndexFunc(texts, func(n *dom.Node) bool { return n.IsVisibleText() && lexicon.By.Is(n.Text) }); by >= 0 && by < len(texts)-1 {
		texts = texts[by+1:]
	}
	for _, n := range texts {
		if !n.IsVisibleText() {
			continue
		}
		name := afterByWord(dom.Collapse(n.Text))
		for _, end := range nameEnds {
			name, _, _ = strings.Cut(name, end)
		}
		// "By continuing, you agree" goes on in the same text, where a user's handle would be a link.
		goesOn := afterByWord(n.Text) != strings.TrimSpace(n.Text) && name == strings.ToLower(name) && name != strings.ToUpper(name) && !strings.HasSuffix(strings.TrimSpace(n.Text), name)
		if name = strings.Trim(name, " ,:-"); isName(name) && !goesOn && !p.startsDate(name, n.Text) {
			return shown(n.Parent, name)
		}
	}
	return Claim{}
}

// startsDate reports whether a word is only the weekday of a date, as in "Sat, 20 Dec 2025".
func (p *page) startsDate(word, text string) bool {
	_, isDate := p.locale.ParseDate(strings.Split(dom.Collapse(text), " - ")[0])
	return isDate && !strings.Contains(word, " ")
}

func isName(text string) bool {
	words := strings.Fields(text)
	if len(words) == 0 || len(words) > maxNameWords || locale.Weight(text) < 3 || !locale.HasLetter(text) || lexicon.NotName.In(text) {
		return false
	}
	// One word may be a user's handle; in a longer name there are no figures and the ends are capitals.
	startsLower := func(word string) bool { return unicode.IsLower([]rune(word)[0]) }
	return len(words) == 1 || !locale.HasFigure(text) && !startsLower(words[0]) && !startsLower(words[len(words)-1])
}

// afterByWord returns text without a leading "by" or the like.
func afterByWord(text string) string {
	text = strings.TrimSpace(text)
	for _, word := range lexicon.By.All() {
		if len(text) < len(word) || !strings.EqualFold(text[:len(word)], word) {
			continue
		}
		rest := text[len(word):]
		if name := strings.TrimLeft(rest, " :：\u00A0\n\t"); name != rest || rest == "" {
			return name
		}
	}
	return text
}
