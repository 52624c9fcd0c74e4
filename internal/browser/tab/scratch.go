package tab

import (
	"cmp"
	"context"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

// openScratch opens a page that is no tab, only to reach an origin's storage. The browser announces
// a page before it says which one it has made, and with no address, so new pages are held back until then.
func (c *Context) openScratch() (page *cdp.Session, closePage func(), err error) {
	// The replies are awaited even if the caller gives up, or the page would become a tab.
	ctx, cancel := context.WithTimeout(c.life, createTime)
	defer cancel()
	c.creating.Lock()
	defer c.creating.Unlock()
	c.mu.Lock()
	c.held = map[*cdp.Session]attachment{}
	c.mu.Unlock()

	var target struct{ TargetID string }
	params := cdp.Params{"url": "about:blank", "background": true, "hidden": c.browser.windowed}
	if err = c.Call(ctx, "Target.createTarget", params, &target); cdp.Refused(err) {
		delete(params, "hidden")
		err = c.Call(ctx, "Target.createTarget", params, &target)
	}
	var attached struct{ SessionID string }
	root := c.browser.conn.Root
	if err == nil {
		err = root.Call(ctx, "Target.attachToTarget", cdp.Params{"targetId": target.TargetID, "flatten": true}, &attached)
	}
	c.releaseHeld(target.TargetID)
	closePage = func() { root.Send("Target.closeTarget", cdp.Params{"targetId": target.TargetID}) }
	if err != nil {
		closePage()
		return nil, nil, cmp.Or(root.Err(), err)
	}
	if page = c.browser.conn.Session(attached.SessionID); page == nil {
		return nil, nil, fault.New(fault.TabGone, "a page closed before it could be used")
	}
	return page, closePage, nil
}

// holdBack keeps a new page waiting if it may be the scratch page that is being opened.
func (c *Context) holdBack(session *cdp.Session, target attachment) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.held == nil || target.TargetInfo.OpenerID != "" {
		return false
	}
	c.held[session] = target
	return true
}

func (c *Context) releaseHeld(scratchID string) {
	c.mu.Lock()
	held := c.held
	c.held = nil
	c.mu.Unlock()
	for session, target := range held {
		if target.TargetInfo.TargetID == scratchID {
			session.Send("Runtime.runIfWaitingForDebugger", nil)
		} else if session.Err() == nil {
			c.adopt(session, target)
		}
	}
}
