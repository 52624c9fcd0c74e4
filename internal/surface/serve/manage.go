package serve

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session/access"
)

// sessionList holds a key's sessions.
type sessionList struct {
	Sessions []sessionStatus `json:"sessions"`
}

// sessionStatus describes a session. ID stands for it in the log.
type sessionStatus struct {
	Name      string    `json:"name"`
	ID        string    `json:"id"`
	ExpiresAt time.Time `json:"expires_at"`
}

// shareRequest asks for a link to a session's viewer.
type shareRequest struct {
	Writable bool    `json:"writable" help:"Let the link's holder drive the browser"`
	TTL      float64 `json:"ttl" help:"The seconds that the link lasts (default 3600)"`
}

// maxTTL is beyond any session's likely life.
const maxTTL = 365 * day

func (s *server) usage(_ *http.Request, a *account, _ struct{}) (keyUsage, error) {
	usage := a.usage(time.Now())
	s.mu.Lock()
	defer s.mu.Unlock()
	usage.Sessions = len(a.sessions)
	return usage, nil
}

func (s *server) listSessions(_ *http.Request, a *account, _ struct{}) (sessionList, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	list := []sessionStatus{}
	for _, hs := range a.sessions {
		list = append(list, sessionStatus{hs.name, hs.id, hs.lastUsed.Add(s.settings.IdleTimeout).UTC().Truncate(time.Second)})
	}
	slices.SortFunc(list, func(a, b sessionStatus) int { return cmp.Compare(a.Name, b.Name) })
	return sessionList{list}, nil
}

func (s *server) deleteSession(r *http.Request, a *account, _ struct{}) (acknowledgement, error) {
	if !s.endSession(a, r.PathValue("session")) {
		return acknowledgement{}, errNoSession()
	}
	return acknowledgement{true}, nil
}

// errNoSession is the same whether or not another key has one of that name.
func errNoSession() error {
	return fault.New(fault.SessionNotFound, "this key has no session of that name").WithHint("GET /v1/sessions lists them.")
}

// named returns the session in a request's path, and counts the request as a use of it.
func (s *server) named(r *http.Request, a *account) (*hostedSession, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	hs := a.sessions[r.PathValue("session")]
	if hs == nil {
		return nil, errNoSession()
	}
	hs.lastUsed = time.Now()
	return hs, nil
}

func (s *server) share(r *http.Request, a *account, request shareRequest) (access.Link, error) {
	hs, err := s.named(r, a)
	if err != nil {
		return access.Link{}, err
	}
	if request.TTL < 0 || request.TTL > maxTTL.Seconds() {
		return access.Link{}, fault.New(fault.BadRequest, "ttl must be a number of seconds, up to a year").WithHint("Leave it out for an hour.")
	}
	return hs.session.Viewer.Share(request.Writable, cmp.Or(time.Duration(request.TTL*float64(time.Second)), access.DefaultTTL))
}

func (s *server) revoke(r *http.Request, a *account, _ struct{}) (acknowledgement, error) {
	hs, err := s.named(r, a)
	if err == nil {
		hs.session.Viewer.Gate.RevokeAll("this link was revoked")
	}
	return acknowledgement{true}, err
}
