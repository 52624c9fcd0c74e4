package action

import (
	"context"
	"strings"

	"example.com/porthole/internal/browser/tab"
)

func checkEmulate(s Step) error {
	if strings.Contains(s.Value, "${") {
		return nil // A flow's parameter is checked once it has its value.
	}
	_, err := tab.ParseEmulation(s.Value)
	return err
}

func (r *run) emulate(ctx context.Context, step Step) error {
	change, err := tab.ParseEmulation(step.Value)
	if err != nil {
		return err
	}
	p := r.here
	if err := r.settled(ctx, p, func() error { return p.tab.Emulate(ctx, change) }); err != nil {
		return err
	}
	if change.Position != nil {
		r.note("a page that asks for the location now gets %g,%g", change.Position.Latitude, change.Position.Longitude)
		return nil
	}
	seen, err := p.tab.Surroundings(ctx)
	if err != nil {
		r.unconfirmed("the page could not be asked what it now sees")
		return nil //nolint:nilerr // The answer says why it cannot be read.
	}
	r.readBackEmulation(change, seen)
	return nil
}

func (r *run) readBackEmulation(change tab.Emulation, seen tab.Surroundings) {
	tell := func(holds bool, format string, args ...any) {
		if holds {
			r.note(format, args...)
		} else {
			r.unconfirmed("the page does not report the change")
		}
	}
	switch {
	case change.ColorScheme != "":
		tell(seen.Dark == (change.ColorScheme == "dark"), "the page is asked for a %s colour scheme", change.ColorScheme)
	case change.Network != "":
		tell(seen.Online == (change.Network == "online"), "the tab is %s", change.Network)
	default:
		tell(tab.Viewport{Width: seen.Width, Height: seen.Height} == change.Viewport, "the viewport is %dx%d", seen.Width, seen.Height)
		if !strings.HasPrefix(r.here.tab.URL(), "http") {
			return
		}
		if seen.LayoutWidth > seen.Width {
			r.note("the page is laid out %d wide, and shrunk to fit", seen.LayoutWidth)
		}
		if change.Device != "" {
			r.note("the server sees the device's user agent from the next load")
		}
	}
}
