package e2e

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
)

func TestXpraChangesOnlyWhereThePixelsComeFrom(t *testing.T) {
	t.Parallel()
	missing := command(t, "new", "--id", sessionID(t), "--transport", "xpra")
	missing.Env = append(missing.Env, "PATH="+t.TempDir())
	if result := finish(t, missing); result.status == 0 || !strings.Contains(result.stderr, "apt-get install xpra") {
		t.Errorf("without xpra: %+v", result)
	}

	status := newSession(t, "--transport", "xpra", "--browser", "chromium")
	mustRun(t, "map", "-t", status.ID, serve(t, site{"/": rows("start", `<button onclick="document.bgColor='lime'">Go</button>`) +
		`<body bgcolor=red><script>onclick = e => document.title = 'at:' + Math.round(e.x/10) + ',' + Math.round(e.y/10)</script>`}))
	link := share(t, status.ID, "--writable")
	p := openViewer(t, link.URL, tab.Options{})
	shows := func(channel int) {
		t.Helper()
		eventually(t, fmt.Sprint("xpra fills the screen with colour ", channel), func() bool {
			picture, err := png.Decode(bytes.NewReader(p.photograph("xpra")))
			if err != nil {
				t.Fatal(err)
			}
			// No toolbar or title bar may shift the page from where clicks go.
			for _, at := range []input.Point{p.onScreen(600, 8), p.onScreen(8, 90), p.onScreen(1260, 780)} {
				red, green, blue, _ := picture.At(int(at.X), int(at.Y)).RGBA()
				if [3]bool{red > 0x8000, green > 0x8000, blue > 0x8000} != [3]bool{channel == 0, channel == 1, channel == 2} {
					return false
				}
			}
			return true
		})
	}
	p.showsXpra = true
	shows(0)
	p.click(1200, 700)
	p.seesTitle("at:120,70")
	p.clickRow(0)
	shows(1)
	p.sees("#journal", `"Go"`)
	// A busy page takes a click ahead of the commands that were sent before it.
	const busyField = `<input type=file onmouseenter="for (const end = Date.now() + 400; Date.now() < end;);">`
	mustRun(t, "tabs", "open", "-t", status.ID, serve(t, site{"/": rows("second", busyField) + `<body bgcolor=blue>`}))
	shows(2)
	p.seesTitle("second")
	p.clickRow(0)
	p.use("#question button", "Cancel")
	p.use(".tab .title", "at:")
	shows(1)

	onlooker := share(t, status.ID).URL
	openViewer(t, onlooker, tab.Options{}).seesColour(1)
	base, token := splitLink(onlooker)
	if code, _ := callPort(t, base+"xpra/", token, "", "Connection", "Upgrade", "Upgrade", "websocket"); code != http.StatusForbidden {
		t.Errorf("xpra's websocket answered a read-only link with %d", code)
	}
	_, token = splitLink(link.URL)
	pixels, _, err := websocket.Dial(t.Context(), base+"xpra/?token="+token, &websocket.DialOptions{Subprotocols: []string{"binary"}}) //nolint:bodyclose // the socket owns it
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = pixels.CloseNow() }()
	mustRun(t, "share", "-t", status.ID, "--revoke")
	wantText(t, readUntil(t, pixels, "never").Error(), "EOF")
}
