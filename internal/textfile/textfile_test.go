package textfile

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"
)

func TestByteOrderMarkNamesTheEncoding(t *testing.T) {
	for _, data := range []string{"é\n", "\xef\xbb\xbfé\n", "\xff\xfe\xe9\x00\n\x00", "\xfe\xff\x00\xe9\x00\n"} {
		if text, err := Decode([]byte(data)); text != "é\n" || err != nil {
			t.Errorf("%q gave %q, %v", data, text, err)
		}
	}
}

func TestOtherEncodingsAreRefusedWithTheirLine(t *testing.T) {
	for _, data := range []string{"name\nJos\xe9\n", "name\nJ\x00o\x00"} {
		if _, err := Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), "line 2 is not text in UTF-8") {
			t.Errorf("%q gave %v", data, err)
		}
	}
}

func FuzzTextIsReadBackOrRefused(f *testing.F) {
	f.Add("a\r\nb\rc\né")
	f.Add("\xff\xfe\xe9\x00\r")
	f.Fuzz(func(t *testing.T, data string) {
		text, err := Decode([]byte(data))
		if err != nil && !errors.Is(err, ErrEncoding) || !utf8.ValidString(text) {
			t.Fatalf("got %q, %v", text, err)
		}
		if isText := utf8.ValidString(data) && !strings.Contains(data, "\x00"); isText && text != strings.TrimPrefix(data, "\uFEFF") {
			t.Errorf("got %q, %v", text, err)
		}
	})
}
