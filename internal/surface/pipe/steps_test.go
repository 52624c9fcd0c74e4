package pipe

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"example.com/porthole/internal/surface/op"
)

func TestShortFormsReadTheirWordsAndKeys(t *testing.T) {
	for call, want := range map[string]string{
		`"click","words":["12"]`:                                    `{"steps":[{"do":"click","target":"12"}]}`,
		`"click","words":[12],"arguments":{"tab":"t2"}`:             `{"steps":[{"do":"click","target":"@12"}],"tab":"t2"}`,
		`"type","words":[12,3]`:                                     `{"steps":[{"do":"type","target":"@12","value":"3"}]}`,
		`"type","words":["hello"]`:                                  `{"steps":[{"do":"type","value":"hello"}]}`,
		`"type","words":["Email"],"arguments":{"value":""}`:         `{"steps":[{"do":"type","target":"Email","value":""}]}`,
		`"type","words":["@3"],"arguments":{"css":"input"}`:         `{"steps":[{"css":"input","do":"type","value":"@3"}]}`,
		`"select","words":["Days","a","b"]`:                         `{"steps":[{"do":"select","target":"Days","values":["a","b"]}]}`,
		`"drag","words":[1,2]`:                                      `{"steps":[{"do":"drag","target":"@1","to":"@2"}]}`,
		`"wait","words":["Ready"],"arguments":{"timeout":400}`:      `{"steps":[{"do":"wait","timeout":"400s","value":"Ready"}],"timeout":410}`,
		`"goto","words":["example.com"],"arguments":{"timeout":60}`: `{"steps":[{"do":"goto","value":"example.com"}],"timeout":60}`,
		`"scroll","words":[300]`:                                    `300 could be a ref or a value`,
		`"scroll","words":[-300]`:                                   `{"steps":[{"do":"scroll","value":"-300"}]}`,
		`"click","words":["Pay"],"arguments":{"force":true}`:        `click has no argument "force"; it takes ref, target`,
		`"click","words":["Add","it"]`:                              `click has no place for "it"`,
		`"click","words":["Add"],"arguments":{"ref":3}`:             `click has no place for "Add"`,
		`"type","words":["Email",null]`:                             `null is neither text nor a number`,
	} {
		var m message
		if err := json.Unmarshal([]byte(`{"call":`+call+`}`), &m); err != nil {
			t.Fatal(err)
		}
		kinds := op.StepKinds()
		act, err := actOf(kinds[slices.IndexFunc(kinds, func(kind op.StepKind) bool { return kind.Name == m.Call })], m)
		got, _ := json.Marshal(act)
		if err != nil {
			got = []byte(err.Error())
		}
		if !strings.Contains(string(got), want) {
			t.Errorf("%s: got %s, want %s", call, got, want)
		}
	}
}

// A second use of a name would hide the first, in both packages.
func TestNoNameIsTakenTwice(t *testing.T) {
	taken := map[string]bool{"start": true, "cancel": true, "close": true}
	take := func(name string) {
		if taken[name] {
			t.Errorf("%s is taken twice", name)
		}
		taken[name] = true
	}
	for _, option := range Options() {
		take("start." + option.Name)
	}
	for _, method := range Methods() {
		take(method.Name)
		taken[method.Name+".signal"] = true
		for _, argument := range method.Arguments {
			take(method.Name + "." + argument.Name)
		}
	}
}
