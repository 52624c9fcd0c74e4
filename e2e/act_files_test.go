package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"example.com/porthole"
)

func TestUploadReachesThePage(t *testing.T) {
	path := writeFile(t, "cv.txt", "my life")
	const send = `onchange="files[0].text().then(tell);value=''"`
	upload := fmt.Sprintf(`{"do":"upload","target":"Attach","value":%q}`, path)
	play(t, []scenario{
		{"a plain field", `<label>Attach <input type=file ` + send + `></label>`, upload, "", "my life", "cv.txt"},
		{"a styled button", `<button onclick="f.click()">Attach</button><input id=f type=file hidden ` + send + `>`, upload, "", "my life", ""},
		{"a field that is made on the spot", `<button onclick="const f=document.createElement('input');f.type='file';f.onchange=()=>f.files[0].text().then(tell);f.click()">Attach</button>`, upload, "", "my life", ""},
		{"a drop zone", `<div ondragover="event.preventDefault()" ondrop="event.preventDefault();event.dataTransfer.files[0].text().then(tell)">Attach</div>`, upload, "", "my life", ""},
		{"something that takes no file", `<p>Attach</p>`, upload, "not_actionable", "", ""},
		{"the wrong type", `<label>Attach <input type=file accept=.png ` + send + `></label>`, upload, "value_rejected", "", ".png"},
		{"two for one", `<label>Attach <input type=file ` + send + `></label>`, fmt.Sprintf(`{"do":"upload","target":"Attach","values":[%q,%[1]q]}`, path), "value_rejected", "", ""},
		{"a missing file", `<label>Attach <input type=file></label>`, `{"do":"upload","target":"Attach","value":"no-such-file"}`, "bad_request", "", "no-such-file"},
	})
}

func TestDownloadsAreReportedWithTheirPath(t *testing.T) {
	s := newStage(t, site{"/": `<a href=/report.csv>Export</a> <a href=/manual.pdf>Manual</a>`})
	for path, kind := range map[string]string{"/report.csv": "text/csv", "/manual.pdf": "application/pdf"} {
		s.mux.HandleFunc(path, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Content-Type", kind)
			fmt.Fprint(w, "content of ", path)
		})
	}
	s.open()
	for link, path := range map[string]string{"Export": "/report.csv", "Manual": "/manual.pdf"} {
		result := s.act(`{"do":"click","target":%q}`, link)
		if !result.OK || len(result.Events) != 1 {
			t.Fatalf("got %s, want one download", result)
		}
		wantText(t, readFile(t, result.Events[0].Path), "content of "+path)
	}
}

func TestPageIsPrintedToPDF(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.pdf")
	show(t, `<h1>Receipt</h1>`).do(`{"do":"pdf","value":%q}`, path)
	wantText(t, readFile(t, path), "%PDF-")
}

func TestOverMCPFilesStayInTheirFolderAndEvalIsOff(t *testing.T) {
	outside, inside := writeFile(t, "private.txt", "private"), writeFile(t, "cv.txt", "my life")
	folder := filepath.Dir(inside)
	if err := os.Symlink(filepath.Dir(outside), filepath.Join(folder, "link")); err != nil {
		t.Fatal(err)
	}
	s := newStage(t, site{"/": `<label>Attach <input type=file onchange="files[0].text().then(tell)"></label>`})
	session := connectMCP(t, command(t, "mcp", "--allow-local", "--files", folder))
	mustCallTool(t, session, "map", map[string]any{"url": s.url})
	for _, step := range []map[string]any{
		{"do": "upload", "target": "Attach", "value": outside}, {"do": "upload", "target": "Attach", "value": "link/private.txt"},
		{"do": "pdf", "value": "../page.pdf"}, {"do": "pdf", "value": "link/page.pdf"}, {"do": "eval", "value": "tell(1)"},
	} {
		text, _ := callTool(t, session, "act", map[string]any{"steps": []any{step}})
		wantText(t, text, "forbidden")
	}
	mustCallTool(t, session, "act", map[string]any{"steps": []any{map[string]any{"do": "upload", "target": "Attach", "value": "cv.txt"}}})
	s.wantTold("my life")
}

func TestSecretGoesOnlyToItsOriginAndIsNeverShown(t *testing.T) {
	const value = `t0p "s3cret"&<more>`
	s := newStage(t, site{
		"/":      `<form action=/tell><input name=k aria-label=Key oninput="echo.textContent=value"></form><p id=echo></p><iframe src=OTHER_SITE/other></iframe>`,
		"/other": `<input aria-label=Coupon oninput="tell(value)">`,
	})
	s.alone(porthole.Options{Secrets: writeFile(t, "secrets.json", fmt.Sprintf(`{"KEY":{"value":%q,"origins":[%q]}}`, value, s.url))}).open()
	s.refused("forbidden", `{"do":"type","target":"Coupon","value":"{{KEY}}"}`)
	s.refused("bad_request", `{"do":"type","target":"Key","value":"{{OTHER}}"}`)
	for _, steps := range []string{`{"do":"type","target":"Key","value":"{{KEY}}"}`, `{"do":"eval","value":"document.body.innerHTML"}`, `{"do":"press","target":"Key","value":"Enter"}`} {
		result := s.act("%s", steps)
		asJSON, _ := json.Marshal(result)
		wantText(t, result.String(), "KEY")
		wantNoText(t, result.String()+string(asJSON)+s.look(), "s3cret")
	}
	s.wantTold("k=t0p+%22s3cret%22%26%3Cmore%3E")
}

func TestTypedPasswordIsMaskedFromThenOn(t *testing.T) {
	s := newStage(t, site{"/": `<form action=/tell><input name=p type=password aria-label=Password><button type=button onclick="p.type='text'">Show</button></form>`}).alone(porthole.Options{}).open()
	answer := s.do(`{"do":"type","target":"Password","value":"hunter 2!"},{"do":"click","target":"Show"}`)
	answer += s.do(`{"do":"press","target":"Password","value":"Enter"}`) + s.look()
	wantNoText(t, answer, "hunter")
	s.wantTold("p=hunter+2%21")
}

func TestEverydayWordAsAPasswordLeavesThePageUsable(t *testing.T) {
	s := newStage(t, site{"/": `<form action=/tell><label for=password>Key</label><input id=password name=p type=password>
		<button type=button onclick="tell('forgot')">Forgot password?</button></form>`}).alone(porthole.Options{}).open()
	wantText(t, s.do(`{"do":"type","target":"Key","value":"password"},{"do":"click","target":"Forgot password?"}`), "password Key = ***")
	wantText(t, s.do(`{"do":"press","ref":%d,"value":"Enter"}`, s.ref("Key", 0)), "p=••••")
	s.wantTold("forgot", "p=password")
}

func TestPasswordTypedAfterItsFieldWasRevealedIsMasked(t *testing.T) {
	s := newStage(t, site{"/": `<form action=/tell><input name=p type=password aria-label=Key><button type=button onclick="p.type='text'">Show</button></form>`}).alone(porthole.Options{}).open()
	wantNoText(t, s.do(`{"do":"click","target":"Show"},{"do":"type","target":"Key","value":"hunter2"},{"do":"press","value":"Enter"}`), "hunter")
	s.wantTold("p=hunter2")
}
