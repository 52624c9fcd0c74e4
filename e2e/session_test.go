package e2e

import (
	"net"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/surface/daemon"
)

// stateOf returns a session's state in `ls`, or "" if it is not listed.
func stateOf(t *testing.T, id string) string {
	t.Helper()
	for _, status := range decode[struct{ Sessions []daemon.Status }](t, mustRun(t, "ls", "--json")).Sessions {
		if status.ID == id {
			return status.State
		}
	}
	return ""
}

func TestCommandsMCPAndGoShareOneSession(t *testing.T) {
	t.Parallel()
	shop := exampleshop.New()
	id := newSession(t).ID

	mustRun(t, "goto", "-t", id, serve(t, shop))
	wantText(t, mustRun(t, "click", "-t", id, "Add to cart"), "Cart (1)")
	agent := connectMCP(t, command(t, "mcp", "-t", id))
	wantText(t, mustCallTool(t, agent, "act", map[string]any{"steps": `[{"do":"click","target":"Add to cart"}]`}), "Cart (2)")
	if err := agent.Close(); err != nil {
		t.Fatal(err)
	}
	attached, err := porthole.New(porthole.Options{Session: id})
	if err != nil {
		t.Fatal(err)
	}
	defer attached.Close()
	wantText(t, mustMap(t, attached, porthole.MapRequest{}).Text, "Cart (2)")

	mustRun(t, "kill", "-t", id)
	if state := stateOf(t, id); state != "" {
		t.Errorf("after kill it is listed as %s", state)
	}
	_, err = attached.Map(t.Context(), porthole.MapRequest{})
	wantCode(t, err, "session_not_found")
}

func TestRacingStartsGiveOneSession(t *testing.T) {
	t.Parallel()
	id := sessionID(t)
	outputs := make([][]byte, 3)
	var starts sync.WaitGroup
	for i := range outputs {
		start := command(t, "new", "--id", id, "--json")
		starts.Go(func() { outputs[i], _ = start.Output() })
	}
	starts.Wait()

	first := decode[daemon.Status](t, string(outputs[0]))
	for _, output := range outputs {
		if status := decode[daemon.Status](t, string(output)); status.PID != first.PID || status.State != "running" {
			t.Errorf("got %s beside %s", output, outputs[0])
		}
	}
	again := run(t, "new", "--id", id, "--transport", "screencast", "--public-url", "https://example.com/")
	wantText(t, again.stderr, "already running, without this --public-url;")
}

func TestTakenPortIsRefusedAndLeavesNoSession(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	id := sessionID(t)

	failure, _ := refusal(t, "new", "--id", id, "--port", strconv.Itoa(taken.Addr().(*net.TCPAddr).Port))

	if failure.Code != "port_in_use" || stateOf(t, id) != "" {
		t.Errorf("got %q, and the state %q", failure, stateOf(t, id))
	}
}

func TestDeadSessionIsListedAsDeadAndNewRecoversIt(t *testing.T) {
	t.Parallel()
	status := newSession(t)
	killProcess(t, status.PID)

	eventually(t, "ls shows the death", func() bool { return stateOf(t, status.ID) == "dead" })
	failure, _ := refusal(t, "map", "-t", status.ID)
	wantText(t, failure.Error(), "session_not_found", "porthole new --id "+status.ID)

	mustRun(t, "new", "--id", status.ID, "--allow-local")
	wantText(t, mustRun(t, "map", "-t", status.ID, serve(t, site{"/": "<h1>Back</h1>"})), "# Back")
}

func TestSessionKeepsThePolicyOfItsStart(t *testing.T) {
	t.Parallel()
	id := sessionID(t)
	mustRun(t, "new", "--id", id)
	url := serve(t, site{"/": "<h1>Local</h1>"})

	looser := run(t, "map", "-t", id, url, "--allow-local")
	wantText(t, looser.stderr, "was not started with this --allow-local", "blocked_url")
	stricter, _ := refusal(t, "map", "-t", id, url, "--only-host", "example.invalid")
	wantText(t, stricter.Error(), "bad_request", "--only-host")
}

func TestModelGainsNoRightsThroughASession(t *testing.T) {
	t.Parallel()
	id := newSession(t).ID
	mustRun(t, "goto", "-t", id, serve(t, site{"/": "<h1>Page</h1>"}))
	const steps = `[{"do":"eval","value":"6*7"}]`

	text, failed := callTool(t, connectMCP(t, command(t, "mcp", "-t", id)), "act", map[string]any{"steps": steps})

	if !failed {
		t.Errorf("eval ran without --allow-eval: %s", text)
	}
	wantText(t, mustRun(t, "act", "-t", id, steps), "42")
}

func TestRelativePathStartsInTheCallersFolder(t *testing.T) {
	t.Parallel()
	id := newSession(t).ID
	mustRun(t, "goto", "-t", id, serve(t, site{"/": "<h1>Receipt</h1>"}))
	save := command(t, "act", "-t", id, `[{"do":"pdf","value":"receipt.pdf"}]`)
	save.Dir = t.TempDir()

	result := finish(t, save)

	if _, err := os.Stat(filepath.Join(save.Dir, "receipt.pdf")); err != nil {
		t.Errorf("%v after %+v", err, result)
	}
}

func TestIDCannotNameAnotherFolder(t *testing.T) {
	t.Parallel()
	for _, id := range []string{"../x", "a/b", "..", "a b"} {
		if failure, _ := refusal(t, "new", "--id", id); failure.Code != "bad_request" {
			t.Errorf("%q gave %q", id, failure)
		}
	}
}

func TestWaitCommandTakesItsTimeout(t *testing.T) {
	t.Parallel()
	id := newSession(t).ID
	mustRun(t, "goto", "-t", id, serve(t, site{"/": "<h1>Pending</h1>"}))

	result := run(t, "wait", "-t", id, "Shipped", "--timeout", "300ms")

	wantText(t, result.stdout, "timeout", "Shipped", "within 300ms")
}
