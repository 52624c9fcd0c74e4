package extract

import (
	"strings"
	"testing"

	"example.com/porthole/internal/page/dom/domtest"
	"example.com/porthole/internal/page/structure/control"
)

func formsIn(t *testing.T, page string) []*Form {
	t.Helper()
	doc := domtest.ParseAt(t, "https://a.example/x/", page)
	return Forms(doc, control.Numbered(doc))
}

func TestFormsGiveLabelsOptionsAndRulesButNoPassword(t *testing.T) {
	forms := formsIn(t, `<form id=f action=go method=post aria-label=Join><input type=hidden name=token value=t>
		<label>Mail <input type=email name=m required pattern=".+" maxlength=40 value=a@b.c></label>
		<input type=password aria-label=Secret value=hunter2 minlength=8>
		<fieldset><legend>Size</legend><label><input type=radio name=s value=l checked> Large</label></fieldset>
		<button>Send</button></form>
		<label for=c>Land</label><select id=c form=f><option value=de>Germany<option value=fr selected>France</select>`)
	want := `[{"index":0,"name":"Join","action":"https://a.example/x/go","method":"POST","field_count":4,"fields":[` +
		`{"ref":1,"tag":"input","type":"email","label":"Mail","name":"m","value":"a@b.c","required":true,"pattern":".+","maxlength":40},` +
		`{"ref":2,"tag":"input","type":"password","label":"Secret","filled":true,"minlength":8},` +
		`{"ref":3,"tag":"input","type":"radio","label":"Large","group":"Size","name":"s","value":"l","checked":true},` +
		`{"ref":5,"tag":"select","type":"select","label":"Land","value":"fr","options":[{"value":"de","label":"Germany"},{"value":"fr","label":"France","selected":true}]}],` +
		`"buttons":[{"ref":4,"name":"Send"}]}]`
	if got := asJSON(t, forms); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestFieldsWithoutAFormElementAreGrouped(t *testing.T) {
	forms := formsIn(t, `<header><input placeholder=Search></header>
		<main><div><input placeholder=User></div><div role=checkbox aria-checked=true tabindex=0>Stay</div><button>Enter</button></main>`)
	if len(forms) != 2 || forms[1].FieldCount != 2 || forms[1].Method != "" || !forms[1].Fields[1].Checked || len(forms[1].Buttons) != 1 {
		t.Errorf("got %s", asJSON(t, forms))
	}
}

func TestListsKeepNestedListsApart(t *testing.T) {
	var got []string
	for _, list := range Lists(domtest.Parse(t, `<h2>Steps</h2><ol><li>Mix<ul><li>Eggs<li hidden>Salt</ul><li>Bake</ol><ul></ul>
		<nav><div role=list><p role=listitem>Home</div></nav><dl><dt>Size:<dd>3</dl><select aria-label=Tea><optgroup><option>Green</select>`)) {
		got = append(got, strings.Join([]string{list.Type, list.Label, list.Region, strings.Join(list.Items, ",")}, "/"))
	}
	if got, want := strings.Join(got, " "), "ordered/Steps//Mix,Bake unordered///Eggs unordered//nav/Home unordered///Size: 3 select/Tea//Green"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
