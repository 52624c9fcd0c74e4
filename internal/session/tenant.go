package session

import (
	"context"

	"example.com/porthole/internal/browser/heal"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/home"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/session/pool"
)

// Tenancy makes a session one of many in a server: it gets a context in a pooled browser, and stores
// nothing where another session would look.
type Tenancy struct {
	Pool  *pool.Pool
	Owner string
	// Files and Healed are the folders of its downloads and uploads, and of its selector cache.
	Files, Healed string
	// Robots lends its copies of robots.txt, so that short sessions do not each ask a site again.
	Robots *Session
	// NoPage is the answer to a call that relies on an open page before there is one.
	NoPage *fault.Error
}

// Rent must come before any operation.
func (s *Session) Rent(tenancy Tenancy) { s.tenancy, s.robots = &tenancy, tenancy.Robots.robots }

// HoldsPage reports whether a later call could go on from an earlier one.
func (s *Session) HoldsPage() bool { return s.running() != nil || s.lastSaved() != nil }

// Attended reports whether a person is watching, or has been asked to.
func (s *Session) Attended() bool {
	s.viewing.mu.Lock()
	handoff := s.viewing.handoff
	s.viewing.mu.Unlock()
	v := s.viewing.viewer.Load()
	return v != nil && v.Watched() || handoff != nil && handoff.Open()
}

// HealModel returns the model that may propose selectors, or nil.
func (s *Session) HealModel() *heal.Model { return s.config.HealModel }

func (s *Session) openContext(ctx context.Context, how launch.Options, options tab.Options) (*tab.Context, error) {
	if s.tenancy != nil {
		return s.tenancy.Pool.Open(ctx, s.tenancy.Owner, how, options)
	}
	return tab.Start(ctx, how, options)
}

// filesFolder is where downloads go, and all that a confined caller may read and write.
func (s *Session) filesFolder(ctx context.Context) (string, error) {
	if s.tenancy != nil {
		return s.tenancy.Files, nil
	}
	if named := caller.From(ctx).Files; named != "" {
		return named, nil
	}
	return home.Path(home.Data, "files")
}

func (s *Session) healFolder() (string, error) {
	if s.tenancy != nil {
		return s.tenancy.Healed, nil
	}
	return home.Path(home.Cache, "heal")
}
