// Package viewer lets a person watch and drive a session's browser from a web page.
//
// One loop follows the current tab for as long as anybody is connected, and tells every connection
// what it finds. Each connection has its own pace, so a slow one holds up nobody.
package viewer

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/viewer/frames"
	"example.com/porthole/internal/session/viewer/page"
)

// Session is what a Viewer shows.
type Session struct {
	Name string
	// Running returns the browser if there is one, and Start starts it if need be.
	Running func() *tab.Context
	Start   func(context.Context) (*tab.Context, error)
	Refs    *refs.Table
	Secrets *secret.Store
	Journal *journal.Journal
	// Touched is told of each click or key, so that a dialog which a person opens is not closed as a pop-up.
	Touched func(*tab.Tab)
	// SignedIn is told each address at which a person finished a hand-off.
	SignedIn func(address string)
	// Pixels, if set, serves xpra's client, which then stands in for the screencast for writable links.
	Pixels http.Handler
	// Screen is the size of xpra's.
	Screen tab.Viewport
}

// Viewer is the http.Handler of the viewer's page and its websocket. All its addresses are relative,
// so it can be mounted under any prefix, which must be stripped.
type Viewer struct {
	Gate *access.Gate

	session Session
	before  beforeInput
	routes  func() *http.ServeMux
	// life ends at Close, and with it all work for connections.
	life context.Context
	end  context.CancelFunc
	// wake has the loop look at the browser now.
	wake   chan struct{}
	person person
	fitted fitted

	mu          sync.Mutex
	connections map[*connection]bool
	following   bool
	// shown is the tab on screen, with its screencast and its last frame.
	shown *tab.Tab
	cast  *frames.Cast
	frame []byte
	// probes are in the tabs that a person could drive.
	probes    map[*tab.Tab]*page.Probe
	questions []*question
	asked     int
	// resending is the tab whose form a person has just agreed to send again.
	resending *tab.Tab
	warning   string
	// downloads are those of the browser, and of any that was lost before it.
	downloads []download
	offered   int
	uploads   string
	// stopJanitor ends what would remove the uploads after a SIGKILL.
	stopJanitor func()
	handoff     *Handoff
	// server is nil unless the viewer had to open a port of its own.
	server *http.Server
}

// New returns a Viewer, which does nothing until somebody connects.
func New(session Session) *Viewer {
	v := &Viewer{
		Gate: access.NewGate(), session: session, wake: make(chan struct{}, 1),
		connections: map[*connection]bool{}, probes: map[*tab.Tab]*page.Probe{}, fitted: fitted{tabs: map[*tab.Tab]screen{}},
	}
	v.life, v.end = context.WithCancel(context.Background())
	v.routes = sync.OnceValue(v.newRoutes)
	return v
}

// Watched reports whether anybody is connected.
func (v *Viewer) Watched() bool { return v.anybody(func(*connection) bool { return true }) }

// driven reports whether somebody is connected who could answer a page's question.
func (v *Viewer) driven() bool {
	return v.anybody(func(c *connection) bool { return c.grant.Writable })
}

func (v *Viewer) anybody(matches func(*connection) bool) bool {
	return slices.ContainsFunc(v.connected(), matches)
}

// Close ends every link and connection, and removes the files that people uploaded.
func (v *Viewer) Close() (err error) {
	v.end()
	v.Gate.Close()
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.server != nil {
		err = v.server.Close()
	}
	if v.uploads == "" {
		return err
	}
	defer v.stopJanitor()
	if failure := os.RemoveAll(v.uploads); failure != nil {
		return errors.Join(err, fmt.Errorf("removing uploaded files: %w", failure))
	}
	return err
}

// Closed reports whether the session has ended.
func (v *Viewer) Closed() bool { return v.life.Err() != nil }

func (v *Viewer) refresh() { signal(v.wake) }

// signal leaves a mark in a channel with room for one, unless there is one already.
func signal(marks chan<- struct{}) {
	select {
	case marks <- struct{}{}:
	default:
	}
}

func (v *Viewer) join(c *connection) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.connections[c] = true
	if v.frame != nil {
		c.offer(v.frame)
	}
	if !v.following {
		v.following = true
		go v.follow()
	}
	v.refresh()
}

func (v *Viewer) leave(c *connection) {
	v.mu.Lock()
	defer v.mu.Unlock()
	delete(v.connections, c)
	v.refresh()
}

// tell sends a message to everybody, and tellDrivers to those whose link is writable.
func (v *Viewer) tell(m message)        { v.tellWhere(m, false) }
func (v *Viewer) tellDrivers(m message) { v.tellWhere(m, true) }

func (v *Viewer) tellWhere(m message, writableOnly bool) {
	data := m.encode()
	v.mu.Lock()
	defer v.mu.Unlock()
	for c := range v.connections {
		if c.grant.Writable || !writableOnly {
			c.send(data)
		}
	}
}

func (v *Viewer) showFrame(frame *frames.Frame) {
	data := frame.Message()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.frame = data
	for c := range v.connections {
		c.offer(data)
	}
}

func (v *Viewer) shownTab() *tab.Tab {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.shown
}
