package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole"
	"example.com/porthole/internal/session/caller"
	"example.com/porthole/internal/wait"
)

func goButton(script string) string { return `<button onclick="` + script + `">Go</button>` }

const tick = `<svg width=12 height=12 aria-hidden=true><path d="M1 6l4 4 6-9"/></svg>`

func TestEffectThatTheMapDoesNotShowIsTold(t *testing.T) {
	const editor = `<div id=ed contenteditable aria-label=Body>plain words here</div>`
	for _, one := range []struct{ name, page, steps, says string }{
		{"a class", `<style>.lit{background:blue}</style>` + goButton("classList.add('lit')"), clickGo, `"Go" looks different and gained the class "lit"`},
		{"a class with a border only", `<style>.ringed{border-color:red}</style>` + goButton("classList.add('ringed')"), clickGo, `gained the class "ringed"`},
		{"a class for an outlined button", `<style>.btn-outline{border:2px solid blue}</style>` + goButton("classList.add('btn-outline')"), clickGo, `gained the class "btn-outline"`},
		{"an outline", goButton("style.outline='4px solid blue'"), clickGo, "has another style"},
		{"a popover with no text", `<button popovertarget=p>Go</button><div popover id=p style="width:99px;height:99px;background:red"></div>`, clickGo, "appeared"},
		{"a picture", `<img id=i alt=Coat width=50 height=50 src="data:,a">` + goButton("i.src='data:,b'"), clickGo, `"Coat" shows another picture`},
		{"an icon", `<style>svg{visibility:hidden}.has svg{visibility:visible}</style><p id=p>Milk ` + tick + `</p>` + goButton("p.className='has'"), clickGo, "now shows a picture or icon"},
		{"a bar that grows", `<p>Level <span id=b style="display:inline-block;width:9px;height:9px;background:red"></span></p>` + goButton("b.style.width='90px'"), clickGo, "changed size"},
		{"bold text", editor + goButton("const r=new Range;r.setStart(ed.firstChild,6);r.setEnd(ed.firstChild,11);r.surroundContents(document.createElement('b'))"), clickGo, `in bold "words"`},
		{"a hidden field", `<input type=hidden name=seat id=h>` + goButton("h.value='14C'"), clickGo, `hidden field "seat"`},
		{"a style sheet", goButton("document.styleSheets[0].insertRule('body{background:#111}')") + `<style></style>`, clickGo, "the page changed colour"},
		{"storage", goButton("localStorage.setItem('draft',Math.random().toString(36))"), clickGo, `storage "draft"`},
		{"storage set as a property", goButton("localStorage.pinned=Math.random().toString(36)"), clickGo, `storage "pinned"`},
		{"an animation that stays", `<p id=p>Coat</p>` + goButton("p.animate({color:'red'},{duration:50,fill:'forwards'})"), clickGo, "an animation left"},
		{"a sound", goButton("new AudioContext().createOscillator().start()"), clickGo, "sound"},
		{"a save that outlives the page", goButton("fetch('/tell',{method:'PUT',keepalive:true})"), clickGo, "sent PUT /tell 200"},
		{"a form sent to a new tab", `<form method=post action=/tell target=_blank><button>Go</button></form>`, clickGo, "sent POST /tell 200"},
		{"a queue that a loop empties", `<p id=p></p><script>let queue=0;setInterval(()=>queue&&queue--&&tell(1).then(()=>p.append('Saved')),600)</script>` + goButton("queue++"), clickGo, "Saved"},
		{"a button that is disabled meanwhile", `<p id=p></p>` + goButton("disabled=true;setTimeout(()=>p.append('Saved'),1300)"), clickGo, "Saved"},
		{"a cookie", goButton("document.cookie='unit='+Math.random().toString(36)"), clickGo, `storage "unit"`},
		{"the clipboard", goButton("document.oncopy=e=>{e.clipboardData.setData('text','x');e.preventDefault()};document.execCommand('copy')"), clickGo, `copied to the clipboard: "x"`},
		{"a canvas", `<canvas id=c></canvas>` + goButton("c.getContext('2d').fillRect(0,0,9,9)"), clickGo, "canvas was drawn on"},
		{"a pane that scrolls", `<div id=p style="height:50px;overflow:hidden"><p style="height:500px">Slides</p></div>` + goButton("p.scrollTop=99"), clickGo, "scrolled"},
		{"the focus", `<input id=f aria-label=Name>` + goButton("f.focus()"), clickGo, `the focus is on @`},
		{"a click in a field", `<input aria-label=Go>`, clickGo, `the focus is on @`},
		{"a click on a select", `<select aria-label=Go><option>S<option>M</select>`, clickGo, `the focus is on @`},
		{"Tab", goButton(""), `{"do":"press","value":"Tab"}`, `button "Go"`},
		{"a selection", editor + goButton("getSelection().selectAllChildren(ed)"), clickGo, `selected "plain words here"`},
		{"the caret", `<input aria-label=Go value=abc>`, `{"do":"press","target":"Go","value":"End"}`, "the caret moved"},
		{"a toast whose word is part of a heading", `<h2>Saved searches</h2><p id=out></p>` + goButton("out.append('Saved');setTimeout(()=>out.textContent='',400)"), clickGo, "shown briefly: Saved"},
		{"a read", goButton("fetch('/slow?1ms')"), clickGo, "sent GET /slow?1ms 200"},
		{"a silent save", goButton("tell('saved')"), clickGo, "sent POST /tell 200"},
		{"in a shadow root", `<div id=h></div><script>h.attachShadow({mode:'closed'}).innerHTML='<button onclick="dataset.mode=2">Go</button>'</script>`, clickGo, `"data-mode=2"`},
		{"a pane that scrolls by its own handler", `<div style="height:90vh;overflow:hidden" onwheel="firstChild.style.marginTop='-70px'"><p style="height:3000px">Log</p></div>`,
			`{"do":"scroll","value":"down"}`, "answered the scroll itself"},
	} {
		t.Run(one.name, func(t *testing.T) {
			result := show(t, one.page).act("%s", one.steps)
			wantText(t, result.Text, one.says)
			wantNoText(t, result.Text, "no change", "nothing moved")
			wantOutcomes(t, result, "confirmed")
		})
	}
}

func wantOutcomes(t *testing.T, result *porthole.ActResult, wanted ...string) {
	t.Helper()
	var outcomes []string
	for _, step := range result.Steps {
		outcomes = append(outcomes, step.Outcome)
		if step.OK != (step.Outcome != "failed") {
			t.Errorf("ok is %t for the outcome %s", step.OK, step.Outcome)
		}
	}
	if !slices.Equal(outcomes, wanted) {
		t.Errorf("the outcomes are %q, want %q", outcomes, wanted)
	}
}

func TestDeadControlSaysNoChange(t *testing.T) {
	for name, page := range map[string]string{
		"plain":            goButton(""),
		"a hover style":    `<style>button:hover{background:red;font-weight:bold}button:focus::after{content:"";padding:3px}</style>` + goButton(""),
		"hover by script":  `<button onmouseenter="style.background='red';className='lit'">Go</button>`,
		"focus by script":  `<button onfocus="className='ringed'">Go</button>`,
		"a ripple":         goButton("insertAdjacentHTML('beforeend','<span class=ripple style=position:absolute;padding:9px></span>')"),
		"a sign of life":   `<script>localStorage.seen=Date.now()</script>` + goButton("localStorage.setItem('seen',Date.now())"),
		"the same again":   `<p id=p><b>Total</b> 3</p>` + goButton("p.innerHTML=p.innerHTML"),
		"a still canvas":   `<canvas id=c></canvas><script>c.getContext('2d').fillRect(0,0,9,9)</script>` + goButton(""),
		"below the screen": `<p style="height:3000px">Long</p><script>onscroll=()=>document.body.className='scrolled'</script>` + goButton(""),
	} {
		t.Run(name, func(t *testing.T) {
			result := show(t, page).act(clickGo)
			if !strings.HasSuffix(result.Text, " (unconfirmed)\nno change") || !result.Steps[0].Delivered {
				t.Errorf("delivered is %t, and the answer:\n%s", result.Steps[0].Delivered, result)
			}
			wantOutcomes(t, result, "unconfirmed")
		})
	}
}

func TestBeaconIsNamedWhenNothingElseCameOfAStep(t *testing.T) {
	for says, script := range map[string]string{
		"POST /slow?1ms": "navigator.sendBeacon('/slow?1ms')",
		"GET /slow?2ms":  "new Image().src='/slow?2ms'",
	} {
		t.Run(says, func(t *testing.T) {
			result := show(t, goButton(script)).act(clickGo)
			if !strings.Contains(result.Text, "sent only a beacon: "+says) || len(result.Steps[0].Sent) > 0 {
				t.Errorf("sent %v, and the answer:\n%s", result.Steps[0].Sent, result)
			}
			wantOutcomes(t, result, "unconfirmed")
		})
	}
}

func TestDoubtIsNeitherSuccessNorNoChange(t *testing.T) {
	for _, one := range []struct{ name, page, says string }{
		{"a canvas in a loop", `<canvas id=c></canvas><script>const x=c.getContext('2d');(function f(){x.fillRect(0,0,9,9);requestAnimationFrame(f)})()</script>` + goButton(""), "canvas"},
		{"a refused write", `<p id=out></p>` + goButton("out.textContent='Saved';fetch('/broken',{method:'PUT'})"), "sent PUT /broken 500"},
		{"a style rule", `<style>p{color:black}</style><p>Coat</p>` + goButton("document.styleSheets[0].cssRules[0].style.color='red'"), "style rules"},
		{"a class named like the focus", `<style>.focus-mode p{color:grey}</style><p>Coat</p>` + goButton("document.body.className='focus-mode'"), `gained the class "focus-mode", which may`},
		{"a class for the pointer", `<button onmousedown="className='mouse-focused'">Go</button>`, "may only follow the pointer"},
		{"what a style sheet shows", `<style>p{display:none;height:9px;background:red}button:focus+p{display:block}</style>` + goButton("") + `<p></p>`, "appeared, which may"},
		{"a late timer", goButton("setTimeout(()=>tell(1),9000)"), "a timer of 9000 ms"},
		{"a post that may be a beacon", goButton("fetch('/tell',{method:'POST',keepalive:true})"), "sent POST /tell"},
		{"a refused write beside one that was taken", goButton("tell(1);fetch('/broken',{method:'POST'})"), "POST /broken 500"},
		{"a refused post that outlives the page", `<p id=out></p>` + goButton("out.append('Saved');fetch('/broken',{method:'POST',keepalive:true})"), "POST /broken 500, which may be a save"},
		{"a beacon to another site", goButton("navigator.sendBeacon(location.origin.replace('127.0.0.1','localhost')+'/slow?1ms')"), "sent only a beacon"},
		{"a post to another site", goButton("fetch(location.origin.replace('127.0.0.1','localhost')+'/slow?1ms',{method:'POST'}).catch(()=>{})"), "sent POST http://localhost"},
		{"a toast in words that the page has", `<p>Saved</p><p id=out></p>` + goButton("out.append('Saved');setTimeout(()=>out.textContent='',400)"), "blinked"},
		{"a stopped form", `<form><input required aria-label=Name><button>Go</button></form>`, "validation"},
	} {
		t.Run(one.name, func(t *testing.T) {
			result := show(t, one.page).act(clickGo)
			wantText(t, result.Text, one.says, "(unconfirmed)")
			wantNoText(t, result.Text, "no change")
			wantOutcomes(t, result, "unconfirmed")
		})
	}
}

func TestSaveByALoopThatAlsoPollsIsToldEachTime(t *testing.T) {
	s := show(t, goButton("note='save'")+`<script>let note, polls = 0;
		setInterval(() => { fetch("/slow?1ms", {method: "POST", body: note ?? "unread " + ++polls}); note = null }, 200)</script>`)
	s.do(`{"do":"eval","value":"await new Promise(r => setInterval(() => polls > 3 && r(), 20))"}`)
	for range 2 {
		wantText(t, s.act(clickGo).Text, "sent POST /slow?1ms")
	}
}

func TestStepWaitsForASocketWhileAPictureSaysThatItRuns(t *testing.T) {
	s := newStage(t, site{"/": `<p id=out></p>` + goButton("socket.send(1)") + `<script>const socket = new WebSocket("/jobs");
		socket.onmessage = e => { out.innerHTML = e.data == "begun" ? '<b><img alt="Running…" width=9 height=9></b>' : e.data }</script>`})
	s.mux.HandleFunc("/jobs", func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		defer func() { _ = socket.CloseNow() }()
		_, _, _ = socket.Read(t.Context())
		_ = socket.Write(t.Context(), websocket.MessageText, []byte("begun"))
		_ = wait.Pause(t.Context(), 2*time.Second)
		_ = socket.Write(t.Context(), websocket.MessageText, []byte("Yield is 42"))
		<-t.Context().Done()
	})
	wantText(t, s.open().do(clickGo), "+ Yield is 42")
}

func TestTransparentTextOfAPanelWasNotShownBriefly(t *testing.T) {
	const panel = `<p>Trees</p><p style=opacity:0>At most 100</p>`
	answer := show(t, `<div id=a><div>`+panel+`</div></div>`+
		goButton("a.firstChild.title='stale';setTimeout(()=>a.innerHTML='<div>"+panel+"</div><p>Planted</p>',200)")).do(clickGo)
	wantText(t, answer, "Planted")
	wantNoText(t, answer, "briefly")
}

// Squeezing the word into one square stands for the font that would draw it as a glyph.
func TestIconThatAFontDrawsForAWordIsNotPartOfALabel(t *testing.T) {
	const icon = `<i style="font:20px monospace;display:inline-block">`
	s := show(t, `<button>`+icon+`expand_more</i> Details</button><button>`+icon+`delete</i></button>
		<script>for (const i of document.querySelectorAll("i")) i.style.scale = 20 / i.getBoundingClientRect().width + " 1"</script>`)
	wantText(t, s.look(), "button Details]", "button delete]")
}

func TestBareNumberThatChangesIsToldWithItsCaption(t *testing.T) {
	answer := show(t, `<div><label>Crates</label><div><div><p id=n>0</p></div></div></div><p>`+goButton("n.textContent=1")).do(clickGo)
	wantText(t, answer, "Crates: 1 (was 0)")
}

func TestClickThatOnlyClosesAListSaysSo(t *testing.T) {
	s := show(t, goButton("")+`<p><select aria-label=Size><option>Small<option>Large</select>`)
	s.do(`{"do":"click","target":"Size"}`)
	wantText(t, s.act(clickGo).Text, "(unconfirmed)", "was open, has closed")
}

// A capture may fall between two flashes.
func TestBlinkIsNotNoChange(t *testing.T) {
	result := show(t, `<style>.lit{outline:solid red}</style><p id=row>Scales</p>`+
		goButton(`let n=0,t=setInterval(()=>{row.className=row.className=='lit'?'row':'lit';if(++n==6)clearInterval(t)},50)`)+`<script>row.className='row'</script>`).act(clickGo)
	wantText(t, result.Text, "(unconfirmed)", "blinked")
	wantNoText(t, result.Text, "no change")
}

func TestTickWhoseSaveWasRefusedIsUnconfirmed(t *testing.T) {
	result := show(t, `<label><input type=checkbox onchange="fetch('/broken',{method:'PUT'})">Alerts</label>`).act(`{"do":"check","target":"Alerts"}`)
	wantOutcomes(t, result, "unconfirmed")
}

func TestEachStepHasItsOwnOutcomeAndWrites(t *testing.T) {
	s := show(t, `<input aria-label=Name><button>Idle</button>`+goButton("tell('saved')"))
	result := s.act(`{"do":"type","target":"Name","value":"Ann"},{"do":"press","value":"Enter"},` + clickGo + `,{"do":"click","target":"Idle"},{"do":"click","target":"Nowhere"}`)
	wantOutcomes(t, result, "confirmed", "unconfirmed", "confirmed", "unconfirmed", "failed")
	saved := []porthole.Write{{Method: "POST", URL: s.url + "/tell", Status: 200}}
	for i, step := range result.Steps {
		if step.Delivered != (i < 4) || i == 2 && !slices.Equal(step.Sent, saved) || i != 2 && len(step.Sent) > 0 {
			t.Errorf("step %d has delivered %t and sent %v", i+1, step.Delivered, step.Sent)
		}
	}
	log, err := s.client.Log(t.Context(), porthole.LogRequest{Limit: 3})
	if err != nil {
		t.Fatal(err)
	}
	wantText(t, log.Text, "sent POST /tell 200", "ok, unconfirmed")
	if entry := log.Entries[0]; entry.Verdict != "confirmed" || !entry.Delivered || !slices.Equal(entry.Sent, saved) {
		t.Errorf("the journal has %+v", entry)
	}
}

func TestNoErrorAfterInputAsksForARetry(t *testing.T) {
	const form = `<form method=post action=/order><button>Go</button></form>`
	wantFinal := func(t *testing.T, result *porthole.ActResult, code string) *porthole.Error {
		t.Helper()
		failure := errorWithCode(t, result.Err(), code)
		if failure.Retryable || strings.Contains(strings.ToLower(failure.Hint), "try again") {
			t.Errorf("retryable is %t, and the hint %q", failure.Retryable, failure.Hint)
		}
		return failure
	}
	order := func(t *testing.T, ctx context.Context, answer http.HandlerFunc) *porthole.ActResult {
		s := newStage(t, site{"/": form}).alone(porthole.Options{})
		s.mux.HandleFunc("/order", answer)
		result, err := s.open().client.Act(ctx, porthole.ActRequest{Steps: []porthole.Step{{Do: "click", Target: "Go"}}})
		if err != nil {
			t.Fatal(err)
		}
		if step := result.Steps[0]; !step.Delivered || len(step.Sent) == 0 {
			t.Errorf("delivered is %t, and sent %v", step.Delivered, step.Sent)
		}
		return result
	}
	t.Run("the time limit", func(t *testing.T) {
		ctx := caller.With(t.Context(), caller.Terms{Timeout: patience / 10})
		result := order(t, ctx, func(http.ResponseWriter, *http.Request) { <-t.Context().Done() })
		wantText(t, wantFinal(t, result, "timeout").Message, "had sent POST /order")
	})
	t.Run("a cancel", func(t *testing.T) {
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		result := order(t, ctx, func(http.ResponseWriter, *http.Request) {
			cancel()
			<-t.Context().Done()
		})
		wantText(t, wantFinal(t, result, "canceled").Error(), "had sent POST /order", "may have taken effect")
	})
	t.Run("a lost connection", func(t *testing.T) {
		result := order(t, t.Context(), func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) })
		wantText(t, wantFinal(t, result, "nav_failed").Message, "had sent POST /order")
	})
	t.Run("a lost browser", func(t *testing.T) {
		s := newStage(t, site{"/": goButton("fetch('/order',{method:'POST'})")}).alone(porthole.Options{})
		s.mux.HandleFunc("/order", func(http.ResponseWriter, *http.Request) { killBrowser(t, s.client) })
		result := s.open().act(clickGo)
		if _ = wantFinal(t, result, "browser_gone"); !result.Steps[0].Delivered {
			t.Error("the click is not said to be delivered")
		}
	})
	t.Run("a later step", func(t *testing.T) {
		const waitInVain = `{"do":"wait","value":"Never","timeout":0.1}`
		s := show(t, goButton("tell('paid')"))
		_ = wantFinal(t, s.act(clickGo+","+waitInVain), "timeout")
		if !errorWithCode(t, s.act(waitInVain).Err(), "timeout").Retryable {
			t.Error("a call that delivered nothing is not retryable")
		}
	})
}

func TestNoSurfaceAsksForARetryAfterInput(t *testing.T) {
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodPost {
			panic(http.ErrAbortHandler)
		}
		site{"/": `<form method=post action=/order><button>Go</button></form>`}.ServeHTTP(w, r)
	}))
	server := startServer(t, "serve")
	steps := `{"session":"work","steps":[{"do":"goto","url":"` + url + `"},` + clickGo + `]}`
	overHTTP := server.send("POST /v1/act", steps).body
	wantText(t, overHTTP, `"retryable":false`, `"delivered":true`, "had sent POST /order")
	answer, err := server.connect("2025-06-18").CallTool(t.Context(), &sdk.CallToolParams{Name: "act", Arguments: json.RawMessage(steps)})
	if err != nil {
		t.Fatal(err)
	}
	overMCP := answer.Content[0].(*sdk.TextContent).Text
	wantText(t, overMCP, "had sent POST /order")
	if strings.Contains(strings.ToLower(overHTTP+overMCP), "try again") {
		t.Errorf("a retry is advised:\n%s\n%s", overHTTP, overMCP)
	}
}

func TestClickThatSlipsOffItsElement(t *testing.T) {
	const shield = `document.body.insertAdjacentHTML('beforeend','<div style=position:fixed;inset:0%s</div>')`
	row := func(button string) string {
		return `<div style="height:300px" onclick="event.target==this&&tell('row')">` + button + `</div>`
	}
	play(t, []scenario{
		{"it always moves away", `<style>button:active{margin-top:99px}</style>` + row(goButton("tell('go')")), clickGo, "not_actionable", "", "keeps moving"},
		{"a message pushes it away", row(`<p id=p></p><button onmousedown="p.innerHTML='A<br>B<br>C'" onclick="tell('go')">Go</button>`), clickGo, "not_actionable", "", "moved away"},
		{"it is drawn again once", `<p id=p><button>Go</button></p><script>p.addEventListener("mousedown",()=>p.innerHTML=p.innerHTML,{once:true})
p.onclick=e=>e.target!=p&&tell(1)</script>`, clickGo, "", "1", ""},
		{"it is drawn again as its row is chosen", `<p id=p><button>Go</button></p><p id=out></p><script>p.onmousedown=()=>{p.innerHTML=p.innerHTML;out.textContent="Chosen"}
p.onclick=e=>e.target!=p&&tell(1)</script>`, clickGo, "not_actionable", "", "got no click"},
		{"the press opens a menu over it", `<button onmousedown="` + fmt.Sprintf(shield, ">Menu") + `">Go</button>`, clickGo, "", "", "Menu"},
	})
}

func TestClickReachesIconWhosePictureLoadsUnderThePointer(t *testing.T) {
	s := newStage(t, site{"/": `<style>b{content:url(/dot?1);height:16px}b:hover{content:url(/dot?2)}</style>
<p>Rate it: <b role=button aria-label=Go onclick="tell('rated')"></b></p>`})
	s.mux.HandleFunc("/dot", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "image/svg+xml")
		fmt.Fprint(w, `<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><rect width="16" height="16"/></svg>`)
	})
	s.open().do(clickGo)
	s.wantTold("rated")
}

func TestAnswerWithANewPageHasOneBoundary(t *testing.T) {
	s := newStage(t, site{"/": `<form method=post action=/done><button>Go</button></form>`, "/done": `<p>Thanks</p>`}).open()
	answer := s.do(clickGo)
	wantText(t, answer, "sent POST /done 200\nthe new page:\nThanks")
	wantNoText(t, answer, "Type: unknown", "Tokens:")
	if strings.Count(answer, "<page ") != 1 {
		t.Errorf("there is not one boundary in:\n%s", answer)
	}
}
