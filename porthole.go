// Package porthole gives an AI agent a real browser.
//
// A [Client] reads any page as a small map, acts on it and tells what really changed. Each of its
// operations is also a command, an MCP tool and an HTTP route, with the same arguments and results.
//
// Every request that the client or its browser makes passes one guard, which by default refuses
// addresses on this machine and on private networks: see [Options].
package porthole

import (
	"context"
	"fmt"
	"io"

	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
)

//go:generate go run ./internal/jsbundle
//go:generate go run ./internal/publish

// Client holds one browser with its tabs, cookies and refs. The browser starts when it is first
// needed, and is downloaded if the machine has none. A Client is safe for concurrent use: calls on
// one tab take turns, and calls on different tabs run at once.
type Client engine.Engine

func (c *Client) engine() *engine.Engine    { return (*engine.Engine)(c) }
func (c *Client) session() *session.Session { return c.engine().Session() }

// New checks the options and returns a Client. Close it to end its browser.
func New(options Options) (*Client, error) {
	config, err := options.sessionConfig()
	if err != nil {
		return nil, err
	}
	var remote *named.Connection
	if options.Session != "" {
		if remote, err = attach(options); err != nil {
			return nil, err
		}
	}
	started, err := session.New(config)
	if err != nil {
		return nil, err
	}
	client := (*Client)(engine.New(options.settings(), started, remote))
	for _, note := range started.Logins.Notes {
		client.teller(context.Background())("note: " + note)
	}
	return client, nil
}

// Close ends the browser, unless the Client only attached to it.
func (c *Client) Close() error {
	return c.session().Close()
}

// Source says which page an operation is about. The zero Source is the current tab.
type Source struct {
	// URL is opened in the browser. Beside HTML, File or Reader it only names the page's address.
	URL string `json:"url,omitempty" help:"The page to open, or the address of a page given as a file or as HTML" tool:"page to load; leave out for the current tab"`
	// HTML, File and Reader give a saved page, which is read without a browser. The last two may be gzipped.
	HTML   string    `json:"html,omitempty" flag:"-" help:"The page's markup, which is read without a browser" tool:"markup to read instead"`
	File   string    `json:"-"`
	Reader io.Reader `json:"-"`
	// Tab is the id of the tab to use instead of the current one.
	Tab string `json:"tab,omitempty" help:"The tab to use instead of the current one"`
	// NoRender fetches URL over plain HTTP, so that no script runs.
	NoRender bool `json:"no_render,omitempty" help:"Fetch the URL over plain HTTP, without a browser" tool:"-"`
}

// open loads a source. For a later part of a result, a tab that already shows the page is left as it is.
func (c *Client) open(ctx context.Context, source Source, part int) (*session.Page, error) {
	return c.session().Open(ctx, session.Source(source), part > 1)
}

// perform runs an operation, here or in the named session that the Client is attached to.
func perform[Request, Result any](
	ctx context.Context, c *Client, request Request, run func(context.Context, Request) (*Result, error),
) (*Result, error) {
	if c.engine().Remote() != nil && !namesLocalFile(request) {
		return forward[Result](ctx, c, request)
	}
	work := func(ctx context.Context) (*Result, error) {
		result, err := run(ctx, request)
		if err == nil {
			keepReading(ctx, c, request)
		}
		return result, err
	}
	if _, isFlow := any(request).(FlowRequest); isFlow {
		return engine.PerformUntimed(ctx, c.engine(), work) // The limit holds for each of its steps.
	}
	if read, ok := any(request).(ReadRequest); ok && read.Login {
		return engine.PerformUntimed(ctx, c.engine(), work) // The limit holds for each of its loads, and not for the person.
	}
	return engine.Perform(ctx, c.engine(), work)
}

// teller returns the way to show a line to the person who waits for a call.
func (c *Client) teller(ctx context.Context) func(string) {
	if tell := caller.From(ctx).Tell; tell != nil {
		return tell
	}
	return func(line string) {
		if log := c.engine().Settings().Log; log != nil {
			fmt.Fprintln(log, line)
		}
	}
}
