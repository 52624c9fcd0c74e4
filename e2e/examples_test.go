package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/surface/op"
)

// runExample runs a program with the tests' browser, and returns what it printed if it ended with status.
func runExample(t *testing.T, status int, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(command(t).Env, env...)
	result := finish(t, cmd)
	if result.status != status {
		t.Fatalf("%s %q gave %+v", program, args, result)
	}
	return result.stdout + result.stderr
}

func wantLightestShoe(t *testing.T, shop *exampleshop.Shop) {
	t.Helper()
	if !slices.Equal(shop.Cart(), []exampleshop.Line{{Product: "Trail Runner 3", Size: "41", Quantity: 1}}) {
		t.Errorf("the shop received %+v", shop.Cart())
	}
}

func TestExampleOfTheShortPathCountsEachStep(t *testing.T) {
	printed := runExample(t, 0, nil, "go", "run", "../examples/shortpath")
	t.Log(printed)
	if steps := regexp.MustCompile(`(?m)^> (map|extract|act): [1-9]\d+ tokens$`).FindAllString(printed, -1); len(steps) != 3 {
		t.Errorf("the steps are %q", steps)
	}
	wantText(t, printed, "The shop received [{Product:Trail Runner 3 Size:41 Quantity:1}]")
}

// scriptedModel stands in for a model. It makes a wrong call first, and takes its refs from the map that it is sent.
func scriptedModel(t *testing.T, shopURL string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var asked struct {
			Messages []struct {
				Content string
				CallID  string `json:"tool_call_id"`
			}
			Tools []json.RawMessage
		}
		err := json.NewDecoder(r.Body).Decode(&asked)
		if err != nil || len(asked.Tools) != len(op.All()) || r.URL.Path != "/v1/chat/completions" || r.Header.Get("Authorization") != "Bearer made-up" {
			http.Error(w, "not a chat request", http.StatusBadRequest)
			return
		}
		last := asked.Messages[len(asked.Messages)-1]
		ref := func(control string) string {
			return regexp.MustCompile(`@\d+`).FindString(regexp.MustCompile(`@\d+ ` + control).FindString(last.Content))
		}
		call := func(name, arguments string) string {
			return fmt.Sprintf(`{"role":"assistant","content":null,"tool_calls":[{"id":"%s-call","type":"function","function":{"name":%[1]q,"arguments":%q}}]}`, name, arguments)
		}
		var reply string
		switch last.CallID {
		case "":
			wantText(t, asked.Messages[0].Content, "porthole is a real browser")
			reply = call("read", `{"link":"x"}`)
		case "read-call":
			wantText(t, last.Content, "A right call of read")
			reply = call("map", `{"url":"`+shopURL+`"}`)
		case "map-call":
			reply = call("act", `{"steps":[{"do":"check","ref":"`+ref("radio 41")+`"},{"do":"click","ref":"`+ref("button Add to cart")+`"}]}`)
		default:
			wantText(t, last.Content, "Cart (1)")
			reply = `{"role":"assistant","content":"It is in the cart."}`
		}
		fmt.Fprintf(w, `{"choices":[{"message":%s}]}`, reply)
	}
}

func TestExampleAgentBuysWhatItsModelChooses(t *testing.T) {
	shop := exampleshop.New()
	model := serve(t, scriptedModel(t, serve(t, shop)))
	printed := runExample(t, 0, []string{"PORTHOLE_ALLOW_LOCAL=1", "MODEL_API_KEY=made-up"},
		"go", "run", "../examples/agent", "-endpoint", model+"/v1", "-model", "script", "-porthole", command(t).Path, "Buy the lightest shoe")
	wantText(t, printed, "It is in the cart.")
	wantLightestShoe(t, shop)
}

func TestExamplesOverHTTPBuyAndEndTheirSessions(t *testing.T) {
	const key = "0123456789abcdef0123456789abcdef"
	server := startServer(t, "serve", "--keys", keysFile(t, key)).as(key)
	compiled := t.TempDir()
	runExample(t, 0, nil, "../node_modules/.bin/tsc", "--ignoreConfig", "--noCheck", "--outDir", compiled, "../examples/typescript/buy.mts")

	for program, script := range map[string]string{"python3": "../examples/python/buy.py", "node": filepath.Join(compiled, "buy.mjs")} {
		shop := exampleshop.New()
		wantText(t, runExample(t, 0, []string{"API_KEY=" + key}, program, script, server.url, serve(t, shop)), "# Trail Runner 3", "Cart (1)")
		wantLightestShoe(t, shop)
		wantText(t, runExample(t, 1, []string{"API_KEY=" + key}, program, script, server.url, "ftp://127.0.0.1/"), "blocked_url")
		wantText(t, server.want(http.StatusOK, "GET /v1/sessions", ""), "[]")
	}
}
