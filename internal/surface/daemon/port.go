package daemon

import (
	"cmp"
	"net"
	"net/http"
	"strconv"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/surface/httpapi"
)

// listenOnPort binds the session's port, and returns the address that its links have.
func listenOnPort(settings Settings) (net.Listener, access.Address, error) {
	host := cmp.Or(settings.Host, "127.0.0.1")
	listener, err := net.Listen("tcp", net.JoinHostPort(host, strconv.Itoa(settings.Port)))
	if err != nil {
		return nil, access.Address{}, explainListening(host, settings.Port, err)
	}
	address, err := access.AddressOf(host, listener.Addr().(*net.TCPAddr), settings.PublicURL)
	if err != nil {
		listener.Close()
	}
	return listener, address, err
}

// explainListening tells a port that is taken from a host on which no port can be had.
func explainListening(host string, port int, cause error) error {
	other, err := net.Listen("tcp", net.JoinHostPort(host, "0"))
	if err != nil {
		return fault.New(fault.BadRequest, "%s cannot be listened on: %w", host, err).
			WithHint("Give --host one of this machine's addresses, or 0.0.0.0 for all of them.")
	}
	other.Close()
	return fault.New(fault.PortInUse, "port %d cannot be used: %w", port, cause).WithHint("Name another, or leave out --port for a free one.")
}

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
	if err != nil {
		httpapi.WriteError(w, err)
		return
	}
	terms := caller.Terms{Confined: true, AllowEval: h.settings.AllowEval, Files: h.settings.Files, ReadOnly: !grant.Writable}
	httpapi.Answer(caller.With(r.Context(), terms), w, h.client, operation, arguments)
}
