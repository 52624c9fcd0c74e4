package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"example.com/porthole/internal/surface/daemon"
)

func TestWebmuxdsCommandsWorkOrNameTheirReplacement(t *testing.T) {
	t.Parallel()
	u, url := newUser(t), serve(t, site{
		"/cart": `<title>Your cart</title><form action=/paid><label>Name <input name=name></label></form><p style="height:3000px">Socks are in stock.`,
		"/paid": "<title>Paid</title><h1>Thank you</h1>", "/help": "<title>Help</title><h1>Questions</h1>",
	})
	if missing := u.run("has", "-t", "work"); missing != (ran{status: 3}) {
		t.Errorf("has gave %+v for no session", missing)
	}
	status := u.newSession("-d", "-v", "900x600", "--bind", "127.0.0.1")
	u.mustRun("has", "--target", "work")
	wantText(t, u.mustRun("attach", "-t", "work", "-p"), decode[daemon.Status](t, status).ViewURL)
	wantText(t, u.mustRun("status", "-t", "work"), "running")

	wantText(t, u.mustRun("capture", "-t", "work", "--shot", filepath.Join(t.TempDir(), "empty.png")), "900x600 of about:blank")
	u.mustRun("goto", "-t", "work", url+"/cart")
	u.mustRun("new-tab", "-t", "work", "-u", url+"/help")
	for target, path := range map[string]string{"work": "/help", "work:0": "/cart", "work:t_2": "/help", "work:cart": "/cart"} {
		if got := u.mustRun("url", "-t", target); got != url+path+"\n" {
			t.Errorf("-t %s is at %q", target, got)
		}
	}
	wantText(t, u.mustRun("capture", "-t", "work:0", "--text"), "Socks are in stock.")
	wantText(t, u.mustRun("select-tab", "-t", "work:0"), "t1*")
	wantNoText(t, u.mustRun("kill-tab", "-t", "work:Help"), "/help")
	u.wantFailure(1, "there is no tab", "url", "-t", "work:1")

	u.mustRun("wait", "-t", "work", "--text", "Socks")
	u.mustRun("scroll", "-t", "work", "--dy", "-200")
	u.mustRun("type", "-t", "work", "Ada", "--label", "Name")
	u.mustRun("key", "-t", "work", "Enter")
	u.mustRun("wait", "-t", "work", "--url-contains=name=Ada")
	picture := filepath.Join(t.TempDir(), "page.png")
	u.mustRun("observe", "-t", "work", "--shot", picture)
	if _, err := os.Stat(picture); err != nil {
		t.Error(err)
	}
	wantNoText(t, u.mustRun("log", "-t", "work", "-n", "1"), "goto")

	u.wantFailure(2, "porthole act", "send", "-t", "work", `[{"type":"click"}]`)
	u.wantFailure(2, "porthole log", "bundle", "-t", "work", "-o", "all.zip")
	u.wantFailure(2, "tabs --json", "tabs", "-t", "work", "-F", "#{tab_id}")
	wantNoText(t, u.mustRun("--help"), "select-tab")
}
