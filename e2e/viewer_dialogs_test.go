package e2e

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
)

func TestViewerDrawsWhatFramesCannotShow(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	routes := http.NewServeMux()
	url := serve(t, routes)
	list := `<select aria-label=Fruit onchange="top.postMessage(value, '*')"><option>Apple<optgroup label=Soft><option>Fig<option disabled>Plum</optgroup><option>Nut</select>`
	routes.Handle("/", site{"/frame": rows("", list), "/": rows(markup, list,
		`<button onclick="alert('`+markup+`'); document.title='confirmed:'+confirm('Sure?')">Ask</button>`,
		`<button onclick="document.title='named:'+prompt('Name?', 'Ann')">Name</button>`,
		`<input type=file onchange="files[0].text().then(text => document.title=files[0].name+':'+text)">`,
		`<a href=/report>Report</a>`,
		`<button onclick="navigator.geolocation.getCurrentPosition(p => document.title='lat:'+p.coords.latitude, e => document.title='refused')">Where</button>`,
		`<iframe src="`+browsertest.CrossSite(url)+`/frame"></iframe>`,
		`<a href=/private>Private</a>`,
	) + `<script>let n = 0; onmessage = e => document.title = e.data + ++n</script>`})
	routes.HandleFunc("/report", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Disposition", "attachment; filename=report.txt")
		_, _ = io.WriteString(w, "figures")
	})
	routes.HandleFunc("/private", func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "open sesame" {
			w.Header().Set("WWW-Authenticate", `Basic realm="Staff"`)
			w.WriteHeader(http.StatusUnauthorized)
		} else {
			_, _ = fmt.Fprintf(w, "<title>inside</title>You gave %s", password)
		}
	})
	agent, p := watch(t, url, tab.Options{})
	p.seesTitle(markup)

	p.clickRow(0)
	p.sees("#list", "Soft")
	p.photograph("list")
	wantNoText(t, p.look(`list.querySelector("[role=group]").innerText`), "Apple", "Nut")
	p.use("#list button", "Fig")
	p.seesTitle("Fig1")
	p.clickRow(6)
	p.sees("#list", "Fig")
	p.press("f")
	p.press("Enter")
	p.seesTitle("Fig2")

	p.clickRow(1)
	p.sees("#question", markup)
	p.press("Enter")
	p.sees("#question", "Sure?")
	p.press("Escape")
	p.seesTitle("confirmed:false")
	p.clickRow(2)
	p.sees("#question input", "Ann")
	p.types("Bo")
	p.press("Enter")
	p.seesTitle("named:Bo")

	p.clickRow(3)
	p.use("#question input[type=file]", "")
	chooseFile(t, p, writeFile(t, "note.txt", "hello"))
	p.use("#question button", "Upload")
	p.seesTitle("note.txt:hello")
	p.clickRow(4)
	wantText(t, p.saves("report.txt"), "figures")

	if err := p.tab.Context().Call(t.Context(), "Browser.grantPermissions", cdp.Params{"permissions": []string{"geolocation"}}, nil); err != nil {
		t.Fatal(err)
	}
	p.call("Emulation.setGeolocationOverride", cdp.Params{"latitude": 52.5, "longitude": 13.4, "accuracy": 5}, nil)
	p.clickRow(5)
	p.use("#question button", "Allow")
	p.seesTitle("lat:52.5")

	p.clickRow(7)
	for _, try := range [][2]string{{"Staff", "wrong one"}, {"not accepted", "open sesame"}} {
		p.sees("#question", try[0])
		p.types("ann")
		p.press("Tab")
		p.types(try[1])
		p.photograph("auth")
		p.press("Enter")
	}
	p.seesTitle("inside")
	text := mustMap(t, agent, porthole.MapRequest{}).Text
	wantText(t, text, "You gave")
	wantNoText(t, text, "sesame")
}

func chooseFile(t *testing.T, p *person, path string) {
	t.Helper()
	var chooser *tab.FileChooser
	eventually(t, "the person's own file dialog opens", func() bool { chooser = p.tab.FileChooser(); return chooser != nil })
	p.call("DOM.setFileInputFiles", cdp.Params{"files": []string{path}, "backendNodeId": chooser.BackendID}, nil)
}
