package secret

import (
	"encoding/base32"
	"encoding/json"
	"strings"
	"testing"
	"time"
)

func FuzzASeedGivesItsDigitsOrAnErrorThatQuotesNothing(f *testing.F) {
	f.Add([]byte("12345678901234567890"), "otpauth://totp/Shop:ada?secret=", "&digits=8&period=60&algorithm=sha256", int64(59))
	f.Add([]byte("0123456789"), " ", "==\n", int64(-1))
	f.Fuzz(func(t *testing.T, key []byte, before, after string, at int64) {
		seed := base32.StdEncoding.EncodeToString(key)
		codes, err := parseAuthenticator(before + seed + after)
		if err != nil {
			if len(key) >= minKeyBytes && (before+after == "" || strings.Contains(err.Error(), seed)) {
				t.Fatalf("%s: %v", seed, err)
			}
		} else if code := codes.code(time.Unix(at, 0)); len(code) != codes.digits || strings.Trim(code, "0123456789") != "" {
			t.Fatalf("the code is %q", code)
		}
	})
}

func FuzzASecretsFileMasksItsValuesOrIsRefused(f *testing.F) {
	f.Add(`{"A": {"value": "zebra \"lamp\" ü", "origins": ["https://*.example.com:8443"]}, "B": {"totp": "gezd gnbv gy3t qojq", "origins": ["http://localhost"]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		store, err := parse([]byte(text))
		if err != nil {
			return
		}
		for name, secret := range store.named {
			if value := strings.TrimSpace(secret.value); value != "" && !IsName(value) && store.Mask(value) == value {
				t.Fatalf("%s, which is %q, is not masked", name, value)
			}
		}
	})
}

func FuzzMaskedJSONStaysJSON(f *testing.F) {
	f.Add(`{"access_token": "abcd1234", "314159": [314159, -1e3, {"name": "password", "value": "a\"b:"}], "next": "/in?pin=%7B%22token%22%3A1%7D"}`)
	f.Add("--b\r\nContent-Disposition: form-data; name=\"pwd\"\r\n\r\nabcd\r\n--b--<input name=csrf value='x'>")
	store := New()
	store.RememberCode("314159")
	f.Fuzz(func(t *testing.T, text string) {
		request, _ := MaskBodies(text, text, true)
		if !json.Valid([]byte(text)) {
			return
		}
		if data := store.MaskData([]byte(text)); !json.Valid(data) {
			t.Errorf("as data it became %s", data)
		}
		if jsonStart().MatchString(text) && !json.Valid([]byte(request)) {
			t.Errorf("as a body it became %s", request)
		}
	})
}
