package action

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

// This file sets a rating: a row of alike pictures, such as stars, of which the first so many are filled.

const (
	minStars, usualStars, maxStars = 3, 5, 11
	// maxStarSide, in CSS pixels, separates a star from a card.
	maxStarSide = 64
	// starReach is how many nodes after its caption a rating may begin.
	starReach = 40
)

// starCount matches "4", "4 stars" and "4/5".
var starCount = lazy.Regexp(`^(\d\d?)(?:$|[ /])`)

// starsIn returns n's children from left to right, if they are the stars of a rating that has no radios of the browser's own.
func starsIn(doc *dom.Document, n *dom.Node) (stars []*dom.Node) {
	for child := range n.Children() {
		isPicture := child.IsElement() && child.Visible() && child.Box().Width > 0 && !child.Has(dom.Generated) && !locale.HasLetter(child.VisibleText())
		isInRow := stars == nil || child.Tag == stars[0].Tag && child.Box().Y == stars[0].Box().Y
		if isPicture && isInRow && !isNamed(child, "cancel", "clear", "reset") {
			stars = append(stars, child)
		}
	}
	if len(stars) < minStars || len(stars) > maxStars || stars[0].Box().Width > maxStarSide || locale.HasFigure(stars[0].VisibleText()) {
		return nil
	}
	around := slices.Concat(doc.Nodes[stars[0].Index:stars[0].End], []*dom.Node{n, n.Parent})
	isRating := func(n *dom.Node) bool {
		return isNamed(n, "rating", "rate", "star", "stars") || slices.ContainsFunc(n.Attrs, func(a dom.Attr) bool { return strings.Contains(a.Name, "rating") })
	}
	if !slices.ContainsFunc(around, isRating) || slices.ContainsFunc(doc.Descendants(n), func(n *dom.Node) bool { return n.Attr("type") == "radio" }) {
		return nil
	}
	slices.SortFunc(stars, func(a, b *dom.Node) int { return cmp.Compare(a.Box().X, b.Box().X) })
	return stars
}

// ratingAt returns the row of stars that the subject is in, holds, or is the caption of; or nil.
func ratingAt(s *subject) *dom.Node {
	face := s.face()
	for n, level := face, 0; n.Parent != nil && level < groupReach; n, level = n.Parent, level+1 {
		if !face.IsField() && !locale.HasLetter(n.VisibleText()) && starsIn(s.doc, n.Parent) != nil {
			return n.Parent
		}
	}
	end := int(face.End)
	if s.control == nil || s.isListeningLabel() {
		end += starReach
	}
	for _, n := range s.doc.Nodes[face.Index:min(end, len(s.doc.Nodes))] {
		switch {
		case n.IsElement() && starsIn(s.doc, n) != nil:
			return n
		case !face.Contains(n) && (isWritten(n) && locale.HasLetter(n.Text) || n.IsField() && n.Visible()):
			return nil
		}
	}
	return nil
}

// filledStars counts up to the last star that is marked as filled.
func filledStars(doc *dom.Document, stars []*dom.Node) (filled int) {
	for i, star := range stars {
		parts := doc.Nodes[star.Index:star.End]
		isHalf := slices.ContainsFunc(parts[:1], func(n *dom.Node) bool { return hasState(n, "half") })
		if !isHalf && slices.ContainsFunc(parts, isFilled) {
			filled = i + 1
		}
	}
	return filled
}

func isFilled(n *dom.Node) bool {
	states := []string{"full", "filled", "selected", "active", "checked", "on"}
	return n.IsElement() && n.Visible() && (aria.Checked(n) == aria.True || slices.ContainsFunc(states, func(state string) bool { return hasState(n, state) }))
}

// rate presses a star, unless it is the last that is filled: a second press often clears the rating.
func (r *run) rate(ctx context.Context, s *subject, row *dom.Node, wanted int) error {
	p, stars := s.place, starsIn(s.doc, row)
	if len(stars)%usualStars == 1 {
		return notActionable("wrong_kind", "the rating has %d pictures, of which the first may stand for none", len(stars)).WithHint("Click the one that is meant.")
	}
	if wanted < 1 || wanted > len(stars) {
		return rejected(s, strconv.Itoa(filledStars(s.doc, stars)), strconv.Itoa(wanted)).WithHint("It goes from 1 to %d.", len(stars))
	}
	// Stars light up under the pointer, so they are read without it.
	read := func() (shown page, stars []*dom.Node, err error) {
		if err := r.settled(ctx, p, func() error { return p.await(ctx, input.Move(p.tab.Session(), input.Point{}, input.NoButton)) }); err != nil {
			return shown, nil, err
		}
		if shown, err = r.current(ctx, p); err == nil {
			if n := refs.NodeAt(shown.doc, row.Key()); n != nil {
				stars = starsIn(shown.doc, n)
			}
		}
		return shown, stars, err
	}
	shown, stars, err := read()
	if err != nil || len(stars) < wanted {
		return cmp.Or(err, errPageChanged)
	}
	before := filledStars(shown.doc, stars)
	if before == wanted && wanted < len(stars) {
		r.note("the rating was already %d of %d", wanted, len(stars))
		return nil
	}
	// All stars may have such a mark whatever the rating, so there it takes a press to tell.
	for range 2 {
		star := &subject{page: shown, place: p, node: stars[wanted-1]}
		if err := r.clickOn(ctx, star, input.Left, 1); err != nil {
			return err
		}
		if p.closed() || p.tab.Dialog() != nil {
			break
		}
		if shown, stars, err = read(); err != nil {
			return err
		}
		now := filledStars(shown.doc, stars)
		if now == wanted && now != before {
			r.note("%d of %d are now filled", now, len(stars))
			return nil
		}
		if wasCleared := before == wanted && now == 0 && len(stars) >= wanted; !wasCleared {
			break
		}
		before = now
	}
	r.unconfirmed("pressed star %d, but the row does not show that as a new rating", wanted)
	return nil
}
