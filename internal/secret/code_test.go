package secret

import "testing"

func TestCodeIsMaskedHoweverItIsGroupedOrSent(t *testing.T) {
	s := New()
	s.RememberCode("314 159")
	s.RememberCode("ab12cd")
	part := func(digit string) string {
		return digit + "\r\n--b\r\nContent-Disposition: form-data; name=\"d\"\r\n\r\n"
	}
	for text, want := range map[string]string{
		"/check?code=314159&next=1":                                     "/check?code=••••&next=1",
		"31-41-59, 314%20159, 3 1 4 1 5 9 or AB1-2CD":                   "••••, ••••, •••• or ••••",
		"?d1=3&d2=1&d3=4&d4=1&d5=5&d6=9":                                "?d1=••••",
		"c%5B%5D=3&c%5B%5D=1&c[]=4&amp;c[]=1&c=5%26c%3D9":               "c%5B%5D=••••",
		`{"code":["3","1","4","1","5","9"]}`:                            `{"code":["••••"]}`,
		`{"a":"3","b":"1","c":"4", "d": "1","e":"5","f":"9"}`:           `{"a":"••••"}`,
		part("3") + part("1") + part("4") + part("1") + part("5") + "9": "••••",
		"order 93141592, page 3 of 14":                                  "order 93141592, page 3 of 14",
	} {
		if got := s.Mask(text); got != want {
			t.Errorf("%q became %q", text, got)
		}
	}
}
