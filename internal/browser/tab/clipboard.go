package tab

import "example.com/porthole/internal/browser/cdp"

// copyBinding is the function by which the watcher's clipboard.js tells what an action has copied.
const copyBinding = "__portholeCopied"

// allowCopying gives pages what the full browser gives them unasked, and the shell does not: they may write to the clipboard, but not read it.
func (c *Context) allowCopying() {
	if c.proxy != nil {
		c.browser.conn.Root.Send("Browser.setPermission", c.scoped(cdp.Params{"permission": cdp.Params{"name": "clipboard-write"}, "setting": "granted"}))
	}
}

type bindingCall struct{ Name, Payload string }

func (t *Tab) bindingCalled(_ *cdp.Session, call bindingCall) {
	if call.Name == copyBinding {
		t.log.add(Event{Kind: Copied, Text: call.Payload})
	}
}
