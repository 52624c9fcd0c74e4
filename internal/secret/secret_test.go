package secret

import (
	"encoding/json"
	"html"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/seeded"
)

func mustParse(t *testing.T, text string) *Store {
	t.Helper()
	store, err := parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return store
}

func TestValueGoesOnlyToItsOrigins(t *testing.T) {
	store := mustParse(t, `{"PW": {"value": "hunter2", "origins": ["https://example.com", "https://*.example.org"]}}`)
	for address, allowed := range map[string]bool{
		"https://example.com/login": true, "https://EXAMPLE.com:443": true, "https://id.example.org": true,
		"http://example.com": false, "https://example.com:8443": false, "https://www.example.com": false, "https://example.com.evil.test": false,
		"https://example.com@evil.test": false, "https://notexample.org": false, "null": false, "about:blank": false,
	} {
		text, _, err := store.Expand("a{{PW}}", address)
		if allowed != (text == "ahunter2") || allowed == fault.Is(err, fault.Forbidden) {
			t.Errorf("%s: got %q and %v", address, text, err)
		}
	}
	if address, err := store.ExpandURL("https://ann:{{PW}}@example.com/"); address != "https://ann:hunter2@example.com/" {
		t.Errorf("got %q and %v", address, err)
	}
	for _, address := range []string{"https://evil.test/?{{PW}}", "https://{{PW}}.example.org/"} {
		if _, err := store.ExpandURL(address); !fault.Is(err, fault.Forbidden) {
			t.Errorf("%s: got %v", address, err)
		}
	}
}

func TestOtherBracesAreTypedAsWritten(t *testing.T) {
	for written, want := range map[string]string{"Hi {{name}}": "Hi {{name}}", `\{{PW}}`: "{{PW}}", "{{ a }}": "{{ a }}"} {
		if got, used, err := New().Expand(written, "https://example.com"); got != want || used || err != nil {
			t.Errorf("%s: got %q, %v, %v", written, got, used, err)
		}
	}
	if _, _, err := New().Expand("{{PW}}", "https://example.com"); !fault.Is(err, fault.BadRequest) {
		t.Errorf("got %v for a secret that is not loaded", err)
	}
}

func TestBadFileIsExplainedWithoutItsValues(t *testing.T) {
	t.Setenv("IN_LATIN_1", "hunter\xe4")
	for text, want := range map[string]string{
		`{"PW": {"env": "IN_LATIN_1", "origins": ["x"]}}`:            "not valid text",
		`{"PW": {"value": "hunter\ud800", "origins": ["x"]}}`:        "not valid text",
		"{\n\"PW\": hunter2}":                                        "line 2",
		`["hunter2"]`:                                                "not an object",
		`{"PW": "hunter2"}`:                                          "PW must be an object",
		`{"PW": {"value": "hunter2"}}`:                               "no origin",
		`{"PW": {"value": "hunter2", "origins": ["example.com"]}}`:   "scheme",
		`{"PW": {"value": "hunter2", "origins": ["https://*.com"]}}`: "scheme",
		`{"PW": {"env": "NOT_SET_ANYWHERE", "origins": ["x"]}}`:      "not set",
		`{"P W": {}}`: "only letters",
	} {
		if _, err := parse([]byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter") {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestEverySpellingIsMasked(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		value := "Q" + rapid.StringOfN(rapid.RuneFrom([]rune(`ab1 &<>"'\/+%=é中😀.*(`)), 3, 20, -1).Draw(t, "value") + "Z"
		store := New()
		store.Remember(value)
		asJSON, _ := json.Marshal(value)
		for _, spelled := range []string{
			value, url.QueryEscape(value), url.PathEscape(value), url.QueryEscape(url.QueryEscape(value)),
			html.EscapeString(value), string(asJSON), strconv.Quote(value),
		} {
			if masked := store.Mask("x " + spelled + " y"); strings.ContainsAny(masked, "QZ") {
				t.Fatalf("%s became %s", spelled, masked)
			}
		}
	})
}

func TestMaskingKeepsJSONWholeAndCatchesCutValues(t *testing.T) {
	store := mustParse(t, `{"A": {"value": "title", "origins": ["https://a.test"]}, "B": {"value": "sk-0123456789abcdef", "origins": ["https://a.test"]}}`)
	if got := string(store.MaskJSON([]byte(`{"title": "a \"title\"", "n": [1, "sk-01234567…"]}`))); got != `{"title": "a \"{{A}}\"", "n": [1, "{{B}}…"]}` {
		t.Error(got)
	}
}

func TestPasswordThatIsAlsoAWordSpoilsNoPage(t *testing.T) {
	for _, c := range []struct{ password, page, text, want string }{
		{"admin", "", "/admin/users?p=admin [@1 textbox Key = admin] http://a:admin@h/", "/admin/users?p=•••• [@1 textbox Key = ••••] http://a:••••@h/"},
		{"orders", "Your orders", "3 orders, p%3Dorders", "3 orders, p%3D••••"},
		{"2024", "", `#120245 p%3D2024 a\n2024 (2024)`, `#120245 p%3D•••• a\n•••• (••••)`},
		{"swordfish", "", "xswordfishx", "x••••x"},
	} {
		store := New()
		store.RememberOn(c.password, c.page)
		if got := store.Mask(c.text); got != c.want {
			t.Errorf("%s: got %s, want %s", c.password, got, c.want)
		}
	}
}

func TestSecretIsMaskedAsAKeyAsANumberAndAsRewritten(t *testing.T) {
	store := mustParse(t, `{"A": {"value": "zebra @12", "origins": ["https://a.test"]}, "B": {"value": "314159", "origins": ["https://a.test"]}}`)
	store.MaskRewritten(strings.NewReplacer("@", "(at)").Replace)
	result := struct {
		Data   json.RawMessage
		Counts map[string]int
	}{[]byte(`{"zebra @12": [314159, 23141590, true, "zebra (at)12"]}`), map[string]int{"zebra @12": 1}}
	store.MaskFields(&result)
	if got, _ := json.Marshal(result); string(got) != `{"Data":{"{{A}}":["{{B}}",23141590,true,"{{A}}"]},"Counts":{"{{A}}":1}}` {
		t.Error(string(got))
	}
}

func TestSecretsFileIsReadByItsByteOrderMarkOrRefused(t *testing.T) {
	const text = `{"A": {"value": "grüße", "origins": ["https://a.test"]}}`
	load := func(as encoding.Encoding) (*Store, error) {
		path := filepath.Join(t.TempDir(), "secrets.json")
		data, _ := as.NewEncoder().Bytes([]byte(text))
		if err := os.WriteFile(path, data, 0o600); err != nil {
			t.Fatal(err)
		}
		return Load(path)
	}
	if store, err := load(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)); err != nil || store.Mask("grüße") != "{{A}}" {
		t.Errorf("UTF-16 gave another value, or %v", err)
	}
	halfAPair, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	path := filepath.Join(t.TempDir(), "broken.json")
	if err := os.WriteFile(path, []byte(strings.Replace(halfAPair, "\xfc\x00", "\x00\xd8", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "A is not valid text") {
		t.Errorf("a lone surrogate gave %v", err)
	}
	if _, err := load(charmap.Windows1252); err == nil || !strings.Contains(err.Error(), "line 1 is not text in UTF-8") {
		t.Errorf("Windows-1252 gave %v", err)
	}
}
