package tab

import "context"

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
	// Not a reload, which would send a form again.
	if _, err = t.Navigate(ctx, t.URL(), NavigateOptions{}); err != nil {
		t.looked.Store(false)
	}
	return err == nil, err
}
