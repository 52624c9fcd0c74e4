package cdp

import (
	"context"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Session reaches one target: the browser, a tab, or a frame in a process of its own.
type Session struct {
	ID string

	conn   *Conn
	parent *Session
	done   chan struct{}

	// Guarded by conn.mu. The slice is replaced, never changed, so it can be walked without the lock.
	err       error
	observers []*func(Event)
}

// Event is a notification from the browser.
type Event struct {
	Method  string
	Session *Session

	params jsontext.Value
}

// Decode reads the event's parameters into a struct.
func (e Event) Decode(into any) error { return json.Unmarshal(e.params, into, jsonOptions) }

// Call sends a command and decodes its reply into result, which may be nil.
func (s *Session) Call(ctx context.Context, method string, params, result any) error {
	return s.Send(method, params).Wait(ctx, result)
}

// Send queues a command and returns at once. Commands are written in the order of their Send.
func (s *Session) Send(method string, params any) *Pending {
	c := s.conn
	call := &Pending{method: method, session: s, done: make(chan struct{})}
	if params == nil {
		params = struct{}{}
	}
	encoded, err := json.Marshal(params, jsonOptions)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.lastID++
	var message []byte
	if err == nil {
		message, err = json.Marshal(command{c.lastID, method, encoded, s.ID}, jsonOptions)
	}
	if s.err != nil {
		err = s.err
	}
	if err != nil {
		call.err = err
		close(call.done)
		return call
	}
	c.pending[c.lastID] = call
	c.outbox.push(message)
	return call
}

type command struct {
	ID        int64          `json:"id"`
	Method    string         `json:"method"`
	Params    jsontext.Value `json:"params"`
	SessionID string         `json:"sessionId,omitempty"`
}

// Subscribe hands the session's events to listen, in order, on a goroutine of their own, until
// cancel is called or the session ends. A slow listener delays nobody else.
func (s *Session) Subscribe(listen func(Event)) (cancel func()) {
	_, cancel = s.subscribe(listen)
	return cancel
}

// Follow is Subscribe, until the session ends, for a listener whose findings others rely on.
// catchUp returns once the listener has dealt with every event that has arrived.
func (s *Session) Follow(listen func(Event)) (catchUp func(context.Context)) {
	tasks, _ := s.subscribe(listen)
	return func(ctx context.Context) {
		reached := make(chan struct{})
		tasks.push(func() { close(reached) })
		select {
		case <-reached:
		case <-s.done:
		case <-ctx.Done():
		}
	}
}

func (s *Session) subscribe(listen func(Event)) (tasks *queue[func()], cancel func()) {
	tasks = newQueue(func(task func()) { task() })
	forget := s.Observe(func(event Event) { tasks.push(func() { listen(event) }) })
	go func() {
		select {
		case <-s.done:
			tasks.stop()
		case <-tasks.stopped:
		}
	}()
	return tasks, func() {
		forget()
		tasks.stop()
	}
}

// Observe calls record on the connection's reader, so that state kept from events is up to date
// before any later reply is delivered. It may Send, but must never wait.
func (s *Session) Observe(record func(Event)) (cancel func()) {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	s.observers = append(slices.Clip(s.observers), &record)
	return func() {
		s.conn.mu.Lock()
		defer s.conn.mu.Unlock()
		s.observers = slices.DeleteFunc(slices.Clone(s.observers), func(o *func(Event)) bool { return o == &record })
	}
}

// Done is closed when the session has ended.
func (s *Session) Done() <-chan struct{} { return s.done }

// Err says why the session ended, or is nil while it lasts.
func (s *Session) Err() error {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	return s.err
}

func (s *Session) notify(event Event) {
	s.conn.mu.Lock()
	observers := s.observers
	s.conn.mu.Unlock()
	for _, record := range observers {
		(*record)(event)
	}
}

func (s *Session) within(ancestor *Session) bool {
	for ; s != nil; s = s.parent {
		if s == ancestor {
			return true
		}
	}
	return false
}
