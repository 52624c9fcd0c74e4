package tab

import (
	"context"
	"errors"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/fault"
)

const overruledHint = "Leave out --cdp-port if you gave it, since tabs then have a proxy that no policy changes; or name another browser with --browser."

// check makes sure that a browser which has just started lets its tabs be driven, and sends their requests to the guard.
// A company's policy can forbid the first and overrule the second, and the browser reports neither.
//
// The blank page that this takes is kept to become the first tab, so the check adds one request on loopback to a start.
func (c *Context) check(ctx context.Context) error {
	process := c.browser.process
	c.wantsSpare.Store(true)
	_, err := c.createTarget(ctx)
	spare := c.spare.Load()
	if err == nil && spare == nil {
		return process.Forbidden("it lets no tab be driven, as under the policy DeveloperToolsAvailability", launch.PolicyHint)
	}
	if err == nil {
		err = spare.session.Call(ctx, "Network.loadNetworkResource", cdp.Params{
			"frameId": spare.TargetInfo.TargetID, "url": c.proxy.CheckURL(),
			"options": cdp.Params{"disableCache": true, "includeCredentials": false},
		}, nil)
	}
	switch {
	case c.proxy.Checked():
		return nil
	case err == nil:
		if err := c.proxy.Reach(ctx); err != nil {
			return err
		}
		return process.Forbidden("its requests would not pass the guard: a proxy policy or its launcher overrules porthole's proxy", overruledHint)
	case ctx.Err() != nil:
		return err
	default:
		return process.Explain(err)
	}
}

// checkRoute ends a browser at the first answer that did not come from the guard. In the default context a rule for
// single hosts, or a policy that arrives after the start, overrules the proxy in a way that check cannot see.
func (c *Context) checkRoute(address string, response networkResponse) {
	if c.proxy == nil || c.id != "" || response.RemotePort == 0 || response.RemotePort == c.proxy.Port() {
		return
	}
	why := "it was ended, because a request to " + siteOf(address) + " did not pass the guard: a proxy policy or its launcher overrules porthole's proxy"
	c.browser.conn.CloseFor(c.browser.process.Forbidden(why, overruledHint))
}

// Check is for a browser from Launch what Start does by itself. The shell needs none: it reads no such policy,
// and no launcher can change the proxy of a context from NewContext.
func (b *Browser) Check(ctx context.Context) error {
	c, err := b.NewContext(ctx, Options{})
	if cdp.Refused(err) || fault.Is(err, fault.BrowserGone) {
		return b.process.Explain(err)
	}
	if err != nil {
		return err
	}
	return errors.Join(c.check(ctx), c.Close())
}

// sparePage is a blank page that is open, but not yet one of the context's tabs.
type sparePage struct {
	attachment
	session *cdp.Session
}

// blankTarget returns the id of a new, empty tab.
func (c *Context) blankTarget(ctx context.Context) (string, error) {
	if spare := c.spare.Swap(nil); spare != nil && spare.session.Err() == nil {
		c.adopt(spare.session, spare.attachment)
		return spare.TargetInfo.TargetID, nil
	}
	return c.createTarget(ctx)
}

func (c *Context) createTarget(ctx context.Context) (string, error) {
	c.creating.Lock()
	defer c.creating.Unlock()
	var created struct{ TargetID string }
	// A tab behind another stalls in the full browser, so each gets a window. Somebody else's browser opens it behind theirs.
	params := cdp.Params{"url": "about:blank", "newWindow": true, "background": c.browser.process == nil}
	err := c.Call(ctx, "Target.createTarget", params, &created)
	return created.TargetID, err
}
