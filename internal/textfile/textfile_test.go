package textfile

import (
	"strings"
	"testing"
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
