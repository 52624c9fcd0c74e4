package launch

import (
	"context"
	"os"
)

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
