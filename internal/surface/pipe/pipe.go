// Package pipe serves the Python and TypeScript packages, which start `porthole pipe` and send it lines of JSON.
// All that the two would otherwise each have to know is here, so that they only name calls and type their results.
//
//	{"id":1,"call":"start","arguments":{"allow_local":true}}          first, and once
//	{"id":2,"call":"click","words":["Pay"],"arguments":{"tab":"t2"}}  any of Methods; calls run at once
//	{"id":2,"call":"cancel"}                                          stops the call with that id
//	{"call":"close"}                                                  as does the end of the input, or of the parent
//
// An answer has the call's id, and a result or an error. That of a step that failed has both.
package pipe

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"sync"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/plainjson"
)

// parentCheck is how often the process looks whether the script that started it has ended.
const parentCheck = time.Second

type message struct {
	ID        int                        `json:"id"`
	Call      string                     `json:"call"`
	Words     []json.RawMessage          `json:"words"`
	Arguments map[string]json.RawMessage `json:"arguments"`
	// Folder is the script's working folder, where relative paths start.
	Folder string `json:"folder"`
}

type answer struct {
	ID     int          `json:"id"`
	Result any          `json:"result,omitempty"`
	Error  *fault.Error `json:"error,omitempty"`
}

type connection struct {
	// started is closed once target or startErr is set.
	started  chan struct{}
	target   target
	startErr error

	running sync.WaitGroup
	// cancels holds the context.CancelFunc of each running call, by its id.
	cancels sync.Map

	writing sync.Mutex
	out     io.Writer
}

// Serve answers calls until the script closes the connection or ends. defaults are the options that its start leaves out.
func Serve(ctx context.Context, defaults porthole.Options, in io.Reader, out io.Writer) error {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go stopWithParent(ctx, stop)
	messages := make(chan message)
	go read(ctx, in, messages, stop)

	first, ok := next(ctx, messages)
	if !ok {
		return nil
	}
	c := &connection{started: make(chan struct{}), out: out}
	c.run(ctx, first, func(ctx context.Context) (any, error) {
		defer close(c.started)
		c.target, c.startErr = start(ctx, defaults, first.Arguments)
		return nil, c.startErr
	})
	for m, ok := next(ctx, messages); ok; m, ok = next(ctx, messages) {
		c.take(ctx, m)
	}
	stop()
	c.running.Wait()
	if c.startErr != nil {
		return nil // The script has been told.
	}
	return c.target.close()
}

// read is apart from Serve, since nothing interrupts a read of standard input.
func read(ctx context.Context, in io.Reader, messages chan<- message, stop func()) {
	defer stop()
	for lines := json.NewDecoder(in); ; {
		var m message
		if lines.Decode(&m) != nil {
			return
		}
		select {
		case messages <- m:
		case <-ctx.Done():
			return
		}
	}
}

func next(ctx context.Context, messages <-chan message) (message, bool) {
	select {
	case m := <-messages:
		return m, m.Call != "close"
	case <-ctx.Done():
		return message{}, false
	}
}

// stopWithParent is for a script whose forked children keep the input open after it has been killed.
func stopWithParent(ctx context.Context, stop func()) {
	defer stop()
	ticker := time.NewTicker(parentCheck)
	defer ticker.Stop()
	for parent := os.Getppid(); os.Getppid() == parent; {
		select {
		case <-ticker.C:
		case <-ctx.Done():
			return
		}
	}
}

func (c *connection) take(ctx context.Context, m message) {
	if m.Call == "cancel" {
		if cancel, ok := c.cancels.Load(m.ID); ok {
			cancel.(context.CancelFunc)()
		}
		return
	}
	if m.Folder != "" {
		_ = os.Chdir(m.Folder) // Only a call with a relative path needs it, and that says what it missed.
	}
	c.run(ctx, m, func(ctx context.Context) (any, error) {
		if <-c.started; c.startErr != nil {
			return nil, c.startErr
		}
		return call(ctx, c.target, m)
	})
}

func (c *connection) run(ctx context.Context, m message, work func(context.Context) (any, error)) {
	ctx, cancel := context.WithCancel(ctx)
	c.cancels.Store(m.ID, cancel)
	c.running.Go(func() {
		defer cancel()
		defer c.cancels.Delete(m.ID)
		result, err := work(ctx)
		c.writing.Lock()
		defer c.writing.Unlock()
		_ = plainjson.Write(c.out, answer{m.ID, result, fault.From(err)}) // It fails only when the script has gone.
	})
}
