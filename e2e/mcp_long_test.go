package e2e

import (
	"context"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestCancelledCallStopsAndFreesTheTab(t *testing.T) {
	var asked, clicked atomic.Int32
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/endless":
			asked.Add(1)
			<-r.Context().Done()
		case "/started":
			asked.Add(1)
		case "/clicked":
			clicked.Add(1)
		default:
			site{"/": `<button onclick="fetch('/started')">Start</button><button onclick="fetch('/clicked')">Pay</button>
				<button onclick="document.body.append('Ready')">Prepare</button>`}.ServeHTTP(w, r)
		}
	}))
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	// Each call would hold the tab for longer than the one after it waits.
	cancelMidway := func(name string, arguments map[string]any) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		before, ended := asked.Load(), make(chan error, 1)
		arguments["timeout"] = 300
		go func() {
			_, err := agent.CallTool(ctx, &sdk.CallToolParams{Name: name, Arguments: arguments})
			ended <- err
		}()
		eventually(t, name+" is under way", func() bool { return asked.Load() > before })
		cancel()
		if <-ended == nil {
			t.Fatalf("%s ended by itself", name)
		}
	}
	type step = map[string]any

	cancelMidway("map", map[string]any{"url": url + "/endless"})
	wantText(t, mustCallTool(t, agent, "map", map[string]any{"url": url}), "button Pay")

	cancelMidway("act", map[string]any{"steps": []step{
		{"do": "click", "target": "Start"}, {"do": "wait", "value": "Ready", "timeout": 290}, {"do": "click", "target": "Pay"},
	}})
	wantText(t, mustCallTool(t, agent, "act", map[string]any{"steps": []step{{"do": "click", "target": "Prepare"}}}), "Ready")
	if clicked.Load() > 0 {
		t.Error("a step of the cancelled call was done")
	}
}

func TestLongCallsReportProgressThatOnlyRises(t *testing.T) {
	var mu sync.Mutex
	reports := map[any][]*sdk.ProgressNotificationParams{}
	reportsOf := func(token string) []*sdk.ProgressNotificationParams {
		mu.Lock()
		defer mu.Unlock()
		return reports[token]
	}
	url, _, release := heldSite(t)
	release = sync.OnceFunc(release)
	client := sdk.NewClient(&sdk.Implementation{Name: "test-agent", Version: "1"}, &sdk.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, report *sdk.ProgressNotificationClientRequest) {
			mu.Lock()
			defer mu.Unlock()
			token := report.Params.ProgressToken
			// The page stays away until the client has heard twice that the call is alive.
			if reports[token] = append(reports[token], report.Params); token == "map" && len(reports[token]) == 2 {
				release()
			}
		},
	})
	agent, err := client.Connect(t.Context(), &sdk.CommandTransport{Command: command(t, "mcp", "--allow-local")}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer agent.Close()

	for _, call := range []*sdk.CallToolParams{
		{Name: "map", Arguments: map[string]any{"url": url + "/held"}},
		{Name: "batch", Arguments: map[string]any{"urls": []string{url + "/?1", url + "/?2", url + "/?3"}}},
	} {
		call.SetProgressToken(call.Name)
		if result, err := agent.CallTool(t.Context(), call); err != nil || result.IsError {
			t.Fatalf("%s gave %+v, %v", call.Name, result, err)
		}
	}
	eventually(t, "the batch has reported its last page", func() bool {
		all := reportsOf("batch")
		return len(all) >= 3 && all[len(all)-1].Progress == 3 && all[len(all)-1].Total == 3
	})
	for _, token := range []string{"map", "batch"} {
		all := reportsOf(token)
		if len(all) < 2 {
			t.Errorf("%s reported %d times", token, len(all))
		}
		for i := 1; i < len(all); i++ {
			if all[i].Progress <= all[i-1].Progress {
				t.Errorf("%s reported %+v after %+v", token, all[i], all[i-1])
			}
		}
	}
}
