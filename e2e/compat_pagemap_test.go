package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"regexp"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/exampleshop"
	"example.com/porthole/internal/page/text/tokens"
)

const pageMapTools = `get_page_map(detail_level=compact max_content_tokens? part? query? task_hint? url?), execute_action(action=click ref? value?),
	fill_form(fields), scroll_page(amount=page direction=down), wait_for(text? text_gone? timeout=10), take_screenshot(full_page=false),
	get_page_state(), navigate_back(), batch_get_page_map(max_concurrency=5 urls), open_tab(cookies? name? url), switch_tab(index? name?),
	list_tabs(), close_tab(index? name?)`

const deskPage = `<title>Desk</title><h1>Desk</h1><button>Idle</button><button onclick="out.textContent = 'Counted'">Count</button>
<button onmouseenter="out.textContent = 'Hovered'">Tip</button><button onclick="box.showModal()">Open</button>
<button onclick="alert('Saved'); setTimeout(() => out.textContent = 'Late', 1500)">Save</button><a href="/next" target="_blank">Aside</a>
<form action="/next"><label>Name <input name="n"></label><label>Size <select name="s"><option>S<option>M</select></label><button>Send</button></form>
<p id="out"></p><dialog id="box"><button>Close</button></dialog><div style="height: 5000px"></div>`

// refIn returns the number of the action whose line holds text.
func refIn(t *testing.T, pageMap, text string) int {
	t.Helper()
	found := regexp.MustCompile(`(?m)^\[(\d+)\] ` + regexp.QuoteMeta(text)).FindStringSubmatch(pageMap)
	if found == nil {
		t.Fatalf("no action %q in:\n%s", text, pageMap)
	}
	return decode[int](t, found[1])
}

func TestPageMapAgentGoesOnWorking(t *testing.T) {
	pages := http.NewServeMux()
	pages.Handle("/", site{
		"/desk": deskPage, "/next": "<title>Next</title><h1>Arrived</h1>",
		"/login": `<title>Sign in</title><h1>Sign in</h1><form><input type="email" aria-label="Email"><input type="password" aria-label="Password"><button>Sign in</button></form>`,
	})
	pages.HandleFunc("/me", func(w http.ResponseWriter, r *http.Request) {
		site{"/me": "<h1>" + r.Header.Get("Cookie") + "</h1>"}.ServeHTTP(w, r)
	})
	url, shop := serve(t, pages), serve(t, exampleshop.New())
	cmd := command(t, "mcp")
	cmd.Env = append(cmd.Env, "PORTHOLE_TOOLS=pagemap", "PAGEMAP_ALLOW_LOCAL=1")
	m := newMigrant(t, connectMCP(t, cmd))

	m.json("get_page_state", nil).want("url", "title", "has_page_map=false", "page_map_interactables=0")
	m.json("list_tabs", nil).want("tab_count=0", "tabs#0", "active_tab=null")
	product := m.text("get_page_map", given{"url": shop, "task_hint": "detail"})
	wantText(t, product, "URL: "+shop, "\nTitle: ", "\nType: product_detail\n", "\n## Actions\n", "] button: Add to cart (click)", "\n## Info\nPrice: ",
		"\n## Images\n", "\n## Meta\nTokens: ~", " | Interactables: ", " | Generation: ")
	wantText(t, m.text("navigate_back", nil), "history is empty")
	wantText(t, m.text("get_page_map", given{"url": url + "/login"}), "\nState:\n  barrier: login_required\n  barrier_hint: \"", "fill_form")

	pageMapActs(m, url)
	pageMapLooks(m, url)
	pageMapTabs(m, url)

	batch := m.json("batch_get_page_map", given{"urls": []string{url + "/next", "file:///page.html", shop}, "max_concurrency": 2})
	batch.want("results.0.url="+url+"/next", "results.0.status=ok", "results.0.page_map~### Arrived", "results.1.status=error", "results.1.error.code",
		"results.2.page_map~## Actions", "summary.total=3", "summary.success=2", "summary.failed=1", "summary.elapsed_ms")
	m.wantAllCalled(pageMapTools)
}

func pageMapActs(m migrant, url string) {
	desk := m.text("get_page_map", given{"url": url + "/desk"})
	on := func(action, text string, value ...string) given {
		call := given{"ref": refIn(m.t, desk, text), "action": action}
		for _, v := range value {
			call["value"] = v
		}
		return call
	}
	wantText(m.t, desk, `] select: Size (select) — options: S, M — value="S"`, "] textbox: Name (type)")
	m.json("execute_action", on("click", "button: Idle")).want("description~Idle", "current_url="+url+"/desk", "change=none", "refs_expired=false", "!dialogs")
	m.json("execute_action", given{"ref": fmt.Sprint("@", refIn(m.t, desk, "button: Count"))}).want("change=minor", "refs_expired=false", "changes~Counted")
	m.json("execute_action", on("hover", "button: Tip")).want("change=minor", "changes~Hovered")
	m.json("execute_action", on("type", "textbox: Name", "Ada")).want("change=minor")
	m.json("execute_action", on("select", "select: Size", "M")).want("change=minor")
	m.json("execute_action", on("click", "button: Open")).want("change=major")
	m.refusal("execute_action", on("click", "button: Count")).want("error.code=not_actionable", "change=none", "!description")
	m.json("execute_action", given{"action": "press_key", "value": "Escape"}).want("change=major")
	m.json("execute_action", on("click", "button: Save")).want("dialogs.0.type=alert", "dialogs.0.message=Saved")
	wantText(m.t, m.text("wait_for", given{"text": "Late", "timeout": 60}), "met")
	wantText(m.t, m.text("wait_for", given{"text_gone": "Late", "timeout": 0.2}), "timed out")
	wantText(m.t, m.text("wait_for", given{"text": "Late"}), "met")
	wantText(m.t, m.text("get_page_map", given{"url": url + "/desk"}), "Late", `value="Ada"`)
	m.json("get_page_state", nil).want("title=Desk", "has_page_map=true", "page_map_interactables=9")
	m.refusal("execute_action", on("type", "textbox: Name")).want("error.code=bad_request")

	m.json("execute_action", on("click", "link: Aside")).want("change=new_tab", "refs_expired=true", "current_url="+url+"/next")
	m.json("close_tab", given{"index": 1}).want("tab_count=1")

	wantText(m.t, m.refused("fill_form", given{"fields": []given{on("type", "textbox: Name", "Bo"), on("select", "select: Size", "XXL"), on("click", "button: Send")}}),
		"1/3 fields", "Typed into [", "] error: ")
	wantText(m.t, m.text("fill_form", given{"fields": []given{on("select", "select: Size", "S"), on("click", "button: Send"), on("type", "textbox: Name", "Cy")}}),
		"2/3 fields", "navigation to "+url+"/next?n=Bo&s=S")
	m.json("get_page_state", nil).want("title=Next", "has_page_map=false")
	m.refusal("execute_action", on("click", "button: Idle")).want("error.code=stale_ref", "error.hint~get_page_map", "refs_expired=true")
	wantText(m.t, m.text("navigate_back", nil), url+"/desk")
	desk = m.text("get_page_map", nil)
	m.json("execute_action", on("press_key", "textbox: Name", "Enter")).want("change=navigation", "refs_expired=true", "current_url~/next?")
}

func pageMapLooks(m migrant, url string) {
	m.text("get_page_map", given{"url": url + "/desk"})
	at := m.json("scroll_page", given{"amount": 300}).want("scrollY=300", "scrollHeight", "scrollPercent", "atTop=false", "atBottom=false")
	screen := decode[int](m.t, at.at("viewportHeight").String())
	m.json("scroll_page", given{"amount": "half"}).want(fmt.Sprint("scrollY=", 300+screen/2))
	m.json("scroll_page", given{"direction": "up"}).want("scrollY=0", "atTop=true", "scrollPercent=0")
	m.json("scroll_page", given{"amount": "9000"}).want("atBottom=true", "scrollPercent=100")
	m.refusal("scroll_page", given{"amount": "far"}).want("error.code=bad_request")

	m.called["take_screenshot"] = true
	result, err := m.agent.CallTool(m.t.Context(), &sdk.CallToolParams{Name: "take_screenshot", Arguments: given{"full_page": true}})
	if err != nil || result.IsError {
		m.t.Fatal(err, result)
	}
	picture := result.Content[0].(*sdk.ImageContent)
	if size, err := png.DecodeConfig(bytes.NewReader(picture.Data)); err != nil || size.Height < 2*screen {
		m.t.Errorf("the picture is %+v: %v", size, err)
	}
}

func pageMapTabs(m migrant, url string) {
	m.json("open_tab", given{"url": url + "/me", "name": "mine", "cookies": []given{{"name": "who", "value": "ada", "size": 6}}}).
		want("status=ok", "tab_name=mine", "url="+url+"/me", "tab_count=2")
	wantText(m.t, m.text("get_page_map", nil), "who=ada")
	m.refusal("open_tab", given{"url": url + "/me", "name": "mine"}).want("error.code=bad_request")
	m.refusal("open_tab", given{"url": url + "/me", "cookies": []given{{"name": "a;b", "value": "c"}}}).want("error.message~refused the cookie")
	m.json("list_tabs", nil).want("status=ok", "active_tab=mine", "tab_count=2", "tabs.0.index=0", "tabs.0.title=Desk", "tabs.0.is_active=false", "tabs.1.url="+url+"/me")
	m.json("switch_tab", given{"index": 0}).want("status=ok", "tab_name", "url="+url+"/desk")
	m.json("get_page_state", nil).want("title=Desk", "has_page_map=true")
	m.json("switch_tab", given{"name": "mine"}).want("tab_name=mine")
	m.refusal("switch_tab", given{"index": 5}).want("error.code=not_found", "error.hint~mine")
	m.json("close_tab", given{"name": "mine"}).want("status=ok", "closed_tab=mine", "tab_count=1", "active_tab=t1")
}

func TestCombinedSetsOverHTTPReachEveryActionWithinTheBudget(t *testing.T) {
	var page strings.Builder
	page.WriteString(`<title>Many</title><main><h1>Many</h1><p><span itemprop="price">$5.00</span>`)
	for i := range 700 {
		fmt.Fprintf(&page, `<p>Paragraph %d has a few words about nothing. <a href="/%d">Link number %d</a>`, i, i, i)
	}
	url := serve(t, site{"/": page.String() + "<button>Last</button></main>"})
	server := startServer(t, "mcp", "--transport", "http", "--tools", "pagemap,scavenge", "--tools", "browser-use,shadow-web,native")
	m := newMigrant(t, server.connect("2025-06-18"))
	server.want(http.StatusOK, "GET /health", "")
	server.want(http.StatusOK, "GET /ready", "")
	if count := len(m.signatures()); count != 13+22+13+1+1+1 {
		t.Errorf("there are %d tools", count)
	}

	seen := map[string]bool{}
	for part, more := 1, true; more; part++ {
		text := m.text("get_page_map", given{"url": url, "part": part})
		if cost := tokens.Count(text); cost > 5000 || part == 1 && !strings.Contains(text, "button: Last") {
			t.Fatalf("part %d costs %d tokens:\n%s", part, cost, text)
		}
		for _, number := range regexp.MustCompile(`(?m)^\[\d+\]`).FindAllString(text, -1) {
			seen[number] = true
		}
		more = strings.Contains(text, fmt.Sprintf("(get_page_map part=%d)", part+1))
	}
	if len(seen) != 701 {
		t.Errorf("the parts hold %d actions", len(seen))
	}
	found := m.text("get_page_map", given{"query": `"number 650"`})
	wantText(t, found, "link: Link number 650 (click)", "Paragraph 650")
	wantNoText(t, found, "651 ")
	wantText(t, m.text("map", nil), "# Many")
	m.json("inspect_web_field", given{"url": url}).want("field=price")
}
