package viewer

import (
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
)

// mayResend is asked when a reload is about to send a tab's form again. An agent's goes ahead, and its answer says so.
// A person's is held for their consent, which is good for one request.
func (v *Viewer) mayResend(t *tab.Tab) bool {
	v.mu.Lock()
	agreed := v.resending == t
	v.resending = nil
	v.mu.Unlock()
	if agreed || !v.person.leads(t) {
		return true
	}
	v.ask(t, &question{Kind: "resend", settle: func(_ context.Context, given command) error {
		if !given.Accept {
			return nil
		}
		v.record(t, "dialog", "accept sending the form again", nil)
		return v.steer(command{Do: "reload", Tab: t.ID, resend: true})
	}})
	return false
}

// consentToResend withdraws any earlier consent, whose reload may never have come to a request.
func (v *Viewer) consentToResend(t *tab.Tab, given bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.resending = nil; given {
		v.resending = t
	}
}

// closeTab lets the page ask whether it may be left, as any browser does, and waits for what comes of that.
func (v *Viewer) closeTab(ctx context.Context, t *tab.Tab) (closed bool, err error) {
	if t.Crashed() {
		return true, t.Close(ctx)
	}
	if t.Dialog() != nil {
		_ = t.AnswerDialog(ctx, false, "") // One that stays open counts below as a page that does not respond.
	}
	asks, stays := make(chan struct{}, 1), make(chan struct{}, 1)
	defer t.Session().Observe(func(event cdp.Event) {
		var dialog struct{ Result bool }
		if event.Method == "Page.javascriptDialogOpening" {
			signal(asks)
		} else if event.Method == "Page.javascriptDialogClosed" && event.Decode(&dialog) == nil && !dialog.Result {
			signal(stays)
		}
	})()
	t.Session().Send("Page.close", nil)
	for silence := time.After(callTime); ; {
		select {
		case <-t.Done():
			return true, nil
		case <-stays:
			return false, nil
		case <-v.life.Done():
			return false, nil
		case <-asks:
			silence = nil
		case <-silence:
			silence = nil
			v.ask(t, &question{Kind: "stuck", settle: func(ctx context.Context, given command) error {
				if !given.Accept {
					signal(stays)
					return nil
				}
				return t.Close(ctx)
			}})
		}
		// A question is shown over its own tab.
		if _, err := t.Context().Switch(ctx, t.ID); err != nil && t.Session().Err() == nil {
			return false, err
		}
		v.refresh()
	}
}
