// Package extract turns a page into data: its tables, forms, lists, repeated items and metadata.
package extract

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/declared/schemaorg"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/title"
	"example.com/porthole/internal/page/text/locale"
)

// Meta is what a page says about itself. What it does not say is left out.
type Meta struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
	// Date is when the page was published, and Modified when it last changed, in ISO 8601.
	Date         string   `json:"date,omitempty"`
	Modified     string   `json:"modified,omitempty"`
	Language     string   `json:"language,omitempty"`
	Description  string   `json:"description,omitempty"`
	CanonicalURL string   `json:"canonical_url,omitempty"`
	SiteName     string   `json:"site_name,omitempty"`
	Images       []string `json:"images,omitempty"`
	Breadcrumbs  []Link   `json:"breadcrumbs,omitempty"`
	// Entities are the products, articles, videos, events, businesses and the like that it declares.
	Entities  []Entity          `json:"entities,omitempty"`
	FAQ       []Question        `json:"faq,omitempty"`
	ItemList  []Link            `json:"item_list,omitempty"`
	OpenGraph map[string]string `json:"open_graph,omitempty"`
	// Sources names where each of the single values came from: json-ld, microdata, rdfa, meta or dom.
	Sources map[string]string `json:"sources,omitempty"`
}

// Claim is one value of the metadata with the place that it was read from.
type Claim struct {
	// Field is the value's key in Meta.
	Field, Value string
	Source       schemaorg.Source
}

// FromDOM is the syntax of a Claim that was read from what the page shows.
const FromDOM schemaorg.Syntax = "dom"

// Metadata returns what the page says about itself.
func Metadata(doc *dom.Document) *Meta {
	p := pageOf(doc)
	meta := &Meta{
		Language: locale.Of(doc).String(), Breadcrumbs: p.breadcrumbs(), Entities: p.entities(),
		FAQ: p.questions(), ItemList: p.itemList(), OpenGraph: p.openGraph(), Sources: map[string]string{},
	}
	fields := map[string]*string{
		"title": &meta.Title, "author": &meta.Author, "date": &meta.Date, "modified": &meta.Modified,
		"description": &meta.Description, "canonical_url": &meta.CanonicalURL, "site_name": &meta.SiteName,
	}
	for _, claim := range Claims(doc) {
		*fields[claim.Field], meta.Sources[claim.Field] = claim.Value, string(claim.Source.Syntax)
	}
	for _, image := range Images(doc) {
		meta.Images = append(meta.Images, image.URL)
	}
	return meta
}

// Claims returns the single values of the page's metadata, each with its source.
func Claims(doc *dom.Document) []Claim {
	p := pageOf(doc)
	published, modified := p.dates()
	var claims []Claim
	for _, claim := range []Claim{
		p.title().as("title"), p.author().as("author"), published.as("date"), modified.as("modified"),
		p.description().as("description"), p.canonical().as("canonical_url"), p.siteName().as("site_name"),
	} {
		if claim.Value != "" {
			claims = append(claims, claim)
		}
	}
	return claims
}

func (c Claim) as(field string) Claim {
	c.Field = field
	return c
}

func declared(value schemaorg.Value) Claim { return Claim{Value: value.Label(), Source: value.Source} }

func shown(n *dom.Node, value string) Claim {
	return Claim{Value: value, Source: schemaorg.Source{Syntax: FromDOM, Node: n}}
}

func firstClaim(claims ...Claim) Claim {
	for _, claim := range claims {
		if claim.Value != "" {
			return claim
		}
	}
	return Claim{}
}

// page holds what the readers of metadata share.
type page struct {
	doc    *dom.Document
	data   *schemaorg.Data
	locale locale.Locale
	// subject is the declared thing that the page is about, and webPage the one for the page itself.
	subject, webPage *schemaorg.Thing
	// heading is the element that shows the page's title.
	heading *dom.Node
}

var pageOf = dom.Memo(func(doc *dom.Document) *page {
	p := &page{doc: doc, data: schemaorg.Of(doc), locale: locale.Of(doc)}
	if pages := p.data.Find(webPageTypes...); len(pages) > 0 {
		p.webPage = pages[0]
	}
	p.heading = title.Of(doc)
	p.subject = p.findSubject()
	return p
})

func (p *page) description() Claim {
	claim := firstClaim(
		declared(p.subject.Get("description")),
		declared(p.data.Meta.Get("description", "og:description", "twitter:description", "dc.description")),
		declared(p.webPage.Get("description")),
	)
	claim.Value = withoutTags(claim.Value)
	return claim
}

func (p *page) canonical() Claim {
	for _, n := range p.doc.Nodes {
		if n.Atom == atom.Link && n.Scope == p.doc.Root.Scope && hasToken(n, "rel", "canonical") && n.Attr("href") != "" {
			return shown(n, n.Resolve(n.Attr("href")))
		}
	}
	for _, value := range []schemaorg.Value{p.data.Meta.Get("og:url"), p.webPage.Get("url")} {
		if link := value.URL(); link != "" {
			return Claim{Value: link, Source: value.Source}
		}
	}
	return Claim{}
}

func (p *page) siteName() Claim {
	claim := declared(p.data.Meta.Get("og:site_name", "application-name"))
	for _, site := range p.data.Find("WebSite") {
		claim = firstClaim(claim, declared(site.Get("name")))
	}
	return firstClaim(claim, declared(p.subject.Get("publisher")))
}

func (p *page) openGraph() map[string]string {
	properties := map[string]string{}
	for _, value := range p.data.Meta.Values {
		if name, ok := strings.CutPrefix(value.Name, "og:"); ok && properties[name] == "" {
			properties[name] = value.Text
		}
	}
	return properties
}
