package flow

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"example.com/porthole/internal/browser/action"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/session/journal"
)

func mustParse(t *testing.T, text string) *Flow {
	t.Helper()
	f, err := Parse(text, "job")
	if err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return f
}

func saved(t *testing.T, params []string, steps ...journal.Step) *Flow {
	t.Helper()
	text, _, err := FileOf(steps, params, func(text string) string { return text })
	if err != nil {
		t.Fatal(err)
	}
	return mustParse(t, text)
}

func filled(t *testing.T, f *Flow, given map[string]string) []Step {
	t.Helper()
	values, err := f.Values(given)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := f.Fill(values)
	if err != nil {
		t.Fatal(err)
	}
	return steps
}

func on(do, value string, element locator.Description) journal.Step {
	step := journal.Plain(do, value)
	step.Element = &element
	return step
}

func TestAnyTextComesBackFromTheFileAsItWas(t *testing.T) {
	for _, text := range []string{
		"", " a ", "007", "1.10", "no", "null", "~", "a: b", "a #b", "a:", "- a", "? a", "*a", "&a", "!a", "{{PIN}}", "[a]", "'a'", `"a"`, `a\nb`, "a\n  b\n\n", "a\r\nb\t",
		"${a}", "$${a}", "${*}", "$", "|", "---", "2024-03-31", "é\u00a0\u2028\u0085😀", "\x1b[2J",
	} {
		step := filled(t, saved(t, nil, on("type", text, locator.Description{Locator: locator.Locator{Role: "textbox", Name: text, Hints: locator.Hints{By: text}}})), nil)[0]
		if step.Act.Value != text || step.Element.Name != text || step.Element.Hints.By != text {
			t.Errorf("%q came back as %q in %+v", text, step.Act.Value, step.Element)
		}
	}
}

func TestParametersStandInValuesAddressesAndRows(t *testing.T) {
	row := locator.Description{
		Locator: locator.Locator{Role: "button", Name: "Cancel", Within: []string{"#1041"}}, InList: true,
		Texts: []locator.Text{{Text: "#1041", Unique: true}, {Text: "Ada Lee — 2 nights", Unique: true}},
	}
	line := locator.Description{Locator: locator.Locator{Role: "textbox", Name: "Line 1"}}
	f := saved(t, []string{"guest=Ada Lee", "count=1", "price=250"},
		journal.Plain("goto", "http://127.0.0.1:1/guests/Ada%20Lee?q=Ada+Lee&page=1"),
		on("type", "1", line), on("type", "For Ada Lee, not Ada Leeds: $250", line), on("click", "", row))

	steps := filled(t, f, map[string]string{"GUEST": "../B&o", "count": "3", "price": "9"})

	got := []string{steps[0].Act.Value, steps[1].Element.Name, steps[1].Act.Value, steps[2].Act.Value, locator.Show(strings.Join(steps[3].Element.Within, "|"))}
	want := []string{"http://127.0.0.1:1/guests/..%2FB&o?q=..%2FB%26o&page=1", "Line 1", "3", "For ../B&o, not Ada Leeds: $9", "../B&o — …"}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := f.Fill(map[string]string{"guest": " "}); err == nil {
		t.Error("an empty value may name a row")
	}
}

func TestRowsTextKeepsWhatBoundsItsParameter(t *testing.T) {
	for text, want := range map[string]string{
		"Ann (Site Admin)":   "${guest} (${*}",
		"Ann #12 Graz":       "${guest} #${*}",
		"Ann Graz Austria":   "${guest} ${*}",
		"Stay of Ann in May": "${*} of ${guest} in ${*}",
	} {
		row := locator.Description{Locator: locator.Locator{Role: "button", Name: "Remove", Within: []string{text}}, Named: true, InList: true}

		if got := saved(t, []string{"guest=Ann"}, on("click", "", row)).Steps[0].Element.Within[0]; got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestQuestionFitsOtherRecordsButNoOtherQuestion(t *testing.T) {
	row := locator.Description{Locator: locator.Locator{Role: "button", Name: "Delete"}, InList: true, Texts: []locator.Text{{Text: "Ada", Unique: true}, {Text: "staff"}}}
	for _, c := range []struct{ saved, same, other string }{
		{"Delete Ada?", "Delete Bo?", "Delete Bob?"},
		{`Delete "Ada" (3 orders, Leeds)?`, `Delete "Bo"`, `Delete "Cy" (3 orders, Leeds)?`},
		{"Delete staff account ada@example.com?", "Delete guest account b@example.com?", "Close all accounts?"},
		{"Are you sure you want to archive it?", "Are you sure you want to archive it?", "Are you sure you want to delete it?"},
		{"Delete order 41 of May?", "Delete order 7 of June?", "Delete all orders?"},
	} {
		answer := journal.Plain("dialog", "accept")
		answer.Question = c.saved
		asks := filled(t, saved(t, []string{"guest=Ada"}, on("click", "", row), answer), map[string]string{"guest": "Bo"})[0].Caused.Asks
		if !locator.Matches(asks, c.same) || locator.Matches(asks, c.other) {
			t.Errorf("%q became %q", c.saved, locator.Show(asks))
		}
	}
}

func TestInputThatWasTurnedDownIsNotSaved(t *testing.T) {
	send := on("click", "", locator.Description{Locator: locator.Locator{Role: "button", Name: "Send"}})
	refused, idle := send, send
	refused.Refused, send.Sent = true, []action.Write{{Method: "POST", URL: "http://inn.example/stays/12", Status: 302}}

	f := saved(t, nil, refused, idle, send)

	if len(f.Steps) != 1 || !reflect.DeepEqual(f.Steps[0].Caused.Sent, []string{"POST /stays/${*} 302"}) {
		t.Errorf("got %+v", f.Steps)
	}
}

func TestRefusalThatIsSavedIsPointedOut(t *testing.T) {
	refused := on("click", "", locator.Description{Locator: locator.Locator{Role: "button", Name: "Send"}})
	refused.Refused = true

	for next, want := range map[string]int{"reload": 1, "expect": 0} {
		last := on("click", "", locator.Description{Locator: locator.Locator{Role: "link", Name: "Home"}})
		f, notes, err := compile([]journal.Step{refused, journal.Plain(next, ""), last}, nil, func(text string) string { return text })
		if err != nil || !f.Steps[0].Caused.Refusal || len(notes) != want {
			t.Errorf("before %s: got %+v, %q, %v", next, f, notes, err)
		}
	}
}

func TestLinesThatShowedBeforeAWriteWasAnsweredAreNotItsEffect(t *testing.T) {
	send := on("click", "", locator.Description{Locator: locator.Locator{Role: "button", Name: "Send"}})
	send.Sent, send.Appeared = []action.Write{{Method: "POST", URL: "http://inn.example/stays"}}, []locator.Line{{Text: "The news cannot be loaded"}}

	if got := saved(t, nil, send).Steps[0].Caused; !reflect.DeepEqual(got, action.Effect{Sent: []string{"POST /stays"}}) {
		t.Errorf("got %+v", got)
	}
}

func TestWrongFileIsRefusedWithItsLine(t *testing.T) {
	const start = "version: 1\nsteps:\n  - do: reload\n"
	for text, want := range map[string]string{
		"":                                    "line 1: it is empty",
		"steps: []":                           "line 1: it has no version",
		"version: 2\nsteps: 7":                "written by a newer porthole",
		"version: 1\nstep: []":                `line 2: a flow has no key "step"`,
		start + "  - do: clik":                `line 4: the step has "clik" for do`,
		start + "  - do: click":               "line 4: the step (click) needs an element",
		start + "  - click":                   "line 4: a step must be keys",
		start + "   value: 'a":                "line 4",
		start + "    ref: 3":                  "line 4: a ref lasts",
		start + "    timeout: soon":           "line 4: timeout must be a number",
		start + "    do: back":                "line 4",
		start + "  - do: type\n    target: A": "line 4: a type step needs a value",
		start + "  - do: type\n    target: A\n    value: {{PIN}}": "line 6",
		start + "  - do: goto\n    value: ${site}":                "line 4: ${site} is not among the params",
		start + "  - do: read\n  - do: back":                      "line 4: read gives the flow's result",
	} {
		if _, err := Parse(text, "job"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

var twoParams = &Flow{Params: []Param{{Name: "guest"}, {Name: "room_no"}}}

func TestRowsAreReadAsSpreadsheetsSaveThem(t *testing.T) {
	want := []map[string]string{{"guest": "Lee, Ann", "room_no": "007"}, {"guest": "Zoë", "room_no": ""}}
	for _, text := range []string{
		"guest,room_no\n\"Lee, Ann\",007\nZoë,\n",
		"\ufeffRoom No;Note;GUEST\r\n007;x;Lee, Ann\r\n;;\r\n;;Zoë",
		"sep=|\nguest|room_no\rLee, Ann|007\rZoë|\r",
		"Guests of \"March\"\t\n\n Guest \tRoom-No\t\nLee, Ann\t007\t\nZoë\t\t\n",
	} {
		rows, err := twoParams.ReadRows(tempFile(t, text), nil)
		if err != nil || len(rows) != 2 || !reflect.DeepEqual([]map[string]string{rows[0].Values, rows[1].Values}, want) {
			t.Errorf("%q gave %v, %v", text, rows, err)
		}
	}
	for text, want := range map[string]string{
		"guest,room_no\nAda,1\nTotal,1\n": "line 3 is the table's total",
		"guest,room\nAda,1\n":             "no column headed room_no",
		"guest,room_no\nLee, Ann,1\n":     "line 2 has 3 cells",
		"guest,room_no\nAda,1\nBo\n":      "line 3 ends before",
		"guest,room_no\n\"Ada,1\nBo,2\n":  "line 2",
		"guest,room_no\nZo\xeb,1\n":       "line 2 is not text in UTF-8",
		"guest,room_no,Guest\na,1,b\n":    "2 columns headed guest",
	} {
		if _, err := twoParams.ReadRows(tempFile(t, text), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %q", text, err, want)
		}
	}
}

func TestRowWhoseLineWasTornStaysUnknown(t *testing.T) {
	ada := Row{Values: map[string]string{"guest": "Ada"}}
	lines := twoParams.Lines("job", []Row{ada, ada})
	path := tempFile(t, `{"v":1,"key":"`+lines[0].Key+`","flow":"job","row":1,"status":"o`)
	for range 2 {
		ledger, err := OpenLedger(path, "job")
		if err != nil {
			t.Fatal(err)
		}
		first, _ := ledger.Known(lines[0].Key)
		if _, known := ledger.Known(lines[1].Key); first.Status != Unknown || known {
			t.Errorf("the torn row is %q, and its twin is known: %v", first.Status, known)
		}
		if err := ledger.Close(); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := OpenLedger(tempFile(t, "guest\nAda\n"), "job"); err == nil {
		t.Error("somebody else's file was taken for the output")
	}
}
