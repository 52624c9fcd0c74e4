package daemon

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"

	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/sandbox"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/named"
	"example.com/porthole/internal/surface/compat"
	"example.com/porthole/internal/surface/httpapi"
)

// maxSocketPath is the longest path of a socket that every system takes.
const maxSocketPath = 100

// ownerRoutes are served on the socket, which only the session's owner can open.
func (h *host) ownerRoutes(stop func()) http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("/v1/status", func(w http.ResponseWriter, _ *http.Request) {
		status := statusOf(h.record, stateRunning)
		status.ViewURL, status.Secrets = h.viewURL(), (*engine.Engine)(h.client).Session().Secrets.Guide()
		httpapi.WriteJSON(w, http.StatusOK, status)
	})
	routes.Handle("/v1/share", ownerCall(h.share))
	routes.Handle("/v1/revoke", ownerCall(h.revoke))
	routes.HandleFunc("/v1/kill", func(http.ResponseWriter, *http.Request) { stop() })
	operations := http.NewServeMux()
	operations.Handle("/v1/", httpapi.Operations(h.client))
	operations.Handle("/v1/"+compat.Route, compat.Handler(h.client))
	routes.HandleFunc("/v1/", func(w http.ResponseWriter, r *http.Request) {
		terms, err := named.TermsOf(r)
		if err != nil {
			httpapi.WriteError(w, err)
			return
		}
		terms.Files, terms.Tell = cmp.Or(terms.Files, h.settings.Files), named.Teller(w)
		operations.ServeHTTP(w, r.WithContext(caller.With(r.Context(), terms)))
	})
	return routes
}

// listenOnSocket puts the socket in an owner-only folder: the session's, or a temporary one if that path is too long.
func listenOnSocket(folder string) (net.Listener, error) {
	const name = "socket"
	if len(filepath.Join(folder, name)) > maxSocketPath {
		var err error
		if folder, err = os.MkdirTemp("", "ph"); err != nil {
			return nil, home.WriteError(os.TempDir(), err)
		}
	}
	path := filepath.Join(folder, name)
	_ = os.Remove(path) // one that a dead process left; Listen says so if it is still there
	listener, err := net.Listen("unix", path)
	if sandbox.Denied(err) {
		return nil, sandbox.Refusal("listen on the socket "+path, err)
	}
	if err == nil {
		err = os.Chmod(path, 0o600)
	}
	if err != nil {
		return nil, home.WriteError(path, fmt.Errorf("listening: %w", err))
	}
	return listener, nil
}

// ownerCall serves a route of the owner's socket. No link, however writable, reaches these.
func ownerCall[Request, Result any](do func(Request) (Result, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request Request
		if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
			httpapi.WriteError(w, fault.New(fault.BadRequest, "%w", err))
		} else if result, err := do(request); err != nil {
			httpapi.WriteError(w, err)
		} else {
			httpapi.WriteJSON(w, http.StatusOK, result)
		}
	}
}
