package daemon

import (
	"net/http"

	"example.com/porthole"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// PortRoutes are what a session's port serves to whoever holds a token.
func PortRoutes(client *porthole.Client, settings Settings) http.Handler {
	viewer := (*engine.Engine)(client).Session().Viewer
	api := portAPI{client, viewer.Gate, settings}
	routes := http.NewServeMux()
	routes.Handle("/", viewer)
	routes.Handle("/api/view", viewer)
	routes.Handle("/v1/{name}", api)
	routes.Handle("/api/{name}", api)
	return routes
}

// portAPI runs operations on the terms of the caller's link.
type portAPI struct {
	client   *porthole.Client
	gate     *access.Gate
	settings Settings
}

func (p portAPI) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	r, grant, err := p.gate.Admit(w, r)
	if err != nil {
		httpapi.WriteError(w, err)
		return
	}
	operation, arguments, err := httpapi.ReadCall(w, r, httpapi.DefaultMaxBody)
	if err == nil && !grant.Writable {
		arguments, err = readOnlyArguments(operation.Name, arguments)
	}
	if err == nil && operation.Name == op.Handoff && !grant.ExpiresAt.IsZero() {
		// Its answer is a new link, with which the caller would outlast their own.
		err = fault.New(fault.Forbidden, "a shared link cannot start a hand-off").WithHint("Use the link that `porthole new` printed, or `porthole handoff`.")
	}
	if err == nil && operation.Name == op.Flow && !grant.ExpiresAt.IsZero() {
		// Flows are the owner's, and outlast the session that was shared.
		err = fault.New(fault.Forbidden, "a shared link cannot use flows").WithHint("Use the link that `porthole new` printed, or `porthole flow`.")
	}
	if err != nil {
		httpapi.WriteError(w, err)
		return
	}
	terms := caller.Terms{Confined: true, AllowEval: p.settings.AllowEval, Files: p.settings.Files, ReadOnly: !grant.Writable}
	outcome, err := operation.CallJSON(caller.With(r.Context(), terms), p.client, arguments, op.Program)
	httpapi.Answer(w, outcome, err)
}
