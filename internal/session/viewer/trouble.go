package viewer

import (
	"fmt"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/wait"
)

// silentTime separates a page that has stopped answering from one that is busy for a moment.
const silentTime = 5 * time.Second

// trouble is shown in place of a page that is not there, whose last frame would say otherwise.
type trouble struct {
	Title string `json:"title"`
	Text  string `json:"text"`
	// Action names the button that sends the command Do.
	Action string `json:"action"`
	Do     string `json:"do"`
}

// Warn shows a note until a person dismisses it. With nobody watching or asked to, it is of no concern to whoever comes later.
func (v *Viewer) Warn(note string) {
	if v.Watched() || v.pendingHandoff() != nil {
		v.setWarning(v.session.Secrets.Mask(note))
	}
}

func (v *Viewer) setWarning(text string) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.warning = text
	v.refresh()
}

func isLost(browser *tab.Context) bool {
	return browser != nil && wait.IsClosed(browser.Browser().Done())
}

// findTrouble returns what keeps the page from being shown, or nil.
func (f *follower) findTrouble() *trouble {
	if isLost(f.session.Running()) {
		return &trouble{"The browser has ended", "What was typed into its pages and not yet sent is lost.", "Start it again", "restart"}
	}
	if f.tab == nil {
		return nil
	}
	if f.tab.Crashed() {
		return &trouble{"This page has crashed", "What was typed into it and not yet sent is lost.", "Reload", "reload"}
	}
	errorPage, cause := f.tab.Failure()
	if !errorPage {
		return nil
	}
	text := fmt.Sprintf("The server answered with HTTP %d and no page.", f.tab.Response().Status)
	if tab.IsResendHeld(cause) {
		text = "It is the answer to a form, which was not sent again."
	} else if cause != nil {
		text = f.session.Secrets.Mask(fault.From(cause).Message)
	}
	return &trouble{"This page did not load", text, "Try again", "reload"}
}

// findFlaw returns what is wrong with a page that is shown, or nil. Its title stands in place of "Live".
func (f *follower) findFlaw() *trouble {
	switch flaws := f.tab.Flaws(); {
	case f.pulse.Silence(f.tab) > silentTime:
		return &trouble{"Not responding", "This page, or a part of it, does not respond. Wait, or reload it and lose what was typed.", "Reload", "reload"}
	case flaws.CrashedFrames > 0:
		return &trouble{"Partly crashed", "A part of this page has crashed. What was typed into that part and not yet sent is lost.", "Reload", "reload"}
	case flaws.Cut != nil:
		return &trouble{"Partly loaded", "Only a part of this page arrived: " + f.session.Secrets.Mask(fault.From(flaws.Cut).Message) + ".", "Try again", "reload"}
	default:
		return nil
	}
}

func (f *follower) recordCrash(what string) {
	f.session.Journal.Append(journal.Entry{
		Actor: journal.Actor{Kind: journal.Porthole}, Tab: f.tab.ID, Step: "crash", URL: withoutQuery(f.tab.URL()),
		Outcome: string(fault.TabGone), Error: what + " crashed, and what had been typed into it is lost",
	})
}

// noticeFailure tells, once, of a crash, and of a navigation that failed and left the tab with the page before.
func (f *follower) noticeFailure() {
	crashed, frames := f.tab.Crashed(), f.tab.Flaws().CrashedFrames
	if crashed && !f.crashed {
		f.recordCrash("the page")
	} else if !crashed && frames > f.crashedFrames {
		f.recordCrash("a frame of the page")
	}
	f.crashed, f.crashedFrames = crashed, frames
	// Until loading has stopped, an error page may yet come.
	errorPage, cause := f.tab.Failure()
	if f.loading.Load() || cause == f.failure { //nolint:errorlint // Each failure is told, even one like the last.
		return
	}
	if f.failure = cause; cause != nil && !errorPage && !tab.IsResendHeld(cause) {
		known := fault.From(cause)
		f.tell(message{Error: &failure{Code: string(known.Code), Message: f.session.Secrets.Mask(known.Message)}})
	}
}
