// Package frames turns a tab's screencast into a stream that fits a network link.
package frames

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"
	"sync"
	"time"

	"example.com/porthole/internal/browser/cdp"
)

// Frame is a picture of a tab's viewport.
type Frame struct {
	Data     []byte
	Metadata struct {
		DeviceWidth, DeviceHeight, PageScaleFactor, ScrollOffsetX, ScrollOffsetY float64
	}
	SessionID int
}

// Message is the frame as a viewer gets it: the viewport's width, height, left and top in CSS pixels,
// as big-endian 32-bit floats, and then the JPEG.
func (f *Frame) Message() []byte {
	about := f.Metadata
	scale := about.PageScaleFactor
	if scale <= 0 {
		scale = 1
	}
	var header []byte
	for _, number := range []float64{about.DeviceWidth / scale, about.DeviceHeight / scale, about.ScrollOffsetX, about.ScrollOffsetY} {
		header = binary.BigEndian.AppendUint32(header, math.Float32bits(float32(number)))
	}
	return append(header, f.Data...)
}

const (
	// stillTime separates a pause between the frames of a movement from its end.
	stillTime = 250 * time.Millisecond
	// dropRisk is the length of a burst in which Chromium may have dropped the last frame for want of an ack.
	dropRisk = 3
)

// Cast is a running screencast.
type Cast struct {
	session *cdp.Session
	show    func(*Frame)
	// moving and loaded each hold at most one signal.
	moving, loaded chan struct{}
	stop           context.CancelFunc
	running        sync.WaitGroup
}

// Start calls show with each frame that differs from the one before, until Stop. Show must not wait.
func Start(session *cdp.Session, show func(*Frame)) *Cast {
	ctx, stop := context.WithCancel(context.Background())
	c := &Cast{session: session, show: show, moving: make(chan struct{}, 1), loaded: make(chan struct{}, 1), stop: stop}
	c.running.Go(func() { c.run(ctx) })
	return c
}

// Stop ends the screencast, so that the browser makes no more frames.
func (c *Cast) Stop() {
	c.stop()
	c.running.Wait()
}

// ExpectMotion lowers the quality ahead of a scroll, whose first frames would else use up a second's bandwidth.
func (c *Cast) ExpectMotion() { signal(c.moving) }

func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func (c *Cast) run(ctx context.Context) {
	arrived := make(chan *Frame)
	defer c.session.Subscribe(func(event cdp.Event) { c.receive(ctx, event, arrived) })()
	defer c.session.Send("Page.stopScreencast", nil)

	var tuner tuner
	last, burst := &Frame{}, 0
	c.begin(0, last)
	still := time.NewTimer(stillTime)
	defer still.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.moving:
			if tuner.expectMotion(len(last.Data)) {
				c.begin(tuner.level, last)
			}
			still.Reset(stillTime)
		case <-c.loaded:
			// A still page has a single frame, and if that is dropped the last page stays on show.
			burst = dropRisk
			still.Reset(stillTime)
		case frame := <-arrived:
			if bytes.Equal(frame.Data, last.Data) && frame.Metadata == last.Metadata {
				continue
			}
			last, burst = frame, burst+1
			c.show(frame)
			if tuner.saw(len(frame.Data), time.Now()) {
				c.begin(tuner.level, last)
			}
			still.Reset(stillTime)
		case <-still.C:
			// Beginning again brings a frame of the page as it came to rest, at full quality.
			if tuner.rest() || burst >= dropRisk || last.Data == nil {
				c.begin(0, last)
			}
			if burst = 0; last.Data == nil {
				still.Reset(4 * stillTime)
			}
		}
	}
}

func (c *Cast) receive(ctx context.Context, event cdp.Event, arrived chan<- *Frame) {
	if event.Method == "Page.loadEventFired" {
		signal(c.loaded)
	}
	frame := &Frame{}
	if event.Method != "Page.screencastFrame" || event.Decode(frame) != nil {
		return
	}
	c.session.Send("Page.screencastFrameAck", cdp.Params{"sessionId": frame.SessionID})
	select {
	case arrived <- frame:
	case <-ctx.Done():
	}
}

func (c *Cast) begin(level int, like *Frame) {
	rung := ladder[level]
	params := cdp.Params{"format": "jpeg", "quality": rung.quality}
	if level > 0 {
		params["maxWidth"], params["maxHeight"] = int(like.Metadata.DeviceWidth*rung.scale), int(like.Metadata.DeviceHeight*rung.scale)
	}
	c.session.Send("Page.stopScreencast", nil)
	c.session.Send("Page.startScreencast", params)
}
