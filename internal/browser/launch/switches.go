package launch

import (
	"os"
	"runtime"
	"strconv"
	"strings"
)

// nowhere is a proxy whose name is mapped to a failed look-up, so nothing sent to it leaves the browser.
const nowhere = "nowhere.invalid"

var commonSwitches = []string{
	// Every byte passes the proxy: loopback targets, WebRTC and QUIC would otherwise go round it.
	"--proxy-bypass-list=<-loopback>",
	"--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
	"--webrtc-ip-handling-policy=disable_non_proxied_udp",
	"--disable-quic",
	"--host-resolver-rules=MAP " + nowhere + " ~NOTFOUND",

	// The shell isolates sites only when asked.
	"--site-per-process",

	// A tab that nobody looks at runs at full speed.
	"--disable-background-timer-throttling",
	"--disable-backgrounding-occluded-windows",
	"--disable-renderer-backgrounding",
	"--disable-hang-monitor",
	// A page that comes back by history loads afresh, so its events are seen again.
	"--disable-back-forward-cache",
	"--disable-smooth-scrolling",
	"--disable-prompt-on-repost",
	// The shell has no pop-up blocker. A flood of tabs is capped in both builds.
	"--disable-popup-blocking",

	// No first-run screens, background services or keychain prompts.
	"--no-first-run",
	"--no-default-browser-check",
	"--disable-search-engine-choice-screen",
	"--disable-background-networking",
	"--disable-component-update",
	"--disable-component-extensions-with-background-pages",
	"--disable-default-apps",
	"--disable-extensions",
	"--disable-sync",
	"--disable-breakpad",
	"--disable-client-side-phishing-detection",
	"--disable-domain-reliability",
	"--disable-field-trial-config",
	"--metrics-recording-only",
	"--hide-crash-restore-bubble",
	"--password-store=basic",
	"--use-mock-keychain",
	"--force-color-profile=srgb",
	// A container's /dev/shm is often too small for a large page.
	"--disable-dev-shm-usage",
}

var disabledFeatures = []string{
	// The address that was checked must be the address that is loaded.
	"HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "HttpsFirstModeV2ForEngagedSites",
	"Prerender2",
	// These call the vendor.
	"Translate", "OptimizationHints", "MediaRouter", "DialMediaRouteProvider", "AutofillServerCommunication",
	"NetworkTimeServiceQuerying", "CertificateTransparencyComponentUpdater", "LensOverlay",
	// It drops input until a new page first paints.
	"PaintHolding",
	// It builds a new frame and compositor for each page of a site, which doubles the fixed cost of a load.
	"RenderDocument",
}

func enabledFeatures(options Options) string {
	// A process for the network slows the start and each request. On Linux it has no sandbox to lose.
	if options.Shell && runtime.GOOS == "linux" {
		return "WebMCP,NetworkServiceInProcess2"
	}
	return "WebMCP"
}

func switches(options Options, profile string) []string {
	proxy := options.Proxy
	if proxy == "" {
		proxy = "http://" + nowhere
	}
	disabled := strings.Join(disabledFeatures, ",")
	if options.ManyContexts {
		// A spare process serves one context, and is thrown away each time that another needs one.
		disabled += ",SpareRendererForSitePerProcess"
	}
	args := append([]string{
		"--user-data-dir=" + profile,
		"--proxy-server=" + proxy,
		"--enable-features=" + enabledFeatures(options),
		"--disable-features=" + disabled,
	}, commonSwitches...)
	if !options.Shell {
		args = append(args, "--no-startup-window")
	}
	if languages := options.languages(); languages != "" {
		args = append(args, "--accept-lang="+languages)
	}
	if !options.Headed {
		// Without a mouse of its own, a headless browser would tell pages that nothing can hover.
		args = append(args, "--headless", "--mute-audio", "--hide-scrollbars",
			"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4")
	}
	if runtime.GOOS == "windows" {
		// From an administrator's terminal, or under a compatibility layer, the browser would exit and start again out of our reach.
		args = append(args, "--do-not-de-elevate", "--edge-skip-compat-layer-relaunch")
	}
	if options.NoSandbox || os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	if options.DebugPort != 0 {
		args = append(args, "--remote-debugging-port="+strconv.Itoa(options.DebugPort))
	}
	return append(args, options.Args...)
}
