package e2e

import (
	"strings"
	"testing"

	"example.com/porthole/internal/browser/tab"
)

func TestPersonSignsInThroughTheServersPortForOneSessionOnly(t *testing.T) {
	application := signInSite(t)
	server := startServer(t, "serve", "--keys", keysFile(t, "ann-secret"), "--client-timeout", "2s")
	ann := server.as("ann-secret")
	agent := ann.connect("2025-06-18")
	mustCallTool(t, agent, "map", map[string]any{"url": application})
	callTool(t, agent, "act", map[string]any{"steps": []any{map[string]any{"do": "click", "target": "Your account"}}})
	link := viewerLink.FindString(mustCallTool(t, agent, "handoff", map[string]any{"reason": "Sign in"}))
	if !strings.HasPrefix(link, server.url+"/view/") {
		t.Fatalf("the link is %q", link)
	}

	p := openViewer(t, link, tab.Options{})
	// The viewer's socket must outlast the time that a request is given.
	wantText(t, ann.want(200, "POST /v1/act", `{"steps":[{"do":"goto","value":"`+application+`"},{"do":"wait","text":"never","timeout":3}]}`), `"ok":false`)
	p.clickRow(1)
	p.types(personsPassword)
	p.clickRow(2)
	p.seesTitle("Second factor")
	p.clickRow(0)
	p.types(oneTimeCode)
	p.press("Enter")
	p.seesTitle("Account")
	if strings.Contains(server.log.String(), `"status":101`) {
		t.Error("the viewer's socket was dropped")
	}
	p.use("#done", "")

	wantText(t, mustCallTool(t, agent, "handoff", nil), "done", "42 shells")
	wantText(t, mustCallTool(t, agent, "read", map[string]any{"url": application + "/account"}), "42 shells")
	wantText(t, ann.mapIn(403, "other", application+"/account"), "robots_refused")
	wantNoText(t, server.log.String(), "tr0ub4dor", oneTimeCode)

	openPage(t, server.url+"/view/ended/?token=x", tab.Options{}).sees("p", "Its session has ended")
}
