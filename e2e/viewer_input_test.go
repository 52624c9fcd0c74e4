package e2e

import (
	"strings"
	"testing"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/browser/tab"
)

func TestPersonTypesClicksAndCopiesAtAnyScale(t *testing.T) {
	page := rows("start",
		`<input aria-label=Name oninput="document.title='name:'+value+'.'">`,
		`<a href="#">a link</a>`,
		`<input type=range aria-label=Level value=0 onchange="document.title='level:'+(value>60)">`,
	) + `<div style="height:3000px" onclick="document.title='at:'+Math.round(event.clientX/10)+','+Math.round(event.clientY/10)"></div>
		<script>onscroll = () => document.title = 'scrolled'</script>`
	_, p := watch(t, serve(t, site{"/": page}), tab.Options{Device: "desktop", Viewport: tab.Viewport{Width: 777, Height: 600}})
	p.call("Emulation.setDeviceMetricsOverride", cdp.Params{"width": 777, "height": 600, "deviceScaleFactor": 1.5, "mobile": false}, nil)
	keys := p.tab.Session()

	p.click(1200, 700)
	p.seesTitle("at:120,70")
	p.await(input.Move(keys, p.onScreen(60, 75), input.NoButton))
	p.waitFor(`picture.style.cursor == "pointer"`)

	p.clickRow(0)
	p.types("Zoë!x")
	p.press("Backspace")
	p.await(input.Compose(keys, "にほ", 2))
	p.seesTitle("name:Zoë!にほ.")
	p.await(input.Insert(keys, "日本")...)
	p.seesTitle("name:Zoë!日本.")

	p.press("Control+a")
	eventually(t, "the selection is on the person's clipboard", func() bool {
		p.press("Control+c")
		p.look(`(window.probe ??= document.body.appendChild(document.createElement("input"))).select()`)
		p.press("Control+v")
		return p.look(`(keys.focus(), probe.value)`) == `"Zoë!日本"`
	})
	p.look(`probe.remove()`)
	p.press("End")
	p.press("Control+v")
	p.seesTitle("name:Zoë!日本Zoë!日本.")

	from, to := p.onScreen(8, 125), p.onScreen(390, 125)
	p.await(input.Down(keys, from, input.Left, 1), input.Move(keys, to, input.Left), input.Up(keys, to, input.Left, 1))
	p.seesTitle("level:true")
	p.await(input.Wheel(keys, p.onScreen(600, 400), input.Point{Y: 300}))
	p.seesTitle("scrolled")

	p.press("F6")
	p.waitFor(`document.activeElement.id == "address"`)
}

func TestPersonTapsAndSwipesOnAPhone(t *testing.T) {
	page := rows("start", `<button onclick="document.title='tapped'">Go</button>`, `<input oninput="document.title='got:'+value">`) +
		`<div style="height:3000px"></div><script>onscroll = () => document.title = 'scrolled'</script>`
	_, p := watch(t, serve(t, site{"/": page}), tab.Options{Device: "Pixel 7"})
	touch := func(kind string, x, y float64) {
		at := p.onScreen(x, y)
		fingers := []input.Finger{{X: at.X, Y: at.Y}}
		if kind == "touchEnd" {
			fingers = nil
		}
		p.await(input.Touch(p.tab.Session(), kind, fingers))
	}
	// A loaded machine can turn a tap or a swipe into a long press.
	eventually(t, "a tap clicks", func() bool {
		touch("touchStart", 200, 25)
		touch("touchEnd", 0, 0)
		return strings.Contains(p.look(`document.title`), "tapped")
	})
	eventually(t, "a tap on a field zooms in and calls up the keyboard", func() bool {
		if p.look(`document.activeElement == keys && picture.clientWidth == 1280`) == "true" {
			return true
		}
		touch("touchStart", 200, 75)
		touch("touchEnd", 0, 0)
		return false
	})
	p.await(input.Insert(p.tab.Session(), "hi")...)
	p.seesTitle("got:hi")
	p.use("#zoom", "")
	eventually(t, "a swipe scrolls", func() bool {
		touch("touchStart", 600, 700)
		for y := 600.0; y > 100; y -= 100 {
			touch("touchMove", 600, y)
		}
		touch("touchEnd", 0, 0)
		return strings.Contains(p.look(`document.title`), "scrolled")
	})
	p.use("#zoom", "")
	p.waitFor(`picture.clientWidth == 1280`)
	p.use("#new-tab", "")
	p.waitFor(`picture.clientWidth == 412`)
}
