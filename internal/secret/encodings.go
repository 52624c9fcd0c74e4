package secret

import (
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"
)

// minEncoded is the length of the shortest value whose base64 does not turn up by chance.
const minEncoded = 6

// formEncodings are those in which pages send their forms.
var formEncodings = fields(`utf-8 windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 windows-1255 windows-1256 windows-1257 windows-1258
	windows-874 iso-8859-2 iso-8859-7 iso-8859-15 koi8-r shift_jis euc-jp gbk big5 euc-kr`)

// percentEscapes matches a character as a form sends it, in any encoding. One that the encoding lacks goes as a reference.
func percentEscapes(r rune) string {
	if r < utf8.RuneSelf {
		return percentBytes(string(r))
	}
	all := []string{percentBytes(fmt.Sprintf("&#%d;", r))}
	for _, name := range formEncodings() {
		encoding, _ := htmlindex.Get(name) // The names are the standard's.
		if encoded, err := encoding.NewEncoder().String(string(r)); err == nil {
			all = append(all, percentBytes(encoded))
		}
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), "|")
}

func percentBytes(encoded string) (pattern string) {
	for i, b := range []byte(encoded) {
		escaped := fmt.Sprintf("%%(?:25)*%02x", b)
		if i > 0 && b < utf8.RuneSelf {
			escaped = fmt.Sprintf(`(?:%s|\x%02x)`, escaped, b)
		}
		pattern += escaped
	}
	return pattern
}

// addBase64 masks a value inside the base64 of any text, such as "user:password". Its letters there depend
// on which byte of a group of three it starts at, and the first and the last also on its neighbours.
func (s *Store) addBase64(value string) {
	if len(value) < minEncoded {
		return
	}
	for _, alphabet := range []*base64.Encoding{base64.RawStdEncoding, base64.RawURLEncoding} {
		for offset, shared := range []int{0, 2, 3} {
			text := append(make([]byte, offset), value...)
			own, last := alphabet.EncodeToString(text)[shared:len(text)*8/6], ""
			if len(text)%3 != 0 {
				last = `[\w+/-]?`
			}
			if !s.has(own, anywhere) {
				s.add(mask{own, Hidden, regexp.MustCompile(spellings(own).String() + last), anywhere})
			}
		}
	}
}
