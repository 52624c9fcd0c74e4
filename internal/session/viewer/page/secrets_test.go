package page

import (
	"strings"
	"testing"
)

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
		{"Customer number|login-verify text", "4821937", false},
		{"Phone number|tel", "5550123", false},
		{"Annual salary (EUR)", "120000", false},
		{"Kundennummer", "12345678", false},
		{"电话号码", "62345678", false},
		{"input|employeeId", "1234567", false},
		{"From your phone|n tel", "314159", true},
		{"The number that we sent to your mobile", "314159", true},
		{"Phone|sms_code", "314159", true},
		{"Customer PIN", "314159", true},
		{"Enter the code to place your order", "314159", true},
		{"input", "(314)\u00a0159", true},
		{"input", "17.05.2024", false},
		{"Engångskod", "314159", true},
		{"Shipping address", "1 Pine Road", false},
	} {
		if got := LooksSecret(c.value, strings.Split(c.about, "|")...); got != c.secret {
			t.Errorf("%q in %q: secret is %v", c.value, c.about, got)
		}
	}
}
