package unmapped

import (
	"math"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// minFontSize, in pixels, separates text that can be read from text that is sized away.
const minFontSize = 4

// textForms are the ways in which text can be shown, the one that matters most first.
var textForms = []struct {
	gained, lost string
	has          func(text *dom.Node) bool
}{
	{"now shows the text", "no longer shows the text", func(n *dom.Node) bool { return n.Layout == nil || n.Layout.FontSize >= minFontSize }},
	{"now has in bold", "no longer has in bold", func(n *dom.Node) bool { return n.Layout.Bold() }},
	{"now has struck out", "no longer has struck out", func(n *dom.Node) bool { return n.Has(dom.Struck) }},
	{"now has in italics", "no longer has in italics", inside(atom.I, atom.Em)},
	{"now has underlined", "no longer has underlined", inside(atom.U, atom.Ins)},
}

func inside(tags ...atom.Atom) func(*dom.Node) bool {
	return func(n *dom.Node) bool {
		return n.Closest(func(n *dom.Node) bool { return slices.Contains(tags, n.Atom) }) != nil
	}
}

func textSign(then, now []*dom.Node) Sign {
	for _, form := range textForms {
		old, texts := textsIn(then, form.has), textsIn(now, form.has)
		// Formatting a word cuts its text node in three, so the texts are compared whole first.
		if letters(old) == letters(texts) {
			continue
		}
		if gained := without(texts, old); len(gained) > 0 && !strings.Contains(letters(old), letters(texts)) {
			return Sign{Says: form.gained, Quote: strings.Join(gained, " ")}
		}
		if lost := without(old, texts); len(lost) > 0 {
			return Sign{Says: form.lost, Quote: strings.Join(lost, " ")}
		}
	}
	return Sign{}
}

func textsIn(nodes []*dom.Node, keep func(*dom.Node) bool) (texts []string) {
	for _, n := range nodes {
		if n.Kind == dom.TextNode && !isEmpty(n) && keep(n) {
			texts = append(texts, dom.Collapse(n.Text))
		}
	}
	return texts
}

func letters(texts []string) string { return strings.ReplaceAll(strings.Join(texts, ""), " ", "") }

// without takes each of others out of items once.
func without(items, others []string) (rest []string) {
	count := map[string]int{}
	for _, other := range others {
		count[other]++
	}
	for _, item := range items {
		if count[item]--; count[item] < 0 {
			rest = append(rest, item)
		}
	}
	return rest
}

func pictureSign(then, now []*dom.Node) Sign {
	old, pictures := picturesIn(then), picturesIn(now)
	switch {
	case slices.Equal(old, pictures):
		return Sign{}
	case len(pictures) > len(old):
		return Sign{Says: "now shows a picture or icon"}
	case len(pictures) < len(old):
		return Sign{Says: "no longer shows a picture or icon"}
	}
	return Sign{Says: "shows another picture or icon"}
}

// picturesIn returns for each picture a text that differs if the picture does.
func picturesIn(nodes []*dom.Node) (pictures []string) {
	for _, n := range nodes {
		switch {
		case n.Kind != dom.ElementNode:
		case n.Atom == atom.Img || n.Atom == atom.Svg:
			pictures = append(pictures, n.Attr("src")+n.Attr("srcset"))
		case n.Has(dom.Foreign) && len(pictures) > 0:
			pictures[len(pictures)-1] += n.Attr("d") + n.Attr("points") + n.Attr("href") + n.Attr("xlink:href")
		case n.Has(dom.Generated) && strings.TrimSpace(n.Text) != "":
			pictures = append(pictures, n.Text)
		case n.Layout != nil && n.Layout.BackgroundImage != "":
			pictures = append(pictures, n.Layout.BackgroundImage)
		}
	}
	return pictures
}

// lookChange says how an element's box differs, or "". The first of the nodes is the element, if it is shown.
func lookChange(then, now []*dom.Node) string {
	switch {
	case len(then) == 0:
		return "appeared"
	case len(now) == 0:
		return "went"
	case then[0].Layout == nil || now[0].Layout == nil:
		return ""
	}
	was, is := boxInParent(then[0]), boxInParent(now[0])
	switch {
	case isApart(was.Width, is.Width) || isApart(was.Height, is.Height):
		return "changed size"
	case isApart(was.X, is.X) || isApart(was.Y, is.Y):
		return "moved"
	case !slices.EqualFunc(then, now, func(a, b *dom.Node) bool { return background(a) == background(b) }):
		return "looks different"
	}
	return ""
}

func isApart(a, b float32) bool { return math.Abs(float64(a-b)) >= 1 }

// boxInParent does not change when the page scrolls.
func boxInParent(n *dom.Node) dom.Box {
	box := n.Layout.Box
	if n.Parent.Has(dom.Scrolls) || n.Has(dom.Floating) || n.Parent.Layout == nil {
		box.X, box.Y = 0, 0
	} else {
		box.X, box.Y = box.X-n.Parent.Layout.Box.X, box.Y-n.Parent.Layout.Box.Y
	}
	return box
}

func background(n *dom.Node) uint32 {
	if n.Layout == nil {
		return 0
	}
	return n.Layout.Background
}
