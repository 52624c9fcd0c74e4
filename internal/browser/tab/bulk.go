package tab

import (
	"context"
	"time"

	"example.com/porthole/internal/fault"
)

const (
	// bulkBytes separates an ordinary document from one that is not drawn until all of it has come.
	bulkBytes = 2 << 20
	// bulkPause separates a huge document that is pouring in from one whose server has stalled.
	bulkPause = 2 * time.Second
)

// TooLarge is the error for a document past the limit of bytes.
func TooLarge(address string, limit int64) error {
	return fault.New(fault.TooLarge, "the document at %s is larger than the limit of %d bytes", address, limit).
		WithHint("Raise max_bytes (--max-bytes).").WithDetails(fault.Details{Limit: "max_bytes", URL: address})
}

// weigh keeps a growing document, a frame's too, from being drawn, and stops the page when one passes the limit.
func (t *Tab) weigh(r *request) {
	page, limit := t.page.document, t.context.options.MaxBytes
	if r.kind != "Document" || page == nil || page.refusal != nil {
		return
	}
	if place, known := t.frames.realms[r.frameID]; known && !r.held && r.size >= min(bulkBytes, limit+1) {
		r.held = true
		evaluate(place, "holdDrawing()")
	}
	if r.size > limit && r != t.page.incoming {
		page.refusal = TooLarge(r.url, limit)
		t.page.failure = page.refusal
		t.session.Send("Page.stopLoading", nil)
	}
}

// resumeDrawing lets a document that weigh held be drawn as it stands, unless the page was refused.
func (t *Tab) resumeDrawing(r *request) {
	if place, known := t.frames.realms[r.frameID]; known && r.held && (t.page.document == nil || t.page.document.refusal == nil) {
		r.held = false
		evaluate(place, "resumeDrawing()")
	}
}

// awaitBulk waits while a huge document pours in, for at most half of the time left: to read it would hold it up.
func (t *Tab) awaitBulk(ctx context.Context) {
	end, limited := ctx.Deadline()
	giveUp := time.Now().Add(time.Until(end) / 2)
	for {
		t.mu.Lock()
		changed, pouring := t.changed, false
		for _, r := range t.traffic.open {
			if r.held && time.Since(r.fed) < bulkPause && (!limited || time.Now().Before(giveUp)) {
				pouring = true
			} else {
				t.resumeDrawing(r)
			}
		}
		t.mu.Unlock()
		if !pouring {
			return
		}
		select {
		case <-changed:
		case <-time.After(pulse):
		case <-ctx.Done():
			return
		}
	}
}
