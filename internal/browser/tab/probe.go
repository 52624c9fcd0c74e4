package tab

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
)

// framePatience is how long a child frame may take to say what it is doing. A stuck advert gets no more.
const framePatience = 500 * time.Millisecond

//go:embed watcher/watcher.bundle.js
var watcherBundle string

// WatcherSource is the script that runs first in every document. Run again, it does nothing.
var WatcherSource = `"__porthole" in globalThis || ` + watcherBundle

// report is the watcher's answer to a probe.
type report struct {
	// Busy is waited for; Restless is only named. Latent and Stirred are for latent.
	Busy, Restless, Latent, Transient []string
	Stirred                           float64
	// Download is true once the action has asked for one.
	Download bool
}

// tell calls the watcher of every frame.
func (t *Tab) tell(call string) (main *cdp.Pending, others []*cdp.Pending) {
	return evaluate(realm{session: t.session}, call), t.tellFrames(call)
}

func (t *Tab) tellFrames(call string) (calls []*cdp.Pending) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for id, r := range t.frames.realms {
		if id != t.targetID && (t.frames.stuck[r.session] == nil || t.frames.stuck[r.session].Answered()) {
			delete(t.frames.stuck, r.session)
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
			t.markStuck(call.Session())
		}
	}
	return reports
}

// checkPulse leaves a loading page in peace, and only finds out whether a slow one has hung.
func (t *Tab) checkPulse(ctx context.Context, since time.Time) error {
	if time.Since(since) < pulse {
		return nil
	}
	if err := t.Await(ctx, ping(t.session), nil); !cdp.Refused(err) && !errors.Is(err, context.DeadlineExceeded) {
		return err
	}
	return nil
}

// probe asks the page what it is doing, and reports whether all is quiet.
func (s *settling) probe(ctx context.Context, before view) (quiet bool, err error) {
	t := s.tab
	limited, cancel := context.WithDeadline(ctx, s.limit)
	defer cancel()
	if before.loading && len(before.holding) > 0 {
		s.pending = before.holding
		return false, t.checkPulse(limited, before.page.committedAt)
	}
	call := fmt.Sprintf("probe(%t)", before.listening || len(before.lingering) > 0)
	var reply probeReply
	switch err := t.Await(limited, evaluate(realm{session: t.session}, call), &reply); {
	case cdp.Refused(err), ctx.Err() == nil && errors.Is(err, context.DeadlineExceeded):
		s.pending = []string{"the page does not answer"} // Most often it has just navigated.
		return false, nil
	case err != nil:
		return false, err
	}
	if now := time.Now(); s.inputEnded.After(now) {
		s.inputEnded = now
	}
	// Frames are asked after the page, so that they have had its messages.
	reports := append(t.hearFrames(ctx, t.tellFrames(call)), reply.Result.Value)
	after := s.look()
	busy, restless := after.holding, after.lingering
	s.transient, s.latent.names, s.latent.stirred = nil, after.latent, 0
	for _, r := range reports {
		s.latent.names, s.latent.stirred = append(s.latent.names, r.Latent...), s.latent.stirred+r.Stirred
		busy, restless, s.transient = append(busy, r.Busy...), append(restless, r.Restless...), append(s.transient, r.Transient...)
		if r.Download && !after.page.downloadAt.After(s.began) {
			busy = append(busy, "a download that has not begun")
		}
	}
	s.pending = slices.Concat(busy, restless)
	moved := after.progress != before.progress || after.page.commits != before.page.commits || after.page.loaded != before.page.loaded ||
		len(after.lingering) > len(before.lingering) || after.listening && !before.listening
	if moved && len(s.pending) == 0 && time.Now().After(s.deadline(after)) {
		s.pending = []string{"the page keeps loading data"}
	}
	return len(busy) == 0 && !moved && !after.page.navigating() && !s.awaitsAnswer(limited, after), nil
}
