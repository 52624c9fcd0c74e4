package e2e

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/engine"
)

func agentsLog(t *testing.T, agent *porthole.Client) string {
	t.Helper()
	log, err := agent.Log(t.Context(), porthole.LogRequest{})
	if err != nil {
		t.Fatal(err)
	}
	return log.Text
}

func TestPersonIsAskedBeforeAPaymentIsRepeatedOrADraftIsLost(t *testing.T) {
	t.Parallel()
	var payments atomic.Int32
	routes := http.NewServeMux()
	routes.Handle("/", site{
		"/": `<form method=post action=/pay>` + rows("", `<button>Pay</button>`) + titleOnceDrawn("cart"),
		"/draft": rows("", `<input oninput="document.title='draft:'+value; onbeforeunload = e => e.preventDefault()">`) + titleOnceDrawn("empty draft") +
			`<script>document.bgColor = sessionStorage.seen ? "lime" : "red"; sessionStorage.seen = 1</script>`,
	})
	routes.HandleFunc("POST /pay", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		_, _ = io.WriteString(w, rows("", `<button onclick="location.reload()">Again</button>`)+titleOnceDrawn(fmt.Sprint("paid ", payments.Add(1))))
	})
	address := serve(t, routes)
	agent, p := watch(t, address, tab.Options{})
	declines := func(paid int32) {
		t.Helper()
		p.sees("#question", "Send the form")
		p.press("Enter") // It was meant for the page.
		p.photograph("resend")
		p.use("#question button", "Cancel")
		if got := payments.Load(); got != paid {
			t.Fatalf("%d payments were made, not %d", got, paid)
		}
	}
	p.clickRow(0)
	p.seesTitle("paid 1")
	p.use("#reload", "")
	declines(1)
	p.use("#reload", "")
	p.use("#question button", "Send again")
	p.seesTitle("paid 2")
	p.clickRow(0)
	declines(2)
	wantText(t, agentActs(t, agent, `[{"do":"reload"}]`).String(), "the form was sent again")
	p.seesTitle("paid 3")

	p.visits(strings.Replace(address, "http://127.0.0.1", "localhost", 1) + "/draft")
	p.seesTitle("empty draft")
	p.use("#back:enabled", "")
	p.sees("#empty", "the answer to a form")
	p.use("#way-on", "Try again")
	declines(3)
	p.use("#forward:enabled", "")
	// The title comes from the history, before there is a page to click.
	p.seesColour(1)

	p.clickRow(0)
	p.types("dear")
	p.seesTitle("draft:dear")
	p.use("#new-tab", "")
	p.seesTitle("New tab")
	p.use(".tab .close", "")
	p.use("#question button", "Stay")
	p.seesTitle("draft:dear")
	wantNoText(t, agentsLog(t, agent), "close_tab")
	p.use(".tab .close", "")
	p.use("#question button", "Leave")
	p.sees("#journal", "close tab")
	p.use("#show-map", "")
	p.waitFor(`tabs.childElementCount == 1 && map.innerText`)
	p.use(".tab .close", "")
	p.sees("#map", "No page is open")
	wantNoText(t, agentsLog(t, agent), "tab_gone")
}

func TestViewerSaysWhatWasLostAndOffersTheWayOn(t *testing.T) {
	t.Parallel()
	var drops atomic.Bool
	drops.Store(true)
	routes := http.NewServeMux()
	routes.Handle("/", site{"/": rows("", `<input aria-label=Note oninput="document.bgColor='lime'">`, `<a href=/flaky>On</a>`) + `<body bgcolor=red>` + titleOnceDrawn("start")})
	routes.HandleFunc("/flaky", func(w http.ResponseWriter, _ *http.Request) {
		if drops.Load() {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.WriteString(w, rows("", `<button onclick="onbeforeunload = () => {}; document.title='stuck'; setTimeout(() => { for (;;); })">Hang</button>`)+titleOnceDrawn("arrived"))
	})
	agent, p := watch(t, serve(t, routes), tab.Options{})
	writes := func() {
		t.Helper()
		p.seesTitle("start")
		p.seesColour(0)
		p.clickRow(0)
		p.types("x")
		p.seesColour(1)
	}
	writes()
	shown, err := (*engine.Engine)(agent).Session().Chromium.Started().Current(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	shown.Session().Send("Page.crash", nil)
	p.sees("#empty", "This page has crashed")
	p.sees("#journal", "the page crashed")
	p.photograph("crashed")
	p.use("#way-on", "Reload")
	writes()
	p.waitFor(`journal.innerText.match(/type "Note"/g).length == 2`)

	killBrowser(t, agent)
	p.sees("#empty", "The browser has ended")
	p.use("#way-on", "Start it again")
	p.sees("#warning", "without what had been typed")
	p.call("Page.reload", nil, nil)
	p.sees("#journal", "restart")
	writes()
	p.sees("#warning", "was restarted")
	p.photograph("restarted")
	p.use("#dismiss", "")
	p.waitFor(`warning.hidden`)

	p.clickRow(1)
	p.sees("#empty", "closed the connection")
	p.photograph("error")
	drops.Store(false)
	p.use("#way-on", "Try again")
	p.seesTitle("arrived")
	p.waitFor(`empty.hidden`)

	p.clickRow(0)
	p.seesTitle("stuck")
	p.use(".tab .close", "")
	p.use("#question button", "Close it")
	p.sees("#empty", "No page is open")
}

func TestViewerIsNotLiveOverAPageThatIsCutShortHungOrPartlyCrashed(t *testing.T) {
	t.Parallel()
	var cuts atomic.Bool
	cuts.Store(true)
	frame := strings.Replace(serve(t, site{"/": `<textarea aria-label=Draft></textarea>`}), "127.0.0.1", "localhost", 1)
	routes := http.NewServeMux()
	routes.Handle("/", site{"/": rows("", `<button onclick="showDirectoryPicker()">Folder</button>`, `<button onclick="for (;;);">Hang</button>`,
		`<a href=/cut>On</a>`) + `<iframe src="` + frame + `"></iframe>` + titleOnceDrawn("start")})
	routes.HandleFunc("/cut", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		if _, _ = io.WriteString(w, "<html><head>"); cuts.Load() {
			_ = http.NewResponseController(w).Flush()
			panic(http.ErrAbortHandler)
		}
		_, _ = io.WriteString(w, titleOnceDrawn("whole"))
	})
	agent, p := watch(t, serve(t, routes), tab.Options{})
	mends := func(status, text string) {
		t.Helper()
		p.sees("#status", status)
		p.sees("#flaw", text)
		p.photograph(status)
		p.use("#mend", "")
		p.sees("#status", "Live")
		p.waitFor(`flaw.hidden`)
	}
	p.seesTitle("start")
	p.clickRow(0)
	p.sees("body", "which is not supported")

	shown, err := (*engine.Engine)(agent).Session().Chromium.Started().Current(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	shown.Sessions()[1].Send("Page.crash", nil)
	p.sees("#journal", "a frame of the page crashed")
	wantText(t, mapURL(t, agent, "").Text, "a frame of the page crashed")
	mends("Partly crashed", "not yet sent is lost")
	wantNoText(t, mapURL(t, agent, "").Text, "crashed")

	p.clickRow(1)
	mends("Not responding", "does not respond")
	wantText(t, mapURL(t, agent, "").Text, "Hang")

	p.clickRow(2)
	p.sees("#status", "Partly loaded")
	wantText(t, mapURL(t, agent, "").Text, "only a part of the page arrived")
	cuts.Store(false)
	mends("Partly loaded", "Only a part of this page arrived")
	p.seesTitle("whole")
}

// network stands between a person and the viewer. While it is down it swallows what is sent, as a real one does.
type network struct {
	down atomic.Bool
	mu   sync.Mutex
	open []net.Conn
}

// through returns a link that leads over the network.
func (n *network) through(t *testing.T, link string) string {
	t.Helper()
	target, err := url.Parse(link)
	if err != nil {
		t.Fatal(err)
	}
	port, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = port.Close(); n.recover() })
	go func() {
		for near, err := port.Accept(); err == nil; near, err = port.Accept() {
			far, err := net.Dial("tcp", target.Host)
			if err != nil {
				_ = near.Close()
				continue
			}
			n.mu.Lock()
			n.open = append(n.open, near, far)
			n.mu.Unlock()
			go n.carry(near, far)
			go n.carry(far, near)
		}
	}()
	return strings.Replace(link, target.Host, port.Addr().String(), 1)
}

func (n *network) carry(from, to net.Conn) {
	defer to.Close()
	data := make([]byte, 1<<16)
	for count, err := from.Read(data); err == nil; count, err = from.Read(data) {
		if !n.down.Load() {
			_, _ = to.Write(data[:count])
		}
	}
}

// recover brings the network back, without the connections that it had.
func (n *network) recover() {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, conn := range n.open {
		_ = conn.Close()
	}
	n.down.Store(false)
}

func TestAnswersAndDoneOutlastACutConnection(t *testing.T) {
	t.Parallel()
	agent := newClient(t, porthole.Options{})
	mapURL(t, agent, serve(t, site{"/": rows("start",
		`<button onclick="document.title='sure:'+confirm('Sure?')">Ask</button>`, `<select onchange="document.title=value"><option>Fig<option>Nut</select>`)}))
	handoff, err := agent.Handoff(t.Context(), porthole.HandoffRequest{Reason: "Confirm it"})
	if err != nil {
		t.Fatal(err)
	}
	var way network
	p := openViewer(t, way.through(t, handoff.URL), tab.Options{})
	for row, step := range []struct{ control, text, title string }{{"#question button", "OK", "sure:true"}, {"#list button", "Nut", "Nut"}} {
		p.clickRow(row)
		p.sees(step.control, step.text)
		way.down.Store(true)
		p.use(step.control, step.text)
		way.recover()
		p.seesTitle(step.title)
	}

	way.down.Store(true)
	p.use("#done", "Done")
	p.sees("#warning", "The connection is cut")
	p.photograph("cut")
	way.recover()
	p.sees("#empty", "Handed back")
	if result, err := agent.Handoff(t.Context(), porthole.HandoffRequest{}); err != nil || result.Status != "done" {
		t.Errorf("got %+v and %v", result, err)
	}
}

func TestPersonAndAgentAreToldOfASessionThatEnds(t *testing.T) {
	t.Parallel()
	status := newSession(t)
	p := openViewer(t, status.ViewURL, tab.Options{})
	killProcess(t, status.PID)

	id := sessionID(t) + "b"
	mustRun(t, "new", "--id", id)
	t.Cleanup(func() { run(t, "kill", "-t", id) })
	waiting := command(t, "handoff", "-t", id, "Sign in")
	var told strings.Builder
	waiting.Stderr = &told
	link, err := waiting.StdoutPipe()
	if err == nil {
		err = waiting.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var address string
	_, _ = fmt.Fscanln(link, &address)
	helper := openViewer(t, address, tab.Options{})
	mustRun(t, "kill", "-t", id)
	_ = waiting.Wait()
	wantText(t, told.String(), "session_not_found", "was ended")
	helper.sees("#empty", "The session has ended")

	p.sees("#empty", "porthole new --id "+status.ID)
	p.photograph("dead")
}
