package commerce

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/evidence"
	"example.com/porthole/internal/page/shop/subject"
)

const (
	maxImages = 12
	// minImagePixels separates a picture of the product from an icon.
	minImagePixels = 100
	// minImageCloseness separates the gallery from the pictures further down the page.
	minImageCloseness = 0.45
)

// images returns the declared pictures of the product, then those that stand by its title.
func (r *reader) images(d *Details) []string {
	addresses := []string{}
	var support []evidence.Finding
	seen := map[string]bool{}
	add := func(address string, f evidence.Finding) {
		path, _, _ := strings.Cut(address[strings.Index(address, "//")+1:], "?")
		if address != "" && !strings.HasPrefix(address, "data:") && !seen[path] && len(addresses) < maxImages {
			seen[path], addresses, support = true, append(addresses, address), append(support, f)
		}
	}
	for _, thing := range append(slices.Clone(r.products), r.meta) {
		for _, value := range slices.Concat(thing.All("image"), thing.All("og:image")) {
			if value.Thing != nil {
				value = value.Thing.Get("url", "contentUrl")
			}
			if value.Text != "" {
				add(value.URL(), evidence.Declared(value))
			}
		}
	}
	for _, n := range r.doc.Nodes {
		if n.Atom != atom.Img || !n.Visible() || r.closeness(n) < minImageCloseness || !r.isPicture(n) {
			continue
		}
		attribute := "src"
		if n.Attr("data-src") != "" {
			attribute = "data-src"
		}
		if link := n.Attr(attribute); link != "" && !strings.Contains(link, "{") {
			f := r.shown(n, link)
			f.Attribute = attribute
			add(n.Resolve(link), f)
		}
	}
	r.write(d, "images", reading{support: support})
	return addresses
}

func (r *reader) isPicture(n *dom.Node) bool {
	width, err := strconv.ParseFloat(n.Attr("width"), 32)
	if n.Layout != nil {
		width, err = float64(n.Layout.Box.Width), nil
	}
	source := cmp.Or(n.Attr("data-src"), n.Attr("src"))
	name := r.nameOf(n) + subject.Split(source[strings.LastIndexByte(source, '/')+1:])
	return (err != nil || width >= minImagePixels) && !name.Has(notPictureNames) && r.own(n)
}
