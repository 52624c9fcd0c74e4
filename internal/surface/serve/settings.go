package serve

import (
	"cmp"
	"net"
	"reflect"
	"slices"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
)

// Settings are the flags of `porthole serve`. A zero means the default.
type Settings struct {
	Host      string `json:"host" help:"The address to bind (default 127.0.0.1); any but loopback needs --keys"`
	Port      *int   `json:"port" help:"The port to serve HTTP on (default 8000; 0 takes a free one)"`
	PublicURL string `json:"public_url" help:"The address that clients use and links begin with, for a reverse proxy"`
	Keys      string `json:"keys" help:"A file of bearer keys, one per line"`

	Tools []string `json:"tools" help:"The sets of MCP tools, separated by commas: native (the default), shadow-web, pagemap, scavenge, browser-use"`

	RateLimit   int `json:"rate_limit" help:"The requests that a key may make in a minute (default 6000)"`
	MaxSessions int `json:"max_sessions" help:"The sessions that a key may hold (default 32)"`
	DailyQuota  int `json:"daily_quota" help:"The calls that a key may make in a day, UTC (default: no limit)"`

	IdleTimeout     time.Duration `json:"idle_timeout" help:"How long an unused session is kept (default 10m)"`
	MaxBrowsers     int           `json:"max_browsers" help:"The browsers that may run at once (default 8)"`
	BrowserMemory   int64         `json:"browser_memory" help:"The MiB past which a browser takes no new sessions (default 2048)"`
	BrowserSessions int           `json:"browser_sessions" help:"The sessions after which a browser takes no new ones (default 1000)"`
	MaxCalls        int           `json:"max_calls" help:"The calls that may run at once; more get 503 (default 32)"`
	MaxBody         int64         `json:"max_body" help:"The largest request, in bytes (default 64 MiB)"`
	ClientTimeout   time.Duration `json:"client_timeout" help:"How long a client may take to send a request, or stall an answer (default 30s)"`
	DrainTimeout    time.Duration `json:"drain_timeout" help:"How long calls may go on after SIGTERM (default 30s)"`
}

func (s Settings) withDefaults() (Settings, error) {
	for _, argument := range op.Arguments(reflect.TypeOf(s)) {
		if value := argument.In(reflect.ValueOf(s)); value.CanInt() && value.Int() < 0 {
			return s, fault.New(fault.BadRequest, "--%s is negative", argument.Flag).WithHint("Leave it out for its default.")
		}
	}
	s.Host, s.Port = cmp.Or(s.Host, "127.0.0.1"), cmp.Or(s.Port, new(8000))
	s.RateLimit, s.MaxSessions = cmp.Or(s.RateLimit, 6000), cmp.Or(s.MaxSessions, 32)
	s.IdleTimeout, s.MaxBrowsers = cmp.Or(s.IdleTimeout, 10*time.Minute), cmp.Or(s.MaxBrowsers, 8)
	s.BrowserMemory, s.BrowserSessions = cmp.Or(s.BrowserMemory, 2048), cmp.Or(s.BrowserSessions, 1000)
	s.MaxCalls, s.MaxBody = cmp.Or(s.MaxCalls, 32), cmp.Or(s.MaxBody, httpapi.DefaultMaxBody)
	s.ClientTimeout, s.DrainTimeout = cmp.Or(s.ClientTimeout, 30*time.Second), cmp.Or(s.DrainTimeout, 30*time.Second)
	if *s.Port < 0 || *s.Port > 65535 {
		return s, fault.New(fault.BadRequest, "%d is not a port", *s.Port).WithHint("Give one up to 65535, or 0 for a free one.")
	}
	if s.Keys != "" {
		return s, nil
	}
	if bound, err := net.ResolveIPAddr("ip", s.Host); err != nil || !bound.IP.IsLoopback() {
		return s, fault.New(fault.BadRequest, "without keys the server binds only to loopback, which %s is not", s.Host).
			WithHint("Add --keys FILE, with one long random key on each line.")
	}
	return s, nil
}

// ofOneBrowser are the options that name one browser or one set of logins, which all sessions would share.
var ofOneBrowser = []string{"session", "cdp", "cdp_port", "profile", "save_storage_state"}

// checkIsolation refuses the options under which sessions could not be kept apart.
func checkIsolation(settings Settings, permissions mcp.Permissions, options porthole.Options) error {
	for _, argument := range op.Arguments(reflect.TypeOf(options)) {
		if slices.Contains(ofOneBrowser, argument.Name) && !argument.In(reflect.ValueOf(options)).IsZero() {
			return fault.New(fault.BadRequest, "--%s would be shared by all of a server's sessions", argument.Flag).
				WithHint("Leave it out. For one browser with it, use `porthole mcp` on stdio, or `porthole new`, whose port has /v1/NAME too.")
		}
	}
	if install.IsFirefox(options.Browser) {
		return fault.New(fault.BadRequest, "a server cannot pool Firefox").WithHint("Leave out --browser, or name a Chromium.")
	}
	if permissions.Files != "" && settings.Keys != "" {
		return fault.New(fault.BadRequest, "--files would be shared by all keys").
			WithHint("Leave it out: each session has a folder of its own, at /v1/sessions/NAME/files/FILE.")
	}
	return nil
}
