//go:build !windows

package launch_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/leaks"
)

// ownerVariable makes the test binary stand in for porthole: it starts that browser and waits to be killed.
const ownerVariable = "LAUNCH_TEST_BROWSER"

func TestMain(m *testing.M) {
	path := os.Getenv(ownerVariable)
	if path == "" {
		leaks.Main(m)
		return
	}
	options := launch.Options{Path: path, Shell: os.Getenv("LAUNCH_TEST_SHELL") == "true", NoSandbox: os.Getenv("PORTHOLE_NO_SANDBOX") != ""}
	_, err := launch.Start(context.Background(), options)
	fmt.Println(err)
	_, _ = io.Copy(io.Discard, os.Stdin)
}

// scratch becomes the temporary folder. Its path is short, as the browser puts a socket there.
func scratch(t *testing.T) string {
	dir, err := os.MkdirTemp("", "t")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	t.Setenv("TMPDIR", dir)
	return dir
}

func script(t *testing.T, body string) string {
	path := filepath.Join(t.TempDir(), "browser")
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+body), 0o700); err != nil {
		t.Fatal(err)
	}
	return path
}

// wantNothingLeft waits until dir is empty and no process names it.
func wantNothingLeft(t *testing.T, dir string) {
	t.Helper()
	ctx := browsertest.Deadline(t)
	for {
		files, _ := os.ReadDir(dir)
		processes, err := exec.Command("ps", "-A", "-ww", "-o", "args").Output()
		if err != nil {
			t.Fatal(err)
		}
		running := strings.Count(string(processes), dir)
		if len(files) == 0 && running == 0 {
			return
		}
		select {
		case <-time.After(50 * time.Millisecond):
		case <-ctx.Done():
			t.Fatalf("left behind: %v and %d processes", files, running)
		}
	}
}

func TestTwoBrowsersRunSideBySideAndLeaveNothing(t *testing.T) {
	options := []launch.Options{browsertest.LaunchOptions(t, false), browsertest.LaunchOptions(t, true)}
	dir := scratch(t)
	var running []*launch.Process
	for _, o := range options {
		process, err := launch.Start(browsertest.Deadline(t), o)
		if err != nil {
			t.Fatal(err)
		}
		running = append(running, process)
	}
	for _, process := range running {
		if err := process.Conn.Root.Call(browsertest.Deadline(t), "Target.getTargets", nil, nil); err != nil {
			t.Error(err)
		}
		if err := process.Close(); err != nil {
			t.Error(err)
		}
	}
	wantNothingLeft(t, dir)
}

func TestBrowserBehindAScriptIsGoneWhenItsOwnerIsKilled(t *testing.T) {
	options := browsertest.LaunchOptions(t, false)
	launcher := script(t, `"`+options.Path+`" "$@"; exit`)
	dir := scratch(t)
	owner := exec.Command(os.Args[0])
	owner.Env = append(os.Environ(), ownerVariable+"="+launcher, fmt.Sprint("LAUNCH_TEST_SHELL=", options.Shell))
	input, _ := owner.StdinPipe()
	defer input.Close()
	output, _ := owner.StdoutPipe()
	if err := owner.Start(); err != nil {
		t.Fatal(err)
	}
	line, _ := bufio.NewReader(output).ReadString('\n')
	if err := owner.Process.Kill(); err != nil || owner.Wait() == nil || line != "<nil>\n" {
		t.Fatalf("the owner said %q: %v", line, err)
	}
	wantNothingLeft(t, dir)
}

func TestFailedStartSaysWhatToDoAndSweepsUp(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	cases := []struct {
		options launch.Options
		code    fault.Code
		hint    string
	}{
		{launch.Options{Path: filepath.Join(t.TempDir(), "missing")}, fault.NoBrowser, "porthole info"},
		{launch.Options{Path: script(t, "echo 'error while loading shared libraries: libnss3.so' >&2")}, fault.NoBrowser, "--with-deps"},
		{launch.Options{Path: script(t, "echo 'No usable sandbox!' >&2")}, fault.NoBrowser, "--no-sandbox"},
		{launch.Options{Path: script(t, "echo 'Failed to move to new namespace: errno = 1' >&2")}, fault.NoBrowser, "seccomp.json"},
		{launch.Options{Path: script(t, "echo 'WARNING:sandbox_linux.cc' >&2; echo 'Headless mode is disallowed by the system admin.' >&2")}, fault.NoBrowser, "chrome://policy"},
		{launch.Options{Path: script(t, "echo 'FATAL:sandbox_host_linux.cc:41 shutdown: Operation not permitted' >&2")}, fault.NoBrowser, "outside the sandbox"},
		{launch.Options{Shell: true, Headed: true}, fault.NoBrowser, "--headed"},
		{launch.Options{DebugPort: taken.Addr().(*net.TCPAddr).Port}, fault.PortInUse, "another port"},
	}
	dir := scratch(t)
	stale := filepath.Join(dir, "porthole-browser-1", "lock")
	longAgo := time.Now().Add(-time.Hour)
	if err := errors.Join(os.Mkdir(filepath.Dir(stale), 0o700), os.WriteFile(stale, nil, 0o600), os.Chtimes(stale, longAgo, longAgo)); err != nil {
		t.Fatal(err)
	}
	for _, c := range cases {
		if _, err := launch.Start(browsertest.Deadline(t), c.options); !fault.Is(err, c.code) || !strings.Contains(fault.From(err).Hint, c.hint) {
			t.Errorf("got %v, want %s and %q", err, c.code, c.hint)
		}
	}
	wantNothingLeft(t, dir)
}

func TestShellKeepsItsTemporaryFilesInItsFolderHoweverLongThePath(t *testing.T) {
	dir := filepath.Join(scratch(t), strings.Repeat("long", 30))
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	options := browsertest.LaunchOptions(t, false)
	options.Path, options.Shell = script(t, `touch "$TMPDIR/half-made"; exec '`+options.Path+`' "$@"`), true
	t.Setenv("TMPDIR", dir)

	browser, err := launch.Start(browsertest.Deadline(t), options)
	if err != nil {
		t.Fatal(err)
	}
	if err := browser.Close(); err != nil {
		t.Fatal(err)
	}

	wantNothingLeft(t, dir)
}
