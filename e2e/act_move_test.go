package e2e

import (
	"strings"
	"testing"
)

func TestScrollMovesTheRightThing(t *testing.T) {
	const down = `{"do":"scroll","value":"down"}`
	const app = `<body style="margin:0;display:flex;height:100vh;overflow:hidden">
<nav style="width:200px;overflow:auto" onscroll="tell('nav')"><p style="height:3000px">Folders</p></nav>
<main style="flex:1;overflow:auto" onscroll="tell('main')"><p style="height:3000px">Messages</p><button>Last</button></main>`
	play(t, []scenario{
		{"the page", `<p style="height:3000px">Long</p><script>onscroll=()=>tell(scrollY)</script>`, `{"do":"scroll","value":250},{"do":"scroll","value":"-50"}`, "", "250 | 200", "moved 250 px"},
		{"an inner pane", app, down, "", "main", "moved"},
		{"a named pane", app, `{"do":"scroll","target":"Folders","value":"bottom"}`, "", "nav", "the bottom"},
		{"an element into view", app, `{"do":"scroll","target":"Last"}`, "", "main", ""},
		{"at the end", app, `{"do":"scroll","value":"up"}`, "", "", "nothing moved"},
		{"a short page", `<p>Short</p>`, down, "", "", "nothing moved"},
		{"sideways", `<div style="overflow:auto" onscroll="tell('across')"><p style="width:5000px">Wide</p></div>`, `{"do":"scroll","value":"right"}`, "", "across", ""},
		{"an open dialog", `<p style="height:3000px">Long</p><dialog style="height:200px" onscroll="tell('dialog')"><p style="height:900px">Terms</p></dialog><script>$("dialog").showModal()</script>`, down, "", "dialog", ""},
		{"more loads at the end", `<p style="height:3000px">Long</p><p id=end>End</p><script>new IntersectionObserver(([e])=>e.isIntersecting&&fetch("/slow?200ms").then(()=>end.textContent="Second batch")).observe(end)</script>`,
			`{"do":"scroll","value":"bottom"}`, "", "", "Second batch"},
	})
}

func TestDragAndDrop(t *testing.T) {
	const drag = `{"do":"drag","target":"Task","to":"Done"}`
	native := func(gap string) string {
		return `<div id=t draggable=true ondragstart="event.dataTransfer.setData('text','task')">Task</div><div style="height:` + gap + `"></div>
<div style="height:80px" ondragover="event.preventDefault()" ondrop="tell(event.dataTransfer.getData('text'));this.append(t)">Done</div>`
	}
	// Its items make room once the pointer is past their middle. onDrop runs before the order is told.
	sortable := func(onDrop string) string {
		return `<style>section{float:left;width:200px;user-select:none}ul{min-height:200px}li{padding:10px}</style>
<section><h2>To do</h2><ul><li>Ann<li>Bob<li>Cy</ul></section><section><h2>Done</h2><ul></ul></section><script>let held;
onpointerdown = (e) => { held = e.target.closest("li") };
onpointermove = ({target, y}) => {
  if (!held || target === held) return;
  const {top, height} = target.getBoundingClientRect();
  if (target.matches("li")) target[y > top + height / 2 ? "after" : "before"](held);
  else if (target.matches("ul") && !target.contains(held)) target.append(held);
};
onpointerup = () => { ` + onDrop + `; held = null; tell([...document.querySelectorAll("ul")].map((l) => [...l.children].map((i) => i.textContent)).join("/")) }</script>`
	}
	// Each drop draws the whole board again, with the counts in its titles.
	const redrawn = `<div id=board style="display:flex;gap:40px"></div><script>const lists = {"Sprint 1": ["Ann", "Bob"], "Sprint 2": ["Cy"]}; let held;
const draw = () => board.innerHTML = Object.entries(lists).map(([title, cards]) => "<div class=column data-title='" + title + "'><h2>" + title + " (" + cards.length + ")</h2>" +
  cards.map((card) => "<div class=card draggable=true style=padding:20px>" + card + "</div>").join("") + "</div>").join("");
draw();
ondragstart = (e) => { held = e.target.textContent };
ondragover = (e) => e.preventDefault();
ondrop = (e) => {
  for (const title in lists) lists[title] = lists[title].filter((card) => card !== held);
  lists[e.target.closest(".column").dataset.title].push(held);
  draw();
  tell(Object.values(lists).join("/"));
}</script>`
	t.Run("on a board that is drawn again", func(t *testing.T) {
		result := show(t, redrawn).act(`{"do":"drag","target":"Bob","to":"Sprint 2 (1)"}`)
		wantText(t, result.Text, `is now in "Sprint 2 (2)" after "Cy"`, `Bob] (moved from "Sprint 1 (2)" to "Sprint 2 (2)" after "Cy")`)
		wantOutcomes(t, result, "confirmed")
	})
	play(t, []scenario{
		{"HTML5", native("50px"), drag, "", "task", "moved"},
		{"HTML5, to another screen", native("3000px"), drag, "", "task", "moved"},
		{"pointer", `<div id=t style="position:absolute;left:0;top:0;user-select:none" onpointerdown="setPointerCapture(event.pointerId)"
onpointermove="if(event.buttons)style.top=event.clientY+'px'" onpointerup="tell(event.clientX+','+event.clientY)">Task</div>`, `{"do":"drag","target":"Task","to":"30,300"}`, "", "30,300", "moved"},
		{"down a list", sortable(""), `{"do":"drag","target":"Ann","to":"Bob"}`, "", "Bob,Ann,Cy/", `is now after "Bob"`},
		{"before an item", sortable(""), `{"do":"drag","target":"Cy","position":"before","to":"Ann"}`, "", "Cy,Ann,Bob/", `is now before "Ann"`},
		{"to an empty column", sortable(""), `{"do":"drag","target":"Bob","to":"Done"}`, "", "Ann,Cy/Bob", `is now in "Done"`},
		{"to a column whose header is built like its list", strings.NewReplacer("<h2>", "<ul class=box style=min-height:0>", "</h2><ul>", "</ul><ul class='box cards'>").Replace(sortable("")),
			`{"do":"drag","target":"Bob","to":"Done"}`, "", "/Ann,Cy//Bob", `is now in "Done"`},
		{"where it already is", sortable(""), `{"do":"drag","target":"Ann","position":"before","to":"Bob"}`, "", "", "was already before"},
		{"put elsewhere by the page", sortable("held.parentNode.append(held)"), `{"do":"drag","target":"Ann","to":"Bob"}`, "value_rejected", "Bob,Cy,Ann/", `is now after "Cy"`},
		{"put back by the page", sortable(`$("ul").prepend(held);held.className="seen"`), `{"do":"drag","target":"Ann","to":"Done"}`, "", "Ann,Bob,Cy/", "unconfirmed | is where it was"},
		{"from port to port", `<svg width=500 height=100 onmouseup="tell(event.target.id);this.insertAdjacentHTML('beforeend','<line x1=100 x2=300 y1=15 y2=15 stroke=red />')"><g><rect width=100 height=30 /><rect x=95 y=10 width=10 height=10 cursor=crosshair /><text y=20>Fetch</text></g>
<g><rect x=300 width=100 height=30 /><rect id=in x=295 y=10 width=10 height=10 cursor=crosshair /><text x=320 y=20>Store</text></g></svg>`,
			`{"do":"drag","target":"right port of Fetch","to":"left port of Store"}`, "", "in", "a line now joins"},
		{"nothing to drag", `<p>Task</p><p>Done</p>`, drag, "", "", "nothing moved"},
		{"nowhere to drop", `<p>Task</p>`, drag, "not_found", "", ""},
	})
}
