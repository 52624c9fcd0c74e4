package e2e

import (
	"fmt"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole/internal/session/access"
)

func TestNothingCrossesBetweenSessionsOrKeys(t *testing.T) {
	var scripts atomic.Int32
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/cached.js":
			w.Header().Set("Cache-Control", "max-age=600")
			scripts.Add(1)
		case "/report":
			w.Header().Set("Content-Disposition", "attachment; filename=report.txt")
			fmt.Fprint(w, "the figures")
		default:
			site{
				"/in": `<script src=/cached.js></script><script>document.cookie="who=ann"; localStorage.who="ann"</script><a id=get href=/report>Report</a>`,
				"/who": `<script src=/cached.js></script><h1 id=h></h1><script>h.textContent="Seen "+document.cookie+"/"+localStorage.who</script>` +
					`<label>File <input type=file></label><a href=/report>Report</a>`,
			}.ServeHTTP(w, r)
		}
	}))
	server := startServer(t, "serve", "--keys", keysFile(t, "ann-secret", "bob-secret"))
	ann, bob := server.as("ann-secret"), server.as("bob-secret")

	ann.mapIn(200, "work", url+"/in")
	wantText(t, ann.want(200, "POST /v1/act", `{"session":"work","steps":[{"do":"click","css":"#get"}]}`), `"ok":true`)
	eventually(t, "the download can be fetched", func() bool { return ann.send("GET /v1/sessions/work/files/report.txt", "").body == "the figures" })
	wantText(t, ann.mapIn(200, "work", url+"/who"), "Seen who=ann/ann")
	wantText(t, bob.mapIn(404, "work", ""), "session_not_found")
	bob.want(404, "DELETE /v1/sessions/work", "")
	bob.want(404, "POST /v1/sessions/work/share", "")

	for name, other := range map[string]served{"work": bob, "play": ann} {
		wantText(t, other.mapIn(200, name, url+"/who"), "Seen /undefined")
		wantNoText(t, other.want(200, "POST /v1/log", `{"session":"`+name+`"}`), "#get", "/in", "click")
		other.want(404, "GET /v1/sessions/"+name+"/files/report.txt", "")
		upload := `{"session":"` + name + `","steps":[{"do":"upload","target":"File","value":"report.txt"}]}`
		wantNoText(t, other.send("POST /v1/act", upload).body, `"ok":true`)
		other.want(200, "PUT /v1/sessions/"+name+"/files/report.txt", "my own")
		wantText(t, other.want(200, "POST /v1/act", upload), `"ok":true`)
		wantNoText(t, other.want(200, "POST /v1/act", `{"session":"`+name+`","steps":[{"do":"click","css":"#get"}]}`), `"ok":true`, "last matched")
	}
	if got := scripts.Load(); got != 3 {
		t.Errorf("a cacheable script was fetched %d times by three sessions", got)
	}
	ann.want(400, "GET /v1/sessions/work/files/..%2Fhealed", "")
	if browsers := server.log.lines("browser started"); len(browsers) != 2 || browsers[0].Key == browsers[1].Key {
		t.Errorf("two keys got the browsers %+v", browsers)
	}

	ann.mapIn(200, "", strings.Replace(url, "//", "//ann:hunter2@", 1)+"/in")
	wantText(t, ann.mapIn(200, "", url+"/who"), "Seen /undefined")
	wantText(t, ann.mapIn(400, "", ""), "starts afresh")

	view := decode[access.Link](t, ann.want(200, "POST /v1/sessions/work/share", "")).URL
	handoff := decode[access.Link](t, bob.want(200, "POST /v1/handoff", `{"session":"work","reason":"Sign in"}`)).URL
	viewPath, viewToken, _ := strings.Cut(strings.TrimPrefix(view, server.url), "?token=")
	handoffPath, handoffToken, _ := strings.Cut(strings.TrimPrefix(handoff, server.url), "?token=")
	server.want(200, "GET "+viewPath+"?token="+viewToken, "")
	server.want(200, "GET "+handoffPath+"?token="+handoffToken, "")
	server.want(401, "GET "+viewPath+"?token="+handoffToken, "")
	ann.want(401, "GET "+viewPath, "")
	server.as(viewToken).mapIn(401, "work", "")
	ann.want(200, "DELETE /v1/sessions/work", "")
	server.want(404, "GET "+viewPath+"?token="+viewToken, "")

	metrics := server.want(200, "GET /metrics", "")
	wantText(t, metrics, `porthole_calls_total{operation="map",outcome="ok"}`, "porthole_sessions 2", "porthole_browsers 2")
	wantNoText(t, server.log.String()+metrics, "ann-secret", "bob-secret", "hunter2", viewToken, handoffToken)
}

func TestHTMLInARequestReachesNoNetwork(t *testing.T) {
	var requests atomic.Int32
	url := serve(t, http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	server := startServer(t, "serve")
	source := fmt.Sprintf(`"url":%q,"html":%q}`, url, `<h1>Given</h1><img src="`+url+`/a.png"><script>fetch("`+url+`/b")</script><iframe src=/c></iframe>`)

	for operation, arguments := range map[string]string{"map": "", "read": "", "find": `"query":"given",`, "extract": `"kind":"all",`, "inspect": `"field":"price",`} {
		server.want(200, "POST /v1/"+operation, "{"+arguments+source)
	}
	server.send("POST /v1/screenshot", "{"+source)

	if got := requests.Load(); got != 0 {
		t.Errorf("the markup caused %d requests", got)
	}
}

func TestIdleSessionExpiresUnlessAPersonWasAskedIn(t *testing.T) {
	url := serve(t, site{"/": "<h1>Front</h1>"})
	server := startServer(t, "serve", "--idle-timeout", "2s")
	server.want(400, "POST /v1/handoff", `{"reason":"Sign in"}`)
	server.want(200, "POST /v1/handoff", `{"session":"attended","reason":"Sign in"}`)
	server.mapIn(200, "left", url)

	eventually(t, "a session expires", func() bool { return len(server.log.lines("session ended")) > 0 })

	wantText(t, server.mapIn(404, "left", ""), "expired")
	listed := server.want(200, "GET /v1/sessions", "")
	wantText(t, listed, "attended")
	wantNoText(t, listed, "left")
}

func TestGrownBrowserTakesNoNewSessionAndIsThenReplaced(t *testing.T) {
	url := serve(t, site{"/": "<h1>Front</h1>"})
	server := startServer(t, "serve", "--max-browsers", "1", "--browser-sessions", "2", "--keys", keysFile(t, "ann", "bob"))
	ann, bob := server.as("ann"), server.as("bob")
	ann.mapIn(200, "first", url)
	wantText(t, bob.mapIn(503, "first", url), "max_browsers")
	ann.mapIn(200, "second", url)

	ann.mapIn(503, "third", url)
	ann.want(200, "DELETE /v1/sessions/first", "")
	wantText(t, ann.mapIn(200, "second", ""), "Front")
	ann.want(200, "DELETE /v1/sessions/second", "")

	ann.mapIn(200, "", url)
	bob.mapIn(200, "first", url)
	if browsers := server.log.lines("browser started"); len(browsers) != 3 {
		t.Errorf("the browsers were %+v, want the grown one, its replacement, and the other key's", browsers)
	}
}

func TestCallInFlightFailsClearlyWhenTheBrowserIsKilled(t *testing.T) {
	url, arrived, _ := heldSite(t)
	server := startServer(t, "serve")
	server.mapIn(200, "bystander", url)
	inFlight := make(chan reply)
	go func() { inFlight <- server.send("POST /v1/map", `{"session":"caught","url":"`+url+`/held"}`) }()
	<-arrived

	browser, err := os.FindProcess(server.log.lines("browser started")[0].PID)
	if err != nil || browser.Kill() != nil {
		t.Fatal("the browser cannot be killed", err)
	}

	wantText(t, (<-inFlight).body, `"browser_gone"`, `"retryable":true`)
	wantText(t, server.mapIn(200, "new", url), "Front")
	wantText(t, server.mapIn(200, "bystander", ""), "Front", "restarted")
}
