package op

import (
	"cmp"
	"fmt"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/untrusted"
)

// modelImageSide is the longest side, in pixels, that models take without scaling the image down themselves.
const modelImageSide = 1568

func screenshotEntry() entry[porthole.ScreenshotRequest, porthole.ScreenshotResult] {
	return entry[porthole.ScreenshotRequest, porthole.ScreenshotResult]{
		About: About{
			Name:    "screenshot",
			Summary: "Take a picture of the viewport, the whole page or one control",
			Help: "SOURCE is a URL; a saved page has no picture. -o names the file, PNG or JPEG. With --json and no file, the\n" +
				"image is in the result, in base64.",
			Tool:       "Take a picture of the viewport. Only when looks matter: map is cheaper.",
			Positional: []string{"source"},
			Examples: []string{
				"porthole screenshot https://example.com -o page.png --full-page",
				"porthole screenshot -t work -o page.png --annotate",
			},
			ExampleCall: `{"annotate":true}`,
			Unlisted:    []string{"html"},
			ReadOnly:    true,
		},
		method:   (*porthole.Client).Screenshot,
		forModel: func(request *porthole.ScreenshotRequest) { request.MaxSide = cmp.Or(request.MaxSide, modelImageSide) },
		text:     func(_ porthole.ScreenshotRequest, result *porthole.ScreenshotResult) string { return Caption(result) },
		image:    func(result *porthole.ScreenshotResult) *Image { return &Image{result.Data, result.MediaType} },
	}
}

// Caption says where a screenshot is and what it shows.
func Caption(result *porthole.ScreenshotResult) string {
	line := fmt.Sprintf("%s: %dx%d of %s", cmp.Or(result.Path, "image"), result.Width, result.Height, untrusted.Shorten(untrusted.Inline(result.URL), maxTabText))
	if result.X != 0 || result.Y != 0 {
		line += fmt.Sprintf(", from %d,%d in the page", result.X, result.Y)
	}
	if result.Scale != 1 {
		line += fmt.Sprintf(", scaled by %g", result.Scale)
	}
	if result.Refs != nil {
		line += fmt.Sprintf(", %d refs drawn", len(result.Refs))
	}
	return line + noteLines(result.Notes)
}
