package cdp

import (
	"context"
	"errors"
	"fmt"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/porthole/internal/wait"
)

// Pending is a command that has been sent. Nobody has to wait for it.
type Pending struct {
	method  string
	session *Session
	done    chan struct{}
	reply   []byte
	err     error
}

// Error is the browser's refusal of a command.
type Error struct {
	Method  string `json:"-"`
	Code    int
	Message string
	Data    string
}

func (e *Error) Error() string {
	if e.Data != "" {
		return fmt.Sprintf("%s: %s (%s)", e.Method, e.Message, e.Data)
	}
	return e.Method + ": " + e.Message
}

// Refused reports whether the browser answered with an error, as it does for a node that has gone.
func Refused(err error) bool {
	_, ok := errors.AsType[*Error](err)
	return ok
}

// Done is closed when Wait would return at once.
func (p *Pending) Done() <-chan struct{} { return p.done }

// Answered reports whether Wait would return at once.
func (p *Pending) Answered() bool { return wait.IsClosed(p.done) }

// Session returns the session that the command was sent to.
func (p *Pending) Session() *Session { return p.session }

// Wait decodes the reply into result, which may be nil.
func (p *Pending) Wait(ctx context.Context, result any) error {
	select {
	case <-p.done:
	case <-ctx.Done():
		if !p.Answered() {
			return ctx.Err()
		}
	}
	if p.err != nil {
		return p.err
	}
	if result == nil {
		result = &struct{}{}
	}
	reply := struct {
		Result any `json:"result"`
		// Error is an object, or in WebDriver BiDi a name with the Message beside it.
		Error   jsontext.Value `json:"error"`
		Message string         `json:"message"`
	}{Result: result}
	if err := json.Unmarshal(p.reply, &reply, jsonOptions); err != nil {
		return fmt.Errorf("reading the reply to %s: %w", p.method, err)
	}
	if reply.Error == nil {
		return nil
	}
	refusal := &Error{Method: p.method}
	if json.Unmarshal(reply.Error, refusal, jsonOptions) != nil {
		refusal.Message, refusal.Data = reply.Message, string(reply.Error)
	}
	return refusal
}
