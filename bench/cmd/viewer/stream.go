package main

import (
	"bytes"
	"context"
	"image/jpeg"
	"strings"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/session"
)

const (
	frameHeader = 16
	backlog     = 1000
)

type frame struct {
	at   time.Time
	jpeg []byte
}

func (f frame) markIsBlue() (bool, error) {
	picture, err := jpeg.Decode(bytes.NewReader(f.jpeg))
	if err != nil {
		return false, err
	}
	red, _, blue, _ := picture.At(5, 5).RGBA()
	return blue > red, nil
}

// stream is frames that come, and input that goes back the same way.
type stream struct {
	name                string
	frames              chan frame
	click, wheel, close func()
}

func openBare(ctx context.Context, s *session.Session) (*stream, error) {
	t, unlock, err := s.Chromium.LockTab(ctx, "")
	if err != nil {
		return nil, err
	}
	unlock()
	at, target, frames := input.Point{X: 50, Y: 30}, t.Session(), make(chan frame, backlog)
	forget := t.Subscribe(func(event cdp.Event) {
		var shot struct {
			Data      []byte
			SessionID int
		}
		if event.Method == "Page.screencastFrame" && event.Decode(&shot) == nil {
			target.Send("Page.screencastFrameAck", cdp.Params{"sessionId": shot.SessionID})
			frames <- frame{time.Now(), shot.Data}
		}
	})
	return &stream{
		name: "Bare screencast", frames: frames,
		click: func() {
			input.Down(target, at, input.Left, 1)
			input.Up(target, at, input.Left, 1)
		},
		wheel: func() { input.Wheel(target, at, input.Point{Y: 20}) },
		close: func() {
			forget()
			target.Send("Page.stopScreencast", nil)
		},
	}, t.Call(ctx, "Page.startScreencast", cdp.Params{"format": "jpeg", "quality": 80}, nil)
}

func openViewer(ctx context.Context, s *session.Session) (*stream, error) {
	link, err := s.Viewer.Share(true, time.Hour)
	if err != nil {
		return nil, err
	}
	socket, _, err := websocket.Dial(ctx, strings.Replace(link.URL, "?", "api/view?", 1), nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	// A command that is lost shows as a frame that does not come.
	send := func(command string) { _ = socket.Write(ctx, websocket.MessageText, []byte(command)) }
	frames := make(chan frame, backlog)
	go func() {
		for kind, data, err := socket.Read(ctx); err == nil; kind, data, err = socket.Read(ctx) {
			if kind == websocket.MessageBinary {
				frames <- frame{time.Now(), data[frameHeader:]}
				send(`{"do":"ack"}`)
			}
		}
	}()
	return &stream{
		name: "Viewer", frames: frames,
		click: func() {
			send(`{"do":"mousePressed","x":50,"y":30,"button":"left","buttons":1,"count":1}`)
			send(`{"do":"mouseReleased","x":50,"y":30,"button":"left","count":1}`)
		},
		wheel: func() { send(`{"do":"mouseWheel","x":50,"y":30,"by":{"y":20}}`) },
		close: func() { _ = socket.CloseNow() },
	}, nil
}
