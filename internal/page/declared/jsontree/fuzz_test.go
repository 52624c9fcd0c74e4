package jsontree

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"
)

// plain turns a tree into what encoding/json gives.
func plain(v *Value) any {
	switch v.Kind {
	case Bool:
		return v.Text == "true"
	case Number:
		return json.Number(v.Text)
	case String:
		return v.Text
	case Array:
		items := []any{}
		for _, child := range v.Children {
			items = append(items, plain(child))
		}
		return items
	case Object:
		members := map[string]any{}
		for _, child := range v.Children {
			members[child.Key] = plain(child)
		}
		return members
	}
	return nil
}

func FuzzJSONIsReadAsEncodingJSONReadsIt(f *testing.F) {
	for _, seed := range []string{`{"a":[1.50e+3,true,null,"\ud83d\ude00\ud800\/"],"a":{"":-0}}`, `<!-- {a:'b',/*c*/} -->`, `["a\"b" , "c" ]`, ` 7 `} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		salvaged := Salvage(text)
		root, err := Parse(text)
		if shallow := strings.Count(text, "[")+strings.Count(text, "{") < 100; shallow && (err == nil) != json.Valid([]byte(text)) {
			t.Fatalf("Parse says %v", err)
		}
		if err != nil || !utf8.ValidString(text) {
			return
		}
		var want any
		decoder := json.NewDecoder(strings.NewReader(text))
		decoder.UseNumber()
		if err := decoder.Decode(&want); err != nil || !reflect.DeepEqual(plain(root), want) {
			t.Fatalf("got %#v, want %#v (%v)", plain(root), want, err)
		}
		if root.Kind >= Array && len(root.Children) > 0 && (len(salvaged) != 1 || !reflect.DeepEqual(plain(salvaged[0]), want)) {
			t.Fatalf("sound JSON was salvaged as %s", leaves(salvaged...))
		}
	})
}
