package tab

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"

	"example.com/porthole/internal/browser/cdp"
)

const (
	// actionDeadline and loadDeadline end the wait for a page that never goes quiet.
	actionDeadline = 5 * time.Second
	loadDeadline   = 8 * time.Second
	// startUpPause is how long past its deadline a page that is still starting may go without a reply or a change.
	startUpPause = 3 * time.Second
	// longTask is how long a page must keep from answering for that time not to count towards a deadline.
	longTask = time.Second
	// waitShare is how much of the caller's remaining time may go on waiting; the rest is for reading the page.
	waitShare = 0.8
	// mediaPatience is how long after the markup the load event is waited for, which one slow image delays.
	mediaPatience = time.Second
	// recheck paces the looks at a busy page, closely enough to miss no frame. Any event brings the next one sooner.
	recheck = 12 * time.Millisecond
	// maxPending is how many pending things are named.
	maxPending = 5
	// maxRedirects separates a sign-in that passes through a few pages from a page that reloads for ever.
	maxRedirects = 5
	// maxReloads is where such a page is no longer waited for, as a browser gives up on HTTP redirects.
	maxReloads = 20

	keepsNavigating = "the page keeps navigating"
	stillArriving   = "the document is still arriving"
)

// Settled is how a load or an action ended.
type Settled struct {
	// Navigated is true when the tab shows a new document, and Moved when only its address changed.
	Navigated, Moved bool
	// Failure is why a navigation that began brought no page, such as blocked_url.
	Failure error
	// Pending names what had not finished when the wait ended.
	Pending []string
	// Transient is text that was shown in between and has gone. It may have been there before, too.
	Transient []string
	// Sent is what Watch.Sent returns.
	Sent []Sent
}

// Watch follows what an action sets off. Begin it before the input, and Settle it after.
type Watch struct {
	// Unanswered, if set, reports whether the page still shows what it did before. While it does, Settle
	// also waits for what seldom brings anything. Once it does not, Settle ends at once.
	Unanswered func(context.Context) bool

	tab    *Tab
	began  time.Time
	before pageState
	stop   func()

	// These are guarded by the tab's mutex.
	requests []*sentRequest
	messages []Sent
	// usesWorkers is true once the step has given a worker something to do.
	usesWorkers bool
}

// Watch begins to tell what happens from now on from what the page was doing anyway.
// It works while a dialog is open, so that the answer to it can be watched.
func (t *Tab) Watch(ctx context.Context) (*Watch, error) {
	t.prepare()
	w := t.startWatch()
	t.update(func() { t.page.pointed = true })
	if t.Dialog() != nil {
		return w, nil // The page is halfway through the action that asked, and goes on with it.
	}
	if t.isUntouched() {
		t.session.Send("Runtime.evaluate", cdp.Params{"expression": WatcherSource, "silent": true})
	}
	main, others := t.tell("begin()")
	err := t.Await(ctx, main, nil)
	if err != nil && !cdp.Refused(err) && !IsDialogOpen(err) {
		w.Stop()
		return nil, err
	}
	if err == nil {
		t.hearFrames(ctx, others)
	}
	return w, nil
}

func (t *Tab) startWatch() *Watch {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames.watchBegan(t.traffic.open)
	clear(t.traffic.responding)
	t.fetched = allowance{}
	if !t.page.errorPage {
		t.page.failure = nil
	}
	w := &Watch{tab: t, began: time.Now(), before: t.page}
	t.traffic.watches = append(t.traffic.watches, w)
	w.stop = sync.OnceFunc(func() {
		t.update(func() {
			t.traffic.watches = slices.DeleteFunc(t.traffic.watches, func(other *Watch) bool { return other == w })
			// A navigation that waits on "Leave this page?" must still be checked if it goes ahead.
			if t.dialog == nil || t.dialog.Type != "beforeunload" {
				t.page.check = nil
			}
		})
		if t.Dialog() == nil {
			t.tell("end()")
		}
	})
	return w
}

// Watched returns a tab in which a Watch is on, or nil.
func (c *Context) Watched() *Tab {
	return c.find(func(t *Tab) bool {
		t.mu.Lock()
		defer t.mu.Unlock()
		return len(t.traffic.watches) > 0
	})
}

// Stop ends a Watch that will not be settled. After Settle it does nothing.
func (w *Watch) Stop() { w.stop() }

// Settle waits until what began since Watch has ended: navigation, requests, short timers, changes
// to the page and animations. It returns early, with no error, when a Dialog opens.
func (w *Watch) Settle(ctx context.Context) (Settled, error) {
	defer w.Stop()
	s := settling{Watch: w, started: time.Now(), limit: time.Now().Add(time.Hour), loadListeners: map[int]bool{}}
	if deadline, ok := ctx.Deadline(); ok {
		s.limit = s.started.Add(time.Duration(float64(time.Until(deadline)) * waitShare))
	}
	s.delivered = s.limit // It is known once the page has had its first turn.
	err := s.run(ctx)
	if IsDialogOpen(err) {
		err, s.pending = nil, nil
	}
	t, sent := w.tab, w.Sent()
	t.mu.Lock()
	defer t.mu.Unlock()
	settled := Settled{Navigated: t.page.commits != w.before.commits, Transient: s.transient, Sent: sent}
	settled.Moved = !settled.Navigated && t.page.url != w.before.url
	if !errors.Is(t.page.failure, w.before.failure) {
		settled.Failure = t.page.failure
	}
	if t.page.commits > w.before.commits+maxRedirects && len(s.pending) > 0 {
		s.pending = []string{keepsNavigating}
	}
	slices.Sort(s.pending)
	settled.Pending = slices.Compact(s.pending)
	if more := len(settled.Pending) - maxPending; more > 0 {
		settled.Pending = append(settled.Pending[:maxPending], strconv.Itoa(more)+" more")
	}
	return settled, err
}
