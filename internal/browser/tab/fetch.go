package tab

import (
	"cmp"
	"context"
	"encoding/base64"
	"net/http"

	"example.com/porthole/internal/browser/cdp"
)

// Fetched is a response that was read and not shown.
type Fetched struct {
	Status int
	Header http.Header
	Body   []byte
}

// Fetch requests an address as a tab would, with its redirects, and gives at most maxBytes of the body. No tab is used,
// and nothing of the response is run or saved.
func (c *Context) Fetch(ctx context.Context, address string, maxBytes int64) (Fetched, error) {
	page, closePage, err := c.openScratch()
	if err != nil {
		return Fetched{}, err
	}
	defer closePage()
	// A navigation has one request paused at a time.
	pauses := make(chan pausedRequest, 1)
	page.Observe(func(event cdp.Event) {
		if event.Method == "Fetch.requestPaused" {
			on(event, func(_ *cdp.Session, paused pausedRequest) {
				select {
				case pauses <- paused:
				default:
				}
			})
		}
	})
	page.Send("Network.enable", nil)
	page.Send("Network.setBypassServiceWorker", cdp.Params{"bypass": true})
	c.identify(page, c.device)
	patterns := []cdp.Params{{"resourceType": "Document"}, {"resourceType": "Document", "requestStage": "Response"}}
	if err := page.Call(ctx, "Fetch.enable", cdp.Params{"patterns": patterns}, nil); err != nil {
		return Fetched{}, err
	}
	navigation := page.Send("Page.navigate", cdp.Params{"url": address})
	for {
		var paused pausedRequest
		select {
		case paused = <-pauses:
		case <-navigation.Done():
			var ended struct{ ErrorText string }
			err := navigation.Wait(ctx, &ended)
			return Fetched{}, cmp.Or(err, netError(address, ended.ErrorText))
		case <-ctx.Done():
			return Fetched{}, ctx.Err()
		}
		isRedirect := paused.ResponseStatusCode/100 == 3 && paused.header("Location") != ""
		switch {
		case paused.ResponseErrorReason != "":
			return Fetched{}, cmp.Or(c.explain(paused.Request.URL), netError(address, paused.ResponseErrorReason))
		case paused.ResponseStatusCode != 0 && !isRedirect:
			return takeResponse(ctx, page, paused, maxBytes)
		}
		if err := c.checkUnproxied(ctx, paused.Request.URL); err != nil {
			return Fetched{}, err
		}
		page.Send("Fetch.continueRequest", cdp.Params{"requestId": paused.RequestID})
	}
}

func takeResponse(ctx context.Context, page *cdp.Session, paused pausedRequest, maxBytes int64) (Fetched, error) {
	defer page.Send("Fetch.failRequest", cdp.Params{"requestId": paused.RequestID, "errorReason": "Aborted"})
	fetched := Fetched{Status: paused.ResponseStatusCode, Header: http.Header{}}
	for _, header := range paused.ResponseHeaders {
		fetched.Header.Add(header.Name, header.Value)
	}
	var body struct{ Stream string }
	if err := page.Call(ctx, "Fetch.takeResponseBodyAsStream", cdp.Params{"requestId": paused.RequestID}, &body); err != nil {
		return Fetched{}, err
	}
	const chunkBytes = 64 << 10
	for left := maxBytes; left > 0; left = maxBytes - int64(len(fetched.Body)) {
		var chunk struct {
			Data               string
			Base64Encoded, EOF bool
		}
		err := page.Call(ctx, "IO.read", cdp.Params{"handle": body.Stream, "size": min(left, chunkBytes)}, &chunk)
		data := []byte(chunk.Data)
		if err == nil && chunk.Base64Encoded {
			data, err = base64.StdEncoding.DecodeString(chunk.Data)
		}
		if fetched.Body = append(fetched.Body, data...); err != nil || chunk.EOF {
			return fetched, err
		}
	}
	return fetched, nil
}
