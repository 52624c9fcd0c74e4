package tab

import (
	"context"
	"errors"
	"math"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
)

// bodyBuffers is how many documents of the largest size the browser keeps bodies for, per tab.
const bodyBuffers = 3

// setUp sends all that a tab needs, without waiting: a held tab answers only once it is let go.
func (t *Tab) setUp() []*cdp.Pending {
	t.inUse.Store(true)
	calls := t.instrument(t.session)
	send := func(method string, params cdp.Params) { calls = append(calls, t.session.Send(method, params)) }
	send("Inspector.enable", nil)
	// A page that has lost the focus to its popup would stop painting and take no keys.
	send("Emulation.setFocusEmulationEnabled", cdp.Params{"enabled": true})
	t.sendPosition()
	return append(calls, t.sendScreen(t.currentPose())...)
}

// instrument sets up the session of a tab, or of a frame in another process.
func (t *Tab) instrument(session *cdp.Session) (calls []*cdp.Pending) {
	c := t.context
	send := func(method string, params cdp.Params) { calls = append(calls, session.Send(method, params)) }
	send("Page.enable", nil)
	send("Runtime.enable", nil)
	send("Runtime.addBinding", cdp.Params{"name": copyBinding})
	send("Performance.enable", nil)
	send("Network.enable", c.networkParams())
	send("Fetch.enable", cdp.Params{"patterns": c.interceptedRequests(), "handleAuthRequests": true})
	send("Page.addScriptToEvaluateOnNewDocument", cdp.Params{"source": WatcherSource, "runImmediately": session != t.session || !t.isUntouched()})
	send("Target.setAutoAttach", autoAttach("iframe", "worker"))
	c.identify(session, device{})
	calls = append(calls, t.sendPose(session, pose{}, t.currentPose())...)
	t.mu.Lock()
	send("Page.setInterceptFileChooserDialog", cdp.Params{"enabled": t.interceptChoosers})
	t.mu.Unlock()
	if c.options.Locale != "" {
		// It is refused where another tab of the process has set it already, which is as good.
		session.Send("Emulation.setLocaleOverride", cdp.Params{"locale": c.options.Locale})
	}
	if c.options.TimeZone != "" {
		send("Emulation.setTimezoneOverride", cdp.Params{"timezoneId": c.options.TimeZone})
	}
	return calls
}

func (c *Context) networkParams() cdp.Params {
	// The browser reads these as 32-bit numbers.
	size := min(c.options.MaxBytes, math.MaxInt32/bodyBuffers)
	return cdp.Params{"maxResourceBufferSize": size, "maxTotalBufferSize": size * bodyBuffers, "maxPostDataSize": maxKeptBody}
}

// isUntouched reports whether the tab shows the empty page that it began with, and no opener can write into that.
// Such a page is mostly left at once, so it gets the watcher only when something is done there.
func (t *Tab) isUntouched() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.opener == nil && t.page.commits == 0 && t.page.url == "about:blank"
}

// ready waits until a new tab has been set up. Its first load cannot start sooner: a navigation holds back
// the commands that have not reached the page, which would then run unwatched.
func (t *Tab) ready(ctx context.Context) error {
	for _, call := range t.prepare() {
		err := call.Wait(ctx, nil)
		if refusal, ok := errors.AsType[*cdp.Error](err); ok && refusal.Method == "Emulation.setTimezoneOverride" {
			return fault.New(fault.BadRequest, "%q is not a time zone", t.context.options.TimeZone).
				WithHint("Give a name from the tz database, such as Europe/Berlin.")
		}
		if err != nil {
			return err
		}
	}
	return nil
}
