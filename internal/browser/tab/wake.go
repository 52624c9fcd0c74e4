package tab

import (
	"context"

	"example.com/porthole/internal/browser/cdp"
)

// Wake loads the page of a tab that its owner's browser had unloaded to save memory, and reports whether it had to.
// The browser tells of such a tab as of a crashed one, before anything has been done in it.
func (t *Tab) Wake(ctx context.Context) (woken bool, err error) {
	if t.context.proxy != nil || !t.foreign.Load() || t.looked.Swap(true) {
		return false, nil
	}
	t.prepare()
	// The browser itself answers this, and by then has said whether the page has a process.
	if err := t.session.Call(ctx, "Page.getNavigationHistory", nil, nil); err != nil && !t.Crashed() {
		return false, t.session.Err()
	}
	if !t.Crashed() || !isWeb(t.URL()) {
		return false, nil
	}
	address := t.URL()
	if err = t.revive(ctx, address); err == nil {
		// Not a reload, which would send a form again.
		_, err = t.Navigate(ctx, address, NavigateOptions{})
	}
	if err != nil {
		t.looked.Store(false)
	}
	return err == nil, err
}

// revive gives the tab a process, by a load that is stopped at once, and sets that up.
// The browser may drop what was sent while there was none, and the page would then load unseen.
func (t *Tab) revive(ctx context.Context, address string) error {
	begun := t.session.Send("Page.navigate", cdp.Params{"url": address})
	t.session.Send("Page.stopLoading", nil)
	if err := begun.Wait(ctx, nil); err != nil {
		return err
	}
	t.setUp()
	return nil
}
