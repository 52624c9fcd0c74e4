package viewer

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/browser/tab"
	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/secret"
	"example.com/porthole/internal/session/access"
	"example.com/porthole/internal/session/journal"
)

func FuzzAnyMessageLeavesTheViewerAnswering(f *testing.F) {
	for _, seed := range []string{
		`{"do":"mousePressed","x":1e300,"y":-4,"button":"left","buttons":1,"count":-1,"held":99}`, `{"do":"mouseWheel","by":{"x":1,"y":1e9}}`,
		`{"do":"touchStart","fingers":[{"x":1,"y":1,"id":-1},null]}`, `{"do":"keyDown","key":{"key":"a","code":"KeyA","text":"\ud800"}}`,
		`{"do":"compose","text":"日本"}`, `{"do":"paste","text":"\u0000"}`, `{"do":"answer","question":7,"index":-1,"position":null}`,
		`{"do":"map","on":true}`, `{"do":"back","tab":"t9"}`, `{"do":"done"}`, `{"do":"ack"}`, `null`, `[`,
	} {
		f.Add(seed, true)
		f.Add(seed, false)
	}
	shown, secrets := browsertest.HTML(f, `<input autofocus style="width:99vw;height:99vh">`), secret.New()
	var touches atomic.Int64
	v := New(Session{
		Running: shown.Context, Refs: refs.New(), Secrets: secrets, Journal: journal.New(secrets.Mask),
		Touched: func(*tab.Tab) { touches.Add(1) },
		// No address that the fuzzer makes up is ever opened.
		Start: func(context.Context) (*tab.Context, error) {
			return nil, fault.New(fault.BrowserGone, "there is no steering")
		},
	})
	f.Cleanup(func() { _ = v.Close() })
	v.Gate.Publish(access.Address{URL: browsertest.Serve(f, v) + "/"})
	links := map[bool]string{true: v.Gate.Share(true, time.Hour).URL, false: v.Gate.Share(false, time.Hour).URL}

	f.Fuzz(func(t *testing.T, text string, writable bool) {
		ctx, touchedBefore := browsertest.Deadline(t), touches.Load()
		socket, _, err := websocket.Dial(ctx, strings.Replace(links[writable], "?", "api/view?", 1), nil) //nolint:bodyclose // the socket owns it
		if err != nil {
			t.Fatal(err)
		}
		defer socket.CloseNow() //nolint:errcheck // it fails only if it is closed already
		socket.SetReadLimit(-1)
		// Messages are taken in order, so the refusal of the last shows that the first was dealt with.
		refusals := 1
		if json.Unmarshal([]byte(text), &command{}) != nil {
			refusals++
		}
		for _, sent := range []string{text, "}"} {
			if err := socket.Write(ctx, websocket.MessageText, []byte(sent)); err != nil {
				t.Fatal(err)
			}
		}
		for refusals > 0 {
			if told := nextFailure(ctx, t, socket); told.Code == string(fault.Internal) || told.Message == "" {
				t.Fatalf("the viewer says %+v", told)
			} else if told.Message == "the message cannot be read" {
				refusals--
			}
		}
		if !writable && touches.Load() != touchedBefore {
			t.Fatal("a read-only link reached the page")
		}
	})
}

func nextFailure(ctx context.Context, t *testing.T, socket *websocket.Conn) *failure {
	for {
		kind, data, err := socket.Read(ctx)
		var told struct{ Error *failure }
		if err == nil && kind == websocket.MessageText {
			err = json.Unmarshal(data, &told)
		}
		if err != nil {
			t.Fatal(err)
		}
		if told.Error != nil {
			return told.Error
		}
	}
}
