package tab

import (
	"net/http"
	"slices"
	"strings"

	"example.com/porthole/internal/lazy"
)

const (
	// maxSent bounds what is kept of the requests of one action.
	maxSent = 200
	// maxPixel is the size in bytes up to which an image is only asked for to tell the server something.
	maxPixel = 100
	// maxComparedBody, in bytes, is enough of a write to tell a save from a poll.
	maxComparedBody = 300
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
	// MayBeWrite is true for a Beacon that a page may also save by: a fetch that outlives the page, or one that is OfLoop.
	MayBeWrite bool
	// OfLoop is true when one of the page's own loops sent it, and has not sent its like between steps.
	OfLoop bool
	// Usual is true when the page has also written to the address with no step behind it, as it does to a tracker's.
	Usual bool
	// OtherSite is true when it went to another site than that of the document that sent it.
	OtherSite bool
}

// IsWrite reports whether a request may have changed something that the user cares about on a server.
func (s Sent) IsWrite() bool {
	return !s.Beacon && writes(s.Method)
}

// IsLikelyWrite reports whether a beacon is more likely a save: the step sent it where the page does not write by itself.
func (s Sent) IsLikelyWrite() bool { return s.Beacon && s.MayBeWrite && !s.OfLoop && !s.Usual }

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

// changingWord matches a number, or an id that has a digit.
var changingWord = lazy.Regexp(`[A-Za-z]*[0-9][A-Za-z0-9]*`)

// compareWithHabits reports whether the document has written to a write's address with no step behind it,
// and whether it has sent the like of its body there. It remembers a write that no step is behind.
func (t *Tab) compareWithHabits(r *request) (sameAddress, sameBody bool) {
	address, _, _ := strings.Cut(r.url, "?")
	address = changingWord().ReplaceAllString(address, "0")
	whole := address + " " + changingWord().ReplaceAllString(r.upload.PostData[:min(len(r.upload.PostData), maxComparedBody)], "0")
	habits := t.traffic.habits
	sameAddress, sameBody = habits[address], habits[whole]
	inStep := slices.ContainsFunc(t.traffic.watches, func(w *Watch) bool { return w.before.commits == t.page.commits })
	if !inStep {
		if len(habits) >= maxSent {
			clear(habits)
		}
		habits[address], habits[whole] = true, true
	}
	return sameAddress, sameBody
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
	isHabit := true
	if writes(r.method) && r.kind != "Document" {
		r.sent.Usual, isHabit = t.compareWithHabits(r)
	}
	switch {
	case r.cause == byPage && !isHabit && r.shapesPage() && !r.otherSite:
		r.sent.Beacon, r.sent.MayBeWrite, r.sent.OfLoop = true, true, true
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
