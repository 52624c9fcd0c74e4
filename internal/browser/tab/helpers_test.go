package tab_test

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/wait"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

// site serves pages by path, and endpoints that are slow, never answer, or stream for ever.
func site(pages map[string]string) *http.ServeMux {
	mux := http.NewServeMux()
	for path, markup := range pages {
		if path == "/" {
			path = "/{$}"
		}
		mux.Handle(path, browsertest.Page(markup))
	}
	mux.HandleFunc("/slow", func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-time.After(delayOf(r)):
			_, _ = io.WriteString(w, "Answered")
		case <-r.Context().Done():
		}
	})
	mux.HandleFunc("/never", func(_ http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		<-r.Context().Done()
	})
	mux.HandleFunc("/stream", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		w.(http.Flusher).Flush()
		_ = wait.Pause(r.Context(), delayOf(r))
		_, _ = io.WriteString(w, "data: hello\n\n")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	})
	mux.HandleFunc("/socket", func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		for greets := r.FormValue("greet") != ""; err == nil; greets = false {
			if !greets {
				_, _, err = socket.Read(r.Context())
			}
			if err == nil && r.FormValue("receipt") != "" {
				err = socket.Write(r.Context(), websocket.MessageText, []byte("got it"))
			}
			if err == nil && r.FormValue("mute") == "" && wait.Pause(r.Context(), delayOf(r)) == nil {
				err = socket.Write(r.Context(), websocket.MessageText, []byte("hello"))
			}
		}
	})
	mux.HandleFunc("/prices", func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		for price := 0; err == nil && wait.Pause(r.Context(), 100*time.Millisecond) == nil; price++ {
			err = socket.Write(r.Context(), websocket.MessageText, []byte("price "+strconv.Itoa(price)))
		}
	})
	mux.HandleFunc("/redirect", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Location", r.FormValue("to"))
		w.WriteHeader(http.StatusFound)
	})
	mux.HandleFunc("/status", func(w http.ResponseWriter, r *http.Request) {
		code, _ := strconv.Atoi(r.FormValue("code"))
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(code)
		_, _ = io.WriteString(w, r.FormValue("body"))
	})
	return mux
}

func delayOf(r *http.Request) time.Duration {
	delay, _ := strconv.Atoi(r.URL.Query().Get("ms"))
	return time.Duration(delay) * time.Millisecond
}

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func newTab(t *testing.T, options tab.Options) *tab.Tab {
	t.Helper()
	return must(browsertest.Context(t, options).NewTab(browsertest.Deadline(t)))(t)
}

func navigate(t *testing.T, page *tab.Tab, address string) (tab.Settled, error) {
	return page.Navigate(browsertest.Deadline(t), address, tab.NavigateOptions{})
}

// limited is a caller's time limit that a test can afford to run into.
func limited(t *testing.T) context.Context {
	ctx, cancel := wait.Limit(t.Context(), 6*time.Second)
	t.Cleanup(cancel)
	return ctx
}

func text(t *testing.T, page *tab.Tab) string {
	t.Helper()
	return must(page.Capture(browsertest.Deadline(t)))(t).Root.VisibleText()
}

func wantText(t *testing.T, page *tab.Tab, want string) {
	t.Helper()
	if got := text(t, page); !strings.Contains(got, want) {
		t.Errorf("the page shows %.300q, want %q", got, want)
	}
}

func wantCode(t *testing.T, err error, code fault.Code) {
	t.Helper()
	if !fault.Is(err, code) {
		t.Errorf("got error %v, want %s", err, code)
	}
}

func eval(t *testing.T, page *tab.Tab, expression string) string {
	t.Helper()
	var reply struct{ Result struct{ Value any } }
	params := cdp.Params{"expression": expression, "awaitPromise": true, "returnByValue": true}
	if err := page.Call(browsertest.Deadline(t), "Runtime.evaluate", params, &reply); err != nil {
		t.Fatal(err)
	}
	return fmt.Sprint(reply.Result.Value)
}

// click presses the element whose id is "go" with real input, and waits for what follows.
func click(t *testing.T, page *tab.Tab) (tab.Settled, error) {
	t.Helper()
	return clickWith(browsertest.Deadline(t), t, page, nil)
}

func clickWith(ctx context.Context, t *testing.T, page *tab.Tab, unanswered func(context.Context) bool) (tab.Settled, error) {
	t.Helper()
	doc := must(page.Capture(ctx))(t)
	for _, n := range doc.Nodes {
		if n.Attr("id") != "go" {
			continue
		}
		box := n.Layout.Box
		watch := must(page.Watch(ctx))(t)
		watch.Unanswered = unanswered
		var last *cdp.Pending
		for _, kind := range []string{"mouseMoved", "mousePressed", "mouseReleased"} {
			last = page.Session().Send("Input.dispatchMouseEvent",
				cdp.Params{"type": kind, "x": box.X + box.Width/2, "y": box.Y + box.Height/2, "button": "left", "clickCount": 1})
		}
		if err := page.Await(ctx, last, nil); err != nil && !tab.IsDialogOpen(err) {
			watch.Stop()
			return tab.Settled{}, err
		}
		return watch.Settle(ctx)
	}
	t.Fatal("the page has nothing to click")
	return tab.Settled{}, nil
}

func logged(page *tab.Tab, kind tab.Kind) (events []tab.Event) {
	for _, event := range page.Since(0) {
		if event.Kind == kind {
			events = append(events, event)
		}
	}
	return events
}

func wantLogged(t *testing.T, page *tab.Tab, kind tab.Kind, part string) {
	t.Helper()
	if got := fmt.Sprint(logged(page, kind)); !strings.Contains(got, part) {
		t.Errorf("no %s event with %q in %v", kind, part, page.Since(0))
	}
}

func file(contentType, content string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", contentType)
		_, _ = io.WriteString(w, content)
	}
}
