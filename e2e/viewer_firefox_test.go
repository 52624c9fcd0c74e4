package e2e

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/firefox"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/browser/tab"
)

// WebDriver's names for keys that type nothing.
const (
	backspaceKey = "\ue003"
	enterKey     = "\ue007"
	controlKey   = "\ue009"
	endKey       = "\ue010"
)

// firefoxUser is a person whose own browser is Firefox.
type firefoxUser struct {
	t       *testing.T
	browser *firefox.Browser
	tab     string
}

func openInFirefox(t *testing.T, link string) *firefoxUser {
	t.Helper()
	path, err := install.FindFirefox("firefox")
	if err != nil {
		t.Fatal(err)
	}
	browser, err := firefox.Start(browsertest.Deadline(t), firefox.Options{Path: path, Options: tab.Options{Guard: browsertest.Guard(t)}})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = browser.Close() })
	tabs, err := browser.Tabs(browsertest.Deadline(t))
	if err != nil {
		t.Fatal(err)
	}
	u := &firefoxUser{t, browser, tabs[0].ID}
	u.call("browsingContext.navigate", cdp.Params{"url": link, "wait": "complete"}, nil)
	u.look(`(window.errors = "", onerror = onunhandledrejection = e => { errors += e.reason ?? e })`)
	t.Cleanup(func() {
		if errors := u.look("errors"); errors != `""` || t.Failed() {
			t.Errorf("the viewer showed %s, and its errors are %s", u.look("document.body.innerText"), errors)
		}
	})
	return u
}

func (u *firefoxUser) call(method string, params cdp.Params, result any) {
	u.t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	params["context"] = u.tab
	if err := u.browser.Call(ctx, method, params, result); err != nil {
		u.t.Fatal(err)
	}
}

// look returns the JSON of an expression in the viewer's page, or "" if it throws.
func (u *firefoxUser) look(expression string) string {
	u.t.Helper()
	var reply struct{ Result struct{ Value string } }
	u.call("script.evaluate", cdp.Params{
		"expression": "(async () => JSON.stringify(await (" + expression + ")))()", "awaitPromise": true, "target": cdp.Params{"context": u.tab},
	}, &reply)
	return reply.Result.Value
}

func (u *firefoxUser) waitFor(condition string) {
	u.t.Helper()
	eventually(u.t, condition, func() bool { return u.look("Boolean("+condition+")") == "true" })
}

func (u *firefoxUser) sees(selector, text string) {
	u.t.Helper()
	u.waitFor(showing(selector, text))
}

func (u *firefoxUser) perform(device string, actions ...cdp.Params) {
	u.t.Helper()
	u.call("input.performActions", cdp.Params{"actions": []cdp.Params{{"type": device, "id": device, "actions": actions}}}, nil)
}

// click clicks at the x and y that an expression makes of the box b of an element.
func (u *firefoxUser) click(element, point string) {
	u.t.Helper()
	u.waitFor(element)
	at := decode[[2]int](u.t, u.look("(b => ["+point+"].map(Math.round))("+element+".getBoundingClientRect())"))
	u.perform("pointer", cdp.Params{"type": "pointerMove", "x": at[0], "y": at[1]}, cdp.Params{"type": "pointerDown", "button": 0}, cdp.Params{"type": "pointerUp", "button": 0})
}

func (u *firefoxUser) use(selector, text string) {
	u.t.Helper()
	u.click(showing(selector, text), "b.x + b.width/2, b.y + b.height/2")
}

func (u *firefoxUser) clickRow(row int) {
	u.t.Helper()
	u.click("picture", fmt.Sprintf("b.x + 60*b.width/1280, b.y + %d*b.height/800", 50*row+25))
}

// types presses each key in turn. Control stays down to the end.
func (u *firefoxUser) types(keys string) {
	u.t.Helper()
	var actions []cdp.Params
	for _, key := range keys {
		if actions = append(actions, cdp.Params{"type": "keyDown", "value": string(key)}); string(key) != controlKey {
			actions = append(actions, cdp.Params{"type": "keyUp", "value": string(key)})
		}
	}
	u.perform("key", append(actions, cdp.Params{"type": "keyUp", "value": controlKey})...)
}

func TestPersonAtFirefoxFinishesAHandoff(t *testing.T) {
	t.Parallel()
	routes := http.NewServeMux()
	routes.Handle("/", site{"/": rows("start",
		`<input aria-label=Name oninput="document.title='name:'+value+'.'">`, `<select`+showsValue+`><option>Fig<option>Nut</select>`,
		`<button onclick="document.title='named:'+prompt('Pet?', 'Rex')">Ask</button>`, `<a href=/report.txt>Report</a>`,
	) + `<body bgcolor=lime style="height:3000px"><script>onscroll = () => document.title = 'scrolled'</script>`})
	routes.HandleFunc("/report.txt", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", "attachment")
		_, _ = io.WriteString(w, "figures")
	})
	agent := newClient(t, porthole.Options{})
	mapURL(t, agent, serve(t, routes))
	handoff, err := agent.Handoff(t.Context(), porthole.HandoffRequest{Reason: "Give your name"})
	if err != nil {
		t.Fatal(err)
	}
	u := openInFirefox(t, handoff.URL)
	u.sees("#handoff", "Give your name")
	u.waitFor(`picture.getContext("2d").getImageData(600, 600, 1, 1).data[1] > 200`)

	u.clickRow(0)
	u.types("Zoë/'x" + backspaceKey)
	u.sees(".tab.current", "name:Zoë/'.")
	eventually(t, "the selection is copied and pasted", func() bool {
		for _, keys := range []string{controlKey + "a", controlKey + "c", endKey, controlKey + "v"} {
			u.types(keys)
		}
		return u.look("Boolean("+showing(".tab.current", "Zoë/'Zoë/'")+")") == "true"
	})
	u.clickRow(1)
	u.use("#list button", "Nut")
	u.sees(".tab.current", "is:Nut")
	u.clickRow(2)
	u.sees("#question", "Pet?")
	u.types("Bo" + enterKey)
	u.sees(".tab.current", "named:Bo")
	u.clickRow(3)
	u.sees("#downloads a", "Save")
	wantText(t, u.look(`fetch(downloads.querySelector("a").href).then(r => r.text())`), "figures")
	var shot struct{ Data []byte }
	u.call("browsingContext.captureScreenshot", cdp.Params{}, &shot)
	keepShot(t, "firefox", shot.Data)
	u.perform("wheel", cdp.Params{"type": "scroll", "x": 300, "y": 500, "deltaX": 0, "deltaY": 300})
	u.sees(".tab.current", "scrolled")
	u.use("#done", "Done")
	u.sees("#empty", "Handed back")

	result, err := agent.Handoff(t.Context(), porthole.HandoffRequest{})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, result.Changes, `type "Name"`, "Nut")
}
