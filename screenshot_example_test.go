package porthole_test

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"

	"example.com/porthole"
)

func ExampleClient_Screenshot() {
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<!DOCTYPE html><button>Yes</button> <button>No</button>`)
	}))
	defer site.Close()
	client, err := porthole.New(porthole.Options{AllowLocal: true, Viewport: "800x600"})
	if err != nil {
		log.Fatal(err)
	}
	defer client.Close()
	ctx := context.Background()

	picture, err := client.Screenshot(ctx, porthole.ScreenshotRequest{Source: porthole.Source{URL: site.URL}, Annotate: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(picture.MediaType, picture.Width, picture.Height, picture.Refs)
	// Output: image/png 800 600 [1 2]
}
