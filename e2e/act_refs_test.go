package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/porthole"
)

const clickRef = `{"do":"click","ref":%d}`

// people keys its rows by index, so React gives their nodes to other people.
const people = withReact + `<script>mount(() => {
const [names, set] = useState(["Ann", "Bob", "Cat"]);
return h("div", null, h("button", {onClick: () => set(names.toReversed().concat("Dan").slice(1))}, "Shuffle"), h("button", {onClick: () => set(["Eve", "Fay", "Gus"])}, "Others"),
  h("ul", null, names.map((name, i) => h("li", {key: i}, h("span", null, name), " Member ",
    h("button", {onClick: () => {tell(name); set(names.filter((other) => other !== name));}}, "Delete")))));
})</script>`

func TestRefFollowsItsRecordWhenRowsAreReused(t *testing.T) {
	s := show(t, people)
	bob := s.ref("Delete", 1)
	s.do(`{"do":"click","target":"Shuffle"}`)
	s.look()
	wantText(t, s.do(clickRef, bob), "healed")
	s.refused("stale_ref", clickRef, bob)
	s.wantTold("Bob")
}

func TestClickRefusesRowThatNowShowsAnotherRecord(t *testing.T) {
	s := show(t, people)
	wantText(t, s.refused("stale_ref", `{"do":"click","target":"Others"},`+clickRef, s.ref("Delete", 1)), "Bob", "Fay")
	s.wantTold()
}

func TestSeveralRefsOfOneMapDeleteTheirOwnRecords(t *testing.T) {
	s := show(t, people)
	s.do(clickRef+","+clickRef+","+clickRef, s.ref("Delete", 0), s.ref("Delete", 1), s.ref("Delete", 2))
	s.wantTold("Ann", "Bob", "Cat")
}

func TestRowThatIsReusedAsThePointerArrivesIsNotPressed(t *testing.T) {
	s := show(t, `<ul onmouseover="b.textContent='Zed'"><li>Ann <button>Delete</button><li><span id=b>Bob</span> <button onclick="tell(b.textContent)">Delete</button></ul>`)
	if result := s.act(clickRef, s.ref("Delete", 1)); result.OK {
		t.Error("the click succeeded")
	}
	s.wantTold()
}

func TestRefToPayRefusesAnotherInvoice(t *testing.T) {
	for name, view := range map[string]string{
		"heading":   `<h1>Invoice <span id=n>1</span></h1><p>Due today</p>`,
		"plain":     `<div>Invoice #<span id=n>1</span></div>`,
		"attribute": `<p>Due today</p><span id=n hidden></span>`,
	} {
		t.Run(name, func(t *testing.T) {
			s := show(t, `<nav><button onclick="n.textContent=2;if(n.hidden)pay.dataset.invoiceId=2">Next</button></nav><main>`+view+`<button id=pay data-invoice-id=1 onclick="tell('paid')">Pay</button></main>`)
			s.do(clickRef+","+clickRef, s.ref("Next", 0), s.ref("Next", 0))
			s.refused("stale_ref", clickRef, s.ref("Pay", 0))
			s.wantTold()
		})
	}
}

func TestRefStaysUsableWhileOnlyLabelsAndTimesChange(t *testing.T) {
	s := show(t, `<button onclick="tell(textContent);textContent=textContent=='Play'?'Pause':'Play'">Play</button>
<button onclick="tell(textContent);textContent='Cart ('+ ++window.n+')'">Cart (0)</button>
<ul><li>Ann <time>0 seconds ago</time> <button onclick="tell('Ann')">Ping</button><li>Bob <time>0 seconds ago</time> <button onclick="tell('Bob')">Ping</button></ul>
<script>n=0;let t=0;setInterval(()=>{t++;for(const e of document.querySelectorAll("time"))e.textContent=t+" seconds ago"},30)</script>`)
	for _, ref := range []int{s.ref("Play", 0), s.ref("Cart (0)", 0), s.ref("Ping", 1)} {
		wantNoText(t, s.do(clickRef+","+clickRef, ref, ref), "healed")
	}
	s.wantTold("Play", "Pause", "Cart (0)", "Cart (1)", "Bob", "Bob")
}

func TestRefInAPaneOutlivesItsTextButOneInAColumnDoesNot(t *testing.T) {
	layout := func(first, second string) string {
		return `<style>div{float:left;height:95vh}</style><div ` + first + `><p id=title>Inputs</p><button onclick="tell('folded')">Fold</button></div>
<div ` + second + `><p>Help</p><button>Fold</button></div><nav><button onclick="window.title.textContent='Outputs'">Switch</button></nav>`
	}
	s := show(t, layout("id=palette", "id=sidebar"))
	s.do(clickRef+","+clickRef, s.ref("Switch", 0), s.ref("Fold", 0))
	s.wantTold("folded")

	s = show(t, layout("class=column", "class=column"))
	fold := s.ref("Fold", 0)
	s.do(clickRef, s.ref("Switch", 0))
	s.refused("stale_ref", clickRef, fold)
}

func TestRefOfAnOpenerOutlivesItsMenu(t *testing.T) {
	s := show(t, `<ul><li><a href=#>Deploy</a><li style=position:relative><a href=# aria-label=More style=padding:9px onclick="tell(menu.hidden=!menu.hidden)"></a>
<ul id=menu hidden style=position:absolute><li><a href=#>Import</a><li><a href=#>Deploy all</a><li><a href=#>Settings</a></ul></ul>`)
	more := s.ref("More", 0)
	s.do(clickRef+","+clickRef+","+clickRef, more, more, more)
	s.wantTold("false", "true", "false")
}

func TestReplacedElementIsHealedAndActsOnce(t *testing.T) {
	s := show(t, `<div id=d><button onclick="tell('save');d.innerHTML+=''">Save</button></div>`)
	save := s.ref("Save", 0)
	s.do(clickRef, save)
	wantText(t, s.do(`{"do":"click","ref":"@%d"}`, save), "healed")
	s.wantTold("save", "save")
}

func TestRefOfAPageThatWasLeftIsStale(t *testing.T) {
	s := newStage(t, site{"/": `<button>Save</button><a href=/b>On</a>`, "/b": `<button onclick="tell(1)">Save</button>`}).open()
	wantText(t, s.refused("stale_ref", `{"do":"click","target":"On"},`+clickRef, s.ref("Save", 0)), "has been left")
	s.refused("not_found", clickRef, 9_999_999)
	s.wantTold()
}

func TestBrokenSelectorHealsInALaterSession(t *testing.T) {
	s := newStage(t, nil)
	var page, asked atomic.Value
	s.mux.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, stageHead, page.Load()) })
	var proposal atomic.Value
	s.mux.HandleFunc("/v1/chat/completions", func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Header.Get("Authorization"))
		content, _ := json.Marshal(proposal.Load())
		fmt.Fprintf(w, `{"choices":[{"message":{"content":%s}}]}`, content)
	})
	const click, erase = `{"do":"click","css":"#send"}`, `<button id=erase onclick="tell('erase')">Delete account</button>`
	page.Store(`<button id=send onclick="tell('first')">Send</button>` + erase)
	s.open().do(click)

	page.Store(erase + `<p><button class=primary onclick="tell('restyled')">Send</button>`)
	s.alone(porthole.Options{HealURL: s.url + "/v1", HealModel: "stand-in", HealKey: "key"})
	wantText(t, s.open().do(click), "healed")
	if asked.Load() != nil {
		t.Error("the model was asked although the fingerprint was enough")
	}

	page.Store(erase + `<button id=post onclick="tell('reworded')">Post it</button>`)
	s.open()
	for _, wrong := range []string{"#erase", "button", "#nothing", "((("} {
		proposal.Store(wrong)
		s.refused("not_found", click)
	}
	proposal.Store("```json\n{\"selector\": \"#post\"}\n```")
	wantText(t, s.do(click), "model")
	if key, _ := asked.Swap("").(string); !strings.HasSuffix(key, "key") {
		t.Errorf("the model got the key %q", key)
	}
	s.do(click)
	if asked.Load() != "" {
		t.Error("the model was asked again for a selector that had been verified")
	}
	s.wantTold("first", "restyled", "reworded", "reworded")
}

func TestCheckoutIsFilledAndPaidWithTheRefsOfOneMap(t *testing.T) {
	s := show(t, `<form onsubmit="tell(how.textContent);return false"><label><input type=radio onchange="how.textContent='By courier'">Express</label>
		<p id=how>By post</p><button>Place order</button></form>`)
	s.do(`{"do":"check","ref":%d},{"do":"click","ref":%d}`, s.ref("Express", 0), s.ref("Place order", 0))
	s.wantTold("By courier")
}

func TestRefRefusesFormThatNowHoldsAnotherRecord(t *testing.T) {
	s := show(t, `<nav><button onclick="who.value='Ann'">Other</button></nav><h1>Edit user</h1>
		<form onsubmit="tell(who.value);return false"><label>Name <input id=who value=Bob></label><button>Delete user</button></form>`)
	s.refused("stale_ref", `{"do":"click","target":"Other"},{"do":"click","ref":%d}`, s.ref("Delete user", 0))
	s.wantTold()
}
