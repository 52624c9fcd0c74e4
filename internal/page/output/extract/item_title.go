package extract

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/aria"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/shop/money"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// maxTitleNodes separates an element that holds a title from one that holds the card.
const maxTitleNodes = 24

// What each mark adds to an element's score as its card's title.
const (
	titleHeading   = 3.0
	titleNamed     = 2.0
	titleLinked    = 2.0
	titleLength    = 2.0
	titleOnLines   = -1.5
	titleOverlong  = -1.0
	titleWithPrice = -2.0
)

// title returns the element most like the card's title, and its text.
func (r cardReader) title() (holder *dom.Node, title string) {
	best := 0.0
	var link *dom.Node
	for _, n := range r.nodes {
		if leadsAway(n) {
			link = n
		}
		if n.Kind != dom.ElementNode || !n.Visible() || n.Size() > maxTitleNodes {
			continue
		}
		linked := link != nil && link.Contains(n) || slices.ContainsFunc(r.doc.Descendants(n), leadsAway)
		marks := titleHeading*float64(count(aria.Level(n) > 0)) + titleNamed*float64(count(hinted(n, titleHints) && !hinted(n, notTitleHints)))
		if marks == 0 && (link == nil || !link.Contains(n) || !isOneLine(r.doc, n) && n.Child(isWords) == nil) {
			continue
		}
		text := titleText(r.doc, n)
		if !r.canBeTitle(n, text) {
			continue
		}
		// A longer text is likelier a title than a badge is, up to where it becomes a description.
		length := float64(min(locale.Weight(text), minProseWeight/2)) / minProseWeight
		score := marks + titleLinked*float64(count(linked)) + titleLength*length +
			titleOnLines*float64(count(!isOneLine(r.doc, n))) + titleOverlong*float64(count(len(text) > maxTitleBytes/2))
		if r.showsPrice(n) {
			score += titleWithPrice
		}
		if score > best {
			holder, title, best = n, text, score
		}
	}
	if holder != nil {
		return holder, untruncated(holder, title)
	}
	if holder = r.linkLabel(); holder != nil {
		return holder, titleText(r.doc, holder)
	}
	return r.plainTitle()
}

// linkLabel returns the element that names a link with no text, as one laid over the whole card is named.
func (r cardReader) linkLabel() *dom.Node {
	for _, n := range r.nodes {
		if id, _, _ := strings.Cut(n.Attr("aria-labelledby"), " "); id != "" && leadsAway(n) {
			if label := n.Scope.ByID(id); label != nil && r.nodes[0].Contains(label) && r.canBeTitle(label, titleText(r.doc, label)) {
				return label
			}
		}
	}
	return nil
}

// titleText sets apart neighbouring elements that a style sheet would, as a brand and a model.
func titleText(doc *dom.Document, n *dom.Node) string {
	w := cellReader{doc: doc, skipLists: true, spaceCapitals: true}
	return w.textOf(n)
}

func (r cardReader) showsPrice(n *dom.Node) bool {
	after := money.From(r.prices, n.Index+1)
	return len(after) > 0 && n.Contains(after[0].First) && standsOut(after[0]) && locale.Weight(after[0].Before) < minProseWeight/4
}

func isOneLine(doc *dom.Document, n *dom.Node) bool {
	var line *dom.Node
	for _, inner := range doc.Descendants(n) {
		if !inner.ShowsText() {
			continue
		}
		block := inner.Parent.Closest(func(above *dom.Node) bool { return above == n || above.Display == dom.Block })
		if line != nil && block != line {
			return false
		}
		line = block
	}
	return true
}

func isWords(n *dom.Node) bool { return n.Kind == dom.TextNode && locale.HasLetter(n.Text) }

func (r cardReader) canBeTitle(n *dom.Node, text string) bool {
	if strings.HasPrefix(text, "(") && strings.Index(text, ")") == len(text)-1 {
		return false // A count of reviews, a year or a site's name.
	}
	letters := text
	for _, price := range r.prices[:min(len(r.prices), maxCardLinks)] {
		if n.Contains(price.First) {
			letters = strings.Replace(letters, price.Raw, "", 1)
		}
	}
	return locale.FoldedAlphanumerics(letters) != "" && (locale.HasLetter(letters) || letters == text && aria.Level(n) > 0) && !lexicon.CardLabel.Is(letters) && !lexicon.BareAdvert.Is(text) && (aria.Level(n) > 0 || !lexicon.OutOfFive.In(text))
}

// untruncated returns the full title from a title attribute when the text is cut short.
func untruncated(holder *dom.Node, title string) string {
	start := strings.TrimRight(title, ".… ")
	for _, n := range []*dom.Node{holder, holder.FirstChild, holder.Parent} {
		if full := dom.Collapse(n.Attr("title")); start != title && strings.HasPrefix(full, start) {
			return full
		}
	}
	return title
}

// plainTitle returns the card's first words or, without any, the name of its picture or link.
func (r cardReader) plainTitle() (*dom.Node, string) {
	for _, n := range r.nodes {
		if !n.IsVisibleText() || n.Parent.Atom == atom.Button && n.Parent != r.nodes[0] {
			continue
		}
		if n.Parent.Size() <= maxTitleNodes && n.Parent != r.nodes[0] && isOneLine(r.doc, n.Parent) && locale.HasLetter(n.Text) {
			n = n.Parent
		}
		if text := n.VisibleText(); r.canBeTitle(n, text) {
			return n, text
		}
	}
	for _, n := range r.nodes {
		for _, attribute := range []string{"alt", "aria-label", "title"} {
			if name := dom.Collapse(n.Attr(attribute)); name != "" && n.Visible() && (n.Atom == atom.Img || n.Atom == atom.A) {
				return nil, name
			}
		}
	}
	return nil, ""
}

// link returns the title's link or else the one that the card repeats most, as on picture and button.
func (r cardReader) link(title *dom.Node) *dom.Node {
	var best *dom.Node
	uses := map[string]int{}
	for _, n := range r.nodes {
		if !leadsAway(n) || !n.Hidden.Rendered() {
			continue
		}
		if title != nil && (n.Contains(title) || title.Contains(n)) {
			return n
		}
		if uses[n.Attr("href")]++; best == nil || uses[n.Attr("href")] > uses[best.Attr("href")] {
			best = n
		}
	}
	return best
}
