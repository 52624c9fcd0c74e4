package e2e

import "testing"

const toolsPage = `<h1>Todo</h1><ul id="list"></ul>
<form toolname="search" tooldescription="Search the list" action="/found"><input name="q" aria-label="Query"><button>Go</button></form>
<script>
const offer = (name, inputSchema, execute) => document.modelContext.registerTool({name, description: "Does " + name, inputSchema, execute});
offer("add", {type: "object", properties: {text: {type: "string"}}, required: ["text"]}, async ({text}) => {
  list.appendChild(document.createElement("li")).textContent = text;
  return {count: list.children.length};
});
offer("fail", {type: "object", allOf: [{$ref: "#"}]}, async () => { throw new Error("out of paper") });
offer("hang", {type: "object"}, () => new Promise(() => {}));
</script>`

func TestAgentListsAndCallsThePagesTools(t *testing.T) {
	url := serve(t, site{"/": toolsPage, "/plain": "<h1>Plain</h1>"})
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	type arguments = map[string]any
	refused := func(call arguments, wanted ...string) {
		t.Helper()
		text, failed := callTool(t, agent, "page_tools", call)
		if !failed {
			t.Errorf("%v succeeded", call)
		}
		wantText(t, text, wanted...)
	}

	wantText(t, mustCallTool(t, agent, "map", arguments{"url": url}), "4 WebMCP tools")
	wantText(t, mustCallTool(t, agent, "act", arguments{"steps": []arguments{{"do": "reload"}}}), "4 WebMCP tools")
	wantText(t, mustCallTool(t, agent, "page_tools", nil), "add: Does add", `"required":["text"]`, "search: Search the list")
	refused(arguments{"name": "add", "arguments": arguments{"text": 5}}, "bad_request", "was not called")
	wantText(t, mustCallTool(t, agent, "page_tools", arguments{"name": "add", "arguments": arguments{"text": "Buy milk"}}), `{"count":1}`, "Buy milk")
	wantText(t, mustCallTool(t, agent, "page_tools", arguments{"name": "search", "arguments": `{"q": "milk"}`}), "not sent", "Query = milk")
	refused(arguments{"name": "fail"}, "script_error", "out of paper", "not checked")
	refused(arguments{"name": "hang", "timeout": 4}, "timeout")
	refused(arguments{"name": "nope"}, "not_found", "add, fail, hang, search")

	wantNoText(t, mustCallTool(t, agent, "map", arguments{"url": url + "/plain"}), "WebMCP")
	wantText(t, mustCallTool(t, agent, "page_tools", nil), "no WebMCP tools")
}
