package htmlfile

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gogs/chardet"
	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/porthole/internal/lazy"
)

const (
	// western is what browsers assume when nothing says otherwise, and what many servers declare for any page.
	western = "windows-1252"
	// shiftToKanji is the escape with which ISO-2022-JP leaves ASCII.
	shiftToKanji = "\x1b$B"
	// headBytes is how far into a page its declaration may stand.
	headBytes = 16 << 10
	// minDetected is how many bytes chardet needs to count characters at all. A shorter text is repeated.
	minDetected = 1024
	// Of chardet's confidence: likely is more than the 10 that it gives for valid bytes alone, and certain may overrule a declaration.
	likely, certain = 11, 100
)

// Decode returns text as UTF-8 without a byte order mark, which overrules all else.
func Decode(data []byte, contentType string) []byte {
	name := encodingOf(data, contentType)
	if name == "utf-8" && utf8.Valid(data) {
		return bytes.TrimPrefix(data, []byte("\ufeff"))
	}
	from, _ := charset.Lookup(name)
	// These decoders never fail: they replace what they cannot read.
	text, _ := (&encoding.Decoder{Transformer: unicode.BOMOverride(from.NewDecoder())}).Bytes(data)
	return text
}

// encodingOf names the encoding of data. Unicode goes before a declaration, which an editor leaves
// as it was when it saves a page again.
func encodingOf(data []byte, contentType string) string {
	found, declared, _ := charset.DetermineEncoding(data, contentType)
	if found == charmap.Windows1252 { // The bare table is x/net's default; a declared one comes wrapped.
		declared = declaredElsewhere(data)
	}
	switch {
	case len(data) >= 4 && data[0] != 0 && data[1] == 0 && data[3] == 0:
		return "utf-16le"
	case len(data) >= 4 && data[1] != 0 && data[0] == 0 && data[2] == 0:
		return "utf-16be"
	case declared == "iso-2022-jp" && bytes.IndexByte(data, '\x1b') >= 0, declared == "" && bytes.Contains(data, []byte(shiftToKanji)):
		return "iso-2022-jp" // It is all ASCII, and so valid UTF-8 too.
	case isMostlyUTF8(data):
		return "utf-8"
	case declared == "" || strings.HasPrefix(declared, "utf-"):
		return detect(data, likely)
	case declared == western:
		return detect(data, certain)
	}
	return declared
}

// declarationPattern matches a meta element or an XML declaration, and its group is the encoding's label.
var declarationPattern = lazy.Regexp(`<(?i:meta\s[^>]*charset|\?xml\s[^>]*encoding)\s*=\s*["']?([\w:.-]+)`)

// declaredElsewhere returns an encoding that is declared where browsers look and x/net does not:
// in XML, or past the first 1,024 bytes.
func declaredElsewhere(data []byte) (name string) {
	if match := declarationPattern().FindSubmatch(data[:min(len(data), headBytes)]); match != nil {
		_, name = charset.Lookup(string(match[1]))
	}
	return name
}

// isMostlyUTF8 allows for a few stray bytes, as a text that was cut within a character has.
func isMostlyUTF8(data []byte) bool {
	if utf8.Valid(data) {
		return true
	}
	sound, broken := 0, 0
	for _, r := range string(data) {
		if r == utf8.RuneError {
			broken++
		} else if r >= utf8.RuneSelf {
			sound++
		}
	}
	return sound >= 2*broken
}

// detect asks chardet about the whole text. It reads only 8 KB, which markup and scripts would fill,
// so it is given the passages that are not all ASCII.
func detect(data []byte, minConfidence int) string {
	var text []byte
	for passage := range bytes.FieldsFuncSeq(data, func(r rune) bool { return strings.ContainsRune("<>\"\n", r) }) {
		if !utf8.Valid(passage) {
			text = append(append(text, passage...), ' ')
		}
	}
	found, _ := chardet.NewTextDetector().DetectAll(bytes.Repeat(text, 1+minDetected/max(len(text), 1)))
	// chardet leaves ties in a random order.
	slices.SortFunc(found, func(a, b chardet.Result) int {
		return cmp.Or(b.Confidence-a.Confidence, strings.Compare(a.Charset, b.Charset))
	})
	for _, result := range found {
		if _, name := charset.Lookup(result.Charset); name != "" && result.Confidence >= minConfidence {
			return name
		}
	}
	return western
}
