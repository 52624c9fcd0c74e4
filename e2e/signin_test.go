package e2e

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

// user runs commands with a home of their own, and with no display unless one is given.
type user struct {
	t             *testing.T
	home, display string
}

func newUser(t *testing.T) user { return user{t: t, home: t.TempDir()} }

func (u user) command(args ...string) *exec.Cmd {
	u.t.Helper()
	cmd := command(u.t, args...)
	// SSH_CONNECTION is what rules out a window on macOS and Windows.
	cmd.Env = append(cmd.Env, "PORTHOLE_HOME="+u.home, "PORTHOLE_ALLOW_LOCAL=1", "DISPLAY="+u.display, "WAYLAND_DISPLAY=", "SSH_CONNECTION=test")
	return cmd
}

func (u user) run(args ...string) ran { return finish(u.t, u.command(args...)) }

func (u user) mustRun(args ...string) string {
	u.t.Helper()
	return mustFinish(u.t, u.command(args...))
}

func (u user) wantFailure(status int, text string, args ...string) {
	u.t.Helper()
	result := u.run(args...)
	if result.status != status || result.stdout != "" {
		u.t.Errorf("porthole %q exited with %d, not %d, and printed:\n%s%s", args, result.status, status, result.stdout, result.stderr)
	}
	wantText(u.t, result.stderr, text)
}

// newSession starts the session "work", which is ended after the test.
func (u user) newSession(flags ...string) string {
	u.t.Helper()
	kill := u.command("kill", "work")
	u.t.Cleanup(func() { _ = kill.Run() }) // the test may have ended it already
	return u.mustRun(append([]string{"new", "--id", "work", "--json"}, flags...)...)
}

// untilAsked starts a read and returns once it has asked for a sign-in. end waits for the rest.
func (u user) untilAsked(args ...string) (cmd *exec.Cmd, end func() ran) {
	u.t.Helper()
	cmd, _, end = u.untilTold(1, args...)
	return cmd, end
}

// untilTold is untilAsked, and also gives the first lines of standard error.
func (u user) untilTold(lines int, args ...string) (cmd *exec.Cmd, told string, end func() ran) {
	u.t.Helper()
	cmd = u.command(append([]string{"read", "--auth-timeout", "150", "--timeout", "90"}, args...)...)
	var stdout bytes.Buffer
	cmd.Stdout = &stdout
	pipe, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		u.t.Fatal(err)
	}
	stderr := bufio.NewReader(pipe)
	for range lines {
		line, _ := stderr.ReadString('\n')
		told += line
	}
	if !strings.Contains(told, "wants a sign-in") {
		u.t.Fatalf("the read did not ask for a sign-in: %s", told)
	}
	return cmd, told, func() ran {
		rest, _ := io.ReadAll(stderr)
		_ = cmd.Wait() // The status is returned.
		return ran{stdout.String(), told + string(rest), cmd.ProcessState.ExitCode()}
	}
}

func wantSignedIn(t *testing.T, result ran, path string) {
	t.Helper()
	if result.status != 0 {
		t.Fatalf("the read exited with %d:\n%s", result.status, result.stderr)
	}
	wantText(t, result.stdout, "Page "+path, privateText, "Token t-42")
	wantNoText(t, result.stdout, "Sign in", "Almost there")
}

func TestTwoReadsSignInAtOnceAndNeitherAsksAgain(t *testing.T) {
	t.Parallel()
	u, first, second := newUser(t), newIntranet(t), newIntranet(t)
	_, endFirst := u.untilAsked("--login", first.url+"/private")
	_, endSecond := u.untilAsked("--HTML_PAGE", second.url+"/private")
	u.wantFailure(1, "in use by read --login", "map", "--profile", "default", first.url)

	first.person.Store(true)
	second.person.Store(true)

	text, markup := endFirst(), endSecond()
	wantSignedIn(t, text, "/home")
	wantSignedIn(t, markup, "/home")
	wantText(t, text.stderr, "http://127.0.0.1:")
	wantText(t, markup.stdout, "<!DOCTYPE html>")
	for _, s := range []*intranet{first, second} {
		again := u.run("read", "--login", s.url+"/private")
		wantSignedIn(t, again, "/private")
		if s.signIns.Load() != 1 || again.stderr != "" {
			t.Errorf("%d sign-ins, and the second read said %q", s.signIns.Load(), again.stderr)
		}
	}
	u.wantFailure(2, "robots_refused", "read", "--robots", "always", "--profile", "default", first.url+"/private")
}

func TestSignInInASessionPrintsItsLinkAndStaysThere(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	u.newSession()
	_, end := u.untilAsked("-t", "work", "--login", s.url+"/private")
	s.person.Store(true)

	result := end()

	wantSignedIn(t, result, "/home")
	wantText(t, result.stderr, "http://127.0.0.1:")
	wantText(t, u.mustRun("map", "-t", "work"), "Page /home")
}

func TestPopupThatLandsOnTheSiteIsReadButAHelpTabIsNot(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	s := &intranet{url: serve(t, mux)}
	mux.Handle("/help", site{"/help": "<h1>Help</h1><p>" + strings.Repeat("Ask the office for an account. ", 5) +
		`<script>setTimeout(() => opener.open("/reports/2024"), 2500)</script>`})
	mux.HandleFunc("/reports/2024", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "sid", Value: "ada", Path: "/"})
		site{r.URL.Path: "<h1>Reports</h1><p>" + privateText}.ServeHTTP(w, r)
	})
	mux.HandleFunc("/reports", func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(http.StatusForbidden)
		_, _ = io.WriteString(w, `<!DOCTYPE html><h1>Members only</h1>`+whenPersonActs(`open("/help")`))
	})
	mux.HandleFunc("/person", s.answerPerson)
	_, end := newUser(t).untilAsked("--login", s.url+"/reports")
	s.person.Store(true)

	result := end()

	wantText(t, result.stdout+result.stderr, privateText)
}

func TestSignInThatIsNotFinishedPrintsNothing(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	u.wantFailure(1, "not finished within 1 s", "read", "--HTML_PAGE", s.url, "--auth-timeout", "1")
	for _, wrong := range [][]string{{"--auth-timeout", "0"}, {"--auth-timeout", "1.5"}, {"--browser", "safari"}, {"--no-render"}, {s.url}} {
		u.wantFailure(2, "bad_request", append([]string{"read", "--HTML_PAGE", s.url}, wrong...)...)
	}
	if runtime.GOOS == "windows" {
		return // It has no signal to send.
	}
	cmd, end := u.untilAsked("--login", s.url)
	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	if result := end(); result.status != 130 || result.stdout != "" {
		t.Errorf("after an interrupt: %+v", result)
	}
}

func TestAgentsLoginLeadsToHandoffAndGetsNoneOfTheUsersLogins(t *testing.T) {
	t.Parallel()
	u, s := newUser(t), newIntranet(t)
	u.mustRun("profile", "import", "default", s.storageState(t))
	agent := connectMCP(t, u.command("mcp", "--robots", "always"))

	refused, _ := callTool(t, agent, "read", map[string]any{"url": s.url + "/private", "login": true})
	walled, failed := callTool(t, agent, "read", map[string]any{"url": s.url + "/home", "login": true})

	wantText(t, refused, "robots_refused")
	wantText(t, walled, "login_required", "handoff")
	if !failed {
		t.Error("the wall was given as a result")
	}
}

func TestGoClientThatAlreadyRunsGetsTheDefaultProfileForALoginRead(t *testing.T) {
	s := newIntranet(t)
	t.Setenv("PORTHOLE_HOME", filepath.Join(t.TempDir(), "home"))
	mustRun(t, "profile", "import", "default", s.storageState(t))
	client := newClient(t, porthole.Options{})
	wantText(t, mapURL(t, client, s.url).Text, "Sign in")

	page, err := client.Read(t.Context(), porthole.ReadRequest{Source: porthole.Source{URL: s.url + "/private"}, Login: true})
	if err != nil {
		t.Fatal(err)
	}

	wantText(t, page.Content, privateText, "Token t-42")
}

func TestSignInThatEndsOnAnotherSiteStillGivesThePage(t *testing.T) {
	t.Parallel()
	mux := http.NewServeMux()
	s := &intranet{url: serve(t, mux)}
	portal := browsertest.CrossSite(serve(t, site{"/": "<h1>All your applications</h1>"}))
	mux.HandleFunc("/report", func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("sid"); err == nil {
			site{r.URL.Path: privateText}.ServeHTTP(w, r)
			return
		}
		w.WriteHeader(http.StatusUnauthorized)
		_, _ = io.WriteString(w, "<!DOCTYPE html>"+whenPersonActs(`document.cookie = "sid=ada"; location = "`+portal+`"`))
	})
	mux.HandleFunc("/person", s.answerPerson)
	_, end := newUser(t).untilAsked("--login", s.url+"/report", "--auth-timeout", "15")
	s.person.Store(true)

	result := end()

	wantText(t, result.stdout+result.stderr, privateText)
}

func TestPersonSignsInAtThePrintedLinkAndThePasswordIsNotKept(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	_, told, end := u.untilTold(2, "--HTML_PAGE", signInSite(t)+"/account")

	p := openViewer(t, viewerLink.FindString(told), tab.Options{})
	p.sees("#handoff", "Sign in")
	p.fillsInSignIn()
	p.press("Enter")

	result := end()
	wantText(t, result.stdout, "42 shells")
	wantNoText(t, result.stdout+result.stderr+u.mustRun("profile", "export", "default"), "tr0ub4dor", oneTimeCode)
}
