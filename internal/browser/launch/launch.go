// Package launch starts a browser that never outlives this process and leaves nothing behind.
package launch

import (
	"context"
	"errors"
	"net"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/sandbox"
	"example.com/porthole/internal/wait"
)

const (
	// outputTime is how long the output of a browser that has exited is waited for.
	outputTime = 500 * time.Millisecond
	// pollInterval is how often a browser that is starting is asked whether it is ready.
	pollInterval = 10 * time.Millisecond
)

// Options say which browser to start, and how.
type Options struct {
	// Path is the executable, and Shell is true when that is the headless shell.
	Path  string
	Shell bool
	// ManyContexts says that the browser will hold the contexts of many sessions.
	ManyContexts bool
	// Headed shows a window.
	Headed bool
	// NoSandbox turns Chromium's sandbox off. As root it is always off, since it cannot run there.
	NoSandbox bool
	// DebugPort lets other tools attach on that loopback port.
	DebugPort int
	// Proxy carries the traffic of the default context. When empty, that context reaches nothing.
	Proxy string
	// Agent, if set, makes the user agent of the browser's ordinary one.
	Agent func(own string) string
	// Languages are those to ask sites for, as in "de-DE,de".
	Languages string
	// Args are further switches, and Env further variables as NAME=VALUE.
	Args, Env []string
}

// Process is a running browser.
type Process struct {
	Conn *cdp.Conn
	// Product is the browser's name and version, and UserAgent what it would send by itself.
	Product, UserAgent string
	// SentAgent is what Options.Agent made of that.
	SentAgent string

	options Options
	command *exec.Cmd
	folder  *folder
	output  tail
	exited  chan struct{}
	// release ends the browser's whole family of processes.
	release func()
	close   func() error
}

// Start runs the browser and waits until it answers. The context bounds only the start.
func Start(ctx context.Context, options Options) (*Process, error) {
	if err := check(options); err != nil {
		return nil, err
	}
	p, err := startAsAgent(ctx, options)
	if err != nil {
		return nil, err
	}
	go func() {
		<-p.Conn.Root.Done()
		_ = p.Close() // Close gives the same error to its next caller.
	}()
	return p, nil
}

// startWith gives start a Process with its folder. If start fails, it cleans up and says why.
func startWith(ctx context.Context, options Options, start func(context.Context, *Process) error) (*Process, error) {
	folder, err := newFolder(options.Path)
	if err != nil {
		return nil, sandbox.Suspect(fault.New(fault.StorageFailed, "the browser needs a temporary folder: %w", err).
			WithHint("Free some space, or point TMPDIR at a folder that can be written."))
	}
	p := &Process{options: options, folder: folder, exited: make(chan struct{})}
	p.close = sync.OnceValue(p.shutDown)
	if err = start(ctx, p); err == nil {
		return p, nil
	}
	closeErr := p.Close()
	if ctx.Err() != nil && p.knownFailure() == nil {
		return nil, errors.Join(ctx.Err(), closeErr)
	}
	return nil, errors.Join(p.Explain(err), closeErr)
}

func (p *Process) setCommand(args []string) {
	p.command = exec.Command(p.options.Path, args...)
	p.command.Env = append(append(os.Environ(), p.folder.env(p.options.Shell)...), p.options.Env...)
	p.command.Stderr = &p.output
	p.command.WaitDelay = outputTime
}

func startChromium(ctx context.Context, p *Process) error {
	profile := p.folder.profile()
	if err := prepareProfile(profile, p.options.Shell); err != nil {
		return err
	}
	p.setCommand(switches(p.options, profile))
	if err := p.spawn(ctx, profile); err != nil {
		return err
	}
	var version struct{ Product, UserAgent string }
	if err := p.Conn.Root.Call(ctx, "Browser.getVersion", nil, &version); err != nil {
		return err
	}
	p.Product, p.UserAgent = version.Product, version.UserAgent
	return p.awaitDebugPort(ctx)
}

// await asks ready again and again, until the browser has exited or ctx ends.
func (p *Process) await(ctx context.Context, ready func() bool) error {
	for !ready() {
		if wait.IsClosed(p.exited) {
			return errors.New("it exited")
		}
		if err := wait.Pause(ctx, pollInterval); err != nil {
			return err
		}
	}
	return nil
}

// awaitDebugPort waits for the port of other tools, which the browser may open after it has answered us.
func (p *Process) awaitDebugPort(ctx context.Context) error {
	if p.options.DebugPort == 0 {
		return nil
	}
	address := net.JoinHostPort("127.0.0.1", strconv.Itoa(p.options.DebugPort))
	return p.await(ctx, func() bool {
		conn, err := new(net.Dialer).DialContext(ctx, "tcp", address)
		return err == nil && conn.Close() == nil
	})
}

func (p *Process) reap() {
	_ = p.command.Wait() // The browser is ended by a signal, and a failed start is explained from its output.
	close(p.exited)
}

// PID returns the id of the browser's first process. On Unix it is also that of its process group.
func (p *Process) PID() int { return p.command.Process.Pid }

// Close ends the browser and removes its temporary folder. It may be called more than once.
func (p *Process) Close() error { return p.close() }

func (p *Process) shutDown() error {
	if p.Conn != nil {
		p.Conn.Close()
	}
	if p.release != nil {
		p.release()
		<-p.exited
	}
	return p.folder.remove()
}

// Program is a browser that is not Chromium. It is cleaned up after in the same way.
type Program struct {
	Path string
	Env  []string
	// Prepare fills the empty, temporary profile folder and returns the arguments.
	Prepare func(profile string) ([]string, error)
	// Connect reports whether the browser could be reached yet.
	Connect func(profile string) bool
}

// Run starts the program and waits until it can be reached. The Process has no Conn.
func (program Program) Run(ctx context.Context) (*Process, error) {
	return startWith(ctx, Options{Path: program.Path, Env: program.Env}, program.start)
}

func (program Program) start(ctx context.Context, p *Process) error {
	profile := p.folder.profile()
	if err := os.Mkdir(profile, 0o700); err != nil {
		return err
	}
	args, err := program.Prepare(profile)
	if err != nil {
		return err
	}
	p.setCommand(args)
	if err := p.run(); err != nil {
		return err
	}
	return p.await(ctx, func() bool { return program.Connect(profile) })
}
