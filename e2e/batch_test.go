package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/freeport"
	"example.com/porthole/internal/page/text/tokens"
)

const shellPage = `<div id="root"></div><img src="/photo.png"><script>
root.innerHTML = "<h1>Drawn by script</h1><p>Seen: " + (localStorage.seen ?? "never") + "</p><button>Buy</button>"; localStorage.seen = "before"</script>`

// linesBySource fails if a source has two lines.
func linesBySource(t *testing.T, text string) map[string]porthole.BatchLine {
	t.Helper()
	lines := map[string]porthole.BatchLine{}
	for one := range strings.Lines(text) {
		line := decode[porthole.BatchLine](t, one)
		if _, twice := lines[line.Source]; twice {
			t.Errorf("%s is there twice", line.Source)
		}
		lines[line.Source] = line
	}
	return lines
}

func contentsOf(path string) string {
	data, _ := os.ReadFile(path) // A file that is not there yet has no lines.
	return string(data)
}

func numbered(base string, count int) (urls []string) {
	for i := range count {
		urls = append(urls, fmt.Sprint(base, "/", i))
	}
	return urls
}

func TestBatchGivesEverySourceALineAndRendersOnlyShells(t *testing.T) {
	var photos, flakes atomic.Int32
	pages := site{"/plain": "<h1>Plain</h1><p>Sent whole.</p>", "/app": shellPage, "/app2": shellPage, "/flaky": "<p>At last.</p>"}
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/robots.txt":
			fmt.Fprint(w, "User-agent: *\nDisallow: /private\n")
		case r.URL.Path == "/photo.png":
			photos.Add(1)
		case r.URL.Path == "/flaky" && flakes.Add(1) == 1:
			w.Header().Set("Retry-After", "1")
			http.Error(w, "busy", http.StatusServiceUnavailable)
		default:
			pages.ServeHTTP(w, r)
		}
	}))
	folder := t.TempDir()
	file := filepath.Join(folder, "saved.html")
	for _, path := range []string{file, filepath.Join(folder, "style.css")} {
		if err := os.WriteFile(path, []byte("<p>On disk.</p>"), 0o600); err != nil {
			t.Fatal(err)
		}
	}

	result := run(t, "batch", "--op", "read", "--allow-local", "--per-host", "1", folder, "missing.html",
		url+"/plain", url+"/plain", url+"/app", url+"/app2", url+"/flaky", url+"/gone", url+"/private")

	lines := linesBySource(t, result.stdout)
	for source, want := range map[string][2]string{
		file: {"file", "On disk."}, "missing.html": {"file", "missing.html"}, url + "/plain": {"http", "Sent whole."},
		url + "/app": {"browser", "Seen: never"}, url + "/app2": {"browser", "Seen: never"}, url + "/flaky": {"http", "At last."},
		url + "/gone": {"http", "http_error"}, url + "/private": {"http", "robots_refused"},
	} {
		line := lines[source]
		if got := fmt.Sprint(string(line.Result), line.Error); line.Via != want[0] || !strings.Contains(got, want[1]) {
			t.Errorf("%s came via %q with %s", source, line.Via, got)
		}
	}
	if photos.Load() != 0 || lines[url+"/flaky"].Tries != 2 || result.status != 1 {
		t.Errorf("%d images were loaded; the command gave %+v", photos.Load(), result)
	}
	wantText(t, result.stderr, "8 of 8 sources: 5 ok, 3 failed", "duplicates skipped: 1", "not pages: 1")
	wantSame(t, "a batch", string(lines[file].Result), mustRun(t, "read", file, "--json"))
}

func TestKilledBatchIsFinishedByTheSameCommand(t *testing.T) {
	var requests atomic.Int32
	var killed atomic.Bool
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1) > 20 && !killed.Load() {
			<-r.Context().Done()
		}
		fmt.Fprint(w, "<p>Page ", r.URL.Path)
	}))
	output := filepath.Join(t.TempDir(), "out.jsonl")
	args := append([]string{"batch", "--op", "read", "--allow-local", "--ignore-robots", "-o", output}, numbered(url, 50)...)
	first := command(t, args...)
	if err := first.Start(); err != nil {
		t.Fatal(err)
	}
	eventually(t, "20 lines are written", func() bool { return strings.Count(contentsOf(output), "\n") == 20 })
	_ = first.Process.Kill()
	_ = first.Wait()
	killed.Store(true)

	summary := decode[porthole.BatchSummary](t, mustRun(t, append(args, "--json")...))

	if lines := linesBySource(t, contentsOf(output)); len(lines) != 50 || summary.OK != 50 || summary.Resumed != 20 {
		t.Errorf("the file has %d sources, and the summary is %+v", len(lines), summary)
	}
}

func TestAgentComparesPagesWithinOneBudgetAndKeepsItsPage(t *testing.T) {
	long := "<h1>Long</h1>" + strings.Repeat("<p>Rivers carry silt down to the sea, year after year, and build new land.</p>", 400)
	url := serve(t, site{"/0": long, "/1": long, "/2": shellPage, "/mine": "<h1>Mine</h1><button>Keep</button>"})
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	mustCallTool(t, agent, "map", map[string]any{"html": "<h1>Saved</h1>"})

	for _, operation := range []string{"map", "read", "extract", "inspect"} {
		text := mustCallTool(t, agent, "batch", map[string]any{"op": operation, "urls": numbered(url, 4), "budget": 2400})
		if wantText(t, text, "/2 (browser)", "/1 (http)"); tokens.Count(text) > 2400 {
			t.Errorf("%s cost %d tokens", operation, tokens.Count(text))
		}
	}
	wantText(t, mustCallTool(t, agent, "map", nil), "# Saved")

	before := mustCallTool(t, agent, "map", map[string]any{"url": url + "/mine"}) + mustCallTool(t, agent, "tabs", nil)
	text := mustCallTool(t, agent, "batch", map[string]any{"urls": []string{url + "/2", "testdata/mcp-client.mjs"}})
	wantText(t, text, "1 ok, 1 failed", "[@1 button Buy]", "failed: bad_request")
	if after := mustCallTool(t, agent, "map", nil) + mustCallTool(t, agent, "tabs", nil); after != before {
		t.Errorf("the tab was:\n%s\nand is:\n%s", before, after)
	}
	for _, arguments := range []map[string]any{{"from": "list.txt"}, {"output": "x"}, {"sources": []string{"."}}, {"queue": url}, {"urls": numbered(url, 21)}} {
		if text, failed := callTool(t, agent, "batch", arguments); !failed {
			t.Errorf("%v gave %s", arguments, text)
		}
	}
}

func TestBatchWithAWrongArgumentReadsNothing(t *testing.T) {
	client := newClient(t, porthole.Options{})
	for _, request := range []porthole.BatchRequest{{Op: "act"}, {Op: "read", Format: "pdf"}, {Op: "extract", Kind: "cats"}, {Kind: "tables"}, {Render: "often"}} {
		request.Sources = []string{"page.html"}
		_, err := client.Batch(t.Context(), request)
		_ = errorWithCode(t, err, "bad_request")
	}
}

// brokenMachines are the flags with which no page can be read.
func brokenMachines(t *testing.T) map[string][]string {
	t.Helper()
	refusing := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusProxyAuthRequired) }))
	return map[string][]string{
		"no_browser": {"--browser", filepath.Join(t.TempDir(), "missing")},
		"the proxy":  {"--proxy", "http://me:hunter2@" + freeport.Address(t)},
		"HTTP 407":   {"--proxy", strings.Replace(refusing, "//", "//me:hunter2@", 1)},
	}
}

func TestBatchStopsAtAFaultOfItsMachineAndWritesNoFailure(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, shellPage) }))
	for cause, flags := range brokenMachines(t) {
		for _, operation := range []string{"read", "inspect"} {
			output := filepath.Join(t.TempDir(), "out.jsonl")
			got := run(t, slices.Concat([]string{"batch", "--op", operation, "--allow-local", "--retries", "0", "-o", output}, flags, numbered(url, 4))...)
			if wantText(t, got.stderr, "0 of 4", cause); contentsOf(output) != "" {
				t.Errorf("%s wrote %s", cause, contentsOf(output))
			}
		}
	}
}
