package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/porthole"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/text/tokens"
)

// flowFile returns a path for a flow, so that a test leaves none in the shared home.
func flowFile(t *testing.T) string { return filepath.Join(t.TempDir(), "job.yaml") }

func mustFlow(t *testing.T, client *porthole.Client, request porthole.FlowRequest) *porthole.FlowResult {
	t.Helper()
	result, err := client.Flow(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	t.Log(result.Text)
	return result
}

func saveFlow(t *testing.T, client *porthole.Client, params ...string) (path string) {
	t.Helper()
	path = flowFile(t)
	mustFlow(t, client, porthole.FlowRequest{Action: "save", Name: path, Param: params})
	t.Log(readFile(t, path))
	return path
}

func runFlow(t *testing.T, client *porthole.Client, path string, set ...string) *porthole.FlowResult {
	t.Helper()
	return mustFlow(t, client, porthole.FlowRequest{Action: "run", Name: path, Set: set})
}

// impatient shortens the wait of each step of a flow that is meant to stop.
func impatient(t *testing.T, path string) string {
	t.Helper()
	return writeFile(t, "job.yaml", strings.ReplaceAll(readFile(t, path), "- do: click\n", "- do: click\n    timeout: 0.3\n"))
}

func wantStop(t *testing.T, result *porthole.FlowResult, step int, code string) {
	t.Helper()
	if result.OK || result.Stopped != step || string(result.Error.Code) != code {
		t.Fatalf("want a stop at step %d with %s, got:\n%s", step, code, result.Text)
	}
}

func bookingSteps(url string) string {
	return `[{"do":"goto","value":"` + url + `"},{"do":"type","css":"#guest","value":"Ada"},{"do":"select","target":"Room","value":"Double"},{"do":"click","target":"Book"}]`
}

func TestFlowRunsWithNewValuesAndSurvivesARedesign(t *testing.T) {
	t.Parallel()
	site, client := newInn(t), newClient(t, porthole.Options{Timeout: patience})
	agentActs(t, client, bookingSteps(site.url))
	if _, err := client.Extract(t.Context(), porthole.ExtractRequest{Kind: "tables", Format: "csv"}); err != nil {
		t.Fatal(err)
	}
	path := saveFlow(t, client, "guest=Ada", "room=Double")
	site.wantDone(t, "book Ada Double")
	wantNoText(t, readFile(t, path), "ref", "css")

	const awkward = `Bo "${room}" <b>&`
	result := runFlow(t, client, path, "guest="+awkward, "room=Single")
	site.wantDone(t, "book "+awkward+" Single")
	if !result.OK || !strings.Contains(result.Extract.CSV, "Single") {
		t.Errorf("the flow gave %+v", result)
	}

	wantStop(t, runFlow(t, client, path, "room=Sing"), 3, "not_found")

	site.change(func() { site.redesigned = true })
	result = runFlow(t, client, path, "guest=Cy")
	site.wantDone(t, "book Cy Double")
	wantText(t, result.Text, "ok:", "healed: step 2", "Full name")
	if cost := tokens.Count(result.Text); cost >= 150 {
		t.Errorf("the answer costs %d tokens", cost)
	}

	// The site answers 200 either way, so only its words tell.
	result = runFlow(t, client, impatient(t, path), "guest=Full")
	wantStop(t, result, 4, "expectation_failed")
	wantText(t, result.Text, "was delivered", "No room for Full", "from=5")
}

func TestFlowNeverActsOnAnotherRecord(t *testing.T) {
	t.Parallel()
	site, client := newInn(t, "Ada", "Ann Lee", "Bo", "Di", "Di"), newClient(t, porthole.Options{Timeout: patience})
	actions := mapURL(t, client, site.url+"/guests").Actions
	agentActs(t, client, fmt.Sprintf(`[{"do":"click","ref":%d},{"do":"dialog","value":"accept"}]`, actions[0].Ref))
	site.wantDone(t, "remove Ada")
	fixed := impatient(t, saveFlow(t, client))
	path := saveFlow(t, client, "guest=Ada")

	// Ada's place and id are now Ann Lee's, and Cy is only a host.
	wantStop(t, runFlow(t, client, fixed), 2, "not_found")
	for guest, code := range map[string]string{"Ann": "not_found", "Cy": "not_found", "Di": "ambiguous"} {
		wantStop(t, runFlow(t, client, impatient(t, path), "guest="+guest), 2, code)
	}
	site.wantDone(t)

	runFlow(t, client, path, "guest=Bo")
	site.wantDone(t, "remove Bo")

	site.change(func() { site.guests = []string{"Ed"} })
	wantStop(t, runFlow(t, client, impatient(t, path), "guest=Bo"), 2, "not_found")

	site.change(func() { site.question = "Remove the whole party of" })
	result := runFlow(t, client, path, "guest=Ed")
	wantStop(t, result, 2, "expectation_failed")
	wantText(t, result.Text, "the whole party")
	site.wantDone(t)
}

func TestFlowUsesWhatOnlyItsOwnRowShowsUnderThePointer(t *testing.T) {
	t.Parallel()
	site, client := newInn(t, "Ann", "Ann Lee", "Bo", "Di"), newClient(t, porthole.Options{Timeout: patience})
	agentActs(t, client, `[{"do":"goto","value":"`+site.url+`/guests?hover"},{"do":"click","target":"Remove","within":"Bo"},{"do":"dialog","value":"accept"}]`)
	path := saveFlow(t, client, "guest=Bo")
	agentActs(t, client, `[{"do":"hover","x":1,"y":1}]`)

	runFlow(t, client, path, "guest=Ann")
	result := runFlow(t, client, impatient(t, path), "guest=Ann")

	wantStop(t, result, 2, "not_found")
	wantText(t, result.Text, "was not done")
	site.wantDone(t, "remove Bo", "remove Ann")
}

func TestFlowStopsAtAButtonThatNowOnlySendsABeacon(t *testing.T) {
	t.Parallel()
	works := serve(t, site{"/": `<p id=note>An old note</p>` + goButton("note.remove()")})
	dead := serve(t, site{"/": `<p id=note>An old note</p>` + goButton("navigator.sendBeacon('/')")})
	client := newClient(t, porthole.Options{Timeout: patience})
	agentActs(t, client, `[{"do":"goto","value":"`+works+`"},`+clickGo+`]`)
	moved := strings.ReplaceAll(readFile(t, saveFlow(t, client)), works, dead)

	wantStop(t, runFlow(t, client, impatient(t, writeFile(t, "moved.yaml", moved))), 2, "expectation_failed")
}

func TestStoppedFlowIsFinishedByHandAndSavedAgain(t *testing.T) {
	t.Parallel()
	site, client := newInn(t), newClient(t, porthole.Options{Timeout: patience})
	agentActs(t, client, bookingSteps(site.url))
	broken := writeFile(t, "job.yaml", strings.Replace(readFile(t, impatient(t, saveFlow(t, client, "guest=Ada"))), "target: Book", "target: Reserve", 1))
	site.wantDone(t, "book Ada Double")

	result := runFlow(t, client, broken, "guest=Bo")
	wantStop(t, result, 4, "not_found")
	wantText(t, result.Text, "was not done", "button Book")
	agentActs(t, client, `[{"do":"click","target":"Book"}]`)

	runFlow(t, client, saveFlow(t, client), "guest=Cy")
	site.wantDone(t, "book Bo Double", "book Cy Double")
}

func TestStoppedFlowTellsWhatTheServerSaidAndSavesNoRefusal(t *testing.T) {
	t.Parallel()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			http.Error(w, "the name is taken", http.StatusConflict)
			return
		}
		fmt.Fprint(w, `<!doctype html><label>Room <select><option>Single<option>Double</select></label>
			<button onclick="fetch('/book', {method: 'POST'}).then(() => alert('Not booked'))">Book</button>`)
	}))
	client, report := newClient(t, porthole.Options{Timeout: patience}), filepath.Join(t.TempDir(), "report.xml")
	path := writeFile(t, "job.yaml", fmt.Sprintf("version: 1\nparams: {room: Double}\nsteps:\n"+
		"  - {do: goto, value: %q}\n  - {do: select, target: Room, value: '${room}', timeout: 0.1}\n  - {do: click, target: Book}\n", url))

	rows := mustFlow(t, client, porthole.FlowRequest{Action: "run", Name: path, Rows: writeFile(t, "rows.csv", "room\nSuite\nSingle\n"), JUnit: report})
	wantText(t, rows.Text, `row 1 is failed: combobox "Room" has no option`)
	wantText(t, strings.Join(rows.Rows[1].Events, "\n"), "the name is taken", "Not booked")
	wantText(t, readFile(t, report), "the name is taken")

	result := runFlow(t, client, path)
	wantStop(t, result, 3, "expectation_failed")
	wantText(t, result.Text, "the name is taken", "Not booked")
	agentActs(t, client, `[{"do":"reload"}]`)
	wantNoText(t, readFile(t, saveFlow(t, client)), "Book", "refusal")
}

func TestFlowStoresNoPasswordAndHasOnlyItsCallersRights(t *testing.T) {
	t.Parallel()
	site, home := newInn(t), t.TempDir()
	agent := connectMCP(t, inHome(command(t, "mcp", "--allow-local", "--timeout", "60"), home))
	steps := decode[[]any](t, strings.Replace(bookingSteps(site.url), `{"do":"click"`, `{"do":"type","target":"PIN","value":"hunter2-77"},{"do":"click"`, 1))
	mustCallTool(t, agent, "act", map[string]any{"steps": steps})
	wantText(t, mustCallTool(t, agent, "flow", map[string]any{"action": "save", "name": "book", "param": []string{"guest=Ada"}}), "pin (must be given)")
	wantNoText(t, mustCallTool(t, agent, "flow", map[string]any{"action": "show", "name": "book"}), "hunter2", "••")
	mustCallTool(t, agent, "flow", map[string]any{"action": "run", "name": "book", "set": map[string]any{"guest": "Bo", "pin": 123456}})
	site.wantDone(t, "book Ada Double hunter2-77", "book Bo Double 123456")

	const start = "version: 1\nsteps:\n  - {do: goto, value: %q}\n  - %s\n"
	for want, arguments := range map[string]map[string]any{
		"needs a value for pin":        {"name": "book"},
		"outside the folder for files": {"name": writeFile(t, "job.yaml", "version: 1")},
		"is outside the folder":        {"yaml": fmt.Sprintf(start, site.url, "{do: pdf, value: ../page.pdf}")},
		"eval is turned off":           {"yaml": fmt.Sprintf(start, site.url+"/book", "{do: eval, value: '1'}")},
		"no secret named PIN":          {"yaml": fmt.Sprintf(start, site.url+"/book", "{do: type, target: PIN, value: '{{PIN}}'}")},
		`line 4: there is no key`:      {"yaml": fmt.Sprintf(start, site.url+"/book", "{do: click, targte: Book}")},
	} {
		arguments["action"] = "run"
		if text, failed := callTool(t, agent, "flow", arguments); !failed || !strings.Contains(text, want) {
			t.Errorf("want %q, got %s", want, text)
		}
	}
	site.wantDone(t)
}

func TestFlowOnAServerBelongsToItsKey(t *testing.T) {
	t.Parallel()
	mine, theirs := strings.Repeat("a", 32), strings.Repeat("b", 32)
	server := startServer(t, "serve", "--keys", keysFile(t, mine, theirs))
	server.as(mine).want(http.StatusOK, "POST /v1/flow", `{"action":"save","name":"ours","yaml":"version: 1\nsteps: [{do: reload}]"}`)

	wantText(t, server.as(mine).want(http.StatusOK, "POST /v1/flow", `{"action":"list"}`), "ours")
	wantNoText(t, server.as(theirs).want(http.StatusOK, "POST /v1/flow", `{"action":"list"}`), "ours")
	for _, action := range []string{"show", "run", "rm"} {
		server.as(theirs).want(http.StatusNotFound, "POST /v1/flow", `{"action":"`+action+`","name":"ours"}`)
	}
	server.as(mine).want(http.StatusOK, "POST /v1/flow", `{"action":"rm","name":"ours"}`)
}

func TestRowsGoOnAfterAKillAndRepeatNothing(t *testing.T) {
	t.Parallel()
	site, id, path := newInn(t), newSession(t).ID, flowFile(t)
	mustRun(t, "act", "-t", id, bookingSteps(site.url))
	mustRun(t, "kill", "-t", id)
	mustRun(t, "flow", "save", path, "-t", id, "--param", "guest=Ada")
	site.wantDone(t, "book Ada Double")
	folder := t.TempDir()
	output, report := filepath.Join(folder, "done.jsonl"), filepath.Join(folder, "report.xml")
	rows := writeFile(t, "guests.csv", "\ufeffNote;GUEST\r\n;Bo\r\n;Cy\r\nlate;\"Di; {{PIN}}\"\r\n")
	args := []string{"flow", "run", path, "--rows", rows, "-o", output, "--allow-local", "--timeout", "60"}

	first, killed := command(t, args...), make(chan struct{})
	site.change(func() {
		site.arrived = func(guest string) {
			if guest == "Cy" {
				_ = first.Process.Kill()
				<-killed
			}
		}
		if err := first.Start(); err != nil {
			t.Fatal(err)
		}
	})
	_ = first.Wait() // It is killed.
	site.change(func() { site.arrived = nil })
	close(killed)

	second := run(t, append(args, "--junit", report)...)
	site.wantDone(t, "book Bo Double", "book Cy Double", "book Di; {{PIN}} Double")
	var statuses []string
	for line := range strings.Lines(readFile(t, output)) {
		statuses = append(statuses, decode[porthole.FlowRow](t, line).Status)
	}
	if second.status != 1 || !slices.Equal(statuses, []string{"ok", "unknown", "ok"}) {
		t.Errorf("the rows are %q after %+v", statuses, second)
	}
	wantText(t, readFile(t, report), `tests="3" failures="1"`, "cut off midway")

	mustRun(t, append(args, "--retry", "unknown")...)
	site.wantDone(t, "book Cy Double")
}

func TestFailedExpectationGivesAStatusAndAReport(t *testing.T) {
	t.Parallel()
	report := filepath.Join(t.TempDir(), "report.xml")
	path := writeFile(t, "check.yaml", fmt.Sprintf(`version: 1
steps:
  - {do: goto, value: %q}
  - {do: expect, target: Book, state: enabled, no_errors: true}
  - {do: expect, value: "Rooms <free>", timeout: 0.1}
  - {do: click, target: Book}
`, newInn(t).url))

	result := run(t, "flow", "run", path, "--allow-local", "--junit", report, "--timeout", "60")

	if result.status != 1 {
		t.Errorf("got %+v", result)
	}
	wantText(t, result.stdout, "step 3 of 4 (expect, line 5)", "expectation_failed")
	wantText(t, readFile(t, report), `tests="4" failures="1" errors="0" skipped="1"`, `type="expectation_failed"`, "Rooms &lt;free&gt;")
}

func TestExpectHoldsOrSaysWhatIsThereInstead(t *testing.T) {
	s := show(t, `<h1>Cart</h1><p>Total: 12</p><label>Name <input value=Anna></label><label><input type=checkbox checked> Gift</label>
		<ul><li>Tea <button>Remove</button><li>Jam <button>Remove</button></ul><button disabled>Pay</button><button onclick="fetch('/broken');missing()">Break</button>`)
	s.do(`{"do":"expect","value":"total: 12","url":"127.0.0.1","no_errors":true},{"do":"expect","target":"Name","value":"Anna"},
		{"do":"expect","target":"Remove","count":2},{"do":"expect","css":"table","count":0},{"do":"expect","target":"Gift","state":"checked"},
		{"do":"expect","target":"Pay","state":"disabled"},{"do":"expect","target":"Coffee","gone":true},{"do":"expect","value":"Total: 1","gone":true}`)
	for step, instead := range map[string]string{
		`"value":"Total: 1"`:               `shows "Total: 12"`,
		`"target":"Name","value":"Ann"`:    `holds "Anna"`,
		`"target":"Remove","count":3`:      "there are 2",
		`"target":"Pay","state":"enabled"`: "it is disabled",
		`"target":"Pay","gone":true`:       `button "Pay"`,
		`"url":"/done"`:                    s.url,
	} {
		wantText(t, s.refused("expectation_failed", `{"do":"expect","timeout":0.05,`+step+`}`), instead)
	}
	s.do(`{"do":"click","target":"Break"}`)
	wantText(t, s.refused("expectation_failed", `{"do":"expect","no_errors":true}`), "missing is not defined", "HTTP 500")
}

func TestFlowFollowsATabThatAStepOpens(t *testing.T) {
	t.Parallel()
	s := newStage(t, site{
		"/":     `<a href=/form target=_blank>Order</a> <button onclick="tell('first tab')">Send</button>`,
		"/form": `<label>Item <input id=item></label><button onclick="tell(item.value).then(() => close())">Send</button>`,
	}).alone(porthole.Options{}).open()
	s.do(`{"do":"click","target":"Order"}`)
	if _, err := s.client.Tabs(t.Context(), porthole.TabsRequest{Action: "switch", Tab: "t2"}); err != nil {
		t.Fatal(err)
	}
	s.do(`{"do":"type","target":"Item","value":"tea"},{"do":"click","target":"Send"}`)

	result := runFlow(t, s.client, saveFlow(t, s.client, "item=tea"), "item=jam")

	s.mu.Lock()
	defer s.mu.Unlock()
	if !result.OK || !slices.Equal(s.told, []string{"tea", "jam"}) {
		t.Errorf("the site was told %q", s.told)
	}
}

func TestPersonTeachesAFlowInTheViewer(t *testing.T) {
	s := newStage(t, site{"/": `<form onsubmit="event.preventDefault();tell(guest.value+' '+late.checked)">` + rows("Inn",
		`<input type=checkbox id=late aria-label=Late>`, `<input id=guest aria-label="Guest name">`, `<button>Book</button>`) + `</form>`})
	agent, user := watch(t, s.url, tab.Options{})
	user.clickRow(0)
	user.clickRow(1)
	user.types("Ada Private")
	user.press("Enter")
	told := func(want ...string) func() bool {
		return func() bool {
			s.mu.Lock()
			defer s.mu.Unlock()
			return slices.Equal(s.told, want)
		}
	}
	eventually(t, "the person has booked", told("Ada Private true"))

	path := saveFlow(t, agent)
	wantNoText(t, readFile(t, path), "Ada")
	wantText(t, readFile(t, path), "do: check", "role: textbox")
	eventually(t, "the agent may act", func() bool { return runFlow(t, agent, path, "guest_name=Bo").OK })
	eventually(t, "the flow has booked once", told("Ada Private true", "Bo true"))
}

func TestHandoffAndNamedSecretStayWhatTheyAreInAFlow(t *testing.T) {
	t.Parallel()
	site := newInn(t)
	secrets := writeFile(t, "secrets.json", fmt.Sprintf(`{"PIN":{"value":"hunter2-77","origins":[%q]}}`, site.url))
	client := newClient(t, porthole.Options{Timeout: patience, Secrets: secrets})
	pressDone := func(asked *porthole.HandoffResult) {
		t.Helper()
		err := dialViewer(t, asked.URL).Write(t.Context(), websocket.MessageText, []byte(`{"do":"done"}`))
		for err == nil && asked.Waiting() {
			asked, err = client.Handoff(t.Context(), porthole.HandoffRequest{})
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	mapURL(t, client, site.url)
	asked, err := client.Handoff(t.Context(), porthole.HandoffRequest{Reason: "Sign in"})
	if err != nil {
		t.Fatal(err)
	}
	pressDone(asked)
	agentActs(t, client, `[{"do":"type","target":"PIN","value":"{{PIN}}"},{"do":"click","target":"Book"}]`)
	path := saveFlow(t, client)
	wantText(t, readFile(t, path), "do: handoff", `value: "{{PIN}}"`)
	site.wantDone(t, "book  Single hunter2-77")

	waiting := runFlow(t, client, path)
	wantStop(t, waiting, 2, "busy_human")
	pressDone(waiting.Handoff)
	mustFlow(t, client, porthole.FlowRequest{Action: "run", Name: path, From: 3})
	site.wantDone(t, "book  Single hunter2-77")

	other := newInn(t)
	wantStop(t, runFlow(t, client, writeFile(t, "job.yaml", strings.NewReplacer(site.url, other.url, "do: handoff\n    value: Sign in", "do: reload").Replace(readFile(t, path)))), 3, "forbidden")
}

func TestExportedTestRunsInPlaywright(t *testing.T) {
	t.Parallel()
	const awkward = "O'Neil \"`${1}`\" \\ </script>"
	site, client := newInn(t, "Ada", awkward, awkward+" Jr"), newClient(t, porthole.Options{Timeout: patience})
	agentActs(t, client, `[{"do":"emulate","value":"iPad"},{"do":"emulate","value":"900x700"},{"do":"emulate","value":"dark"},{"do":"emulate","value":"1.5,-2"},{"do":"emulate","value":"online"}]`)
	agentActs(t, client, bookingSteps(site.url))
	agentActs(t, client, fmt.Sprintf(`[{"do":"expect","value":"is made","no_errors":true},{"do":"goto","value":"%s/guests?hover"},
		{"do":"click","target":"Remove","within":%q},{"do":"dialog","value":"accept"}]`, site.url, awkward))
	path, folder := saveFlow(t, client, "guest=Ada"), t.TempDir()
	site.wantDone(t, "book Ada Double", "remove "+awkward)
	site.change(func() { site.guests = append(site.guests, awkward) })
	mustFlow(t, client, porthole.FlowRequest{Action: "export", Name: path, Format: "playwright", Output: filepath.Join(folder, "job.spec.mjs")})
	modules, err := filepath.Abs("../node_modules")
	if err == nil {
		err = os.Symlink(modules, filepath.Join(folder, "node_modules"))
	}
	if err == nil {
		config := fmt.Sprintf("export default {timeout: 120000, expect: {timeout: 30000}, use: {launchOptions: {executablePath: %q}}};", browserPath)
		err = os.WriteFile(filepath.Join(folder, "playwright.config.mjs"), []byte(config), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}

	playwright := exec.CommandContext(t.Context(), "node", filepath.Join(modules, "@playwright/test/cli.js"), "test", "--reporter=line")
	playwright.Dir, playwright.Env = folder, append(os.Environ(), "FLOW_GUEST=Bo")
	if output, err := playwright.CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s\n%s", err, output, readFile(t, folder, "job.spec.mjs"))
	}

	site.wantDone(t, "book Bo Double", "remove "+awkward)
	wantText(t, readFile(t, folder, "job.spec.mjs"), `getByRole("button"`, `getByRole("row")`, `colorScheme: "dark"`, "latitude: 1.5", "pose(page, 820, 1180")
}
