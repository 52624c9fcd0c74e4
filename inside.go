package porthole

import (
	"context"
	"io"

	"example.com/porthole/internal/session"
)

func init() {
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
