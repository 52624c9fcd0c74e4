package money_test

import (
	"fmt"
	"strconv"
	"testing"

	"example.com/porthole/internal/page/shop/money"
)

func FuzzAWrittenPriceIsReadBack(f *testing.F) {
	f.Add(uint32(1299), uint8(50), uint8(0), uint8(0))
	f.Add(uint32(1234567), uint8(5), uint8(1), uint8(2))
	styles := []struct{ group, point string }{{",", "."}, {".", ","}, {" ", ","}, {"\u00a0", ","}, {"\u202f", ","}, {"'", "."}, {"", "."}, {"", ","}}
	frames := []string{"€%s", "Now only %s €!", "EUR %s each", "(%s EUR)", "Preis: %s\u00a0€ inkl. 19%% MwSt."}
	f.Fuzz(func(t *testing.T, whole uint32, cents, style, frame uint8) {
		s, digits := styles[int(style)%len(styles)], strconv.Itoa(int(whole%1e9))
		want := fmt.Sprintf("%s.%02d", digits, cents%100)
		for at := len(digits) - 3; at > 0; at -= 3 {
			digits = digits[:at] + s.group + digits[at:]
		}
		text := fmt.Sprintf(frames[int(frame)%len(frames)], fmt.Sprintf("%s%s%02d", digits, s.point, cents%100))
		if found := money.FindAll(text, money.Hints{}); len(found) != 1 || found[0].Amount != want || found[0].Currency != "EUR" {
			t.Fatalf("%q gave %+v", text, found)
		}
	})
}
