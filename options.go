package porthole

import (
	"fmt"
	"io"
	"net/http"
	"time"

	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/web/guard"
)

// Options configure a Client. The zero value is a headless browser that reaches only public addresses
// and obeys robots.txt. Each option is also a flag of the command, which its help tag describes.
type Options struct {
	// Session attaches the Client to a browser that `porthole new` started. That browser keeps the options
	// that it was started with; of those below, only Timeout and User then apply.
	Session string `json:"session,omitempty" flag:"session,t" help:"Use the session with this id, which porthole new started"`
	User    string `json:"user,omitempty" help:"The agent's name in the journal (default: its MCP client's)"`

	Browser   string `json:"browser,omitempty" help:"The browser to run: chromium, chrome, msedge, a channel such as chrome-beta, firefox (for read), or a path"`
	CDP       string `json:"cdp,omitempty" help:"Attach to a running browser, and leave it running: auto for your own Chrome or Edge, or a debugging port or address"`
	CDPPort   int    `json:"cdp_port,omitempty" help:"Let DevTools or Playwright attach to our browser on this loopback port, which has no password"`
	Headed    bool   `json:"headed,omitempty" help:"Show the browser's window"`
	NoSandbox bool   `json:"no_sandbox,omitempty" help:"Run the browser without its sandbox, where that cannot start"`

	// Profile is held by this Client alone, but for one that begins with a Read with Login: those share it.
	Profile          string `json:"profile,omitempty" help:"Keep logins (cookies, local storage and IndexedDB) under this name, from one run to the next"`
	StorageState     string `json:"storage_state,omitempty" help:"Start with the logins in this Playwright storage-state file"`
	SaveStorageState string `json:"save_storage_state,omitempty" help:"Keep this Playwright storage-state file up to date with the browser's logins"`

	AllowLocal   bool     `json:"allow_local,omitempty" help:"Allow loopback and private addresses (never link-local ones)"`
	AllowHost    []string `json:"allow_host,omitempty" help:"Allow this HOST[:PORT], or range of addresses, although it is local; may be repeated"`
	OnlyHost     []string `json:"only_host,omitempty" help:"Refuse every host but those that match, such as *.example.com; may be repeated"`
	Proxy        string   `json:"proxy,omitempty" help:"Send requests through this http, https or socks5 proxy (default: the usual variables)"`
	Robots       string   `json:"robots,omitempty" enum:"default,always" help:"Where robots.txt holds; by default not for a browser at your own hosts and accounts"`
	IgnoreRobots bool     `json:"ignore_robots,omitempty" help:"Open URLs whatever robots.txt says"`

	TrustCert    []string `json:"trust_cert,omitempty" split:",\n" help:"Trust the certificate in this file, and those that it has issued; may be repeated"`
	InsecureHost []string `json:"insecure_host,omitempty" help:"Accept any certificate from this HOST[:PORT] alone; may be repeated"`
	Header       []string `json:"header,omitempty" split:"\n" help:"Send 'ORIGIN Name: value' to that origin alone, and mask the value; may be repeated"`

	Viewport string `json:"viewport,omitempty" help:"The page's size, as WIDTHxHEIGHT"`
	Device   string `json:"device,omitempty" help:"A phone or tablet to pose as"`
	Locale   string `json:"locale,omitempty" help:"The browser's language and region, such as de-DE"`
	TimeZone string `json:"time_zone,omitempty" help:"The browser's time zone, such as Europe/Berlin"`

	Consent string `json:"consent,omitempty" enum:"reject,accept,leave" help:"The answer to cookie banners, reject by default; leave also leaves pop-ups"`

	Secrets   string `json:"secrets,omitempty" help:"A file of named values that a step may type as {{NAME}}, each bound to its origins"`
	HealURL   string `json:"heal_url,omitempty" help:"An OpenAI-compatible API that may propose a selector when a css target breaks"`
	HealModel string `json:"heal_model,omitempty" help:"The model to ask there"`
	HealKey   string `json:"heal_key,omitempty" help:"That API's key; prefer the variable PORTHOLE_HEAL_KEY"`

	SearxngURL    string `json:"searxng_url,omitempty" help:"Search through the SearXNG instance at this address"`
	BraveKey      string `json:"brave_key,omitempty" help:"Search through Brave's API with this key; prefer the variable PORTHOLE_BRAVE_KEY"`
	BraveAPIURL   string `json:"brave_api_url,omitempty" help:"Another address for Brave's web search API"`
	BraveURL      string `json:"brave_url,omitempty" help:"Another address for Brave's result page"`
	DuckDuckGoURL string `json:"duckduckgo_url,omitempty" help:"Another address for DuckDuckGo's result page"`

	Timeout          time.Duration `json:"timeout,omitempty" help:"The time that one operation may take (default 30s)"`
	MaxBytes         int64         `json:"max_bytes,omitempty" help:"The largest document, after decompression (default 32 MiB)"`
	MaxNodes         int           `json:"max_nodes,omitempty" help:"The most nodes in a page (default 500000)"`
	MaxCells         int           `json:"max_cells,omitempty" help:"The most cells in a page's tables after spans are expanded (default 2000000)"`
	MaxJSONResponses int           `json:"max_json_responses,omitempty" help:"The most JSON responses kept for inspect (default 40)"`
	MaxJSONBytes     int64         `json:"max_json_bytes,omitempty" help:"The largest JSON response kept for inspect (default 512 KiB)"`
	MaxRobotsBytes   int64         `json:"max_robots_bytes,omitempty" help:"How much of a robots.txt is read (default 500 KiB)"`
	RobotsTimeout    time.Duration `json:"robots_timeout,omitempty" help:"The time that reading robots.txt may take (default 10s)"`

	// Log receives what a waiting person should see, such as the progress of a browser's download. It may be nil.
	Log io.Writer `json:"-"`
}

func (o Options) settings() engine.Settings {
	return engine.Settings{
		Timeout: o.Timeout, Log: o.Log, MaxCells: o.MaxCells,
		SearxngURL: o.SearxngURL, BraveKey: o.BraveKey, BraveAPIURL: o.BraveAPIURL, BraveURL: o.BraveURL, DuckDuckGoURL: o.DuckDuckGoURL,
	}
}

func (o Options) sessionConfig() (session.Config, error) {
	config := session.Config{
		Policy:         guard.Policy{AllowLocal: o.AllowLocal, AllowHosts: o.AllowHost, OnlyHosts: o.OnlyHost, Proxy: o.Proxy},
		RobotsMaxBytes: o.MaxRobotsBytes, RobotsTimeout: o.RobotsTimeout,
		Browser:   install.Options{Browser: o.Browser, Headed: o.Headed, Proxy: o.Proxy, AllowHosts: o.AllowHost, Progress: o.Log},
		NoSandbox: o.NoSandbox, CDP: o.CDP, CDPPort: o.CDPPort, Secrets: o.Secrets, User: o.User, Consent: consent.Mode(o.Consent),
		Logins: profile.Options{Name: o.Profile, Import: o.StorageState, Export: o.SaveStorageState},
		Tabs: tab.Options{
			Device: o.Device, Locale: o.Locale, TimeZone: o.TimeZone, MaxBytes: o.MaxBytes, MaxNodes: o.MaxNodes,
			MaxJSONResponses: o.MaxJSONResponses, MaxJSONBytes: o.MaxJSONBytes,
		},
	}
	config.Policy.TrustCerts, config.Policy.InsecureHosts, config.Policy.Headers = o.TrustCert, o.InsecureHost, o.Header
	if min(o.MaxBytes, o.MaxJSONBytes, o.MaxRobotsBytes) < 0 || min(o.MaxNodes, o.MaxCells, o.MaxJSONResponses) < 0 || min(o.Timeout, o.RobotsTimeout) < 0 {
		return config, fault.New(fault.BadRequest, "a limit is negative").WithHint("Leave it out for its default.")
	}
	switch {
	case o.Robots != "" && o.Robots != "default" && o.Robots != "always":
		return config, fault.New(fault.BadRequest, "robots cannot be %q", o.Robots).WithHint("Choose default or always; --ignore-robots turns it off.")
	case o.IgnoreRobots:
		config.RobotsScope = session.RobotsNever
	case o.Robots == "always":
		config.RobotsScope = session.RobotsAlways
	}
	if o.Viewport != "" {
		size := &config.Tabs.Viewport
		if _, err := fmt.Sscanf(o.Viewport+"\n", "%dx%d\n", &size.Width, &size.Height); err != nil || min(size.Width, size.Height) < 1 {
			return config, fault.New(fault.BadRequest, "the viewport %q is not a size", o.Viewport).WithHint("Write it as 1280x800.")
		}
	}
	if o.HealURL != "" {
		var err error
		config.HealModel, err = o.healModel()
		return config, err
	}
	return config, nil
}

func (o Options) healModel() (*heal.Model, error) {
	endpoint, err := guard.ParseURL(o.HealURL)
	if err != nil {
		return nil, err
	}
	if o.HealModel == "" {
		return nil, fault.New(fault.BadRequest, "heal_url needs heal_model").WithHint("Name the model to ask.")
	}
	way, err := guard.ForEndpoint(endpoint, o.Proxy)
	if err != nil {
		return nil, err
	}
	return &heal.Model{URL: o.HealURL, Key: o.HealKey, Name: o.HealModel, Client: &http.Client{Transport: way.Transport()}}, nil
}
