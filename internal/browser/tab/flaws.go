package tab

import (
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

const frameCrashed = "a frame of the page crashed, and what had been typed into it is lost"

// Flaws are what is missing from a page that is shown.
type Flaws struct {
	// Cut is why only a part of the document arrived.
	Cut error
	// CrashedFrames counts the frames whose process has died.
	CrashedFrames int
}

// Flaws returns those of the present page.
func (t *Tab) Flaws() (flaws Flaws) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.page.document != nil && !t.page.errorPage {
		flaws.Cut = t.page.document.failure
	}
	for _, frame := range t.frames.remote {
		if t.frames.crashed[frame.Session] {
			flaws.CrashedFrames++
		}
	}
	return flaws
}

// Notes puts the flaws into words for an agent.
func (f Flaws) Notes() (notes []string) {
	if f.Cut != nil {
		notes = append(notes, "only a part of the page arrived: "+fault.From(f.Cut).Message)
	}
	if f.CrashedFrames > 0 {
		notes = append(notes, frameCrashed+": reload to have it back")
	}
	return notes
}

// Pulse follows whether a tab answers. The zero Pulse is ready for use.
type Pulse struct{ pings map[*cdp.Session]stall }

// Silence returns for how long the page, or a frame of it, has not answered. It does not wait, and is to be called regularly.
// A page that waits for its server or for the answer to a dialog is not silent.
func (p *Pulse) Silence(t *Tab) (longest time.Duration) {
	before := p.pings
	p.pings = map[*cdp.Session]stall{}
	if _, err := t.obstacle(); err != nil {
		return 0
	}
	for _, session := range t.Sessions() {
		t.mu.Lock()
		crashed := t.frames.crashed[session]
		t.mu.Unlock()
		if crashed || t.awaitsServer(session) {
			continue
		}
		last := before[session]
		if !last.lasts() {
			last = stall{ping(session), time.Now()}
		}
		p.pings[session], longest = last, max(longest, time.Since(last.since))
	}
	return longest
}
