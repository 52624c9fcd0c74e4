package serve

import (
	"net/http"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/version"
)

// lookTime is how long /ready waits for the search for a browser, before it takes that for a download.
const lookTime = time.Second

// health is the answer of the probes.
type health struct {
	Status  string `json:"status"`
	Version string `json:"version"`
}

func serveHealth(w http.ResponseWriter, _ *http.Request) {
	httpapi.WriteJSON(w, http.StatusOK, health{"ok", version.Number})
}

func (s *server) serveReady(w http.ResponseWriter, _ *http.Request) {
	select {
	case <-s.looked:
	case <-time.After(lookTime):
	}
	s.mu.Lock()
	draining := s.draining
	s.mu.Unlock()
	switch {
	case draining:
		httpapi.WriteError(w, errDraining())
	case s.noBrowser.Load():
		httpapi.WriteError(w, fault.New(fault.NoBrowser, "the server has no browser yet").WithHint("Wait for its download, or run `porthole install` on its machine."))
	default:
		httpapi.WriteJSON(w, http.StatusOK, health{"ready", version.Number})
	}
}
