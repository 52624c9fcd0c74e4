package action

import (
	"context"
	"fmt"
	"math"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
)

var distances = map[string]element.Distance{
	"down": {Screens: 1}, "up": {Screens: -1}, "right": {Screens: 1, Across: true}, "left": {Screens: -1, Across: true},
	"bottom": {End: 1}, "top": {End: -1},
}

func parseDistance(text string) (element.Distance, error) {
	text = strings.ToLower(strings.TrimSpace(text))
	if distance, ok := distances[text]; ok {
		return distance, nil
	}
	pixels, err := strconv.ParseFloat(strings.TrimSuffix(text, "px"), 64)
	if err != nil || math.IsNaN(pixels) || math.IsInf(pixels, 0) {
		return element.Distance{}, fmt.Errorf("has %q for its value, which must be down, up, left, right, top, bottom or signed pixels", text)
	}
	return element.Distance{Pixels: pixels}, nil
}

func checkScroll(s Step) error {
	if s.Value != "" {
		_, err := parseDistance(s.Value)
		return err
	}
	return require(s.namesElement(), "needs a direction as its value, or an element to bring into view")
}

func isNoDistance(word string) bool {
	_, isDirection := distances[word]
	return !isDirection && strings.Trim(word, "+-0123456789") != ""
}

func (r *run) scroll(ctx context.Context, step Step) error {
	if step.Value == "" {
		return r.on(ctx, step, target.Anything, func(s *subject) error { return r.reveal(ctx, s) })
	}
	distance, err := parseDistance(step.Value)
	if err != nil {
		return err
	}
	move := func(s *subject) error { return r.scrollBy(ctx, s, distance) }
	if step.namesElement() {
		return r.on(ctx, step, target.Pane, move)
	}
	return r.retry(ctx, func() (*subject, error) { return r.mainPane(ctx, distance.Across) }, move)
}

func (r *run) scrollBy(ctx context.Context, s *subject, distance element.Distance) error {
	moved, err := r.scrollPane(ctx, s, distance)
	if err != nil {
		return err
	}
	wheeled := mayScrollByScript(moved, r.step.namesElement())
	if distance == (element.Distance{}) || moved.Moved != 0 && !wheeled {
		r.reportScroll(s, distance, moved)
		return nil
	}
	if wheeled {
		if err := r.wheel(ctx, s, distance); err != nil {
			return err
		}
	}
	found := r.gather(ctx)
	switch {
	case moved.Moved != 0:
		r.reportScroll(s, distance, moved)
		r.notes = append(r.notes, found.signs...)
		return nil
	case found.showsEffect():
		r.note("the page answered the scroll itself, so how far it went is not known")
	case found.unread || len(found.doubts) > 0:
		r.outcome.Scroll = &moved
		r.unconfirmed("no pane was seen to move")
	default:
		r.outcome.Outcome = Unconfirmed
		r.reportScroll(s, distance, moved)
	}
	r.tell(found)
	return nil
}

// mayScrollByScript reports whether the browser had next to nothing to scroll, as in an editor that handles the wheel itself.
func mayScrollByScript(moved element.Scroll, named bool) bool {
	room := moved.Size - moved.Viewport
	atEnd := moved.Position == 0 || moved.Position >= room-1
	onlyMargin := float32(room) < pageSlack*float32(moved.Viewport) && atEnd
	return room <= 1 || moved.Page && (onlyMargin || named && moved.Moved == 0)
}

// A pane is the main one when it fills mainPaneShare of the screen and the page itself has less
// than pageSlack screens to scroll, as when only a footer or a margin overflows.
const (
	mainPaneShare = 0.3
	pageSlack     = 0.25
)

// mainPane returns what a person's wheel would move: an open dialog's pane, else the page, else the largest pane.
func (r *run) mainPane(ctx context.Context, across bool) (*subject, error) {
	shown, err := r.current(ctx, r.here)
	if err != nil {
		return nil, err
	}
	root := r.here.subject(shown, shown.doc.Body())
	var largest *dom.Node
	var largestShare float32
	for _, n := range shown.doc.Nodes {
		isFrame := n.Atom == atom.Body && n.Scope != shown.doc.Root.Scope
		isPane := isFrame || n.Has(dom.Scrolls) && n.Atom != atom.Textarea && n.Atom != atom.Select
		if !isPane || n.Layout == nil || !n.Visible() {
			continue
		}
		share := screenShare(n.Layout.Box, shown.doc.Viewport)
		if share > 0 && !isFrame && control.InRegion(shown.doc, n, control.Dialog) {
			share++
		}
		if share > largestShare {
			largest, largestShare = n, share
		}
	}
	if largest == nil {
		return root, nil
	}
	handle, err := root.open(ctx, root.node)
	if err != nil {
		return nil, err
	}
	whole, err := handle.Scroll(ctx, element.Distance{Across: across})
	room := float32(whole.Size-whole.Viewport) / float32(max(whole.Viewport, 1))
	if largestShare > 1 || whole.Size <= whole.Viewport+1 || room < pageSlack && largestShare > mainPaneShare {
		return r.here.subject(shown, largest), retryIfGone(err)
	}
	return root, retryIfGone(err)
}

func screenShare(box, screen dom.Box) float32 {
	width := min(box.X+box.Width, screen.X+screen.Width) - max(box.X, screen.X)
	height := min(box.Y+box.Height, screen.Y+screen.Height) - max(box.Y, screen.Y)
	return max(width, 0) * max(height, 0) / (screen.Width * screen.Height)
}

func (r *run) scrollPane(ctx context.Context, s *subject, distance element.Distance) (moved element.Scroll, err error) {
	pane := s.face()
	if pane.Atom == atom.Iframe {
		for _, n := range s.doc.Descendants(pane) {
			if n.Atom == atom.Body {
				pane = n
				break
			}
		}
	}
	handle, err := s.open(ctx, pane)
	if err != nil {
		return moved, err
	}
	err = r.settled(ctx, s.place, func() (err error) {
		moved, err = handle.Scroll(ctx, distance)
		return retryIfGone(err)
	})
	return moved, err
}

// screensToEnd is how far a wheel is turned to reach an end that cannot be measured.
const screensToEnd = 200

// wheel serves pages that have nothing to scroll and move their content themselves.
func (r *run) wheel(ctx context.Context, s *subject, distance element.Distance) error {
	screen := s.doc.Viewport
	at := input.Point{X: float64(screen.Width) / 2, Y: float64(screen.Height) / 2}
	if s.node != s.doc.Body() {
		_, aim, err := s.reach(ctx, false)
		if err != nil {
			return err
		}
		at = aim.Top
	}
	by := input.Point{Y: distance.Pixels + (distance.Screens+float64(distance.End*screensToEnd))*float64(screen.Height)}
	if distance.Across {
		by = input.Point{X: distance.Screens * float64(screen.Width)}
	}
	return r.settled(ctx, s.place, func() error { return s.place.await(ctx, input.Wheel(s.place.tab.Session(), at, by)) })
}

func (r *run) reportScroll(s *subject, distance element.Distance, moved element.Scroll) {
	r.outcome.Scroll = &moved
	what := "the page"
	if !moved.Page {
		what = "the pane"
		if pane := s.node.Closest(func(n *dom.Node) bool { return n.Has(dom.Scrolls) }); pane != nil && s.refs(pane) != 0 {
			what += " " + refText(s.refs(pane))
		}
	}
	ends := [2]string{"top", "bottom"}
	if distance.Across {
		ends = [2]string{"left edge", "right edge"}
	}
	room := moved.Size - moved.Viewport
	where := fmt.Sprintf("%d of %d px", moved.Position, room)
	if moved.Position >= room-1 {
		where = "the " + ends[1]
	} else if moved.Position == 0 {
		where = "the " + ends[0]
	}
	switch {
	case room <= 1:
		r.note("nothing moved: %s has nothing to scroll that way", what)
	case moved.Moved == 0:
		r.note("nothing moved: %s is already at %s", what, where)
	default:
		r.note("%s moved %d px, to %s", what, moved.Moved, where)
	}
}

func (r *run) reveal(ctx context.Context, s *subject) error {
	if !isShown(s.doc, s.node) {
		return s.unreachable(element.Aim{State: element.Hidden})
	}
	handle, err := s.open(ctx, s.face())
	if err != nil {
		return err
	}
	return r.settled(ctx, s.place, func() error {
		moved, err := handle.Reveal(ctx)
		if err != nil {
			return retryIfGone(err)
		}
		if r.outcome.Scroll = &moved; moved.Moved == 0 {
			r.outcome.silent = true
			r.note("nothing moved: %s is as near the middle as it gets", s)
		} else {
			r.note("moved %d px to show %s", moved.Moved, s)
		}
		return nil
	})
}
