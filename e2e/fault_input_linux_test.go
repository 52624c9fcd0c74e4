package e2e

import (
	"bytes"
	"compress/gzip"
	"io"
	"log"
	"maps"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"
)

var readers = [][]string{{"map"}, {"read"}, {"extract", "all"}, {"inspect", "--field", "price"}}

// capped lets each process of a command have 1 GiB. The race detector reserves far more before anything runs.
func capped(cmd *exec.Cmd) *exec.Cmd {
	if !underRaceDetector() {
		cmd.Path, cmd.Args = "/bin/sh", append([]string{"sh", "-c", `ulimit -d 1048576 && exec "$@"`, "sh"}, cmd.Args...)
	}
	return cmd
}

func TestHostileMarkupIsReadUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	pages := site{
		"/deep":  "<h1>Top</h1>" + strings.Repeat("<span>", 100000) + "Bottom",
		"/spans": "<h1>Top</h1><table><tr><th>A<th>B" + strings.Repeat("<tr><td colspan=1000000 rowspan=1000000>x<td colspan=1000 rowspan=65534>y", 100),
		"/word":  "<h1>Top</h1><p>" + strings.Repeat("a", 1<<20),
	}
	// Chromium itself needs seconds for each look at the full depth, so it gets less, though ten times its limit.
	drawn := maps.Clone(pages)
	drawn["/deep"] = "<h1>Top</h1>" + strings.Repeat("<div>", 5000) + "Bottom"
	url, drawnURL, s := serve(t, pages), serve(t, drawn), newSufferer(t)
	s.succeed(capped(s.command("new", "--id", "x", "--timeout", "2m")))
	for path, markup := range pages {
		s.call("goto", drawnURL+path)
		for _, source := range [][]string{{writeFile(t, "page.html", []byte(markup))}, {url + path, "--no-render"}, {"-t", "x"}} {
			for _, reader := range readers {
				args := slices.Concat(reader, source, []string{"--json", "--timeout", "2m"})
				result := finish(t, capped(s.command(args...)))
				if path == "/spans" && reader[0] == "extract" {
					wantText(t, result.stdout, "too_large", "max_cells")
				} else if result.status != 0 || reader[0] != "inspect" && !strings.Contains(result.stdout, "Top") {
					t.Errorf("%s: %q gave %.300s%.300s", path, args, result.stdout, result.stderr)
				}
			}
		}
	}
}

// hostileServer misbehaves in the way that a path names. Each of its answers ends by itself.
func hostileServer(t *testing.T) string {
	t.Helper()
	var bomb bytes.Buffer
	zipper := gzip.NewWriter(&bomb)
	if _, err := zipper.Write(bytes.Repeat([]byte(" "), 40<<20)); err != nil || zipper.Close() != nil {
		t.Fatal(err)
	}
	pour := func(w http.ResponseWriter, r *http.Request, piece string, pause time.Duration) {
		for range 1000 {
			_, _ = io.WriteString(w, piece)
			w.(http.Flusher).Flush()
			select {
			case <-time.After(pause):
			case <-r.Context().Done():
				return
			}
		}
	}
	return serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		switch r.URL.Path {
		case "/bomb":
			w.Header().Set("Content-Encoding", "gzip")
			_, _ = w.Write(bomb.Bytes())
		case "/endless":
			pour(w, r, "<p>More"+strings.Repeat(" ", 64<<10), 0)
		case "/drip":
			pour(w, r, "<p>Drip", 100*time.Millisecond)
		case "/loop":
			http.Redirect(w, r, "/loop", http.StatusFound)
		case "/cut":
			w.Header().Set("Content-Length", "99999")
			_, _ = io.WriteString(w, "<h1>Half</h1>")
		case "/ok":
			_, _ = io.WriteString(w, "<h1>Fine</h1>")
		default:
			http.NotFound(w, r)
		}
	}))
}

func TestHostileServersGetAClearAnswerUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	url, s := hostileServer(t), newSufferer(t)
	untrusted := httptest.NewUnstartedServer(site{})
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	s.succeed(capped(s.command("new", "--id", "x", "--timeout", "2m", "--max-bytes", "4000000")))

	for address, code := range map[string]string{url + "/bomb": "too_large", url + "/endless": "too_large", url + "/loop": "nav_failed", untrusted.URL: "nav_failed"} {
		for _, reader := range readers {
			for _, route := range []string{"--no-render", "--no-render=false"} {
				if answer := s.try(slices.Concat(reader, []string{address, route})...); !strings.HasPrefix(answer, code+":") {
					t.Errorf("%s %s %s gave %.300s", reader[0], address, route, answer)
				}
			}
		}
	}
	wantText(t, s.try("read", url+"/drip", "--no-render", "--timeout", "1s"), "timeout:")
	if answer := s.try("read", url+"/drip", "--timeout", "3s"); !strings.Contains(answer, "timeout:") {
		wantText(t, answer, "Drip", "still arriving")
	}
	wantText(t, s.call("read", url+"/cut"), "only a part of the page arrived")
	wantText(t, s.call("map", url+"/ok"), "# Fine")
}
