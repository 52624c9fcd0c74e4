// Package collect scrolls through a virtual grid or an endless feed and hands each view of it to
// an extract.Collector.
package collect

import (
	"context"
	"errors"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/element"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/wait"
)

// Stop is why a collection ended.
type Stop int

// The reasons.
const (
	AtEnd Stop = iota
	AtLimit
	OutOfTime
	// LeftPage means that the tab went to another page.
	LeftPage
)

const (
	// overlap is the share of the pane's height or width that two views in a row have in common.
	overlap = 0.25
	// timeShare is how much of the caller's time goes on scrolling; the rest is for the answer.
	timeShare = 0.85
	// A feed at its end, or a grid that shows blank rows, gets this many more looks, a pause apart.
	maxWaits = 3
	pause    = 300 * time.Millisecond
	// maxSweep bounds the views across a wide grid.
	maxSweep = 100
)

// Options bound a collection.
type Options struct {
	// Limit is the number of records at which to stop.
	Limit int
	// Refs gives the refs of a capture.
	Refs func(*dom.Document) control.Refs
	// Progress, when not nil, is told how many records there are so far.
	Progress func(records int)
}

// Run scrolls the pane of the collector's records from its top to its end, and leaves it there.
// Running out of time is a Stop and not an error, so that what was gathered is not lost.
func Run(ctx context.Context, t *tab.Tab, collector extract.Collector, options Options) (Stop, error) {
	r := &run{tab: t, collector: collector, options: options}
	defer func() {
		if r.pane != nil {
			r.pane.Release()
		}
	}()
	if err := r.look(ctx, false); err != nil || r.pane == nil {
		return AtEnd, err
	}
	limited, cancel := wait.Share(ctx, timeShare)
	defer cancel()
	stop, err := r.scroll(limited)
	switch {
	case errors.Is(err, errLeftPage):
		return LeftPage, nil
	case err != nil && limited.Err() != nil && ctx.Err() == nil:
		return OutOfTime, nil
	}
	return stop, err
}

var errLeftPage = errors.New("the tab left the page")

type run struct {
	tab       *tab.Tab
	collector extract.Collector
	options   Options
	pane      *element.Pane
	at        element.Position
	progress  extract.Progress
	// document is the browser's name for the page that is being collected.
	document string
	// restart makes the next capture the first.
	restart bool
}

func (r *run) scroll(ctx context.Context) (Stop, error) {
	if r.restart = r.at.Top > 0 || r.at.Left > 0; r.restart {
		// The pane may draw its top late, and until then it shows records that are not the first.
		if err := r.move(ctx, 0, 0); err != nil {
			return AtEnd, err
		}
	}
	for waits := 0; ; {
		if err := r.sweep(ctx); err != nil {
			return AtEnd, err
		}
		before, from := r.progress, r.at
		if before.Complete {
			return AtEnd, nil
		}
		if before.Records >= r.options.Limit && !before.Loading {
			return AtLimit, nil
		}
		if err := r.advance(ctx, waits); err != nil {
			return AtEnd, err
		}
		if r.progress.Cells > before.Cells || r.at.Top > from.Top {
			waits = 0
		} else if waits++; waits > maxWaits+1 {
			return AtEnd, nil
		}
	}
}

// advance brings the last of the drawn records near the top of the pane, or waits for more of them.
func (r *run) advance(ctx context.Context, waits int) error {
	at := r.at
	if waits < maxWaits && (r.progress.Loading || at.Top >= at.MaxTop-1) {
		if err := wait.Pause(ctx, pause); err != nil {
			return err
		}
		return r.move(ctx, at.Top, at.Left)
	}
	step := at.Height * (1 - overlap)
	if anchor := r.progress.Anchor; anchor != nil {
		bottom := at.RecordTop + r.progress.Bottom - anchor.Layout.Box.Y
		if step = max(step, bottom-at.Height*overlap); bottom < -2*at.Height {
			// The records ended long ago, and the rest of the page has none.
			step = at.MaxTop
		}
	}
	return r.move(ctx, at.Top+step, at.Left)
}

// sweep crosses a grid that draws only the columns in view, from the side that it is at to the other.
func (r *run) sweep(ctx context.Context) error {
	if !r.progress.Wide {
		return nil
	}
	step, end := r.at.Width*(1-2*overlap), r.at.MaxLeft
	if r.at.Left > r.at.MaxLeft/2 {
		step, end = -step, 0
	}
	for range maxSweep {
		from := r.at.Left
		if (end-from)*step <= 0 {
			break
		}
		if err := r.move(ctx, r.at.Top, from+step); err != nil || r.at.Left == from {
			return err
		}
	}
	return nil
}

// move scrolls and looks. Only if that shows nothing new, or placeholders, does it wait for all that
// the scrolling set off: a grid's timers and fades would otherwise take most of the time.
func (r *run) move(ctx context.Context, top, left float32) error {
	watch, err := r.tab.Watch(ctx)
	if err != nil {
		return err
	}
	defer watch.Stop()
	before := r.progress.Cells
	if err = r.pane.MoveTo(ctx, top, left); err == nil && !r.restart {
		if err = r.look(ctx, true); err == nil && r.progress.Cells > before {
			return nil
		}
	}
	settled, settleErr := watch.Settle(ctx)
	if settled.Navigated {
		return errLeftPage
	}
	if err := errors.Join(err, settleErr); err != nil {
		return err
	}
	return r.look(ctx, false)
}

func (r *run) look(ctx context.Context, early bool) error {
	var offset float32
	if r.pane != nil {
		at, err := r.pane.Position(ctx)
		if err != nil {
			return err
		}
		if r.at = at; !at.IsPage {
			offset = at.Top
		}
	}
	doc, err := r.tab.Capture(ctx)
	if err != nil {
		return err
	}
	if r.document != "" && r.document != doc.Root.Scope.Frame.Document {
		return errLeftPage
	}
	r.document = doc.Root.Scope.Frame.Document
	if r.restart {
		r.collector.Reset()
		r.restart = false
	}
	r.progress = r.collector.Add(extract.View{Doc: doc, Refs: r.options.Refs(doc), Offset: offset, Early: early})
	if r.options.Progress != nil {
		r.options.Progress(r.progress.Records)
	}
	return r.follow(ctx)
}

// follow finds the pane anew from a record of the latest capture, since a page may replace it.
func (r *run) follow(ctx context.Context) error {
	if r.progress.Anchor == nil {
		return nil
	}
	found, err := paneOf(ctx, r.tab, r.progress.Anchor)
	if cdp.Refused(err) && r.pane != nil {
		// The record has been recycled since the capture; the last pane will do for one step.
		r.progress.Anchor = nil
		return nil
	}
	if err != nil {
		return err
	}
	r.pane = found
	r.at, err = found.Position(ctx)
	return err
}

func paneOf(ctx context.Context, t *tab.Tab, record *dom.Node) (*element.Pane, error) {
	handle, err := element.One(ctx, t, record)
	if err != nil {
		return nil, err
	}
	return handle.Pane(ctx)
}
