package e2e

import (
	"os/exec"
	"testing"
)

func TestAgentKeepsItsPageOverHTTPInEveryRevision(t *testing.T) {
	url := serve(t, site{"/": `<button onclick="this.textContent='Pressed'">Press</button>`, "/other": "<h1>Other</h1>"})
	server := startServer(t, "serve", "--keys", keysFile(t, "ann", "bob"))
	for _, revision := range []string{"2026-07-28", "2025-11-25", "2025-03-26"} {
		agent, stranger := server.as("ann").connect(revision), server.as("bob").connect(revision)
		mustCallTool(t, agent, "map", map[string]any{"url": url})
		mustCallTool(t, agent, "map", map[string]any{"url": url + "/other", "session": "aside"})

		wantText(t, mustCallTool(t, agent, "act", map[string]any{"steps": `[{"do":"click","target":"Press"}]`}), "Pressed")

		wantText(t, server.as("ann").mapIn(200, "aside", ""), "# Other")
		text, _ := callTool(t, stranger, "map", nil)
		wantText(t, text, "session_not_found")
		if agent.ID() != "" {
			server.as("bob").want(404, "POST /mcp", `{"jsonrpc":"2.0","id":1,"method":"ping"}`, "Mcp-Session-Id", agent.ID())
			text, _ = callTool(t, server.as("ann").connect(revision), "map", nil)
			wantText(t, text, "session_not_found")
			_ = agent.Close()
		}
	}
	eventually(t, "both connections' sessions have ended with them", func() bool { return len(server.log.lines("session ended")) == 2 })
}

func TestToolListOverHTTPNamesTheSessionWithinItsBudget(t *testing.T) {
	listed := toolsWithinBudget(t, startServer(t, "mcp", "--transport", "http").connect("2026-07-28"))
	wantText(t, listed, `"session":{"type":"string"}`)
}

// The other scenarios call the suite's own sample tools, or features that porthole does not declare.
var conformanceScenarios = []string{"server-initialize", "ping", "logging-set-level", "tools-list", "server-sse-multiple-streams", "dns-rebinding-protection"}

func TestServerPassesTheOfficialConformanceScenarios(t *testing.T) {
	server := startServer(t, "mcp", "--transport", "http")
	for _, scenario := range conformanceScenarios {
		result := finish(t, exec.CommandContext(t.Context(), "node", "testdata/conformance.mjs", "server", "--url", server.url+"/mcp", "--scenario", scenario))
		if result.status != 0 {
			t.Errorf("%s ended with %+v", scenario, result)
		}
		wantText(t, result.stdout, "SUCCESS", " 0 failed, 0 warnings")
	}
}
