package named

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"net/url"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/wait"
)

// termsHeader carries a call's caller.Terms. Only the owner's socket believes it.
const termsHeader = "Porthole-Terms"

const (
	// AnswerTime separates a busy process from one that is stuck.
	AnswerTime = 5 * time.Second
	// checkEvery is how often a call that waits makes sure that the process is not.
	checkEvery = 500 * time.Millisecond
)

// Connection speaks HTTP to a session's process over its socket.
type Connection struct {
	id        string
	transport *http.Transport
}

// Connect returns a Connection, which dials at each call and so follows a session that was started again.
// It keeps nothing open between calls.
func Connect(id string) *Connection {
	dial := func(ctx context.Context, _, _ string) (net.Conn, error) {
		latest, err := Find(id)
		if err != nil {
			return nil, err
		}
		conn, err := (&net.Dialer{}).DialContext(ctx, "unix", latest.Socket)
		if sandbox.Denied(err) {
			return nil, sandbox.Refusal("connect to the socket of session "+id, err)
		}
		if err != nil && ctx.Err() == nil {
			// Some sandboxes end all that a command started, when it ends.
			return nil, sandbox.Suspect(fault.New(fault.SessionNotFound, "the process of session %s has died", id).
				WithHint("Start it again with `porthole new --id %s`.", id))
		}
		return conn, err
	}
	return &Connection{id: id, transport: &http.Transport{DialContext: dial, DisableKeepAlives: true, DisableCompression: true}}
}

// Call posts request to /v1/NAME, on the terms in ctx, and decodes the answer into result.
func (c *Connection) Call(ctx context.Context, name string, request, result any) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer time.AfterFunc(checkEvery, func() { stop(c.watch(ctx)) }).Stop()
	return c.post(ctx, name, request, result)
}

// watch returns once the session's process has stopped answering, or ctx has ended. The process keeps
// each call's time limit itself, and some calls rightly wait for minutes, so the call has no deadline here.
func (c *Connection) watch(ctx context.Context) error {
	for ctx.Err() == nil {
		limited, cancel := context.WithTimeout(ctx, AnswerTime)
		err := c.post(limited, "status", nil, &struct{}{})
		cancel()
		if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
			return fault.New(fault.Timeout, "session %s runs but does not answer", c.id).WithRetryable(false).
				WithHint("The call may yet be done. End the session with `porthole kill -t %s`, and start it again.", c.id)
		}
		_ = wait.Pause(ctx, checkEvery) // The loop ends with ctx.
	}
	return ctx.Err()
}

func (c *Connection) post(ctx context.Context, name string, request, result any) error {
	body, err := json.Marshal(request)
	if err != nil {
		return fault.New(fault.BadRequest, "%w", err)
	}
	terms, err := json.Marshal(caller.From(ctx))
	if err != nil {
		return err
	}
	post, err := http.NewRequestWithContext(withTellTrace(ctx), http.MethodPost, "http://session/v1/"+name, bytes.NewReader(body))
	if err != nil {
		return err
	}
	post.Header.Set(termsHeader, base64.StdEncoding.EncodeToString(terms))
	response, err := c.transport.RoundTrip(post)
	if err != nil {
		return c.callError(ctx, err)
	}
	defer response.Body.Close()
	var refusal struct{ Error *fault.Error }
	if response.StatusCode != http.StatusOK {
		result = &refusal
	}
	if err := json.NewDecoder(response.Body).Decode(result); err != nil {
		return c.callError(ctx, err)
	}
	if refusal.Error != nil {
		return refusal.Error
	}
	return nil
}

func (c *Connection) callError(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		if frozen, ok := errors.AsType[*fault.Error](context.Cause(ctx)); ok {
			return frozen
		}
		return ctx.Err()
	}
	if known, ok := errors.AsType[*fault.Error](err); ok {
		return known
	}
	// A session that is ended in good order removes its record before it hangs up.
	if _, missing := Find(c.id); fault.Is(missing, fault.SessionNotFound) {
		return fault.New(fault.SessionNotFound, "session %s was ended before it answered", c.id).
			WithHint("The call may or may not have been done. `porthole new --id %s` starts the session again.", c.id)
	}
	return fault.New(fault.BrowserGone, "session %s gave no answer that can be read (%w)", c.id, err).
		WithHint("The call may or may not have been done. `porthole ls` shows whether the session still runs.").WithRetryable(false)
}

// TermsOf returns the terms that Call sent with a request.
func TermsOf(request *http.Request) (caller.Terms, error) {
	var terms caller.Terms
	data, err := base64.StdEncoding.DecodeString(request.Header.Get(termsHeader))
	if err == nil && len(data) > 0 {
		err = json.Unmarshal(data, &terms)
	}
	if err != nil {
		return terms, fault.New(fault.BadRequest, "the %s header cannot be read: %w", termsHeader, err)
	}
	return terms, nil
}

// tellHeader carries, in an interim response, a line for the person who waits for the answer.
const tellHeader = "Porthole-Tell"

// Teller returns the caller.Terms.Tell of a request from Call. It must be used before the answer is written.
func Teller(w http.ResponseWriter) func(string) {
	return func(line string) {
		w.Header().Set(tellHeader, url.QueryEscape(line))
		w.WriteHeader(http.StatusProcessing)
		w.Header().Del(tellHeader)
	}
}

// withTellTrace passes what a session tells to the caller in ctx.
func withTellTrace(ctx context.Context) context.Context {
	tell := caller.From(ctx).Tell
	if tell == nil {
		return ctx
	}
	return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{Got1xxResponse: func(_ int, header textproto.MIMEHeader) error {
		line, err := url.QueryUnescape(header.Get(tellHeader))
		if line != "" {
			tell(line)
		}
		return err
	}})
}
