package compat

import "example.com/porthole/internal/surface/op"

const tableExample = `{"html":"<table><tr><th>Name<tr><td>Ada</table>"}`

func shadowWeb() []*op.Op {
	words := shadowWebAdvice
	return []*op.Op{
		tool(reads("navigate", "Open a URL and get a snapshot of its actions. detail=minimal is cheapest.", `{"url":"https://example.com"}`), words, navigate),
		tool(reads("snapshot", "Take a snapshot of the current page. diff=true adds what changed since the last one.", `{"diff":true}`), words, retake),
		clickTool(),
		fillTool(),
		tool(reads("shadow_query", "Filter the current page's actions. "+querySyntax, `{"query":"intent:login"}`), words, shadowQuery),
		tool(reads("query_page", "shadow_query, as JSON.", `{"query":"type:button"}`), words, queryPage),
		tool(reads("shadow_grep_html", "shadow_query on the given HTML, without a browser.", `{"html":"<button>Buy</button>","query":"type:button"}`), words, grepHTML),
		tool(reads("compress_html", "Turn HTML into clean HTML, an action map and groups, without a browser.", `{"html":"<button>Buy</button>"}`), words, compressHTML),
		tool(reads("compress_html_to_xml", "Turn HTML into an XML map of its actions by group.", `{"html":"<button>Buy</button>"}`), words, compressToXML),
		tool(reads("schema_table", "The tables in HTML: columns, types and rows.", tableExample), words, schemaTable),
		tool(reads("schema_form", "The forms in HTML: fields and their rules.", `{"html":"<form><input name=q></form>"}`), words, schemaForm),
		tool(reads("schema_list", "The lists and selects in HTML.", `{"html":"<ul><li>Apples</ul>"}`), words, schemaList),
		tool(reads("schema_page", "The tables, forms and lists in HTML.", tableExample), words, schemaPage),
		tool(reads("schema_json", "The first max_rows rows of one table in HTML, as typed records. schema_table gives total_rows.", tableExample), words, schemaJSON),
		tool(reads("schema_csv", "The first max_rows rows of one table in HTML, as CSV. schema_table gives total_rows.", tableExample), words, schemaCSV),
		tool(reads("schema_session", "The current page's tables, forms and lists.", `{}`), words, schemaSession),
		tool(reads("schema_session_json", "The first max_rows rows of one of the current page's tables, as typed records. schema_session gives total_rows.", `{"table_index":0}`), words, schemaSessionJSON),
		tool(reads("schema_session_csv", "The first max_rows rows of one of the current page's tables, as CSV. schema_session gives total_rows.", `{"table_index":0}`), words, schemaSessionCSV),
		tool(reads("get_page_html", "The current page's clean HTML, with each action's data-sid.", `{"max_chars":50000}`), words, pageHTML),
		tool(reads("web_search", "Search the web. The engine's page becomes the current one, and a result's sid can be clicked.", `{"query":"trail running shoes"}`), words, webSearch),
		tool(reads("webmcp_list_tools", "List the tools that the current page offers through WebMCP.", `{}`), words, listPageTools),
		tool(acts("webmcp_execute_tool", "Call one of the page's WebMCP tools.", `{"name":"add_todo","arguments":"{\"text\":\"Buy milk\"}"}`), words, callPageTool),
	}
}

func browserUse() []*op.Op {
	return []*op.Op{
		tool(reads("get_xml_action_map", "The current page's actions, or those that match query. "+querySyntax, `{"query":"intent:login"}`), browserUseAdvice, actionMap),
		clickTool(),
		fillTool(),
	}
}

func clickTool() *op.Op {
	return tool(acts("click", "Click the action with this id.", `{"sid":"3"}`), sidAdvice, click)
}

func fillTool() *op.Op {
	return tool(acts("fill", "Replace the text of the field with this id, or choose a select's option.", `{"sid":"2","value":"a@example.com"}`), sidAdvice, fill)
}
