package e2e

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestSessionOutlivesCallersThatLeaveAndServesManyAtOnce(t *testing.T) {
	t.Parallel()
	url, held := trapSite(t, site{"/": `<p id=sum>Added 0 times</p><script>let n = 0</script>
		<button onclick="sum.textContent = 'Added ' + ++n + ' times'">Add</button>`})
	s := newSufferer(t).start("--timeout", "10m")
	s.call("map", url)

	for _, signal := range []os.Signal{os.Interrupt, os.Kill} {
		caller, end := s.begin("map", url+"/held")
		await(t, held)
		if err := caller.Signal(signal); err != nil {
			t.Fatal(err)
		}
		end()
		wantText(t, s.call("map"), "Added 0 times")
	}

	const callers = 10
	var ends []func() string
	for range callers {
		_, clicked := s.begin("click", "Add")
		_, mapped := s.begin("map")
		ends = append(ends, clicked, mapped)
	}
	var answers strings.Builder
	for _, end := range ends {
		answers.WriteString(end())
	}
	for n := range callers {
		wantText(t, answers.String(), fmt.Sprintf("Added %d times (was %d)", n+1, n))
	}
	if maps := strings.Count(answers.String(), "button Add]"); maps != callers {
		t.Errorf("%d of %d maps came:\n%s", maps, callers, &answers)
	}
}

func TestCanceledToolCallFreesItsTab(t *testing.T) {
	t.Parallel()
	url, held := trapSite(t, site{})
	agent := connectMCP(t, newSufferer(t).command("mcp", "--timeout", "10m"))
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		defer cancel()
		select {
		case <-held:
		case <-ctx.Done():
		}
	}()

	if _, err := agent.CallTool(ctx, &sdk.CallToolParams{Name: "map", Arguments: map[string]any{"url": url + "/held"}}); err == nil {
		t.Error("the call was not canceled")
	}

	wantText(t, mustCallTool(t, agent, "map", map[string]any{"url": url + "/ok"}), "# Fine")
}

func TestServerEndsWhenItsClientVanishesInACall(t *testing.T) {
	t.Parallel()
	url, held := trapSite(t, site{})
	s := newSufferer(t)
	server := s.command("mcp", "--timeout", "10m")
	in, _ := server.StdinPipe()
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	defer server.Wait() //nolint:errcheck // It may end of the broken pipe.
	_, _ = io.WriteString(in, `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"a","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"map","arguments":{"url":"`+url+`/held"}}}
`)
	await(t, held)

	in.Close()
	out.Close()

	s.left.waitUntilGone(t)
}
