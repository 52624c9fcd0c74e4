package cdp

import (
	"encoding/json"
	"reflect"
	"testing"
	"unicode/utf8"
)

func FuzzBinaryForm(f *testing.F) {
	for _, seed := range []string{`{"id":1,"a":[-25,0.5,"é\n",null,{}]}`, envelopePrefix, "\xbf\x61", "\xd6\x5a\xff\xff\xff\xff", "\xff", "\x43\x00\xd8\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		_, _ = jsonOf(message) // Any bytes may be refused, but none may panic.
		var want, got any
		if !utf8.Valid(message) || json.Unmarshal(message, &want) != nil {
			return
		}
		encoded, err := cborOf(message)
		if err != nil {
			t.Fatal(err)
		}
		back, err := jsonOf(encoded)
		if err != nil || json.Unmarshal(back, &got) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s came back as %s, %v", message, back, err)
		}
	})
}
