package action

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/structure/selector"
)

// maxAppeared bounds the lines that a trace keeps of a new page.
const maxAppeared = 150

// Trace is what a flow needs of a step that was done: the step without refs, and what came of it.
// It is not masked.
type Trace struct {
	Step Step `json:"step"`
	// Tab is the one that took its input, which may since have closed, and Root the one that this was opened from.
	Tab  string `json:"tab,omitempty"`
	Root string `json:"root,omitempty"`
	// Element and To stand for the step's own ways to name its element and a drag's end. Without them, those hold.
	Element *locator.Description `json:"element,omitempty"`
	To      *locator.Description `json:"to,omitempty"`
	// Secret is true when the step's text may be a password, and must not be stored.
	Secret bool `json:"secret,omitempty"`
	// Question is that of the dialog which the step answered.
	Question string `json:"question,omitempty"`

	// Before and After are the tab's address, and Status that of a page which the step loaded.
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
	Status int    `json:"status,omitempty"`
	// Sent are the writes that the page's own site accepted or has yet to answer, and Appeared the lines that were not there before.
	Sent     []Write        `json:"sent,omitempty"`
	Appeared []locator.Line `json:"appeared,omitempty"`
	Changed  bool           `json:"changed,omitempty"`
	Download bool           `json:"download,omitempty"`
	// Partial is true when an option was chosen by a part of its label.
	Partial bool `json:"partial,omitempty"`
	// Refused is true when validation or the server turned the input down.
	Refused bool `json:"refused,omitempty"`

	// hovered is true once the pointer has been rested on a row to bring the element up.
	hovered bool
}

// TraceOf returns the trace of a step whose work was done, or nil.
func TraceOf(step StepResult) *Trace { return step.trace }

// start is how things stood before a step.
type start struct {
	doc               *dom.Document
	place             *place
	cursor            tab.Cursor
	events, transient int
}

func (r *run) beginTrace() start {
	p := r.here
	r.trace = &Trace{Step: r.step, Before: p.tab.URL()}
	r.trace.Step.replay, p.strict, p.tookPart = nil, nil, false
	if replay := r.step.replay; replay != nil && replay.Element != nil {
		p.strict = replay
	}
	if asked := p.tab.Dialog(); asked != nil {
		r.trace.Question = asked.Message
	}
	return start{r.Refs.LastDocument(p.tab.ID), p, p.tab.Cursor(), len(r.events), len(p.transient)}
}

// isDestination reports whether step is not the one in hand, but stands for the end of its drag.
func (r *run) isDestination(step Step) bool { return step.Do == "" && r.step.To != "" }

// traceElement describes what a step has found, while the page is still as it was before the input.
func (r *run) traceElement(step Step, s *subject) {
	isOwn := step.Do == r.step.Do
	// What a wait or an expect names by text is its condition.
	isCondition := KindOf(step).Observes && step.Ref == 0 && r.savedLocator(step) == nil
	if r.outcome.Delivered || isCondition || !isOwn && !r.isDestination(step) {
		return
	}
	within := step.Within
	if saved := r.savedLocator(step); saved != nil && len(saved.Within) > 0 {
		within = strings.TrimSpace(strings.ReplaceAll(saved.Within[0], locator.Any, ""))
	}
	described := locator.Describe(s.doc, s.node, within)
	if described == nil && s.control != nil {
		described = locator.Describe(s.doc, s.control.Node, within)
	}
	if !isOwn {
		r.trace.To = described
		return
	}
	if r.trace.Element = described; described != nil && r.trace.hovered {
		described.Hints.Shown = locator.OnHover
	}
	if described == nil && step.Ref != 0 {
		r.trace.Step.Ref, r.trace.Step.CSS = 0, strings.ReplaceAll(selector.For(s.doc, s.node), selector.Boundary, " ")
	}
	r.trace.Secret = slices.ContainsFunc([]string{"one-time-code", "cc-number", "cc-csc"}, func(purpose string) bool {
		return strings.HasSuffix(s.node.Attr("autocomplete"), purpose)
	})
}

// isSmallControl reports whether it makes no difference where on the subject a click lands.
func (s *subject) isSmallControl() bool {
	const maxSide = 80
	roles := []string{"button", "link", "checkbox", "radio", "switch", "tab", "menuitem", "option", "textbox", "searchbox"}
	return s.control != nil && slices.Contains(roles, s.control.Role) && s.node.Tag != "canvas" && s.control.Face().Box().Height <= maxSide
}

func (r *run) endTrace(ctx context.Context, from start) {
	t, p, step := r.trace, r.here, r.step
	r.outcome.trace, t.After, t.Partial = t, p.tab.URL(), p.tookPart
	if t.Tab, t.Root = p.tab.ID, p.tab.Root(); r.input != nil {
		t.Tab, t.Root = r.input.place.tab.ID, r.input.place.tab.Root()
	}
	t.Secret = step.Do == "type" && (t.Secret || r.outcome.password)
	if step.Do == "goto" {
		t.Status = p.tab.Response().Status
	}
	// Typing sends drafts and look-ups as it pleases, and is read back instead.
	if KindOf(step).Passive || step.Do == "type" {
		return
	}
	for _, s := range r.sent {
		if isOwnWrite(s) && (isAnswered(s) || s.Pending && s.Status == 0) && len(t.Sent) < maxWrites {
			t.Sent = append(t.Sent, Write{s.Method, s.URL, s.Status})
		}
	}
	t.Refused, t.Download = r.refusal(from) != "", hasDownload(from)
	if !KindOf(step).byEffect && step.Do != "dialog" || p.closed() || p.tab.Dialog() != nil {
		return
	}
	if r.input != nil && r.input.found != nil {
		t.Changed = r.input.found.changed || r.input.found.event
	}
	// The next step, or the answer, needs this capture anyway.
	now, err := r.current(ctx, p)
	if err != nil {
		return
	}
	if before := r.pageBefore(from); before != nil {
		t.Appeared = appeared(before, now.doc, from.briefTexts())
	}
	// Key by key, a password can be typed too.
	t.Secret = step.Do == "press" && len([]rune(strings.TrimPrefix(step.Value, "Shift+"))) == 1 && slices.ContainsFunc(now.doc.Nodes, func(n *dom.Node) bool {
		return dom.IsPassword(n) && n.Visible()
	})
}

// pageBefore returns the last capture before the step's input, or nil.
func (r *run) pageBefore(from start) *dom.Document {
	if r.input != nil && r.input.before != nil {
		return r.input.before.doc
	}
	return from.doc
}

func (s start) briefTexts() []string {
	return s.place.transient[min(s.transient, len(s.place.transient)):]
}

func isOwnWrite(s tab.Sent) bool { return s.IsWrite() && !s.OtherSite }

func hasDownload(from start) bool {
	return slices.ContainsFunc(from.place.tab.Since(from.cursor), func(e tab.Event) bool { return e.Kind == tab.Download })
}

// refusal says how the step's input was turned down, or is "".
func (r *run) refusal(from start) string {
	for _, e := range r.events[from.events:] {
		if e.Kind == Invalid {
			return eventLeads[Invalid] + showAddress(e.Text)
		}
	}
	isRefused := func(s tab.Sent) bool { return isOwnWrite(s) && (s.Failed || s.Status >= http.StatusBadRequest) }
	if slices.ContainsFunc(r.sent, isRefused) && !slices.ContainsFunc(r.sent, func(s tab.Sent) bool { return isOwnWrite(s) && !isRefused(s) }) {
		return "the site did not accept it"
	}
	return ""
}

func appeared(before, now *dom.Document, brief []string) (lines []locator.Line) {
	known := map[string]bool{}
	if before != now {
		for _, line := range locator.Lines(before) {
			known[line.Text] = true
		}
		for _, line := range locator.Lines(now) {
			if !known[line.Text] && (line.Announced || len(lines) < maxAppeared) {
				lines, known[line.Text] = append(lines, line), true
			}
		}
	}
	// The last is the outcome; those before it only say that it is on its way.
	if len(brief) > 0 && !known[dom.Collapse(brief[len(brief)-1])] {
		lines = append(lines, locator.Line{Text: dom.Collapse(brief[len(brief)-1]), Brief: true})
	}
	return lines
}
