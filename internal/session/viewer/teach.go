package viewer

import (
	"context"
	"math"
	"strings"
	"sync"
	"time"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/session/journal"
	"example.com/porthole/internal/session/viewer/page"
	"example.com/porthole/internal/wait"
)

// inputDelay is how long a person's input may wait for the capture that says what it acts on.
const inputDelay = 3 * time.Second

// beforeInput is a tab's page as it was before a person's latest click or first key, which may leave it.
type beforeInput struct {
	mu  sync.Mutex
	tab *tab.Tab
	doc *dom.Document
	// taken is closed once doc is set, and typing is true from the first key in a field until another may have the focus.
	taken  chan struct{}
	typing bool
}

// lookBeforeInput captures the page between a press and its release, which a person does not notice, and before a key that needs it.
func (v *Viewer) lookBeforeInput(t *tab.Tab, given command) {
	b := &v.before
	b.mu.Lock()
	isKey := given.Do == "keyDown" || given.Do == "insert" || given.Do == "paste" || given.Do == "compose"
	isPress := given.Do == "mousePressed" || given.Do == "touchStart"
	movesOn := isPress || given.Do == "keyDown" && (given.Key.Name == "Enter" || given.Key.Name == "Tab")
	if (movesOn || isKey && !b.typing) && v.pendingHandoff() == nil {
		taken := make(chan struct{})
		b.taken, b.typing = taken, !movesOn
		go func() {
			ctx, cancel := context.WithTimeout(v.life, callTime)
			defer cancel()
			defer close(taken)
			doc, _ := t.CaptureIfChanged(ctx) // Without it, the step is known by its label.
			b.mu.Lock()
			defer b.mu.Unlock()
			if b.taken == taken {
				b.tab, b.doc = t, doc
			}
		}()
	}
	taken := b.taken
	b.mu.Unlock()
	if taken != nil && !wait.IsClosed(taken) && (isKey || given.Do == "mouseReleased" || given.Do == "touchEnd") {
		select {
		case <-taken:
		case <-time.After(inputDelay):
			b.mu.Lock()
			defer b.mu.Unlock()
			b.doc, b.taken = nil, nil
		}
	}
}

// teach keeps a person's step for a flow. What they do in a hand-off stays theirs to do.
func (v *Viewer) teach(t *tab.Tab, step action.Step, report *page.Report) {
	if v.pendingHandoff() != nil {
		return
	}
	kept := journal.Step{Trace: action.Trace{Step: step, Tab: t.ID, Root: t.Root(), Before: t.URL()}}
	kept.Asked = step.Do == "type" || step.Do == "upload" || step.Text != nil
	if report != nil && report.IsSecretChoice() {
		kept.Asked, kept.Secret = true, true
		kept.Step.Value, kept.Step.Values = step.Value+strings.Join(step.Values, ""), nil
	}
	if report != nil {
		kept.Step.Target = strings.Trim(report.Label, `"`)
		if doc, n := v.before.find(t, report.Place); n != nil {
			kept.Before, kept.Element = doc.URL, locator.Describe(doc, n, "")
			// A click turns a box either way, and the flow must leave it as the person did.
			if c := control.At(doc, n); c != nil && c.Checked != aria.Unset && report.Checked != nil {
				if kept.Step.Do = "check"; !*report.Checked {
					kept.Step.Do = "uncheck"
				}
			}
		}
	}
	v.session.Journal.KeepPersons(kept)
}

// find returns the element whose box is most like the one that a probe reported.
func (b *beforeInput) find(t *tab.Tab, place page.Place) (doc *dom.Document, found *dom.Node) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.tab != t || b.doc == nil {
		return nil, nil
	}
	doc, least := b.doc, math.Inf(1)
	for _, n := range doc.Nodes {
		if n.Tag != place.Tag || n.Layout == nil || (n.Scope.Frame == doc.Root.Scope.Frame) != place.Top {
			continue
		}
		box := n.Box()
		if host := n.Closest(func(outer *dom.Node) bool { return outer.Scope.Frame != n.Scope.Frame }); host != nil {
			box.X, box.Y = box.X-host.Box().X, box.Y-host.Box().Y
		}
		x, y := place.X+place.Width/2, place.Y+place.Height/2
		holdsMiddle := x >= box.X && x <= box.X+box.Width && y >= box.Y && y <= box.Y+box.Height
		if off := math.Hypot(float64(box.Width-place.Width), float64(box.Height-place.Height)); holdsMiddle && off <= least && (n.Visible() || control.At(doc, n) != nil) {
			// Of two in one place, the one behind a dialog was not clicked.
			if c := control.At(doc, n); c == nil || !c.Blocked {
				found, least = n, off
			}
		}
	}
	if found == nil {
		return nil, nil
	}
	if field := found.Scope.ByID(found.Attr("for")); field != nil && control.At(doc, field) != nil {
		return doc, field
	}
	if holder := found.Closest(func(n *dom.Node) bool { return control.At(doc, n) != nil && control.At(doc, n).Role != "scrollable" }); holder != nil {
		return doc, holder
	}
	return doc, found
}
