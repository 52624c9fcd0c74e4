package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/freeport"
)

func TestUsersOwnBrowserIsFoundAndLeftAsItWas(t *testing.T) {
	t.Parallel()
	ctx, home := browsertest.Deadline(t), t.TempDir()
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		site{"/robots.txt": "User-agent: *\nDisallow: /", "/": "<title>Theirs</title><h1>Three crates</h1>", "/ours": "<title>Ours</title>" + r.UserAgent()}.ServeHTTP(w, r)
	}))
	run := func(args ...string) ran {
		cmd := command(t, append(args, "--allow-local")...)
		cmd.Env = append(cmd.Env, "HOME="+home, "XDG_CONFIG_HOME=", "CHROME_CONFIG_HOME=")
		return finish(t, cmd)
	}
	leaveAddress := func(browser, text string) {
		folder := filepath.Join(home, ".config", browser)
		if err := os.MkdirAll(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(filepath.Join(folder, "DevToolsActivePort"), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	leaveAddress("google-chrome", fmt.Sprintf("%d\n/devtools/browser/ended", freeport.Number(t)))
	wantText(t, run("tabs", "--cdp", "auto").stderr, "no_browser", "chrome://inspect/#remote-debugging")

	proxy, err := browsertest.Guard(t).Listen()
	if err != nil {
		t.Fatal(err)
	}
	defer proxy.Close()
	options := browsertest.LaunchOptions(t, true)
	options.DebugPort, options.Proxy = freeport.Number(t), proxy.URL()
	theirs, err := launch.Start(ctx, options)
	if err != nil {
		t.Fatal(err)
	}
	defer theirs.Close()
	port := strconv.Itoa(options.DebugPort)
	titles := func() string {
		var listed struct{ TargetInfos []struct{ Title string } }
		if err := theirs.Conn.Root.Call(ctx, "Target.getTargets", cdp.Params{"filter": []cdp.Params{{"type": "page"}}}, &listed); err != nil {
			t.Fatal(err)
		}
		return fmt.Sprint(listed.TargetInfos)
	}
	var target struct{ TargetID, SessionID string }
	if err := theirs.Conn.Root.Call(ctx, "Target.createTarget", cdp.Params{"url": url}, &target); err != nil {
		t.Fatal(err)
	}
	eventually(t, "their tab has loaded", func() bool { return titles() == "[{Theirs}]" })
	// Their tab loses its process, as it does when the browser discards it.
	if err := theirs.Conn.Root.Call(ctx, "Target.attachToTarget", cdp.Params{"targetId": target.TargetID, "flatten": true}, &target); err != nil {
		t.Fatal(err)
	}
	wantCode(t, theirs.Conn.Session(target.SessionID).Call(ctx, "Page.crash", nil, nil), "tab_gone")
	// The unanswered command would be sent to the tab's next process too.
	if err := theirs.Conn.Root.Call(ctx, "Target.detachFromTarget", cdp.Params{"sessionId": target.SessionID}, nil); err != nil {
		t.Fatal(err)
	}

	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, "http://127.0.0.1:"+port+"/json/version", nil)
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var version struct{ WebSocketDebuggerURL string }
	if err := json.NewDecoder(response.Body).Decode(&version); err != nil {
		t.Fatal(err)
	}
	_, path, _ := strings.Cut(version.WebSocketDebuggerURL, port)
	leaveAddress("microsoft-edge", port+"\n"+path)

	ours := run("map", "--cdp", "auto", url+"/ours")
	wantText(t, ours.stdout+ours.stderr, theirs.UserAgent)
	wantNoText(t, ours.stdout, "porthole/")
	woken := run("map", "--cdp", port, "--tab", "t1")
	wantText(t, woken.stdout+woken.stderr, "Three crates", "had unloaded this tab")
	if got := titles(); got != "[{Theirs}]" {
		t.Errorf("their tabs are now %s", got)
	}

	if err := theirs.Conn.Root.Call(ctx, "Target.closeTarget", cdp.Params{"targetId": target.TargetID}, nil); err != nil {
		t.Fatal(err)
	}
	if err := theirs.Conn.Root.Call(ctx, "Target.createTarget", cdp.Params{"url": "chrome://gpu"}, nil); err != nil {
		t.Fatal(err)
	}
	eventually(t, "the browser's own page has loaded", func() bool { return titles() == "[{GPU Internals}]" })
	wantText(t, run("map", "--cdp", port, "--tab", "t1").stderr, "blocked_url", "the browser's own pages")
}

func TestNewSessionSaysThatTheBrowserMayBeAsking(t *testing.T) {
	t.Parallel()
	answered := make(chan struct{})
	address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-answered:
		case <-r.Context().Done():
		}
		w.WriteHeader(http.StatusForbidden)
	}))
	cmd := newUser(t).command("new", "--id", "mine", "--cdp", address[strings.LastIndex(address, ":")+1:])
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(stderr).ReadString('\n')
	close(answered)
	if cmd.Wait() == nil {
		t.Error("the session started without a browser")
	}
	wantText(t, first, "If your browser asks")
}

func TestBrowserThatRefusesTheConnectionIsNotCalledAbsent(t *testing.T) {
	t.Parallel()
	// The port of a browser's settings page has no /json/version, and asks its owner about each WebSocket.
	address := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/devtools/browser" {
			w.WriteHeader(http.StatusForbidden)
		} else {
			w.WriteHeader(http.StatusNotFound)
		}
	}))
	wantText(t, run(t, "tabs", "--cdp", address).stderr, "was not allowed", "choose Allow")
}
