package secret

import (
	"strings"
	"testing"
)

func TestCredentialsInABodyAreMaskedAndTheRestIsKept(t *testing.T) {
	// HUSH stands for a credential.
	for _, body := range []string{
		`{"user": "ada", "password" : "HUSH", "token_type": "bearer", "passenger": "Bo", "spin": 3, "author": "Cy", "has_password": true}`,
		`[{"auth":{"refreshToken":"HUSH"},"id":7},{"credentials":["HUSH"],"next":"open"}]`,
		`{"fields":[{"name":"password_confirmation","value":"HUSH"},{"name":"city","value":"Oslo"}]}`,
		`{"query":"mutation { login(user: \"ada\", password: \"HUSH\") }"}`,
		`{"inner":"{\"api_key\":\"HUSH\"}","link":"https://example.com/a?access_token=HUSH&page=2","db":"postgres://ada:HUSH@db/shop"}`,
		`user%5Bname%5D=ada&user%5Bpassword%5D=HUSH&_csrf=HUSH&keyword=pin&password2=HUSH`,
		"--b\r\nContent-Disposition: form-data; name=\"pwd\"\r\n\r\nHUSH\r\n--b\r\nContent-Disposition: form-data; name=\"city\"\r\n\r\nOslo\r\n--b--",
		`<login><user>ada</user><wsse:Password Type="text">HUSH</wsse:Password></login>`,
		`<form><input type="hidden" name="authenticity_token" value="HUSH"><input name="city" value="Oslo"></form>`,
		"[INFO] Host: example.com\nX-Api-Key: HUSH\nSECRET_KEY = 'HUSH'",
	} {
		request, response := MaskBodies(strings.ReplaceAll(body, "HUSH", "s3cr3t-v4lue"), "", false)
		if want := strings.ReplaceAll(body, "HUSH", Hidden); request != want || response != "" {
			t.Errorf("got  %s\nwant %s", request, want)
		}
	}
	for _, body := range []string{
		`{"password":"s3cr3t and then it is cut`, `{"pin":530303}`, `{"password":"a \"s3cr3t\":"}`, `data=%7B%22password%22%3A%22s3cr3t%22%7D`,
		`{"id":"eyJhbGciOiJIUzI1NiJ9.s3cr3t.c2ln"}`, `sent Authorization: Basic s3cr3t`,
	} {
		if masked, _ := MaskBodies(body, "", false); strings.Contains(masked, "s3cr3t") || strings.Contains(masked, "530303") {
			t.Errorf("%s gave %s", body, masked)
		}
	}
}

func TestRefusalKeepsItsReasonsButNoEchoOfAPassword(t *testing.T) {
	_, response := MaskBodies(`{"password":"two plums"}`, `{"password":["is too short","required"],"input":"two plums","token":"s3cr3t"}`, true)
	if want := `{"password":["is too short","required"],"input":"••••","token":"••••"}`; response != want {
		t.Errorf("got %s", response)
	}
}

func TestHeadersValueIsMaskedUnlessThatWouldSpoilEveryAnswer(t *testing.T) {
	store := New()
	for _, value := range []string{"Bearer abc-123-xyz", "Basic YWRhOnBsdW0tNDE=", "a=cookie-one; b=cookie-two", "true", "staging", "1"} {
		store.RememberHeader(value, "staging.example.com")
	}
	got := store.Mask("abc-123-xyz plum-41 cookie-two true https://staging.example.com/1")
	if want := "•••• •••• •••• true https://staging.example.com/1"; got != want {
		t.Errorf("got %s", got)
	}
}
