package compat

import (
	"cmp"
	"context"
	"net/http"
	"path"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/mcp"
	"example.com/porthole/internal/surface/op"
)

// Route is where, under /v1/, a named session's socket has Handler.
const Route = "compat/"

// relayed is an Outcome on its way out of a named session.
type relayed struct {
	Text    string
	Image   *op.Image
	Failure *fault.Error
}

// InSession has the other systems' tools run in the process of the session that options name, where its tabs are.
func InSession(tools mcp.Tools, options porthole.Options) mcp.Tools {
	for i, local := range tools.Operations {
		if op.Named(local.Name) != nil {
			continue
		}
		tools.Operations[i] = local.RunBy(func(ctx context.Context, request any) (*op.Outcome, error) {
			terms := caller.From(ctx)
			terms.Name, terms.Timeout = cmp.Or(options.User, terms.Name), cmp.Or(terms.Timeout, options.Timeout)
			var answer relayed
			if err := named.Connect(options.Session).Call(caller.With(ctx, terms), Route+local.Name, request, &answer); err != nil {
				return nil, err
			}
			outcome := textual(answer.Text)
			outcome.Image = answer.Image
			return failing(answer.Failure)(outcome, nil)
		})
	}
	return tools
}

// Handler is the other end of InSession. Whoever mounts it puts the caller's terms in the request's context.
func Handler(client *porthole.Client) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		outcome, err := runPosted(w, r, client)
		if err != nil {
			httpapi.WriteError(w, err)
			return
		}
		httpapi.WriteJSON(w, http.StatusOK, relayed{outcome.Text(), outcome.Image, fault.From(outcome.Failure)})
	})
}

func runPosted(w http.ResponseWriter, r *http.Request, client *porthole.Client) (*op.Outcome, error) {
	arguments, err := httpapi.ReadBody(w, r, httpapi.DefaultMaxBody)
	if err != nil {
		return nil, err
	}
	name := path.Base(r.URL.Path)
	for _, s := range sets() {
		if found := op.Find(s.tools(), name); found != nil {
			return found.CallForwarded(r.Context(), client, arguments, op.Model)
		}
	}
	return nil, fault.New(fault.NotFound, "this session has no tool %q", name).WithHint("Start the session again with this version of porthole.")
}
