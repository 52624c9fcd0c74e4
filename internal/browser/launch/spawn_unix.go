//go:build !windows

package launch

import (
	"context"
	"os"
	"syscall"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/janitor"
)

// spawn starts the browser with a pipe to it.
func (p *Process) spawn(_ context.Context, _ string) error {
	browserIn, toBrowser, err := os.Pipe()
	if err != nil {
		return err
	}
	defer browserIn.Close()
	fromBrowser, browserOut, err := os.Pipe()
	if err != nil {
		toBrowser.Close()
		return err
	}
	defer browserOut.Close()
	p.Conn = cdp.OverPipe(fromBrowser, toBrowser)

	p.command.Args = append(p.command.Args, cdp.PipeSwitch)
	p.command.ExtraFiles = []*os.File{browserIn, browserOut}
	if err = p.run(); err != nil {
		p.Conn.Close()
		p.Conn = nil
	}
	return err
}

// run starts the command in a process group of its own, since it may be a shell script.
func (p *Process) run() error {
	p.command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if err := p.command.Start(); err != nil {
		return err
	}
	go p.reap()
	// Where there is no shell for the janitor, the browser still ends when its pipe closes, and a later start sweeps its folder.
	stop := janitor.Start(p.folder.path, p.PID(), 0)
	p.release = func() {
		_ = syscall.Kill(-p.PID(), syscall.SIGKILL) // It fails only when they have all gone.
		stop()
	}
	return nil
}
