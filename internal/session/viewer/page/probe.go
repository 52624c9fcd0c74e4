// Package page watches, from inside a tab's documents, what a person does there and what frames cannot show.
package page

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/secret"
)

const (
	// world is isolated from the page's scripts, which can neither call the binding nor hear what it is told.
	world   = "porthole-viewer"
	binding = "portholeReport"
)

var (
	//go:embed probe.bundle.js
	probeScript string
	//go:embed requests.js
	requestsScript string
)

// The kinds of Report.
const (
	// Cursor has the pointer's CSS shape in Text.
	Cursor = "cursor"
	// Step is a click or the start of typing, as Text says, in the control that Label names.
	Step = "step"
	// Entered is Enter in the field that Label names.
	Entered = "entered"
	// Editing says that a click has left the caret in a field.
	Editing = "editing"
	// Secret says that a password or a code is being typed.
	Secret = "secret"
	// Selection has the selected text, and Copied what the page put on the clipboard.
	Selection = "selection"
	Copied    = "copied"
	// List asks for one of Options. Reply takes its index.
	List = "list"
	// Chosen says that Options were chosen in the select itself. It is Implied if the choice before was made there too.
	Chosen = "chosen"
	// Pick asks for a value of the field that Picker describes.
	Pick = "pick"
	// Permission asks for the one named in Text, on behalf of Origin. Reply lets the page go on.
	Permission = "permission"

	focused = "focus"
	typed   = "typed"
	left    = "left"
	hosted  = "host"
)

// Report is something that the probe saw. Its texts are the page's.
type Report struct {
	Kind, Text, Label, Origin string
	Options                   []Option
	Picker                    *Picker
	// ID is the probe's number for the field or the question.
	ID    int
	Field field
	// Place is that of the control which Label names. Implied is true for the click that Enter in a field gives its form's button.
	Place   Place
	Implied bool
	// Checked is how a click has left a native checkbox or radio.
	Checked *bool

	realm realm
}

// IsSecretChoice reports whether a List or a Chosen is about a letter of a password or a PIN.
func (r Report) IsSecretChoice() bool { return r.Field.Kind == list && r.Field.isSecret() }

// Place is an element's box: in the top document from the page's corner, in a frame from the frame's.
type Place struct {
	Tag                 string
	Top                 bool
	X, Y, Width, Height float32
}

// Option is a line of a select's list.
type Option struct {
	Label    string `json:"label"`
	Group    string `json:"group,omitempty"`
	Index    int    `json:"index"`
	Selected bool   `json:"selected,omitempty"`
	Disabled bool   `json:"disabled,omitempty"`
}

// realm is the probe's world in one document.
type realm struct {
	session *cdp.Session
	id      int
}

type frameKey struct {
	session *cdp.Session
	id      string
}

func (r realm) evaluate(expression string) *cdp.Pending {
	return r.session.Send("Runtime.evaluate", cdp.Params{"expression": expression, "contextId": r.id})
}

// Reply answers a List or a Permission.
func (r Report) Reply(index int) {
	r.realm.evaluate(fmt.Sprintf("porthole.reply(%d, %d)", r.ID, index))
}

// Listener takes what a Probe finds.
type Listener struct {
	// ByPerson reports whether the tab's input now comes from a person.
	ByPerson func() bool
	Heard    func(Report)
	// Secrets learns each password and code that a person has typed, and Withhold is given every other text.
	Secrets  *secret.Store
	Withhold func(string)
	// Typed, if set, is given the text of the field that is being typed in, at each change.
	Typed func(text string, isSecret bool)
}

// Probe is safe for concurrent use.
type Probe struct {
	tab      *tab.Tab
	listener Listener

	mu sync.Mutex
	// covered has, for each session with the probe in it, the wait for its reports to be dealt with.
	covered map[*cdp.Session]func(context.Context)
	// installing are the calls that put it there, which nobody has waited for yet.
	installing []*cdp.Pending
	// realms has the probe's world in each frame.
	realms map[frameKey]realm
	focus  realm
	// typing holds the texts that are not finished. Masking every prefix of one would give it away letter by letter.
	typing map[fieldKey]draft
}

// New returns a Probe for a tab. It does nothing before Cover.
func New(t *tab.Tab, listener Listener) *Probe {
	return &Probe{tab: t, listener: listener, covered: map[*cdp.Session]func(context.Context){}, realms: map[frameKey]realm{}, typing: map[fieldKey]draft{}}
}

// Cover sends the probe into the frames that have come since the last call.
func (p *Probe) Cover() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, session := range p.tab.Sessions() {
		if p.covered[session] != nil {
			continue
		}
		maps.DeleteFunc(p.covered, func(other *cdp.Session, _ func(context.Context)) bool { return other.Err() != nil })
		maps.DeleteFunc(p.realms, func(frame frameKey, _ realm) bool { return frame.session.Err() != nil })
		p.covered[session] = session.Follow(p.receive)
		session.Send("Runtime.addBinding", cdp.Params{"name": binding, "executionContextName": world})
		session.Send("Page.addScriptToEvaluateOnNewDocument", cdp.Params{"source": probeScript, "worldName": world, "runImmediately": true})
		last := session.Send("Page.addScriptToEvaluateOnNewDocument", cdp.Params{"source": requestsScript, "runImmediately": true})
		p.installing = append(slices.DeleteFunc(p.installing, (*cdp.Pending).Answered), last)
	}
}

// AwaitCover waits, once for each frame, until the probe has arrived there or ctx ends.
func (p *Probe) AwaitCover(ctx context.Context) {
	p.mu.Lock()
	calls := p.installing
	p.installing = nil
	p.mu.Unlock()
	for _, call := range calls {
		_ = call.Wait(ctx, nil) // A frame that is stuck or gone takes no input either.
	}
}

func (p *Probe) receive(event cdp.Event) {
	switch event.Method {
	case "Runtime.bindingCalled":
		p.reported(event)
	case "Runtime.executionContextCreated", "Page.frameNavigated", "Page.documentOpened", "Page.frameDetached":
		p.followFrame(event)
	}
}

// followFrame has the probe listen again where a new document comes into an old window, which runs no script anew
// and leaves its listeners removed or deaf. That is so after document.open, and for the first page of a popup of its opener's origin.
func (p *Probe) followFrame(event cdp.Event) {
	var about struct {
		FrameID string
		Frame   struct{ ID string }
		Context struct {
			ID      int
			Name    string
			AuxData struct{ FrameID string }
		}
	}
	if event.Decode(&about) != nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.realms, frameKey{event.Session, about.FrameID})
	if about.Context.Name == world {
		p.realms[frameKey{event.Session, about.Context.AuxData.FrameID}] = realm{event.Session, about.Context.ID}
	} else if old, known := p.realms[frameKey{event.Session, about.Frame.ID}]; known {
		// After most navigations the world has gone with its window, and the call fails.
		p.installing = append(slices.DeleteFunc(p.installing, (*cdp.Pending).Answered), old.evaluate("porthole.listen()"))
	}
}

func (p *Probe) reported(event cdp.Event) {
	var call struct {
		Name, Payload      string
		ExecutionContextID int
	}
	if event.Decode(&call) != nil || call.Name != binding {
		return
	}
	report := Report{realm: realm{event.Session, call.ExecutionContextID}}
	if json.Unmarshal([]byte(call.Payload), &report) != nil {
		return
	}
	switch report.Kind {
	case focused:
		p.mu.Lock()
		p.focus = report.realm
		p.mu.Unlock()
	case typed:
		p.typed(report)
	case hosted:
		report.realm.openRoot(report.ID)
	case left:
		p.Flush()
	default:
		p.listener.Heard(report)
	}
}
