package session

import (
	"context"
	"errors"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/viewer"
)

// headerTime is how long a request to the viewer's own port may take to say what it wants.
const headerTime = 30 * time.Second

// viewing is the session's share in being watched and driven by people.
type viewing struct {
	// viewer is nil until somebody asks for it.
	viewer atomic.Pointer[viewer.Viewer]

	mu sync.Mutex
	// server is nil unless the session had to open a port of its own.
	server *http.Server
	// handoff is the last one, until its outcome has been given.
	handoff *viewer.Handoff
}

// Viewer returns the handler of the session's live view. Whoever mounts it must publish its address to its Gate.
func (s *Session) Viewer() *viewer.Viewer {
	if existing := s.viewing.viewer.Load(); existing != nil {
		return existing
	}
	s.viewing.viewer.CompareAndSwap(nil, viewer.New(viewer.Session{
		Name: s.name, Running: s.running, Start: s.Browser,
		Touched: func(t *tab.Tab) { s.consent.Touched(t, "") },
		Refs:    s.refs, Secrets: s.secrets, Journal: s.journal, SignedIn: s.liftRobots,
		Pixels: s.config.Display.Pixels, Screen: tab.Viewport{Width: s.config.Display.Width, Height: s.config.Display.Height},
	}))
	return s.viewing.viewer.Load()
}

// Display is a screen other than the machine's own, on which the browser opens its windows.
type Display struct {
	// Args and Env are for the browser.
	Args, Env     []string
	Width, Height int
	// Pixels shows the screen to the viewer.
	Pixels http.Handler
}

// UseDisplay must come before any operation, and needs a browser with windows.
func (s *Session) UseDisplay(display Display) { s.config.Display = display }

// Share returns a link to the viewer. A session that is served on no port opens one, on loopback.
func (s *Session) Share(writable bool, ttl time.Duration) (access.Link, error) {
	if err := s.publish(); err != nil {
		return access.Link{}, err
	}
	return s.Viewer().Gate.Share(writable, ttl), nil
}

// beginHandoff is Share for a hand-off: the viewer shows the reason and a Done button.
func (s *Session) beginHandoff(reason string) (*viewer.Handoff, error) {
	if err := s.publish(); err != nil {
		return nil, err
	}
	return s.Viewer().Ask(reason), nil
}

func (s *Session) publish() error {
	v := s.Viewer()
	s.viewing.mu.Lock()
	defer s.viewing.mu.Unlock()
	if v.Gate.Published() != nil {
		return nil
	}
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return fault.New(fault.PortInUse, "no port can be opened for the viewer: %w", err)
	}
	v.Gate.Publish(access.Address{URL: "http://" + port.Addr().String() + "/"})
	s.viewing.server = &http.Server{Handler: v, ReadHeaderTimeout: headerTime}
	go s.viewing.server.Serve(port) //nolint:errcheck // it ends only when it is closed
	return nil
}

func (s *Session) closeViewer() (err error) {
	if v := s.viewing.viewer.Load(); v != nil {
		err = v.Close()
	}
	s.viewing.mu.Lock()
	defer s.viewing.mu.Unlock()
	if s.viewing.server != nil {
		err = errors.Join(err, s.viewing.server.Close())
	}
	return err
}

// yieldToPerson holds an agent's step while a person is using the tab.
func (s *Session) yieldToPerson(ctx context.Context, t *tab.Tab, step action.Step, target *dom.Node) error {
	v := s.viewing.viewer.Load()
	if v == nil || step.Do == "wait" {
		return nil
	}
	return v.BeforeStep(ctx, t, step.Do, target)
}

// newsOfPerson returns what people have done since the agent's last answer, or "".
func (s *Session) newsOfPerson() string {
	v := s.viewing.viewer.Load()
	if v == nil {
		return ""
	}
	v.Conceal()
	return v.TakeNews()
}

// ConcealTyping has the secrets that a person is typing masked in all that is given out from now on.
func (s *Session) ConcealTyping() {
	if v := s.viewing.viewer.Load(); v != nil {
		v.Conceal()
	}
}
