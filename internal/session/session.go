// Package session is what lasts between operations: the guard, the browser with its tabs, and the refs.
// A Session puts these parts together, opens pages and runs steps.
package session

import (
	"cmp"
	"errors"
	"reflect"
	"sync"
	"sync/atomic"

	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/output/packet"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/version"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
	"example.com/porthole/internal/web/robots"
)

// Session is safe for concurrent use. Its browser starts when it is first needed. Its parts are set by New, and stay.
type Session struct {
	Config   Config
	Loader   *Loader
	Chromium *supervisor.Supervisor
	// Firefox is nil unless the session was told to read with it.
	Firefox *FirefoxReader
	Logins  *profile.Keeper
	// Secrets holds the values that must be masked in all that the session gives out.
	Secrets *secret.Store
	Refs    *refs.Table
	// Viewer is the live view. Whoever mounts it must publish its address to its Gate.
	Viewer   *viewer.Viewer
	Handoffs *Handoffs
	// LastPacket is the evidence packet that the next diff is taken against.
	LastPacket atomic.Pointer[packet.Packet]

	installer installer
	consent   *consent.Keeper
	journal   *journal.Journal
	// closeConnections does nothing in a session from Aside, which uses another's.
	closeConnections func()
	// saved is the page that was read last, if that was without a tab.
	saved  atomic.Pointer[Saved]
	values sync.Map
}

// New checks config and returns a session. It starts nothing.
func New(config Config) (*Session, error) {
	way, err := guard.New(config.Policy)
	if err != nil {
		return nil, err
	}
	secrets := secret.New()
	if config.Secrets != "" {
		if secrets, err = secret.Load(config.Secrets); err != nil {
			return nil, err
		}
	}
	secrets.MaskRewritten(untrusted.Inline)
	for _, header := range way.Headers() {
		secrets.RememberHeader(header.Value, header.Host())
	}
	config.Tabs.SecretsFor = secrets.NamesFor
	browsers, err := config.provider()
	if err != nil {
		return nil, err
	}
	if config.Pool != nil {
		// A server's callers are not the owners of its hosts and accounts.
		config.RobotsScope = max(config.RobotsScope, RobotsAlways)
	}
	userAgent := fetch.UserAgent(version.Number)
	if config.Robots == nil {
		config.Robots = robots.New(way.Transport(), userAgent)
		config.Robots.MaxBytes = cmp.Or(config.RobotsMaxBytes, config.Robots.MaxBytes)
		config.Robots.Timeout = cmp.Or(config.RobotsTimeout, config.Robots.Timeout)
	}
	config.Tabs.Guard, config.Tabs.Product, config.Tabs.Mask = way, "porthole/"+version.Number, secrets.Mask
	fetcher := fetch.New(way.Transport(), userAgent)
	fetcher.Languages = config.Tabs.Languages()
	return assemble(config, browsers, fetcher, secrets, func() {
		way.Close()
		if config.HealModel != nil {
			config.HealModel.Client.CloseIdleConnections()
		}
	})
}

// assemble makes the parts that no two sessions share.
func assemble(config Config, browsers provider.Provider, fetcher *fetch.Client, secrets *secret.Store, closeConnections func()) (_ *Session, err error) {
	s := &Session{Secrets: secrets, Refs: refs.New(), journal: journal.New(secrets.Mask), closeConnections: closeConnections}
	if s.consent, err = consent.New(config.Consent); err != nil {
		return nil, err
	}
	if s.Logins, err = profile.NewKeeper(config.Logins); err != nil {
		return nil, err
	}
	config.Tabs.KeepsLogins = s.Logins.Lasts
	s.Config = config
	if config.Folder != "" {
		if err := s.journal.KeepIn(config.Folder); err != nil {
			return nil, err
		}
	}
	s.Loader = &Loader{
		Guard: config.Tabs.Guard, robots: config.Robots, robotsScope: config.RobotsScope, fetcher: fetcher,
		maxBytes: config.Tabs.MaxBytes, maxNodes: config.Tabs.MaxNodes, logins: s.Logins, attached: browsers.Traits().External,
	}
	allowChromium := func() error { return nil }
	if config.usesFirefox() {
		s.Firefox = newFirefoxReader(config.Browser, config.Tabs, s.Logins)
		allowChromium = s.Firefox.refuseChromium
	}
	s.Chromium = supervisor.New(supervisor.Config{
		Provider: browsers, Tabs: config.Tabs, Downloads: config.filesFolder, Allowed: allowChromium, NoPage: config.noPage(),
		Logins: s.Logins, Holder: profile.Holder{Session: config.Name}, Restarted: s.restarted,
	})
	s.Viewer = viewer.New(viewer.Session{
		Name: config.Name, Running: s.Chromium.Started, Start: s.Chromium.Browser,
		Touched: func(t *tab.Tab) { s.consent.Touched(t, "") },
		Refs:    s.Refs, Secrets: secrets, Journal: s.journal, SignedIn: s.personSignedIn,
		Pixels: config.Display.Pixels, Screen: tab.Viewport{Width: config.Display.Width, Height: config.Display.Height},
	})
	s.Handoffs = &Handoffs{viewer: s.Viewer, chromium: s.Chromium, record: s.record}
	return s, nil
}

// HoldsPage reports whether a later call could go on from an earlier one.
func (s *Session) HoldsPage() bool { return s.Chromium.Started() != nil || s.saved.Load() != nil }

// Close ends the browser, or leaves one that the session only attached to.
func (s *Session) Close() error {
	defer s.closeConnections()
	s.installer.close()
	s.saved.Store(nil)
	err := s.Viewer.Close()
	if s.Firefox != nil {
		err = errors.Join(err, s.Firefox.close())
	}
	return errors.Join(err, s.Chromium.Close(), s.Logins.Close(), s.journal.Close())
}

// Value returns the session's one T, which is zero at first. In it a surface keeps state that should end with the session.
func Value[T any](s *Session) *T {
	value, _ := s.values.LoadOrStore(reflect.TypeFor[T](), new(T))
	return value.(*T)
}
