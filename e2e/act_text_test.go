package e2e

import (
	"regexp"
	"strings"
	"testing"
)

func TestPointerGoesToTheTextThatWasNamed(t *testing.T) {
	const (
		shape = `<svg width=300 height=80><rect width=200 height=40 fill=pink ondblclick="tell('shape')" /><text y=25 pointer-events=none>Sort orders</text></svg>`
		label = `<div style="height:60px" onclick="tell('area')"></div><p style="margin-top:-50px;pointer-events:none">North field</p>`
	)
	play(t, []scenario{
		{"one listener for many cells", `<div onclick="tell(event.target.textContent)"><b>Bolt</b> <b>Anchor</b> <b>Clamp nut</b></div>`, `{"do":"click","target":"nut"}`, "", "Clamp nut", ""},
		{"a label in a drawing", shape, `{"do":"double_click","target":"Sort orders"}`, "", "shape", ""},
		{"a label over an area", label, `{"do":"click","target":"North field"}`, "", "area", ""},
		{"a label under a backdrop", `<div style="position:fixed;inset:0"></div>` + label, `{"do":"click","target":"North field"}`, "not_actionable", "", "covered"},
		{"a later slide", `<div id=c style="width:200px;overflow:hidden"><div style="display:flex;gap:400px;transform:translateX(0)"><p>First</p><button onclick="tell('bought')">Buy</button></div></div>
<button onclick="tell(c.scrollLeft)">Measure</button>`, `{"do":"click","target":"Buy"},{"do":"click","target":"Measure"}`, "", "bought | 0", ""},
	})
}

func TestAmbiguousTextsCanBeChosenByRef(t *testing.T) {
	s := show(t, `<table><tr><td>Bolt<td>Graz<tr><td>Clamp<td>Graz</table>
<script>onclick = ({target}) => { tell(target.previousSibling.textContent); target.previousSibling.textContent = "Nut" }</script>`)
	refusal := s.refused("ambiguous", `{"do":"click","target":"Graz"}`)
	second := regexp.MustCompile(`@(\d+) cell "Graz" in "Clamp`).FindStringSubmatch(refusal)
	if second == nil {
		t.Fatalf("no ref for the second cell in:\n%s", refusal)
	}
	s.do(`{"do":"click","ref":%s}`, second[1])
	s.refused("stale_ref", `{"do":"click","ref":%s}`, second[1])
	s.wantTold("Clamp")
}

func TestTickIsReadBackFromARowThatIsDrawnAgain(t *testing.T) {
	s := show(t, `<table><tr><td>Bolt<td><input type=checkbox aria-label=Off>
<tr><td>Nut<td><input type=checkbox aria-label=Off onclick="outerHTML='<input type=checkbox aria-label=On checked>'"></table>`)
	if answer := s.do(`{"do":"check","target":"Nut"}`); strings.Contains(answer, "unconfirmed") {
		t.Errorf("the tick was not read back:\n%s", answer)
	}
}
