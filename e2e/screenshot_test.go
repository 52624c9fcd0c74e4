package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	_ "image/jpeg"
	_ "image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole"
)

// tallPage is red, then blue, with a green button at the end of a pane far below the fold.
const tallPage = `<meta name="viewport" content="width=device-width"><body style="margin:0">
<div style="height:3000px;background:#f00"><p style="margin:0;padding:40px"><button>Top</button></div>
<div style="height:3000px;background:#00f"><div style="height:200px;overflow:auto"><div style="height:900px"></div>
<button style="width:120px;height:60px;border:0;background:#0f0;color:#0f0">Deep</button></div></div>`

var red, green, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}

func wantImage(t *testing.T, data []byte, width, height int, middle color.Color) {
	t.Helper()
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	size := picture.Bounds().Size()
	near := func(got, want int) bool { return got >= want-1 && got <= want+1 }
	if got := color.RGBAModel.Convert(picture.At(size.X/2, size.Y/2)); !near(size.X, width) || !near(size.Y, height) || got != middle {
		t.Errorf("the image is %v with %v in the middle; want %dx%d with %v", size, got, width, height, middle)
	}
}

func mustScreenshot(t *testing.T, client *porthole.Client, request porthole.ScreenshotRequest) *porthole.ScreenshotResult {
	t.Helper()
	result, err := client.Screenshot(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func TestScreenshotsOnAPhoneShowWhatWasAskedFor(t *testing.T) {
	client := newClient(t, porthole.Options{Device: "iPhone 15", Timeout: patience})
	page := mapURL(t, client, serve(t, site{"/": tallPage}))

	plain, marked := mustScreenshot(t, client, porthole.ScreenshotRequest{}), mustScreenshot(t, client, porthole.ScreenshotRequest{Annotate: true})
	wantImage(t, plain.Data, 393, 852, red)
	if !slices.Equal(marked.Refs, []int{page.Actions[0].Ref}) || bytes.Equal(plain.Data, marked.Data) {
		t.Errorf("the refs %v were drawn", marked.Refs)
	}
	wantText(t, mustMap(t, client, porthole.MapRequest{Diff: true}).Text, "no change")
	wantImage(t, mustScreenshot(t, client, porthole.ScreenshotRequest{FullPage: true, MaxSide: 3000, Part: 2}).Data, 393, 3000, blue)
	deep := porthole.ScreenshotRequest{Ref: 3}
	wantText(t, page.Text, "@3 button Deep")
	wantImage(t, mustScreenshot(t, client, deep).Data, 128, 76, green)

	_, err := client.Screenshot(t.Context(), porthole.ScreenshotRequest{Source: porthole.Source{HTML: tallPage}})
	wantCode(t, err, "bad_request")
}

func TestModelGetsAnImageThatItCanRead(t *testing.T) {
	arguments := map[string]any{"url": serve(t, site{"/": tallPage}), "full_page": true}
	result, err := connectMCP(t, command(t, "mcp", "--allow-local")).CallTool(t.Context(), &sdk.CallToolParams{Name: "screenshot", Arguments: arguments})
	if err != nil || len(result.Content) != 2 {
		t.Fatalf("%+v, %v", result, err)
	}
	wantText(t, result.Content[0].(*sdk.TextContent).Text, "part 1 of 3")
	wantImage(t, result.Content[1].(*sdk.ImageContent).Data, 1003, 1568, red)
}

func TestScreenshotCoversASecretThatThePageShows(t *testing.T) {
	url := serve(t, site{"/": `<input value="tok-998877" style="position:fixed;left:300px;top:300px;width:100px;height:100px;background:#f00">`})
	secrets := writeFile(t, "secrets.json", `{"TOKEN":{"value":"tok-998877","origins":["`+url+`"]}}`)
	client := newClient(t, porthole.Options{Secrets: secrets, Viewport: "700x700"})

	result := mustScreenshot(t, client, porthole.ScreenshotRequest{Source: porthole.Source{URL: url}})

	wantImage(t, result.Data, 700, 700, color.RGBA{A: 255})
}

func TestObserveGivesAMapAndWritesItsPicture(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.png")

	printed := mustRun(t, "observe", serve(t, site{"/": tallPage}), "-o", path, "--allow-local")

	wantText(t, printed, "@1 button Top", "Screenshot: "+path, "1 refs drawn")
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	wantImage(t, data, 1280, 800, red)
}

func TestScreenshotOverMCPFitsInAMebibyte(t *testing.T) {
	t.Parallel()
	// Noise is the worst that an encoder can meet, so this image must be scaled down too.
	const noise = `<body style="margin:0"><canvas width=1500 height=1500></canvas><script>
	const pen = document.querySelector('canvas').getContext('2d'), image = pen.createImageData(1500, 1500);
	image.data.forEach((_, i) => image.data[i] = i % 4 == 3 || Math.random() < .5 ? 255 : 0);
	pen.putImageData(image, 0, 0)</script>`
	agent := connectMCP(t, command(t, "mcp", "--allow-local", "--timeout", patience.String()))
	result, err := agent.CallTool(t.Context(), &sdk.CallToolParams{Name: "screenshot", Arguments: map[string]any{"url": serve(t, site{"/": noise}), "full_page": true}})
	if err != nil || result.IsError {
		t.Fatal(result, err)
	}
	sent, _ := json.Marshal(result)
	picture := result.Content[1].(*sdk.ImageContent)
	size, format, err := image.DecodeConfig(bytes.NewReader(picture.Data))
	if err != nil || len(sent) > 1<<20 || picture.MIMEType != "image/"+format || size.Width < 750 {
		t.Fatalf("%d bytes of %s, %d wide: %v", len(sent), picture.MIMEType, size.Width, err)
	}
	wantText(t, result.Content[0].(*sdk.TextContent).Text, fmt.Sprintf("%dx%d", size.Width, size.Height), "scaled by")
}
