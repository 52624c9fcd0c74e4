// Package firefox reads pages with Firefox, over WebDriver BiDi and behind the guard.
package firefox

import (
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
	"example.com/porthole/internal/web/guard"
)

//go:embed prefs.txt
var prefs string

// Options say which Firefox to start, and how. The Guard is required.
type Options struct {
	Path   string
	Headed bool
	tab.Options
}

// Browser is a running Firefox with a temporary profile.
type Browser struct {
	options Options
	proxy   *guard.Proxy
	process *launch.Process
	// conn frames its messages as the DevTools protocol does.
	conn   *cdp.Conn
	mirror *state.Mirror
	// tab is the one in which pages are opened.
	tab   string
	close func() error

	mu sync.Mutex
	// scratch holds the tabs that were opened only to reach local storage.
	scratch map[string]bool
	// loading holds the requests under way, by id.
	loading map[string]request
	visit   visit
}

// Start runs Firefox. The context bounds only the start.
func Start(ctx context.Context, options Options) (*Browser, error) {
	if options.Device != "" {
		return nil, fault.New(fault.BadRequest, "posing as a device needs Chromium").WithHint("Leave out --device, or give a --viewport.")
	}
	if options.Guard.BrowserKey() != "" {
		return nil, fault.New(fault.BadRequest, "--trust-cert, --insecure-host, and --header for an https origin, need Chromium").WithHint("Leave out --browser, or read with --no-render.")
	}
	proxy, err := options.Guard.Listen()
	if err != nil {
		return nil, err
	}
	b := &Browser{options: options, proxy: proxy, mirror: state.NewMirror(), scratch: map[string]bool{}, loading: map[string]request{}}
	b.close = sync.OnceValue(b.shutDown)
	b.process, err = launch.Program{
		Path: options.Path, Prepare: b.prepare,
		// Without the last, a release build ignores the preference that keeps it from fetching its settings.
		Env:     []string{"MOZ_CRASHREPORTER_DISABLE=1", "MOZ_REMOTE_SETTINGS_DEVTOOLS=1"},
		Connect: func(profile string) bool { return b.connect(ctx, profile) },
	}.Run(ctx)
	if err == nil {
		err = b.setUp(ctx)
	}
	if err != nil {
		return nil, errors.Join(err, b.Close())
	}
	return b, nil
}

func (b *Browser) prepare(profile string) ([]string, error) {
	port := b.proxy.URL()[strings.LastIndexByte(b.proxy.URL(), ':')+1:]
	text := prefs
	for _, pref := range [][2]string{{"network.proxy.http_port", port}, {"network.proxy.ssl_port", port}, {"browser.download.dir", plainjson.Quote(profile)}} {
		text += fmt.Sprintf("user_pref(%q, %s);\n", pref[0], pref[1])
	}
	if b.options.Locale != "" {
		text += fmt.Sprintf("user_pref(%q, %q);\n", "intl.accept_languages", b.options.Locale)
	}
	args := []string{"--profile", profile, "--no-remote", "--remote-debugging-port=0"}
	if !b.options.Headed {
		args = append(args, "--headless")
	}
	if filepath.Ext(b.options.Path) == ".exe" {
		args = append(args, "--wait-for-browser") // Its launcher would leave at once.
	}
	return args, os.WriteFile(filepath.Join(profile, "user.js"), []byte(text), 0o600)
}

func (b *Browser) connect(ctx context.Context, profile string) bool {
	var server struct {
		Port int `json:"ws_port"`
	}
	written, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
	if err != nil || json.Unmarshal(written, &server) != nil {
		return false
	}
	b.conn, err = cdp.Dial(ctx, "ws://127.0.0.1:"+strconv.Itoa(server.Port)+"/session")
	return err == nil
}

func (b *Browser) call(ctx context.Context, method string, params cdp.Params, result any) error {
	if params == nil {
		params = cdp.Params{}
	}
	return b.conn.Root.Call(ctx, method, params, result)
}

// Call sends a WebDriver BiDi command, for a test that plays a person at Firefox.
func (b *Browser) Call(ctx context.Context, method string, params cdp.Params, result any) error {
	return b.call(ctx, method, params, result)
}

// setUp takes the one session that Firefox grants, which also shuts every other client out of its port.
func (b *Browser) setUp(ctx context.Context) error {
	prompts, phases := "ignore", []string{"beforeRequestSent"}
	if !b.options.Headed {
		prompts, phases = "dismiss", append(phases, "authRequired")
	}
	var session struct{ Capabilities struct{ UserAgent string } }
	capabilities := cdp.Params{"alwaysMatch": cdp.Params{"unhandledPromptBehavior": cdp.Params{"default": prompts}}}
	if err := b.call(ctx, "session.new", cdp.Params{"capabilities": capabilities}, &session); err != nil {
		return err
	}
	b.conn.Root.Observe(b.record)
	open, err := b.contexts(ctx)
	if err != nil {
		return err
	}
	if len(open) == 0 {
		return fault.New(fault.NoBrowser, "Firefox opened no tab").WithHint("Try again, or use --browser auto.")
	}
	b.tab = open[0].ID
	err = errors.Join(
		b.call(ctx, "session.subscribe", cdp.Params{"events": events}, nil),
		b.call(ctx, "network.addIntercept", cdp.Params{"phases": phases}, nil),
		b.call(ctx, "script.addPreloadScript", cdp.Params{"functionDeclaration": "() => " + tab.WatcherSource}, nil),
	)
	if err != nil {
		return err
	}
	return b.emulate(ctx, strings.TrimSpace(session.Capabilities.UserAgent+" "+b.options.Product))
}

func (b *Browser) emulate(ctx context.Context, userAgent string) error {
	set := func(method, name, value string) error {
		if value == "" {
			return nil
		}
		return b.call(ctx, method, cdp.Params{name: value, "userContexts": []string{"default"}}, nil)
	}
	// An older Firefox cannot add our name to its own, and reads as well without.
	if err := set("emulation.setUserAgentOverride", "userAgent", userAgent); err != nil && !cdp.Refused(err) {
		return err
	}
	err := errors.Join(set("emulation.setLocaleOverride", "locale", b.options.Locale), set("emulation.setTimezoneOverride", "timezone", b.options.TimeZone))
	if cdp.Refused(err) {
		return fault.New(fault.BadRequest, "Firefox does not take this locale or time zone: %w", err).WithHint("Correct it, or leave it out.")
	}
	if err != nil || b.options.Headed {
		return err
	}
	size := cmp.Or(b.options.Viewport, tab.DefaultViewport)
	return b.call(ctx, "browsingContext.setViewport", cdp.Params{"context": b.tab, "viewport": cdp.Params{"width": size.Width, "height": size.Height}}, nil)
}

// Gone reports whether Firefox has ended.
func (b *Browser) Gone() bool { return b.conn.Root.Err() != nil }

// Close ends Firefox and removes its profile. It may be called more than once.
func (b *Browser) Close() error { return b.close() }

func (b *Browser) shutDown() (err error) {
	if b.conn != nil {
		b.conn.Close()
	}
	if b.process != nil {
		err = b.process.Close()
	}
	return errors.Join(err, b.proxy.Close())
}
