// Package cdp is a thin client of the Chrome DevTools Protocol, with flat sessions.
// It carries WebDriver BiDi too, whose messages are framed alike.
package cdp

import (
	"bytes"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/porthole/internal/fault"
)

// Params are a command's arguments.
type Params = map[string]any

// A page's strings may hold lone surrogates. Names match in any case, so that structs need no tags.
var jsonOptions = json.JoinOptions(
	jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true))

// transport carries whole messages. One goroutine reads and one writes.
type transport interface {
	read() ([]byte, error)
	write(message []byte) error
	close()
}

// Conn is a connection to one browser.
type Conn struct {
	// Root is the browser's own session.
	Root *Session

	transport transport
	outbox    *queue[[]byte]
	// heard is set by each message, and cleared by watch.
	heard atomic.Bool

	mu       sync.Mutex
	lastID   int64
	pending  map[int64]*Pending
	sessions map[string]*Session
}

func newConn(t transport) *Conn {
	c := &Conn{transport: t, pending: map[int64]*Pending{}, sessions: map[string]*Session{}}
	c.Root = c.addSession("", nil)
	c.outbox = newQueue(func(message []byte) {
		if err := t.write(message); err != nil {
			c.Close()
		}
	})
	go c.readAll()
	go c.watch()
	return c
}

// Session returns an attached session, or nil.
func (c *Conn) Session(id string) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.sessions[id]
}

// Close ends the connection and fails every pending call.
func (c *Conn) Close() {
	c.CloseFor(fault.New(fault.BrowserGone, "the browser has closed or crashed").WithHint("Try again: a new one is started."))
}

// CloseFor is Close with the error that those calls get.
func (c *Conn) CloseFor(cause error) {
	c.endSession("", cause)
	c.outbox.stop()
	c.transport.close()
}

func (c *Conn) readAll() {
	defer c.Close()
	for {
		message, err := c.transport.read()
		if err != nil {
			return
		}
		c.heard.Store(true)
		c.dispatch(message)
	}
}

func (c *Conn) dispatch(message []byte) {
	if id, ok := replyID(message); ok {
		c.deliver(id, message)
		return
	}
	var envelope struct {
		ID        int64          `json:"id"`
		Method    string         `json:"method"`
		Params    jsontext.Value `json:"params"`
		SessionID string         `json:"sessionId"`
	}
	if json.Unmarshal(message, &envelope, jsonOptions) != nil {
		c.Close() // Whatever is at the other end is not a browser, and a call would wait for ever.
		return
	}
	if envelope.Method == "" {
		c.deliver(envelope.ID, message)
	} else if session := c.Session(envelope.SessionID); session != nil {
		event := Event{Method: envelope.Method, Session: session, params: envelope.Params}
		c.trackSessions(event)
		session.notify(event)
	}
}

// replyID reads the id that Chromium writes first, so that a large reply is parsed only by its caller.
func replyID(message []byte) (int64, bool) {
	rest, ok := bytes.CutPrefix(message, []byte(`{"id":`))
	if !ok {
		return 0, false
	}
	digits, _, _ := bytes.Cut(rest, []byte(","))
	id, err := strconv.ParseInt(string(digits), 10, 64)
	return id, err == nil
}

func (c *Conn) deliver(id int64, message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if call := c.pending[id]; call != nil {
		delete(c.pending, id)
		call.reply = message
		close(call.done)
	}
}

func (c *Conn) trackSessions(event Event) {
	var target struct{ SessionID string }
	switch event.Method {
	case "Target.attachedToTarget":
		if event.Decode(&target) == nil {
			c.addSession(target.SessionID, event.Session)
		}
	case "Target.detachedFromTarget":
		if event.Decode(&target) == nil && target.SessionID != "" {
			c.endSession(target.SessionID, fault.Hinted(fault.New(fault.TabGone, "the tab or frame has closed"), "List the tabs, or <map the page> again."))
		}
	case "Inspector.targetCrashed":
		// A crashed renderer never answers, though its session lives on.
		c.mu.Lock()
		defer c.mu.Unlock()
		c.failPending(event.Session, ErrCrashed())
	}
}

// ErrCrashed returns the error of a call to a renderer that has died.
func ErrCrashed() error {
	return fault.New(fault.TabGone, "the page crashed").
		WithHint("Try again to have it loaded afresh, or go to another address.").WithDetails(fault.Details{Reason: "crashed"})
}

func (c *Conn) addSession(id string, parent *Session) *Session {
	c.mu.Lock()
	defer c.mu.Unlock()
	session := &Session{ID: id, conn: c, parent: parent, done: make(chan struct{})}
	if parent != nil && parent.err != nil {
		return nil
	}
	c.sessions[id] = session
	return session
}

// endSession ends a session and those attached through it.
func (c *Conn) endSession(id string, cause error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	ended := c.sessions[id]
	for _, session := range c.sessions {
		if session.within(ended) {
			delete(c.sessions, session.ID)
			session.err = cause
			close(session.done)
			c.failPending(session, cause)
		}
	}
}

func (c *Conn) failPending(session *Session, cause error) {
	for id, call := range c.pending {
		if call.session == session {
			delete(c.pending, id)
			call.err = cause
			close(call.done)
		}
	}
}
