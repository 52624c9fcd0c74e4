package extract

import (
	"cmp"
	"slices"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Link is an entry of a breadcrumb trail or of a declared list.
type Link struct {
	Name string `json:"name,omitempty"`
	URL  string `json:"url,omitempty"`
}

// Question is an entry of a declared FAQ.
type Question struct {
	Question string `json:"question"`
	Answer   string `json:"answer"`
}

func (p *page) questions() []Question {
	var questions []Question
	for _, thing := range p.data.Find("Question") {
		answer := cmp.Or(thing.Child("acceptedAnswer", "suggestedAnswer").Text("text"), thing.Text("acceptedAnswer"))
		question := Question{withoutTags(thing.Text("name", "text")), withoutTags(answer)}
		if question.Question != "" && question.Answer != "" {
			questions = append(questions, question)
		}
	}
	return questions
}

func (p *page) itemList() []Link {
	var links []Link
	for _, list := range p.data.Find("ItemList") {
		links = append(links, entriesOf(list)...)
	}
	return links
}

// entriesOf returns a declared list in the order of its positions.
func entriesOf(list *schemaorg.Thing) []Link {
	entries := list.All("itemListElement")
	slices.SortStableFunc(entries, func(a, b schemaorg.Value) int {
		return dom.WholeNumber(a.Thing.Text("position")) - dom.WholeNumber(b.Thing.Text("position"))
	})
	var links []Link
	for _, entry := range entries {
		item := entry.Thing.Get("item", "url")
		link := Link{Name: cmp.Or(entry.Label(), item.Thing.Text("name", "headline")), URL: item.URL()}
		if link != (Link{}) {
			links = append(links, link)
		}
	}
	return links
}

// maxTrailNodes separates a breadcrumb trail from a page whose wrapper is named after one.
const maxTrailNodes = 150

func (p *page) breadcrumbs() []Link {
	for _, list := range p.data.Find("BreadcrumbList") {
		if links := entriesOf(list); len(links) > 0 {
			return links
		}
	}
	for _, n := range p.doc.Nodes {
		if len(n.Attrs) > 0 && n.Visible() && n.Size() <= maxTrailNodes && (hinted(n, breadcrumbHints) || lexicon.Breadcrumb.In(n.Attr("aria-label"))) {
			if links := p.trail(n); len(links) > 1 {
				return links
			}
		}
	}
	return nil
}

func (p *page) trail(holder *dom.Node) []Link {
	var links []Link
	for i := holder.Index + 1; i < holder.End; i++ {
		n := p.doc.Nodes[i]
		if n.Atom != atom.A && n.Kind != dom.TextNode {
			continue
		}
		link := Link{Name: n.VisibleText()}
		if href := n.Attr("href"); href != "" {
			link.URL = n.Resolve(href)
		}
		if i = n.End - 1; locale.FoldedAlphanumerics(link.Name) != "" && !lexicon.Breadcrumb.Is(link.Name) {
			links = append(links, link)
		}
	}
	return links
}
