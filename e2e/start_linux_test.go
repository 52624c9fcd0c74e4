package e2e

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"unsafe"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sys/unix"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/install"
	"example.com/porthole/internal/freeport"
)

// launcher writes a shell script that stands in for a browser.
func launcher(t *testing.T, path, script string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte("#!/bin/sh\nPATH=/usr/bin:/bin\n"+script), 0o700)); err != nil {
		t.Fatal(err)
	}
	return path
}

func withEnv(cmd *exec.Cmd, pairs ...string) *exec.Cmd {
	cmd.Env = append(cmd.Env, pairs...)
	return cmd
}

func TestBrowserThatCannotBeUsedIsPassedOverAndItsCauseNamed(t *testing.T) {
	t.Parallel()
	bin, full := t.TempDir(), browsertest.LaunchOptions(t, true).Path
	launcher(t, filepath.Join(bin, "chrome-headless-shell"), `echo "FATAL: No usable sandbox!" >&2; echo "#0 stack frame" >&2; exit 1`)
	// The policy DeveloperToolsAvailability sets this preference.
	launcher(t, filepath.Join(bin, "microsoft-edge-stable"),
		`echo '{"devtools":{"availability":2}}' > "${1#--user-data-dir=}/Default/Preferences"; exec '`+full+`' "$@"`)
	launcher(t, filepath.Join(bin, "microsoft-edge"), `exec '`+browserPath+`' "$@" --headless about:blank`)

	page := serve(t, site{"/": "<h1>It opened</h1>"})
	result := finish(t, withEnv(command(t, "map", page, "--allow-local", "--timeout", patience.String()), "PORTHOLE_BROWSER=auto", "PATH="+bin))

	wantText(t, result.stdout, "It opened")
	wantText(t, result.stderr, "No usable sandbox", "DeveloperToolsAvailability")
}

func TestBrowserThatWouldGoRoundTheGuardIsRefused(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	page := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/robots.txt" {
			requests.Add(1)
		}
		fmt.Fprint(w, "<h1>It opened</h1>")
	}))
	direct := launcher(t, filepath.Join(t.TempDir(), "browser"), `exec '`+browsertest.LaunchOptions(t, true).Path+`' "$@" --no-proxy-server`)

	failure, _ := refusal(t, "map", page, "--allow-local", "--timeout", patience.String(), "--browser", direct, "--cdp-port", strconv.Itoa(freeport.Number(t)))

	if failure.Code != "no_browser" || failure.Details.Reason != "policy" || requests.Load() > 0 {
		t.Errorf("%v, after %d requests", failure, requests.Load())
	}
	wantText(t, failure.Error(), "guard", "--cdp-port")
}

func TestAddressThatAPolicyBlocksIsNotToBeTriedAgain(t *testing.T) {
	t.Parallel()
	// The policy URLBlocklist sets this preference.
	managed := launcher(t, filepath.Join(t.TempDir(), "browser"),
		`echo '{"policy":{"url_blocklist":["127.0.0.1/shut"]}}' > "${1#--user-data-dir=}/Default/Preferences"; exec '`+browsertest.LaunchOptions(t, true).Path+`' "$@"`)

	failure, _ := refusal(t, "map", serve(t, site{"/shut": "<h1>It opened</h1>"})+"/shut", "--allow-local", "--timeout", patience.String(), "--browser", managed)

	if failure.Code != "nav_failed" || failure.Details.Reason != "policy" {
		t.Error(failure)
	}
}

func TestBrowserIsEndedWhenOneHostGoesRoundTheGuard(t *testing.T) {
	t.Parallel()
	other := strings.Replace(serve(t, site{"/": "private"}), "127.0.0.1", "localhost", 1)
	page := serve(t, site{"/": `<button onclick="fetch('` + other + `', {mode: 'no-cors'})">Go</button>`})
	// The policy ProxyOverrideRules does the same, but only a browser that is managed from the cloud obeys it.
	partly := launcher(t, filepath.Join(t.TempDir(), "chrome-headless-shell"), `exec '`+browserPath+`' "$@" '--proxy-bypass-list=<-loopback>;localhost'`)
	steps := fmt.Sprintf(`[{"do":"goto","value":%q},{"do":"click","target":"Go"},{"do":"wait","value":"never"}]`, page)

	result := run(t, "act", steps, "--allow-host", "127.0.0.1", "--timeout", patience.String(), "--browser", partly)

	wantText(t, result.stdout+result.stderr, "no_browser", "a request to localhost did not pass the guard")
}

func TestFilesReachAConfinedBrowserOrAreRefused(t *testing.T) {
	t.Parallel()
	// A browser with another working folder does not see this path, as a snap does not see our /tmp.
	const hidden = "/proc/self/cwd/main_test.go"
	home, received := t.TempDir(), make(chan string, 2)
	pages := http.NewServeMux()
	pages.Handle("/", site{"/": `<label>Receipt <input type=file onchange="fetch('/sent', {method: 'POST', body: files[0]})"></label>
		<a href="data:text/csv,May" download="report.csv">Report</a>`})
	pages.HandleFunc("/sent", func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received <- string(body)
	})
	steps := fmt.Sprintf(`[{"do":"goto","value":%q},{"do":"upload","target":"Receipt","value":%q},{"do":"click","target":"Report"}]`, serve(t, pages), hidden)
	actWith := func(browser, script string) ran {
		path := launcher(t, filepath.Join(home, browser), script+`cd /; exec '`+browserPath+`' "$@"`)
		return finish(t, withEnv(command(t, "act", steps, "--allow-local", "--timeout", patience.String(), "--browser", path), "HOME="+home, "PORTHOLE_HOME="+filepath.Join(home, ".porthole")))
	}

	refused := actWith("flatpak/chrome-headless-shell", "")
	if wantText(t, refused.stdout, "the browser cannot read"); refused.status == 0 || len(received) > 0 {
		t.Fatalf("%+v, and %d uploads", refused, len(received))
	}

	done := actWith("snap/bin/headless-shell", `case "$1" in --user-data-dir="$HOME"/snap/headless-shell/common/*) ;; *) exit 1;; esac; `)
	if done.status != 0 || <-received != readFile(t, "main_test.go") || readFile(t, home, ".porthole", "files", "report.csv") != "May" {
		t.Errorf("%+v", done)
	}
	if left, err := os.ReadDir(filepath.Join(home, "snap", "headless-shell", "common")); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestBrowserDownloadOutlivesTheCallThatBeganIt(t *testing.T) {
	t.Parallel()
	var archive bytes.Buffer
	files := zip.NewWriter(&archive)
	entry, _ := files.Create("chrome-headless-shell-" + map[string]string{"amd64": "linux64", "arm64": "linux-arm64"}[runtime.GOARCH] + "/chrome-headless-shell")
	fmt.Fprintf(entry, "#!/bin/sh\n[ $1 = --version ] && echo %s && exit\nexec '%s' \"$@\"", install.PinnedVersion, browserPath)
	files.Close()
	first, giveUp := context.WithCancel(t.Context())
	goOn := make(chan struct{})
	var requests atomic.Int32
	mirror := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		giveUp()
		select {
		case <-goOn:
			_, _ = w.Write(archive.Bytes())
		case <-r.Context().Done():
		}
	}))
	agent := connectMCP(t, withEnv(command(t, "mcp", "--allow-local", "--timeout", patience.String()),
		"PORTHOLE_BROWSER=headless-shell", "PATH="+t.TempDir(), "PORTHOLE_HOME="+t.TempDir(), "PORTHOLE_BROWSER_MIRROR="+mirror))
	page := map[string]any{"url": serve(t, site{"/": "<h1>It opened</h1>"})}

	if _, err := agent.CallTool(first, &sdk.CallToolParams{Name: "map", Arguments: page}); !errors.Is(err, context.Canceled) {
		t.Fatalf("the first call ended with %v", err)
	}
	mustCallTool(t, agent, "map", map[string]any{"html": "<p>The cancellation has arrived by now"})
	close(goOn)

	if wantText(t, mustCallTool(t, agent, "map", page), "It opened"); requests.Load() != 1 {
		t.Errorf("the mirror was asked %d times", requests.Load())
	}
}

// finishWithout runs a command in which one system call fails, as it does in a coding agent's sandbox.
func finishWithout(t *testing.T, call uint32, cmd *exec.Cmd) string {
	t.Helper()
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS},
		{Code: unix.BPF_JMP | unix.BPF_JEQ, K: call, Jf: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
	}
	program := &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	var output []byte
	failed := make(chan error)
	go func() {
		runtime.LockOSThread() // The filter is this thread's alone, and the thread ends with the goroutine.
		err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
		if _, _, errno := unix.Syscall(unix.SYS_PRCTL, unix.PR_SET_SECCOMP, unix.SECCOMP_MODE_FILTER, uintptr(unsafe.Pointer(program))); errno != 0 {
			err = errno
		}
		if err == nil {
			output, _ = cmd.CombinedOutput()
		}
		failed <- err
	}()
	if err := <-failed; err != nil {
		t.Fatal(err)
	}
	return string(output)
}

func TestSandboxAroundPortholeIsNamedAndEndsNoSession(t *testing.T) {
	t.Parallel()
	page, id := serve(t, site{"/": "<h1>It opened</h1>"}), newSession(t).ID
	for _, args := range [][]string{
		{"map", page, "--allow-local"}, {"read", page, "--allow-local", "--no-render"}, {"new", "--id", id + "-other"},
		{"tabs", "-t", id}, {"new", "--id", id}, {"kill", "-t", id},
	} {
		wantText(t, finishWithout(t, unix.SYS_SOCKET, command(t, args...)), "a sandbox", "outside the sandbox")
	}
	mustRun(t, "tabs", "-t", id)
	// Here the proxy listens, but the browser cannot reach it.
	wantText(t, finishWithout(t, unix.SYS_CONNECT, command(t, "map", page, "--allow-local", "--ignore-robots", "--timeout", patience.String())), "a sandbox", "over loopback")
}
