package action

import (
	"context"
	"errors"
	"strings"
	"time"
	"unicode"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/wait"
)

const (
	// maxRetries is how often a page may change between being read and being pressed.
	maxRetries = 4
	// pollInterval paces the looks at something that is about to change.
	pollInterval = 40 * time.Millisecond
	// maxRecordTexts is how many of a holder's texts are checked again at the moment of the press.
	maxRecordTexts = 4
)

// errPageChanged means that the page changed under a step before any input reached it.
var errPageChanged = errors.New("the page changed before the input")

// obstacle is a refusal that may pass, so the step is tried again for as long as patience.
type obstacle struct {
	error
	patience time.Duration
}

func (o obstacle) Unwrap() error { return o.error }

// on finds a step's element and hands it to use, and does so again for as long as nothing has
// been done and there is reason to think that it will work.
func (r *run) on(ctx context.Context, step Step, kind target.Kind, use func(*subject) error) error {
	return r.retry(ctx, func() (*subject, error) {
		s, err := r.locate(ctx, step, kind)
		if step.replay != nil && mayYetCome(err) {
			return nil, obstacle{error: err}
		}
		if err != nil {
			return nil, err
		}
		r.here = s.place
		if ref := s.refs(s.node); ref != 0 {
			r.outcome.Ref = ref
		}
		r.outcome.Element, r.outcome.described = s.String(), page{s.doc, func(*dom.Node) int { return 0 }}.describe(s.node)
		return s, r.announce(ctx, s.node)
	}, use)
}

func (r *run) retry(ctx context.Context, find func() (*subject, error), use func(*subject) error) error {
	started, notes, seen := time.Now(), len(r.notes), r.here.tab.Cursor()
	for retries := 0; ; {
		r.notes = r.notes[:notes]
		s, err := find()
		if err == nil {
			s.retries = retries
			err = use(s)
		}
		blocked, isObstacle := errors.AsType[obstacle](err)
		if blocked.patience = max(blocked.patience, r.step.patience()); isObstacle && r.isLoading(&seen) {
			started = time.Now()
		}
		switch {
		case errors.Is(err, errPageChanged):
			if retries++; retries > maxRetries {
				return notActionable("unstable", "%s keeps moving or being replaced, so it was not pressed", s).
					WithHint("Wait for the page to calm down, or use the keyboard with press.")
			}
		case isObstacle && time.Since(started) < blocked.patience:
			if err := wait.Pause(ctx, pollInterval); err != nil {
				return blocked.error
			}
		case isObstacle:
			return blocked.error
		default:
			return err
		}
		r.here.shown = nil
	}
}

// retryIfGone has a step tried again when its element went before any input.
func retryIfGone(err error) error {
	if errors.Is(err, element.ErrGone) {
		return errPageChanged
	}
	return err
}

// open returns a handle to a node of the subject's page.
func (s *subject) open(ctx context.Context, n *dom.Node) (*element.Element, error) {
	handles, err := s.place.open(ctx, n)
	if err != nil {
		return nil, retryIfGone(err)
	}
	return handles[0], nil
}

// enabled refuses a control that is disabled or inert.
func (s *subject) enabled(ctx context.Context) error {
	var refusal error
	switch {
	case s.control != nil && s.control.Disabled || s.control == nil && aria.Disabled(s.node):
		refusal = s.disabled()
	case s.control != nil && s.control.Blocked:
		refusal = s.blocked()
	default:
		return nil
	}
	handle, err := s.open(ctx, s.face())
	if err != nil {
		return err
	}
	patience, err := handle.Patience(ctx)
	if err != nil {
		return retryIfGone(err)
	}
	return obstacle{refusal, time.Duration(patience) * time.Millisecond}
}

// reach makes sure that the pointer would land on the subject. With guard, a press must follow.
func (s *subject) reach(ctx context.Context, guard bool) (*element.Element, element.Aim, error) {
	holder, texts := s.recordTexts()
	handles, err := s.place.open(ctx, s.face(), holder)
	if err != nil {
		return nil, element.Aim{}, retryIfGone(err)
	}
	face := handles[0]
	options := element.AimOptions{Careful: s.retries > 0, Guard: guard, WatchField: s.afterTyping, Loose: true, Holder: handles[1], Texts: texts, Phrase: s.phrase}
	aim, err := face.Aim(ctx, options)
	if err == nil && aim.State == element.Covered && aim.Hovered {
		// A menu or tooltip that the pointer itself holds open goes when the pointer does.
		if err = s.place.tab.Await(ctx, input.Move(s.place.tab.Session(), input.Point{X: -1, Y: -1}, input.NoButton), nil); err == nil {
			options.Careful = true
			aim, err = face.Aim(ctx, options)
		}
	}
	if err != nil {
		return nil, aim, retryIfGone(err)
	}
	// A list may give its rows other records as it scrolls, and without its texts only a new capture tells.
	scrolledFirstTry := aim.State == element.Reachable && aim.Scrolled && s.retries == 0
	if aim.State == element.Changed || scrolledFirstTry && s.mayBeRecycled(texts) {
		face.StandDown()
		return nil, aim, errPageChanged
	}
	if aim.State != element.Reachable {
		return nil, aim, obstacle{s.unreachable(aim), time.Duration(aim.Patience) * time.Millisecond}
	}
	return face, aim, nil
}

func (s *subject) mayBeRecycled(recordTexts []string) bool {
	print := identity.Of(s.doc, s.node)
	return len(recordTexts) == 0 && print != nil && print.Repeats
}

// recordTexts returns texts that say which record the subject acts on, and the element that holds them.
func (s *subject) recordTexts() (*dom.Node, []string) {
	holder := control.Holder(s.doc, s.node)
	if holder == nil || holder.Scope.Frame != s.face().Scope.Frame {
		holder = s.face()
	}
	var texts []string
	inside := s.doc.Descendants(holder)
	for _, n := range inside[:min(len(inside), 100)] {
		ownText := n.Kind == dom.TextNode && n.Scope == holder.Scope && n.Parent.Scope == holder.Scope
		if !ownText || !n.Visible() || len(texts) == maxRecordTexts {
			continue
		}
		// What made an earlier try fail may be a counter that never stops.
		if s.retries > 1 && (len(texts) > 0 || strings.ContainsFunc(n.Text, unicode.IsDigit)) || s.retries == maxRetries {
			continue
		}
		masked := strings.Contains(n.Text, "{{") || strings.Contains(n.Text, secret.Hidden)
		if identity.Steady(n.Text) && n.Parent.Tag != "textarea" && !masked {
			texts = append(texts, n.Text)
		}
	}
	return holder, texts
}
