package tab

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/capture"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/state"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// navigationGrace is how long after a page asks to navigate the request may still begin.
const navigationGrace = time.Second

// maxForwardDelay, in seconds, separates a page that only forwards its visitor from one that is meant to be read.
const maxForwardDelay = 5

// pageState follows the main frame through its navigations.
type pageState struct {
	url string
	// commits counts the documents shown so far, and moves the changes of address within one.
	commits, moves int
	committedAt    time.Time
	parsedAt       time.Time
	// parsed and loaded follow DOMContentLoaded and load.
	parsed, loaded bool
	// expectUntil bounds the wait for a navigation that was asked for but has sent no request.
	expectUntil time.Time
	// downloadAt is when the last download began.
	downloadAt time.Time
	// incoming is the request for the next document, and document that of the present one.
	incoming, document *request
	// passed are the first documents that the latest load showed and left.
	passed []Stop
	// commitsAtLoad is what commits was when that load began.
	commitsAtLoad int
	// reloading is true if the latest navigation is a reload.
	reloading bool
	// failure is why the latest navigation brought no page.
	failure error
	// errorPage is true while the browser shows its own page in place of the site's.
	errorPage bool
	// pointed is true once an action may have put the pointer on the page.
	pointed bool
	// hung is true once a script of the present document has had to be stopped.
	hung  bool
	stall stall
	// check vets each address that the main frame requests on behalf of Navigate.
	check func(ctx context.Context, url string) error
}

// Stop is a document that was shown on the way to another.
type Stop struct {
	URL    string
	Status int
}

func (p *pageState) navigating() bool { return p.incoming != nil || time.Now().Before(p.expectUntil) }

// URL returns the main frame's address.
func (t *Tab) URL() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return dom.WithoutUser(t.page.url)
}

// Crashed reports whether the page's process has died. A navigation brings a new one.
func (t *Tab) Crashed() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.crashed
}

// Failure returns why the latest navigation brought no page, if it did not. With errorPage, the browser shows its own
// in place of the site's, as it also does for an HTTP error with no body. Otherwise the tab has kept the page before.
func (t *Tab) Failure() (errorPage bool, cause error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.page.errorPage, t.page.failure
}

// frameEvent has the fields of all the events that say what a frame is doing.
type frameEvent struct {
	FrameID, ParentFrameID, URL, Disposition, NavigationType, Reason string
	Delay                                                            float64
	Frame                                                            struct{ ID, LoaderID, URL, URLFragment, UnreachableURL string }
}

func (t *Tab) recordPage(event cdp.Event) {
	switch event.Method {
	case "Page.javascriptDialogOpening":
		on(event, t.dialogOpened)
	case "Page.javascriptDialogClosed":
		on(event, t.dialogClosed)
	case "Page.fileChooserOpened":
		on(event, t.chooserOpened)
	case "Page.windowOpen":
		on(event, t.windowRequested)
	case "Inspector.targetCrashed":
		t.sessionCrashed(event.Session)
	default:
		on(event, func(session *cdp.Session, frame frameEvent) {
			if frame.Disposition == "newTab" || frame.Disposition == "newWindow" {
				t.windowRequested(session, windowRequest{URL: frame.URL, UserGesture: true, WindowFeatures: []string{"toolbar"}})
			} else if id := cmp.Or(frame.FrameID, frame.Frame.ID); session == t.session && (id == t.targetID || id == "") {
				t.recordMainFrame(event.Method, frame)
			} else {
				t.recordChildFrame(event.Method, frame)
			}
		})
	}
}

func (t *Tab) recordMainFrame(method string, frame frameEvent) {
	p := &t.page
	switch method {
	case "Page.frameRequestedNavigation", "Page.frameScheduledNavigation":
		// A refresh that is due within a second is a redirect. A later one is followed only from an
		// address that was asked for, since after a click the page in between is the answer.
		forwards := p.check != nil && frame.Delay <= maxForwardDelay && frame.URL != p.url
		if (frame.Delay <= 1 || forwards) && isWeb(frame.URL) && p.incoming == nil {
			p.expectUntil = time.Now().Add(time.Duration(frame.Delay)*time.Second + navigationGrace)
		} else if method == "Page.frameRequestedNavigation" && !isWeb(frame.URL) && !isLocal(frame.URL) {
			t.log.add(Event{Kind: RequestBlocked, URL: frame.URL, Text: "only http and https addresses are opened"})
		}
	case "Page.frameStartedNavigating":
		p.reloading = strings.HasPrefix(frame.NavigationType, "reload")
	case "Page.frameNavigated":
		t.committed(frame)
	case "Page.navigatedWithinDocument":
		p.url, p.expectUntil = frame.URL, time.Time{}
		p.moves++
	case "Page.domContentEventFired":
		p.parsed, p.parsedAt = true, time.Now()
	case "Page.loadEventFired":
		p.parsed, p.loaded = true, true
	case "Page.frameStoppedLoading":
		p.parsed, p.loaded = true, true
		if p.incoming != nil && p.incoming.ended {
			p.incoming = nil
		}
	}
}

func (t *Tab) recordChildFrame(method string, frame frameEvent) {
	f := &t.frames
	switch {
	case method == "Page.frameAttached":
		f.child(frame.FrameID).parent = frame.ParentFrameID
	case method == "Page.frameStartedLoading":
		f.lastNavigated = frame.FrameID
	case method == "Page.frameRequestedNavigation":
		// A frame's first document may be a stub that refreshes to its content.
		refreshes := frame.Reason == "metaTagRefresh" || frame.Reason == "httpHeaderRefresh"
		if child := f.child(frame.FrameID); refreshes && child.loads != 1 {
			child.alone = true
		}
	case method == "Page.frameNavigated":
		f.child(frame.Frame.ID).loads++
		t.traffic.drop(func(r *request) bool { return r.frameID == frame.Frame.ID && r.loaderID != frame.Frame.LoaderID })
	case method == "Page.frameDetached" && frame.Reason != "swap":
		delete(f.children, frame.FrameID)
		t.traffic.drop(func(r *request) bool { return r.frameID == frame.FrameID })
	}
}

// errNoRequest is the cause of an error page that no failed request explains, as when a policy of the browser blocks the address.
var errNoRequest = errors.New("no request was seen")

func (t *Tab) committed(event frameEvent) {
	p, frame := &t.page, event.Frame
	if left := p.document; left != nil && p.commits > p.commitsAtLoad && len(p.passed) < maxRedirects {
		p.passed = append(p.passed, Stop{left.url, left.status})
	}
	p.document = nil
	if p.incoming != nil && p.incoming.loaderID == frame.LoaderID {
		p.document, p.incoming = p.incoming, nil
	}
	p.url, p.errorPage = cmp.Or(frame.UnreachableURL, frame.URL+frame.URLFragment), frame.UnreachableURL != ""
	if !p.errorPage {
		t.context.mirror.Show(state.OriginOf(p.url))
	}
	p.commits, p.hung, p.stall = p.commits+1, false, stall{}
	p.committedAt, p.expectUntil, p.parsed, p.loaded = time.Now(), time.Time{}, false, false
	t.crashed, t.dialog, t.chooser = false, nil, nil
	if !p.errorPage {
		p.failure = nil
	} else if p.failure == nil && (p.document == nil || p.document.status == 0) {
		p.failure = fault.Wrap(errNoRequest, fault.NavFailed, dom.WithoutUser(p.url)+" did not load").WithHint("Check the address, or try again.")
	}
	clear(t.frames.worlds)
	clear(t.frames.children)
	t.traffic.turnPage(frame.LoaderID)
	t.passwords.Forget()
}

func (t *Tab) sessionCrashed(session *cdp.Session) {
	if session == t.session {
		t.crashed, t.dialog, t.page.incoming = true, nil, nil
	} else if slices.ContainsFunc(t.frames.remote, func(f capture.RemoteFrame) bool { return f.Session == session }) {
		t.frames.crashed[session] = true
		t.log.add(Event{Kind: PageError, Text: frameCrashed})
	}
	maps.DeleteFunc(t.frames.realms, func(_ string, r realm) bool { return r.session == session })
	t.traffic.drop(func(r *request) bool { return r.session == session })
}

func isWeb(address string) bool {
	return strings.HasPrefix(address, "http://") || strings.HasPrefix(address, "https://")
}

// isLocal reports whether an address names something that the page itself made.
func isLocal(address string) bool {
	scheme, _, _ := strings.Cut(address, ":")
	// window.open() with no argument asks for the empty address, which is about:blank.
	return address == "" || scheme == "about" || scheme == "blob" || scheme == "data" || scheme == "javascript"
}
