package tab

import (
	"net/http"
	"slices"
	"strings"
)

const (
	// maxSent bounds what is kept of the requests of one action.
	maxSent = 200
	// maxPixel is the size in bytes up to which an image is only asked for to tell the server something.
	maxPixel = 100
)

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
	// MayBeWrite is true for a Beacon that a page may also save by: a fetch that outlives the page, or the first write
	// that one of the page's own loops makes to an address.
	MayBeWrite bool
	// OtherSite is true when it went to another site than that of the document that sent it.
	OtherSite bool
}

// IsWrite reports whether a request may have changed something that the user cares about on a server.
func (s Sent) IsWrite() bool {
	return !s.Beacon && writes(s.Method)
}

func writes(method string) bool {
	return !slices.Contains([]string{"", http.MethodGet, http.MethodHead, http.MethodOptions}, method)
}

// Sent returns the requests that the action has caused so far, in order, and then its messages as Settle last saw them.
// It leaves out media, and what a new page requests as it loads. It asks the browser nothing, so it works after any error.
func (w *Watch) Sent() []Sent {
	return append(w.sentHere(), w.sentToPopups()...)
}

// sentToPopups returns the forms that were sent into new tabs.
func (w *Watch) sentToPopups() (sent []Sent) {
	w.tab.mu.Lock()
	popups := slices.Clone(w.tab.popups)
	w.tab.mu.Unlock()
	for _, popup := range popups {
		popup.mu.Lock()
		if first := popup.traffic.first; first != nil && first.IsWrite() && popup.born.After(w.began) {
			sent = append(sent, first.Sent)
		}
		popup.mu.Unlock()
	}
	return sent
}

func (w *Watch) sentHere() []Sent {
	w.tab.mu.Lock()
	defer w.tab.mu.Unlock()
	sent := make([]Sent, 0, len(w.requests)+len(w.messages))
	for _, s := range w.requests {
		if (!s.ofWorker || w.usesWorkers) && !s.isPicture {
			sent = append(sent, s.Sent)
		}
	}
	return append(sent, w.messages...)
}

// sentRequest is a Sent that its request keeps up to date.
type sentRequest struct {
	Sent
	ofWorker, isPicture bool
}

// isNewWrite reports whether a script writes to an address that the document has not written to, and remembers it.
func (t *traffic) isNewWrite(r *request) bool {
	address, _, _ := strings.Cut(r.url, "?")
	if !writes(r.method) || r.kind != "Fetch" && r.kind != "XHR" || t.written[address] || len(t.written) >= maxSent {
		return false
	}
	t.written[address] = true
	return true
}

// noteSent tells the Watches of a request that has begun or been redirected.
func (t *Tab) noteSent(r *request) {
	r.sent = &sentRequest{
		Sent:     Sent{Method: r.method, URL: r.url, Resource: r.kind, Pending: true, Beacon: r.cause == byBeacon, OtherSite: r.otherSite},
		ofWorker: r.ofWorker(),
	}
	if t.traffic.first == nil {
		t.traffic.first = r.sent
	}
	isNew := t.traffic.isNewWrite(r)
	switch {
	case r.cause == byPage && isNew && !r.otherSite:
		r.sent.Beacon, r.sent.MayBeWrite = true, true
	case r.kind == "Image" && r.cause == byStep && !r.otherSite:
		r.sent.Beacon = true // Until its size shows that it is a picture.
	case r.cause == byPage, !r.shapesPage() && r.cause != byBeacon:
		return
	case r.cause == byBeacon && r.kind == "Fetch" && !r.otherSite && writes(r.method):
		// Beacons are posted, so any other method is a write for certain.
		r.sent.Beacon, r.sent.MayBeWrite = r.method == http.MethodPost, true
	}
	for _, w := range t.traffic.watches {
		samePage := t.page.commits == w.before.commits || r.frameID == t.targetID && r.kind == "Document"
		// A screen of images must leave room for the writes.
		hasRoom := len(w.requests) < maxSent && (r.kind != "Image" || len(w.requests) < maxSent/10)
		if samePage && isWeb(r.url) && !r.began.Before(w.began) && hasRoom {
			w.requests = append(w.requests, r.sent)
		}
	}
}
