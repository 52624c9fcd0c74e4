package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
)

// actClient is the browser that the scenarios share.
var actClient = sync.OnceValues(func() (*porthole.Client, error) {
	client, err := porthole.New(porthole.Options{Browser: browserPath, AllowLocal: true, Timeout: patience})
	if err == nil {
		afterAllTests(func() { _ = client.Close() })
	}
	return client, err
})

// stage is a site that records what its pages send with tell(text), and a browser that shows it.
type stage struct {
	*testing.T
	client *porthole.Client
	mux    *http.ServeMux
	url    string
	last   *porthole.MapResult

	mu   sync.Mutex
	told []string
}

const stageHead = `<!doctype html><meta charset=utf-8><script>
let telling = Promise.resolve();
const tell = (text) => telling = telling.then(() => fetch("/tell", {method: "POST", body: String(text)}));
const $ = (selector) => document.querySelector(selector);
</script>`

// newStage serves pages, in which OTHER_SITE stands for the same server under another site's name.
func newStage(t *testing.T, pages site) *stage {
	t.Helper()
	client, err := actClient()
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{T: t, client: client, mux: http.NewServeMux()}
	s.url = serve(t, s.mux)
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		page, ok := pages[r.URL.Path]
		if !ok {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprint(w, stageHead, strings.ReplaceAll(page, "OTHER_SITE", browsertest.CrossSite(s.url)))
	})
	s.mux.Handle("/lib/", http.StripPrefix("/lib/", http.FileServer(http.Dir("../node_modules"))))
	s.mux.HandleFunc("/tell", func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.mu.Lock()
		defer s.mu.Unlock()
		s.told = append(s.told, string(body)+r.URL.RawQuery)
		fmt.Fprint(w, "Received")
	})
	s.mux.HandleFunc("/slow", func(_ http.ResponseWriter, r *http.Request) {
		delay, _ := time.ParseDuration(r.URL.RawQuery)
		select {
		case <-time.After(delay):
		case <-r.Context().Done():
		}
	})
	s.mux.HandleFunc("/broken", func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "broken", http.StatusInternalServerError) })
	return s
}

// show opens a stage of one page.
func show(t *testing.T, page string) *stage {
	t.Helper()
	return newStage(t, site{"/": page}).open()
}

// alone gives the stage a browser of its own, for a test that needs options or leaves tabs behind.
func (s *stage) alone(options porthole.Options) *stage {
	options.Timeout = patience
	s.client = newClient(s.T, options)
	return s
}

func (s *stage) open() *stage {
	s.Helper()
	s.last = mapURL(s.T, s.client, s.url+"/")
	return s
}

func (s *stage) look() string {
	s.Helper()
	s.last = mustMap(s.T, s.client, porthole.MapRequest{})
	return s.last.Text
}

// ref returns the ref that the last map gave to the nth control of that name, counted from 0.
func (s *stage) ref(name string, nth int) int {
	s.Helper()
	for _, action := range s.last.Actions {
		if action.Name == name {
			if nth--; nth < 0 {
				return action.Ref
			}
		}
	}
	s.Fatalf("too few controls are named %q in:\n%s", name, s.last.Text)
	return 0
}

// act runs steps, given as JSON objects with commas between them.
func (s *stage) act(steps string, args ...any) *porthole.ActResult {
	s.Helper()
	if len(args) > 0 {
		steps = fmt.Sprintf(steps, args...)
	}
	var request porthole.ActRequest
	if err := json.Unmarshal([]byte("["+steps+"]"), &request.Steps); err != nil {
		s.Fatal(err)
	}
	result, err := s.client.Act(s.Context(), request)
	if err != nil {
		s.Fatal(err)
	}
	s.Logf("%s\n%s", steps, result)
	return result
}

// do returns the answer to steps that must succeed.
func (s *stage) do(steps string, args ...any) string {
	s.Helper()
	result := s.act(steps, args...)
	if !result.OK {
		s.Fatalf("the steps failed: %v", result.Err())
	}
	return result.String()
}

// refused returns the answer to steps that must fail with a code.
func (s *stage) refused(code, steps string, args ...any) string {
	s.Helper()
	result := s.act(steps, args...)
	wantText(s.T, result.String(), errorWithCode(s.T, result.Err(), code).Message)
	return result.String()
}

// wantTold checks all that the server has received.
func (s *stage) wantTold(wanted ...string) {
	s.Helper()
	received := func() []string {
		s.mu.Lock()
		defer s.mu.Unlock()
		return slices.Clone(s.told)
	}
	tick := time.NewTicker(20 * time.Millisecond)
	defer tick.Stop()
	for deadline := time.Now().Add(patience); len(received()) < len(wanted) && time.Now().Before(deadline); {
		<-tick.C
	}
	if told := received(); !slices.Equal(told, wanted) {
		s.Errorf("the server received %q, want %q", told, wanted)
	}
}

// scenario is steps on one page, and what must come of them.
type scenario struct {
	name, page, steps string
	// code is the error's, or "" for success.
	code string
	// told is all that the server must have received, and says what the answer must hold; " | " parts several.
	told, says string
}

func play(t *testing.T, scenarios []scenario) {
	split := func(text string) []string {
		if text == "" {
			return nil
		}
		return strings.Split(text, " | ")
	}
	for _, one := range scenarios {
		t.Run(one.name, func(t *testing.T) {
			s := show(t, one.page)
			var answer string
			if one.code == "" {
				answer = s.do("%s", one.steps)
			} else {
				answer = s.refused(one.code, "%s", one.steps)
			}
			wantText(t, answer, split(one.says)...)
			s.wantTold(split(one.told)...)
		})
	}
}

const (
	withReact = `<div id=root></div><script src=/lib/react/umd/react.production.min.js></script>
<script src=/lib/react-dom/umd/react-dom.production.min.js></script>
<script>const h = React.createElement, {useState} = React, mount = (app) => ReactDOM.flushSync(() => ReactDOM.createRoot(root).render(h(app)))</script>`
	withShoelace = `<link rel=stylesheet href=/lib/@shoelace-style/shoelace/cdn/themes/light.css>
<script type=module src=/lib/@shoelace-style/shoelace/cdn/shoelace.js></script>`
)
