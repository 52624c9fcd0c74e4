package action

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/browser/unmapped"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/untrusted"
)

// The outcomes of a step.
const (
	// Confirmed is a step whose effect was seen.
	Confirmed = "confirmed"
	// Unconfirmed is a step whose input was delivered, though nothing shows whether it held.
	Unconfirmed = "unconfirmed"
	// Failed is a step that was not done, or was seen not to hold.
	Failed = "failed"
)

// maxSigns is how many differences below the map are told.
const maxSigns = 3

// unconfirmed says that the evidence does not show whether the step held, and what was seen instead.
// The step then returns nil, and the steps after it are run.
func (r *run) unconfirmed(format string, args ...any) {
	r.outcome.Outcome = Unconfirmed
	r.note(format, args...)
}

// findings is what the evidence says of one delivery.
type findings struct {
	// event is true after a new page, a dialog, a download or the like, and changed when the map differs.
	event, changed bool
	// renumbered is true when the map differs only in that its elements were replaced by their like.
	renumbered bool
	// requested is true when a server has answered, and reported when another site was sent what may be only tracking.
	requested, reported bool
	// signs say what else was seen, and doubts what may have happened unseen. They are looked for only when the map is silent.
	signs, doubts []string
	// passing says what differs but may only follow the pointer or the focus. It rules out "no change", and nothing else.
	passing string
	// unread is true when the page could not be compared.
	unread bool
}

func (f *findings) showsEffect() bool { return f.event || f.changed || len(f.signs) > 0 }

func (f *findings) isSilent() bool {
	return !f.showsEffect() && !f.requested && !f.unread && len(f.doubts) == 0
}

// judgeByEffect gives its outcome to a step that has nothing to read back.
func (r *run) judgeByEffect(ctx context.Context) {
	if r.input == nil {
		return
	}
	found := r.gather(ctx)
	r.tell(found)
	if hadEffect := found.showsEffect() || found.requested || found.renumbered; !hadEffect {
		r.outcome.Outcome = Unconfirmed
	}
}

// wasHeldUp reports whether validation stopped the input's form, its site has taken none of its writes,
// or a server has refused one for good. A page may show success all the same.
func (r *run) wasHeldUp() bool {
	writes := slices.DeleteFunc(slices.Clone(r.sent), func(s tab.Sent) bool { return !isOwnWrite(s) })
	if len(writes) > 0 && !slices.ContainsFunc(writes, isAnswered) {
		return true
	}
	for i, s := range r.sent {
		isRetry := func(later tab.Sent) bool { return later.URL == s.URL && isAnswered(later) }
		if (s.IsWrite() && !s.Usual || s.IsLikelyWrite()) && s.Status >= http.StatusBadRequest && !slices.ContainsFunc(r.sent[i:], isRetry) {
			return true
		}
	}
	return r.input != nil && slices.ContainsFunc(r.events[r.input.events:], func(e Event) bool { return e.Kind == Invalid })
}

// tell puts into the step's note what the map cannot show.
func (r *run) tell(found *findings) {
	r.outcome.silent, r.outcome.belowMap = found.isSilent() && !found.reported, len(found.signs) > 0
	if len(found.signs) > 0 {
		r.notes = append(r.notes, found.signs...)
		return
	}
	r.notes = append(r.notes, found.doubts...)
	r.outcome.passing = found.isSilent() && (found.passing != "" || slices.ContainsFunc(r.sent, isBeacon))
	if r.outcome.passing && found.passing != "" {
		r.note("%s, which may only follow the pointer or the focus", found.passing)
	}
	if !found.showsEffect() && !slices.ContainsFunc(r.sent, tab.Sent.IsWrite) {
		if requests := r.listRequests(r.sent, isRead); requests != "" {
			r.note("sent %s", requests)
		} else if beacons := r.listRequests(r.sent, isBeacon); beacons != "" {
			r.note("sent only a beacon: %s", beacons)
		}
	}
}

func isRead(s tab.Sent) bool { return !s.Beacon && !s.IsWrite() }

// mayBeSave reports whether a request that counts as no write should be told all the same.
func mayBeSave(s tab.Sent) bool { return s.IsLikelyWrite() || s.Beacon && s.OfLoop && s.Method != "" }

func isBeacon(s tab.Sent) bool { return s.Beacon }

// mayBeTracking reports whether a request is of the kind that another site's tracker makes for any click.
func mayBeTracking(s tab.Sent) bool {
	return s.Beacon || s.OtherSite && (s.Method == http.MethodGet || s.Method == http.MethodPost)
}

// effectEvents are those that show that input was taken. An error or a failed request shows no more than an attempt.
var effectEvents = []tab.Kind{tab.DialogOpened, tab.Download, tab.TabOpened, tab.TabClosed, tab.FileChooserOpened, tab.AuthRequired, tab.Copied}

// gather asks the cheapest evidence first, and stops at any that the answer will show. Its capture serves the next step too.
func (r *run) gather(ctx context.Context) *findings {
	in, p := r.input, r.input.place
	if in.found != nil {
		return in.found
	}
	found := &findings{}
	in.found = found
	for _, s := range r.sent[in.sent:] {
		found.requested = found.requested || !mayBeTracking(s) && isAnswered(s)
		found.unread = found.unread || !s.Beacon && !isAnswered(s)
		found.reported = found.reported || !s.Beacon && mayBeTracking(s)
	}
	isEffect := func(e tab.Event) bool { return slices.Contains(effectEvents, e.Kind) }
	if found.event = p.closed() || p.tab.Dialog() != nil || slices.ContainsFunc(p.tab.Since(in.cursor), isEffect); found.event {
		return found
	}
	now, err := r.current(ctx, p)
	if err != nil || in.before == nil {
		found.unread = true // The answer says why.
		return found
	}
	if found.event = !dom.SameLoad(in.before.doc, now.doc); found.event {
		return found
	}
	tickers := p.tab.Tickers(ctx, now.doc)
	if found.changed, found.renumbered = p.mapDiffers(*in.before, now, tickers); !found.changed {
		found.changed = len(p.transient) > in.transient && len(p.transientTexts(p.mapOf(now))) > 0
	}
	if !found.changed {
		if len(p.transient) > in.transient {
			found.doubts = append(found.doubts, eventDoubts["blink"]) // It came and went with words that the page has elsewhere.
		}
		r.lookBelowMap(ctx, now, tickers, found)
	}
	if !found.showsEffect() && !found.requested {
		r.claimDoubtfulWrites(found)
	}
	return found
}

// claimDoubtfulWrites takes what may be a beacon for a write, once nothing else has come of the step.
func (r *run) claimDoubtfulWrites(found *findings) {
	for i := r.input.sent; i < len(r.sent); i++ {
		if r.sent[i].MayBeWrite {
			r.sent[i].Beacon, found.unread = false, true
		}
	}
}

// mapDiffers leaves out the lines that tickers change. Should the step have changed one too, that is seen below the map.
func (p *place) mapDiffers(before, now page, tickers []*dom.Node) (changed, renumbered bool) {
	if before.doc == now.doc {
		return false, false
	}
	for _, change := range p.diff(p.mapOf(before), p.mapOf(now), tickers) {
		switch {
		case change.Kind == pagemap.Ticked:
		case change.Kind == pagemap.NewURL && change.Values[0].After == change.Values[0].Before+"#": // A link that leads nowhere.
		case change.Kind == pagemap.Renumbered:
			renumbered = true
		default:
			return true, false
		}
	}
	return false, renumbered
}

// eventSigns words the events in tab.Traces.
var eventSigns = map[string]string{
	"play": "sound or video began to play", "pause": "sound or video was paused", "seeking": "sound or video went to another time",
	"volumechange": "the volume changed", "fullscreenchange": "full screen went on or off", "beforeprint": "the page asked to be printed",
	"sound": "the page asked to play sound or video", "animate": "an animation left something looking different",
}

// eventDoubts words those that may have had no effect.
var eventDoubts = map[string]string{
	"restyle":   "the page's style rules may have changed, which only a screenshot shows",
	"blink":     "something on the page blinked, or was drawn again as it was",
	"closelist": "the list of a select, which was open, has closed",
	"ask":       "the page asked the browser for something that a person would answer, such as a permission",
}

func (r *run) lookBelowMap(ctx context.Context, now page, tickers []*dom.Node, found *findings) {
	traces, whole := r.input.place.tab.Traces(ctx, now.doc)
	found.unread = found.unread || !whole
	var signs []string
	add := func(happened bool, sign string) {
		if happened && !slices.Contains(signs, sign) {
			signs = append(signs, sign)
		}
	}
	for _, sign := range unmapped.Compare(r.input.before.doc, now.doc, unmapped.Ignored{Subtrees: tickers, Elements: traces.Incidental}) {
		text := sign.Says
		if sign.Node != nil {
			text = now.describeAround(sign.Node) + " " + text
		}
		if sign.Quote != "" {
			text += " " + quote(r.Secrets.Mask(sign.Quote))
		}
		if add(!sign.Doubtful, text); sign.Doubtful {
			found.passing = text
		}
	}
	for _, event := range traces.Events {
		add(eventSigns[event] != "", eventSigns[event])
		if doubt := eventDoubts[event]; doubt != "" && !slices.Contains(found.doubts, doubt) {
			found.doubts = append(found.doubts, doubt)
		}
	}
	add(traces.Drew, "a canvas was drawn on, which only a screenshot shows")
	for _, pane := range traces.Scrolled {
		add(!r.input.slid || pane.Has(dom.Scrolls), now.describeAround(pane)+" scrolled")
	}
	// A drag that takes hold of nothing selects text.
	add(traces.Selected != "" && r.step.Do != "drag", "selected "+quote(r.Secrets.Mask(traces.Selected)))
	for _, n := range traces.Focused {
		add(true, "the focus is on "+now.describeAround(n))
	}
	add(traces.CaretMoved && traces.Selected == "", "the caret moved")
	add(traces.Blurred, "the focus was given up")
	for _, key := range traces.Stored {
		add(true, strings.TrimSuffix("the page changed its storage "+quote(r.Secrets.Mask(key)), ` ""`))
	}
	if found.signs = signs[:min(len(signs), maxSigns)]; len(signs) > maxSigns {
		found.signs = append(found.signs, "and more")
	}
	if traces.PutOff != "" && !found.requested {
		found.doubts = append(found.doubts, "it began "+untrusted.Inline(traces.PutOff)+", of which nothing has been seen")
	}
	if traces.MayHaveDrawn {
		found.doubts = append(found.doubts, "a canvas keeps being drawn on, and only a screenshot shows whether the step changed it")
	}
}

// maxContextLevels is how far up an element without words is named by what holds it.
const maxContextLevels = 3

// describeAround names any element by the nearest thing that an agent knows: its control, or its words.
func (p page) describeAround(n *dom.Node) string {
	if c := n.Closest(func(outer *dom.Node) bool {
		c := control.At(p.doc, outer)
		return c != nil && (outer == n || c.Role != "scrollable")
	}); c != nil {
		return p.describe(c)
	}
	for outer, level := n, 0; outer != nil && level <= maxContextLevels; outer, level = outer.Parent, level+1 {
		switch {
		case outer.Tag == "body" || outer.Tag == "html":
			if outer == n || !n.Visible() {
				return "the page"
			}
			return p.describe(n)
		case !outer.Visible() || outer.VisibleText() == "":
		case outer == n || !n.Visible():
			return p.describe(outer)
		default:
			return p.describe(n) + " in " + p.describe(outer)
		}
	}
	return p.describe(n)
}

// judgeRelease decides about a press that reached its element but gave it no click. Many controls need no more than that.
func (r *run) judgeRelease(ctx context.Context, s *subject) error {
	release := r.input.release
	if release == "" {
		return nil
	}
	found := r.gather(ctx)
	switch {
	case found.event, found.requested, found.unread:
		return nil
	case found.isSilent() && s.retries == 0:
		return errPageChanged // Nothing came of it, and by now the element may have come to rest.
	case release == element.Lost && !found.isSilent():
		// A page that draws an element again as it is pressed may do so for a reason other than its action.
		if _, healed, _ := r.Refs.Resolve(s.place.tab.ID, s.place.shown.doc, s.refs(s.node)); healed && KindOf(r.step).byEffect {
			if s.node.Tag == "button" || s.node.Tag == "a" {
				break // These act on the click.
			}
			r.unconfirmed("%s was replaced between the press and the release, so it got no click", s)
		}
		return nil
	case release == element.Moved && r.changedState(ctx, s):
		return nil
	}
	how := "was covered or replaced"
	if release == element.Moved {
		how = "moved away"
	}
	return notActionable("missed", "%s %s between the press and the release, so it got no click", s, how).
		WithHint("See what the press changed. If that is not what you wanted, use press with Enter on it.")
}

// changedState reports whether the subject's control now holds something else.
func (r *run) changedState(ctx context.Context, s *subject) bool {
	now, err := r.current(ctx, s.place)
	if err != nil || s.control == nil {
		return false
	}
	n := refs.NodeAt(now.doc, s.control.Node.Key())
	if n == nil || control.At(now.doc, n) == nil {
		return true
	}
	was, is := s.control, control.At(now.doc, n)
	return stateOf(was) != stateOf(is) || was.Expanded != is.Expanded || was.Selected != is.Selected || was.Value != is.Value
}
