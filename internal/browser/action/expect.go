package action

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/wait"
)

const (
	// defaultPatience is how long an expect, and a step of a flow, waits for the page to be as it should.
	defaultPatience = 5 * time.Second
	// maxToldErrors is how many of a page's errors an expect names.
	maxToldErrors = 3
)

// states are those of a control that can be expected, beside hidden.
var states = map[string]func(*control.Control) bool{
	"visible":   func(*control.Control) bool { return true },
	"enabled":   func(c *control.Control) bool { return !c.Disabled },
	"disabled":  func(c *control.Control) bool { return c.Disabled },
	"checked":   func(c *control.Control) bool { return stateOf(c) == aria.True },
	"unchecked": func(c *control.Control) bool { return stateOf(c) == aria.False },
	"selected":  func(c *control.Control) bool { return c.Selected || c.Current },
	"expanded":  func(c *control.Control) bool { return c.Expanded == aria.True },
	"collapsed": func(c *control.Control) bool { return c.Expanded == aria.False },
}

func checkExpect(s Step) error {
	switch {
	case !hasCondition(s) && !s.NoErrors:
		return errors.New("needs text as its value, a url, an element, or no_errors")
	case (s.Count != nil || s.State != "") && !s.namesElement():
		return errors.New("needs an element for its count or state")
	case s.State != "" && s.State != "hidden" && states[s.State] == nil:
		return fmt.Errorf("has %q for state, which must be one of %s or hidden", s.State, strings.Join(slices.Sorted(maps.Keys(states)), ", "))
	case s.Count != nil && *s.Count < 0:
		return errors.New("has a negative count")
	case s.Count != nil && (s.Gone || s.State != "" || s.Value != ""), s.Gone && s.State != "":
		return errors.New("asks two things of its element; give each a step of its own")
	}
	return nil
}

func (r *run) expect(ctx context.Context, step Step) error {
	limit := cmp.Or(time.Duration(step.Timeout*float64(time.Second)), defaultPatience)
	err := r.until(ctx, limit, func() (string, error) {
		shown, err := r.current(ctx, r.here)
		if err != nil {
			return "", err
		}
		// Beside an element or a text, gone is about that.
		if wanted := !step.Gone || step.namesElement() || step.Value != ""; step.URL != "" && strings.Contains(shown.doc.URL, step.URL) != wanted {
			return fmt.Sprintf("expected an address %s %s, and it is %s", withOrWithout(wanted), quote(step.URL), showAddress(shown.doc.URL)), nil
		}
		if step.namesElement() {
			return r.elementDiffers(ctx, shown, step)
		}
		return r.textDiffers(shown.doc, step), nil
	})
	if err != nil || !step.NoErrors {
		return err
	}
	return r.here.expectNoErrors()
}

// until looks at the page until differs has nothing to say, and fails with its last words if that takes too long.
func (r *run) until(ctx context.Context, limit time.Duration, differs func() (string, error)) error {
	started, seen := time.Now(), r.here.tab.Cursor()
	for interval := pollInterval; ; interval = min(interval*3/2, slowestPoll) {
		r.leaveClosed(ctx)
		difference, err := differs()
		if err != nil || difference == "" {
			return err
		}
		if r.isLoading(&seen) {
			started = time.Now()
		}
		left := limit - time.Since(started)
		if deadline, ok := ctx.Deadline(); ok {
			left = min(left, time.Until(deadline)-answerReserve)
		}
		if left <= 0 {
			return fault.New(fault.ExpectationFailed, "%s", difference)
		}
		if err := wait.Pause(ctx, min(interval, left)); err != nil {
			return err
		}
		r.here.shown = nil
	}
}

func withOrWithout(with bool) string {
	if with {
		return "with"
	}
	return "without"
}

func showAddress(address string) string {
	return untrusted.Shorten(untrusted.Inline(address), maxEventText)
}

func (r *run) textDiffers(doc *dom.Document, step Step) string {
	if step.Value == "" {
		return ""
	}
	there := target.ShowsWords(doc, doc.Root, step.Value)
	if step.Within != "" {
		there = there && len(target.Find(doc, target.Query{Text: step.Value, Within: step.Within})) > 0
	} else if !step.Gone {
		there = there || slices.ContainsFunc(r.here.transient, func(text string) bool { return strings.Contains(locale.Fold(text), locale.Fold(step.Value)) })
	}
	switch {
	case there != step.Gone:
		return ""
	case there:
		return fmt.Sprintf("expected %s to be gone, and the page shows it", quote(step.Value))
	}
	return fmt.Sprintf("expected %s, and the page shows %s", quote(step.Value), nearestLine(doc, step.Value))
}

// nearestLine returns the line of a page that has most of a text's words, else what it announces, else its first.
func nearestLine(doc *dom.Document, text string) string {
	lines, words := locator.Lines(doc), locale.Words(locale.Fold(text))
	if len(lines) == 0 {
		return "no text"
	}
	likeness := func(line locator.Line) float64 {
		score := locale.Overlap(words, locale.Words(locale.Fold(line.Text)))
		if line.Announced {
			score += 0.2
		} else if line.Heading {
			score += 0.1
		}
		return score
	}
	return quote(slices.MaxFunc(lines, func(a, b locator.Line) int { return cmp.Compare(likeness(a), likeness(b)) }).Text)
}

func (r *run) elementDiffers(ctx context.Context, shown page, step Step) (string, error) {
	found, err := r.matches(ctx, shown, step)
	if err != nil {
		return "", err
	}
	what := "the element"
	if name := cmp.Or(step.Target, step.CSS); name != "" {
		what = quote(name)
	}
	absent := step.Gone && step.Value == "" || step.State == "hidden"
	switch {
	case step.Count != nil && len(found) != *step.Count:
		return fmt.Sprintf("expected %d of %s, and there are %d", *step.Count, what, len(found)), nil
	case step.Count != nil, len(found) == 0 && (absent || step.Gone):
		return "", nil
	case absent:
		return fmt.Sprintf("expected %s to be gone, and the page shows %s", what, shown.describeInContext(found[0])), nil
	case len(found) == 0:
		return fmt.Sprintf("expected %s, and the page shows %s", what, nearestLine(shown.doc, step.Target)), nil
	case step.Value == "" && cmp.Or(step.State, "visible") == "visible":
		return "", nil
	case len(found) > 1:
		return "", r.ambiguous(r.here, shown, what, found)
	}
	s := r.here.subject(shown, found[0])
	return cmp.Or(s.stateDiffers(step.State), s.valueDiffers(step.Value, step.Gone)), nil
}

// matches returns all the shown elements that a step names.
func (r *run) matches(ctx context.Context, shown page, step Step) ([]*dom.Node, error) {
	var found []*dom.Node
	switch saved := r.savedLocator(step); {
	case saved != nil:
		if found, _ = locator.Find(shown.doc, *saved); len(found) == 1 {
			r.traceElement(step, r.here.subject(shown, found[0]))
		}
	case step.Target != "":
		found = target.Find(shown.doc, target.Query{Text: step.Target, Within: step.Within})
		found = slices.DeleteFunc(found, func(n *dom.Node) bool { return !showsName(shown.doc, n, step.Target) })
	case step.CSS != "":
		selected, err := target.Select(shown.doc, step.CSS)
		if err != nil {
			return nil, err
		}
		found = target.Within(shown.doc, selected, step.Within)
	default:
		s, err := r.locateIn(ctx, r.here, step, target.Anything)
		if fault.Is(err, fault.StaleRef) || fault.Is(err, fault.NotActionable) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		found = []*dom.Node{s.node}
	}
	return slices.DeleteFunc(found, func(n *dom.Node) bool { return !isShown(shown.doc, n) }), nil
}

// showsName keeps a check from passing on the start of a word, which would do for a click: "Ann" is not "Anna".
func showsName(doc *dom.Document, n *dom.Node, name string) bool {
	c := control.At(doc, n)
	return target.ShowsWords(doc, n, name) || locator.MatchesOne(name, []string{n.Attr("alt"), n.Attr("placeholder")}) ||
		c != nil && (locator.Matches(name, c.Name) || target.ShowsWords(doc, c.Face(), name))
}

func (s *subject) stateDiffers(state string) string {
	c := s.control
	if c == nil {
		c = &control.Control{Disabled: aria.Disabled(s.node), Selected: aria.Selected(s.node), Expanded: aria.Expanded(s.node)}
	}
	if state == "" || states[state](c) {
		return ""
	}
	held := slices.DeleteFunc(slices.Sorted(maps.Keys(states)), func(name string) bool { return name == "visible" || !states[name](c) })
	return fmt.Sprintf("expected %s to be %s, and it is %s", s, state, strings.Join(held, " and "))
}

// valueDiffers compares all that a field holds, and looks for the words in any other element.
func (s *subject) valueDiffers(value string, gone bool) string {
	if value == "" {
		return ""
	}
	held, there := s.node.VisibleText(), target.ShowsWords(s.doc, s.node, value)
	if c := s.control; c != nil && aria.TakesValue(c.Role) {
		held, there = c.Value, dom.Collapse(c.Value) == dom.Collapse(value)
	}
	if there != gone {
		return ""
	}
	return fmt.Sprintf("expected %s %s %s, and it holds %s", s, withOrWithout(!gone), quote(value), quote(held))
}

// expectNoErrors covers the page since it began to load, and the whole of this call.
func (p *place) expectNoErrors() error {
	events, since := p.tab.Since(0), p.joined
	for _, e := range slices.Backward(events) {
		if e.Kind == tab.Request && e.Resource == "Document" && !p.isFrame(e.URL) {
			since = min(since, e.Cursor()-1)
			break
		}
	}
	var errs []string
	for _, e := range events {
		isError := e.Kind == tab.PageError || e.Kind == tab.Console && e.Level == "error" || (e.Kind == tab.Request || e.Kind == tab.RequestFailed) && e.Notable()
		if text := showAddress(e.String()); isError && e.Cursor() > since && !slices.Contains(errs, text) {
			errs = append(errs, text)
		}
	}
	if len(errs) == 0 {
		return nil
	}
	return fault.New(fault.ExpectationFailed, "expected no errors, and the page had: %s", refs.JoinSome(errs[:min(len(errs), maxToldErrors)], len(errs)))
}

func (p *place) isFrame(address string) bool {
	doc := p.shown.doc
	return address != doc.URL && slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return n.Scope.Frame.URL == address })
}
