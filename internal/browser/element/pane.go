package element

import "context"

// Pane is what scrolls a record. It still works once the page has recycled that record.
type Pane struct{ handle *Element }

// Position is a Pane's state in CSS pixels.
type Position struct {
	Top, Height, MaxTop  float32
	Left, Width, MaxLeft float32
	// IsPage is true when the top page itself scrolls, which leaves page coordinates as they are.
	IsPage bool
	// RecordTop is how far below the pane's upper edge the record is.
	RecordTop float32
}

// Pane returns what scrolls the element, which may be the page.
func (e *Element) Pane(ctx context.Context) (*Pane, error) {
	handle, err := e.related(ctx, call{script: paneScript, method: "open"})
	return &Pane{handle}, err
}

// Position says where the pane stands.
func (p *Pane) Position(ctx context.Context) (Position, error) {
	return ask[Position](ctx, p.handle, call{script: paneScript, method: "state"})
}

// MoveTo scrolls the pane, and waits until it has been drawn.
func (p *Pane) MoveTo(ctx context.Context, top, left float32) error {
	_, err := ask[struct{}](ctx, p.handle, call{script: paneScript, method: "moveTo", options: map[string]float32{"top": top, "left": left}})
	return err
}

// Release frees the pane, and every other handle of its session.
func (p *Pane) Release() { Release(p.handle.Session) }
