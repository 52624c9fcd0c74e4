package page

import "testing"

func TestCodesAreToldFromOtherNumbers(t *testing.T) {
	for _, c := range []struct {
		about, value string
		secret       bool
	}{
		{`"Code from your phone" tel`, "4821", true},
		{"otpCode", "AB12CD", true},
		{"one-time-code", "12", true},
		{"Bestätigungscode", "9911", true},
		{"请输入验证码", "a8k2", true},
		{"x", "123 456", true},
		{"Postal code", "560001", false},
		{"promo_code", "SUMMER", false},
		{"Order number", "1234567", false},
		{"Year", "2024", false},
		{"Mobile", "07700900123", false},
		{"Shipping address", "1 Pine Road", false},
	} {
		if got := LooksSecret(c.about, c.value); got != c.secret {
			t.Errorf("%q in %q: secret is %v", c.value, c.about, got)
		}
	}
}
