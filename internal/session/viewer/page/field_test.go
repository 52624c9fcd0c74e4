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
		label, attributes, _ := strings.Cut(c.about, "|")
		if got := (field{Value: c.value, Label: label, Attributes: attributes}).isSecret(); got != c.secret {
			t.Errorf("%q in %q: secret is %v", c.value, c.about, got)
		}
	}
}

func TestLabelSaysWhetherAValueIsSecret(t *testing.T) {
	for _, c := range []struct {
		alone, inLongForm bool
		values            map[string]string
	}{
		{true, true, map[string]string{
			"API key": "sk-live-9f8e7d6c5b", "Mailgun key": "k9Xw2Lq7Zp", "Search-free backup key": "abcd-efgh-4821", "Seed phrase": "apple brave cargo",
			"Memorable word": "Tangerine", "Security answer": "Brzezinski", "Code to approve the amount of €45": "905172", "Customer access number": "771204",
			"Hasło": "Zolw!2024x", "Email token": "abcd", "PIN from your email": "4821", "Door code": "4821", "Zip password": "abcd",
			"": "738291", "Enter the six digits": "738291", "XXXXXX": "738291", "Number": "738291", "Ověření": "738291",
		}},
		{false, false, map[string]string{
			"Tel.": "5550199", "Contact number": "91234567", "Annual gross": "85000000", "Bank account": "31926819", "Job ID": "7731902",
			"Library card": "6620417", "Sort code": "20-45-77", "Max tokens": "128000", "Airport code": "Paris", "Referral code": "FRIEND20",
			"Recovery email": "ann@example.org", "Secret Santa name": "Margaret", "API key name": "staging", "PIN code (postal)": "560034",
			"Key skills": "Carpentry", "Confirm account number": "31926819",
		}},
		{true, false, map[string]string{"Floor space": "1250000", "Duo": "738291", "Dress code": "Casual"}},
	} {
		for label, value := range c.values {
			for inLongForm, want := range map[bool]bool{false: c.alone, true: c.inLongForm} {
				if got := (field{Value: value, Label: label, InLongForm: inLongForm}).isSecret(); got != want {
					t.Errorf("%q under %q, in a long form %v: secret is %v", value, label, inLongForm, got)
				}
			}
		}
	}
	if !(field{Value: "738291", Label: "Tunnus", Language: "fi", InLongForm: true}).isSecret() {
		t.Error("a label in an unknown language is trusted")
	}
}
