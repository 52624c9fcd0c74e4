package tab

import (
	"context"
	"maps"
	"slices"

	"example.com/porthole/internal/browser/capture"
	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
)

// frames says how to reach each frame of a tab.
type frames struct {
	remote  []capture.RemoteFrame
	workers []*cdp.Session
	// realms holds where the page's own scripts run, by frame id.
	realms map[string]realm
	// worlds holds the isolated world of each document.
	worlds map[string]int
	// stuck holds a ping to each frame that has stopped answering.
	stuck map[*cdp.Session]*cdp.Pending
	// crashed holds each frame whose process has died, until it has a new one.
	crashed map[*cdp.Session]bool
	// children holds what is known of each child frame.
	children map[string]*childFrame
	// lastNavigated is the child frame that last began to load. One that only downloads gets no realm.
	lastNavigated string
}

type realm struct {
	session *cdp.Session
	id      int
}

// childFrame is what tells a frame that a step has loaded from one that loads by itself, as an advert does.
type childFrame struct {
	parent string
	// source is the address that it last asked for.
	source string
	// loads counts its documents since the last Watch began, and alone is true if one came of its own accord.
	loads int
	alone bool
}

// maxFrameLoads separates a frame that passes through a few documents from one that keeps reloading.
const maxFrameLoads = 3

func newFrames() frames {
	return frames{
		realms: map[string]realm{}, worlds: map[string]int{}, stuck: map[*cdp.Session]*cdp.Pending{}, children: map[string]*childFrame{},
		crashed: map[*cdp.Session]bool{},
	}
}

func (f *frames) child(id string) *childFrame {
	if f.children[id] == nil {
		f.children[id] = &childFrame{}
	}
	return f.children[id]
}

// actsAlone reports whether what a frame does is none of the present step's doing.
func (f *frames) actsAlone(id string) bool {
	for frame := f.children[id]; frame != nil; frame = f.children[frame.parent] {
		if frame.alone || frame.loads > maxFrameLoads {
			return true
		}
	}
	return false
}

// watchBegan takes the frames that are already on their way to a document for none of a step's doing.
func (f *frames) watchBegan(open map[string]*request) {
	for _, frame := range f.children {
		frame.loads, frame.alone = 0, false
	}
	for _, r := range open {
		if frame := f.children[r.frameID]; frame != nil && r.kind == "Document" && r.status == 0 {
			frame.alone = true
		}
	}
}

// SessionOf returns the session that reaches a captured frame.
func (t *Tab) SessionOf(frame *dom.Frame) (*cdp.Session, error) {
	if session := t.context.browser.conn.Session(frame.Session); session != nil {
		return session, nil
	}
	if err := t.session.Err(); err != nil {
		return nil, err
	}
	return nil, fault.Hinted(fault.New(fault.StaleRef, "the frame that held the element has gone"), "<Map the page> again.")
}

// Sessions returns the main session, then those of the frames in other processes.
func (t *Tab) Sessions() []*cdp.Session {
	t.mu.Lock()
	defer t.mu.Unlock()
	sessions := []*cdp.Session{t.session}
	for _, frame := range t.frames.remote {
		sessions = append(sessions, frame.Session)
	}
	return sessions
}

// World returns the id of an execution context in a captured frame that shares the page's DOM but
// none of its scripts, so its built-ins are whole.
func (t *Tab) World(ctx context.Context, frame *dom.Frame) (int, error) {
	t.mu.Lock()
	id, known := t.frames.worlds[frame.Document]
	t.mu.Unlock()
	if known {
		return id, nil
	}
	session, err := t.SessionOf(frame)
	if err != nil {
		return 0, err
	}
	var world struct{ ExecutionContextID int }
	call := session.Send("Page.createIsolatedWorld", cdp.Params{"frameId": frame.ID, "worldName": "porthole"})
	if err := t.Await(ctx, call, &world); err != nil {
		return 0, err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.frames.worlds[frame.Document] = world.ExecutionContextID
	return world.ExecutionContextID, nil
}

func (t *Tab) recordTarget(event cdp.Event) {
	switch event.Method {
	case "Target.attachedToTarget":
		on(event, t.childAttached)
	case "Target.detachedFromTarget":
		t.update(func() {
			t.frames.remote = slices.DeleteFunc(t.frames.remote, func(f capture.RemoteFrame) bool { return f.Session.Err() != nil })
			maps.DeleteFunc(t.frames.realms, func(_ string, r realm) bool { return r.session.Err() != nil })
			maps.DeleteFunc(t.frames.stuck, func(s *cdp.Session, _ *cdp.Pending) bool { return s.Err() != nil })
			maps.DeleteFunc(t.frames.crashed, func(s *cdp.Session, _ bool) bool { return s.Err() != nil })
			t.traffic.drop(func(r *request) bool { return r.session.Err() != nil })
		})
	}
}

func (t *Tab) childAttached(parent *cdp.Session, child attachment) {
	session := t.context.browser.conn.Session(child.SessionID)
	if session == nil {
		return
	}
	if child.TargetInfo.Type == "iframe" {
		session.Observe(t.record)
		t.instrument(session)
		t.update(func() {
			t.frames.remote = append(t.frames.remote, capture.RemoteFrame{ID: child.TargetInfo.TargetID, Session: session, Parent: parent})
		})
	} else {
		// A service worker is attached only to take it offline, and its requests are no one tab's.
		if child.TargetInfo.Type != "service_worker" {
			session.Observe(t.record)
		}
		session.Send("Network.enable", t.context.networkParams())
		t.workerAttached(session)
	}
	session.Send("Runtime.runIfWaitingForDebugger", nil)
}

func (t *Tab) recordRuntime(event cdp.Event) {
	switch event.Method {
	case "Runtime.executionContextCreated":
		on(event, t.frames.realmCreated)
	case "Runtime.executionContextDestroyed":
		on(event, func(session *cdp.Session, gone struct{ ExecutionContextID int }) {
			maps.DeleteFunc(t.frames.realms, func(_ string, r realm) bool { return r == realm{session, gone.ExecutionContextID} })
		})
	case "Runtime.executionContextsCleared":
		maps.DeleteFunc(t.frames.realms, func(_ string, r realm) bool { return r.session == event.Session })
	case "Runtime.consoleAPICalled":
		on(event, t.consoleCalled)
	case "Runtime.bindingCalled":
		on(event, t.bindingCalled)
	case "Runtime.exceptionThrown":
		on(event, t.exceptionThrown)
	}
}

type realmCreated struct {
	Context struct {
		ID      int
		AuxData struct {
			IsDefault bool
			FrameID   string
		}
	}
}

func (f *frames) realmCreated(session *cdp.Session, created realmCreated) {
	delete(f.crashed, session)
	if about := created.Context.AuxData; about.IsDefault {
		f.realms[about.FrameID] = realm{session, created.Context.ID}
	}
}
