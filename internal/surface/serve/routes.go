package serve

import (
	"net/http"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/viewer"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// uploadTime is for a file that a person sends through the viewer.
const uploadTime = 10 * time.Minute

// keyedHandler answers a caller whose key is known. It writes nothing if it returns an error.
type keyedHandler func(http.ResponseWriter, *http.Request, *account) error

func (s *server) handler() http.Handler {
	routes := http.NewServeMux()
	for _, e := range s.endpoints() {
		if e.open != nil {
			routes.Handle(e.Method+" "+e.Path, e.open)
		} else {
			routes.Handle(e.Method+" "+e.Path, s.keyed(s.paced(e.keyed)))
		}
	}
	routes.Handle("/v1/{name}", s.keyed(s.paced(s.serveOperation)))
	routes.Handle("/mcp", s.keyed(s.serveMCP))
	routes.Handle("/mcp/{$}", s.keyed(s.serveMCP))
	routes.HandleFunc("/view/{id}/", s.serveViewer)
	routes.Handle("GET /openapi.json", document("application/json", s.openAPI))
	reference := document("text/html; charset=utf-8", s.reference)
	routes.Handle("GET /docs", reference)
	routes.Handle("GET /{$}", reference)
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		httpapi.WriteError(w, fault.New(fault.NotFound, "nothing answers %s at this path", r.Method).WithHint("The routes are listed at /docs."))
	})
	return s.observed(func(w http.ResponseWriter, r *http.Request) {
		err := s.address.CheckOrigin(r)
		// On a network a server has names that it cannot know, and there its keys keep out a page that took one.
		if err == nil && !s.address.Open {
			err = s.address.CheckHost(r)
		}
		if err != nil {
			httpapi.WriteError(w, err)
			return
		}
		routes.ServeHTTP(w, r)
	})
}

func (s *server) keyed(handle keyedHandler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		a, err := s.accountOf(r)
		if err == nil {
			w.(*exchange).key = a.name
			// A copy, since the http package goes by the original's body to tell whether it was read.
			metered, body := *r, s.meter(r.Body)
			metered.Body = body
			defer body.release()
			err = handle(w, &metered, a)
		}
		if err != nil {
			httpapi.WriteError(w, err)
		}
	}
}

func (s *server) paced(handle keyedHandler) keyedHandler {
	return func(w http.ResponseWriter, r *http.Request, a *account) error {
		if err := a.pace(time.Now(), 1); err != nil {
			return err
		}
		return handle(w, r, a)
	}
}

func (s *server) serveOperation(w http.ResponseWriter, r *http.Request, a *account) error {
	operation, arguments, err := httpapi.ReadCall(w, r, s.settings.MaxBody)
	if err != nil {
		return err
	}
	outcome, err := s.operate(r.Context(), a, operation, arguments, op.Program, func() string { return r.URL.Query().Get("session") })
	if err == nil {
		httpapi.WriteJSON(w, http.StatusOK, outcome.Value)
	}
	return err
}

// serveViewer needs no key: the viewer checks the token in its own links.
func (s *server) serveViewer(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	hs := s.viewable[r.PathValue("id")]
	s.mu.Unlock()
	if hs == nil {
		viewer.Refuse(w, r, fault.New(fault.SessionNotFound, "this link's session has ended").WithHint("Ask for a new link."))
		return
	}
	if r.Method == http.MethodPost && strings.Contains(r.URL.Path, "/upload/") {
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(uploadTime)) // Else the usual limit stays.
	}
	http.StripPrefix("/view/"+hs.id, hs.session.Viewer).ServeHTTP(w, r)
}

// document serves what write gives, which it asks for once.
func document(contentType string, write func() ([]byte, error)) http.HandlerFunc {
	write = sync.OnceValues(write)
	return func(w http.ResponseWriter, _ *http.Request) {
		data, err := write()
		if err != nil {
			httpapi.WriteError(w, err)
			return
		}
		w.Header().Set("Content-Type", contentType)
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
		_, _ = w.Write(data) // It fails only when the caller has left.
	}
}
