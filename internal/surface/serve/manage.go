package serve

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"mime"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/surface/httpapi"
	"example.com/porthole/internal/surface/op"
)

// SessionList holds a key's sessions.
type SessionList struct {
	Sessions []SessionStatus `json:"sessions"`
}

// SessionStatus describes a session. ID stands for it in the log.
type SessionStatus struct {
	Name      string    `json:"name"`
	ID        string    `json:"id"`
	ExpiresAt time.Time `json:"expires_at"`
}

// ShareRequest asks for a link to a session's viewer.
type ShareRequest struct {
	Writable bool    `json:"writable" help:"Let the link's holder drive the browser"`
	TTL      float64 `json:"ttl" help:"The seconds that the link lasts (default 3600)"`
}

// maxTTL is beyond any session's likely life.
const maxTTL = 365 * day

// Done is the answer of a route that has no more to tell.
type Done struct {
	OK bool `json:"ok"`
}

// withJSON makes a route of a function. An empty body is the zero request.
func withJSON[Request, Result any](s *server, do func(*http.Request, *account, Request) (Result, error)) keyedHandler {
	return func(w http.ResponseWriter, r *http.Request, a *account) error {
		body, err := httpapi.ReadBody(w, r, s.settings.MaxBody)
		if err != nil {
			return err
		}
		var request Request
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&request); err != nil && len(bytes.TrimSpace(body)) > 0 {
			return fault.New(fault.BadRequest, "the body cannot be read: %s", strings.TrimPrefix(err.Error(), "json: ")).WithHint("Its fields are listed at /docs.")
		}
		result, err := do(r, a, request)
		if failure := fault.From(err); failure != nil && failure.Details.Reason == unverified {
			httpapi.WriteJSON(w, http.StatusUnprocessableEntity, op.Refusal{Error: failure})
			return nil
		}
		if err == nil {
			httpapi.WriteJSON(w, http.StatusOK, result)
		}
		return err
	}
}

func (s *server) usage(_ *http.Request, a *account, _ struct{}) (Usage, error) {
	usage := a.usage(time.Now())
	s.mu.Lock()
	defer s.mu.Unlock()
	usage.Sessions = len(a.sessions)
	return usage, nil
}

func (s *server) listSessions(_ *http.Request, a *account, _ struct{}) (SessionList, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := []SessionStatus{}
	for _, t := range a.sessions {
		list = append(list, SessionStatus{t.name, t.id, t.lastUsed.Add(s.settings.IdleTimeout).UTC().Truncate(time.Second)})
	}
	slices.SortFunc(list, func(a, b SessionStatus) int { return cmp.Compare(a.Name, b.Name) })
	return SessionList{list}, nil
}

func (s *server) deleteSession(r *http.Request, a *account, _ struct{}) (Done, error) {
	if !s.endSession(a, r.PathValue("session")) {
		return Done{}, errNoSession()
	}
	return Done{true}, nil
}

// errNoSession is the same whether or not another key has one of that name.
func errNoSession() error {
	return fault.New(fault.SessionNotFound, "this key has no session of that name").WithHint("GET /v1/sessions lists them.")
}

// named returns the session in a request's path, and counts the request as a use of it.
func (s *server) named(r *http.Request, a *account) (*tenant, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	t := a.sessions[r.PathValue("session")]
	if t == nil {
		return nil, errNoSession()
	}
	t.lastUsed = time.Now()
	return t, nil
}

func (s *server) share(r *http.Request, a *account, request ShareRequest) (access.Link, error) {
	t, err := s.named(r, a)
	if err != nil {
		return access.Link{}, err
	}
	if request.TTL < 0 || request.TTL > maxTTL.Seconds() {
		return access.Link{}, fault.New(fault.BadRequest, "ttl must be a number of seconds, up to a year").WithHint("Leave it out for an hour.")
	}
	return t.session().Share(request.Writable, cmp.Or(time.Duration(request.TTL*float64(time.Second)), access.DefaultTTL))
}

func (s *server) revoke(r *http.Request, a *account, _ struct{}) (Done, error) {
	t, err := s.named(r, a)
	if err == nil {
		t.session().Viewer().Gate.RevokeAll("this link was revoked")
	}
	return Done{true}, err
}

// fileName returns the name in a request's path, if it is that of a file right in a folder.
func fileName(r *http.Request) (string, error) {
	name := r.PathValue("file")
	if name == "." || !filepath.IsLocal(name) || strings.ContainsAny(name, "/\\\x00") {
		return "", fault.New(fault.BadRequest, "that is not a file's name").WithHint("Give one without a folder, such as report.pdf.")
	}
	return name, nil
}

func (s *server) getFile(w http.ResponseWriter, r *http.Request, a *account) error {
	name, err := fileName(r)
	if err != nil {
		return err
	}
	t, err := s.named(r, a)
	if err != nil {
		return err
	}
	missing := fault.New(fault.NotFound, "this session has no file %q", name).WithHint("Give the last part of the path that act reported.")
	file, err := os.OpenInRoot(t.files, name)
	if err != nil {
		return missing
	}
	defer file.Close()
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return missing
	}
	// A site chose these bytes, so no browser may take them for a page of this origin.
	w.Header().Set("Content-Type", "application/octet-stream")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	http.ServeContent(w, r, "", time.Time{}, file)
	return nil
}

func (s *server) putFile(w http.ResponseWriter, r *http.Request, a *account) error {
	name, err := fileName(r)
	if err != nil {
		return err
	}
	data, err := httpapi.ReadBody(w, r, s.settings.MaxBody)
	if err != nil {
		return err
	}
	err = s.run(r.Context(), call{a, "put_file", r.PathValue("session")}, func(_ context.Context, t *tenant) error {
		return home.WriteFile(filepath.Join(t.files, name), data)
	})
	if err == nil {
		httpapi.WriteJSON(w, http.StatusOK, Done{true})
	}
	return err
}
