package e2e

import (
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/engine"
	"example.com/porthole/internal/exampleshop"
)

// watch has an agent open a page, and a person open the viewer with a writable link.
func watch(t *testing.T, url string, screen tab.Options) (*porthole.Client, *person) {
	t.Helper()
	agent := newClient(t, porthole.Options{})
	mapURL(t, agent, url)
	link, err := (*engine.Engine)(agent).Session().Viewer.Share(true, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	return agent, openViewer(t, link.URL, screen)
}

func agentActs(t *testing.T, agent *porthole.Client, steps string) *porthole.ActResult {
	t.Helper()
	var request porthole.ActRequest
	if err := json.Unmarshal([]byte(`{"steps":`+steps+`}`), &request); err != nil {
		t.Fatal(err)
	}
	result, err := agent.Act(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestViewerShowsTheAgentAtWork(t *testing.T) {
	agent, p := watch(t, serve(t, exampleshop.New()), tab.Options{Viewport: tab.Viewport{Width: 1280, Height: 720}})
	wantNoText(t, p.look("location.href + document.cookie"), "token")
	agentActs(t, agent, `[{"do":"check","target":"41"},{"do":"click","target":"Add to cart"}]`)
	p.sees("#journal", "Add to cart")
	p.waitFor(`flash.textContent == "agent: click"`)
	p.look(`(flash.getAnimations().forEach(a => a.cancel()), flash.hidden = false)`)
	p.use("#show-map", "")
	p.sees("#map", "button Add to cart]")
	p.use("#show-journal", "")
	p.await(input.Move(p.tab.Session(), input.Point{}, input.NoButton))
	p.photograph("light")

	p.call("Emulation.setEmulatedMedia", cdp.Params{"features": []cdp.Params{{"name": "prefers-color-scheme", "value": "dark"}}}, nil)
	p.use("#show-map", "")
	handoff, err := agent.Handoff(t.Context(), porthole.HandoffRequest{Reason: "Choose how many pairs you want"})
	if err != nil {
		t.Fatal(err)
	}
	p.sees("#handoff", "Choose how many pairs")
	p.photograph("dark")

	phone := openViewer(t, handoff.URL, tab.Options{Device: "iPhone 15"})
	phone.use("#toggle-panel", "")
	phone.sees("#journal", "handoff")
	phone.photograph("phone")
	if phone.look(`document.documentElement.scrollWidth <= 393 && done.getBoundingClientRect().right <= 393`) != "true" {
		t.Error("the viewer is wider than the phone")
	}
	p.look(`window.beforeReload = true`)
	p.call("Page.reload", nil, nil)
	p.waitFor(`!window.beforeReload`)
	p.sees("#journal", "Add to cart")
}

func TestPersonNavigatesPastRobotsButNotPastTheGuard(t *testing.T) {
	url := serve(t, site{
		"/robots.txt": "User-agent: *\nDisallow: /closed", "/": rows("first") + `<body bgcolor=lime>`,
		"/closed": rows("closed", `<a href=/popup target=_blank>More</a>`) + `<body bgcolor=red>`, "/popup": rows("popup") + `<body bgcolor=blue>`,
	})
	agent := newClient(t, porthole.Options{AllowHost: []string{strings.TrimPrefix(url, "http://")}, Robots: "always"})
	mapURL(t, agent, url)
	link, err := (*engine.Engine)(agent).Session().Viewer.Share(true, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	p := openViewer(t, link.URL, tab.Options{})
	p.visits(serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a host that is not allowed was reached") })))
	p.sees("#journal", "blocked_url")
	p.sees(".toast", "127.0.0.1")
	p.visits(url + "/closed")
	p.seesTitle("closed")
	p.seesColour(0)
	p.use("#back:enabled", "")
	p.seesTitle("first")
	p.seesColour(1)
	p.use("#forward:enabled", "")
	// The title comes from the history, before there is a page to click.
	p.seesColour(0)

	p.clickRow(0)
	p.seesTitle("popup")
	p.seesColour(2)
	p.use(".tab.current .close", "")
	p.seesTitle("closed")
	p.use("#new-tab", "")
	p.seesTitle("New tab")
	p.use(".tab .title", "closed")
	p.seesTitle("closed")

	_, err = agent.Map(t.Context(), porthole.MapRequest{Source: porthole.Source{URL: url + "/closed"}})
	wantCode(t, err, "robots_refused")
}

func TestAgentWaitsForThePersonAndLearnsWhatTheyChanged(t *testing.T) {
	agent, p := watch(t, serve(t, site{"/": rows("start",
		`<input aria-label=Note oninput="document.title='typed'">`,
		`<button onclick="document.body.insertAdjacentHTML('beforeend', '<button>Fresh</button>')">Add</button>`,
	)}), tab.Options{})
	p.use("#show-map", "")
	p.clickRow(0)
	p.types("milk")
	p.clickRow(1)
	p.sees("#map", "[@3 button Fresh]")

	// A step that was held goes on once they pause, so it is tried until their keys have come closely enough.
	typing, stop := context.WithCancel(t.Context())
	defer stop()
	go func() {
		tick := time.NewTicker(50 * time.Millisecond)
		defer tick.Stop()
		for ; typing.Err() == nil; <-tick.C {
			input.Press(p.tab.Session(), input.Chord{Key: input.ArrowLeft})
		}
	}()
	first := agentActs(t, agent, `[{"do":"hover","target":"Add"}]`)
	wantText(t, first.String(), `a person used the browser: type "Note"; click "Add"`, "milk", "[@3 button Fresh]")
	eventually(t, "the agent is told that a person is busy", func() bool {
		if first.OK {
			first = agentActs(t, agent, `[{"do":"hover","target":"Add"}]`)
		}
		return !first.OK
	})
	wantCode(t, first.Err(), "busy_human")
	stop()
	if result := agentActs(t, agent, `[{"do":"type","target":"Note","value":"bread"}]`); !result.OK {
		t.Errorf("after the person stopped: %s", result)
	}
	log, err := agent.Log(t.Context(), porthole.LogRequest{})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, log.Text, `type "Note"`)
	entries, err := json.Marshal(log)
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, string(entries), "(was ••••)")
	wantNoText(t, string(entries), "milk", "since the last call")
}

func TestViewerFollowsABrowserThatWasRestarted(t *testing.T) {
	agent, p := watch(t, serve(t, site{"/": rows("start", `<button onclick="document.bgColor='lime'">Go</button>`) + `<body bgcolor=red>`}), tab.Options{})
	p.clickRow(0)
	p.seesColour(1)
	killBrowser(t, agent)
	mustMap(t, agent, porthole.MapRequest{})
	p.seesColour(0)
	p.clickRow(0)
	p.seesColour(1)
}
