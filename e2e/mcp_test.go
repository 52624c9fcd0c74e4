package e2e

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/surface/op"
)

func TestAgentMapsFindsAndClicksOverMCP(t *testing.T) {
	shop := exampleshop.New()
	url := serve(t, shop)
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))

	wantText(t, mustCallTool(t, agent, "map", map[string]any{"url": url}), "# Trail Runner 3", "button Add to cart]")
	found := mustCallTool(t, agent, "find", map[string]any{"query": `type:button "Add to cart"`})
	ref := strings.Fields(found[strings.Index(found, "@"):])[0]
	answer := mustCallTool(t, agent, "act", map[string]any{"steps": []any{map[string]any{"do": "click", "ref": ref}}})

	wantText(t, answer, "Cart (1)", "Trail Runner 3, size 42, is in your cart.")
	if cart := shop.Cart(); len(cart) != 1 || cart[0].Size != "42" {
		t.Errorf("the shop received %+v", cart)
	}
}

func TestOfficialTypeScriptClientBuysAShoe(t *testing.T) {
	shop := exampleshop.New()
	server := command(t, "mcp", "--allow-local")
	node := exec.CommandContext(t.Context(), "node", append([]string{"testdata/mcp-client.mjs", serve(t, shop)}, server.Args...)...)
	node.Env = server.Env

	result := finish(t, node)

	if result.status != 0 || len(shop.Cart()) != 1 {
		t.Fatalf("the shop received %+v; the client ended with %+v", shop.Cart(), result)
	}
	wantText(t, result.stdout, "tools: map find", "# Trail Runner 3", "Cart (1)", "refused: true")
}

func TestTwoServersKeepTheirOwnBrowsers(t *testing.T) {
	url := serve(t, site{"/a": "<h1>First</h1>", "/b": "<h1>Second</h1>"})
	first := connectMCP(t, command(t, "mcp", "--allow-local"))
	second := connectMCP(t, command(t, "mcp", "--allow-local"))

	mustCallTool(t, first, "map", map[string]any{"url": url + "/a"})
	mustCallTool(t, second, "map", map[string]any{"url": url + "/b"})

	wantText(t, mustCallTool(t, first, "map", nil), "# First")
	wantText(t, mustCallTool(t, second, "map", nil), "# Second")
}

// toolsWithinBudget returns the JSON of tools/list, after checking that it has every operation and is small.
func toolsWithinBudget(t *testing.T, agent *sdk.ClientSession) string {
	t.Helper()
	const budget = 2800
	listed, err := agent.ListTools(t.Context(), nil)
	if err != nil {
		t.Fatal(err)
	}
	written, err := json.Marshal(listed.Tools)
	if err != nil {
		t.Fatal(err)
	}
	cost := tokens.Count(string(written))
	t.Logf("%d tools cost %d tokens", len(listed.Tools), cost)
	if len(listed.Tools) != len(op.All()) || cost > budget {
		t.Errorf("%d tools cost %d tokens; want %d tools within %d", len(listed.Tools), cost, len(op.All()), budget)
	}
	return string(written)
}

func TestModelCannotReadAFileByGivingItsPathAsURL(t *testing.T) {
	agent := connectMCP(t, command(t, "mcp", "--only-host", "nothing.invalid"))
	for _, url := range []string{"file:///etc/hostname", "/etc/hostname", "./main_test.go", "main_test.go"} {
		if text, failed := callTool(t, agent, "map", map[string]any{"url": url}); !failed {
			t.Errorf("%s gave:\n%s", url, text)
		}
	}
}

func TestRefOfASavedPageIsNeverClickedInTheTab(t *testing.T) {
	url := serve(t, site{"/": `<button onclick="this.textContent='Deleted'">Delete everything</button>`})
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	mustCallTool(t, agent, "map", map[string]any{"url": url})
	wantText(t, mustCallTool(t, agent, "map", map[string]any{"html": "<button>Harmless</button>"}), "@1 button Harmless")

	text, _ := callTool(t, agent, "act", map[string]any{"steps": []any{map[string]any{"do": "click", "ref": 1}}})

	wantText(t, text, "stale_ref")
	wantText(t, mustCallTool(t, agent, "map", nil), "Delete everything")
}
