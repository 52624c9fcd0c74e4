package session

import (
	"context"
	"sync"

	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/session/supervisor"
	"example.com/porthole/internal/wait"
)

// installer runs a browser's download apart from the call that began it. An MCP client gives up on a call
// after about a minute, and its next call should find the download further on.
type installer struct {
	mu     sync.Mutex
	last   *installation
	closed bool
}

type installation struct {
	stop context.CancelFunc
	// done is closed once err is set.
	done chan struct{}
	err  error
}

// Install gets a browser if there is none. If ctx ends first, that goes on until the session is closed.
func (s *Session) Install(ctx context.Context) error {
	running := s.installer.join(s.Config.chromium())
	if running == nil {
		return supervisor.ErrClosed()
	}
	select {
	case <-running.done:
		return running.err
	case <-ctx.Done():
		return ctx.Err()
	}
}

// join returns the installation that is under way, or begins one. It returns nil after close.
func (i *installer) join(options install.Options) *installation {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.closed {
		return nil
	}
	if i.last == nil || wait.IsClosed(i.last.done) {
		ctx, stop := context.WithCancel(context.Background())
		begun := &installation{stop: stop, done: make(chan struct{})}
		i.last = begun
		go func() {
			defer close(begun.done)
			defer stop()
			_, begun.err = install.Ensure(ctx, options)
		}()
	}
	return i.last
}

func (i *installer) close() {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.closed = true; i.last != nil {
		i.last.stop()
		<-i.last.done
	}
}
