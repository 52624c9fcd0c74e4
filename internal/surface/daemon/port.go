package daemon

import (
	"net/http"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/httpapi"
)

func (h *host) gate() *access.Gate { return session.Of(h.client).Viewer().Gate }

// viewURL returns the owner's link: the same each time, unless it has been revoked by name.
func (h *host) viewURL() string {
	h.mu.Lock()
	defer h.mu.Unlock()
	if !h.gate().Lasts(h.ownLink) {
		h.ownLink = h.gate().Own()
	}
	return h.ownLink.URL
}

// portRoutes are served to whoever holds a token.
func (h *host) portRoutes() http.Handler {
	viewer := session.Of(h.client).Viewer()
	routes := http.NewServeMux()
	routes.Handle("/", viewer)
	routes.Handle("/api/view", viewer)
	routes.HandleFunc("/v1/{name}", h.serveOperation)
	routes.HandleFunc("/api/{name}", h.serveOperation)
	return routes
}

func (h *host) serveOperation(w http.ResponseWriter, r *http.Request) {
	r, grant, err := h.gate().Admit(w, r)
	if err != nil {
		httpapi.WriteError(w, err)
		return
	}
	operation, arguments, err := httpapi.ReadCall(w, r, httpapi.DefaultMaxBody)
	if err == nil && !grant.Writable {
		arguments, err = onlyLooking(operation.Name, arguments)
	}
	if err == nil && operation.Name == "handoff" && !grant.ExpiresAt.IsZero() {
		// Its answer is a new link, with which the caller would outlast their own.
		err = fault.New(fault.Forbidden, "a shared link cannot start a hand-off").WithHint("Use the link that `porthole new` printed, or `porthole handoff`.")
	}
	if err != nil {
		httpapi.WriteError(w, err)
		return
	}
	terms := caller.Terms{Confined: true, AllowEval: h.settings.AllowEval, Files: h.settings.Files, ReadOnly: !grant.Writable}
	httpapi.Answer(caller.With(r.Context(), terms), w, h.client, operation, arguments)
}
