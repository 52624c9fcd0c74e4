package jsontree

import (
	"encoding/json"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/porthole/internal/seeded"
)

func leaves(values ...*Value) string {
	var found []string
	for _, root := range values {
		for v := range root.All() {
			if v.Kind < Array {
				found = append(found, v.Pointer()+"="+v.Text)
			}
		}
	}
	return strings.Join(found, " ")
}

func TestValuesKeepOrderSpellingAndPlace(t *testing.T) {
	root, err := Parse(`{"z":1.50,"a/b":["x",true,"y",null,{"~":"\u00e9\ud83d\ude00\/"}]}`)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := leaves(root), "/z=1.50 /a~1b/0=x /a~1b/1=true /a~1b/2=y /a~1b/3= /a~1b/4/~0=é😀/"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	for _, bad := range []string{`{a:1}`, strings.Repeat("[", 600) + strings.Repeat("]", 600)} {
		if _, err := Parse(bad); err == nil {
			t.Errorf("%.10s was accepted", bad)
		}
	}
}

func TestBrokenJSONIsSalvaged(t *testing.T) {
	for text, want := range map[string]string{
		"//<![CDATA[\n{\"a\":1,}\n//]]>":        "/a=1",
		`<!-- {a: 'it\'s', /* c */ b: 2} -->`:   "/a=it's /b=2",
		`{"a":"a 27" screen, "new", ok","b":2}`: `/a=a 27" screen, "new", ok /b=2`,
		`{"a":"15"","b":,"c":"x" "d":1}`:        `/a=15" /b= /c=x /d=1`,
		"{\"a\":\"one\ntwo\"};{\"b\":2}}":       "/a=one\ntwo /b=2",
		`{"a":{"b":"x","price":12`:              "/a/b=x",
	} {
		if got := leaves(Salvage(text)...); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestAnyStringSurvivesAndAnyTextEnds(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune("{}[]\"'\\,:/*u1a \n\x00é"))).Draw(t, "text")
		Salvage(text)
		encoded, _ := json.Marshal(map[string][]string{text: {text, text}})
		if root, err := Parse(string(encoded)); err != nil || root.Get(text).Children[1].Text != text {
			t.Fatalf("%s was misread (%v)", encoded, err)
		}
	})
}
