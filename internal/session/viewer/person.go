package viewer

import (
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/journal"
)

const (
	// quietTime separates a pause between a person's keys from their having stopped.
	quietTime = 1500 * time.Millisecond
	// yieldTime is how long an agent's step waits for that.
	yieldTime = 3 * time.Second
	// maxTold is how many of a person's steps the agent is told one by one.
	maxTold = 8
)

// person is what the people in the viewer have done.
type person struct {
	mu sync.Mutex
	// tab had their last input, at last. leading is true until an agent next acts in it.
	tab     *tab.Tab
	last    time.Time
	leading bool
	// untold are the steps that the agent has not heard of; earlier counts those dropped from it.
	untold  []string
	earlier int
}

func (p *person) acted(t *tab.Tab) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tab, p.last, p.leading = t, time.Now(), true
}

// leads reports whether what now happens in a tab follows from a person's input rather than an agent's.
func (p *person) leads(t *tab.Tab) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.leading && p.tab == t
}

// yield gives an agent a tab, or else says how long it is until the person will count as having stopped.
func (p *person) yield(t *tab.Tab) (wait time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.tab != t {
		return 0
	}
	if wait = quietTime - time.Since(p.last); wait <= 0 {
		p.leading = false
	}
	return wait
}

// BeforeStep holds an agent's step while a person is using its tab, and then shows the person its target, if it has one.
func (v *Viewer) BeforeStep(ctx context.Context, t *tab.Tab, step string, target *dom.Node) (waited bool, err error) {
	giveUp := time.After(yieldTime)
	for wait := v.person.yield(t); wait > 0; wait = v.person.yield(t) {
		select {
		case <-time.After(wait):
			waited = true
		case <-ctx.Done():
			return true, ctx.Err()
		case <-giveUp:
			return true, fault.New(fault.BusyHuman, "a person is using tab %s in the viewer, so the step was not done", t.ID).
				WithHint("Try again in a few seconds; the answer will say what they changed.")
		}
	}
	v.agentMoved()
	v.consentToResend(t, false)
	if !v.driven() {
		v.dismissQuestions()
	}
	if target != nil && target.Layout != nil && t == v.shownTab() {
		box := target.Layout.Box
		v.tell(message{Flash: &flash{X: box.X, Y: box.Y, Width: box.Width, Height: box.Height, Step: step}})
	}
	return waited, nil
}

// record puts a person's step in the journal, and keeps it for the agent. It is given nothing that they typed.
func (v *Viewer) record(t *tab.Tab, step, target string, err error) {
	entry := journal.Entry{Actor: journal.Actor{Kind: journal.Person}, Tab: t.ID, Step: step, Target: target, URL: withoutQuery(t.URL())}
	if err != nil {
		entry.Outcome = string(fault.From(err).Code)
	}
	v.session.Journal.Append(entry)
	if err != nil {
		return
	}
	v.person.mu.Lock()
	defer v.person.mu.Unlock()
	p := &v.person
	if p.untold = append(p.untold, strings.TrimSpace(step+" "+target)); len(p.untold) > maxTold {
		p.untold, p.earlier = p.untold[1:], p.earlier+1
	}
}

// Conceal masks from now on the passwords and codes that are being typed. It must precede any answer to an agent.
func (v *Viewer) Conceal() {
	for _, probe := range v.allProbes() {
		probe.CatchUp()
		probe.Flush()
	}
}

// TakeNews returns a line on what people have done since it was last called, or "".
func (v *Viewer) TakeNews() string {
	p := &v.person
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.untold) == 0 {
		return ""
	}
	steps := p.untold
	if p.earlier > 0 {
		steps = slices.Insert(steps, 0, fmt.Sprintf("%d earlier steps (log)", p.earlier))
	}
	p.untold, p.earlier = nil, 0
	return "a person used the browser: " + untrusted.Inline(v.session.Secrets.Mask(strings.Join(steps, "; ")))
}

// withoutQuery cuts off the part of an address into which a form puts what was typed.
func withoutQuery(address string) string {
	if at := strings.IndexAny(address, "?#"); at >= 0 {
		address = address[:at]
	}
	return dom.WithoutUser(address)
}

// concealAddress hides what is private in an address that a person typed.
func (v *Viewer) concealAddress(address string) {
	v.session.Secrets.RememberLink(address)
	if parsed, err := url.Parse(address); err == nil {
		v.session.Journal.Withhold(parsed.RawQuery)
	}
}
