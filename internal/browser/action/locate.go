package action

import (
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/control"
)

// subject is the element that a step acts on.
type subject struct {
	page
	place *place
	node  *dom.Node
	// control is the control that node is, or is a part of; nil for plain content.
	control *control.Control
	// point is set when the step gave coordinates.
	point *input.Point
	// focused is true when it was found by having the focus, so that a click would only move its caret.
	focused bool
	// phrase is the text by which it was named. The pointer goes there, since one listener may serve many texts.
	phrase string
	// retries is how often the page has changed before this step's input.
	retries int
	// afterTyping is true when a press on it may take the focus from a field that has just been filled.
	afterTyping bool
}

func (p *place) subject(shown page, n *dom.Node) *subject {
	s := &subject{page: shown, place: p, node: n}
	if holder := n.Closest(func(n *dom.Node) bool {
		c := control.At(shown.doc, n)
		return c != nil && (n == s.node || c.Role != "scrollable")
	}); holder != nil {
		s.control = control.At(shown.doc, holder)
		if holder == n {
			s.node = s.control.Node
		}
	}
	return s
}

func (s *subject) String() string { return s.describe(s.node) }

// face returns what the pointer must hit.
func (s *subject) face() *dom.Node {
	if s.control != nil && s.control.Node == s.node {
		return s.control.Face()
	}
	return s.node
}

// locate finds a step's element in the tab that has it.
func (r *run) locate(ctx context.Context, step Step, kind target.Kind) (*subject, error) {
	if r.savedLocator(step) != nil {
		return r.locateIn(ctx, r.here, step, kind)
	}
	places := r.openPlaces()
	if id := r.Refs.TabOf(step.Ref); step.Ref != 0 || step.X != nil {
		at := slices.IndexFunc(places, func(p *place) bool { return p.tab.ID == id })
		if at >= 0 {
			return r.locateIn(ctx, places[at], step, kind)
		}
		return r.locateIn(ctx, r.here, step, kind)
	}
	found, err := r.locateIn(ctx, r.here, step, kind)
	for _, p := range places {
		if p == r.here || err != nil && !fault.Is(err, fault.NotFound) {
			continue
		}
		other, otherErr := r.locateIn(ctx, p, step, kind)
		switch {
		case otherErr == nil && found != nil:
			return nil, fault.New(fault.Ambiguous, "tab %s has %s and tab %s has %s", found.place.tab.ID, found, p.tab.ID, other).
				WithHint("Make another call that names the tab.")
		case otherErr == nil, found == nil && fault.Is(otherErr, fault.Ambiguous):
			found, err = other, otherErr
		}
	}
	return found, err
}

func (r *run) locateIn(ctx context.Context, p *place, step Step, kind target.Kind) (*subject, error) {
	shown, err := r.current(ctx, p)
	if err != nil {
		return nil, err
	}
	var n *dom.Node
	switch saved := r.savedLocator(step); {
	case saved != nil:
		n, err = r.byLocator(shown, saved)
		if fault.Is(err, fault.NotFound) && saved.Hints.Shown == locator.OnHover && r.hoverOnRow(ctx, p, shown, locator.Row(shown.doc, *saved)) {
			if shown, err = r.current(ctx, p); err == nil {
				n, err = r.byLocator(shown, saved)
			}
		}
	case step.X != nil:
		s, err := p.subjectAt(shown, input.Point{X: *step.X, Y: *step.Y})
		if err == nil && s.isSmallControl() {
			r.traceElement(step, s)
		}
		return s, err
	case step.Ref != 0:
		n, err = r.byRef(p, shown, step)
	case step.CSS != "":
		n, err = r.bySelector(ctx, p, shown, step, kind)
	default:
		n, err = r.byText(p, shown, step, kind)
		query := target.Query{Text: step.Target, Within: step.Within}
		if fault.Is(err, fault.NotFound) && !KindOf(step).Observes && r.hoverOnRow(ctx, p, shown, target.RowConcealing(shown.doc, query)) {
			if shown, err = r.current(ctx, p); err == nil {
				n, err = r.byText(p, shown, step, kind)
			}
		}
	}
	if err != nil {
		return nil, err
	}
	s := p.subject(shown, fieldOf(shown.doc, n, kind))
	r.traceElement(step, s)
	if kind == target.Anything && !s.isOneTarget() {
		if s.phrase = step.Target; step.Ref != 0 && control.At(shown.doc, n) == nil {
			s.phrase = n.ShortText(maxPhrase, nil)
		}
	}
	return s, nil
}

// hoverOnRow rests the pointer on the row, if any, that hides a step's target, and reports whether it did.
// Like aiming, that is not yet the step's input.
func (r *run) hoverOnRow(ctx context.Context, p *place, shown page, row *dom.Node) bool {
	delivered := r.outcome.Delivered
	if row == nil || r.hoverOn(ctx, &subject{page: shown, place: p, node: row}) != nil {
		return false
	}
	r.outcome.Delivered, r.trace.hovered = delivered || slices.ContainsFunc(r.sent, tab.Sent.IsWrite), true
	return true
}

// maxPhrase, in bytes, is enough of a text to aim at.
const maxPhrase = 40

// isOneTarget reports whether a press does the same wherever on the subject it lands.
func (s *subject) isOneTarget() bool {
	return s.node.Atom == atom.A || s.node.Atom == atom.Button || s.node.IsField()
}

func (r *run) byRef(p *place, shown page, step Step) (*dom.Node, error) {
	n, healed, err := r.Refs.Resolve(p.tab.ID, shown.doc, step.Ref)
	if err != nil {
		return nil, err
	}
	if len(target.Within(shown.doc, []*dom.Node{n}, step.Within)) == 0 {
		return nil, fault.New(fault.NotFound, "%s is not within %s", shown.describeInContext(n), quote(step.Within)).
			WithHint("Name the element by target and within, or leave within out.")
	}
	if healed {
		r.healed(refText(step.Ref)+" was replaced", shown, n)
	}
	return n, nil
}

func (r *run) healed(what string, shown page, n *dom.Node) {
	r.outcome.Healed = true
	r.note("healed: %s; used %s", what, shown.describeInContext(n))
}

func (r *run) byText(p *place, shown page, step Step, kind target.Kind) (*dom.Node, error) {
	query := target.Query{Text: step.Target, Within: step.Within, Kind: kind}
	found := target.Find(shown.doc, query)
	if len(found) == 2 && kind == target.Field {
		// Both fields of a range may have its name, and a range is for both.
		if end := p.subject(shown, found[0]).rangeEnd(step.Value); end != nil && end.node == found[1] {
			found = found[:1]
		}
	}
	if len(found) == 1 {
		if c := control.At(shown.doc, found[0]); c != nil && strings.TrimRight(c.Name, " :*") != query.Text && !KindOf(step).Observes {
			r.note("%s matched %s", quote(query.Text), shown.describe(c.Node))
		}
		return found[0], nil
	}
	if len(found) > 1 {
		return nil, r.ambiguous(p, shown, quote(query.Text), found)
	}
	failure := fault.Hinted(fault.New(fault.NotFound, "nothing on the page reads %s", quote(query.Text)), hint.MapAgain)
	nearest := target.Nearest(shown.doc, query.Text, kind, refs.MaxCandidates/2)
	if elsewhere := target.Find(shown.doc, target.Query{Text: query.Text, Kind: kind}); len(elsewhere) > 0 {
		failure, nearest = fault.New(fault.NotFound, "there is no %s within %s", quote(query.Text), quote(query.Within)), elsewhere
	}
	if len(nearest) > 0 {
		failure.Details.Candidates = shown.candidates(nearest)
		failure = failure.WithHint("Nearest: %s.", refs.List(failure.Details.Candidates, len(nearest)))
	}
	return nil, failure
}

func (r *run) ambiguous(p *place, shown page, what string, found []*dom.Node) error {
	candidates := shown.candidates(found)
	for i := range candidates {
		if candidates[i].Ref == 0 {
			candidates[i].Ref = r.Refs.ForPlain(p.tab.ID, shown.doc, found[i])
		}
	}
	return fault.New(fault.Ambiguous, "%s matches %d elements: %s", what, len(found), refs.List(candidates, len(found))).
		WithHint("Give one's ref, or add within with text of its row.").WithDetails(fault.Details{Candidates: candidates})
}

// fieldOf goes from a label, or from a component's outer element, to the one field that it stands for.
func fieldOf(doc *dom.Document, n *dom.Node, kind target.Kind) *dom.Node {
	if c := control.At(doc, n); c != nil && kind.Takes(c) || kind == target.Pane {
		return n
	}
	if labelled := n.Scope.ByID(n.Attr("for")); n.Atom == atom.Label && labelled != nil && control.At(doc, labelled) != nil {
		return labelled
	}
	if kind == target.Anything && (n.FirstChild == nil || n.FirstChild.Scope == n.Scope || n.Atom == atom.Iframe) {
		return n
	}
	var inner []*dom.Node
	for _, c := range control.All(doc) {
		if n.Contains(c.Node) && kind.Takes(c) {
			inner = append(inner, c.Node)
		}
	}
	if len(inner) == 1 {
		return inner[0]
	}
	return n
}

// subjectAt returns the topmost element at a point of the viewport.
func (p *place) subjectAt(shown page, at input.Point) (*subject, error) {
	view := shown.doc.Viewport
	if onScreen := at.X >= 0 && at.Y >= 0 && at.X < float64(view.Width) && at.Y < float64(view.Height); !onScreen {
		return nil, notActionable("off_screen", "%v,%v is outside the viewport, which is %v by %v", at.X, at.Y, view.Width, view.Height).
			WithHint("Scroll first, and measure from the top left corner of what is on screen.")
	}
	x, y := view.X+float32(at.X), view.Y+float32(at.Y)
	top := shown.doc.Body()
	for _, n := range shown.doc.Nodes {
		if n.Kind != dom.ElementNode || n.Layout == nil || !n.Visible() || n.Has(dom.Generated) {
			continue
		}
		box := n.Layout.Box
		above := top.Layout == nil || top.Contains(n) || n.Layout.PaintOrder >= top.Layout.PaintOrder
		inside := x >= box.X && x < box.X+box.Width && y >= box.Y && y < box.Y+box.Height
		if above && inside {
			top = n
		}
	}
	s := p.subject(shown, top)
	s.point = &at
	return s, nil
}
