package compat

import "example.com/porthole/internal/surface/op"

func pageMap() []*op.Op {
	words := pageMapAdvice
	changesTabs := func(name, description, example string) op.About {
		return op.About{Name: name, Tool: description, ExampleCall: example}
	}
	return []*op.Op{
		tool(reads("get_page_map", "Open url, or take the current page, and get its numbered actions, content and images. Start here.", `{"url":"https://example.com"}`), words, getPageMap),
		tool(acts("execute_action", "Click, hover, type, select or press a key on a ref from get_page_map, and learn what changed.", `{"ref":3,"action":"type","value":"shoes"}`), words, executeAction),
		tool(acts("fill_form", "Type, select and click several refs in order. Stops at an error or a navigation.", `{"fields":[{"ref":2,"action":"type","value":"a@example.com"},{"ref":4,"action":"click"}]}`), words, fillForm),
		tool(reads("scroll_page", "Scroll the page, as for content that loads late; then get the map again.", `{"direction":"down","amount":"half"}`), words, scrollPage),
		tool(reads("wait_for", "Wait for text to appear, or for text_gone to go.", `{"text":"Order placed","timeout":10}`), words, waitFor),
		tool(reads("take_screenshot", "Picture the viewport, or the whole page.", `{"full_page":false}`), words, takeScreenshot),
		tool(reads("get_page_state", "The current URL and title, without a new map.", `{}`), words, pageState),
		tool(changesTabs("navigate_back", "Go back one page in the history.", `{}`), words, navigateBack),
		tool(reads("batch_get_page_map", "Map up to 20 URLs at once, to read; the current page is left alone.", `{"urls":["https://example.com"]}`), batchAdvice, batchMaps),
		tool(changesTabs("open_tab", "Open a URL in a new tab, which becomes the active one.", `{"url":"https://example.com","name":"docs"}`), words, openTab),
		tool(changesTabs("switch_tab", "Make a tab the active one, by name or index.", `{"index":0}`), words, switchTab),
		tool(reads("list_tabs", "List the open tabs.", `{}`), words, listTabs),
		tool(acts("close_tab", "Close a tab, by name or index.", `{"name":"docs"}`), words, closeTab),
	}
}
