// Package serve is one process for many agents: MCP and the operations over HTTP, with keys, limits and
// isolated sessions in pooled browsers.
package serve

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/pool"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/version"
	"example.com/porthole/internal/wait"
)

const (
	headerTime     = 10 * time.Second
	keepAliveTime  = 2 * time.Minute
	maxHeaderBytes = 64 << 10
	// shutdownTime is for the last answers to reach their clients once every call has ended.
	shutdownTime = 5 * time.Second
	sweepEvery   = 500 * time.Millisecond
	// installPause spaces the attempts to get a browser.
	installPause = 30 * time.Second
)

type server struct {
	settings    Settings
	permissions mcp.Permissions
	options     porthole.Options
	tools       mcp.Tools
	address     access.Address
	accounts    []*account
	pool        *pool.Pool
	folder      *folder
	log         *slog.Logger
	metrics     *metrics

	// life ends whatever still runs when draining is over.
	life context.Context
	end  context.CancelFunc
	// calls counts those that run, and background the work that no call waits for.
	calls, background sync.WaitGroup
	// bodyBytes counts the request bodies that are held in memory.
	bodyBytes atomic.Int64
	// looked is closed after the first search for a browser. noBrowser is true until one is found.
	looked    chan struct{}
	noBrowser atomic.Bool

	mu       sync.Mutex
	draining bool
	running  int
	// viewable holds the named sessions by their ids.
	viewable map[string]*hostedSession
}

// Run serves until ctx ends, lets the calls in flight finish, and ends every browser.
func Run(ctx context.Context, settings Settings, permissions mcp.Permissions, options porthole.Options, log io.Writer) error {
	s, err := newServer(settings, permissions, options, slog.New(slog.NewJSONHandler(log, nil)))
	if err != nil {
		return err
	}
	defer s.close()
	var listener net.Listener
	if listener, s.address, err = access.Listen(s.settings.Host, *s.settings.Port, s.settings.PublicURL); err != nil {
		return err
	}
	web := &http.Server{
		Handler: s.handler(), ReadHeaderTimeout: min(headerTime, s.settings.ClientTimeout), ReadTimeout: s.settings.ClientTimeout,
		IdleTimeout: keepAliveTime, MaxHeaderBytes: maxHeaderBytes, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelError),
	}
	s.log.Info("listening", "url", s.address.URL, "address", listener.Addr().String(), "needs_key", s.settings.Keys != "", "version", version.Number)
	s.background.Go(s.findBrowser)
	s.background.Go(s.sweep)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	s.drain()
	last, cancel := context.WithTimeout(context.Background(), shutdownTime)
	defer cancel()
	if web.Shutdown(last) != nil {
		err = errors.Join(err, web.Close())
	}
	return err
}

func newServer(settings Settings, permissions mcp.Permissions, options porthole.Options, log *slog.Logger) (*server, error) {
	settings, err := settings.withDefaults()
	if err == nil {
		err = checkIsolation(settings, permissions, options)
	}
	if err != nil {
		return nil, err
	}
	keys, err := readKeys(settings)
	if err != nil {
		return nil, err
	}
	s := &server{settings: settings, permissions: permissions, options: options, log: log, viewable: map[string]*hostedSession{}, looked: make(chan struct{})}
	if s.tools, err = compat.Choose(settings.Tools); err != nil {
		return nil, err
	}
	for _, k := range keys {
		a := newAccount(k)
		if a.base, err = porthole.New(options); err != nil {
			return nil, err
		}
		a.mcp = sync.OnceValue(func() *mcpEndpoint { return s.newMCPEndpoint(a) })
		s.accounts = append(s.accounts, a)
	}
	if s.folder, err = newFolder(); err != nil {
		return nil, err
	}
	s.life, s.end = context.WithCancel(context.Background())
	s.pool = pool.New(pool.Limits{
		Browsers: settings.MaxBrowsers, Memory: settings.BrowserMemory << 20, Contexts: settings.BrowserSessions, Idle: settings.IdleTimeout,
	}, log)
	s.metrics = newMetrics(s)
	s.noBrowser.Store(true)
	return s, nil
}

// findBrowser downloads one if the machine has none. Until then the server is not ready.
func (s *server) findBrowser() {
	looked := sync.OnceFunc(func() { close(s.looked) })
	for {
		failure := fault.From((*engine.Engine)(s.accounts[0].base).Session().Install(s.life))
		s.noBrowser.Store(failure != nil)
		looked()
		if failure == nil || s.life.Err() != nil {
			return
		}
		s.log.Error("there is no browser; `porthole install` says why", "code", failure.Code)
		if wait.Pause(s.life, installPause) != nil {
			return
		}
	}
}

func (s *server) sweep() {
	for wait.Pause(s.life, sweepEvery) == nil {
		s.expireSessions()
		s.pool.Sweep()
	}
}

// drain refuses new calls and waits for the others. The port stays open meanwhile, so that /ready can say so.
func (s *server) drain() {
	s.mu.Lock()
	s.draining = true
	s.log.Info("draining", "calls", s.running)
	s.mu.Unlock()
	defer time.AfterFunc(s.settings.DrainTimeout, s.end).Stop()
	s.calls.Wait()
	s.end()
}

func (s *server) close() {
	s.end()
	s.background.Wait()
	var closing sync.WaitGroup
	for _, hs := range s.takeSessions(func(*hostedSession) bool { return true }) {
		closing.Go(func() { s.closeSession(hs, "stopping") })
	}
	closing.Wait()
	s.pool.Close()
	errs := []error{s.folder.remove()}
	for _, a := range s.accounts {
		errs = append(errs, a.base.Close())
	}
	if err := errors.Join(errs...); err != nil {
		s.log.Warn("not everything was cleared away", "error", err)
	}
}
