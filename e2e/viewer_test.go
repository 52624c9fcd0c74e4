package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/session"
)

// watch has an agent open a page, and a person open the viewer with a writable link.
func watch(t *testing.T, url string, screen tab.Options) (*porthole.Client, *person) {
	t.Helper()
	agent := newClient(t, porthole.Options{})
	mapURL(t, agent, url)
	link, err := session.Of(agent).Share(true, time.Hour)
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
	p.call("Page.reload", nil, nil)
	p.sees("#journal", "Add to cart")
}

func TestPersonTypesClicksAndCopiesAtAnyScale(t *testing.T) {
	page := rows("start",
		`<input aria-label=Name oninput="document.title='name:'+value+'.'">`,
		`<a href="#">a link</a>`,
		`<input type=range aria-label=Level value=0 onchange="document.title='level:'+(value>60)">`,
	) + `<div style="height:3000px" onclick="document.title='at:'+Math.round(event.clientX/10)+','+Math.round(event.clientY/10)"></div>
		<script>onscroll = () => document.title = 'scrolled'</script>`
	_, p := watch(t, serve(t, site{"/": page}), tab.Options{Device: "desktop", Viewport: tab.Viewport{Width: 777, Height: 600}})
	p.call("Emulation.setDeviceMetricsOverride", cdp.Params{"width": 777, "height": 600, "deviceScaleFactor": 1.5, "mobile": false}, nil)
	keys := p.tab.Session()

	p.click(1200, 700)
	p.seesTitle("at:120,70")
	p.await(input.Move(keys, p.onScreen(60, 75), input.NoButton))
	p.waitFor(`picture.style.cursor == "pointer"`)

	p.clickRow(0)
	p.types("Zoë!x")
	p.press("Backspace")
	p.await(input.Compose(keys, "にほ", 2))
	p.seesTitle("name:Zoë!にほ.")
	p.await(input.Insert(keys, "日本")...)
	p.seesTitle("name:Zoë!日本.")

	p.press("Control+a")
	eventually(t, "the selection is on the person's clipboard", func() bool {
		p.press("Control+c")
		p.look(`(window.probe ??= document.body.appendChild(document.createElement("input"))).select()`)
		p.press("Control+v")
		return p.look(`(keys.focus(), probe.value)`) == `"Zoë!日本"`
	})
	p.look(`probe.remove()`)
	p.press("End")
	p.press("Control+v")
	p.seesTitle("name:Zoë!日本Zoë!日本.")

	from, to := p.onScreen(8, 125), p.onScreen(390, 125)
	p.await(input.Down(keys, from, input.Left, 1), input.Move(keys, to, input.Left), input.Up(keys, to, input.Left, 1))
	p.seesTitle("level:true")
	p.await(input.Wheel(keys, p.onScreen(600, 400), input.Point{Y: 300}))
	p.seesTitle("scrolled")

	p.press("F6")
	p.waitFor(`document.activeElement.id == "address"`)
}

func TestPersonTapsAndSwipesOnAPhone(t *testing.T) {
	page := rows("start", `<button onclick="document.title='tapped'">Go</button>`, `<input oninput="document.title='got:'+value">`) +
		`<div style="height:3000px"></div><script>onscroll = () => document.title = 'scrolled'</script>`
	_, p := watch(t, serve(t, site{"/": page}), tab.Options{Device: "Pixel 7"})
	touch := func(kind string, x, y float64) {
		at := p.onScreen(x, y)
		fingers := []input.Finger{{X: at.X, Y: at.Y}}
		if kind == "touchEnd" {
			fingers = nil
		}
		p.await(input.Touch(p.tab.Session(), kind, fingers))
	}
	// A loaded machine can turn a tap or a swipe into a long press.
	eventually(t, "a tap clicks", func() bool {
		touch("touchStart", 200, 25)
		touch("touchEnd", 0, 0)
		return strings.Contains(p.look(`document.title`), "tapped")
	})
	eventually(t, "a tap on a field zooms in and calls up the keyboard", func() bool {
		if p.look(`document.activeElement == keys && picture.clientWidth == 1280`) == "true" {
			return true
		}
		touch("touchStart", 200, 75)
		touch("touchEnd", 0, 0)
		return false
	})
	p.await(input.Insert(p.tab.Session(), "hi")...)
	p.seesTitle("got:hi")
	p.use("#zoom", "")
	eventually(t, "a swipe scrolls", func() bool {
		touch("touchStart", 600, 700)
		for y := 600.0; y > 100; y -= 100 {
			touch("touchMove", 600, y)
		}
		touch("touchEnd", 0, 0)
		return strings.Contains(p.look(`document.title`), "scrolled")
	})
}

func TestViewerDrawsWhatFramesCannotShow(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	routes := http.NewServeMux()
	url := serve(t, routes)
	list := `<select aria-label=Fruit onchange="top.postMessage(value, '*')"><option>Apple<optgroup label=Soft><option>Fig<option disabled>Plum</select>`
	routes.Handle("/", site{"/frame": rows("", list), "/": rows(markup, list,
		`<button onclick="alert('`+markup+`'); document.title='confirmed:'+confirm('Sure?')">Ask</button>`,
		`<button onclick="document.title='named:'+prompt('Name?', 'Ann')">Name</button>`,
		`<input type=file onchange="files[0].text().then(text => document.title=files[0].name+':'+text)">`,
		`<a href=/report>Report</a>`,
		`<button onclick="navigator.geolocation.getCurrentPosition(p => document.title='lat:'+p.coords.latitude, e => document.title='refused')">Where</button>`,
		`<iframe src="`+browsertest.CrossSite(url)+`/frame"></iframe>`,
		`<a href=/private>Private</a>`,
	) + `<script>let n = 0; onmessage = e => document.title = e.data + ++n</script>`})
	routes.HandleFunc("/report", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", "attachment; filename=report.txt")
		_, _ = io.WriteString(w, "figures")
	})
	routes.HandleFunc("/private", func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "open sesame" {
			w.Header().Set("WWW-Authenticate", `Basic realm="Staff"`)
			w.WriteHeader(http.StatusUnauthorized)
		} else {
			_, _ = fmt.Fprintf(w, "<title>inside</title>You gave %s", password)
		}
	})
	agent, p := watch(t, url, tab.Options{})
	p.seesTitle(markup)

	p.clickRow(0)
	p.sees("#list", "Soft")
	p.photograph("list")
	p.use("#list button", "Fig")
	p.seesTitle("Fig1")
	p.clickRow(6)
	p.sees("#list", "Fig")
	p.press("f")
	p.press("Enter")
	p.seesTitle("Fig2")

	p.clickRow(1)
	p.sees("#question", markup)
	p.press("Enter")
	p.sees("#question", "Sure?")
	p.press("Escape")
	p.seesTitle("confirmed:false")
	p.clickRow(2)
	p.sees("#question input", "Ann")
	p.types("Bo")
	p.press("Enter")
	p.seesTitle("named:Bo")

	p.clickRow(3)
	p.use("#question input[type=file]", "")
	chooseFile(t, p, "note.txt", "hello")
	p.use("#question button", "Upload")
	p.seesTitle("note.txt:hello")
	p.clickRow(4)
	p.sees(".toast", "report")
	wantText(t, p.look(`fetch(document.querySelector(".toast a").href).then(r => r.text())`), "figures")

	if err := p.tab.Context().Call(t.Context(), "Browser.grantPermissions", cdp.Params{"permissions": []string{"geolocation"}}, nil); err != nil {
		t.Fatal(err)
	}
	p.call("Emulation.setGeolocationOverride", cdp.Params{"latitude": 52.5, "longitude": 13.4, "accuracy": 5}, nil)
	p.clickRow(5)
	p.use("#question button", "Allow")
	p.seesTitle("lat:52.5")

	p.clickRow(7)
	for _, try := range [][2]string{{"Staff", "wrong one"}, {"not accepted", "open sesame"}} {
		p.sees("#question", try[0])
		p.types("ann")
		p.press("Tab")
		p.types(try[1])
		p.photograph("auth")
		p.press("Enter")
	}
	p.seesTitle("inside")
	text := mustMap(t, agent, porthole.MapRequest{}).Text
	wantText(t, text, "You gave")
	wantNoText(t, text, "sesame")
}

func chooseFile(t *testing.T, p *person, name, content string) {
	t.Helper()
	path := writeFile(t, name, content)
	var chooser *tab.FileChooser
	eventually(t, "the person's own file dialog opens", func() bool { chooser = p.tab.FileChooser(); return chooser != nil })
	p.call("DOM.setFileInputFiles", cdp.Params{"files": []string{path}, "backendNodeId": chooser.BackendID}, nil)
}

func TestPersonNavigatesPastRobotsButNotPastTheGuard(t *testing.T) {
	url := serve(t, site{
		"/robots.txt": "User-agent: *\nDisallow: /closed", "/": rows("first"),
		"/closed": rows("closed", `<a href=/popup target=_blank>More</a>`), "/popup": rows("popup") + `<body bgcolor=blue>`,
	})
	agent := newClient(t, porthole.Options{AllowHost: []string{strings.TrimPrefix(url, "http://")}})
	mapURL(t, agent, url)
	link, err := session.Of(agent).Share(true, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	p := openViewer(t, link.URL, tab.Options{})
	visit := func(address string) {
		p.press("Control+l")
		p.types(address)
		p.press("Enter")
	}
	visit(serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("a host that is not allowed was reached") })))
	p.sees("#journal", "blocked_url")
	visit(url + "/closed")
	p.seesTitle("closed")
	p.use("#back:enabled", "")
	p.seesTitle("first")
	p.use("#forward:enabled", "")
	p.seesTitle("closed")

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
	browser, err := session.Of(agent).Browser(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	killProcess(t, browser.Browser().PID())
	<-browser.Done()
	mustMap(t, agent, porthole.MapRequest{})
	p.seesColour(0)
	p.clickRow(0)
	p.seesColour(1)
}
