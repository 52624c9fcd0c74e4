package viewer

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/session/viewer/frames"
)

const (
	// lookTime is how often the browser is asked for what no event announces, such as a title.
	lookTime = 300 * time.Millisecond
	// restTime keeps a page that navigates without end from keeping the loop busy.
	restTime = 15 * time.Millisecond
	// callTime bounds a question to the browser.
	callTime = 5 * time.Second
	// maxTitle is in bytes.
	maxTitle = 300
)

// follower is the state of the loop that follows the current tab.
type follower struct {
	*Viewer
	tab     *tab.Tab
	forget  func()
	told    tab.Cursor
	loading atomic.Bool
	// crashed, crashedFrames and failure are what has been told of the tab.
	crashed       bool
	crashedFrames int
	failure       error
	pulse         tab.Pulse
	// filled is true once the tab covers xpra's screen.
	filled bool
	// mapped receives the side panel's map; it is nil unless one is being made.
	mapped  chan string
	nextMap time.Time
}

func (v *Viewer) follow() {
	f := &follower{Viewer: v}
	ticker := time.NewTicker(lookTime)
	defer ticker.Stop()
	for wasDriven := true; ; {
		driven := v.driven()
		if wasDriven && !driven {
			v.releaseTabs()
		}
		wasDriven = driven
		if v.Watched() {
			f.look()
		} else {
			v.releaseTabs()
			// A phone drops its connection while its owner fetches a code, so its tabs stay fitted until the hand-off ends.
			if f.show(nil); !v.fit(nil) && v.stopFollowing() {
				return
			}
		}
		<-time.After(restTime)
		select {
		case <-ticker.C:
		case <-v.wake:
		case text := <-f.mapped:
			f.mapped = nil
			f.publishMap(text)
		}
	}
}

// releaseTabs undoes what was in place for a person, when the last who could drive has left.
// Questions stay, since that may be only a cut connection.
func (v *Viewer) releaseTabs() {
	v.Conceal()
	ctx, cancel := context.WithTimeout(v.life, restTime)
	defer cancel()
	v.mu.Lock()
	driven := slices.Collect(maps.Keys(v.probes))
	v.mu.Unlock()
	for _, t := range driven {
		_ = t.InterceptFileChooser(ctx, false) // It has been sent, which is enough.
	}
}

// stopFollowing reports whether the loop may end, which it may not if somebody has just come.
func (v *Viewer) stopFollowing() bool {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.following = len(v.connections) > 0
	return !v.following
}

func (v *Viewer) connected() []*connection {
	v.mu.Lock()
	defer v.mu.Unlock()
	return slices.Collect(maps.Keys(v.connections))
}

// currentTab returns the tab table, and the current tab if there is one. A browser that has gone has neither.
func (v *Viewer) currentTab(ctx context.Context) (*tab.Tab, []tab.Info) {
	browser := v.session.Running()
	if browser == nil {
		return nil, nil
	}
	infos, err := browser.Tabs(ctx)
	at := slices.IndexFunc(infos, func(info tab.Info) bool { return info.Current })
	if err != nil || at < 0 {
		return nil, infos
	}
	current, err := browser.Tab(infos[at].ID)
	if err != nil {
		return nil, infos
	}
	return current, infos
}

func (f *follower) look() {
	ctx, cancel := context.WithTimeout(f.life, callTime)
	defer cancel()
	current, infos := f.currentTab(ctx)
	f.show(current)
	f.fit(current)
	now := state{Tabs: []tab.Info{}, Trouble: f.findTrouble()}
	f.describeRequests(&now)
	if current == nil {
		f.publishMap("No page is open.")
	} else {
		if f.driven() {
			f.probe(current).Cover()
		}
		for _, event := range current.Since(f.told) {
			f.told = event.Cursor()
			f.notice(ctx, current, event)
		}
		f.noticeFailure()
		if flaw := f.findFlaw(); now.Trouble == nil {
			now.Flaw = flaw
		}
		f.describe(ctx, &now)
		f.startMap()
	}
	for _, info := range infos {
		info.Title, info.URL = untrusted.Shorten(f.session.Secrets.Mask(info.Title), maxTitle), f.session.Secrets.Mask(info.URL)
		now.Tabs = append(now.Tabs, info)
	}
	data := message{State: &now}.encode()
	for _, c := range f.connected() {
		c.sendIfNew(&c.lastState, data)
	}
	f.publishDownloads()
}

func (f *follower) describe(ctx context.Context, now *state) {
	now.Loading, now.Question = f.loading.Load() && !f.crashed, f.questionOf(f.tab)
	var history struct {
		CurrentIndex int
		Entries      []struct{ URL string }
	}
	// Between two documents there is no history to be had; the next look gets it.
	if f.tab.Session().Call(ctx, "Page.getNavigationHistory", nil, &history) == nil {
		for i, entry := range history.Entries {
			isWeb := strings.HasPrefix(entry.URL, "http")
			now.CanBack, now.CanForward = now.CanBack || isWeb && i < history.CurrentIndex, now.CanForward || isWeb && i > history.CurrentIndex
		}
	}
	if f.session.Pixels != nil {
		now.Width, now.Height = f.session.Screen.Width, f.session.Screen.Height
		f.filled = f.filled || f.fillScreen(f.tab) == nil
	}
}

// show puts a tab on screen, or none for nil.
func (f *follower) show(next *tab.Tab) {
	if next != f.tab {
		if f.tab != nil {
			f.forget()
		}
		f.stopCast()
		f.mu.Lock()
		f.tab, f.shown, f.nextMap = next, next, time.Time{}
		f.mu.Unlock()
		if next != nil {
			f.listen(next)
		}
	}
	// A screencast does not outlive the page's process.
	if next == nil || next.Crashed() || !f.anybody(func(c *connection) bool { return !c.usesXpra }) {
		f.stopCast()
		return
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.cast == nil {
		f.cast = frames.Start(next.Session(), f.showFrame)
	}
}

func (f *follower) stopCast() {
	if f.cast == nil {
		return
	}
	f.cast.Stop()
	f.mu.Lock()
	defer f.mu.Unlock()
	f.cast, f.frame = nil, nil
}

func (f *follower) listen(t *tab.Tab) {
	// In the full browser a tab that another has covered makes no frames.
	t.Session().Send("Page.bringToFront", nil)
	f.loading.Store(false)
	f.filled, f.crashed, f.crashedFrames = false, t.Crashed(), t.Flaws().CrashedFrames
	_, f.failure = t.Failure()
	f.told = f.resume(t)
	target := t.Session().Send("Target.getTargetInfo", nil)
	mainFrame := ""
	f.forget = t.Subscribe(func(event cdp.Event) {
		switch event.Method {
		case "Page.frameStartedLoading", "Page.frameStoppedLoading":
			var about struct {
				FrameID    string
				TargetInfo struct{ TargetID string }
			}
			if mainFrame == "" && target.Wait(f.life, &about) == nil {
				mainFrame = about.TargetInfo.TargetID
			}
			if event.Decode(&about) == nil && about.FrameID == mainFrame {
				f.loading.Store(event.Method == "Page.frameStartedLoading")
			}
			f.refresh()
		case "Page.frameNavigated", "Page.navigatedWithinDocument", "Page.javascriptDialogOpening", "Page.javascriptDialogClosed",
			"Page.fileChooserOpened", "Page.windowOpen", "Fetch.authRequired", "Target.attachedToTarget", "Inspector.targetCrashed":
			f.refresh()
		}
	})
}
