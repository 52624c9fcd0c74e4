package viewer

import (
	"context"
	"time"

	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/output/pagemap"
)

const (
	// mapTime is the least time between two maps for the side panel. A page that is slow to capture gets mapShare times that.
	mapTime  = time.Second
	mapShare = 3
)

func (f *follower) startMap() {
	if f.mapped != nil || time.Now().Before(f.nextMap) || !f.anybody(func(c *connection) bool { return c.wantsMap.Load() }) {
		return
	}
	mapped, t := make(chan string, 1), f.tab
	f.mapped, f.nextMap = mapped, time.Now()
	go func() { mapped <- f.mapOf(t) }()
}

func (f *follower) publishMap(text string) {
	if !f.nextMap.IsZero() {
		f.nextMap = time.Now().Add(max(mapTime, mapShare*time.Since(f.nextMap)))
	}
	data := message{Map: text}.encode()
	for _, c := range f.connected() {
		if c.wantsMap.Load() {
			c.sendIfNew(&c.lastMap, data)
		}
	}
}

// mapOf returns the map that the agent would get now, without its knowing.
func (v *Viewer) mapOf(t *tab.Tab) string {
	ctx, cancel := context.WithTimeout(v.life, callTime)
	defer cancel()
	doc, err := t.Capture(ctx)
	if err != nil {
		return v.session.Secrets.Mask(fault.From(err).Message)
	}
	rendered, err := pagemap.Build(doc, v.session.Refs.Peek(t.ID, doc)).Render(pagemap.Options{})
	if err != nil {
		return fault.From(err).Message
	}
	return v.session.Secrets.Mask(rendered.Text)
}
