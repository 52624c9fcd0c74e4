package tab

import (
	"slices"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

const (
	// popupGrace is how long after a page asks for a window the tab may still turn up.
	popupGrace = time.Second
	// popupPatience is how long a new tab's first page holds up the answer to the action that opened it.
	popupPatience = 3 * time.Second
)

// windowRequest is a page's call for a new tab, which comes just before the tab itself.
type windowRequest struct {
	URL            string
	WindowFeatures []string
	UserGesture    bool

	at time.Time
}

func (r windowRequest) reason() string {
	switch {
	case r.at.IsZero():
		return "link"
	case !r.UserGesture:
		return "script"
	case slices.Contains(r.WindowFeatures, "toolbar") || slices.Contains(r.WindowFeatures, "menubar"):
		return "link"
	}
	return "popup"
}

func (t *Tab) windowRequested(_ *cdp.Session, request windowRequest) {
	request.at = time.Now()
	t.wantedWindow = request
}

func (t *Tab) expectsPopup() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return time.Since(t.wantedWindow.at) < popupGrace
}

// takeWindowRequest returns the call that a new tab answers.
func (t *Tab) takeWindowRequest() (request windowRequest) {
	t.mu.Lock()
	defer t.mu.Unlock()
	request, t.wantedWindow = t.wantedWindow, request
	return request
}

func (t *Tab) popupOpened(popup *Tab) {
	t.update(func() {
		t.popups = append(t.popups, popup)
		t.log.add(Event{Kind: TabOpened, Tab: popup.ID, URL: dom.WithoutUser(popup.firstURL), Text: popup.reason})
	})
}

func (t *Tab) popupClosed(popup *Tab) {
	t.update(func() {
		t.popups = slices.DeleteFunc(t.popups, func(other *Tab) bool { return other == popup })
		t.log.add(Event{Kind: TabClosed, Tab: popup.ID})
	})
}

// opening reports whether a popup is still on its way to its first page, or to a download.
func (t *Tab) opening() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.firstURL == "" || t.firstURL == "about:blank" && t.page.incoming == nil {
		return false
	}
	return time.Since(t.born) < popupPatience && t.page.failure == nil && (t.page.commits == 0 || !t.page.parsed)
}
