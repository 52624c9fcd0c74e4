package daemon

import (
	"context"
	"fmt"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/viewer/xpra"
)

const (
	transportScreencast       = "screencast"
	transportXpra             = "xpra"
	screenWidth, screenHeight = 1280, 800
)

// forTransport returns the options that a session's transport needs, or says why it cannot be had.
func forTransport(transport string, options porthole.Options) (porthole.Options, error) {
	switch {
	case transport == "" || transport == transportScreencast:
		return options, nil
	case transport != transportXpra:
		return options, fault.New(fault.BadRequest, "there is no transport %q", transport).WithHint("Choose screencast or xpra.")
	case options.CDP != "":
		return options, fault.New(fault.BadRequest, "xpra cannot show a browser that somebody else started").WithHint("Leave out --cdp or --transport.")
	case options.Device != "":
		return options, fault.New(fault.BadRequest, "xpra cannot show a browser that poses as a device").WithHint("Give --viewport, or leave out --transport.")
	}
	options.Headed = true
	return options, xpra.Find()
}

// startDisplay starts a screen of xpra's for the session's browser, if its transport needs one.
func (h *host) startDisplay(ctx context.Context, options porthole.Options) (session.Display, error) {
	if h.settings.Transport != transportXpra {
		return session.Display{}, nil
	}
	width, height := screenWidth, screenHeight
	_, _ = fmt.Sscanf(options.Viewport, "%dx%d", &width, &height) // The client has checked it, if there is one.
	display, err := xpra.Start(ctx, width, height)
	if err != nil {
		return session.Display{}, err
	}
	h.undo = append(h.undo, display.Close)
	return session.Display{Args: display.Args, Env: display.Env, Width: width, Height: height, Pixels: display.Handler()}, nil
}
