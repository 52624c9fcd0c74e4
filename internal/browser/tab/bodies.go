package tab

import (
	"context"
	"encoding/base64"
	"net/http"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

const (
	defaultMaxResponses = 40
	defaultMaxJSONBytes = 512 << 10
)

// Response is what the server said of the present document.
type Response struct {
	URL string
	// Status is 0, and Header nil, for a page that came from no server.
	Status int
	Header http.Header
}

// JSONResponse is an answer that the page asked for.
type JSONResponse struct {
	Method, URL, ContentType string
	Status                   int
	Body                     []byte
}

// Response returns the main document's address, status and headers.
func (t *Tab) Response() Response {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.response()
}

func (t *Tab) response() Response {
	response := Response{URL: dom.WithoutUser(t.page.url)}
	if r := t.page.document; r != nil {
		response.Status, response.Header = r.status, r.header
	}
	return response
}

// Body returns the main document as the server sent it, decoded to UTF-8. Nothing is fetched again.
func (t *Tab) Body(ctx context.Context) ([]byte, error) {
	t.mu.Lock()
	r := t.page.document
	t.mu.Unlock()
	if r != nil {
		if body, err := t.body(ctx, t.session.Send("Network.getResponseBody", cdp.Params{"requestId": r.id})); !cdp.Refused(err) {
			return body, err
		}
	}
	return nil, fault.New(fault.NotFound, "the browser does not have the source of this page").WithHint("Reload the page.")
}

// JSONResponses returns the JSON that the page has asked for since it loaded, oldest first, and
// how many more responses were skipped: past the limits, or no longer held by the browser.
func (t *Tab) JSONResponses(ctx context.Context) (responses []JSONResponse, skipped int, err error) {
	t.mu.Lock()
	kept, skipped := slices.Clone(t.traffic.json), t.traffic.skippedJSON
	t.mu.Unlock()
	slices.SortStableFunc(kept, func(a, b *request) int { return a.began.Compare(b.began) })
	calls := make([]*cdp.Pending, len(kept))
	for i, r := range kept {
		calls[i] = r.session.Send("Network.getResponseBody", cdp.Params{"requestId": r.id})
	}
	for i, r := range kept {
		body, err := t.body(ctx, calls[i])
		switch {
		case err == nil:
			responses = append(responses, JSONResponse{r.method, r.url, r.mimeType, r.status, body})
		case cdp.Refused(err) || r.session != t.session && r.session.Err() != nil:
			skipped++
		default:
			return nil, 0, err
		}
	}
	return responses, skipped, nil
}

func (t *Tab) body(ctx context.Context, call *cdp.Pending) ([]byte, error) {
	var content responseBody
	if err := t.Await(ctx, call, &content); err != nil {
		return nil, err
	}
	return content.bytes()
}

type responseBody struct {
	Body          string
	Base64Encoded bool
}

func (b responseBody) bytes() ([]byte, error) {
	if b.Base64Encoded {
		return base64.StdEncoding.DecodeString(b.Body)
	}
	return []byte(b.Body), nil
}

// keepIfJSON notes where a body is. It stays in the browser until it is asked for.
func (t *Tab) keepIfJSON(r *request) {
	if r.kind != "XHR" && r.kind != "Fetch" || !strings.Contains(r.mimeType, "json") || r.status == http.StatusNoContent {
		return
	}
	if limits := t.context.options; len(t.traffic.json) >= limits.MaxJSONResponses || r.size > limits.MaxJSONBytes {
		t.traffic.skippedJSON++
	} else {
		t.traffic.json = append(t.traffic.json, r)
	}
}
