package tab

import (
	"cmp"
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
)

// elsewhere is an empty page that, unlike about:blank, gets a process of its own.
const elsewhere = "data:text/html,"

// clearTheWay makes sure that the present page cannot hold up the next, which may share its process.
// It reports whether the tab had to be emptied for that.
func (t *Tab) clearTheWay(ctx context.Context) (emptied bool, err error) {
	t.prepare()
	if t.Dialog() != nil {
		if err := t.AnswerDialog(ctx, false, ""); err != nil && !cdp.Refused(err) {
			return false, err
		}
	}
	t.mu.Lock()
	page, crashed := t.page, t.crashed
	t.mu.Unlock()
	if page.incoming != nil {
		t.session.Send("Page.stopLoading", nil)
	}
	switch {
	case crashed:
		return false, nil
	case !page.hung && !page.stall.isLong():
		patient, cancel := context.WithTimeout(ctx, stallTime)
		defer cancel()
		err := t.Await(patient, ping(t.session), nil)
		if ctx.Err() != nil || !isHung(err) && !IsDialogOpen(err) && !errors.Is(err, context.DeadlineExceeded) {
			return false, cmp.Or(t.session.Err(), ctx.Err())
		}
	}
	return true, t.silence(ctx)
}

// beside is off the page, and away from its top edge, where a leaving pointer sets off offers to stay.
var beside = input.Point{X: -1, Y: 200}

// liftPointer keeps the next page of a site from being hovered over where the last one was clicked.
// The caller holds the tab's mutex.
func (t *Tab) liftPointer() {
	if t.page.pointed {
		t.page.pointed = false
		input.Move(t.session, beside, input.NoButton)
	}
}

// silence leaves a page that would hang or ask again as soon as it is let go.
func (t *Tab) silence(ctx context.Context) (err error) {
	t.session.Send("Emulation.setScriptExecutionDisabled", cdp.Params{"value": true})
	defer func() {
		// The reply is awaited, or the next document may inherit the setting as it was.
		if restored := t.session.Call(ctx, "Emulation.setScriptExecutionDisabled", cdp.Params{"value": false}, nil); err == nil {
			err = restored
		}
	}()
	// A script can be stopped only until the navigation is sent, so the page must be seen to be free first.
	stuck := time.After(stallTime)
	for free := ping(t.session); !free.Answered(); {
		select {
		case <-free.Done():
		case <-ctx.Done():
			return ctx.Err()
		case <-stuck:
			return t.dropProcess(ctx)
		case <-time.After(pulse):
			t.session.Send("Runtime.terminateExecution", nil)
			t.session.Send("Page.handleJavaScriptDialog", cdp.Params{"accept": false})
		}
	}
	return t.empty(ctx, "about:blank")
}

// dropProcess leaves a page that cannot be interrupted. The browser ends its process once that shows nothing.
func (t *Tab) dropProcess(ctx context.Context) error {
	patient, cancel := context.WithTimeout(ctx, stallTime)
	defer cancel()
	if err := t.empty(patient, elsewhere); !errors.Is(err, context.DeadlineExceeded) || ctx.Err() != nil {
		return err
	}
	// The browser waits to ask the page whether it may be left.
	t.session.Send("Page.stopLoading", nil)
	if err := t.session.Call(ctx, "Page.crash", nil, nil); ctx.Err() != nil {
		return err
	}
	return t.empty(ctx, elsewhere)
}

func (t *Tab) empty(ctx context.Context, address string) error {
	if err := t.session.Call(ctx, "Page.navigate", cdp.Params{"url": address}, nil); err != nil {
		return err
	}
	if err := ping(t.session).Wait(ctx, nil); !cdp.Refused(err) {
		return err
	}
	return nil
}

// checkFarewell stops a script that the old page runs without end while the next one waits to be shown.
func (t *Tab) checkFarewell(ctx context.Context, limit time.Time) {
	t.mu.Lock()
	next, commits := t.page.incoming, t.page.commits
	waiting := next != nil && next.status != 0 && time.Since(next.answered) > pulse
	t.mu.Unlock()
	if waiting {
		ctx, cancel := context.WithDeadline(ctx, limit)
		defer cancel()
		_ = t.awaitOrStop(ctx, ping(t.session), nil, t.stillAt(commits)) // The next look finds what came of it.
	}
}

// stillAt returns a test of whether the tab has shown no document since it had shown so many.
func (t *Tab) stillAt(commits int) func() bool {
	return func() bool {
		t.mu.Lock()
		defer t.mu.Unlock()
		return t.page.commits == commits
	}
}
