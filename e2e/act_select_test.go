package e2e

import "testing"

func TestSelectInNativeLists(t *testing.T) {
	const sizes = `<label>Size <select onchange="tell(value)"><option value="">Choose<option value=s>Small<option value=l>Large<option value=xl disabled>Huge<option value=t>Large, tall</select></label>`
	choosing := func(value string) string { return `{"do":"select","target":"Size","value":"` + value + `"}` }
	play(t, []scenario{
		{"by label and by value", sizes, choosing("Large") + "," + choosing("s"), "", "l | s", "Small"},
		{"disabled option", sizes, choosing("Huge"), "not_actionable", "", "disabled"},
		{"no such option", sizes, choosing("Medium"), "not_found", "", `"Small"`},
		{"several match", sizes, choosing("Lar"), "ambiguous", "", "Large, tall"},
		{"put back by the page", `<select aria-label=Size onchange="selectedIndex=0"><option>Small<option>Large</select>`, choosing("Large"), "value_rejected", "", `"Small"`},
		{"several at once", `<select multiple aria-label=Size onchange="tell([...selectedOptions].map(o=>o.text))"><option selected>A<option>B<option>C</select>`,
			`{"do":"select","target":"Size","values":["B","C"]}`, "", "B,C", ""},
		{"radios", `<fieldset onchange="tell(event.target.value)"><legend>Size</legend><label><input type=radio name=s value=s>Small</label><label><input type=radio name=s value=l>Large</label></fieldset>`,
			choosing("Large"), "", "l", ""},
	})
}

func TestSelectInDropdownsOfThePagesOwn(t *testing.T) {
	const countries = `{"do":"select","target":"Country","value":"Peru"}`
	aria := func(onPick string) string {
		return `<p>Peru</p><div id=c role=combobox aria-label=Country tabindex=0 onclick="l.hidden=!l.hidden">Choose</div>
<ul id=l role=listbox hidden onclick="hidden=true;` + onPick + `"><li role=option>Chile<li role=option>Peru</ul>`
	}
	const suggest = `<label>City <input id=q autocomplete=off oninput="clearTimeout(window.t);t=setTimeout(async()=>{await fetch('/slow?100ms');
l.innerHTML=['Paris, France','Paris, Texas','Parma, Italy'].filter(c=>c.startsWith(value)).map(c=>'<div>'+c+'</div>').join('')||'<div>No results for '+value+'</div>'},200)"></label>
<div id=l onmousedown="q.value=event.target.textContent;tell(q.value);innerHTML=''"></div>`
	play(t, []scenario{
		{"with roles", aria("c.textContent=event.target.textContent;tell(c.textContent)"), countries, "", "Peru", ""},
		{"that ignores the pick", aria(""), countries, "value_rejected", "", "Choose"},
		{"that lacks the option", aria(""), `{"do":"select","target":"Country","value":"Mali"}`, "not_found", "", `"Chile"`},
		{"of bare elements", `<span>Country</span><div><div id=c onclick="l.hidden=!l.hidden">Choose</div><div id=l hidden onclick="hidden=true;tell(c.textContent=event.target.textContent)"><div>Chile</div><div>Peru</div></div></div>`,
			countries, "", "Peru", ""},
		{"that draws only the options in view", `<button id=c aria-haspopup=listbox onclick="l.hidden=false;draw()">Country</button>
<div id=l role=listbox hidden style="height:100px;overflow:auto;position:relative" onscroll="draw()" onclick="hidden=true;tell(c.textContent=event.target.textContent)"><div id=v style="height:800px"></div></div>
<script>const draw=()=>{const at=Math.floor(l.scrollTop/20);v.innerHTML=[0,1,2,3,4,5].map(i=>at+i).filter(i=>i<40).map(i=>'<div role=option style="position:absolute;top:'+i*20+'px">'+(i==30?'Peru':'Land '+i)+'</div>').join('')}</script>`,
			countries, "", "Peru", ""},
		{"autocomplete", suggest, `{"do":"select","target":"City","value":"Parma"}`, "", "Parma, Italy", ""},
		{"autocomplete with two matches", suggest, `{"do":"select","target":"City","value":"Paris"}`, "ambiguous", "", "Texas"},
		{"autocomplete with none", suggest, `{"do":"select","target":"City","value":"Oslo"}`, "not_found", "", ""},
	})
}
