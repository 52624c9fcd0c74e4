package mcp

import (
	"context"
	"sync"
	"time"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// quietTime is how long a call may say nothing. Many clients put off their own time limit at each report.
const quietTime = 2 * time.Second

// progress tells a client how far its call has come, and that a call with nothing to count is still at work.
type progress struct {
	mu   sync.Mutex
	send func(sdk.ProgressNotificationParams)
	last sdk.ProgressNotificationParams
	// done is the operation's own count, and repeats how many reports it has stood still for.
	done, repeats int
	quiet         *time.Timer
	stopped       bool
}

// startProgress returns nil if the client did not ask for progress.
func startProgress(ctx context.Context, call *sdk.CallToolRequest) *progress {
	token := call.Params.GetProgressToken()
	if token == nil {
		return nil
	}
	p := &progress{last: sdk.ProgressNotificationParams{ProgressToken: token, Message: call.Params.Name + " is still at work"}}
	p.send = func(report sdk.ProgressNotificationParams) {
		// A client that has stopped listening loses nothing but the progress.
		_ = call.Session.NotifyProgress(ctx, &report)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.quiet = time.AfterFunc(quietTime, func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.advance(p.done)
	})
	return p
}

func (p *progress) report(done, total int, message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.last.Total, p.last.Message = float64(total), message
	p.advance(done)
}

// advance sends a larger number than the last, as the protocol demands. A count that stands still creeps toward the next.
func (p *progress) advance(done int) {
	if p.repeats++; done > p.done {
		p.done, p.repeats = done, 0
	}
	p.last.Progress = float64(p.done) + float64(p.repeats)/float64(p.repeats+1)
	if p.stopped || p.last.Total > 0 && p.last.Progress > p.last.Total {
		return
	}
	p.send(p.last)
	p.quiet.Reset(quietTime)
}

// stop makes sure that no report follows the call's answer.
func (p *progress) stop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.stopped = true
	p.quiet.Stop()
}
