package extract

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
)

// Image is a picture of the page's content.
type Image struct {
	URL string `json:"url"`
	Alt string `json:"alt,omitempty"`
}

const (
	// maxImages is how many of a page's pictures are reported.
	maxImages = 10
	// minImagePixels separates a picture from an icon or a tracking pixel.
	minImagePixels = 50
)

// Images returns the page's main pictures: those that it declares, then those that its content shows.
func Images(doc *dom.Document) []Image {
	p := pageOf(doc)
	var images []Image
	add := func(image Image) {
		if at := slices.IndexFunc(images, func(known Image) bool { return known.URL == image.URL }); at >= 0 {
			images[at].Alt = cmp.Or(images[at].Alt, image.Alt)
		} else if dom.IsAddress(image.URL) && len(images) < maxImages {
			images = append(images, image)
		}
	}
	for _, value := range slices.Concat(p.subject.All("image"), p.subject.All("thumbnailUrl"), p.data.Meta.All("og:image"), p.data.Meta.All("twitter:image")) {
		add(Image{URL: value.URL(), Alt: value.Thing.Text("caption")})
	}
	for _, n := range doc.Nodes {
		if len(images) == maxImages {
			break
		}
		if n.Atom == atom.Img && n.Visible() && control.InContent(doc, n) {
			add(Image{URL: pictureOf(n), Alt: dom.Collapse(n.Attr("alt"))})
		}
	}
	return images
}

// pictureOf returns the address of an img element, or "" when it is only decoration.
func pictureOf(img *dom.Node) string {
	if isSmall(img) {
		return ""
	}
	for _, attribute := range imageAttributes {
		link := strings.TrimSpace(img.Attr(attribute))
		if strings.HasSuffix(attribute, "srcset") {
			link, _, _ = strings.Cut(link, " ")
		}
		name := strings.ToLower(path.Base(link))
		if dom.IsAddress(link) && !slices.ContainsFunc(decorationHints, func(hint string) bool { return startsWord(name, hint) }) {
			return img.Resolve(strings.TrimSuffix(link, ","))
		}
	}
	return ""
}

// startsWord reports whether a word of name starts with prefix: "icon" in "cart-icons", not in "silicone".
func startsWord(name, prefix string) bool {
	at := strings.Index(name, prefix)
	return at == 0 || at > 0 && (name[at-1] < 'a' || name[at-1] > 'z')
}

func isSmall(img *dom.Node) bool {
	for _, side := range []string{img.Attr("width"), img.Attr("height")} {
		if pixels := dom.WholeNumber(side); pixels > 0 && pixels < minImagePixels && !strings.HasSuffix(side, "%") {
			return true
		}
	}
	return false
}
