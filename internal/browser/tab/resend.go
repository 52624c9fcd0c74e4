package tab

import "example.com/porthole/internal/fault"

const reasonResend = "resend_held"

// AskBeforeResending has allow decide whether a reload may send a form again, which the browser would do unasked.
// If it may not, the tab keeps its page.
func (t *Tab) AskBeforeResending(allow func() bool) { t.update(func() { t.allowResend = allow }) }

// IsResendHeld reports whether err says that a reload was not allowed to send its form again.
func IsResendHeld(err error) bool {
	return err != nil && fault.From(err).Details.Reason == reasonResend
}

// vetResend goes by the request itself, since only the browser knows whether its history still holds the form.
func (t *Tab) vetResend(paused pausedRequest) error {
	t.mu.Lock()
	allow, reloading := t.allowResend, t.page.reloading
	t.mu.Unlock()
	isResend := reloading && t.isMain(paused) && writes(paused.Request.Method)
	if !isResend || allow == nil || allow() {
		return nil
	}
	return fault.New(fault.NavFailed, "the page was not reloaded, because that would send its form again").
		WithDetails(fault.Details{Reason: reasonResend})
}
