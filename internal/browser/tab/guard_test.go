package tab_test

import (
	"crypto/sha256"
	"encoding/base64"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/launch"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/freeport"
	"example.com/porthole/internal/web/guard"
)

// forbidden starts a server that the guard does not allow, and fails the test if anything connects to it.
func forbidden(t *testing.T) (host string) {
	var connections atomic.Int32
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	server.Start()
	t.Cleanup(func() {
		if server.Close(); connections.Load() > 0 {
			t.Error("the browser reached a server that the guard does not allow")
		}
	})
	return server.Listener.Addr().String()
}

func allowing(t *testing.T, address string) *guard.Guard {
	_, host, _ := strings.Cut(address, "//")
	return must(guard.New(guard.Policy{AllowHosts: []string{host}, OnlyHosts: []string{"127.0.0.1"}}))(t)
}

func TestNothingInAPageReachesAForbiddenServer(t *testing.T) {
	for name, full := range map[string]bool{"shell": false, "full": true} {
		t.Run(name, func(t *testing.T) {
			host := forbidden(t)
			at := strings.NewReplacer("HOST", host).Replace
			mux := site(map[string]string{"/": at(`<link rel=preconnect href=http://HOST><link rel=stylesheet href=http://HOST/style>
				<img src=http://HOST/image><img src="/redirect?to=http://HOST/hop"><script src=http://HOST/script></script>
				<iframe src=http://HOST/frame></iframe><a id=go href=http://HOST/link>Home</a><script>
				const tried = Promise.allSettled([fetch("http://HOST/fetch"), fetch("https://HOST/secure"), navigator.sendBeacon("http://HOST/beacon"),
					new Promise(r => { new WebSocket("ws://HOST/socket").onclose = r }),
					new Promise(r => { new EventSource("http://HOST/events").onerror = r }),
					new Promise(r => { new Worker("/worker.js").onmessage = r }),
					navigator.serviceWorker.register("/service.js").then(() => navigator.serviceWorker.ready)]);
				open("http://HOST/popup")</script>`)})
			mux.Handle("/worker.js", file("text/javascript", at(`fetch("http://HOST/worker").catch(() => postMessage(1))`)))
			mux.Handle("/service.js", file("text/javascript", at(`oninstall = e => e.waitUntil(fetch("http://HOST/service").catch(() => {}))`)))
			address, ctx := browsertest.Serve(t, mux), browsertest.Deadline(t)
			c := must(tab.Start(ctx, browsertest.LaunchOptions(t, full), tab.Options{Guard: allowing(t, address)}))(t)
			defer c.Close()
			page := must(c.NewTab(ctx))(t)
			must(navigate(t, page, address))(t)
			eval(t, page, `tried.then(() => 1)`)
			for _, path := range []string{"image", "hop", "frame", "fetch", "secure", "socket", "worker"} {
				wantLogged(t, page, tab.RequestBlocked, host+"/"+path)
			}
			for _, target := range []string{"http://" + host, "https://" + host, address + "/redirect?to=http://" + host} {
				_, err := navigate(t, page, target)
				wantCode(t, err, fault.BlockedURL)
			}
			wantCode(t, must(click(t, page))(t).Failure, fault.BlockedURL)
			wantText(t, page, "Home")
		})
	}
}

func TestHTTPSAndHTTP2WorkThroughTheGuard(t *testing.T) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { browsertest.Page(r.Proto)(w, r) }))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	key := sha256.Sum256(server.Certificate().RawSubjectPublicKeyInfo)
	options := browsertest.LaunchOptions(t, true)
	options.Args = []string{"--ignore-certificate-errors-spki-list=" + base64.StdEncoding.EncodeToString(key[:])}
	c := must(tab.Start(browsertest.Deadline(t), options, tab.Options{Guard: allowing(t, server.URL)}))(t)
	defer c.Close()
	page := must(c.NewTab(browsertest.Deadline(t)))(t)
	must(navigate(t, page, server.URL))(t)
	wantText(t, page, "HTTP/2.0")
}

func TestContextWithNoGuardHasNoNetwork(t *testing.T) {
	ctx := browsertest.Deadline(t)
	c := must(browsertest.Context(t, tab.Options{}).Browser().NewContext(ctx, tab.Options{}))(t)
	defer c.Close()
	_, err := navigate(t, must(c.NewTab(ctx))(t), "http://"+forbidden(t))
	wantCode(t, err, fault.BlockedURL)
}

func TestAttachedBrowserIsGuardedAndLeftAsItWas(t *testing.T) {
	ctx, host := browsertest.Deadline(t), forbidden(t)
	address := browsertest.Serve(t, site(map[string]string{"/": `Home <img src="http://` + host + `/image">`}))
	options := browsertest.LaunchOptions(t, false)
	options.DebugPort, options.Proxy = freeport.Number(t), must(listen(t, browsertest.Guard(t)))(t)
	theirs := must(launch.Start(ctx, options))(t)
	defer theirs.Close()
	if err := theirs.Conn.Root.Call(ctx, "Target.createTarget", map[string]any{"url": "about:blank#mine"}, nil); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		c := must(tab.Attach(ctx, "http://127.0.0.1:"+strconv.Itoa(options.DebugPort), tab.Options{Guard: allowing(t, address)}))(t)
		if table := must(c.Tabs(ctx))(t); len(table) != 1 || table[0].Reason != "user" || len(c.Notes()) != 1 {
			t.Errorf("table %+v, notes %q", table, c.Notes())
		}
		page := must(c.Current(ctx))(t)
		must(navigate(t, page, address))(t)
		wantLogged(t, page, tab.RequestBlocked, host)
		_, err := navigate(t, page, address+"/redirect?to=http://"+host)
		wantCode(t, err, fault.BlockedURL)
		wantAlertsLeftToOwner(t, must(c.Tab("t1"))(t))
		if err := c.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

// wantAlertsLeftToOwner has a person's tab raise one alert during an operation, and one after it.
func wantAlertsLeftToOwner(t *testing.T, theirs *tab.Tab) {
	t.Helper()
	ctx := browsertest.Deadline(t)
	unlock := must(theirs.Lock(ctx))(t)
	eval(t, theirs, `alert("For the agent")`)
	unlock()
	if err := theirs.Call(ctx, "Runtime.evaluate", map[string]any{"expression": `alert("For the owner")`}, nil); !tab.IsDialogOpen(err) {
		t.Fatalf("the owner's alert did not stay open: %v", err)
	}
	if err := theirs.AnswerDialog(ctx, true, ""); err != nil {
		t.Fatal(err)
	}
}

func listen(t *testing.T, g *guard.Guard) (string, error) {
	proxy, err := g.Listen()
	if err != nil {
		return "", err
	}
	t.Cleanup(func() { proxy.Close() })
	return proxy.URL(), nil
}
