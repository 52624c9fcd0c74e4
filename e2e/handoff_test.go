package e2e

import (
	"bufio"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/tab"
)

const (
	personsPassword = "tr0ub4dor & horse"
	oneTimeCode     = "739184"
)

var viewerLink = regexp.MustCompile(`http://\S+\?token=\w+`)

// signInSite returns an application that robots may not read, whose sign-in is at a provider on another site.
func signInSite(t *testing.T) (application string) {
	app, provider := http.NewServeMux(), http.NewServeMux()
	application, identity := serve(t, app), browsertest.CrossSite(serve(t, provider))
	app.Handle("/", site{"/robots.txt": "User-agent: *\nDisallow: /account", "/": rows("Welcome", `<a href=/account>Your account</a>`)})
	app.HandleFunc("/account", func(w http.ResponseWriter, r *http.Request) {
		if _, err := r.Cookie("member"); err != nil {
			http.Redirect(w, r, identity, http.StatusFound)
			return
		}
		_, _ = io.WriteString(w, "<title>Account</title><main><h1>Account</h1><p>Your balance is 42 shells.</p></main>")
	})
	app.HandleFunc("/callback", func(w http.ResponseWriter, r *http.Request) {
		http.SetCookie(w, &http.Cookie{Name: "member", Value: "ann"})
		http.Redirect(w, r, "/account", http.StatusFound)
	})
	provider.Handle("/", site{"/": `<form method=post action=/password>` + rows("Sign in",
		`<input name=user aria-label=User>`, `<input name=pw type=password aria-label=Password>`, `<button>Sign in</button>`)})
	provider.HandleFunc("/password", func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("pw") != personsPassword {
			http.Error(w, "wrong password", http.StatusForbidden)
			return
		}
		// A careless provider: the code goes into an address, and the password to the console.
		_, _ = fmt.Fprintf(w, `%s<form id=f action=/code></form><script>console.log(%q)</script>%s`,
			rows("", `<input form=f name=n aria-label="From your phone" oninput="document.title='digits:'+value.length">`),
			personsPassword, titleOnceDrawn("Second factor"))
	})
	provider.HandleFunc("/code", func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("n") != oneTimeCode {
			http.Error(w, "wrong code", http.StatusForbidden)
			return
		}
		http.Redirect(w, r, application+"/callback", http.StatusFound)
	})
	return application
}

// fillsInSignIn gives signInSite the password and then the code, but does not send the code.
func (p *person) fillsInSignIn() {
	p.t.Helper()
	p.clickRow(0)
	p.types("ann")
	p.press("Tab")
	p.types(personsPassword)
	p.clickRow(2)
	p.seesTitle("Second factor")
	p.clickRow(0)
	p.types(oneTimeCode)
	p.seesTitle("digits:6")
}

func TestPersonSignsInAndTheAgentReadsTheProtectedPage(t *testing.T) {
	t.Parallel()
	application, id := signInSite(t), newSession(t, "--robots", "always").ID
	agent := connectMCP(t, command(t, "mcp", "-t", id))
	var outputs strings.Builder
	call := func(tool string, arguments map[string]any) string {
		text, _ := callTool(t, agent, tool, arguments)
		outputs.WriteString(text + "\n")
		return text
	}
	account := map[string]any{"url": application + "/account"}
	call("map", map[string]any{"url": application})
	wantText(t, call("act", map[string]any{"steps": []any{map[string]any{"do": "click", "target": "Your account"}}}), "login_required", "handoff")
	link := viewerLink.FindString(call("handoff", map[string]any{"reason": "Sign in, with the code from your phone"}))
	wantText(t, call("read", account), "robots_refused")

	p := openViewer(t, link, tab.Options{})
	p.sees("#handoff", "the code from your phone")
	p.fillsInSignIn()
	wantText(t, call("map", nil), "From your phone", `type "Password"`)
	p.press("Enter")
	p.seesTitle("Account")
	p.use("#done", "")
	p.sees("#empty", "Handed back")

	wantText(t, call("handoff", nil), "done", "a person used the browser", "42 shells")
	wantText(t, call("read", account), "42 shells")
	for _, kind := range []string{"actions", "console", "network"} {
		call("log", map[string]any{"kind": kind})
	}
	wantText(t, outputs.String(), "/code?n=••••", "console.log: ••••")
	if status, _ := callPort(t, link, "", ""); status != http.StatusUnauthorized {
		t.Errorf("the finished hand-off's link gave %d", status)
	}
	mustRun(t, "kill", "-t", id)
	_, token := splitLink(link)
	wantNoText(t, outputs.String(), "tr0ub4dor", oneTimeCode)
	stored := filesOfSession(t, id)
	wantText(t, stored, `"kind":"person"`)
	wantNoText(t, stored, "tr0ub4dor", oneTimeCode, token)
}

func filesOfSession(t *testing.T, id string) string {
	t.Helper()
	var all []byte
	err := filepath.WalkDir(os.Getenv("PORTHOLE_HOME"), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && filepath.Base(filepath.Dir(path)) == id {
			data, err := os.ReadFile(path)
			all = append(all, data...)
			return err
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return string(all)
}

func TestCodeInSeparateBoxesIsInNoAnswer(t *testing.T) {
	t.Parallel()
	box := `<input maxlength=1 type=tel style="width:100px;height:50px" oninput="nextElementSibling?.focus(); document.title='filled:'+ ++n">`
	agent, p := watch(t, serve(t, site{"/": `<script>let n = 0</script><body style="margin:0"><div>` + strings.Repeat(box, 4) + `</div>`}), tab.Options{})
	p.clickRow(0)
	p.types("9876")
	p.seesTitle("filled:4")
	text := mustMap(t, agent, porthole.MapRequest{}).Text
	wantText(t, text, "textbox")
	wantNoText(t, text, "= 9", "= 8", "= 7", "= 6")
}

func TestHandoffWorksFromPlainMCPWithinACallsTime(t *testing.T) {
	t.Parallel()
	agent := connectMCP(t, command(t, "mcp", "--allow-local", "--timeout", "6s"))
	if text, failed := callTool(t, agent, "handoff", nil); !failed {
		t.Errorf("waiting for nobody gave: %s", text)
	}
	var link string
	// The browser's start may outlast so short a limit.
	eventually(t, "the hand-off begins", func() bool {
		text, _ := callTool(t, agent, "handoff", map[string]any{"reason": "<b>Open</b> the shop"})
		link = viewerLink.FindString(text)
		return link != ""
	})
	wantText(t, mustCallTool(t, agent, "handoff", nil), "waiting", link)
	p := openViewer(t, link, tab.Options{})
	p.sees("#reason", "<b>Open</b> the shop")
	mustCallTool(t, agent, "handoff", map[string]any{"cancel": true})
	p.sees("#empty", "no longer needed")
}

func TestHandoffCommandPrintsItsLinkAndWaits(t *testing.T) {
	t.Parallel()
	status := newSession(t)
	mustRun(t, "map", "-t", status.ID, serve(t, site{"/": rows("start", `<input type=checkbox aria-label=Human onclick="document.title='ticked'">`)}))
	cmd := command(t, "handoff", "-t", status.ID, "Tick the box")
	stdout, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewReader(stdout)
	link, _ := lines.ReadString('\n')
	p := openViewer(t, strings.TrimSpace(link), tab.Options{})
	p.click(200, 25)
	p.seesTitle("ticked")
	p.use("#done", "")
	rest, _ := io.ReadAll(lines)
	wantText(t, string(rest), "done", "Human checked")
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}

	base, token := splitLink(status.ViewURL)
	_, answer := callPort(t, base+"v1/handoff", token, `{"reason":"Again"}`)
	if result := decode[porthole.HandoffResult](t, answer); !result.Waiting() || time.Until(result.ExpiresAt) < 50*time.Minute {
		t.Errorf("over HTTP: %s", answer)
	}
	mustRun(t, "share", "-t", status.ID, "--revoke")
	wantText(t, run(t, "handoff", "-t", status.ID).stderr, "revoked before anybody pressed Done")
}
