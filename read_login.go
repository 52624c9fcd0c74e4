package porthole

import (
	"cmp"
	"context"
	"time"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/session"
	"example.com/porthole/internal/session/signin"
	"example.com/porthole/internal/wait"
)

const (
	defaultAuthSeconds = 60
	// maxAuthSeconds is a day.
	maxAuthSeconds = 24 * 60 * 60
)

// readSignedIn takes a context without the operation's deadline: that holds for each load, not for the person.
func (c *Client) readSignedIn(ctx context.Context, request ReadRequest) (*ReadResult, error) {
	if err := request.check(); err != nil {
		return nil, err
	}
	if request.AuthTimeout < 0 || request.AuthTimeout > maxAuthSeconds {
		return nil, fault.New(fault.BadRequest, "auth_timeout cannot be %d", request.AuthTimeout).WithHint("Give whole seconds, from 1 to %d.", maxAuthSeconds)
	}
	timeout := c.engine().TimeLimit(ctx)
	page, err := signin.Open(ctx, c.session(), signin.Request{
		Source: session.Source(request.Source), LaterPart: request.Part > 1, Tell: c.teller(ctx),
		Timeout: timeout, AuthTimeout: time.Duration(cmp.Or(request.AuthTimeout, defaultAuthSeconds)) * time.Second,
	})
	if err != nil {
		return nil, err
	}
	ctx, cancel := wait.Limit(ctx, timeout)
	defer cancel()
	return c.readOpened(ctx, page, request)
}
