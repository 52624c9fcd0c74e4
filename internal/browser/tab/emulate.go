package tab

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
)

// Emulation is one change to what a tab poses as. Only the fields of one kind are set.
type Emulation struct {
	// Viewport alone is a size. With Device, which is a name as it is listed, it is that device's.
	Viewport Viewport
	Device   string
	// PixelRatio, System and Platform describe a Device. System stands between the brackets of the user agent, and is empty for a desktop.
	PixelRatio       float64
	System, Platform string
	// ColorScheme is "dark" or "light", and Network "offline" or "online".
	ColorScheme, Network string
	Position             *Position
}

// Position is a place on the earth, in degrees.
type Position struct{ Latitude, Longitude float64 }

const (
	// positionAccuracy is in metres.
	positionAccuracy = 10
	// unlimitedThroughput is in bytes a second.
	unlimitedThroughput = 1 << 30
)

var sizePattern = lazy.Regexp(`^(\d{1,9})\s*[x×]\s*(\d{1,9})$`)

// ParseEmulation reads the value of an emulate step.
func ParseEmulation(text string) (Emulation, error) {
	value := strings.ToLower(strings.TrimSpace(text))
	if size := sizePattern().FindStringSubmatch(value); size != nil {
		width, _ := strconv.Atoi(size[1]) // The pattern lets only numbers pass.
		height, _ := strconv.Atoi(size[2])
		return Emulation{Viewport: Viewport{width, height}}, Viewport{width, height}.check()
	}
	if north, east, isPair := strings.Cut(value, ","); isPair {
		latitude, errNorth := strconv.ParseFloat(strings.TrimSpace(north), 64)
		longitude, errEast := strconv.ParseFloat(strings.TrimSpace(east), 64)
		if isOnEarth := math.Abs(latitude) <= 90 && math.Abs(longitude) <= 180; !isOnEarth || errNorth != nil || errEast != nil {
			return Emulation{}, fault.New(fault.BadRequest, "%q is not a location", text).
				WithHint("Give a latitude from -90 to 90 and a longitude from -180 to 180, such as 48.8584,2.2945. A step emulates one thing.")
		}
		return Emulation{Position: &Position{latitude, longitude}}, nil
	}
	switch name, d := findDevice(value); {
	case value == "dark" || value == "light":
		return Emulation{ColorScheme: value}, nil
	case value == "offline" || value == "online":
		return Emulation{Network: value}, nil
	case name != "":
		return Emulation{Viewport: d.Viewport, Device: name, PixelRatio: cmp.Or(d.pixelRatio, 1), System: d.system, Platform: d.platform}, nil
	}
	return Emulation{}, fault.New(fault.BadRequest, "%q cannot be emulated", text).
		WithHint("Give a size such as 375x700, dark, light, offline, online, a location as LAT,LON, or a device: %s.", deviceNames())
}

// pose is what a tab poses as. It begins as its opener's or its context's, and lasts through navigations.
type pose struct {
	// viewport is zero for the default.
	viewport    Viewport
	device      device
	colorScheme string
	offline     bool
}

func (t *Tab) currentPose() pose {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pose
}

// Emulate changes what the tab poses as. A position is that of all the context's tabs, as the permission to ask for it is.
func (t *Tab) Emulate(ctx context.Context, change Emulation) error {
	t.prepare()
	if change.Position != nil {
		return t.locate(ctx, change.Position)
	}
	p := t.currentPose()
	p.viewport, p.colorScheme = cmp.Or(change.Viewport, p.viewport), cmp.Or(change.ColorScheme, p.colorScheme)
	if change.Device != "" {
		_, p.device = findDevice(change.Device)
	}
	if change.Network != "" {
		p.offline = change.Network == "offline"
	}
	return t.takePose(ctx, p)
}

func (t *Tab) takePose(ctx context.Context, p pose) error {
	t.mu.Lock()
	before, workers := t.pose, slices.Clone(t.frames.workers)
	t.pose = p
	t.mu.Unlock()
	var calls []*cdp.Pending
	if p.viewport != before.viewport || p.device != before.device {
		calls = t.sendScreen(p)
	}
	for _, session := range t.Sessions() {
		// A frame that is stuck is not waited for.
		if sent := t.sendPose(session, before, p); session == t.session {
			calls = append(calls, sent...)
		}
	}
	for _, worker := range workers {
		if p.device != before.device {
			t.context.identify(worker, p.device)
		}
		if p.offline != before.offline {
			sendNetwork(worker, p.offline)
		}
	}
	for _, call := range calls {
		if err := t.Await(ctx, call, nil); err != nil {
			return err
		}
	}
	return nil
}

// sendScreen leaves a real window its own size, unless another was asked for.
func (t *Tab) sendScreen(p pose) []*cdp.Pending {
	if p.viewport == (Viewport{}) && t.context.browser.windowed {
		return nil
	}
	viewport := cmp.Or(p.viewport, DefaultViewport)
	return []*cdp.Pending{t.session.Send("Emulation.setDeviceMetricsOverride", cdp.Params{
		"width": viewport.Width, "height": viewport.Height, "screenWidth": viewport.Width, "screenHeight": viewport.Height,
		"deviceScaleFactor": cmp.Or(p.device.pixelRatio, 1), "mobile": p.device.mobile(),
	})}
}

// sendPose tells the session of a tab or a frame what differs between two poses, but for the screen.
func (t *Tab) sendPose(session *cdp.Session, before, p pose) (calls []*cdp.Pending) {
	send := func(method string, params cdp.Params) { calls = append(calls, session.Send(method, params)) }
	if p.device != before.device {
		calls = append(calls, t.context.identify(session, p.device))
	}
	if p.device.mobile() != before.device.mobile() && session == t.session {
		send("Emulation.setTouchEmulationEnabled", cdp.Params{"enabled": p.device.mobile()})
	}
	if p.colorScheme != before.colorScheme {
		send("Emulation.setEmulatedMedia", cdp.Params{"features": []cdp.Params{{"name": "prefers-color-scheme", "value": p.colorScheme}}})
	}
	if p.offline && !before.offline {
		// A service worker would otherwise fetch for the page what the page cannot.
		send("Target.setAutoAttach", autoAttach("iframe", "worker", "service_worker"))
	}
	if p.offline != before.offline {
		calls = append(calls, sendNetwork(session, p.offline))
	}
	return calls
}

func sendNetwork(session *cdp.Session, offline bool) *cdp.Pending {
	conditions := cdp.Params{"offline": offline, "latency": 0, "downloadThroughput": -1, "uploadThroughput": -1}
	if !offline {
		// Without any condition, a page on a machine that has only loopback would never be told that it is online again.
		conditions["uploadThroughput"] = unlimitedThroughput
	}
	return session.Send("Network.emulateNetworkConditions", conditions)
}

// workerAttached gives a worker the identity and the network that its tab has, now and later.
func (t *Tab) workerAttached(worker *cdp.Session) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames.workers = append(slices.DeleteFunc(t.frames.workers, func(s *cdp.Session) bool { return s.Err() != nil }), worker)
	t.context.identify(worker, t.pose.device)
	if t.pose.offline {
		sendNetwork(worker, true)
	}
}

func (t *Tab) locate(ctx context.Context, position *Position) error {
	c := t.context
	c.position.Store(position)
	for _, other := range c.All() {
		if other.inUse.Load() {
			other.sendPosition()
		}
	}
	permission := cdp.Params{"permission": cdp.Params{"name": "geolocation"}, "setting": "granted"}
	if c.proxy == nil {
		// Its owner's other tabs would be given the real location.
		if !isWeb(t.URL()) {
			return fault.New(fault.BadRequest, "in a browser that is attached to, a location is given to one site").WithHint("Go to the site first.")
		}
		permission["origin"] = originOf(t.URL())
	}
	return c.Call(ctx, "Browser.setPermission", permission, nil)
}

func (t *Tab) sendPosition() {
	if at := t.context.position.Load(); at != nil {
		t.session.Send("Emulation.setGeolocationOverride", cdp.Params{"latitude": at.Latitude, "longitude": at.Longitude, "accuracy": positionAccuracy})
	}
}

// poseAs has a tab of a new browser go on as the lost one posed.
func (t *Tab) poseAs(ctx context.Context, lost *Tab) error {
	if at := lost.context.position.Load(); at != nil {
		if err := t.locate(ctx, at); err != nil {
			return err
		}
	}
	return t.takePose(ctx, lost.currentPose())
}

// Surroundings are what the main frame's scripts are told of the screen and the network.
type Surroundings struct {
	// Width and Height are the screen's. A phone lays a page out wider, at LayoutWidth, unless the page says that it fits.
	Width, Height, LayoutWidth int
	Dark, Online               bool
}

const askSurroundings = `({width: screen.width, height: screen.height, layoutWidth: innerWidth,
	dark: matchMedia("(prefers-color-scheme: dark)").matches, online: navigator.onLine})`

// Surroundings asks in a world of its own, which the page cannot have changed.
func (t *Tab) Surroundings(ctx context.Context) (Surroundings, error) {
	var world struct{ ExecutionContextID int }
	if err := t.Call(ctx, "Page.createIsolatedWorld", cdp.Params{"frameId": t.targetID, "worldName": "porthole"}, &world); err != nil {
		return Surroundings{}, err
	}
	var reply struct{ Result struct{ Value Surroundings } }
	err := t.Call(ctx, "Runtime.evaluate", cdp.Params{"expression": askSurroundings, "contextId": world.ExecutionContextID, "returnByValue": true}, &reply)
	return reply.Result.Value, err
}
