package action

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

const maxTransient = 5

// transientTexts returns what was shown during the steps and is on neither the page before them nor the one after.
func (p *place) transientTexts(now *pagemap.Page) (texts []string) {
	if len(p.transient) == 0 {
		return nil
	}
	after := readPageText(now.Doc)
	var before pageText
	if p.before == now {
		before = after
	} else if p.before != nil {
		before = readPageText(p.before.Doc)
	}
	// A part of a longer text counts only if that came or went with the steps: "Saved" is news beside "Saved searches".
	lasts := func(line string) bool {
		return after.shows(line) || before.shows(line) || after.mentions(line) != before.mentions(line)
	}
	for _, text := range p.transient {
		// The watcher reads a whole element, in which lasting lines may stand around the one that went.
		all := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\t' })
		lines := slices.DeleteFunc(all, lasts)
		if len(lines) < len(all) {
			// Such an element may also hold text that is there all the time, but transparent.
			lines = slices.DeleteFunc(lines, before.holds)
		}
		short := untrusted.Shorten(untrusted.Inline(strings.Join(lines, " ")), maxEventText)
		if short != "" && !slices.Contains(texts, short) {
			texts = append(texts, short)
		}
	}
	// The last are the outcome; the first only say that it is on its way.
	return texts[max(0, len(texts)-maxTransient):]
}

// pageText is a capture's text, to compare with the browser's innerText. That differs from it in case and spacing,
// and holds what only a screen reader gets.
type pageText struct {
	visible string
	pieces  []textPiece
}

// textPiece is the letters and digits of a line of one text node.
type textPiece struct {
	letters string
	visible bool
}

func readPageText(doc *dom.Document) pageText {
	page := pageText{visible: doc.Root.VisibleText()}
	for _, n := range doc.Nodes {
		isOption := n.Kind == dom.TextNode && n.Parent.Atom == atom.Option
		if n.Kind != dom.TextNode || !n.Hidden.Rendered() && !isOption {
			continue
		}
		for line := range strings.Lines(n.Text) {
			if letters := locale.FoldedAlphanumerics(line); letters != "" {
				page.pieces = append(page.pieces, textPiece{letters, n.Visible() || isOption || isReadersLabel(n)})
			}
		}
	}
	return page
}

// isReadersLabel reports whether a text is cut down to a dot, for a screen reader alone. It was never shown, so it has not gone.
// An announcement is made in the same way, and does tell what a step did.
func isReadersLabel(n *dom.Node) bool {
	isDot := func(n *dom.Node) bool { return n.Box().Width == 1 && n.Box().Height == 1 }
	return n.Hidden == dom.Clipped && n.Closest(isDot) != nil && n.Closest(aria.Announces) == nil
}

func (t pageText) mentions(line string) int { return strings.Count(t.visible, untrusted.Inline(line)) }

// holds reports whether a line is one piece of the page, seen or not.
func (t pageText) holds(line string) bool {
	letters := locale.FoldedAlphanumerics(line)
	return slices.ContainsFunc(t.pieces, func(piece textPiece) bool { return piece.letters == letters })
}

// shows reports whether whole pieces of the page make up a line.
func (t pageText) shows(line string) bool {
	letters := locale.FoldedAlphanumerics(line)
	if letters == "" {
		return t.mentions(line) > 0
	}
	for i, piece := range t.pieces {
		if strings.HasPrefix(letters, piece.letters) && spell(t.pieces[i:], letters) {
			return true
		}
	}
	return false
}

// spell reports whether the first pieces make up letters. Hidden ones may be left out, and are not enough: a toast may fade and stay.
func spell(pieces []textPiece, letters string) bool {
	seen := false
	for _, piece := range pieces {
		rest, found := strings.CutPrefix(letters, piece.letters)
		if !found && piece.visible {
			return false
		}
		if letters, seen = rest, seen || piece.visible; letters == "" {
			return seen
		}
	}
	return false
}
