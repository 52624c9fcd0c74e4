package tab

import "context"

// latent is what a quiet page has under way that seldom brings anything, such as a late timer, an image or
// a beacon. To wait for it would slow every action, so it is waited for only by one that has shown nothing.
type latent struct {
	names []string
	// stirred differs once the page has changed again, and askedAt is what it was when Unanswered last held.
	stirred, askedAt float64
	unanswered       bool
}

// awaitsAnswer reports whether a page that has gone quiet must be given longer.
func (s *settling) awaitsAnswer(ctx context.Context, now view) bool {
	l := &s.latent
	if s.Unanswered == nil || now.loading || len(l.names) == 0 || len(s.transient) > 0 {
		return false
	}
	if !l.unanswered || l.askedAt != l.stirred {
		l.unanswered, l.askedAt = s.Unanswered(ctx), l.stirred
	}
	if l.unanswered {
		s.pending = append(s.pending, l.names...)
	}
	return l.unanswered
}
