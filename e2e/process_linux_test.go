package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// traces tells what a command has left: it gets a temporary folder of its own, which marks its processes too.
type traces struct{ folder string }

func trace(t *testing.T, cmd *exec.Cmd) traces {
	t.Helper()
	// Not t.TempDir, whose long name would not leave room for the name of a socket.
	folder, err := os.MkdirTemp(scratch, "t")
	if err != nil {
		t.Fatal(err)
	}
	cmd.Env = append(cmd.Env, "TMPDIR="+folder)
	return traces{folder}
}

func (l traces) processes() (count int) {
	listed, _ := filepath.Glob("/proc/[0-9]*")
	for _, process := range listed {
		environment, _ := os.ReadFile(process + "/environ")
		commandLine, _ := os.ReadFile(process + "/cmdline")
		if bytes.Contains(append(environment, commandLine...), []byte(l.folder)) {
			count++
		}
	}
	return count
}

func (l traces) waitUntilGone(t *testing.T) {
	t.Helper()
	eventually(t, "no process is left", func() bool { return l.processes() == 0 })
	var left []os.DirEntry
	defer func() {
		if len(left) > 0 {
			t.Log("left:", left)
		}
	}()
	eventually(t, "no temporary file is left", func() bool {
		var err error
		left, err = os.ReadDir(l.folder)
		return err == nil && len(left) == 0
	})
}

func TestBrowserStartsAtFirstUseAndEndsWithTheServer(t *testing.T) {
	url := serve(t, site{"/": "<h1>Hello</h1>"})
	for _, signal := range []syscall.Signal{0, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(fmt.Sprint(signal), func(t *testing.T) {
			server := command(t, "mcp", "--allow-local")
			left := trace(t, server)
			agent := connectMCP(t, server)
			mustCallTool(t, agent, "map", map[string]any{"html": "<p>No browser is needed for this."})
			if count := left.processes(); count != 1 {
				t.Errorf("%d processes run before the browser is needed", count)
			}
			mustCallTool(t, agent, "map", map[string]any{"url": url})
			if count := left.processes(); count < 2 {
				t.Fatalf("the browser is not among the %d traced processes", count)
			}

			leave := agent.Close
			if signal != 0 {
				leave = func() error { return server.Process.Signal(signal) }
			}
			if err := leave(); err != nil {
				t.Fatal(err)
			}
			left.waitUntilGone(t)
		})
	}
}

func TestInterruptedCommandExitsWith130AndLeavesNothing(t *testing.T) {
	asked := make(chan struct{}, 1)
	url := serve(t, http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		asked <- struct{}{}
		<-r.Context().Done()
	}))
	cmd := command(t, "map", url, "--allow-local", "--ignore-robots")
	left := trace(t, cmd)
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	<-asked

	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 130 {
		t.Errorf("it ended with %v", err)
	}
	left.waitUntilGone(t)
}

func TestEndlessScriptFailsTheCommandAndLeavesNothing(t *testing.T) {
	cmd := command(t, "map", serve(t, site{"/": "<h1>Busy</h1><script>for(;;);</script>"}), "--allow-local", "--timeout", "10")
	left := trace(t, cmd)

	result := finish(t, cmd)

	if result.status != 1 {
		t.Errorf("it ended with %+v", result)
	}
	wantText(t, result.stderr, "timeout", "script")
	left.waitUntilGone(t)
}
