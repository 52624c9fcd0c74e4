// Package capture turns a live page into a dom.Document, with one DOMSnapshot for each process
// that shows a part of it. It runs no script in the page and changes nothing there.
package capture

import (
	"context"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/dom"
)

// framePatience is how long frames in other processes may take after the page itself has answered.
const framePatience = 3 * time.Second

// Page says what to capture.
type Page struct {
	Session *cdp.Session
	// Remote lists the frames that live in other processes, nested ones too.
	Remote []RemoteFrame
	// Origin holds what the response said. The address and the viewport are filled in here.
	Origin dom.Origin
	// MaxNodes is dom.DefaultMaxNodes when 0.
	MaxNodes int
	// Passwords carries from one capture of a tab to the next which fields hold a password.
	Passwords *Passwords
	// Mask, if set, rewrites the page's text, field values, addresses and the attributes that hold content.
	Mask func(string) string
	// Indeterminate are calls, sent just before, that each evaluate to a frame's indeterminate checkboxes.
	Indeterminate []*cdp.Pending
	// Await waits for a reply of the page's own process, and notices when that can never come.
	Await func(ctx context.Context, call *cdp.Pending, result any) error
}

// RemoteFrame is a frame with a session of its own.
type RemoteFrame struct {
	ID              string
	Session, Parent *cdp.Session
}

// process is what one session sees.
type process struct {
	snapshot
	session *cdp.Session
	frames  map[string]frameInfo
	// hosts says, of the elements inside shadow trees that were asked about, which have a shadow root.
	hosts  map[int32]bool
	styles styleCache
}

type frameInfo struct{ ID, LoaderID, SecurityOrigin, UnreachableURL string }

type frameTree struct {
	Frame       frameInfo
	ChildFrames []frameTree
}

// owner names an element, such as the iframe that holds a frame.
type owner struct {
	session *cdp.Session
	node    int32
}

// Take captures the page.
func Take(ctx context.Context, page Page) (*dom.Document, error) {
	if page.MaxNodes == 0 {
		page.MaxNodes = dom.DefaultMaxNodes
	}
	// All is asked for at once, so that the processes work side by side.
	owners := make([]*cdp.Pending, len(page.Remote))
	requests := make([]request, len(page.Remote))
	for i, frame := range page.Remote {
		owners[i] = frame.Parent.Send("DOM.getFrameOwner", cdp.Params{"frameId": frame.ID})
		requests[i] = ask(frame.Session)
	}
	metrics := page.Session.Send("Page.getLayoutMetrics", nil)
	top, err := ask(page.Session).receive(ctx, page.Await)
	if err != nil {
		return nil, err
	}
	var sizes struct{ ContentSize, CSSContentSize struct{ Width float32 } }
	if err := page.Await(ctx, metrics, &sizes); err != nil {
		return nil, err
	}
	remote := receiveFrames(ctx, page.Remote, owners, requests)
	if err := checkSize(top, remote, page.MaxNodes); err != nil {
		return nil, err
	}
	// On a dense screen, or when zoomed, a snapshot is in device pixels.
	scale := float32(1)
	if sizes.ContentSize.Width > sizes.CSSContentSize.Width+1 && sizes.CSSContentSize.Width > 0 {
		scale = sizes.CSSContentSize.Width / sizes.ContentSize.Width
	}
	doc := build(page, top, remote, indeterminateIn(ctx, page.Indeterminate), scale)
	if err := dom.CheckLines(doc, page.MaxNodes); err != nil {
		return nil, err
	}
	return doc, ctx.Err()
}

// receiveFrames leaves out a frame that went away or does not answer. Its element then gets a note.
func receiveFrames(ctx context.Context, frames []RemoteFrame, owners []*cdp.Pending, requests []request) map[owner]*process {
	ctx, cancel := context.WithTimeout(ctx, framePatience)
	defer cancel()
	wait := func(ctx context.Context, call *cdp.Pending, result any) error { return call.Wait(ctx, result) }
	remote := map[owner]*process{}
	for i, frame := range frames {
		var element struct{ BackendNodeID int32 }
		if owners[i].Wait(ctx, &element) != nil {
			continue
		}
		if seen, err := requests[i].receive(ctx, wait); err == nil {
			remote[owner{frame.Parent, element.BackendNodeID}] = seen
		}
	}
	return remote
}

type request struct{ frames, snapshot *cdp.Pending }

func ask(session *cdp.Session) request {
	return request{
		frames:   session.Send("Page.getFrameTree", nil),
		snapshot: session.Send("DOMSnapshot.captureSnapshot", cdp.Params{"computedStyles": styleNames, "includePaintOrder": true}),
	}
}

func (r request) receive(ctx context.Context, await func(context.Context, *cdp.Pending, any) error) (*process, error) {
	p := &process{session: r.snapshot.Session(), frames: map[string]frameInfo{}}
	var tree struct{ FrameTree frameTree }
	if err := await(ctx, r.frames, &tree); err != nil {
		return nil, err
	}
	p.addFrames(tree.FrameTree)
	if err := await(ctx, r.snapshot, &p.snapshot); err != nil {
		return nil, err
	}
	if len(p.Documents) == 0 {
		return nil, &cdp.Error{Method: "DOMSnapshot.captureSnapshot", Message: "the frame has no document"}
	}
	return p, p.findHosts(ctx, await)
}

func (p *process) addFrames(tree frameTree) {
	p.frames[tree.Frame.ID] = tree.Frame
	for _, child := range tree.ChildFrames {
		p.addFrames(child)
	}
}

func (p *process) nodeCount() (count int) {
	for i := range p.Documents {
		count += len(p.Documents[i].Nodes.ParentIndex.all)
	}
	return count
}

func checkSize(top *process, remote map[owner]*process, limit int) error {
	count := top.nodeCount()
	for _, p := range remote {
		count += p.nodeCount()
	}
	if count <= limit {
		return nil
	}
	return dom.TooManyNodes(limit)
}
