package action

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"example.com/porthole/internal/fault"
)

func TestStepsAreReadInEverySpelling(t *testing.T) {
	var steps []Step
	err := json.Unmarshal([]byte(`[{"do":"type","ref":"@12","value":1.50},{"do":"click","ref":"12"},{"do":"wait","ref":12,"timeout":"500ms"},{"do":"wait","timeout":2000}]`), &steps)
	if err != nil || Validate(steps) != nil {
		t.Fatal(err, Validate(steps))
	}
	if steps[0].Ref != 12 || steps[1].Ref != 12 || steps[0].Value != "1.50" || steps[2].Timeout != 0.5 || steps[3].Timeout != 2 {
		t.Errorf("got %+v", steps)
	}
}

func TestForgottenValueIsNotTakenForAnEmptyOne(t *testing.T) {
	var step Step
	if err := json.Unmarshal([]byte(`{"do":"type","ref":1}`), &step); err == nil || !strings.Contains(err.Error(), "needs a value") {
		t.Errorf("a step without its value gave %v", err)
	}
	for _, sent := range []Step{{Do: "type", Ref: 1}, {Do: "select", Ref: 1, Values: []string{}}, {Do: "click", Ref: 1}} {
		data, _ := json.Marshal(sent)
		if err := json.Unmarshal(data, &step); err != nil || !reflect.DeepEqual(step, sent) || Validate([]Step{step}) != nil {
			t.Errorf("%s came back as %+v, %v", data, step, err)
		}
	}
}

func TestBadStepIsShownARightOne(t *testing.T) {
	for step, want := range map[string]string{
		`{"do":"tap"}`:                          "double_click",
		`{"do":"click"}`:                        `{"do":"click","ref":12}`,
		`{"do":"click","ref":1,"target":"a"}`:   "more than one way",
		`{"do":"click","x":1}`:                  "both x and y",
		`{"do":"click","ref":1,"value":"a"}`:    "takes no value",
		`{"do":"goto"}`:                         "needs a value",
		`{"do":"press","value":"Entr"}`:         "not a key",
		`{"do":"scroll","value":"far"}`:         "signed pixels",
		`{"do":"drag","ref":1}`:                 "needs to",
		`{"do":"dialog","value":"yes"}`:         "accept or dismiss",
		`{"do":"wait"}`:                         "needs text",
		`{"do":"back","gone":true}`:             "takes no gone",
		`{"do":"goto","ref":1,"value":"a.com"}`: "takes no element",
	} {
		var steps []Step
		if err := json.Unmarshal([]byte("["+step+"]"), &steps); err != nil {
			t.Fatal(err)
		}
		if err := Validate(steps); !fault.Is(err, fault.BadRequest) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", step, err, want)
		}
	}
}

func TestFormattingPassesAndLossDoesNot(t *testing.T) {
	for _, c := range []struct {
		typed, held string
		passes      bool
	}{
		{"4242424242424242", "4242 4242 4242 4242", true}, {"555-123-4567", "(555) 123-4567", true}, {"5551234567", "+1 (555) 123-4567", true},
		{"1250", "$1,250.00", true}, {"12.5", "12,50 €", true}, {"gb82west", "GB82 WEST", true}, {"1225", "12/25", true}, {"01022024", "01.02.2024", true}, {" a ", "a", true},
		{"12.50", "1250", false}, {"1250", "12.50", false}, {"-5", "5", false}, {"007", "7", false}, {"a@b.c", "ab.c", false},
		{"two words", "twowords", false}, {"O'Neil", "ONeil", false}, {"é", "e", false}, {"hi 😀", "hi", false}, {"", "0", false}, {"flat 4 main st", "flat4mainst", false},
	} {
		if isFormatted(c.typed, c.held) != c.passes {
			t.Errorf("%q held as %q: want %v", c.typed, c.held, c.passes)
		}
	}
}

func TestLongWaitKeepsItsLengthOnItsWayToASession(t *testing.T) {
	for _, seconds := range []float64{0.5, 300, 301, 600} {
		var arrived Step
		sent, err := json.Marshal(Step{Do: "wait", Value: "Ready", Timeout: seconds})
		if err == nil {
			err = json.Unmarshal(sent, &arrived)
		}
		if err != nil || arrived.Timeout != seconds {
			t.Errorf("%v seconds arrived as %v: %v", seconds, arrived.Timeout, err)
		}
	}
}
