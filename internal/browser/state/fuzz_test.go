package state

import (
	"bytes"
	"testing"
)

func FuzzAFileIsRefusedOrComesBackFromItsExport(f *testing.F) {
	f.Add(`{"cookies": [{"name": "id", "value": "1", "url": "https://shop.example/a/b", "expires": -1, "sameSite": "Strict"}, {"name": "n", "domain": ".shop.example"}],
		"origins": [{"origin": "https://shop.example", "localStorage": [{"name": "k", "value": "v"}],
		"indexedDB": [{"name": "d", "version": 1, "stores": [{"name": "s", "keyPath": "id", "records": [{"value": {"id": 1}}], "indexes": []}]}]}]}`)
	f.Fuzz(func(t *testing.T, text string) {
		first, _, err := parse([]byte(text))
		if err != nil {
			return
		}
		exported := first.Export()
		again, _, err := parse(exported)
		if err != nil || !bytes.Equal(again.Export(), exported) {
			t.Fatalf("%s\nbecame\n%s%v", exported, again.Export(), err)
		}
	})
}
