package tab

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
)

const reasonDialog = "dialog_open"

// Dialog is a question that the page has asked. Nothing in the page runs until it is answered.
type Dialog struct {
	// Type is "confirm", "prompt" or "beforeunload". An alert is logged and closed at once, unless it is the browser's owner's to read.
	Type    string `json:"type"`
	Message string `json:"message"`
	// Default is a prompt's suggested answer.
	Default string `json:"default,omitempty"`
}

// IsDialogOpen reports whether err says that a Dialog is in the way.
func IsDialogOpen(err error) bool {
	return err != nil && fault.From(err).Details.Reason == reasonDialog
}

func (d *Dialog) err() error {
	return fault.New(fault.NotActionable, "the page is waiting on a %s dialog: %q", d.Type, untrusted.Shorten(d.Message, maxAddress)).
		WithHint(`Answer it first, with the step {"do": "dialog", "value": "accept"} or "dismiss".`).
		WithDetails(fault.Details{Reason: reasonDialog})
}

// Dialog returns the open dialog, or nil.
func (t *Tab) Dialog() *Dialog {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.dialog
}

// AnswerDialog accepts or dismisses the open dialog. Empty text accepts a prompt's default.
func (t *Tab) AnswerDialog(ctx context.Context, accept bool, text string) error {
	dialog := t.Dialog()
	if dialog == nil {
		return fault.New(fault.NotFound, "no dialog is open").WithHint("An alert is closed by itself; only a question waits for an answer.")
	}
	err := t.session.Call(ctx, "Page.handleJavaScriptDialog", cdp.Params{"accept": accept, "promptText": cmp.Or(text, dialog.Default)}, nil)
	t.update(func() {
		if t.dialog == dialog && (err == nil || cdp.Refused(err)) {
			t.dialogClosed(t.session, dialogAnswer{accept})
		}
	})
	return err
}

type dialogQuestion struct{ Type, Message, DefaultPrompt string }

func (t *Tab) dialogOpened(session *cdp.Session, asked dialogQuestion) {
	if asked.Type == "beforeunload" {
		asked.Message = cmp.Or(asked.Message, "Leave this page? Changes may not be saved.")
	}
	t.log.add(Event{Kind: DialogOpened, Level: asked.Type, Text: asked.Message})
	if asked.Type == "alert" && !t.isOwnersNow() {
		session.Send("Page.handleJavaScriptDialog", cdp.Params{"accept": true})
		return
	}
	t.dialog = &Dialog{Type: asked.Type, Message: untrusted.Shorten(asked.Message, maxText), Default: asked.DefaultPrompt}
	if t.acceptDialogs != nil {
		t.answerAtOnce(session, Accepts(asked.Type, *t.acceptDialogs))
	}
}

// AnswerDialogs has each dialog answered as it opens, until stop is called. One that is open already is dismissed.
func (t *Tab) AnswerDialogs(accept bool) (stop func()) {
	t.update(func() {
		if t.acceptDialogs = &accept; t.dialog != nil {
			t.answerAtOnce(t.session, false)
		}
	})
	return func() { t.update(func() { t.acceptDialogs = nil }) }
}

// Accepts reports how AnswerDialogs answers a type of dialog. Whoever asked to leave a page is not held back.
func Accepts(dialogType string, accept bool) bool {
	return accept || dialogType == "alert" || dialogType == "beforeunload"
}

// answerAtOnce needs the tab's lock.
func (t *Tab) answerAtOnce(session *cdp.Session, accept bool) {
	session.Send("Page.handleJavaScriptDialog", cdp.Params{"accept": accept, "promptText": t.dialog.Default})
	t.dialogClosed(session, dialogAnswer{accept})
}

type dialogAnswer struct{ Result bool }

func (t *Tab) dialogClosed(_ *cdp.Session, answer dialogAnswer) {
	if t.dialog != nil && t.dialog.Type == "beforeunload" {
		if answer.Result {
			t.page.expectUntil = time.Now().Add(navigationGrace)
		} else {
			t.page.expectUntil, t.page.incoming, t.page.check = time.Time{}, nil, nil
		}
	}
	t.dialog = nil
}

// FileChooser is a page's call for files. Answer it with DOM.setFileInputFiles on its Session.
type FileChooser struct {
	Session   *cdp.Session
	BackendID int32
	Multiple  bool
}

// FileChooser returns the chooser that opened last, once, or nil.
func (t *Tab) FileChooser() (chooser *FileChooser) {
	t.mu.Lock()
	defer t.mu.Unlock()
	chooser, t.chooser = t.chooser, nil
	return chooser
}

// InterceptFileChooser keeps a real window from showing the system's file dialog, so that
// FileChooser gets the call. Without a window, calls are always intercepted.
func (t *Tab) InterceptFileChooser(ctx context.Context, intercept bool) error {
	if !t.context.browser.windowed {
		return nil
	}
	var before bool
	t.update(func() { before, t.interceptChoosers = t.interceptChoosers, intercept })
	if before == intercept {
		return nil
	}
	t.prepare()
	var calls []*cdp.Pending
	for _, session := range t.Sessions() {
		calls = append(calls, session.Send("Page.setInterceptFileChooserDialog", cdp.Params{"enabled": intercept}))
	}
	err := t.Await(ctx, calls[0], nil)
	frames, cancel := context.WithTimeout(ctx, pulse)
	defer cancel()
	for _, call := range calls[1:] {
		_ = call.Wait(frames, nil) // A frame that is stuck or gone opens no dialog.
	}
	return err
}

type chooserCall struct {
	Mode          string
	BackendNodeID int32
}

func (t *Tab) chooserOpened(session *cdp.Session, call chooserCall) {
	// The browser has no way to give files to a call that comes from no field.
	if call.BackendNodeID == 0 {
		t.log.add(Event{Kind: FileChooserOpened, Text: "the page asked for direct access to a file or folder (showOpenFilePicker, showSaveFilePicker " +
			"or showDirectoryPicker), which is not supported: look for an ordinary upload or download"})
		return
	}
	t.chooser = &FileChooser{Session: session, BackendID: call.BackendNodeID, Multiple: call.Mode == "selectMultiple"}
	t.log.add(Event{Kind: FileChooserOpened})
}
