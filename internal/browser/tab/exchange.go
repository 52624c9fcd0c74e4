package tab

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/htmlfile"
	"example.com/porthole/internal/page/text/untrusted"
	"example.com/porthole/internal/secret"
)

// These are in bytes.
const (
	// maxKeptBody is the largest body that is kept beyond its page. The browser forgets them all at a navigation.
	maxKeptBody = 16 << 10
	// maxAskedBody is the largest that the browser is asked for, and maxMaskedBody how much of one is read.
	maxAskedBody, maxMaskedBody = 4 << 20, 64 << 10
	// maxRefusal is how much of a failed request's answer a step tells.
	maxRefusal = 200
)

// exchange is the way to the bodies of a logged request.
type exchange struct {
	session *cdp.Session
	id      string
	upload  upload
	// mimeType and size are the response's. It has none if it was a redirect, or never came.
	mimeType string
	size     int64
	// response is the browser's copy, if that was asked for as soon as it had arrived.
	response *cdp.Pending
}

// upload is a request's body. PostData is empty if that is long, or holds a file.
type upload struct {
	HasPostData bool
	PostData    string
}

// Body is that of a request or a response, with its credentials masked. It is the page's text, and untrusted.
type Body struct {
	Text string
	// Missing says why there is no text, if there was a body.
	Missing string
}

func (r *request) carriesData() bool {
	return slices.Contains([]string{"Fetch", "XHR", "Document", "Ping"}, r.kind)
}

// sentExchange is for a request that got no response of its own.
func (r *request) sentExchange() *exchange {
	if !r.upload.HasPostData {
		return nil
	}
	return &exchange{session: r.session, id: r.id, upload: r.upload}
}

// exchange keeps the answers to writes and the refusals, which a page often follows by going elsewhere.
func (r *request) exchange() *exchange {
	// A page's own markup is what a map tells.
	isPage := r.kind == "Document" && r.status < http.StatusBadRequest && strings.Contains(r.mimeType, "html")
	if !r.carriesData() || isPage || r.status == http.StatusNoContent || r.method == http.MethodHead {
		return r.sentExchange()
	}
	x := &exchange{session: r.session, id: r.id, upload: r.upload, mimeType: r.mimeType, size: r.size}
	if matters := writes(r.method) && !r.isBackground() || r.status >= http.StatusBadRequest; matters && r.size <= maxKeptBody {
		x.response = x.askResponse()
	}
	return x
}

func (x *exchange) askResponse() *cdp.Pending {
	return x.session.Send("Network.getResponseBody", cdp.Params{"requestId": x.id})
}

const bodyGone = "the browser does not have it"

func (x *exchange) request(ctx context.Context) Body {
	sent := x.upload
	if sent.HasPostData && sent.PostData == "" && x.session.Call(ctx, "Network.getRequestPostData", cdp.Params{"requestId": x.id}, &sent) != nil {
		return Body{Missing: bodyGone}
	}
	return bodyOf(sent.PostData)
}

func (x *exchange) answer(ctx context.Context) Body {
	switch {
	case x.mimeType == "" && x.size == 0:
		return Body{}
	case x.size > maxAskedBody:
		return Body{Missing: fmt.Sprintf("%d bytes are too many", x.size)}
	}
	call := x.response
	if call == nil {
		call = x.askResponse()
	}
	var content responseBody
	if call.Wait(ctx, &content) != nil {
		return Body{Missing: bodyGone}
	}
	data, err := content.bytes()
	if err != nil {
		return Body{Missing: bodyGone}
	}
	return bodyOf(string(data))
}

func bodyOf(data string) Body {
	const sample = 512
	start := data[:min(len(data), sample)]
	if strings.Contains(start, "\x00") || strings.Count(string([]rune(start)), string(utf8.RuneError)) > 1+len(start)/8 {
		return Body{Missing: "it is not text"}
	}
	return Body{Text: strings.ToValidUTF8(data, "\ufffd")}
}

// Bodies returns what a logged request sent and what it got back. It does not wait its turn in the tab.
func (t *Tab) Bodies(ctx context.Context, e Event) (request, response Body) {
	if e.exchange == nil {
		return Body{}, Body{}
	}
	request, response = e.exchange.request(ctx), e.exchange.answer(ctx)
	request.Text, response.Text = secret.MaskBodies(t.masked(request.Text), t.masked(response.Text), e.Status >= http.StatusBadRequest)
	return request, response
}

func (t *Tab) masked(text string) string {
	text = untrusted.Shorten(text, maxMaskedBody)
	if mask := t.context.options.Mask; mask != nil {
		return mask(text)
	}
	return text
}

// Refusal returns the start of what a server said as it refused a script's request, or "".
func (t *Tab) Refusal(ctx context.Context, e Event) string {
	if e.Status < http.StatusBadRequest || e.Resource == "Document" || e.exchange == nil {
		return ""
	}
	_, response := t.Bodies(ctx, e)
	text := response.Text
	if strings.Contains(e.exchange.mimeType, "html") && strings.HasPrefix(strings.TrimSpace(text), "<") {
		doc, err := htmlfile.Parse([]byte(text), htmlfile.Options{Origin: dom.Origin{ContentType: "text/html; charset=utf-8"}})
		if err != nil {
			return ""
		}
		text = cmp.Or(doc.Root.VisibleText(), doc.Title())
	}
	if text = dom.Collapse(text); strings.EqualFold(text, http.StatusText(e.Status)) || text == "{}" {
		return ""
	}
	return untrusted.Shorten(text, maxRefusal)
}
