package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/porthole"
	"example.com/porthole/internal/page/text/tokens"
)

const clickGo = `{"do":"click","target":"Go"}`

func TestAnswerSaysWhatTheClickDid(t *testing.T) {
	button := func(script string) string {
		return `<button onclick="` + script + `">Go</button><p id=out></p><script>const toast=()=>{out.textContent="Added to cart";setTimeout(()=>out.textContent="",300)}</script>`
	}
	play(t, []scenario{
		{"nothing", button(""), clickGo, "", "", "no change"},
		{"HTTP 500", button("fetch('/broken')"), clickGo, "", "", "HTTP 500"},
		{"validation", `<form action=/tell><label>Email <input required></label><button>Go</button></form>`, clickGo, "", "", "validation | Email"},
		{"validation after Enter", `<form action=/tell><label>Email <input type=email></label></form>`, `{"do":"type","target":"Email","value":"x"},{"do":"press","value":"Enter"}`, "", "", "validation | Email"},
		{"a script error", button("missing()"), clickGo, "", "", "missing is not defined"},
		{"a toast after a request", button("fetch('/slow?700ms').then(toast)"), clickGo, "", "", "Added to cart"},
		{"a toast after a timer", button("setTimeout(toast,700)"), clickGo, "", "", "Added to cart"},
		{"a late timer, with nothing shown before it", button("this.className='hit';setTimeout(()=>out.textContent='Saved',1200)"), clickGo, "", "", "Saved"},
		{"an image's answer", button("const i=new Image;i.onerror=()=>out.textContent='Saved';i.src='/slow?200ms'"), clickGo, "", "", "Saved"},
		{"the end of a fade of colour", button("this.animate({color:['red','blue']},200).onfinish=()=>out.textContent='Saved'"), clickGo, "", "", "Saved"},
		{"an alert", button("alert('Card declined');tell('went on')"), clickGo + `,{"do":"dialog","value":"accept"}`, "", "went on", "Card declined"},
		{"confirm, accepted", button("tell(confirm('Sure?'))"), clickGo + `,{"do":"dialog","value":"accept"}`, "", "true", "Sure?"},
		{"prompt", button("tell(prompt('Name?'))"), clickGo + `,{"do":"dialog","value":"accept","text":"Ann"}`, "", "Ann", ""},
		{"no dialog", button(""), `{"do":"dialog","value":"accept"}`, "not_found", "", ""},
		{"a failed step still tells what changed", button("out.textContent='Step two'"), clickGo + `,{"do":"click","target":"Nowhere"},` + clickGo, "not_found", "", "Step two | step 2 of 3"},
		{"waiting for text", button("setTimeout(()=>out.textContent='Ready',1500)"), clickGo + `,{"do":"wait","value":"Ready"}`, "", "", "Ready"},
		{"waiting for text to go", button("out.textContent='Busy';setTimeout(()=>{out.remove();tell('done')},1500)"), clickGo + `,{"do":"wait","value":"Busy","gone":true}`, "", "done", ""},
		{"waiting for an address", button("setTimeout(()=>history.pushState(0,'','/done'),1200)"), clickGo + `,{"do":"wait","url":"/done"}`, "", "", "/done"},
		{"waiting in vain", button(""), `{"do":"wait","value":"Ready","timeout":0.2}`, "timeout", "", "Ready"},
		{"eval", button(""), `{"do":"eval","value":"({a: await Promise.resolve(1)})"},{"do":"eval","target":"Go","value":"e => e.tagName"},{"do":"eval","value":"const n = 6; n * 7"},{"do":"eval","value":"tell('once'); return [null]"}`,
			"", "once", `{"a":1} | "BUTTON" | 42 | [null]`},
		{"eval that throws", button(""), `{"do":"eval","value":"tell('once'), JSON.parse('{')"}`, "script_error", "once", "SyntaxError"},
	})
}

func TestQuestionStaysOpenUntilItIsAnswered(t *testing.T) {
	s := show(t, `<button onclick="tell(confirm('Delete all?'))">Go</button>`)
	wantText(t, s.do(clickGo), "Delete all?", `"do":"dialog"`)
	wantText(t, s.refused("not_actionable", clickGo), "Delete all?")
	s.do(`{"do":"dialog","value":"dismiss"}`)
	s.wantTold("false")
}

func TestLeavingAnEditedPageAsksFirst(t *testing.T) {
	s := newStage(t, site{"/": `<a href=/b>Go</a><script>onbeforeunload=(e)=>e.preventDefault()</script>`, "/b": `<h1>Elsewhere</h1>`}).alone(porthole.Options{}).open()
	wantText(t, s.do(clickGo), "beforeunload")
	wantNoText(t, s.do(`{"do":"dialog","value":"dismiss"}`), "Elsewhere")
	wantText(t, s.do(`{"do":"goto","value":"%s/b"},{"do":"dialog","value":"accept"}`, s.url), "Elsewhere")
}

func TestWhatLandsLaterHeadsTheNextAnswer(t *testing.T) {
	s := newStage(t, site{"/": `<button onclick="fetch('/held').then(()=>{out.textContent='Shipped';tell('landed')})">Go</button><button>Idle</button><p id=out></p>`})
	release := make(chan struct{})
	s.mux.HandleFunc("/held", func(_ http.ResponseWriter, r *http.Request) {
		select {
		case <-release:
		case <-r.Context().Done():
		}
	})
	wantText(t, s.open().do(clickGo), "still pending", "/held")
	close(release)
	s.wantTold("landed")
	wantText(t, s.do(`{"do":"click","target":"Idle"}`), "since the last call:\n+ Shipped", "no change from the steps")
}

func TestBeaconThatKeepsFailingTakesOneLineAndIsNoEffectOfTheClick(t *testing.T) {
	s := show(t, `<button onclick="fetch('/slow?300ms').then(()=>out.textContent='Saved')">Go</button><p id=out></p>
		<script>let n = 0; const start = () => setInterval(() => fetch('/broken?at=' + Date.now()).then(() => ++n === 3 && tell('failing')), 50)</script>`)
	s.do(`{"do":"eval","value":"start()"}`)
	s.wantTold("failing")
	answer := s.do(clickGo)
	if _, own, _ := strings.Cut(answer, "after the steps:"); strings.Count(answer, "/broken") != 1 || strings.Contains(own, "/broken") || !strings.Contains(own, "Saved") {
		t.Errorf("the answer is\n%s", answer)
	}
}

func TestRequestThatEndedDuringAWaitIsNotCalledPending(t *testing.T) {
	s := show(t, `<button onclick="out.textContent='Sent';fetch('OTHER_SITE/slow?2500ms').finally(()=>out.textContent='Shipped')">Go</button><p id=out></p>`)
	wantNoText(t, s.do(clickGo+`,{"do":"wait","value":"Shipped"}`), "pending")
}

func TestHistoryStepsAnswerWithTheNewMap(t *testing.T) {
	s := newStage(t, site{"/": `<h1>First</h1><a href=/b>Go</a>`, "/b": `<h1>Second</h1>`}).open()
	wantText(t, s.do(clickGo), "# Second")
	wantText(t, s.do(`{"do":"back"}`), "# First")
	wantText(t, s.do(`{"do":"forward"}`), "# Second")
	wantText(t, s.do(`{"do":"reload"}`), "# Second")
	if result := s.act(`{"do":"forward"}`); result.OK {
		t.Error("going forward from the last page succeeded")
	}
}

func TestAnswerFitsItsBudget(t *testing.T) {
	s := show(t, `<button onclick="for(let i=0;i<500;i++){out.insertAdjacentHTML('beforeend','<p>Line '+i+' of many</p>');if(i<20)fetch('/broken?'+i)}">Go</button><div id=out></div>`)
	for _, budget := range []int{150, 400} {
		for _, step := range []porthole.Step{{Do: "click", Target: "Go"}, {Do: "reload"}} {
			result, err := s.client.Act(t.Context(), porthole.ActRequest{Steps: []porthole.Step{step}, Budget: budget})
			if err != nil {
				t.Fatal(err)
			}
			if cost := tokens.Count(result.String()); cost > budget || result.Changes == "" {
				t.Errorf("%d tokens for a budget of %d:\n%s", cost, budget, result)
			}
		}
	}
}

func TestPopupSignInThatClosesItself(t *testing.T) {
	s := newStage(t, site{
		"/":      `<button onclick="window.open('OTHER_SITE/login','','width=400,height=400')">Sign in</button><p id=out></p><script>onmessage=(e)=>{out.textContent="Welcome, "+e.data;tell(e.data)}</script>`,
		"/login": `<input id=u aria-label=User><button onclick="opener.postMessage(u.value,'*');window.close()">Continue</button>`,
	}).alone(porthole.Options{}).open()
	const signIn = `{"do":"type","target":"User","value":%q},{"do":"click","target":"Continue"}`
	wantText(t, s.do(`{"do":"click","target":"Sign in"},`+signIn, "ann"), "new tab t2", "Welcome, ann")

	wantText(t, s.do(`{"do":"click","target":"Sign in"}`), "new tab t3")
	result, err := s.client.Act(t.Context(), porthole.ActRequest{Tab: "t3", Steps: []porthole.Step{{Do: "click", Target: "Continue"}}})
	if err != nil || !result.OK || result.Tab != "t1" {
		t.Fatalf("got %v and %v, want success and the opener's tab", result, err)
	}
	s.wantTold("ann", "")
}

func TestBasicAuthIsAnsweredAndItsPasswordHidden(t *testing.T) {
	s := newStage(t, nil).alone(porthole.Options{})
	s.mux.HandleFunc("/private", func(w http.ResponseWriter, r *http.Request) {
		if user, password, _ := r.BasicAuth(); password == "open-sesame" {
			fmt.Fprint(w, stageHead, "<h1>Hello ", user, "</h1>")
			return
		}
		w.Header().Set("WWW-Authenticate", `Basic realm="staff"`)
		http.Error(w, "Who are you?", http.StatusUnauthorized)
	})
	wantText(t, s.act(`{"do":"goto","value":"%s/private"}`, s.url).String(), "password")
	answer := s.do(`{"do":"goto","value":"%s/private"}`, strings.Replace(s.url, "//", "//ann:open-sesame@", 1))
	wantText(t, answer, "Hello ann")
	wantNoText(t, answer, "open-sesame")
}
