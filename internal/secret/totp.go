package secret

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"
	"math"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// authenticator makes the time-based codes of RFC 6238.
type authenticator struct {
	// seed is the key as it was written.
	seed    string
	key     []byte
	hash    func() hash.Hash
	digits  int
	seconds int64
}

const (
	// minKeyBytes is the shortest key that sites hand out. It tells a seed from a code or a word.
	minKeyBytes          = 10
	minDigits, maxDigits = 6, 10
)

var hashes = map[string]func() hash.Hash{"SHA1": sha1.New, "SHA256": sha256.New, "SHA512": sha512.New}

func isOTPAddress(text string) bool { return strings.HasPrefix(strings.ToLower(text), "otpauth://") }

// parseAuthenticator reads a seed in base 32, or the otpauth:// address in a QR code. Its errors quote neither.
func parseAuthenticator(written string) (*authenticator, error) {
	settings := url.Values{"secret": {written}}
	if written = strings.TrimSpace(written); isOTPAddress(written) {
		// The label before the query may hold anything.
		path, query, _ := strings.Cut(written, "?")
		if !strings.HasPrefix(strings.ToLower(path), "otpauth://totp") {
			return nil, errors.New("is an otpauth address of another kind than totp")
		}
		settings, _ = url.ParseQuery(query) // What it cannot read is found missing below.
	}
	a := &authenticator{seed: settings.Get("secret"), hash: hashes[strings.ToUpper(cmp.Or(settings.Get("algorithm"), "SHA1"))]}
	var err error
	a.key, err = base32.StdEncoding.WithPadding(base32.NoPadding).DecodeString(a.bareSeed())
	if err != nil || len(a.key) < minKeyBytes {
		return nil, errors.New("has no authenticator's seed, which is 16 or more of the letters A to Z and the digits 2 to 7")
	}
	if a.hash == nil {
		return nil, errors.New("has an algorithm other than SHA1, SHA256 and SHA512")
	}
	if a.digits, err = strconv.Atoi(cmp.Or(settings.Get("digits"), "6")); err != nil || a.digits < minDigits || a.digits > maxDigits {
		return nil, fmt.Errorf("has a number of digits that is not from %d to %d", minDigits, maxDigits)
	}
	if a.seconds, err = strconv.ParseInt(cmp.Or(settings.Get("period"), "30"), 10, 64); err != nil || a.seconds < 1 {
		return nil, errors.New("has a period that is not a number of seconds")
	}
	return a, nil
}

// bareSeed is the seed without the groups and the padding in which sites show it.
func (a *authenticator) bareSeed() string {
	return strings.NewReplacer("-", "", "=", "").Replace(strings.ToUpper(strings.Join(strings.Fields(a.seed), "")))
}

// code follows section 5.3 of RFC 4226, with the time for a counter.
func (a *authenticator) code(at time.Time) string {
	mac := hmac.New(a.hash, a.key)
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(at.Unix()/a.seconds)))
	sum := mac.Sum(nil)
	number := binary.BigEndian.Uint32(sum[sum[len(sum)-1]&0x0f:]) & math.MaxInt32
	return fmt.Sprintf("%0*d", a.digits, uint64(number)%uint64(math.Pow10(a.digits)))
}
