package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"testing"
)

func screen(t *testing.T, ink image.Rectangle) []byte {
	t.Helper()
	picture := image.NewGray(image.Rect(0, 0, 100, 100))
	draw.Draw(picture, ink, image.White, image.Point{}, draw.Src)
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestATickIsAChangeAndACaretIsNot(t *testing.T) {
	blank, tick, caret := screen(t, image.Rectangle{}), screen(t, image.Rect(0, 0, 10, 10)), screen(t, image.Rect(0, 0, 2, 19))
	for name, c := range map[string]struct {
		later [][]byte
		want  bool
	}{
		"a tick":           {[][]byte{tick, tick}, true},
		"a caret":          {[][]byte{caret, caret}, false},
		"a blinking block": {[][]byte{tick, blank}, false},
	} {
		if got, err := differs(blank, c.later...); got != c.want || err != nil {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}
