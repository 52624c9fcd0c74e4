package e2e

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestSIGTERMLetsCallsFinishAndLeavesNothing(t *testing.T) {
	url, arrived, release := heldSite(t)
	server := startServer(t, "serve", "--max-calls", "1")
	server.want(200, "GET /ready", "")
	server.connect("2025-06-18") // Its listening stream must not hold up the end.
	inFlight := make(chan reply)
	go func() { inFlight <- server.send("POST /v1/map", `{"session":"work","url":"`+url+`/held"}`) }()
	<-arrived
	wantText(t, server.want(503, "POST /v1/map", `{"html":"<p>x"}`), "max_calls")
	server.want(503, "POST /mcp", `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"map"}}`)

	if err := server.cmd.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}

	eventually(t, "the server is not ready", func() bool { return server.send("GET /ready", "").status == 503 })
	wantText(t, server.want(503, "POST /v1/map", `{"html":"<p>x"}`), "stopping")
	release()
	wantText(t, (<-inFlight).body, "# At last")
	if err := server.cmd.Wait(); err != nil {
		t.Errorf("the server ended with %v", err)
	}
	if syscall.Kill(server.log.lines("browser started")[0].PID, 0) == nil {
		t.Error("the browser is still running")
	}
	if left, _ := filepath.Glob(filepath.Join(os.Getenv("PORTHOLE_HOME"), "serve", "*")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}

func TestBrowserPastItsMemoryIsReplacedAfterItsLastSession(t *testing.T) {
	url := serve(t, site{"/": "<h1>Front</h1>"})
	server := startServer(t, "serve", "--browser-memory", "1")
	server.mapIn(200, "work", url)

	server.want(200, "DELETE /v1/sessions/work", "")

	eventually(t, "the browser ends", func() bool { return len(server.log.lines("browser ended")) > 0 })
	if why := server.log.lines("browser ended")[0].Why; why != "grown" {
		t.Errorf("it ended as %s", why)
	}
}
