package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"sync/atomic"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/surface/daemon"
	"example.com/porthole/internal/surface/op"
)

// command returns the built porthole, ready to start with these arguments.
func command(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	path, err := buildCommand()
	if err != nil {
		t.Fatal(err)
	}
	// The context outlives the test's own, so that cleanups can end the process in their own way first.
	ctx, cancel := context.WithTimeout(context.Background(), 10*patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Env = append(os.Environ(), "PORTHOLE_BROWSER="+browserPath)
	return cmd
}

// ran is how a command ended.
type ran struct {
	stdout, stderr string
	status         int
}

func run(t *testing.T, args ...string) ran {
	t.Helper()
	return finish(t, command(t, args...))
}

func finish(t *testing.T, cmd *exec.Cmd) ran {
	t.Helper()
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if _, exited := errors.AsType[*exec.ExitError](err); !exited {
			t.Fatal(err)
		}
	}
	return ran{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	return mustFinish(t, command(t, args...))
}

// mustFinish returns the standard output of a command that succeeded.
func mustFinish(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	result := finish(t, cmd)
	if result.status != 0 {
		t.Fatalf("porthole %q exited with %d:\n%s%s", cmd.Args[1:], result.status, result.stdout, result.stderr)
	}
	return result.stdout
}

// refusal runs a command with --json and returns its error and exit status.
func refusal(t *testing.T, args ...string) (*porthole.Error, int) {
	t.Helper()
	result := run(t, append(args, "--json")...)
	var body op.Refusal
	if err := json.Unmarshal([]byte(result.stdout), &body); err != nil || body.Error == nil {
		t.Fatalf("no error on standard output: %+v", result)
	}
	return body.Error, result.status
}

var sessionCount atomic.Int32

// sessionID returns an id that no other test uses, and ends that session after the test.
func sessionID(t *testing.T) string {
	t.Helper()
	id := fmt.Sprintf("s%d", sessionCount.Add(1))
	kill := command(t, "kill", "-t", id)
	t.Cleanup(func() { _ = kill.Run() }) // the test may have ended it already
	return id
}

// newSession starts a named session that may reach loopback.
func newSession(t *testing.T, flags ...string) daemon.Status {
	t.Helper()
	return decode[daemon.Status](t, mustRun(t, append([]string{"new", "--id", sessionID(t), "--allow-local", "--json"}, flags...)...))
}

func killProcess(t *testing.T, pid int) {
	t.Helper()
	process, err := os.FindProcess(pid)
	if err == nil {
		err = process.Kill()
	}
	if err != nil {
		t.Fatal(err)
	}
}
