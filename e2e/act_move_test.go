package e2e

import "testing"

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
	play(t, []scenario{
		{"HTML5", native("50px"), drag, "", "task", "moved"},
		{"HTML5, to another screen", native("3000px"), drag, "", "task", "moved"},
		{"pointer", `<div id=t style="position:absolute;left:0;top:0;user-select:none" onpointerdown="setPointerCapture(event.pointerId)"
onpointermove="if(event.buttons)style.top=event.clientY+'px'" onpointerup="tell(event.clientX+','+event.clientY)">Task</div>`, `{"do":"drag","target":"Task","to":"30,300"}`, "", "30,300", "moved"},
		{"nothing to drag", `<p>Task</p><p>Done</p>`, drag, "", "", "nothing moved"},
		{"nowhere to drop", `<p>Task</p>`, drag, "not_found", "", ""},
	})
}
