package e2e

import (
	"strings"
	"testing"
)

func TestTypeReadsTheFieldBack(t *testing.T) {
	field := func(attributes string) string { return `<label>Code <input ` + attributes + `></label>` }
	typing := func(value string) string { return `{"do":"type","target":"Code","value":"` + value + `"}` }
	const goButton, thenGo = `<button onclick="tell(c.value)">Go</button>`, `,{"do":"click","target":"Go"}`
	play(t, []scenario{
		{"maxlength", field(`maxlength=4`), typing("123456"), "value_rejected", "", `"1234" | maxlength`},
		{"filtered on input", field(`oninput="value=value.replace(/\D/g,'')"`), typing("a1b2"), "value_rejected", "", `"12"`},
		{"filtered by key", field(`onkeydown="return /\d/.test(event.key)"`), typing("12.50"), "value_rejected", "", `"1250"`},
		{"emptied a moment later", field(`oninput="setTimeout(()=>value='',200)"`), typing("abc"), "value_rejected", "", `holds ""`},
		{"cut as it is left", field(`id=c onblur="value=value.slice(0,3)"`) + goButton, typing("abcdef") + thenGo, "value_rejected", "", `"abc" | was not pressed`},
		{"clamped as it is left", field(`id=c onchange="value=Math.min(5,value)"`) + goButton, typing("9") + thenGo, "value_rejected", "", `"5"`},
		{"formatted as it is left", field(`id=c onblur="value=Number(value).toFixed(2)"`) + goButton, typing("5") + thenGo, "", "5.00", ""},
		{"emptied by the button itself", field(`id=c`) + `<button onmousedown="c.value=''" onclick="tell('cleared')">Go</button>`, typing("a") + thenGo, "", "cleared", ""},
		{"lines in an editor", `<div contenteditable aria-label=Code><p>old</p><p>text</p></div>`, typing(`one\ntwo\n\nthree`), "", "", "one two three"},
		{"letters in a number field", field(`type=number`), typing("abc"), "value_rejected", "", ""},
		{"formatted", field(`oninput="value=value.replace(/\D/g,'').replace(/(.{4})(?=.)/g,'$1 ')"`), typing("4242424242424242"), "", "", "4242 4242 4242 4242"},
		{"read-only", field(`readonly value=x`), typing("y"), "not_actionable", "", "read-only"},
		{"disabled", field(`disabled`), typing("y"), "not_actionable", "", "disabled"},
		{"a line break would submit", `<form action=/tell>` + field(``) + `</form>`, typing(`a\nb`), "value_rejected", "", "press"},
		{"a date in either order", field(`type=date value=2020-01-01`), typing("3/4/2024"), "value_rejected", "", "2024-04-03 | 2024-03-04"},
		{"a date that is none", field(`type=date value=2020-01-01`), typing("31/31/2024"), "value_rejected", "", "2020-01-01 | 2024-03-31"},
		{"a range off its steps", field(`type=range step=10 onchange="tell(value)"`), typing("37"), "value_rejected", "", "40"},
		{"a click that leaves the focus elsewhere", `<input autofocus aria-label=Other oninput="tell('other')">` + field(`onmousedown="return false" oninput="tell(value)"`), typing("y"), "", "y", ""},
		{"a field that sends the focus elsewhere", `<input id=o aria-label=Other oninput="tell('other')">` + field(`onfocus="o.focus()"`), typing("y"), "not_actionable", "", "focus"},
		{"not a field", `<button onclick="tell(1)">Code</button>`, typing("y"), "not_actionable", "", ""},
		{"a field that is drawn again on each key", `<div id=d oninput="event.target.setAttribute('value',event.target.value);d.innerHTML+=''">` + field(``) + `</div>`, typing("abc"), "value_rejected", "", `"a"`},
	})
}

func TestFormIsFilledInOneCall(t *testing.T) {
	s := show(t, `<form action=/tell><label>Name: <input name=a value=old></label><input name=b placeholder="Your city">
<table><tr><td>Postcode<td><input name=c></table><div>Notes</div><div><textarea name=d></textarea></div>
<label>Age <input name=e type=number></label><label>Land <select name=f><option>Peru<option value=fr>France</select></label>
<label><input type=checkbox name=g> Agree</label><label>Email <input name=h type=email value=x@y.z></label></form>
<script>$("form").append(Object.assign(document.createElement("button"),{textContent:"Send"}))</script>`)
	answer := s.do(`{"do":"type","target":"Name","value":"李雷 👩‍👩‍👧"},{"do":"type","target":"city","value":"Köln"},{"do":"type","target":"Postcode","value":"007"},
{"do":"type","target":"Notes","value":"a\nb"},{"do":"type","target":"Age","value":42},{"do":"select","target":"Land","value":"France"},
{"do":"check","target":"Agree"},{"do":"type","target":"Email","value":"A+b@c.de"},{"do":"press","value":"Enter"}`)
	wantText(t, answer, "URL: "+s.url+"/tell")
	s.wantTold("a=%E6%9D%8E%E9%9B%B7+%F0%9F%91%A9%E2%80%8D%F0%9F%91%A9%E2%80%8D%F0%9F%91%A7&b=K%C3%B6ln&c=007&d=a%0D%0Ab&e=42&f=fr&g=on&h=A%2Bb%40c.de")
}

func TestReactStateHasWhatWasTyped(t *testing.T) {
	s := show(t, withReact+`<script>mount(() => {
const [state, set] = useState({name: "Old", day: "", level: "0", note: "", size: "S", code: ["", "", "", ""]});
const bind = (key) => ({"aria-label": key, value: state[key], onChange: (e) => set({...state, [key]: e.target.value})});
const box = (digit, i) => h("input", {key: i, maxLength: 1, "aria-label": "Digit " + (i + 1), value: digit, onChange: (e) => {
  set({...state, code: state.code.with(i, e.target.value)}); setTimeout(() => e.target.nextSibling?.focus());}});
return h("div", null, h("input", bind("name")), h("input", {type: "date", ...bind("day")}), h("input", {type: "range", ...bind("level")}),
  h("select", bind("size"), h("option", null, "S"), h("option", null, "M")), h("div", null, state.code.map(box)),
  h("div", {contentEditable: true, "aria-label": "note", onInput: (e) => set({...state, note: e.target.innerText})}),
  h("button", {onClick: () => tell(Object.values(state).join("/"))}, "Save"));
})</script>`)
	long := strings.Repeat("word ", 30) + "end"
	s.do(`{"do":"type","target":"name","value":""},{"do":"type","target":"day","value":"2024-02-29"},{"do":"type","target":"level","value":70},
{"do":"type","target":"note","value":"first"},{"do":"type","target":"note","value":%q},{"do":"select","target":"size","value":"M"},
{"do":"type","target":"Digit 1","value":"4821"},{"do":"click","target":"Save"}`, long)
	s.refused("value_rejected", `{"do":"type","target":"Digit 1","value":"123456"}`)
	s.wantTold("/2024-02-29/70/" + long + "/M/4,8,2,1")
}

func TestTypingFollowsThePage(t *testing.T) {
	play(t, []scenario{
		{"a code that sends itself", `<form action=/tell oninput="if([...this].every(b=>b.value))submit()"><input name=a maxlength=1 aria-label=Code><input name=b maxlength=1></form>`,
			`{"do":"type","target":"Code","value":"73"}`, "", "a=7&b=3", ""},
		{"parts of a phone number", `<input aria-label=Phone maxlength=3 oninput="if(value.length==3)b.focus()"><input id=b maxlength=4 oninput="if(value.length==4)tell(value)">`,
			`{"do":"type","target":"Phone","value":"5551234"}`, "", "1234", "across 2 fields"},
		{"a slider of the page's own", `<div role=slider tabindex=0 aria-label=Volume aria-valuenow=10 style="width:99px;height:9px"
			onkeydown="ariaValueNow=+ariaValueNow+(event.key=='ArrowRight'?5:-5);if(ariaValueNow==40)tell(40)"></div>`, `{"do":"type","target":"Volume","value":40}`, "", "40", ""},
		{"chords", `<input aria-label=Text value=abc onkeydown="if(event.key=='K')tell([event.ctrlKey,event.shiftKey,event.code])" oninput="tell('='+value)">`,
			`{"do":"press","target":"Text","value":"Control+a"},{"do":"press","value":"x"},{"do":"press","value":"ctrl+shift+k"}`, "", "=x | true,true,KeyK", ""},
	})
}

func TestShoelaceFormIsFilledThroughItsShadowRoots(t *testing.T) {
	s := show(t, withShoelace+`<form onsubmit="event.preventDefault();const sent=new URLSearchParams(new FormData(this));sent.sort();if(this.checkValidity())tell(sent)">
<sl-input name=a label=Name required></sl-input><sl-select name=b label=Pet><sl-option value=cat>Cat</sl-option><sl-option value=dog>Dog</sl-option><sl-option value=eel disabled>Eel</sl-option></sl-select>
<sl-select name=c label=Days multiple><sl-option value=mo>Monday</sl-option><sl-option value=tu>Tuesday</sl-option></sl-select>
<sl-checkbox name=d>Agree</sl-checkbox><sl-switch name=e>Alerts</sl-switch>
<sl-radio-group name=f label=Size><sl-radio value=s>Small</sl-radio><sl-radio value=l>Large</sl-radio></sl-radio-group><sl-button type=submit>Send</sl-button></form>`)
	wantText(t, s.do(`{"do":"wait","target":"Name"},{"do":"click","target":"Send"}`), "validation")
	wantText(t, s.refused("not_actionable", `{"do":"select","target":"Pet","value":"Eel"}`), "disabled")
	s.do(`{"do":"type","target":"Name","value":"Ann"},{"do":"select","target":"Pet","value":"Dog"},{"do":"select","target":"Days","values":["Monday","Tuesday"]},
{"do":"check","target":"Agree"},{"do":"check","target":"Alerts"},{"do":"check","target":"Large"},{"do":"click","target":"Send"}`)
	s.wantTold("a=Ann&b=dog&c=mo&c=tu&d=on&e=on&f=l")
}
