package serve

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
)

// maxNameBytes bounds a session's name.
const maxNameBytes = 128

// tenant is one session of the server.
type tenant struct {
	// name is the caller's word for it, and empty if it lasts for one call. id is ours, for paths, links and logs.
	name, id      string
	account       *account
	client        *porthole.Client
	folder, files string

	// These are guarded by the server's lock.
	users    int
	lastUsed time.Time
	// wanted is true once a call in it has succeeded.
	wanted bool
}

func (t *tenant) session() *session.Session { return session.Of(t.client) }

// hold returns a key's session of that name, which starts if there is none. Give it back with release.
func (s *server) hold(a *account, name string) (*tenant, error) {
	if name == "" {
		return s.newTenant(a, "")
	}
	if len(name) > maxNameBytes || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, fault.New(fault.BadRequest, "that cannot be a session's name").WithHint("Use one line of up to %d bytes, such as work.", maxNameBytes)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	t := a.sessions[name]
	if t == nil {
		if len(a.sessions) >= a.maxSessions {
			return nil, limited("max_sessions", s.firstExpiry(a).Seconds(), "this key already holds its %d sessions", a.maxSessions).
				WithHint("Use one of them, end one with DELETE /v1/sessions/NAME, or wait for one to expire.")
		}
		var err error
		if t, err = s.newTenant(a, name); err != nil {
			return nil, err
		}
		t.session().Viewer().Gate.Publish(access.Address{URL: s.address.URL + "view/" + t.id + "/", Open: s.address.Open})
		a.sessions[name], s.viewable[t.id] = t, t
	}
	t.users++
	return t, nil
}

func (s *server) firstExpiry(a *account) time.Duration {
	first := s.settings.IdleTimeout
	for _, t := range a.sessions {
		first = min(first, s.settings.IdleTimeout-time.Since(t.lastUsed))
	}
	return first
}

func (s *server) newTenant(a *account, name string) (*tenant, error) {
	client, err := porthole.New(s.options)
	if err != nil {
		return nil, err
	}
	t := &tenant{name: name, id: newID(), account: a, client: client, lastUsed: time.Now()}
	t.folder = filepath.Join(s.folder.path, t.id)
	t.files = cmp.Or(s.permissions.Files, filepath.Join(t.folder, "files"))
	if err := os.MkdirAll(t.files, 0o700); err != nil {
		return nil, errors.Join(home.WriteError(t.files, err), client.Close())
	}
	noPage := fault.New(fault.BadRequest, "no page is open, since a call without a session starts afresh").
		WithHint(`Give a url or html. To go on from an earlier call, give both the same "session".`)
	if name != "" {
		noPage = fault.New(fault.SessionNotFound, "no page is open in this session: it is new, was ended, or expired after %s unused", s.settings.IdleTimeout).
			WithHint("Open one: map with a url, or a goto step.").WithDetails(fault.Details{Reason: fault.NoPage})
	}
	t.session().Rent(session.Tenancy{
		Pool: s.pool, Owner: a.name, Files: t.files, Healed: filepath.Join(t.folder, "healed"), Robots: session.Of(a.base), NoPage: noPage,
	})
	return t, nil
}

// release ends a session that was for one call, or in which nothing has come about: a mistyped name takes up no room.
func (s *server) release(t *tenant, succeeded bool) {
	if t.name == "" {
		s.closeSession(t, "")
		return
	}
	holdsPage := t.session().HoldsPage()
	s.mu.Lock()
	t.users, t.lastUsed, t.wanted = t.users-1, time.Now(), t.wanted || succeeded || holdsPage
	unwanted := !t.wanted && t.users == 0 && s.forget(t)
	s.mu.Unlock()
	if unwanted {
		s.closeSession(t, "")
	}
}

// forget needs the server's lock. If it reports true, the caller must close the session.
func (s *server) forget(t *tenant) bool {
	if s.viewable[t.id] == nil {
		return false
	}
	delete(s.viewable, t.id)
	delete(t.account.sessions, t.name)
	return true
}

// takeSessions forgets the sessions that match, and returns them to be closed.
func (s *server) takeSessions(matches func(*tenant) bool) (taken []*tenant) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, t := range s.viewable {
		if matches(t) && s.forget(t) {
			taken = append(taken, t)
		}
	}
	return taken
}

func (s *server) expireSessions() {
	for _, t := range s.takeSessions(func(t *tenant) bool {
		if t.users > 0 || t.session().Attended() {
			t.lastUsed = time.Now()
		}
		return time.Since(t.lastUsed) > s.settings.IdleTimeout
	}) {
		s.chores.Go(func() { s.closeSession(t, "idle") })
	}
}

// endSession reports whether the key had a session of that name.
func (s *server) endSession(a *account, name string) bool {
	taken := s.takeSessions(func(t *tenant) bool { return t.account == a && t.name == name })
	for _, t := range taken {
		s.closeSession(t, "asked")
	}
	return len(taken) > 0
}

// closeSession logs why, unless that is empty.
func (s *server) closeSession(t *tenant, why string) {
	if err := errors.Join(t.client.Close(), os.RemoveAll(t.folder)); err != nil {
		s.log.Warn("session did not close cleanly", "session", t.id, "code", fault.From(err).Code)
	}
	if why != "" {
		s.log.Info("session ended", "key", t.account.name, "session", t.id, "why", why)
	}
}
