package e2e

import (
	"fmt"
	"testing"

	"example.com/porthole"
)

func TestTypeAddsToTextAndTypesAtTheCaret(t *testing.T) {
	const save, thenSave = `<button onclick="tell(f.value??f.innerText)">Save</button>`, `,{"do":"click","target":"Save"}`
	const line, rich = `<label>Note <input id=f value="one two one"></label>` + save, `<div id=f contenteditable aria-label=Note style="white-space:pre-wrap">one t<b>w</b>o three</div>` + save
	play(t, []scenario{
		{"append", line, `{"do":"type","target":"Note","value":" more","append":true}` + thenSave, "", "one two one more", ""},
		{"over a phrase across markup", rich, `{"do":"select_text","value":"two"},{"do":"type","value":"2"}` + thenSave, "", "one 2 three", ""},
		{"a phrase that stands twice", line, `{"do":"select_text","value":"one"}`, "ambiguous", "", "2 places"},
		{"a phrase by its passage", line, `{"do":"select_text","value":"one","text":"two one"},{"do":"type","value":"1"}` + thenSave, "", "one two 1", ""},
		{"beside a value", line, `{"do":"click","target":"Note"},{"do":"press","value":"End"},{"do":"type","value":"s"}` + thenSave, "", "one two ones", `kept "one two one"`},
		{"a field that a script fills is not where the text went", line + `<input id=g><script>f.oninput=()=>{g.value='x';g.dispatchEvent(new Event('input',{bubbles:true}))}</script>`,
			`{"do":"type","target":"Note","value":"new"}` + thenSave, "", "new", ""},
		{"no field has the focus", `<body onkeydown="tell(event.key)">Inbox`, `{"do":"type","value":"e"}`, "not_actionable", "", "focus"},
		{"an invisible field behind a box", `<div style="cursor:text" onclick="f.focus()">Shell</div><input id=f style="opacity:0;width:0" oninput="if(value=='ls')tell(value)">`,
			`{"do":"type","target":"Shell","value":"ls"}`, "", "ls", ""},
	})
}

func TestLabelOfABlockEditorMeansAllItsBlocks(t *testing.T) {
	const page = `<label>Body</label><div id=d onkeydown="if(event.key=='Backspace'&&!event.target.textContent&&event.target.parentNode.previousSibling)event.target.parentNode.remove()"
><div><div contenteditable>one</div></div><div><div contenteditable>two</div></div></div><label>Other</label><div><div contenteditable>kept</div></div>
<button onclick="tell([...document.querySelectorAll('[contenteditable]')].map(b=>b.textContent))">Save</button>`
	play(t, []scenario{
		{"replace", page, `{"do":"type","target":"Body","value":"new"},{"do":"click","target":"Save"}`, "", "new,kept", ""},
		{"append", page, `{"do":"type","target":"Body","value":"!","append":true},{"do":"click","target":"Save"}`, "", "one,two!,kept", ""},
	})
}

func TestTextReachesAFieldWithoutSizeThatHasTheFocus(t *testing.T) {
	const page = `<p onclick="hidden_field.focus()" style="cursor:text">Prompt</p>
<input id=hidden_field style="width:0;height:0;border:0;padding:0" onkeydown="event.key=='Enter'&&tell(value)">`
	play(t, []scenario{{"through what is shown", page, `{"do":"type","target":"Prompt","value":"ls -l"},{"do":"press","value":"Enter"}`, "", "ls -l", ""}})
}

func TestSaveWaitsForAFieldThatStoresLate(t *testing.T) {
	play(t, []scenario{{"on a timer", `<label>Note <input onblur="setTimeout(()=>window.kept=value,50)"></label><button onclick="tell(window.kept)">Save</button>`,
		`{"do":"type","target":"Note","value":"new"},{"do":"click","target":"Save"}`, "", "new", ""}})
}

func TestFindGivesAValueWithItsLinesAndIndents(t *testing.T) {
	s := show(t, "<textarea aria-label=Config>ports:\n  - 80\n  - 443</textarea>")
	for lines, want := range map[string]string{"": "ports:\n  - 80\n  - 443", "line:3": "lines 3-3 of 3:\n  - 443"} {
		found, err := s.client.Find(t.Context(), porthole.FindRequest{Query: fmt.Sprintf("id:%d %s", s.ref("Config", 0), lines)})
		if err != nil {
			t.Fatal(err)
		}
		wantText(t, found.Text, want)
	}
}
