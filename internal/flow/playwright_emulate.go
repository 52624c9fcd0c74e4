package flow

import (
	"errors"
	"strings"

	"example.com/porthole/internal/browser/tab"
)

// Playwright itself takes a device only for a new context, which would lose the page.
const poseHelper = `// pose makes a page pose as a device. It needs Chromium.
const posing = new WeakMap();
async function pose(page, width = 0, height = 0, deviceScaleFactor = 1, system = "") {
  if (!posing.has(page)) posing.set(page, [await page.context().newCDPSession(page), await page.evaluate(() => navigator.userAgent)]);
  const [browser, agent] = posing.get(page);
  const mobile = system !== "";
  const userAgent = mobile ? agent.replace(/\(.*?\)/, "(" + system + ")").replace(" Safari/", " Mobile Safari/") : agent;
  await page.setViewportSize({ width, height });
  await browser.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile });
  await browser.send("Emulation.setTouchEmulationEnabled", { enabled: mobile });
  await browser.send("Emulation.setUserAgentOverride", { userAgent });
}`

func (w *testWriter) emulate(value string) error {
	if strings.Contains(value, "${") {
		return errors.New("what it emulates is a parameter")
	}
	change, err := tab.ParseEmulation(value)
	switch size := change.Viewport; {
	case err != nil:
		return err
	case change.Position != nil:
		w.add(`await page.context().grantPermissions(["geolocation"]);`)
		w.add("await page.context().setGeolocation({ latitude: %g, longitude: %g });", change.Position.Latitude, change.Position.Longitude)
	case change.ColorScheme != "":
		w.add("await page.emulateMedia({ colorScheme: %s });", literal(change.ColorScheme))
	case change.Network != "":
		w.add("await page.context().setOffline(%t);", change.Network == "offline")
	case change.Device != "":
		w.add("await %s(page, %d, %d, %g, %s);", w.helper("pose"), size.Width, size.Height, change.PixelRatio, literal(change.System))
	default:
		w.add("await page.setViewportSize({ width: %d, height: %d });", size.Width, size.Height)
	}
	return nil
}
