package e2e

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
)

func networkLog(s *stage, request porthole.LogRequest) string {
	s.Helper()
	request.Kind, request.Bodies = "network", true
	result, err := s.client.Log(s.Context(), request)
	if err != nil {
		s.Fatal(err)
	}
	s.Log(result.Text)
	return result.Text
}

func TestBodiesOfRequestsAreShownWithoutTheirCredentials(t *testing.T) {
	s := newStage(t, site{"/": `<script>const post = (path, body) => fetch(path, {method: "POST", body: JSON.stringify(body)})</script>
		<button onclick="post('/refuse', {sku: '', password: 'stored-in-the-page'})">Create</button>
		<button onclick="post('/refuse?no-store', {})">Unread</button>
		<button onclick="fetch('/crash').then(r => r.text())">Crash</button>
		<button onclick="post('/grant', {notes: 'long '.repeat(5000) + 'end'}).then(r => r.json())">Grant</button>
		<form method=post action=/moved><input type=hidden name=csrf_token value=f0rm-t0ken><input name=city value=Oslo><button>Send</button></form>`, "/done": "Done"})
	s.mux.HandleFunc("/refuse", func(w http.ResponseWriter, r *http.Request) {
		sent, _ := io.ReadAll(r.Body)
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Cache-Control", r.URL.RawQuery)
		w.WriteHeader(http.StatusUnprocessableEntity)
		fmt.Fprintf(w, `{"sku":"is required","password":"is too short","got":%q}`, sent)
	})
	s.mux.HandleFunc("/crash", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusInternalServerError)
		fmt.Fprint(w, "<html><style>h1{color:red}</style><h1>KeyError at /crash</h1><p>"+strings.Repeat("frame ", 500))
	})
	s.mux.HandleFunc("/grant", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"accessToken":"issued-by-server","user":"ada"}`)
	})
	s.mux.Handle("/moved", http.RedirectHandler("/done", http.StatusSeeOther))
	s.open()

	answer := s.do(`{"do":"click","target":"Create"},{"do":"click","target":"Crash"},{"do":"click","target":"Grant"}`)
	wantText(t, answer, `HTTP 422 {"sku":"is required","password":"is too short"`, "HTTP 500 KeyError at /crash frame")
	wantNoText(t, answer, "stored-in-the-page", "color:red", "ada", strings.Repeat("frame ", 50))
	wantText(t, s.do(`{"do":"click","target":"Unread"}`), `HTTP 422 {"sku":"is required"`)

	cut := networkLog(s, porthole.LogRequest{Filter: "/grant"})
	wantText(t, cut, `response: {"accessToken":"••••","user":"ada"}`, "limit=1")
	wantNoText(t, cut, "long end")
	wantText(t, networkLog(s, porthole.LogRequest{Filter: "/grant", Limit: 1}), "long end")

	s.do(`{"do":"click","target":"Send"}`)
	later := networkLog(s, porthole.LogRequest{Filter: s.url})
	wantText(t, later, "request: csrf_token=••••&city=Oslo", `request: {"sku":"","password":"••••"}`, `response: {"sku":"is required"`)
	wantNoText(t, later, "stored-in-the-page", "issued-by-server", "f0rm-t0ken")
}

const reportsSurroundings = `<meta name=viewport content="width=device-width"><script>
const report = () => tell([innerWidth, matchMedia("(prefers-color-scheme: dark)").matches, /iPhone/.test(navigator.userAgent), navigator.maxTouchPoints > 0]);
</script><button onclick="report()">Report</button>`

func TestEmulationLastsThroughNavigationsAndKeepsToItsTab(t *testing.T) {
	t.Parallel()
	s := newStage(t, site{
		"/": reportsSurroundings + `<style>@media (min-width: 600px) { #menu { display: none } }</style><button id=menu>Menu</button>
			<input aria-label=Note><a href="OTHER_SITE/far">Far</a>`,
		"/far": reportsSurroundings + `<a href=/popup target=_blank>Popup</a>
			<button onclick="navigator.geolocation.getCurrentPosition(p => tell(p.coords.latitude + ' ' + p.coords.longitude), e => tell(e.message))">Locate</button>`,
		"/popup": reportsSurroundings + `<script>onload = report</script>`,
	}).alone(porthole.Options{}).open()

	narrow := s.act(`{"do":"type","target":"Note","value":"kept"},{"do":"emulate","value":"375x700"},{"do":"emulate","value":"dark"},
		{"do":"click","target":"Report"},{"do":"expect","target":"Note","value":"kept"}`)
	wantOutcomes(t, narrow, "confirmed", "confirmed", "confirmed", "confirmed", "confirmed")
	wantText(t, narrow.Text, "button Menu]", "the viewport is 375x700")
	s.do(`{"do":"emulate","value":"iphone 15"},{"do":"emulate","value":"-33.86, 151.2"},{"do":"click","target":"Far"},{"do":"click","target":"Report"},{"do":"click","target":"Locate"}`)
	told := []string{"375,true,false,false", "393,true,true,true", "-33.86 151.2"}
	s.wantTold(told...)
	s.do(`{"do":"click","target":"Popup"}`)
	told = append(told, "393,true,true,true")
	s.wantTold(told...)
	s.do(`{"do":"emulate","value":"desktop"},{"do":"reload"},{"do":"click","target":"Report"}`)
	if _, err := s.client.Tabs(t.Context(), porthole.TabsRequest{URL: s.url + "/popup"}); err != nil {
		t.Fatal(err)
	}
	s.wantTold(append(told, "1280,true,false,false", "1280,false,false,false")...)

	for _, wrong := range []string{"0x700", "91,0", "NaN,1", "sepia", "dark,offline"} {
		_, err := s.client.Act(t.Context(), porthole.ActRequest{Steps: []porthole.Step{{Do: "emulate", Value: wrong}}})
		wantCode(t, err, "bad_request")
	}
}

func TestOfflineTabReachesNoServerEvenByItsWorkers(t *testing.T) {
	t.Parallel()
	s := newStage(t, site{"/": `<p id=out></p><script>
		const worker = new Worker("/worker.js");
		const byWorker = () => new Promise((done) => { worker.onmessage = (e) => done(e.data); worker.postMessage(0) });
		const probe = async () => out.textContent = "Page " + await fetch("/slow?0s").then(() => "reached", () => "cut") + ", worker " + await byWorker();
		const install = async () => { await navigator.serviceWorker.register("/service.js"); await navigator.serviceWorker.ready; out.textContent = "Installed" };
		</script><button onclick="probe()">Probe</button><button onclick="install()">Install</button>`}).alone(porthole.Options{})
	for path, script := range map[string]string{
		"/worker.js":  `onmessage = () => fetch("/slow?0s").then(() => postMessage("reached"), () => postMessage("cut"))`,
		"/service.js": `onfetch = (e) => e.respondWith(fetch(e.request).catch(() => new Response("Offline copy")))`,
	} {
		s.mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", "text/javascript")
			fmt.Fprint(w, script)
		})
	}
	const probe = `{"do":"emulate","value":%q},{"do":"click","target":"Probe"},{"do":"wait","value":%q,"timeout":30}`

	s.open().do(probe, "offline", "Page cut, worker cut")
	wantText(t, s.refused("nav_failed", `{"do":"reload"}`), "the tab is offline")
	s.do(`{"do":"emulate","value":"online"},{"do":"goto","value":%q}`, s.url)
	s.do(probe, "online", "Page reached, worker reached")
	s.do(`{"do":"click","target":"Install"},{"do":"wait","value":"Installed","timeout":30}`)
	wantText(t, s.do(`{"do":"emulate","value":"offline"},{"do":"reload"}`), "Offline copy")
	wantText(t, s.do(`{"do":"emulate","value":"online"},{"do":"reload"}`), "button Probe]")
}

func TestCopyButtonsWorkInBothBuildsAndTellWhatWasCopied(t *testing.T) {
	t.Parallel()
	const page = `<input id=field aria-label=Code value="left SAVE-20 right"><input id=key type=password aria-label=Key value=hunter-42><input aria-label=Paste>
		<button onclick="navigator.clipboard.writeText('one\ntwo').then(() => tell('written'), tell)">Text</button>
		<button onclick="navigator.clipboard.write([new ClipboardItem({'text/plain': new Blob(['an item'], {type: 'text/plain'})})]).catch(tell)">Item</button>
		<button onclick="field.select(); field.setSelectionRange(5, 12); document.execCommand('copy')">Old way</button>
		<button onclick="navigator.clipboard.writeText('token=' + ['plum', 'tree', 41].join('-'))">Secret</button>
		<button onclick="navigator.clipboard.writeText(key.value)">Password</button>`
	for name, full := range map[string]bool{"default": false, "full": true} {
		t.Run(name, func(t *testing.T) {
			secrets := writeFile(t, "secrets.json", `{"TOKEN":{"value":"plum-tree-41","origins":["https://example.com"]}}`)
			s := newStage(t, site{"/": page}).alone(porthole.Options{Browser: browsertest.LaunchOptions(t, full).Path, Secrets: secrets}).open()
			for _, one := range [][2]string{{"Text", `"one\ntwo"`}, {"Item", `"an item"`}, {"Secret", `"token={{TOKEN}}"`}, {"Password", `"••••"`}, {"Old way", `"SAVE-20"`}} {
				result := s.act(`{"do":"click","target":%q}`, one[0])
				wantText(t, result.Text, "! copied to the clipboard: "+one[1])
				wantOutcomes(t, result, "confirmed")
			}
			s.do(`{"do":"press","target":"Paste","value":"Control+v"},{"do":"expect","target":"Paste","value":"SAVE-20"}`)
			s.wantTold("written")
		})
	}
}
