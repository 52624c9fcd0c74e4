package mark

import (
	"path"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// maxFallback, in bytes, separates the markup of a picture from a page for browsers without scripts.
const maxFallback = 4000

// FallbackImage returns the image that a noscript element names, as a node in its place, or nil.
// It is nil too when an image beside the element has the address already.
func FallbackImage(n *dom.Node) *dom.Node {
	if n.Atom != atom.Noscript || n.FirstChild == nil || n.Hidden != dom.Metadata || len(n.FirstChild.Text) > maxFallback {
		return nil
	}
	for markup := html.NewTokenizer(strings.NewReader(n.FirstChild.Text)); markup.Next() != html.ErrorToken; {
		tag := markup.Token()
		if tag.DataAtom != atom.Img {
			continue
		}
		img := *n
		img.Tag, img.Atom, img.Attrs, img.FirstChild, img.Hidden, img.Display = "img", atom.Img, nil, nil, n.Parent.Hidden, dom.InlineBlock
		for _, attr := range tag.Attr {
			img.Attrs = append(img.Attrs, dom.Attr{Name: attr.Key, Value: attr.Val})
		}
		isPixel := img.Attr("width") == "1" || img.Attr("width") == "0" || img.StyleSays("display:none", "position:absolute;left:-")
		if isPixel || namesSame(n.PreviousElement(), &img) || namesSame(n.NextElement(), &img) {
			return nil
		}
		return &img
	}
	return nil
}

// namesSame reports whether n is or wraps an image that has img's file, or a loader's attribute for one.
func namesSame(n, img *dom.Node) bool {
	if n == nil || n.Size() > maxIconNodes {
		return false
	}
	if n.Atom != atom.Img {
		return n.Child(func(child *dom.Node) bool { return namesSame(child, img) }) != nil
	}
	address, _, _ := strings.Cut(img.Attr("src"), "?")
	for _, attr := range n.Attrs {
		isLoaders := strings.HasPrefix(attr.Name, "data-") && strings.Contains(attr.Name, "src") && strings.Contains(attr.Value, ".")
		if isLoaders || strings.HasPrefix(attr.Name, "src") && strings.Contains(attr.Value, path.Base(address)) {
			return true
		}
	}
	return false
}
