package htmlfile

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
)

const (
	// sniffReach is how many bytes are searched for a meta element or for the pattern of UTF-16.
	sniffReach = 16 << 10
	// minSoundPerBroken separates UTF-8 with a few stray bytes from a legacy encoding, in which
	// some byte pairs are valid UTF-8 by chance.
	minSoundPerBroken = 2
	// maxChanceUTF8 is the most characters of a legacy encoding that may all be valid UTF-8 by chance.
	maxChanceUTF8 = 3
)

// Decode returns text as UTF-8 without a byte order mark. It believes the mark first, then the
// bytes themselves where they leave no doubt, then contentType and the page's own declaration.
func Decode(data []byte, contentType string) []byte {
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")):
		return decodeAs(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), data[2:])
	case bytes.HasPrefix(data, []byte("\xfe\xff")):
		return decodeAs(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), data[2:])
	}
	if order, ok := sniffUTF16(data); ok {
		return decodeAs(unicode.UTF16(order, unicode.IgnoreBOM), data)
	}
	data, marked := bytes.CutPrefix(data, []byte("\xef\xbb\xbf"))
	sound, broken := countUTF8(data)
	if marked || sound > maxChanceUTF8 && sound >= minSoundPerBroken*broken {
		return mendUTF8(data, broken)
	}
	declared := declaredEncodings(data, contentType)
	if broken == 0 {
		if len(declared) > 0 && (declared[0] == "iso-2022-jp" && sound == 0 || sound > 0 && isSurely(declared[0], data)) {
			return decodeNamed(declared[0], data)
		}
		return data
	}
	if sound >= minSoundPerBroken*broken && len(declared) == 0 {
		return mendUTF8(data, broken)
	}
	return decodeNamed(guessEncoding(data, declared), data)
}

// countUTF8 counts the valid multi-byte characters and the invalid bytes. Where nothing is
// invalid, it stops counting once chance is ruled out.
func countUTF8(data []byte) (sound, broken int) {
	valid := utf8.Valid(data)
	for i := 0; i < len(data) && (!valid || sound <= maxChanceUTF8); i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		if _, size := utf8.DecodeRune(data[i:]); size > 1 {
			sound, i = sound+1, i+size-1
		} else {
			broken++
		}
	}
	return sound, broken
}

func mendUTF8(data []byte, broken int) []byte {
	if broken == 0 {
		return data
	}
	return bytes.ToValidUTF8(data, []byte("\ufffd"))
}

// sniffUTF16 looks for the zero bytes that UTF-16 puts on one side of every ASCII character.
func sniffUTF16(data []byte) (unicode.Endianness, bool) {
	data = data[:min(len(data), sniffReach)]
	if bytes.IndexByte(data, 0) < 0 {
		return unicode.BigEndian, false
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	few, many := min(zeros[0], zeros[1]), max(zeros[0], zeros[1])
	opensWithTag := bytes.HasPrefix(data, []byte("<\x00")) || bytes.HasPrefix(data, []byte("\x00<"))
	return unicode.Endianness(zeros[1] > zeros[0]), opensWithTag || many > 4*few && many > len(data)/8
}

// declaredEncodings returns the legacy encodings that the header and the page name, in that order.
// A declaration of Unicode is left out, since the bytes have already answered that.
func declaredEncodings(data []byte, contentType string) []string {
	var names []string
	add := func(text, key string) bool {
		found, err := htmlindex.Get(valueAfter(text, key))
		if err != nil {
			return false
		}
		if name, err := htmlindex.Name(found); err == nil && !strings.HasPrefix(name, "utf-") && name != "replacement" && name != "x-user-defined" {
			names = append(names, name)
		}
		return true
	}
	add(strings.ToLower(contentType), "charset")
	for tag := range bytes.SplitSeq(data[:min(len(data), sniffReach)], []byte("<")) {
		if len(tag) < len("meta ") {
			continue
		}
		tag, _, _ = bytes.Cut(tag, []byte(">"))
		if hasPrefixFold(tag, "meta") && add(strings.ToLower(string(tag)), "charset") || hasPrefixFold(tag, "?xml") && add(string(tag), "encoding") {
			break
		}
	}
	return names
}

func hasPrefixFold(data []byte, prefix string) bool {
	return len(data) >= len(prefix) && bytes.EqualFold(data[:len(prefix)], []byte(prefix))
}

// valueAfter returns the word that follows key and an equals sign, quoted or not.
func valueAfter(text, key string) string {
	_, rest, _ := strings.Cut(text, key)
	rest = strings.TrimLeft(rest, " \t\r\n=\"'")
	if end := strings.IndexAny(rest, " \t\r\n;\"'/?"); end >= 0 {
		return rest[:end]
	}
	return rest
}

func decodeNamed(name string, data []byte) []byte {
	named, err := htmlindex.Get(name)
	if err != nil {
		named = unicode.UTF8
	}
	return decodeAs(named, data)
}

func decodeAs(from encoding.Encoding, data []byte) []byte {
	text, err := from.NewDecoder().Bytes(data)
	if err != nil {
		return bytes.ToValidUTF8(data, []byte("\ufffd"))
	}
	return text
}
