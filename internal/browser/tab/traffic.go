package tab

import (
	"maps"
	"net/netip"
	"net/url"
	"slices"
	"time"

	"golang.org/x/net/publicsuffix"

	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// beaconPatience is how long a fetch that looks like a beacon is waited for, since a few pages do read one.
	beaconPatience = 150 * time.Millisecond
	// latentPatience is how long a request that seldom brings anything may turn out to be what a click was waiting for.
	latentPatience = time.Second
	// pushPatience is how long after a write its result may still be pushed to a page that has shown nothing.
	pushPatience = 1500 * time.Millisecond
	// otherSitePatience is how long an action that has shown its effect, or a page that shows much, waits for another site, which is mostly a tracker.
	otherSitePatience = time.Second
	// loadPatience is how long a page that looks complete waits for a request. Slower ones are named.
	loadPatience = 2 * time.Second
	// An answer is a stream once its body has taken streamAfter, or has paused for streamPause.
	streamAfter = 1500 * time.Millisecond
	streamPause = 500 * time.Millisecond
	// Code of more than bulkyCode bytes is compiled out of the page's sight. One that says it is loading gets compileTime for that.
	bulkyCode   = 100 << 10
	compileTime = 1500 * time.Millisecond
	// firstEventPatience is how long a page that shows little waits for a stream's first event.
	firstEventPatience = 1500 * time.Millisecond
)

// cause is why a page made a request.
type cause int

const (
	// byStep is for all that the action or load under way set off, and for whatever is not known to be otherwise.
	byStep cause = iota
	// byBeacon is for a request that the step sent off to outlive the page, or not to read.
	byBeacon
	// byPolling is for one that the step keeps repeating.
	byPolling
	// byPage is for what the page does anyway.
	byPage
)

// causeMarks are the watcher's functions, one of which is on the stack of a request that is not simply the step's.
var causeMarks = map[string]cause{"portholeBeacon": byBeacon, "portholePoll": byPolling, "portholeOwn": byPage}

// traffic is a tab's requests.
type traffic struct {
	open map[string]*request
	// responding has the ids of the requests whose headers have come since the last Watch began. The browser may say so
	// before the page names the request, and a page says nothing of a script that it compiles as it arrives.
	responding map[string]bool
	// watches are those that are on.
	watches []*Watch
	// progress counts the ends of a step's requests, after which a page has more to do.
	progress   int
	progressAt time.Time
	// codeAt is when bulky code last arrived.
	codeAt  time.Time
	sockets map[string]string
	// first is the tab's first request, and habits what its document has written with no step behind it.
	first  *sentRequest
	habits map[string]bool
	json   []*request
	// skippedJSON counts the JSON responses past the limits.
	skippedJSON int
}

func newTraffic() traffic {
	return traffic{open: map[string]*request{}, responding: map[string]bool{}, sockets: map[string]string{}, habits: map[string]bool{}}
}

func (t *Tab) causeOf(e networkEvent) cause {
	if len(t.traffic.watches) == 0 || t.frames.actsAlone(e.FrameID) {
		return byPage
	}
	for _, frame := range e.Initiator.Stack.CallFrames {
		if marked, ok := causeMarks[frame.FunctionName]; ok {
			return marked
		}
	}
	if e.Type == "Ping" || e.Type == "CSPViolationReport" {
		return byBeacon
	}
	return byStep
}

// siteOf returns the part of an address's host that one owner holds.
func siteOf(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	host := parsed.Hostname()
	if _, err := netip.ParseAddr(host); err == nil {
		return host
	}
	if site, err := publicsuffix.EffectiveTLDPlusOne(host); err == nil {
		return site
	}
	return host
}

func (t *traffic) end(r *request) {
	r.ended = true
	delete(t.open, r.id)
	if r.shapesPage() && (r.cause <= byBeacon || r.sent.MayBeWrite) {
		t.advance()
	}
	if r.size > bulkyCode && (r.kind == "Script" || r.mimeType == "application/wasm") {
		t.codeAt = time.Now()
	}
}

func (t *traffic) advance() { t.progress, t.progressAt = t.progress+1, time.Now() }

func (t *traffic) drop(gone func(*request) bool) {
	maps.DeleteFunc(t.open, func(_ string, r *request) bool { return gone(r) })
}

// turnPage forgets all but the requests of the new document, and of a navigation away from it.
func (t *traffic) turnPage(loaderID string) {
	t.drop(func(r *request) bool { return r.loaderID != loaderID && (r.kind != "Document" || r.status != 0) })
	clear(t.sockets)
	clear(t.habits)
	t.json, t.skippedJSON = nil, 0
}

// shapesPage reports whether the answer may change what a page says. Media and a worker's script do not.
func (r *request) shapesPage() bool {
	switch r.kind {
	case "XHR", "Fetch", "Document", "Stylesheet", "EventSource":
		return true
	}
	return r.kind == "Script" && !r.ofWorker()
}

// ofWorker reports whether a worker made the request or is made by it. Every other request has a document's loader.
func (r *request) ofWorker() bool { return r.loaderID == "" }

func (r *request) streams() bool {
	return r.kind == "EventSource" || r.mimeType == "text/event-stream" || r.hasPaused()
}

// hasPaused reports whether an answer's body has stopped coming, or has come for too long to be waited for.
func (r *request) hasPaused() bool {
	return !r.answered.IsZero() && (time.Since(r.answered) > streamAfter || time.Since(r.fed) > streamPause)
}

func (r *request) name() string { return r.method + " " + untrusted.Shorten(r.url, maxAddress) }

// outstanding is what a Watch has not seen the end of.
type outstanding struct {
	// holding is waited for. Lingering is only named, unless the page says that it is loading.
	holding, lingering []string
	// latent seldom brings anything, and is waited for only by an action that has shown nothing.
	latent []string
	// listening is true while a stream, a loop or code that the Watch saw begin may bring content.
	listening bool
	// unheard is true while a page that shows little should wait for such a stream's first event, or for another site.
	unheard bool
	// arriving is true while the server is sending one of the site's own scripts, or the browser is compiling it.
	arriving bool
	// lateScripts is true when the markup has come, and only other sites' late scripts or style sheets keep it from being parsed.
	lateScripts bool
}

// addLoading sorts a request of a page that is being loaded.
func (o *outstanding) addLoading(r *request) {
	age := time.Since(r.began)
	switch {
	case !r.shapesPage(), r.cause == byPage, r.isSpentBeacon():
	case r.streams() && !r.heard:
		o.unheard = o.unheard || age < firstEventPatience
		o.lingering = append(o.lingering, r.name())
	case r.streams(), r.cause == byPolling:
		o.listening = true
	case age > loadPatience, r.otherSite && age > otherSitePatience:
		o.unheard = o.unheard || age < loadPatience
		o.lingering = append(o.lingering, r.name())
	default:
		o.holding = append(o.holding, r.name())
	}
}

// addAction sorts a request that began during an action, whose input was delivered at the given time.
func (o *outstanding) addAction(r *request, delivered time.Time) {
	age := time.Since(r.began)
	switch {
	case !r.shapesPage() && r.kind != "Image":
	case r.cause == byPage:
		// A loop of the page's may be what sends the action's request.
		if r.kind != "Image" && (time.Since(delivered) < latentPatience || r.sent.MayBeWrite) {
			o.latent = append(o.latent, r.name())
		}
	case r.sent.IsLikelyWrite() && r.sent.Pending && age < otherSitePatience:
		o.holding = append(o.holding, r.name())
	case r.ofWorker() && r.hasPaused() && r.sent.IsWrite(): // An answer that a worker leaves unread never ends.
	case r.kind == "Image", r.isSpentBeacon():
		if age < latentPatience && r.began.Before(delivered) {
			o.latent = append(o.latent, r.name())
		}
	case r.hasPaused() && r.heard, r.cause == byPolling:
		// A stream or a loop that an action began is its answer, which may be only partly there.
		o.lingering = append(o.lingering, r.name())
	case r.hasPaused(), r.otherSite && age > otherSitePatience:
		o.lingering, o.latent = append(o.lingering, r.name()), append(o.latent, r.name())
	default:
		o.holding = append(o.holding, r.name())
	}
}

func (r *request) isSpentBeacon() bool {
	return r.cause == byBeacon && (r.otherSite || time.Since(r.began) > beaconPatience)
}

// outstanding sorts the open requests. A worker's count only if the step has given one work.
func (s *settling) outstanding(loading bool) (o outstanding) {
	t := s.tab
	late, others := 0, 0
	for _, r := range t.traffic.open {
		switch {
		case r.began.Before(s.began), r.ofWorker() && !s.usesWorkers, t.frames.actsAlone(r.frameID):
			continue
		case loading:
			o.addLoading(r)
			o.arriving = o.arriving || r.kind == "Script" && !r.otherSite && t.traffic.responding[r.id]
		default:
			o.addAction(r, s.delivered)
		}
		if (r.kind == "Script" || r.kind == "Stylesheet") && r.otherSite && time.Since(r.began) > loadPatience {
			late++
		} else if r == t.page.document || r.kind == "Script" && !r.ofWorker() {
			others++
		}
	}
	o.listening = o.listening || t.traffic.codeAt.After(s.began) && time.Since(t.traffic.codeAt) < compileTime
	if !loading && s.mayBePushedTo() {
		o.latent = append(o.latent, "news on a stream or a WebSocket")
	}
	o.lateScripts = late > 0 && others == 0
	slices.Sort(o.holding)
	slices.Sort(o.lingering)
	return o
}

// mayBePushedTo reports whether the result of the step's write may yet come over a connection that was open before.
func (s *settling) mayBePushedTo() bool {
	traffic := &s.tab.traffic
	if time.Since(traffic.progressAt) > pushPatience || !slices.ContainsFunc(s.requests, (*sentRequest).IsWrite) {
		return false
	}
	for _, r := range traffic.open {
		if r.began.Before(s.began) && r.shapesPage() {
			return true
		}
	}
	return len(traffic.sockets) > 0
}

// StillOpen returns those of a Settled's Pending that are known not to have ended since: the requests that are open.
func (t *Tab) StillOpen(pending []string) (open []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.traffic.open {
		if name := r.name(); slices.Contains(pending, name) && !slices.Contains(open, name) {
			open = append(open, name)
		}
	}
	slices.Sort(open)
	return open
}

// Busy reports whether the page is loading, or waits for an answer that may change what it says.
// It is asked while a person acts, so no request has a known cause.
func (t *Tab) Busy() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, r := range t.traffic.open {
		if r.shapesPage() && !r.streams() && time.Since(r.began) < actionDeadline {
			return true
		}
	}
	return t.page.navigating() || !t.page.parsed
}
