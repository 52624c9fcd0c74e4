package e2e

import (
	_ "embed"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

//go:embed testdata/wreck.js
var wreck string

func TestPageThatReplacesEveryBuiltInIsMappedAndActedOn(t *testing.T) {
	t.Parallel()
	const form = `<h1>Shop</h1><p id=out>Waiting</p><p hidden>Unseen</p><input aria-label=Name><select aria-label=Size><option>S<option>M</select>
		<label><input type=checkbox>Gift</label><button id=go>Go</button><script>const replacement = function () {`
	pages := site{}
	for path, body := range map[string]string{"/throw": "throw 1", "/lie": `return "lie"`, "/hang": "for (;;);"} {
		pages[path] = form + body + "};" + wreck + "</script>"
	}
	url, s := serve(t, pages), newSufferer(t).start()
	for path := range pages {
		answers := s.call("map", url+path) + s.call("act", `[{"do":"type","target":"Name","value":"Bo"},{"do":"select","target":"Size","value":"M"},
			{"do":"check","target":"Gift"},{"do":"scroll","value":"down"},{"do":"click","target":"Go"}]`)
		wantText(t, answers, "# Shop", "Name = Bo", "Size = M", "Gift checked", "Clicked (was Waiting)")
		wantNoText(t, answers, "Unseen", "page error", "pending")
	}
}

func TestFloodsKeepTheAnswerAndTheDiskSmall(t *testing.T) {
	t.Parallel()
	const maxAnswer, maxFiles = 12000, 50
	floods := map[string]struct{ script, told string }{
		"/dialogs": {`for (let i = 0; i < 40; i++) setTimeout(() => alert(i + "!".repeat(9999)))`, "alert"},
		"/errors":  {`for (let i = 0; i < 600; i++) reportError(new Error(i + "!".repeat(9999)))`, "page error"},
		"/reloads": {`sessionStorage.again = 1; location.reload()`, "keeps navigating"},
		"/downloads": {`let n = 0; const save = () => { Object.assign(document.createElement("a"), {download: "f.txt", href: "data:," + n}).click();
			if (++n < 80) setTimeout(save, n % 8 ? 1 : 20); else out.textContent = "Sent all" }; save()`, "download"},
	}
	pages := site{}
	for path, flood := range floods {
		pages[path] = `<p id=out>Page</p><button id=go>Go</button><script>go.onclick = () => {` + flood.script + `};
			if (location.pathname === "/reloads" && sessionStorage.again) onload = () => location.reload()</script>`
	}
	url, _ := trapSite(t, pages)
	s := newSufferer(t).start()

	for path, flood := range floods {
		s.call("map", url+path)
		answer := s.try("click", "Go", "--budget", "600")
		if !strings.Contains(answer, flood.told) || len(answer) > maxAnswer {
			t.Errorf("%s gave %d bytes: %.1000s", path, len(answer), answer)
		}
		wantText(t, s.call("map", url+"/ok"), "# Fine")
	}

	s.call("kill")
	if files, err := os.ReadDir(filepath.Join(s.home, "files")); err != nil || len(files) > maxFiles {
		t.Errorf("%d files were kept: %v", len(files), err)
	}
}
