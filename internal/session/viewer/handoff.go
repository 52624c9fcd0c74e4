package viewer

import (
	"context"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
)

// Handoff is a request to a person, which the viewer shows with a Done button.
type Handoff struct {
	// Link is writable, and ends with the hand-off.
	Link access.Link

	viewer *Viewer
	done   chan struct{}
	finish func()
	// The rest is guarded by the viewer's lock.
	reason string
	// id changes with the reason, so that a Done which was held up does not answer another request.
	id     int
	screen screen
	// signIns are the pages at which the person gave a password or a code.
	signIns []string
	// moved is true if an agent has acted since the person last did, so that the page may not be theirs.
	moved bool
}

// Ask begins a hand-off. One that is under way keeps its link, and takes the new reason.
func (v *Viewer) Ask(reason string) (*Handoff, error) {
	if err := v.listen(); err != nil {
		return nil, err
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	defer v.refresh()
	if v.handoff == nil || !v.Gate.Lasts(v.handoff.Link) {
		done := make(chan struct{})
		v.handoff = &Handoff{Link: v.Gate.Share(true, access.DefaultTTL), viewer: v, done: done, finish: sync.OnceFunc(func() { close(done) })}
	}
	v.asked++
	v.handoff.reason, v.handoff.id = reason, v.asked
	return v.handoff, nil
}

// Reason is what the person is asked to do.
func (h *Handoff) Reason() string {
	h.viewer.mu.Lock()
	defer h.viewer.mu.Unlock()
	return h.reason
}

// Done is closed when a person has pressed Done.
func (h *Handoff) Done() <-chan struct{} { return h.done }

// Open reports whether a person can still finish the hand-off by its link.
func (h *Handoff) Open() bool { return h.viewer.Gate.Lasts(h.Link) }

// Cancel withdraws the request, and ends its link.
func (h *Handoff) Cancel() {
	h.withdraw()
	h.viewer.Gate.Revoke(h.Link.URL, "your help is no longer needed")
}

func (h *Handoff) withdraw() {
	v := h.viewer
	v.mu.Lock()
	if v.handoff == h {
		v.handoff = nil
	}
	v.mu.Unlock()
	v.fit(nil)
	v.refresh()
}

func (v *Viewer) pendingHandoff() *Handoff {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.handoff == nil || !v.handoff.Open() {
		return nil
	}
	return v.handoff
}

// describeRequests adds what waits for a person's attention, apart from the page's questions.
func (v *Viewer) describeRequests(now *state) {
	h := v.pendingHandoff()
	v.mu.Lock()
	defer v.mu.Unlock()
	if now.Warning = v.warning; h != nil {
		now.Handoff, now.HandoffID = h.reason, h.id
	}
}

func (v *Viewer) finishHandoff() {
	h := v.pendingHandoff()
	if h == nil {
		return
	}
	ctx, cancel := context.WithTimeout(v.life, callTime)
	defer cancel()
	v.Conceal()
	current, _ := v.currentTab(ctx)
	v.mu.Lock()
	addresses, moved := slices.Clone(h.signIns), h.moved
	v.mu.Unlock()
	if current != nil && (!moved || v.person.leads(current)) {
		addresses = append(addresses, current.URL())
	}
	for _, address := range addresses {
		v.session.SignedIn(address)
	}
	if current != nil {
		v.record(current, "done", "", nil)
		step := journal.Plain(journal.Handoff, h.Reason())
		step.Before = current.URL()
		v.session.Journal.Keep(step)
	}
	v.person.stop()
	h.withdraw()
	h.finish()
	v.Gate.Revoke(h.Link.URL, "handed back")
}

// stop lets the agent go on at once.
func (p *person) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.tab = nil
}

func (v *Viewer) agentMoved() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.handoff != nil {
		v.handoff.moved = true
	}
}

// signingIn takes note that a person is giving a password or a code to a tab's page.
func (v *Viewer) signingIn(t *tab.Tab) {
	address := withoutQuery(t.URL())
	v.mu.Lock()
	defer v.mu.Unlock()
	if h := v.handoff; h != nil && !slices.Contains(h.signIns, address) {
		h.signIns = append(h.signIns, address)
	}
}
