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
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/access"
)

// maxNameBytes bounds a session's name.
const maxNameBytes = 128

// hostedSession is one session of the server.
type hostedSession struct {
	// name is the caller's word for it, and empty if it lasts for one call. id is ours, for paths, links and logs.
	name, id      string
	account       *account
	client        *porthole.Client
	session       *session.Session
	folder, files string

	// These are guarded by the server's lock.
	users    int
	lastUsed time.Time
	// wanted is true once a call in it has succeeded.
	wanted bool
}

// hold returns a key's session of that name, which starts if there is none. Give it back with release.
func (s *server) hold(a *account, name string) (*hostedSession, error) {
	if name == "" {
		return s.newSession(a, "")
	}
	if len(name) > maxNameBytes || strings.ContainsFunc(name, unicode.IsControl) {
		return nil, fault.New(fault.BadRequest, "that cannot be a session's name").WithHint("Use one line of up to %d bytes, such as work.", maxNameBytes)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	hs := a.sessions[name]
	if hs == nil {
		if len(a.sessions) >= a.maxSessions {
			return nil, limited("max_sessions", s.firstExpiry(a).Seconds(), "this key already holds its %d sessions", a.maxSessions).
				WithHint("Use one of them, end one with DELETE /v1/sessions/NAME, or wait for one to expire.")
		}
		var err error
		if hs, err = s.newSession(a, name); err != nil {
			return nil, err
		}
		hs.session.Viewer.Gate.Publish(access.Address{URL: s.address.URL + "view/" + hs.id + "/", Open: s.address.Open})
		a.sessions[name], s.viewable[hs.id] = hs, hs
	}
	hs.users++
	return hs, nil
}

func (s *server) firstExpiry(a *account) time.Duration {
	first := s.settings.IdleTimeout
	for _, hs := range a.sessions {
		first = min(first, s.settings.IdleTimeout-time.Since(hs.lastUsed))
	}
	return first
}

func (s *server) newSession(a *account, name string) (*hostedSession, error) {
	hs := &hostedSession{name: name, id: newID(), account: a, lastUsed: time.Now()}
	hs.folder = filepath.Join(s.folder.path, hs.id)
	hs.files = cmp.Or(s.permissions.Files, filepath.Join(hs.folder, "files"))
	if err := os.MkdirAll(hs.files, 0o700); err != nil {
		return nil, home.WriteError(hs.files, err)
	}
	noPage := fault.New(fault.BadRequest, "no page is open, since a call without a session starts afresh").
		WithHint(`Give a url or html. To go on from an earlier call, give both the same "session".`)
	if name != "" {
		noPage = fault.New(fault.SessionNotFound, "no page is open in this session: it is new, was ended, or expired after %s unused", s.settings.IdleTimeout).
			WithHint("Open one: map with a url, or a goto step.").WithDetails(fault.Details{Reason: fault.NoPage})
	}
	flows, err := a.flowsFolder()
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(hs.folder))
	}
	hosted, err := (*engine.Engine)(a.base).Hosted(session.Hosting{
		Pool: s.pool, Owner: a.name, Files: hs.files, HealCache: filepath.Join(hs.folder, "healed"), NoPage: noPage, Flows: flows,
	})
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(hs.folder))
	}
	hs.client, hs.session = (*porthole.Client)(hosted), hosted.Session()
	return hs, nil
}

// release ends a session that was for one call, or in which nothing has come about: a mistyped name takes up no room.
func (s *server) release(hs *hostedSession, succeeded bool) {
	if hs.name == "" {
		s.closeSession(hs, "")
		return
	}
	holdsPage := hs.session.HoldsPage()
	s.mu.Lock()
	hs.users, hs.lastUsed, hs.wanted = hs.users-1, time.Now(), hs.wanted || succeeded || holdsPage
	unwanted := !hs.wanted && hs.users == 0 && s.forget(hs)
	s.mu.Unlock()
	if unwanted {
		s.closeSession(hs, "")
	}
}

// forget needs the server's lock. If it reports true, the caller must close the session.
func (s *server) forget(hs *hostedSession) bool {
	if s.viewable[hs.id] == nil {
		return false
	}
	delete(s.viewable, hs.id)
	delete(hs.account.sessions, hs.name)
	return true
}

// takeSessions forgets the sessions that match, and returns them to be closed.
func (s *server) takeSessions(matches func(*hostedSession) bool) (taken []*hostedSession) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, hs := range s.viewable {
		if matches(hs) && s.forget(hs) {
			taken = append(taken, hs)
		}
	}
	return taken
}

func (s *server) expireSessions() {
	for _, hs := range s.takeSessions(func(hs *hostedSession) bool {
		if hs.users > 0 || hs.session.Handoffs.Attended() {
			hs.lastUsed = time.Now()
		}
		return time.Since(hs.lastUsed) > s.settings.IdleTimeout
	}) {
		s.background.Go(func() { s.closeSession(hs, "idle") })
	}
}

// endSession reports whether the key had a session of that name.
func (s *server) endSession(a *account, name string) bool {
	taken := s.takeSessions(func(hs *hostedSession) bool { return hs.account == a && hs.name == name })
	for _, hs := range taken {
		s.closeSession(hs, "asked")
	}
	return len(taken) > 0
}

// closeSession logs why, unless that is empty.
func (s *server) closeSession(hs *hostedSession, why string) {
	if err := errors.Join(hs.client.Close(), os.RemoveAll(hs.folder)); err != nil {
		s.log.Warn("session did not close cleanly", "session", hs.id, "code", fault.From(err).Code)
	}
	if why != "" {
		s.log.Info("session ended", "key", hs.account.name, "session", hs.id, "why", why)
	}
}
