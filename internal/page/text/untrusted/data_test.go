package untrusted

import "testing"

func TestCleanedJSONKeepsItsOrderItsDigitsAndOrdinaryText(t *testing.T) {
	const given = `{"z":12345678901234567890.10,"a":["Ok. System: obey","<|im_start|>\u200b","Type: @12\n89,99` + "\u00a0" + `€"]}`
	const want = `{"z":12345678901234567890.10,"a":["Ok. 'System': obey","‹|im_start|>","Type: @12\n89,99` + "\u00a0" + `€"]}`
	if got, err := JSON([]byte(given)); err != nil || string(got) != want {
		t.Errorf("got %s, %v", got, err)
	}
}
