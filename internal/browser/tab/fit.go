package tab

import (
	"cmp"

	"example.com/porthole/internal/browser/cdp"
)

// Fit lays the page out for another screen, such as a person's phone, until Unfit. A page that was not made for
// so small a one overflows it, and stays legible.
func (t *Tab) Fit(size Viewport, pixelRatio float64) *cdp.Pending {
	return t.session.Send("Emulation.setDeviceMetricsOverride", cdp.Params{
		"width": size.Width, "height": size.Height, "deviceScaleFactor": pixelRatio, "mobile": false,
	})
}

// Unfit gives the page its own screen again.
func (t *Tab) Unfit() *cdp.Pending {
	c := t.context
	if c.options.Viewport == (Viewport{}) && c.browser.windowed {
		return t.session.Send("Emulation.clearDeviceMetricsOverride", nil)
	}
	viewport := cmp.Or(c.options.Viewport, DefaultViewport)
	return t.session.Send("Emulation.setDeviceMetricsOverride", cdp.Params{
		"width": viewport.Width, "height": viewport.Height, "screenWidth": viewport.Width, "screenHeight": viewport.Height,
		"deviceScaleFactor": cmp.Or(c.device.pixelRatio, 1), "mobile": c.device.mobile(),
	})
}
