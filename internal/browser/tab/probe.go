package tab

import (
	"context"
	_ "embed"
	"fmt"
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// framePatience is how long a child frame may take to say what it is doing. A stuck advert gets no more.
const framePatience = 500 * time.Millisecond

//go:embed watcher/watcher.bundle.js
var watcherBundle string

// WatcherSource is the script that runs first in every document. Run again, it does nothing.
var WatcherSource = `"__porthole" in globalThis || ` + watcherBundle

// report is the watcher's answer to a probe.
type report struct {
	// Busy is waited for, Restless is only named, and Latent is waited for by an action that has shown nothing.
	Busy, Restless, Latent []string
	// Transient is text that was shown and has gone.
	Transient []string
	// OwnFrames are the addresses that the page has sent frames to by itself.
	OwnFrames []string
	// Sent are the action's messages on WebSockets.
	Sent []struct {
		URL                string
		Answered, Doubtful bool
	}
	// Stirred differs once the page has changed again.
	Stirred float64
	// Download is true once the action has asked for one, and Workers once it has given a worker something to do.
	Download, Workers bool
	// Sparse is true of a page that shows little, and OnlyTicks of one in which nothing but tickers has changed.
	Sparse, OnlyTicks bool
}

// add joins a frame's report to its page's.
func (r *report) add(frame report) {
	r.Busy, r.Restless, r.Latent = append(r.Busy, frame.Busy...), append(r.Restless, frame.Restless...), append(r.Latent, frame.Latent...)
	r.Transient, r.Sent = append(r.Transient, frame.Transient...), append(r.Sent, frame.Sent...)
	r.OwnFrames = append(r.OwnFrames, frame.OwnFrames...)
	r.Stirred += frame.Stirred
	r.Download, r.Workers = r.Download || frame.Download, r.Workers || frame.Workers
	r.OnlyTicks = false
}

// tell calls the watcher of every frame.
func (t *Tab) tell(call string) (main *cdp.Pending, others []*cdp.Pending) {
	return evaluate(realm{session: t.session}, call), t.tellFrames(call, true)
}

// tellFrames calls the watcher of the child frames that answer: all of them, or those that a step may have reached.
func (t *Tab) tellFrames(call string, all bool) (calls []*cdp.Pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for id, r := range t.frames.realms {
		stuck := t.frames.stuck[r.session]
		if id == t.targetID || stuck != nil && !stuck.Answered() {
			continue
		}
		delete(t.frames.stuck, r.session)
		if all || !t.frames.actsAlone(id) {
			calls = append(calls, evaluate(r, call))
		}
	}
	return calls
}

func evaluate(r realm, call string) *cdp.Pending {
	params := cdp.Params{"expression": "__porthole." + call, "awaitPromise": true, "returnByValue": true, "silent": true}
	if r.id != 0 {
		params["contextId"] = r.id
	}
	return r.session.Send("Runtime.evaluate", params)
}

type probeReply struct{ Result struct{ Value report } }

// hearFrames returns what child frames have said. One that has gone or is stuck says nothing.
func (t *Tab) hearFrames(ctx context.Context, calls []*cdp.Pending) (reports []report) {
	if len(calls) == 0 {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	for _, call := range calls {
		var reply probeReply
		if t.Await(ctx, call, &reply) == nil {
			reports = append(reports, reply.Result.Value)
		} else if !call.Answered() && call.Session() != t.session {
			t.markStuck(ctx, call.Session())
		}
	}
	return reports
}

// probe asks the page what it is doing, and reports whether all is quiet.
func (s *settling) probe(ctx context.Context, before view) (quiet bool, err error) {
	t := s.tab
	if before.loading && len(before.holding) > 0 {
		return false, s.attend(ctx, before)
	}
	if err := s.askLoadListeners(ctx, before); err != nil {
		return false, err
	}
	call := fmt.Sprintf("probe(%t)", before.listening || len(before.lingering) > 0)
	var reply probeReply
	if answered, err := s.await(ctx, evaluate(realm{session: t.session}, call), &reply); !answered {
		s.pending = []string{"the page does not answer"} // Most often it has just navigated.
		return false, err
	}
	if now := time.Now(); s.delivered.After(now) {
		s.delivered = now
	}
	// Frames are asked after the page, so that they have had its messages.
	said := reply.Result.Value
	for _, frame := range t.hearFrames(ctx, t.tellFrames(call, false)) {
		said.add(frame)
	}
	s.remember(said, before.loading)
	after := s.look()
	busy := slices.Concat(after.holding, said.Busy)
	if said.Download && !after.page.downloadAt.After(s.began) {
		busy = append(busy, "a download that has not begun")
	}
	s.pending = slices.Concat(busy, after.lingering, said.Restless)
	moved := after.movedFrom(before)
	if moved && len(s.pending) == 0 && time.Now().After(s.deadline(after)) {
		s.pending = []string{"the page keeps loading data"}
	}
	if len(busy) > 0 || moved || after.page.navigating() || after.unheard && said.Sparse {
		return false, nil
	}
	return !s.awaitsAnswer(ctx, after, said), nil
}

// attend leaves a loading page in peace. Of a slow one it finds out whether it shows anything, and how long its scripts hold it.
func (s *settling) attend(ctx context.Context, now view) error {
	s.pending = slices.Concat(now.holding, now.lingering)
	if time.Since(now.page.committedAt) < pulse || time.Since(s.attended) < pulse {
		return nil
	}
	var reply probeReply
	_, err := s.await(ctx, evaluate(realm{session: s.tab.session}, "attend()"), &reply)
	s.attended, s.sparse = time.Now(), reply.Result.Value.Sparse
	// With no request late, the browser itself is at work, as on compiling a large script.
	if !now.page.parsed && len(now.lingering) == 0 && !now.listening {
		s.stirredAt = time.Now()
	}
	return err
}

// remember keeps what outlasts a report.
func (s *settling) remember(said report, loading bool) {
	s.transient, s.sparse = said.Transient, said.Sparse
	if said.Stirred != s.stirred {
		s.stirred, s.stirredAt = said.Stirred, time.Now()
	}
	s.tab.mu.Lock()
	defer s.tab.mu.Unlock()
	s.usesWorkers = s.usesWorkers || said.Workers
	for _, frame := range s.tab.frames.children {
		frame.alone = frame.alone || slices.Contains(said.OwnFrames, frame.source)
	}
	if loading {
		return // The messages went with the page that sent them.
	}
	s.messages = nil
	for _, message := range said.Sent {
		s.messages = append(s.messages, Sent{
			URL: dom.WithoutUser(message.URL), Resource: "WebSocket", Pending: !message.Answered, Beacon: message.Doubtful, MayBeWrite: message.Doubtful, OfLoop: message.Doubtful,
		})
	}
}

// movedFrom reports whether anything has happened since an earlier view that the page has not been asked about.
func (v view) movedFrom(before view) bool {
	samePage := v.page.commits == before.page.commits && v.page.loaded == before.page.loaded
	expectsMore := len(v.lingering) > len(before.lingering) || v.listening && !before.listening
	return v.progress != before.progress || !samePage || expectsMore
}
