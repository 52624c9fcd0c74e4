package e2e

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"example.com/porthole/internal/browser/tab"
)

func TestDownloadsAreListedWhateverBeganThemAndAFolderArrives(t *testing.T) {
	t.Parallel()
	finish := make(chan struct{})
	routes := http.NewServeMux()
	routes.Handle("/", site{"/": rows("start",
		`<a href=/files/linked.txt target=_blank>Link</a>`, `<button onclick="window.open('/files/opened.txt')">Open</button>`, `<a href=/files/slow.txt>Slow</a>`,
		`<input type=file webkitdirectory onchange="document.title=[...files].map(f => f.webkitRelativePath+':'+f.size).sort(); value=''">`,
	)})
	routes.HandleFunc("/files/{name}", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Disposition", "attachment")
		if r.PathValue("name") == "slow.txt" {
			w.Header().Set("Content-Length", "10008")
			_, _ = io.WriteString(w, strings.Repeat(".", 10000))
			_ = http.NewResponseController(w).Flush()
			select {
			case <-finish:
			case <-r.Context().Done():
			}
		}
		_, _ = io.WriteString(w, r.PathValue("name"))
	})
	_, p := watch(t, serve(t, routes), tab.Options{})
	for row, name := range []string{"linked.txt", "opened.txt"} {
		p.clickRow(row)
		wantText(t, p.saves(name), name)
		p.waitFor(`tabs.childElementCount == 1`)
		p.seesTitle("start")
	}

	p.clickRow(3)
	p.sees("#question", "a folder")
	folder := filepath.Join(t.TempDir(), "trip")
	if err := os.CopyFS(folder, fstest.MapFS{"a.txt": {Data: []byte("1")}, `day 2%/ü.txt`: {Data: []byte("22")}}); err != nil {
		t.Fatal(err)
	}
	p.use("#question input[type=file]", "")
	chooseFile(t, p, folder)
	p.waitFor(`question.querySelector("input").files.length == 2`)
	p.use("#question button", "Upload")
	p.seesTitle(`trip/a.txt:1,trip/day 2%/ü.txt:2`)
	p.sees("#journal", "upload trip")

	p.clickRow(2)
	p.sees("#downloads", "of 10 kB")
	p.photograph("downloads")
	p.use("#new-tab", "")
	p.seesTitle("New tab")
	p.look(`window.beforeReload = true`)
	p.call("Page.reload", nil, nil)
	p.waitFor(`!window.beforeReload && downloads.querySelector("progress").checkVisibility()`)
	close(finish)
	wantText(t, p.saves("slow.txt"), "...slow.txt")
}
