// Package caller carries who is asking, and on what terms, from a surface to the code that enforces them.
package caller

import (
	"context"
	"sync/atomic"
	"time"

	"example.com/porthole/internal/hint"
)

// Terms describe one call. The zero value is the machine's own user, in Go or at the command line.
type Terms struct {
	// Name is the agent's name for the journal, when the surface knows one.
	Name string
	// Timeout replaces the client's limit for this call when it is not 0.
	Timeout time.Duration
	// Confined is set over MCP and HTTP, where the caller is not the machine's user.
	Confined bool
	// ReadOnly is set for a caller who may look at the tabs but leave no trace.
	ReadOnly bool
	// Dialogs is set for a caller who has no way to answer the browser's dialogs. They are then answered at once.
	Dialogs DialogAnswer
	// InPassing keeps a page that is read without a browser from becoming the one that later calls mean.
	InPassing bool
	// SearchInTab has a search show an engine's page in the current tab, and leave it there.
	SearchInTab bool
	// AllowEval lets a confined caller run JavaScript.
	AllowEval bool
	// Files is the only folder that a confined caller may read and write. Empty means porthole's own.
	Files string
	// MaxImageBytes, when not 0, is the most that an encoded screenshot may take.
	MaxImageBytes int
	// Folder is where the relative paths of a caller in another process start.
	Folder string
	// Wording is how hints name calls, for a caller who has another system's tools.
	Wording hint.Wording `json:"-"`
	// Tell, when not nil, shows a line to the person who waits for the call in another process.
	Tell func(line string) `json:"-"`
	// Progress, when not nil, is told how far a long call has come. Total is 0 when unknown.
	Progress func(done, total int, message string) `json:"-"`
	// Overrun, when not nil, is told of work that has not ended when its call is answered.
	Overrun func(ended <-chan struct{}) `json:"-"`
	// Abandoned, when not nil, turns true at that moment.
	Abandoned *atomic.Bool `json:"-"`
}

// DialogAnswer is the answer that every confirm and prompt gets.
type DialogAnswer string

// The answers.
const (
	AcceptDialogs  DialogAnswer = "accept"
	DismissDialogs DialogAnswer = "dismiss"
)

type termsKey struct{}

// With returns a context that carries terms.
func With(ctx context.Context, terms Terms) context.Context {
	return context.WithValue(ctx, termsKey{}, terms)
}

// From returns the terms that ctx carries.
func From(ctx context.Context) Terms {
	terms, _ := ctx.Value(termsKey{}).(Terms)
	return terms
}
