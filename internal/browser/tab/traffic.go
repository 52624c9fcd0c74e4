package tab

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// pollRepeats is how often one piece of code asks for one address, each time after the last
	// answer, before that is polling and not a retry or a second page of results.
	pollRepeats = 3
	// routinePatience is how long a request that looks like polling is waited for, when it began
	// with the input and so may be its effect. A long-poll takes longer.
	routinePatience = time.Second
	// beaconPatience is how long a fetch that looks like a beacon is waited for, since a few pages do read one.
	beaconPatience = 150 * time.Millisecond
	// latentPatience is how long a beacon or an image that began with the input may turn out to be what a click was waiting for.
	latentPatience = time.Second
	// loadPatience is how long a page that looks complete waits for a request. Slower ones are named.
	loadPatience = 2 * time.Second
	// An answer is a stream once its body has taken streamAfter, or has paused for streamPause.
	streamAfter = 1500 * time.Millisecond
	streamPause = 500 * time.Millisecond
	// socketPatience is how long a reply to a WebSocket message is waited for.
	socketPatience = 500 * time.Millisecond
	// maxHabits bounds what is remembered of a page that never repeats an address.
	maxHabits = 2000
)

// traffic tells the requests that an action or a load waits for from the page's own routine.
type traffic struct {
	open    map[string]*request
	habits  map[string]*habit
	sockets map[string]string
	// socketAsked is when a WebSocket message went out that has had no reply.
	socketAsked time.Time
	// watches counts the Watches that are on.
	watches int
	// progress counts the ends of requests, after which a page has more to do.
	progress int
	json     []*request
	// skippedJSON counts the JSON responses past the limits.
	skippedJSON int
}

// habit is what one piece of code does with one address.
type habit struct {
	// rounds counts how often it has asked anew since the last Watch began.
	rounds  int
	last    *request
	routine bool
}

func newTraffic() traffic {
	return traffic{open: map[string]*request{}, habits: map[string]*habit{}, sockets: map[string]string{}}
}

func (t *traffic) begin(r *request, stack stackTrace) {
	t.open[r.id] = r
	if r.kind != "XHR" && r.kind != "Fetch" {
		return
	}
	r.beacon = len(stack.CallFrames) > 0 && stack.CallFrames[0].FunctionName == "portholeBeacon"
	path, _, _ := strings.Cut(r.url, "?")
	key := fmt.Sprint(r.method, path, stack.CallFrames)
	if t.habits[key] == nil {
		if len(t.habits) >= maxHabits {
			clear(t.habits)
		}
		t.habits[key] = &habit{}
	}
	h := t.habits[key]
	if h.last == nil || h.last.ended || r.began.Sub(h.last.began) > streamPause {
		h.rounds++
	}
	// What a page asks for again while nobody acts on it is its own routine.
	h.routine = h.routine || h.rounds > pollRepeats || t.watches == 0 && h.last != nil
	h.last, r.routine = r, h.routine
}

func (t *traffic) end(r *request) {
	r.ended = true
	delete(t.open, r.id)
	if r.shapesPage() && !r.routine {
		t.progress++
	}
}

func (t *traffic) drop(gone func(*request) bool) {
	maps.DeleteFunc(t.open, func(_ string, r *request) bool { return gone(r) })
}

// turnPage forgets all but the requests of the new document, and of a navigation away from it.
func (t *traffic) turnPage(loaderID string) {
	t.drop(func(r *request) bool { return r.loaderID != loaderID && (r.kind != "Document" || r.status != 0) })
	clear(t.habits)
	clear(t.sockets)
	t.json, t.skippedJSON = nil, 0
}

func (t *traffic) socketOpened(id, address string) {
	t.sockets[id], t.socketAsked = address, time.Now()
}

// watchBegan takes what is under way before an action for none of its doing.
func (t *traffic) watchBegan() {
	t.watches++
	for _, h := range t.habits {
		h.rounds = 0
		h.routine = h.routine || h.last != nil && !h.last.ended
	}
}

// shapesPage reports whether the answer may change what a page says. Beacons and media do not.
func (r *request) shapesPage() bool {
	switch r.kind {
	case "XHR", "Fetch", "Document", "Script", "Stylesheet":
		return true
	}
	return false
}

func (r *request) streams() bool {
	return r.kind == "EventSource" || r.mimeType == "text/event-stream" || r.hasPaused()
}

// hasPaused reports whether an answer's body has stopped coming, or has come for too long to be waited for.
func (r *request) hasPaused() bool {
	return !r.answered.IsZero() && (time.Since(r.answered) > streamAfter || time.Since(r.fed) > streamPause)
}

// outstanding is what a Watch has not seen the end of.
type outstanding struct {
	// holding is waited for. Lingering is only named, unless the page says that it is loading.
	holding, lingering []string
	// latent seldom brings anything, and is waited for only by an action that has shown nothing.
	latent []string
	// listening is true while a stream or socket that the Watch saw open may bring content.
	listening bool
}

func (t *traffic) outstanding(w *Watch, loading bool) (o outstanding) {
	for _, r := range t.open {
		age, name := time.Since(r.began), r.method+" "+untrusted.Shorten(r.url, maxAddress)
		switch {
		case r.began.Before(w.began):
		case r.kind == "Image", r.beacon && age > beaconPatience:
			if age < latentPatience && !r.routine && r.began.Before(w.inputEnded) {
				o.latent = append(o.latent, name)
			}
		case !r.shapesPage() && r.kind != "EventSource":
		case r.streams() && (loading || r.routine):
			o.listening = true
		case r.hasPaused():
			// A stream that an action began is its answer, which may be only partly there.
			o.listening = true
			o.lingering = append(o.lingering, name)
		case r.routine && (age > routinePatience || r.began.After(w.inputEnded)):
		case loading && age > loadPatience:
			o.lingering = append(o.lingering, name)
		default:
			o.holding = append(o.holding, name)
		}
	}
	if asked := t.socketAsked; asked.After(w.began) {
		o.listening = true
		if time.Since(asked) < socketPatience && (loading || asked.Before(w.inputEnded)) && time.Since(w.began) < loadPatience {
			o.holding = append(o.holding, "a reply on a WebSocket")
		}
	}
	slices.Sort(o.holding)
	slices.Sort(o.lingering)
	return o
}

// Busy reports whether the page is loading, or waits for an answer that may change what it says.
func (t *Tab) Busy() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.traffic.open {
		if r.shapesPage() && !r.routine && !r.beacon && !r.streams() {
			return true
		}
	}
	return t.page.navigating() || !t.page.parsed
}
