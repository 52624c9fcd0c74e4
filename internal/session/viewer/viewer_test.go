package viewer

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

const spinner = `<div id=box style="width:99px;height:99px;background:red"></div>
	<script>var spin = box.animate([{rotate: "0deg"}, {rotate: "360deg"}], {duration: 997, iterations: Infinity})</script>`

// stage shows a tab in a viewer that is mounted under a prefix, and returns a way to connect to it.
func stage(t *testing.T, shown *tab.Tab) func() *websocket.Conn {
	secrets := secret.New()
	v := New(Session{Running: shown.Context, Secrets: secrets, Journal: journal.New(secrets.Mask)})
	t.Cleanup(func() { _ = v.Close() })
	v.Gate.Publish(access.Address{URL: browsertest.Serve(t, http.StripPrefix("/one", v)) + "/one/"})
	return func() *websocket.Conn {
		address := strings.Replace(v.Gate.Share(false, time.Hour).URL, "?", "api/view?", 1)
		socket, _, err := websocket.Dial(browsertest.Deadline(t), address, nil) //nolint:bodyclose // the socket owns it
		if err != nil {
			t.Fatal(err)
		}
		socket.SetReadLimit(-1)
		t.Cleanup(func() { _ = socket.CloseNow() })
		return socket
	}
}

func countFrames(t *testing.T, socket *websocket.Conn) *atomic.Int64 {
	count := &atomic.Int64{}
	go func() {
		for kind, _, err := socket.Read(t.Context()); err == nil; kind, _, err = socket.Read(t.Context()) {
			if kind == websocket.MessageBinary {
				count.Add(1)
			}
		}
	}()
	return count
}

// watchCount looks at a count once a second until done says so.
func watchCount(t *testing.T, what string, count *atomic.Int64, done func(before, now int64) bool) {
	t.Helper()
	deadline := browsertest.Deadline(t)
	for before := count.Load(); ; before = count.Load() {
		select {
		case <-time.After(time.Second):
		case <-deadline.Done():
			t.Fatalf("gave up waiting until %s", what)
		}
		if done(before, count.Load()) {
			return
		}
	}
}

func isStill(before, now int64) bool { return now > 0 && now == before }

func TestFramesStopWhenNothingMovesOrNobodyWatches(t *testing.T) {
	shown := browsertest.HTML(t, spinner)
	made := &atomic.Int64{}
	shown.Subscribe(func(event cdp.Event) {
		if event.Method == "Page.screencastFrame" {
			made.Add(1)
		}
	})
	run := func(script string) {
		if err := shown.Call(t.Context(), "Runtime.evaluate", cdp.Params{"expression": script}, nil); err != nil {
			t.Fatal(err)
		}
	}
	connect := stage(t, shown)
	socket := connect()
	sent := countFrames(t, socket)
	watchCount(t, "frames come", sent, func(_, now int64) bool { return now > 5 })
	run("spin.pause()")
	watchCount(t, "none are sent of a still page", sent, isStill)
	run("spin.play()")
	_ = socket.CloseNow()
	watchCount(t, "none are made for nobody", made, isStill)
}

func TestStalledViewerSkipsFramesAndSlowsNobody(t *testing.T) {
	connect := stage(t, browsertest.HTML(t, spinner))
	stalled := connect()
	// Having said that it acknowledges frames, it acknowledges no more.
	if err := stalled.Write(t.Context(), websocket.MessageText, []byte(`{"do":"ack"}`)); err != nil {
		t.Fatal(err)
	}
	few, many := countFrames(t, stalled), countFrames(t, connect())
	watchCount(t, "the stalled viewer is sent no more", few, isStill)
	watchCount(t, "the other gets many more", many, func(_, now int64) bool { return now > few.Load()+5*maxUnseen })
}

func TestDownloadEndsWhenItsLinkIsRevoked(t *testing.T) {
	const size = 1 << 30
	path := filepath.Join(t.TempDir(), "large")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, size)); err != nil {
		t.Fatal(err)
	}
	v := New(Session{})
	t.Cleanup(func() { _ = v.Close() })
	v.Gate.Publish(access.Address{URL: browsertest.Serve(t, v) + "/"})
	v.listDownloads([]tab.DownloadInfo{{Ended: true, Path: path}}, false)
	link := v.Gate.Share(true, time.Hour).URL
	request, err := http.NewRequestWithContext(browsertest.Deadline(t), http.MethodGet, strings.Replace(link, "?", "api/view/download/0?", 1), nil)
	if err != nil {
		t.Fatal(err)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()

	v.Gate.Revoke(link, "revoked")

	if got, err := io.Copy(io.Discard, response.Body); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("%d bytes came, and then: %v", got, err)
	}
}
