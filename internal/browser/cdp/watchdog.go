package cdp

import (
	"errors"
	"time"

	"example.com/porthole/internal/fault"
)

// A browser that owes a reply and has said nothing for askAfter beats is asked a question that needs no page.
// One that is still silent at frozenAfter has frozen. Beats are counted, and not time, so that a machine
// which was asleep is not mistaken for that.
const (
	beat        = time.Second
	askAfter    = 2
	frozenAfter = 12
)

// ErrFrozen is the cause of the calls that fail because their browser runs, but says nothing.
var ErrFrozen = errors.New("the browser stopped answering")

// watch ends the connection to a browser that has frozen, so that its calls fail and a new one can be started.
func (c *Conn) watch() {
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	for silent := 0; silent < frozenAfter; {
		select {
		case <-c.Root.Done():
			return
		case <-ticker.C:
		}
		if silent++; c.heard.Swap(false) || !c.isOwed() {
			silent = 0
		} else if silent == askAfter {
			c.Root.Send("Browser.getVersion", nil) // A refusal is as good a sign of life.
		}
	}
	c.CloseFor(fault.New(fault.BrowserGone, "%w", ErrFrozen).WithHint("Try again: a new one is started."))
}

func (c *Conn) isOwed() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.pending) > 0
}
