//go:build !windows

package launch

import (
	"context"
	_ "embed"
	"os"
	"os/exec"
	"strconv"
	"syscall"

	"example.com/porthole/internal/browser/cdp"
)

//go:embed janitor.sh
var janitorScript string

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

	p.command.Args = append(p.command.Args, "--remote-debugging-pipe")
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
	dismiss := p.hireJanitor()
	p.release = func() {
		_ = syscall.Kill(-p.PID(), syscall.SIGKILL) // It fails only when they have all gone.
		dismiss()
	}
	return nil
}

// hireJanitor starts what cleans up after a SIGKILL. Where there is no shell, the browser still
// ends when its pipe closes, and a later start sweeps its folder.
func (p *Process) hireJanitor() (dismiss func()) {
	grace := 0
	if p.options.UserDataDir != "" {
		grace = int(saveTime.Seconds())
	}
	janitor := exec.Command("/bin/sh", "-c", janitorScript, "porthole-janitor", strconv.Itoa(p.PID()), p.folder.path, strconv.Itoa(grace))
	janitor.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if _, err := janitor.StdinPipe(); err != nil || janitor.Start() != nil {
		return func() {}
	}
	return func() {
		_ = janitor.Process.Kill()
		_ = janitor.Wait() // It reports the signal just sent.
	}
}
