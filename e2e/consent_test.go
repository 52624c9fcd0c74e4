package e2e

import "testing"

func TestBannerIsAnsweredButADialogThatTheAgentOpenedStays(t *testing.T) {
	const page = `<h1>Shop</h1><p>Spades and forks.</p><a href="/next">Next</a> <button onclick="news.showModal()">News</button>
		<dialog id="news">Join our newsletter <button onclick="news.close()">Close</button></dialog>
		<div style="position:fixed;bottom:0">We use cookies. <button>Accept</button> <button onclick="this.parentNode.remove()">Reject</button></div>`
	url := serve(t, site{"/": page, "/next": page})
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	click := func(target string) string {
		return mustCallTool(t, agent, "act", map[string]any{"steps": []any{map[string]any{"do": "click", "target": target}}})
	}

	for _, answer := range []string{
		mustCallTool(t, agent, "read", map[string]any{"url": url}), mustCallTool(t, agent, "map", map[string]any{"url": url}), click("Next"),
	} {
		wantText(t, answer, "rejected the cookie banner")
		wantNoText(t, answer, "We use cookies")
	}
	click("News")
	wantText(t, mustCallTool(t, agent, "map", nil), "Join our newsletter")
	wantText(t, mustCallTool(t, agent, "log", nil), "porthole t1 dismiss: ok")
	wantText(t, mustRun(t, "map", url, "--allow-local", "--consent", "leave"), "cookie_consent")
}
