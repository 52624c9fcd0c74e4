package e2e

import (
	"net/http"
	"sync"
	"testing"

	"example.com/porthole"
)

func mustTabs(t *testing.T, client *porthole.Client, request porthole.TabsRequest) []porthole.Tab {
	t.Helper()
	result, err := client.Tabs(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return result.Tabs
}

func TestAgentWorksInTabsAndReadsItsLogs(t *testing.T) {
	url := serve(t, site{
		"/robots.txt": "User-agent: *\nDisallow: /private",
		"/a": `<title>A</title><a href="/b" target="_blank">More</a><label>Password <input type="password"></label>
			<button onclick="console.error('out of', 'paper'); console.log('fine'); fetch('/api/print'); this.after('Printing')">Print</button>`,
		"/b": "<title>B</title><h1>Second</h1>",
	})
	agent := connectMCP(t, command(t, "mcp", "--allow-local", "--robots", "always"))
	type arguments = map[string]any
	wantText(t, mustCallTool(t, agent, "tabs", nil), "no tab is open")

	mustCallTool(t, agent, "map", arguments{"url": url + "/a"})
	mustCallTool(t, agent, "act", arguments{"steps": []arguments{
		{"do": "type", "target": "Password", "value": "correct-horse"}, {"do": "click", "target": "Print"},
	}})
	mustCallTool(t, agent, "act", arguments{"steps": []arguments{{"do": "click", "target": "More"}}})
	refusal, _ := callTool(t, agent, "tabs", arguments{"action": "open", "url": url + "/private"})
	table := mustCallTool(t, agent, "tabs", arguments{"action": "open", "url": url + "/b"})

	wantText(t, refusal, "robots_refused")
	wantText(t, table, "t1 "+url+"/a (opened by agent test-agent) A", "t2 "+url+"/b (opened by t1, link) B", "t4* "+url+"/b")
	wantNoText(t, table, "t3")
	wantText(t, mustCallTool(t, agent, "find", arguments{"query": "Print", "tab": "t1"}), "button Print")
	wantText(t, mustCallTool(t, agent, "tabs", arguments{"action": "switch", "tab": "t1"}), "t1* ")
	wantNoText(t, mustCallTool(t, agent, "tabs", arguments{"action": "close", "tab": "t2"}), "t2 ")
	gone, _ := callTool(t, agent, "map", arguments{"tab": "t2"})
	wantText(t, gone, "tab_gone")

	console := mustCallTool(t, agent, "log", arguments{"kind": "console", "errors": true})
	wantText(t, console, "<page ", "console.error: out of paper")
	wantNoText(t, console, "fine")
	wantText(t, mustCallTool(t, agent, "log", arguments{"kind": "network", "filter": "/api/"}), "network: 1 of", "/api/print: HTTP 404")
	actions := mustCallTool(t, agent, "log", nil)
	t.Log(actions)
	wantText(t, actions, "agent test-agent t1 goto "+url+"/a: ok", "= ••••: ok", "Print", "Printing", "/private: robots_refused", "close_tab t2: ok")
	wantNoText(t, actions, "correct-horse")
}

func TestOperationsOnDifferentTabsRunAtOnce(t *testing.T) {
	// Neither page is served until both have been asked for.
	var asked sync.WaitGroup
	asked.Add(2)
	pages := http.NewServeMux()
	pages.HandleFunc("/page/{name}", func(w http.ResponseWriter, r *http.Request) {
		asked.Done()
		asked.Wait()
		site{r.URL.Path: "<h1>Page " + r.PathValue("name") + "</h1>"}.ServeHTTP(w, r)
	})
	url := serve(t, pages)
	client := newClient(t, porthole.Options{User: "ann", Timeout: patience})
	mustTabs(t, client, porthole.TabsRequest{Action: "open"})

	var calls sync.WaitGroup
	for _, tab := range mustTabs(t, client, porthole.TabsRequest{Action: "open"}) {
		calls.Go(func() {
			result, err := client.Map(t.Context(), porthole.MapRequest{Source: porthole.Source{URL: url + "/page/" + tab.ID, Tab: tab.ID}})
			if err != nil || tab.OpenedBy != "agent ann" {
				t.Errorf("%+v: %v", tab, err)
				return
			}
			wantText(t, result.Text, "# Page "+tab.ID)
		})
	}
	calls.Wait()
}

func TestNewTabPassesTheGuard(t *testing.T) {
	url := serve(t, site{"/": "<title>Home</title>"})

	wantText(t, mustRun(t, "new-tab", "-u", url, "--allow-local"), "t1* "+url+"/ (opened by agent) Home")
	if refused := run(t, "tabs", "open", url); refused.status != 2 {
		t.Errorf("a local address gave %+v", refused)
	}
}

func TestJournalCanBeReadAfterTheSessionIsKilled(t *testing.T) {
	url := serve(t, site{"/": "<button>Save</button>"})
	mustRun(t, "new", "--id", "journal", "--allow-local")
	t.Cleanup(func() { run(t, "kill", "-t", "journal") })
	mustRun(t, "new-tab", "-t", "journal", "-u", url, "--user", "ann")
	mustRun(t, "click", "-t", "journal", "Save", "--user", "bob")
	wantText(t, mustRun(t, "observe", "-t", "journal"), "button Save", "journal.png")
	live := mustRun(t, "log", "-t", "journal")

	mustRun(t, "kill", "-t", "journal")

	wantText(t, live, "agent ann", "open_tab "+url, "agent bob", `button "Save": ok`)
	wantText(t, mustRun(t, "log", "-t", "journal"), live)
	wantText(t, run(t, "log", "-t", "never-started").stderr, "session_not_found")
}
