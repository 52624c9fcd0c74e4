package porthole

import (
	"context"

	"example.com/porthole/internal/session/journal"
)

// LogRequest chooses a log by Kind ("actions", "console" or "network") and narrows it by Filter,
// Errors, Tab, Before, Limit and Budget. The zero LogRequest is every action.
type LogRequest journal.Query

// LogResult holds the newest lines that match, oldest first: as Entries for actions, as Events for
// the other logs, and as Text.
type LogResult = journal.Report

// Log tells what has happened: each step with its actor and outcome, or a tab's console messages or
// requests. It does not wait for a tab that is busy.
func (c *Client) Log(ctx context.Context, request LogRequest) (*LogResult, error) {
	return perform(ctx, c, request, c.log)
}

func (c *Client) log(ctx context.Context, request LogRequest) (*LogResult, error) {
	return c.session.Log(ctx, journal.Query(request))
}
