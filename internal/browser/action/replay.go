package action

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/text/locale"
)

// Replay is what a flow adds to a step. Nobody looks at the page between such steps, so each waits for its
// element, and fails unless it does what it did before.
type Replay struct {
	// Element and To, where set, name the step's element and the end of its drag.
	Element, To *locator.Locator
	Caused      Effect
	// Limit is the time that the step may take.
	Limit time.Duration
}

// Effect is what a step must cause. Its texts are patterns, as locator.Matches reads them.
type Effect struct {
	// Sent are writes, as "POST /orders 302". Any status of the same hundred will do.
	Sent []string `json:"sent,omitempty"`
	// URL is the path that the tab ends at.
	URL string `json:"url,omitempty"`
	// Shows are lines that must appear, of which one is enough. If that was there already, one of Notice must appear, or nothing at all.
	Shows    []string `json:"shows,omitempty"`
	Notice   []string `json:"notice,omitempty"`
	Download bool     `json:"download,omitempty"`
	// Asks is what the browser's dialog must say, if the step opens one.
	Asks string `json:"asks,omitempty"`
	// Change asks only that something is seen to happen.
	Change bool `json:"change,omitempty"`
	// Partial allows an option whose label has more words than the value.
	Partial bool `json:"partial,omitempty"`
	// Refusal allows what otherwise stops a flow: an error page, or input that validation or the server turns down.
	Refusal bool `json:"refusal,omitempty"`
}

// Replayed returns a step as a flow runs it.
func Replayed(step Step, replay Replay) Step {
	// Whatever asks whether the step names an element must find that it does.
	words := func(l *locator.Locator) string {
		return cmp.Or(strings.Trim(strings.ReplaceAll(l.Name, locator.Any, ""), " @"), l.Role)
	}
	if replay.Element != nil {
		step.Target = words(replay.Element)
	}
	if replay.To != nil {
		step.To = words(replay.To)
	}
	step.replay = &replay
	return step
}

// patience is how long a step of a flow waits for its element, and then for its effect. It is 0 for any other.
func (s Step) patience() time.Duration {
	if s.replay == nil {
		return 0
	}
	return cmp.Or(time.Duration(s.Timeout*float64(time.Second)), min(defaultPatience, s.replay.Limit/3))
}

// isLoading reports whether a step of a flow should go on waiting, since what the steps asked for is still open, or more of it
// has come after seen. A step's own timeout is final.
func (r *run) isLoading(seen *tab.Cursor) bool {
	if r.step.replay == nil || r.step.Timeout > 0 {
		return false
	}
	p, since := r.here, *seen
	*seen, p.pending = p.tab.Cursor(), p.tab.StillOpen(p.pending)
	return len(p.pending) > 0 || p.tab.Busy() || slices.ContainsFunc(p.tab.Since(since), func(e tab.Event) bool { return e.Kind == tab.Request && !e.Background() })
}

func (r *run) savedLocator(step Step) *locator.Locator {
	switch {
	case step.replay != nil && step.Ref == 0:
		return step.replay.Element
	case r.step.replay != nil && r.isDestination(step):
		return r.step.replay.To
	}
	return nil
}

func (r *run) byLocator(shown page, l *locator.Locator) (*dom.Node, error) {
	found, healed := locator.Find(shown.doc, *l)
	what := l.Role + " " + quote(locator.Show(l.Name))
	if len(l.Within) > 0 {
		what += " within " + quote(locator.Show(strings.Join(l.Within, ", ")))
	}
	if l.Under != "" {
		what += " under " + quote(locator.Show(l.Under))
	}
	switch len(found) {
	case 1:
		if healed != "" {
			r.outcome.Healed = true
			r.note("healed: %s", excerpt(healed))
		}
		return found[0], nil
	case 0:
		failure := fault.New(fault.NotFound, "there is no %s", what)
		if l.Of > 0 {
			failure = fault.New(fault.NotFound, "there were %d of %s, and now there are more or fewer", l.Of, what)
		}
		if nearest := target.Nearest(shown.doc, l.Name, target.KindFor(r.step.Do), refs.MaxCandidates/2); len(nearest) > 0 {
			failure.Details.Candidates = shown.candidates(nearest)
			failure = failure.WithHint("Nearest: %s.", refs.List(failure.Details.Candidates, len(nearest)))
		}
		return nil, failure
	}
	return nil, r.ambiguous(r.here, shown, what, found)
}

// takesPart reports whether text may choose an option whose label is longer. In a flow nobody sees that "Ann" chose Anna.
func (p *place) takesPart(label, text string) bool {
	if sameLabel(label, text) {
		return true
	}
	p.tookPart = true
	words, wanted := locale.Words(locale.Fold(label)), locale.Words(locale.Fold(text))
	return p.strict == nil || p.strict.Caused.Partial && !slices.ContainsFunc(wanted, func(word string) bool { return !slices.Contains(words, word) })
}

// mayYetCome reports whether an error in finding an element may pass as the page goes on loading or filtering.
func mayYetCome(err error) bool {
	return fault.Is(err, fault.NotFound) || fault.Is(err, fault.Ambiguous)
}

// checkReplay fails a step of a flow that was done, and did not cause what it should.
func (r *run) checkReplay(ctx context.Context, from start) error {
	if r.step.replay == nil {
		return nil
	}
	want := r.step.replay.Caused
	if status := r.trace.Status; status >= http.StatusBadRequest && !want.Refusal {
		r.outcome.trace = nil
		return fault.New(fault.HTTPError, "%s answered with HTTP %d", showAddress(r.trace.After), status).WithDetails(fault.Details{Status: status})
	}
	var err error
	if r.trace.Refused && !want.Refusal {
		err = fault.New(fault.ExpectationFailed, "%s", r.refusal(from))
	} else {
		err = r.until(ctx, r.step.patience(), func() (string, error) { return r.effectDiffers(ctx, want, from) })
	}
	if !fault.Is(err, fault.ExpectationFailed) {
		if isSpecific := len(want.Sent)+len(want.Shows) > 0 || want.URL != "" || want.Download; err == nil && isSpecific {
			r.outcome.Outcome = Confirmed
		}
		return err
	}
	if r.trace.Refused || len(r.trace.Sent) == 0 && !r.trace.Changed {
		r.outcome.trace = nil // It did none of the job, so it has no place in the flow that is saved next.
	}
	return fault.From(err).WithHint("The step was done, and is not repeated. See what came of it before you go on.")
}

func (r *run) effectDiffers(ctx context.Context, want Effect, from start) (string, error) {
	// A check that found its box as it should be sends nothing.
	if !r.outcome.Delivered {
		return "", nil
	}
	for _, write := range want.Sent {
		if !r.hasSent(write, from) {
			return "it did not send " + excerpt(locator.Show(write)) + " as it did before", nil
		}
	}
	if want.Download && !hasDownload(from) {
		return "it did not download a file as it did before", nil
	}
	if asked := r.here.tab.Dialog(); asked != nil {
		if want.URL != "" || len(want.Shows) > 0 {
			return "", fault.New(fault.ExpectationFailed, "the page asks %s, which it did not before", quote(asked.Message))
		}
		if want.Asks != "" && !locator.Matches(want.Asks, asked.Message) {
			return "", fault.New(fault.ExpectationFailed, "the page asks %s, not %s as it did before", quote(asked.Message), quote(locator.Show(want.Asks)))
		}
		return "", nil
	}
	if path := PathOf(r.here.tab.URL()); want.URL != "" && !locator.Matches(want.URL, path) {
		return fmt.Sprintf("it led to %s, not to %s as it did before", quote(path), quote(locator.Show(want.URL))), nil
	}
	if len(want.Shows) == 0 && (!want.Change || !r.outcome.silent) {
		return "", nil
	}
	now, err := r.current(ctx, r.here)
	if err != nil {
		return "", err
	}
	before := cmp.Or(r.pageBefore(from), now.doc)
	if len(want.Shows) > 0 {
		return linesDiffer(want, before, now.doc, from.briefTexts()), nil
	}
	if len(appeared(before, now.doc, nil)) == 0 {
		return "nothing came of it, though something did before", nil
	}
	return "", nil
}

// linesDiffer takes no line for proof that was there before the step: a list shows a name also when the site refuses to add it twice.
func linesDiffer(want Effect, before, now *dom.Document, brief []string) string {
	had := map[string]int{}
	for _, line := range locator.Lines(before) {
		had[line.Text]++
	}
	var all, fresh []string
	for _, line := range locator.Lines(now) {
		if all, had[line.Text] = append(all, line.Text), had[line.Text]-1; had[line.Text] < 0 {
			fresh = append(fresh, line.Text)
		}
	}
	showsOne := func(texts, patterns []string) bool {
		return slices.ContainsFunc(patterns, func(pattern string) bool { return showsLine(texts, pattern) })
	}
	switch seen := slices.Concat(fresh, brief); {
	case showsOne(seen, want.Shows), showsOne(withoutRemarks(fresh), want.Shows) && showsOne(seen, want.Notice):
		return ""
	case !showsOne(all, want.Shows):
		return fmt.Sprintf("it did not show %s as it did before; the page shows %s", quote(locator.Show(want.Shows[0])), nearestLine(now, want.Shows[0]))
	case len(fresh) == 0, showsOne(seen, want.Notice):
		return ""
	}
	return fmt.Sprintf("%s was there before the step, which showed %s instead", quote(locator.Show(want.Shows[0])), quote(fresh[0]))
}

// withoutRemarks cuts off what one record may have after its name and another not, as in "Report — Draft".
func withoutRemarks(lines []string) (cut []string) {
	for _, line := range lines {
		cut = append(cut, remark().ReplaceAllString(line, ""))
	}
	return cut
}

var remark = lazy.Regexp(` ([—–·•] .*|\(.*\))$`)

// showsLine lets the word after a number differ in its ending, as in "1 night" and "2 nights".
func showsLine(texts []string, pattern string) bool {
	words := strings.Fields(pattern)
	for i := 1; i < len(words); i++ {
		if word := []rune(strings.TrimRight(words[i], ".,!")); endsInNumber(words[i-1]) && len(word) > 2 {
			words[i] = string(word[:len(word)-1]) + locator.Any
		}
	}
	return locator.MatchesOne(strings.Join(words, " "), texts)
}

func endsInNumber(word string) bool {
	return strings.ContainsAny(word[len(word)-1:], "0123456789"+locator.Any)
}

// hasSent also reads the tab's log, for an answer that came after the step had stopped waiting.
func (r *run) hasSent(write string, from start) bool {
	method, rest, _ := strings.Cut(write, " ")
	path, status := rest, 0
	if at := strings.LastIndex(rest, " "); at >= 0 {
		if number, err := strconv.Atoi(rest[at+1:]); err == nil {
			path, status = rest[:at], number
		}
	}
	fits := func(sentMethod, address string, answer int) bool {
		isAccepted := answer > 0 && answer < http.StatusBadRequest
		return strings.EqualFold(sentMethod, method) && locator.Matches(path, PathOf(address)) && (status == 0 && isAccepted || status != 0 && answer/100 == status/100)
	}
	return slices.ContainsFunc(r.sent, func(s tab.Sent) bool { return fits(s.Method, s.URL, s.Status) }) ||
		slices.ContainsFunc(from.place.tab.Since(from.cursor), func(e tab.Event) bool {
			return e.Kind == tab.Request && fits(e.Method, e.URL, e.Status)
		})
}

// PathOf returns the part of an address that an Effect holds, so that a flow can run on another host.
func PathOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	return cmp.Or(parsed.Path, "/")
}
