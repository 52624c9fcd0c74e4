package e2e

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// withDisplay gives the user a screen of their own for the length of the test.
func (u user) withDisplay() user {
	u.t.Helper()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		u.t.Fatalf("the test needs Xvfb; run `make test`: %v", err)
	}
	u.t.Cleanup(func() {
		_ = server.Process.Signal(syscall.SIGTERM)
		_ = server.Wait() // It reports the signal.
	})
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		u.t.Fatal(err)
	}
	u.display = ":" + strings.TrimSpace(number)
	return u
}

func TestSignInInAWindowPassesToTheHeadlessBrowser(t *testing.T) {
	t.Parallel()
	u, s := newUser(t).withDisplay(), newIntranet(t)
	s.laterFormsOnly.Store(true)
	_, end := u.untilAsked("--login", s.url+"/private")
	s.person.Store(true)

	result := end()

	wantSignedIn(t, result, "/home")
	wantText(t, result.stderr, "in the window")
	wantSignedIn(t, u.run("read", "--login", s.url+"/private"), "/private")
}

// windowOf returns the process of the browser with a window that a command has started.
func windowOf(t *testing.T, cmd *exec.Cmd) int {
	t.Helper()
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", cmd.Process.Pid))
	for _, list := range lists {
		children, _ := os.ReadFile(list)
		for child := range strings.FieldsSeq(string(children)) {
			line, _ := os.ReadFile("/proc/" + child + "/cmdline")
			if strings.Contains(string(line), "--user-data-dir") && !strings.Contains(string(line), "--headless") {
				pid, _ := strconv.Atoi(child)
				return pid
			}
		}
	}
	t.Fatal("the command has no window")
	return 0
}

func TestWindowThatGoesAwayEndsTheWait(t *testing.T) {
	t.Parallel()
	cmd, end := newUser(t).withDisplay().untilAsked("--login", newIntranet(t).url)

	killProcess(t, windowOf(t, cmd))

	result := end()
	wantText(t, result.stderr, "login_required: the window was closed")
	if result.status != 1 || result.stdout != "" {
		t.Errorf("got %+v", result)
	}
}

func TestSignInInFirefoxsWindowServesChromiumToo(t *testing.T) {
	t.Parallel()
	u, s := newUser(t).withDisplay(), newIntranet(t)
	s.laterFormsOnly.Store(true)
	_, end := u.untilAsked("--browser", "firefox", "--HTML_PAGE", s.url+"/private")
	s.person.Store(true)

	result := end()

	wantSignedIn(t, result, "/home")
	wantText(t, result.stderr, "in the window")
	wantSignedIn(t, u.run("read", "--login", s.url+"/private"), "/private")
}

func TestFirefoxWithoutADisplayGetsItsLoginThroughTheViewer(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	s.laterFormsOnly.Store(true)
	_, end := u.untilAsked("--browser", "firefox", "--login", s.url+"/private")
	s.person.Store(true)

	wantSignedIn(t, end(), "/home")
}

func TestFirefoxEndsWhenPortholeIsKilled(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.wantFailure(1, "needs Chromium", "map", "--browser", "firefox", serve(t, site{}))
	cmd := u.command("mcp", "--browser", "firefox", "--timeout", "90")
	left := trace(t, cmd)
	wantText(t, mustCallTool(t, connectMCP(t, cmd), "read", map[string]any{"url": serve(t, site{"/": privateText})}), privateText)

	killProcess(t, cmd.Process.Pid)

	left.waitUntilGone(t)
}
