package action

import (
	"context"
	"slices"

	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/output/markup"
	"example.com/porthole/internal/page/structure/control"
)

func (r *run) bySelector(ctx context.Context, p *place, shown page, step Step, kind target.Kind) (*dom.Node, error) {
	found, err := target.Select(shown.doc, step.CSS)
	if err != nil {
		return nil, err
	}
	if len(found) == 0 && !KindOf(step).Observes && step.Within == "" {
		return r.healSelector(ctx, shown, step)
	}
	found = target.Within(shown.doc, found, step.Within)
	// A copy that nobody can see is no second match, as with a menu that is there once for each size of screen.
	if seen := slices.DeleteFunc(slices.Clone(found), func(n *dom.Node) bool { return !isShown(shown.doc, n) }); len(seen) > 0 {
		found = seen
	}
	switch {
	case len(found) == 0:
		return nil, noMatch(step)
	case len(found) > 1:
		return nil, r.ambiguous(p, shown, quote(step.CSS), found)
	}
	if c := control.At(shown.doc, fieldOf(shown.doc, found[0], kind)); c != nil && step.Within == "" && !KindOf(step).Observes {
		r.remember(shown, step, heal.Entry{Print: identity.Of(shown.doc, c.Node).Detached()})
	}
	return found[0], nil
}

func isShown(doc *dom.Document, n *dom.Node) bool { return n.Visible() || control.At(doc, n) != nil }

func noMatch(step Step) *fault.Error {
	return fault.Hinted(fault.New(fault.NotFound, "no element matches %s", quote(step.CSS)), "Name it by its text with target, or <call map> for its ref.")
}

func (r *run) remember(shown page, step Step, entry heal.Entry) {
	if r.Cache == nil {
		return
	}
	if err := r.Cache.Put(shown.doc.URL, step.CSS, entry, r.Secrets.MaskJSON); err != nil {
		r.note("the selector was not cached: %s", fault.From(err).Message)
	}
}

func (r *run) healSelector(ctx context.Context, shown page, step Step) (*dom.Node, error) {
	var known heal.Entry
	if r.Cache != nil {
		var err error
		if known, err = r.Cache.Get(shown.doc.URL, step.CSS); err != nil {
			r.note("%s", fault.From(err).Message)
		}
	}
	broken := heal.Broken{Selector: step.CSS, Action: step.Do}
	var found *control.Control
	if known.Print != nil {
		found = identity.Successor(shown.doc, known.Print, func(*control.Control) bool { return true })
	}
	if found == nil && known.Proposed != "" {
		found, _ = verifyProposal(shown.doc, known, broken) // One that no longer holds is asked for again.
	}
	if found != nil {
		r.healed(quote(step.CSS)+" matches nothing", shown, found.Node)
		return found.Node, nil
	}
	if r.Model == nil {
		return nil, noSuccessor(shown, step, known.Print)
	}
	return r.askModel(ctx, shown, step, known, broken)
}

func noSuccessor(shown page, step Step, last *identity.Print) error {
	failure := noMatch(step)
	if last == nil {
		return failure
	}
	failure.Message += ", which last matched " + refs.DescribePrint(last)
	if nearest := target.Nearest(shown.doc, last.Name, target.KindFor(step.Do), refs.MaxCandidates/2); len(nearest) > 0 {
		failure.Details.Candidates = shown.candidates(nearest)
		failure = failure.WithHint("Nearest: %s.", refs.List(failure.Details.Candidates, len(nearest)))
	}
	return failure
}

func (r *run) askModel(ctx context.Context, shown page, step Step, known heal.Entry, broken heal.Broken) (*dom.Node, error) {
	asked := broken
	if known.Print != nil {
		asked.Label = known.Print.Name
	}
	var err error
	if known.Proposed, err = r.Model.Propose(ctx, asked, r.Secrets.Mask(markup.CleanHTML(shown.doc, shown.refs))); err != nil {
		failure := noMatch(step)
		failure.Message += ", and " + fault.From(err).Message
		return nil, failure
	}
	found, err := verifyProposal(shown.doc, known, broken)
	if err != nil {
		return nil, noSuccessor(shown, step, known.Print)
	}
	if known.Print == nil {
		known.Print = identity.Of(shown.doc, found.Node).Detached()
	}
	r.remember(shown, step, known)
	r.healed(quote(step.CSS)+" matches nothing, and the model proposed "+quote(known.Proposed), shown, found.Node)
	return found.Node, nil
}

// verifyProposal lets a model find a control that was reworded, but never one of another record.
func verifyProposal(doc *dom.Document, known heal.Entry, broken heal.Broken) (*control.Control, error) {
	found, err := heal.Verify(doc, known.Proposed, broken)
	if err == nil && known.Print != nil && !identity.CouldReplace(known.Print, identity.Of(doc, found.Node)) {
		return nil, fault.New(fault.NotFound, "the proposed selector matches something else than before")
	}
	return found, err
}
