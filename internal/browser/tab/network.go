package tab

import (
	"net/http"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// request is one that a tab's page has made.
type request struct {
	session               *cdp.Session
	id, frameID, loaderID string
	method, url, kind     string
	cause                 cause
	// otherSite is true when it goes to another site than that of its document.
	otherSite bool
	// heard is true once a stream has brought an event, or any other answer some data.
	heard bool
	sent  *sentRequest
	began time.Time
	// answered is when the headers came, and fed when the latest data did.
	answered, fed time.Time
	status        int
	mimeType      string
	header        http.Header
	size          int64
	ended         bool
	// held is true while a huge document is kept from being drawn.
	held bool
	// refusal is why porthole itself stopped the request.
	refusal error
	// failure is why it did not finish.
	failure error
	upload  upload
}

type networkRequest struct {
	URL, Method, PostData string
	HasPostData           bool
}

type networkResponse struct {
	Status   int
	MimeType string
	Headers  map[string]string
	// RemotePort is the proxy's, if there was one. It is 0 for an answer that came over no connection.
	RemotePort int
}

// networkEvent has the fields of all the events in a request's life.
type networkEvent struct {
	RequestID, LoaderID, FrameID, Type, URL string
	DocumentURL                             string
	Request                                 networkRequest
	Initiator                               struct{ Stack stackTrace }
	Response, RedirectResponse              networkResponse
	DataLength                              int64
	ErrorText, BlockedReason                string
	CorsErrorStatus                         struct{ CorsError string }
	Canceled                                bool
}

type stackTrace struct {
	CallFrames []struct{ FunctionName string }
}

func (t *Tab) recordNetwork(event cdp.Event) {
	follow := func(handle func(*request, networkEvent)) {
		on(event, func(session *cdp.Session, e networkEvent) {
			if r := t.traffic.open[e.RequestID]; r != nil {
				r.session = session // A frame's document is asked for in one process and arrives in another.
				handle(r, e)
			}
		})
	}
	switch event.Method {
	case "Network.requestWillBeSent":
		on(event, t.requestBegan)
	case "Network.responseReceived":
		follow(func(r *request, e networkEvent) {
			t.context.checkRoute(r.url, e.Response)
			r.answer(e.Response)
		})
	case "Network.responseReceivedExtraInfo":
		on(event, func(_ *cdp.Session, e struct{ RequestID string }) {
			if len(t.traffic.watches) > 0 {
				t.traffic.responding[e.RequestID] = true
			}
		})
	case "Network.dataReceived":
		follow(t.dataReceived)
	case "Network.loadingFinished":
		follow(func(r *request, _ networkEvent) { t.requestFinished(r) })
	case "Network.loadingFailed":
		follow(t.requestFailed)
	case "Network.webSocketCreated":
		on(event, func(_ *cdp.Session, e networkEvent) { t.traffic.sockets[e.RequestID] = e.URL })
	case "Network.webSocketClosed":
		on(event, t.socketClosed)
	case "Network.eventSourceMessageReceived":
		follow(func(r *request, _ networkEvent) {
			if !r.heard {
				r.heard = true
				t.traffic.advance()
			}
		})
	}
}

func (t *Tab) requestBegan(session *cdp.Session, e networkEvent) {
	main := e.Type == "Document" && e.FrameID == t.targetID
	if r := t.traffic.open[e.RequestID]; r != nil {
		redirected := e.RedirectResponse.Status != 0
		if redirected {
			t.context.checkRoute(r.url, e.RedirectResponse)
			r.sent.Status, r.sent.Pending = e.RedirectResponse.Status, false
			t.log.add(Event{Kind: Request, Method: r.method, URL: r.url, Status: e.RedirectResponse.Status, Resource: r.kind, exchange: r.sentExchange()})
			r.upload = upload{e.Request.HasPostData, e.Request.PostData}
		}
		if r.method, r.url = e.Request.Method, dom.WithoutUser(e.Request.URL); redirected {
			t.noteSent(r)
		}
		return
	}
	if !isWeb(e.Request.URL) && !main {
		return
	}
	r := &request{
		session: session, id: e.RequestID, frameID: e.FrameID, loaderID: e.LoaderID,
		method: e.Request.Method, url: dom.WithoutUser(e.Request.URL), kind: e.Type, began: time.Now(),
		cause: t.causeOf(e), otherSite: isWeb(e.DocumentURL) && siteOf(e.DocumentURL) != siteOf(e.Request.URL),
	}
	r.upload = upload{e.Request.HasPostData, e.Request.PostData}
	t.traffic.open[r.id] = r
	if main {
		r.cause = byStep // Whoever asked for it, the page is about to be another.
		t.page.incoming, t.page.expectUntil, t.page.failure = r, time.Time{}, nil
		t.liftPointer()
	} else if r.kind == "Document" {
		frame := t.frames.child(r.frameID)
		frame.source, frame.alone = e.Request.URL, frame.alone || r.cause == byPage
	}
	t.noteSent(r)
}

func (r *request) answer(response networkResponse) {
	r.status, r.mimeType, r.answered, r.fed = response.Status, response.MimeType, time.Now(), time.Now()
	r.sent.Status, r.sent.Pending = r.status, false
	if r.kind != "Document" {
		return
	}
	r.header = http.Header{}
	for name, values := range response.Headers {
		for value := range strings.SplitSeq(values, "\n") {
			r.header.Add(name, value)
		}
	}
}

func (t *Tab) dataReceived(r *request, e networkEvent) {
	r.size += e.DataLength
	r.sent.isPicture = r.kind == "Image" && r.size > maxPixel
	r.fed, r.heard = time.Now(), r.heard || r.kind != "EventSource"
	t.weigh(r)
}

func (t *Tab) requestFinished(r *request) {
	t.resumeDrawing(r)
	t.traffic.end(r)
	t.keepIfJSON(r)
	t.log.add(Event{Kind: Request, Method: r.method, URL: r.url, Status: r.status, Resource: r.kind, background: r.isBackground(), exchange: r.exchange()})
}

func (t *Tab) requestFailed(r *request, e networkEvent) {
	t.resumeDrawing(r)
	r.sent.Pending, r.sent.Failed = false, r.status == 0
	aborted := e.Canceled || e.ErrorText == "net::ERR_ABORTED"
	// An answer that is empty, or that nobody reads, ends as a failure, but its status is what matters.
	if r.refusal == nil && r.status != 0 && (aborted || r.status >= http.StatusBadRequest) {
		t.requestFinished(r)
	} else if t.traffic.end(r); r.refusal != nil || !aborted && !t.context.skips(r.kind) {
		cause := t.context.failureOf(r, e)
		t.logFailure(Event{Method: r.method, URL: r.url, Resource: r.kind, background: r.isBackground(), exchange: r.sentExchange()}, cause)
		if r.failure = cause; r == t.page.incoming {
			t.page.failure = cause
		}
	}
	// Any other failure goes on to show an error page.
	if r == t.page.incoming && aborted {
		t.page.incoming = nil
	}
}

func (r *request) isBackground() bool {
	return r.cause == byPage || r.cause == byPolling || r.cause == byBeacon && r.otherSite
}

// logFailure logs a request's event with the kind and text of its failure.
func (t *Tab) logFailure(event Event, failure error) {
	known := fault.From(failure)
	event.Kind, event.Text = RequestFailed, known.Message
	if known.Code == fault.BlockedURL || known.Code == fault.RobotsRefused {
		event.Kind = RequestBlocked
	}
	t.log.add(event)
}

func (t *Tab) socketClosed(_ *cdp.Session, e networkEvent) {
	address := t.traffic.sockets[e.RequestID]
	delete(t.traffic.sockets, e.RequestID)
	if rest, ok := strings.CutPrefix(address, "ws"); ok {
		if cause := t.context.explain("http" + rest); cause != nil {
			t.logFailure(Event{Method: http.MethodGet, URL: address, Resource: "WebSocket"}, cause)
		}
	}
}
