package secret

import (
	"encoding/base32"
	"fmt"
	"strings"
	"testing"
	"time"
)

func TestCodesAreThoseOfRFC6238(t *testing.T) {
	keyBytes := map[string]int{"SHA1": 20, "SHA256": 32, "SHA512": 64}
	for _, one := range []struct {
		at              int64
		algorithm, code string
	}{
		{59, "SHA1", "94287082"}, {59, "SHA256", "46119246"}, {59, "SHA512", "90693936"},
		{1111111109, "SHA1", "07081804"}, {1234567890, "SHA256", "91819424"}, {20000000000, "SHA512", "47863826"},
	} {
		seed := base32.StdEncoding.EncodeToString([]byte(strings.Repeat("1234567890", 7)[:keyBytes[one.algorithm]]))
		codes, err := parseAuthenticator("otpauth://totp/Shop:ada%40example.com?issuer=Shop&digits=8&algorithm=" + one.algorithm + "&secret=" + seed)
		if err != nil {
			t.Fatal(err)
		}
		if code := codes.code(time.Unix(one.at, 0)); code != one.code {
			t.Errorf("%+v gave %s", one, code)
		}
	}
}

func TestSeedTypesTheCurrentCodeAndNeitherIsShown(t *testing.T) {
	const seed = "GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ"
	t.Setenv("SHOP_SEED", seed)
	reference := &authenticator{key: []byte("12345678901234567890"), hash: hashes["SHA1"], digits: 6, seconds: 30}
	for _, source := range []string{`"totp":"gezd gnbv gy3t qojq gezd gnbv gy3t qojq"`, `"totp_env":"SHOP_SEED"`, `"value":"otpauth://totp/a?secret=` + seed + `"`} {
		store, err := parse(fmt.Appendf(nil, `{"CODE":{%s,"origins":["https://example.com"]}}`, source))
		if err != nil {
			t.Fatal(err)
		}
		before := reference.code(time.Now())
		code, _, err := store.Expand("{{CODE}}", "https://example.com/2fa")
		if err != nil || code != before && code != reference.code(time.Now()) {
			t.Errorf("%s typed %q, %v; want %s", source, code, err, before)
		}
		if masked := store.Mask("code " + code + " of " + seed); masked != "code {{CODE}} of {{CODE}}" {
			t.Errorf("%s shows as %q", source, masked)
		}
	}
}

func TestWrongSeedIsRefusedAndNotQuoted(t *testing.T) {
	const address = "otpauth://totp/a?secret=JBSWY3DPEHPK3PXP"
	for _, seed := range []string{"123456", "JBSWY3DP", "JBSWY3DPEHPK3PX1", "otpauth://hotp/a?secret=JBSWY3DPEHPK3PXP", address + "&digits=2", address + "&period=0", address + "&algorithm=MD5", "otpauth://totp/a"} {
		_, err := parse(fmt.Appendf(nil, `{"CODE":{"totp":%q,"origins":["https://example.com"]}}`, seed))
		if err == nil || strings.Contains(err.Error(), "JBSW") {
			t.Errorf("%s gave %v", seed, err)
		}
	}
}
