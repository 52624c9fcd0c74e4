package flow

import (
	"bytes"
	"encoding/csv"
	"os"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/fault"
)

func FuzzAFlowIsRefusedOrComesBackFromItsOwnText(f *testing.F) {
	f.Add("version: 1\nparams:\n  guest: Ada\n  nights:\n  pin: {secret: true}\nsteps:\n  - do: goto\n    value: https://inn.example/?q=${guest}\n" +
		"  - do: click\n    role: button\n    target: Save\n    within: ${nights}\n    caused:\n      sent: POST /stays/${*} 302\n  - do: expect\n    no_errors: true\n")
	f.Add("%YAML 1.2\r\n---\r\n{version: 1, steps: [&a {do: type, target: !!str 007, value: \"a\\n\"}, *a]}")
	f.Add("version: 1\nsteps:\n- do: select\n  target: >\n    Size\n  values: [S, 'M']\n")
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) {
			return
		}
		parsed, err := Parse(text, "job")
		if err != nil {
			if fault.From(err).Code == fault.Internal {
				t.Fatalf("refused with no advice: %v", err)
			}
			return
		}
		written, err := parsed.YAML()
		if err != nil {
			t.Fatal(err)
		}
		if again, err := mustParse(t, written).YAML(); err != nil || again != written {
			t.Fatalf("%q became %q, %v", written, again, err)
		}
	})
}

func FuzzRowsAreReadBackOrRefused(f *testing.F) {
	f.Add("Lee, Ann", "007", uint8(0), "")
	f.Add("\"Zoë\"", "", uint8(1), "sep=|\r\"a;;\n")
	f.Fuzz(func(t *testing.T, guest, room string, separator uint8, rest string) {
		var file bytes.Buffer
		table := csv.NewWriter(&file)
		table.Comma = rune(",;\t|"[separator%4])
		if err := table.WriteAll([][]string{{"guest", "room_no"}, {"Mx " + guest + ".", room}}); err != nil {
			t.Fatal(err)
		}
		rows, err := twoParams.ReadRows(tempFile(t, file.String()+rest), nil)
		isPlain := rest == "" && utf8.Valid(file.Bytes()) && !strings.ContainsFunc(guest+room, unicode.IsControl)
		switch {
		case err != nil && (isPlain || !fault.Is(err, fault.BadRequest)):
			t.Fatalf("%q: %v", file.String(), err)
		case isPlain && (len(rows) != 1 || rows[0].Values["guest"] != "Mx "+guest+"."):
			t.Fatalf("%q gave %v", file.String(), rows)
		}
	})
}

func FuzzALedgerIsRefusedUntouchedOrOpensAgain(f *testing.F) {
	const line = `{"v":1,"key":"0123456789abcdef","flow":"job","row":1,"status":"ok"}`
	f.Add(line + "\n" + line[:40])
	f.Add(line + "\r\n\n" + line[:9] + "\x00\x00")
	f.Fuzz(func(t *testing.T, text string) {
		path := tempFile(t, text)
		for try := range 2 {
			ledger, err := OpenLedger(path, "job")
			if err == nil {
				err = ledger.Close()
			}
			if left, _ := os.ReadFile(path); err != nil && (try > 0 || string(left) != text) {
				t.Fatalf("%v, with the file now %q", err, left)
			} else if err != nil {
				return
			}
		}
	})
}
