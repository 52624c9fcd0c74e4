package serve

import (
	"context"
	"runtime/debug"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/op"
)

// maxCallTime bounds a call whatever timeout it asks for, since it holds one of few places.
const maxCallTime = 10 * time.Minute

// call is one use of a session, over MCP or /v1.
type call struct {
	account *account
	// name is the operation's, and session is empty for one that lasts for this call alone.
	name, session string
}

// operate runs an operation in the session that its arguments name, else in the one that unnamed gives.
func (s *server) operate(ctx context.Context, a *account, operation *op.Op, arguments []byte, reader op.Reader, unnamed func() string) (*op.Outcome, error) {
	name, arguments, err := op.CutSession(arguments)
	if err != nil {
		return nil, err
	}
	if name == "" {
		name = unnamed()
	}
	if name == "" && operation.Name == op.Handoff {
		return nil, fault.New(fault.BadRequest, "a hand-off needs a session, or its link would end with this call").
			WithHint(`Give the "session" in which the page was opened.`)
	}
	var outcome *op.Outcome
	err = s.run(ctx, call{a, operation.Name, name}, func(ctx context.Context, hs *hostedSession) (err error) {
		if outcome, err = operation.CallJSON(ctx, hs.client, arguments, reader); err != nil {
			return err
		}
		return outcome.Failure
	})
	if outcome != nil {
		return outcome, nil
	}
	return nil, err
}

// run gives work its session, within the server's and the key's limits, and accounts for it.
func (s *server) run(ctx context.Context, c call, work func(context.Context, *hostedSession) error) (err error) {
	began, id := time.Now(), ""
	defer func() { s.noteCall(c, id, time.Since(began), err) }()
	if err := s.enter(c); err != nil {
		return err
	}
	defer s.calls.Done()
	place := &place{leave: func() { s.leave(c.account) }}
	place.holders.Add(1)
	defer place.release()
	hs, err := s.hold(c.account, c.session)
	if err != nil {
		return err
	}
	id = hs.id
	defer func() {
		// MCP runs a tool on a goroutine of its own, where a panic would end every other caller's session.
		if recover() != nil {
			s.log.Error("call panicked", "operation", c.name, "stack", string(debug.Stack()))
			err = fault.New(fault.Internal, "%s failed inside porthole", c.name).WithHint("The server's log says where.")
		}
		s.release(hs, err == nil)
	}()
	terms := caller.From(ctx)
	terms.Confined, terms.AllowEval, terms.Files = true, s.permissions.AllowEval, hs.files
	terms.Overrun = place.holdUntil
	ctx, cancel := context.WithTimeout(caller.With(ctx, terms), maxCallTime)
	defer cancel()
	defer context.AfterFunc(s.life, cancel)()
	return work(ctx, hs)
}

func (s *server) enter(c call) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.refusal(c.account); err != nil {
		return err
	}
	c.account.count(c.name)
	c.account.running++
	s.running++
	s.calls.Add(1)
	return nil
}

func (s *server) leave(a *account) {
	s.mu.Lock()
	defer s.mu.Unlock()
	a.running--
	s.running--
}

// place is a call's share of max_calls. It is kept until the call's work has ended, which may be after its answer.
type place struct {
	holders atomic.Int32
	leave   func()
}

func (p *place) holdUntil(ended <-chan struct{}) {
	p.holders.Add(1)
	go func() {
		<-ended
		p.release()
	}()
}

func (p *place) release() {
	if p.holders.Add(-1) == 0 {
		p.leave()
	}
}

// checkRoom says whether a call would be let in now, without taking a place.
func (s *server) checkRoom(a *account) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.refusal(a)
}

// refusal needs the server's lock.
func (s *server) refusal(a *account) error {
	share := s.settings.MaxCalls
	if len(s.accounts) > 1 {
		share -= share / 4 // One key's flood leaves room for the others.
	}
	switch {
	case s.draining:
		return errDraining()
	case s.running >= s.settings.MaxCalls || a.running >= share:
		return overloaded("max_calls", "the server is running all the calls that it may")
	default:
		return a.checkQuota(time.Now())
	}
}

func errDraining() error { return overloaded("", "the server is stopping") }

func overloaded(limit, message string) error {
	return fault.New(fault.Overloaded, "%s", message).WithHint("Try again shortly.").WithDetails(fault.Details{Limit: limit, RetryAfterSeconds: 1})
}
