package tool

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"
)

// AgentBrowser is agent-browser's command line.
type AgentBrowser struct {
	Transcript
	Home
	program, snapshot string
}

// StartAgentBrowser uses the native program, as a global install does, without the Node wrapper's
// start-up. snapshot is the command by which it sees a page.
func StartAgentBrowser(setup Setup, snapshot string) (*AgentBrowser, error) {
	home, err := setup.NewHome()
	if err != nil {
		return nil, err
	}
	architecture := strings.Replace(runtime.GOARCH, "amd64", "x64", 1)
	program := filepath.Join(setup.Modules, "agent-browser", "bin", "agent-browser-linux-"+architecture)
	// The package's install script, which is not run, would have done this.
	return &AgentBrowser{Home: home, program: program, snapshot: snapshot}, os.Chmod(program, 0o755)
}

// Batch runs commands in one process, as one call, up to the first that fails.
func (a *AgentBrowser) Batch(ctx context.Context, commands ...string) (string, error) {
	output, err := a.Command(ctx, a.program, append([]string{"batch", "--bail"}, commands...)...).CombinedOutput()
	a.record(`agent-browser batch --bail "`+strings.Join(commands, `" "`)+`"`, string(output))
	if _, exited := errors.AsType[*exec.ExitError](err); exited && ctx.Err() == nil {
		err = fmt.Errorf("%w: %s", ErrRefused, output)
	}
	return string(output), err
}

// Open opens a page and takes a snapshot.
func (a *AgentBrowser) Open(ctx context.Context, url string) (string, error) {
	return a.Batch(ctx, "open "+url, a.snapshot)
}

// Await waits for a text, and takes a snapshot.
func (a *AgentBrowser) Await(ctx context.Context, text string) (string, error) {
	return a.Batch(ctx, "wait --text "+strconv.Quote(text), a.snapshot)
}

// Ref returns the ref of the first control with that name after the text within, or "".
func (*AgentBrowser) Ref(shown, name, within string) string {
	if ref := snapshotRef(shown, name, within); ref != "" {
		return "@" + ref
	}
	return ""
}

// Locate returns the ref of a control, or "", from a snapshot that the next delta starts from.
func (a *AgentBrowser) Locate(ctx context.Context, _, name string) (string, error) {
	shown, err := a.Batch(ctx, a.snapshot+" --delta --full")
	return a.Ref(shown, name, ""), err
}

// Click returns the snapshot's delta. It waits for nothing unless await names a text.
func (a *AgentBrowser) Click(ctx context.Context, ref, await string) (string, error) {
	if await == "" {
		return a.Batch(ctx, "click "+ref, a.snapshot+" --delta")
	}
	return a.Batch(ctx, "click "+ref, "wait --text "+strconv.Quote(await), a.snapshot+" --delta")
}

// Manual returns the guide that an agent is told to read first, which stands where tools/list does.
func (a *AgentBrowser) Manual(ctx context.Context) (string, error) {
	guide, err := a.Command(ctx, a.program, "skills", "get", "core").Output()
	return string(guide), err
}

// Close ends the daemon and its browser.
func (a *AgentBrowser) Close() error {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	return a.Command(ctx, a.program, "close").Run()
}
