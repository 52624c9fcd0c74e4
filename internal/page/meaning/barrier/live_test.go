package barrier_test

import (
	"testing"

	"example.com/porthole/internal/browser/browsertest"
	"example.com/porthole/internal/page/meaning/barrier"
)

func TestMain(m *testing.M) { browsertest.Main(m) }

func TestOverlaysAreJudgedByWhatTheyCover(t *testing.T) {
	const sheet = `<style>.full{position:fixed;inset:0} .veil{background:#0008} .box{position:fixed;inset:30%;background:#fff}</style>`
	for markup, want := range map[string]barrier.Kind{
		article + `<div class="full veil"><p>Hello <button>OK</button></div>`:                              barrier.PopupOverlay,
		article + `<div class="full veil"></div><div class=box>Hello <button>OK</button></div>`:            barrier.PopupOverlay,
		article + `<div style="position:fixed;bottom:0">We use cookies <button>Accept</button></div>`:      barrier.CookieConsent,
		article + `<div style="position:fixed;top:120%">We use cookies <button>Accept</button></div>`:      "",
		article + `<div style="position:fixed;bottom:0;right:0"><button>Chat</button></div>`:               "",
		`<div class=full style="background:#eee;z-index:-1"><p>Watermark</p></div>` + article:              "",
		`<div class=full style="background:#fff;overflow:auto"><h1>Inbox</h1><button>Write</button></div>`: "",
	} {
		doc, err := browsertest.HTML(t, sheet+markup).Capture(browsertest.Deadline(t))
		if err != nil {
			t.Fatal(err)
		}
		var got barrier.Kind
		if found := barrier.Of(doc); found != nil {
			got = found.Kind
		}
		if got != want {
			t.Errorf("...%s: got %q, want %q", markup[max(0, len(markup)-90):], got, want)
		}
	}
}
