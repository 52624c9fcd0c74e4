package tab

import (
	"net/http"
	"slices"
)

// maxSent bounds what is kept of the requests of one action.
const maxSent = 200

// Sent is a request or a WebSocket message that an action caused. Its URL comes from the page, and is untrusted.
type Sent struct {
	// Method is empty for a message.
	Method, URL string
	// Resource is what it was for, as the browser names it: Document, Fetch, XHR, Ping, WebSocket and so on.
	Resource string
	// Status is the HTTP status, once one has come. Each redirect is a Sent of its own.
	Status int
	// Pending is true while no reply has been seen, and Failed when the request ended without one.
	Pending, Failed bool
	// Beacon is true when the page sent it off not to read the reply, or to outlive the page.
	Beacon bool
	// OtherSite is true when it went to another site than that of the document that sent it.
	OtherSite bool
}

// IsWrite reports whether a request may have changed something that the user cares about on a server.
func (s Sent) IsWrite() bool {
	return !s.Beacon && !slices.Contains([]string{"", http.MethodGet, http.MethodHead, http.MethodOptions}, s.Method)
}

// Sent returns the requests that the action has caused so far, in order, and then its messages as Settle last saw them.
// It leaves out media, and what a new page requests as it loads. It asks the browser nothing, so it works after any error.
func (w *Watch) Sent() []Sent {
	w.tab.mu.Lock()
	defer w.tab.mu.Unlock()
	sent := make([]Sent, 0, len(w.requests)+len(w.messages))
	for _, s := range w.requests {
		if !s.ofWorker || w.usesWorkers {
			sent = append(sent, s.Sent)
		}
	}
	return append(sent, w.messages...)
}

// sentRequest is a Sent that its request keeps up to date.
type sentRequest struct {
	Sent
	ofWorker bool
}

// noteSent tells the Watches of a request that has begun or been redirected.
func (t *Tab) noteSent(r *request) {
	r.sent = &sentRequest{
		Sent:     Sent{Method: r.method, URL: r.url, Resource: r.kind, Pending: true, Beacon: r.cause == byBeacon, OtherSite: r.otherSite},
		ofWorker: r.ofWorker(),
	}
	if r.cause == byPage || !r.shapesPage() && r.cause != byBeacon {
		return
	}
	for _, w := range t.traffic.watches {
		samePage := t.page.commits == w.before.commits || r.frameID == t.targetID && r.kind == "Document"
		if samePage && !r.began.Before(w.began) && len(w.requests) < maxSent {
			w.requests = append(w.requests, r.sent)
		}
	}
}
