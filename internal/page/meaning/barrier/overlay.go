package barrier

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/structure/control"
)

const (
	// minCover is the part of the screen from which a floating element covers the page.
	minCover = 0.8
	// minPopupCover separates a pop-up from a bar or a chat bubble.
	minPopupCover = 0.12
	// maxBannerText, in bytes, separates a consent banner with its settings from a cookie policy.
	maxBannerText = 6000
	// maxUnstyledNodes separates a plain page from one whose CSS was stripped when it was saved.
	maxUnstyledNodes = 500
)

// allOverlays also holds the elements that are only named as if they lay over the page.
var allOverlays = dom.Memo(func(doc *dom.Document) []Overlay {
	var found []Overlay
	for i := 0; i < len(doc.Nodes); i++ {
		n := doc.Nodes[i]
		if n.Undisplayed() {
			i = int(n.End) - 1
		} else if n.Kind == dom.ElementNode && n.FirstChild != nil && n.Visible() && n.Atom != atom.Body && n.Atom != atom.Html {
			if o, ok := asOverlay(doc, n); ok {
				found, i = append(found, o), int(n.End)-1
			}
		}
	}
	return found
})

func asOverlay(doc *dom.Document, n *dom.Node) (Overlay, bool) {
	dialog := control.RegionMadeBy(doc, n) == control.Dialog
	if !dialog && !n.Has(dom.Floating) && (n.Display == dom.Inline && n.Atom != 0 || !isNamedAsGate(n)) {
		return Overlay{}, false
	}
	o := Overlay{Node: n, Text: n.ShortText(maxBannerText+1, nil), Controls: controlsIn(doc, n)}
	declared := false
	for _, inner := range doc.Nodes[n.Index:n.End] {
		if inner.Kind != dom.ElementNode || !inner.Visible() {
			continue
		}
		// An app whose whole layout is fixed is not an overlay.
		if !dialog && (inner.Atom == atom.Main || inner.Atom == atom.Nav) && inner.Scope.Frame == n.Scope.Frame {
			return Overlay{}, false
		}
		if o.Provider == "" {
			o.Provider = consentVendor(inner)
		}
		declared = declared || inner.Has(dom.Modal) || inner.Attr("aria-modal") == "true"
	}
	if o.Text == "" && len(o.Controls) == 0 || !dialog && o.Provider == "" && (len(o.Text) > maxBannerText || isWholePage(doc, n)) {
		return Overlay{}, false
	}
	o.open = isOpen(doc, n)
	o.Modal = o.open && (declared || hasBackdrop(doc, n))
	return o, true
}

// isWholePage reports whether no text is seen outside n.
func isWholePage(doc *dom.Document, n *dom.Node) bool {
	span := textSpan(doc)
	return span[0] == nil || n.Contains(span[0]) && n.Contains(span[1])
}

// textSpan returns the first and the last text that is seen.
var textSpan = dom.Memo(func(doc *dom.Document) (span [2]*dom.Node) {
	for _, n := range doc.Nodes {
		if n.ShowsText() {
			if span[1] = n; span[0] == nil {
				span[0] = n
			}
		}
	}
	return span
})

func controlsIn(doc *dom.Document, n *dom.Node) []*control.Control {
	all := control.All(doc)
	from := func(index int32) int {
		at, _ := slices.BinarySearchFunc(all, index, func(c *control.Control, index int32) int { return int(c.Face().Index - index) })
		return at
	}
	return all[from(n.Index):from(n.End)]
}

func isNamedAsGate(n *dom.Node) bool {
	return n.Mentions([]string{"id", "class"}, gateMarks) || consentVendor(n) != ""
}

func consentVendor(n *dom.Node) string {
	if id := n.Attr("id"); id != "" {
		for _, vendor := range consentVendors {
			if strings.HasPrefix(id, vendor.idPrefix) {
				return vendor.name
			}
		}
	}
	return ""
}

// isOpen asks for more than being visible where the CSS that would have closed a dialog is missing.
func isOpen(doc *dom.Document, n *dom.Node) bool {
	if n.Layout != nil && doc.Viewport.Width > 0 {
		return cover(doc, n) > 0 || n.Layout.Box.Width*n.Layout.Box.Height == 0
	}
	if n.Closest(func(p *dom.Node) bool { return p.Attr("aria-hidden") == "true" || p.HasAttr("inert") }) != nil {
		return false
	}
	if n.Atom == atom.Dialog || !doc.MissingStyles && (n.Has(dom.Floating) || !n.HasAttr("class") || len(doc.Nodes) < maxUnstyledNodes) {
		return true
	}
	return n.StyleSays("display:block", "display:flex", "position:fixed") ||
		slices.ContainsFunc(strings.Fields(n.Attr("class")), func(class string) bool { return slices.Contains(openClasses[:], class) })
}

// cover returns the part of the screen that a live node lies over.
func cover(doc *dom.Document, n *dom.Node) float32 {
	screen := doc.Viewport
	if n.Layout == nil || screen.Width*screen.Height == 0 {
		return 0
	}
	box := n.Layout.Box.Within(screen)
	return max(box.Width, 0) * max(box.Height, 0) / (screen.Width * screen.Height)
}

// hasBackdrop reports whether n, its first child or the element beside it dims the whole screen.
func hasBackdrop(doc *dom.Document, n *dom.Node) bool {
	dims := func(sheet *dom.Node) bool {
		if sheet == nil || !sheet.Visible() || sheet != n && sheet.Parent != n && !sheet.Has(dom.Floating) {
			return false
		}
		if sheet.Layout == nil {
			colour, _ := htmlfile.InlineBackground(sheet)
			return sheet.Has(dom.Floating) && isTranslucent(colour) && spansScreen(sheet)
		}
		colour := sheet.Layout.Background
		return cover(doc, sheet) >= minCover && (isTranslucent(colour) || colour&0xff > 0 && sheet == n && covers(doc, n))
	}
	first, before := n.Child(func(child *dom.Node) bool { return child.Kind == dom.ElementNode }), n.PrevSibling
	for before != nil && before.Kind != dom.ElementNode {
		before = before.PrevSibling
	}
	return dims(n) || dims(first) || before != nil && before.FirstChild == nil && dims(before)
}

// covers reports whether an opaque sheet lies over the page's text, rather than behind it.
// Paint order alone cannot tell a fixed background, but that has nothing to click.
func covers(doc *dom.Document, sheet *dom.Node) bool {
	if !sheet.Has(dom.Floating) || len(controlsIn(doc, sheet)) == 0 {
		return false
	}
	for _, text := range textSpan(doc) {
		if text != nil && !sheet.Contains(text) && text.Parent.Layout != nil && !text.Parent.Has(dom.Floating) {
			return text.Parent.Layout.PaintOrder < sheet.Layout.PaintOrder
		}
	}
	return false
}

func isTranslucent(colour uint32) bool { return colour&0xff > 0 && colour&0xff < 0xff }

func spansScreen(n *dom.Node) bool {
	return n.StyleSays("inset:0", "height:100") || n.StyleSays("top:0") && n.StyleSays("bottom:0")
}
