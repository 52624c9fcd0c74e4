package viewer

import (
	"context"
	"sync"

	"example.com/porthole/internal/browser/tab"
)

const (
	// A page is fitted to no screen whose sides, in CSS pixels, are outside these.
	minFitSide, maxFitSide = 100, 2000
	// maxPixelRatio is sharp enough, where a phone's own would more than double each frame.
	maxPixelRatio = 2
)

// screen is the room that a person's phone has for the page. The zero screen leaves the page as it is.
type screen struct {
	Width      int     `json:"width"`
	Height     int     `json:"height"`
	PixelRatio float64 `json:"pixelRatio"`
}

// fitted holds the tabs that are laid out for a phone. That lasts only for a hand-off, when the agent is not using them.
type fitted struct {
	mu   sync.Mutex
	tabs map[*tab.Tab]screen
}

// wantFit takes note of the screen of the person who has been asked for help. xpra's screen has one size.
func (v *Viewer) wantFit(wanted screen) {
	if min(wanted.Width, wanted.Height) < minFitSide || max(wanted.Width, wanted.Height) > maxFitSide || v.session.Pixels != nil {
		return
	}
	wanted.PixelRatio = min(max(wanted.PixelRatio, 1), maxPixelRatio)
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.handoff != nil {
		v.handoff.screen = wanted
	}
	v.refresh()
}

// fit lays the tab on screen, if there is one, out for the hand-off's phone. With no hand-off, it gives each tab its own size again.
// It reports whether any tab is left fitted.
func (v *Viewer) fit(shown *tab.Tab) bool {
	f := &v.fitted
	f.mu.Lock()
	defer f.mu.Unlock()
	var wanted screen
	if h := v.pendingHandoff(); h != nil {
		v.mu.Lock()
		wanted = h.screen
		v.mu.Unlock()
	}
	switch {
	case wanted == screen{}:
		ctx, cancel := context.WithTimeout(v.life, callTime)
		defer cancel()
		for t := range f.tabs {
			_ = t.Await(ctx, t.Unfit(), nil) // It has been sent, and a page that does not answer cannot be read either.
		}
		clear(f.tabs)
	case shown != nil && f.tabs[shown] != wanted:
		f.tabs[shown] = wanted
		shown.Fit(tab.Viewport{Width: wanted.Width, Height: wanted.Height}, wanted.PixelRatio)
		v.probe(shown).ShowFocus() // The phone's keyboard may have taken half the room.
	}
	return len(f.tabs) > 0
}
