// Package engine is the inside of a porthole.Client: its session, and the rules that hold for every operation.
//
// The root package declares `type Client engine.Engine`. That type has none of Engine's methods, so the public API shows
// none of this, while a surface that hosts a client converts the pointer: (*engine.Engine)(client).
package engine

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/session/provider"
	"example.com/porthole/internal/wait"
)

const defaultTimeout = 30 * time.Second

// Settings are the public options that operations use, beside those of the session.
type Settings struct {
	Timeout  time.Duration
	Log      io.Writer
	MaxCells int

	SearxngURL, BraveKey, BraveAPIURL, BraveURL, DuckDuckGoURL string
}

// Engine must have no exported or embedded field, since that would be public.
type Engine struct {
	settings Settings
	session  *session.Session
	remote   *named.Connection
}

// New returns an Engine. remote is nil unless its operations go to a named session.
func New(settings Settings, local *session.Session, remote *named.Connection) *Engine {
	return &Engine{settings: settings, session: local, remote: remote}
}

// Settings returns those given to New.
func (e *Engine) Settings() Settings { return e.settings }

// Session returns the session in this process.
func (e *Engine) Session() *session.Session { return e.session }

// Remote returns the connection to a named session, or nil.
func (e *Engine) Remote() *named.Connection { return e.remote }

// SecretsGuide tells an agent which secrets the session that runs its steps can type. It is "" if none, or if that does not answer.
func (e *Engine) SecretsGuide(ctx context.Context) string {
	if e.remote == nil {
		return e.session.Secrets.Guide()
	}
	ctx, cancel := context.WithTimeout(ctx, named.AnswerTime)
	defer cancel()
	var status struct{ Secrets string }
	_ = e.remote.Call(ctx, "status", nil, &status) // Its first operation says what is wrong.
	return status.Secrets
}

// Hosted returns a new Engine with e's options and the given hosting. It uses e's cache of robots.txt, so close e last.
func (e *Engine) Hosted(hosting session.Hosting) (*Engine, error) {
	config := e.session.Config
	hosting.Robots = config.Robots
	config.Hosting = hosting
	hosted, err := session.New(config)
	if err != nil {
		return nil, err
	}
	return New(e.settings, hosted, nil), nil
}

// TimeLimit is what one operation may take.
func (e *Engine) TimeLimit(ctx context.Context) time.Duration {
	return cmp.Or(caller.From(ctx).Timeout, e.settings.Timeout, defaultTimeout)
}

// Perform runs work as one operation: within the time limit, and otherwise as PerformUntimed does.
func Perform[Result any](ctx context.Context, e *Engine, work func(context.Context) (*Result, error)) (*Result, error) {
	return PerformUntimed(ctx, e, func(ctx context.Context) (*Result, error) {
		limited, cancel := wait.Limit(ctx, e.TimeLimit(ctx))
		defer cancel()
		return bounded(limited, work)
	})
}

// PerformUntimed runs work, again after installing a browser if it needs one, and masks secrets in whatever comes out.
func PerformUntimed[Result any](ctx context.Context, e *Engine, work func(context.Context) (*Result, error)) (*Result, error) {
	result, err := work(ctx)
	if errors.Is(err, provider.ErrNeedsInstall) {
		if err = e.session.Install(ctx); err == nil {
			result, err = work(ctx)
		}
	}
	e.session.Viewer.Conceal()
	if err != nil {
		// A copy, since a cached error may be shared between calls.
		failure := *fault.From(err)
		e.session.Secrets.MaskFields(&failure)
		return nil, &failure
	}
	e.session.Secrets.MaskFields(result)
	return result, nil
}
