package main

import (
	"bytes"
	"encoding/json"
	"os"

	"example.com/porthole/internal/page/shop/money"
)

// scoreStrings reads the examples of price-parser. The currency hints are not used.
func (b benchmark) scoreStrings() error {
	data, err := os.ReadFile(b.path("prices", "prices.jsonl"))
	if err != nil {
		return err
	}
	right, all := 0, 0
	for line := range bytes.Lines(data) {
		var example struct{ Text, Amount string }
		if err := json.Unmarshal(line, &example); err != nil {
			return err
		}
		all++
		if got, _ := money.Parse(example.Text, money.Hints{}); money.Canonical(got.Amount) == money.Canonical(example.Amount) {
			right++
		} else {
			b.miss("%q: got %q, want %q", example.Text, got.Amount, example.Amount)
		}
	}
	share("price strings read", right, all)
	return nil
}
