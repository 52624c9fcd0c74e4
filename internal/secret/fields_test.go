package secret

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestEveryTextOfAResultIsMasked(t *testing.T) {
	type row struct {
		Cells []string
		Next  *row
		Keys  map[string]string
		Raw   json.RawMessage
	}
	const password = "correct-horse"
	store := New()
	store.Remember(password)
	result := &row{Next: &row{
		Cells: []string{"is " + password}, Keys: map[string]string{"k": password}, Raw: json.RawMessage(`{"a":"` + password + `"}`),
	}}

	store.MaskFields(result)

	written, err := json.Marshal(result)
	if err != nil || strings.Count(string(written), Hidden) != 3 || strings.Contains(string(written), password) {
		t.Errorf("got %s, %v", written, err)
	}
}
