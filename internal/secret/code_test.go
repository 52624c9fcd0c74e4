package secret

import (
	"cmp"
	"encoding/base64"
	"strings"
	"testing"
)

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

func wantMasked(t *testing.T, s *Store, texts map[string]string) {
	t.Helper()
	for text, want := range texts {
		if got := s.Mask(text); got != cmp.Or(want, text) {
			t.Errorf("%q became %q", text, got)
		}
	}
}

func TestAmountsAndDatesWithTheDigitsOfACodeStay(t *testing.T) {
	s := New()
	s.RememberCode("1985")
	s.RememberCode("120385")
	wantMasked(t, s, map[string]string{
		"$19.85, 1,985 times, 1/9/85, 1-9-85, $1,203.85, 12/03/85": "",
		`1985 or 1,9,8,5 or a=19&b=85 or ["120","385"]`:            `•••• or •••• or a=•••• or ["••••"]`,
	})
}

func TestShortSecretIsMaskedAfterItsFieldsNameOnly(t *testing.T) {
	s := New()
	s.RememberField("card[x]", "738")
	wantMasked(t, s, map[string]string{
		"?card%5Bx%5D=738&n=738": "?card%5Bx%5D=••••&n=738", `{"card[x]": "738"}`: `{"card[x]": "••••"}`,
		"738 left, discard[x]=738, card[x]=7380": "",
	})
}

func TestSecretIsMaskedInOtherEncodings(t *testing.T) {
	s := New()
	s.RememberCode("G-738291")
	s.RememberCode("５５０４１７")
	s.Remember("pässw0rd€x")
	s.Remember("пароль表")
	s.Remember("hunter2-Xy?>")
	wantMasked(t, s, map[string]string{
		"a=738&b=291 n=550417": "a=•••• n=••••", "p=p%E4ssw0rd%80x": "p=••••", "p=%EF%E0%F0%EE%EB%FC%26%2334920%3B": "p=••••",
		"q=%EF%F0%E8%E2%E5%F2%FB": "",
	})
	for _, user := range []string{"ann:", "anne:", "annie:"} {
		for _, alphabet := range []*base64.Encoding{base64.StdEncoding, base64.URLEncoding} {
			masked := s.Mask(alphabet.EncodeToString([]byte(user + "hunter2-Xy?>")))
			if before, after, _ := strings.Cut(masked, Hidden); len(before) > len(user)*4/3+1 || strings.Trim(after, "=") != "" {
				t.Errorf("the login of %s became %s", user, masked)
			}
		}
	}
}

func TestOnlyTheTokenOfALinkIsMasked(t *testing.T) {
	for link, want := range map[string]string{
		"https://a.test/login?t=Zk93hQp1Lx77&next=/orders":           "https://a.test/login?t=••••&next=/orders",
		"https://a.test/reset-password-2024/Zk93hQp1Lx77":            "https://a.test/reset-password-2024/••••",
		"https://a.test/#access_token=abcdefgh":                      "https://a.test/#access_token=••••",
		"https://a.test/?k=0f8fad5b-d9cb-469f-a165-70867728950e":     "https://a.test/?k=••••",
		"https://t.test/?u=https%3A%2F%2Fa.test%2Fverify%2F73829144": "https://t.test/?u=https%3A%2F%2Fa.test%2Fverify%2F••••",
		"https://a.test/dp/B08N5WRWNW?q=lamps&order=4500123":         "",
	} {
		s := New()
		s.RememberLink(link)
		wantMasked(t, s, map[string]string{link: want})
	}
}
