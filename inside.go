package porthole

import (
	"context"
	"io"

	"example.com/porthole/internal/session"
)

// A surface reaches the session behind a Client through these, since a method would be public.
func init() {
	session.Of = func(client io.Closer) *session.Session { return client.(*Client).session }
	session.Perform = func(ctx context.Context, client io.Closer, work func(context.Context) error) error {
		_, err := perform(ctx, client.(*Client), ownWork{}, func(ctx context.Context, _ ownWork) (*ownWork, error) {
			return &ownWork{}, work(ctx)
		})
		return err
	}
}

// ownWork stands for a surface's work on the Client's own session, which no other process can do for it.
type ownWork struct{}

func (ownWork) isLocal() bool { return true }
