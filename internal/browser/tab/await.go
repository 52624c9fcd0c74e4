package tab

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
)

// Await waits for a reply from the tab or one of its frames. It returns at once when none can come: a dialog
// is open or the page has crashed. A script that still holds the page at the caller's wait.Limit is stopped, and reported.
func (t *Tab) Await(ctx context.Context, call *cdp.Pending, result any) error {
	return t.awaitOrStop(ctx, call, result, func() bool { return false })
}

// awaitOrStop is Await, but also stops a long script whenever leaving says that its page is no longer wanted.
func (t *Tab) awaitOrStop(ctx context.Context, call *cdp.Pending, result any, leaving func() bool) error {
	ticker := time.NewTicker(pulse)
	defer ticker.Stop()
	check := t.newHangCheck(call.Session())
	for {
		changed, err := t.obstacle()
		if call.Answered() {
			return call.Wait(ctx, result)
		}
		if err != nil {
			return err
		}
		select {
		case <-call.Done():
		case <-changed:
		case <-ctx.Done():
			return t.gaveUp(ctx, &check)
		case <-ticker.C:
			if t.awaitsServer(call.Session()) {
				check = hangCheck{session: call.Session()}
			} else if check.takePulse(); check.isScript() && leaving() {
				return t.stopScript(call.Session())
			}
		}
	}
}

// obstacle returns what keeps the page from answering, and a channel that closes when that may change.
func (t *Tab) obstacle() (changed <-chan struct{}, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch {
	case t.crashed:
		err = cdp.ErrCrashed()
	case t.dialog != nil:
		err = t.dialog.err()
	}
	return t.changed, cmp.Or(t.session.Err(), err)
}

// awaitsServer reports whether a session's frame may be waiting for a navigation's response.
// Chromium then holds back calls just as a running script does.
func (t *Tab) awaitsServer(session *cdp.Session) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if session == t.session {
		return t.page.incoming != nil && t.page.incoming.status == 0
	}
	for _, r := range t.traffic.open {
		if r.kind == "Document" && r.status == 0 {
			return true
		}
	}
	return false
}
