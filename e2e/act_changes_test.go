package e2e

import (
	"strings"
	"testing"
)

func TestChangesNameTheRightThing(t *testing.T) {
	const board = `<style>section{float:left;width:200px;height:200px}</style>
<section><h2>Waiting</h2><div id=c draggable=true><p>Mend the printer<p>Filed by the desk<p>Due on Friday</div></section>
<section ondragover="return false" ondrop="this.append(c)"><h2>Started</h2></section>`
	const flash = `<div id=box><p style="text-transform:uppercase">Late orders are refunded</p></div>`
	const list = `<div id=list role=listbox hidden><p role=option>Apple<p role=option>Pear</div><p id=out></p>`
	for _, one := range []struct{ name, page, steps, says, never string }{
		{"a dragged card", board, `{"do":"drag","target":"Mend the printer","to":"Started"}`, `(moved from "Waiting" to "Started")`, "~ ##"},
		{"a chosen button", `<button onclick="className='selected'">Go</button><button>Stay</button>`, clickGo, "button Go selected]", "no change"},
		{"a tick taken off", `<button class=checked onclick="className=''">Go</button><button>Stay</button>`, `{"do":"uncheck","target":"Go"}`, "(was checked)", "still"},
		{"a password that the page shows", `<p>Use Zr8kq3w to try it</p><input type=password aria-label=Key>`, `{"do":"type","target":"Key","value":"Zr8kq3w"}`, "(was empty)", "to try it"},
		{"a notice among lasting text", flash + goButton("box.className='busy';const p=document.createElement('p');p.append('Copied');box.append(p);setTimeout(()=>p.remove(),300)"),
			clickGo, "shown briefly: Copied", "REFUNDED"},
		{"a label for screen readers", `<p id=out></p>` + goButton("out.innerHTML='<b style=position:absolute;width:1px;height:1px;overflow:hidden>Actions</b>Upload';setTimeout(()=>out.firstChild.after('Drop '),300)"),
			clickGo, "+ Drop Upload", "Actions"},
		{"a list that opened and closed", list + goButton("$('#list').hidden=false;setTimeout(()=>{$('#list').hidden=true;out.append('Chosen')},300)"), clickGo, "+ Chosen", "Pear"},
	} {
		t.Run(one.name, func(t *testing.T) {
			answer := show(t, one.page).do("%s", one.steps)
			wantText(t, answer, one.says)
			wantNoText(t, answer, one.never)
		})
	}
}

func TestTickersTakeOneLineOfAnAnswer(t *testing.T) {
	s := show(t, `<div id=funds></div><p id=out></p>`+goButton("fetch('/slow?300ms').then(()=>out.append('Saved'))")+`<script>let n=0;
funds.innerHTML=[..."ABCDEFGHIJKL"].map(name=>"<p>Fund "+name+" <b>0</b>").join("");
setInterval(()=>{n++;for(const b of funds.querySelectorAll("b"))b.textContent=n;if(n==20)tell("ticked")},100)</script>`)
	s.wantTold("ticked")
	answer := s.do(clickGo)
	wantText(t, answer, "+ Saved")
	if strings.Count(answer, "changing by itself") != 1 || strings.Contains(answer, "Fund L") {
		t.Errorf("the prices take more than a line of:\n%s", answer)
	}
}

func TestRefOfAStepperSurvivesItsNumber(t *testing.T) {
	s := show(t, `<div><span><input id=n aria-label=Adults value=1><button class=icon-arrow onclick="tell(++n.value)"></button><button class=icon-arrow></button></span></div>
<div><div><button onclick="tell(++h.textContent)">Up</button><p id=h>10</p><button onclick="tell(--h.textContent)">Down</button></div>
<div><button>Up</button><p>30</p><button>Down</button></div></div>`)
	arrow := s.last.Actions[1].Ref
	s.do(strings.Repeat(clickRef+",", 4)+clickRef, arrow, arrow, s.ref("Up", 0), s.ref("Up", 0), s.ref("Down", 0))
	s.wantTold("2", "3", "11", "12", "11")
}
