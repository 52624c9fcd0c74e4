package consent

import (
	"context"
	"errors"
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/wait"
)

const (
	// rulesTime bounds all rules on one banner. A rule that waits for a button that is not there takes ten seconds to give up.
	rulesTime = 8 * time.Second
	// rulesShare is how much of the caller's time they may take; the rest is for the other ways and the answer.
	rulesShare = 0.5
	// maxRuleFrames allows for the page, a banner's frame and the frame of its settings.
	maxRuleFrames = 4
)

// byRules runs autoconsent in the page and in the banner's frames, those that its clicks bring up included.
func (v *visit) byRules(ctx context.Context) (done *outcome, err error) {
	banners := v.banners()
	// With nothing but Accept to press, that is what a rule for such a banner would press.
	if v.mode == Reject && len(offering(opensSettings, banners...))+len(offering(unknown, banners...))+len(offering(saves, banners...)) == 0 {
		return nil, nil
	}
	shared, endShare := wait.Share(ctx, rulesShare)
	defer endShare()
	limited, cancel := context.WithTimeout(shared, rulesTime)
	defer cancel()
	for tried := map[string]bool{}; len(tried) < maxRuleFrames && limited.Err() == nil; {
		roots := v.bannerRoots()
		at := slices.IndexFunc(roots, func(root *dom.Node) bool { return !tried[root.Scope.Frame.Document] })
		if at < 0 {
			break
		}
		tried[roots[at].Scope.Frame.Document] = true
		var end message
		_, err := v.change(ctx, func() (acted bool, err error) {
			end, err = v.runRules(limited, roots[at])
			return end.CMP != "", err
		})
		switch {
		case err != nil:
			return nil, err
		case len(v.banners()) > 0:
		case end.Result:
			return &outcome{verbs[v.mode], " with autoconsent's rule " + end.CMP}, nil
		default:
			return nil, nil
		}
	}
	return nil, nil
}

// bannerRoots returns the documents that a banner is in, outermost first.
func (v *visit) bannerRoots() (roots []*dom.Node) {
	for _, banner := range v.banners() {
		roots = append(roots, banner.Node.Closest(func(n *dom.Node) bool { return n.Kind == dom.DocumentNode }))
		for _, n := range v.doc.Descendants(banner.Node) {
			if n.Kind == dom.DocumentNode {
				roots = append(roots, n)
			}
		}
	}
	return roots
}

// runRules returns the last word of autoconsent in one frame. Running out of time, and a frame that
// goes away under it, are no errors: the next capture tells what came of it.
func (v *visit) runRules(ctx context.Context, root *dom.Node) (end message, err error) {
	session, err := v.tab.SessionOf(root.Scope.Frame)
	if err != nil {
		return end, v.tab.Session().Err()
	}
	d := driver{visit: v, session: session, root: root}
	end, err = d.run(ctx)
	if cdp.Refused(err) || errors.Is(err, context.DeadlineExceeded) || session.Err() != nil {
		// A rule whose last click takes its own frame or page away cannot report.
		end.Result = end.CMP != "" && ctx.Err() == nil
		return end, v.tab.Session().Err()
	}
	return end, err
}
