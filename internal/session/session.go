// Package session is what lasts between operations: the guard, the browser with its tabs, and the refs.
package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/consent"
	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/packet"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/profile"
	"example.com/porthole/internal/version"
	"example.com/porthole/internal/web/fetch"
	"example.com/porthole/internal/web/guard"
	"example.com/porthole/internal/web/robots"
)

// Config is fixed for a session's life.
type Config struct {
	Policy       guard.Policy
	IgnoreRobots bool
	// RobotsMaxBytes and RobotsTimeout are the defaults when 0.
	RobotsMaxBytes int64
	RobotsTimeout  time.Duration

	Browser   install.Options
	NoSandbox bool
	// CDP is the address of a browser to attach to instead of starting one.
	CDP string
	// CDPPort, when not 0, lets other tools attach to our browser.
	CDPPort int
	// Tabs also holds the limits for pages that are read without a browser.
	Tabs tab.Options

	Display Display

	// Logins say where cookies and local storage come from, and where they are kept.
	Logins profile.Options

	// Secrets is the path of a secrets file, if any.
	Secrets string
	// HealModel is nil unless the user configured one.
	HealModel *heal.Model

	// Consent is the answer that cookie banners get.
	Consent consent.Mode
	// User names the agent in the journal.
	User string
}

// Session is safe for concurrent use. Its browser starts when it is first needed.
type Session struct {
	config Config
	// parent is the session whose guard and browser one from Aside uses.
	parent *Session
	// name is set for a named session.
	name    string
	guard   *guard.Guard
	robots  *robots.Checker
	fetcher *fetch.Client
	secrets *secret.Store
	refs    *refs.Table
	consent *consent.Keeper
	journal *journal.Journal

	// signedIn holds the origins to which robots.txt no longer applies.
	signedIn sync.Map
	// tenancy is nil outside a server.
	tenancy *Tenancy

	// starting is held while the browser starts or closes.
	starting turn
	relapses relapses
	// hasTabs is false while the browser runs only for sessions from Aside.
	hasTabs atomic.Bool

	mu      sync.Mutex
	browser *tab.Context
	closed  bool
	restart *restart
	// lossSeen is the lost browser whose loss made a call fail.
	lossSeen *tab.Context
	// crashSeen is the tab whose crash made a call fail.
	crashSeen *tab.Tab
	// saved is the page that was read last, if that was without a browser.
	saved *savedPage

	marks   marks
	viewing viewing
	logins  *profile.Keeper
	// keepFailure is why the logins could not be stored the last time.
	keepFailure atomic.Pointer[fault.Error]
	firefox     firefoxSide

	lastPacket atomic.Pointer[packet.Packet]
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
	keeper, err := consent.New(config.Consent)
	if err != nil {
		return nil, err
	}
	logins, err := newKeeper(config)
	if err != nil {
		return nil, err
	}
	userAgent := fetch.UserAgent(version.Number)
	checker := robots.New(way.Transport(), userAgent)
	if config.RobotsMaxBytes > 0 {
		checker.MaxBytes = config.RobotsMaxBytes
	}
	if config.RobotsTimeout > 0 {
		checker.Timeout = config.RobotsTimeout
	}
	config.Tabs.Guard, config.Tabs.Product, config.Tabs.Mask = way, "porthole/"+version.Number, secrets.Mask
	return &Session{
		config: config, logins: logins, guard: way, robots: checker, fetcher: fetch.New(way.Transport(), userAgent),
		secrets: secrets, refs: refs.New(), journal: journal.New(secrets.Mask), consent: keeper,
		starting: newTurn(), firefox: firefoxSide{turn: newTurn()},
	}, nil
}

// Of returns the session behind a porthole.Client. The root package sets it, so that the surfaces
// which host a client can reach what is no part of the public API.
var Of func(client io.Closer) *Session

// Perform runs work as one of a porthole.Client's own operations: within its time limit, with a browser
// installed if need be, and with secrets masked in the error. The root package sets it.
var Perform func(ctx context.Context, client io.Closer, work func(context.Context) error) error

// Host makes this a named session, which keeps what it stores in folder. It must come before any operation.
func (s *Session) Host(name, folder string) error {
	s.name = name
	return s.journal.KeepIn(folder)
}

// Secrets returns the values that must be masked in all that the session gives out.
func (s *Session) Secrets() *secret.Store { return s.secrets }

// Close ends the browser, or leaves one that the session only attached to.
func (s *Session) Close() error {
	return errors.Join(s.closeViewer(), s.closeBrowser(), s.journal.Close())
}

func (s *Session) closeBrowser() error {
	s.starting.await()
	defer s.starting.release()
	s.mu.Lock()
	browser := s.browser
	s.browser, s.saved, s.closed = nil, nil, true
	s.mu.Unlock()
	if s.parent == nil {
		defer s.closeConnections()
	}
	loginsErr := s.closeLogins(browser)
	if browser != nil {
		if err := browser.Close(); err != nil {
			return errors.Join(fmt.Errorf("closing the browser: %w", err), loginsErr)
		}
	}
	return loginsErr
}

func (s *Session) closeConnections() {
	s.guard.Close()
	if model := s.config.HealModel; model != nil {
		model.Client.CloseIdleConnections()
	}
}
