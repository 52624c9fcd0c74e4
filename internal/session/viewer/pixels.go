package viewer

import (
	"context"
	"net/http"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
)

func (v *Viewer) servePixels(w http.ResponseWriter, r *http.Request) {
	if v.session.Pixels == nil {
		Refuse(w, r, fault.New(fault.NotFound, "this session does not use xpra").WithHint("Start it with --transport xpra."))
		return
	}
	// Whoever speaks xpra's protocol can send it keys or shut it down, whatever its settings say.
	if r.Header.Get("Upgrade") != "" && !grantOf(r).Writable {
		Refuse(w, r, access.ErrReadOnly("connect to xpra"))
		return
	}
	// xpra's client has scripts in its markup, and stands in a frame of the viewer.
	w.Header().Set("Content-Security-Policy", "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'")
	v.session.Pixels.ServeHTTP(w, r)
}

// fillScreen makes a tab's window cover xpra's screen with nothing but its page, so that a point of one is a point of the other.
func (v *Viewer) fillScreen(t *tab.Tab) error {
	ctx, cancel := context.WithTimeout(v.life, callTime)
	defer cancel()
	var window struct {
		WindowID int
		Bounds   struct{ WindowState string }
	}
	if err := t.Session().Call(ctx, "Browser.getWindowForTarget", nil, &window); err != nil || window.Bounds.WindowState == "fullscreen" {
		return err
	}
	screen := v.session.Screen
	for _, bounds := range []cdp.Params{{"left": 0, "top": 0, "width": screen.Width, "height": screen.Height}, {"windowState": "fullscreen"}} {
		if err := t.Session().Call(ctx, "Browser.setWindowBounds", cdp.Params{"windowId": window.WindowID, "bounds": bounds}, nil); err != nil {
			return err
		}
	}
	return nil
}
