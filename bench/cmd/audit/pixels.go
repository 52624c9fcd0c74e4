package main

import (
	"bytes"
	"image"
	"image/png"
)

const (
	// leastPixels separates a tick or a changed letter from a caret.
	leastPixels = 50
	// leastLevel, of 0xffff, separates another colour from the noise of smoothing.
	leastLevel = 0x0c00
)

// differs reports whether enough pixels differ from before in all the later screenshots. What blinks differs in only some.
func differs(before []byte, later ...[]byte) (bool, error) {
	var images []image.Image
	for _, data := range append([][]byte{before}, later...) {
		decoded, err := png.Decode(bytes.NewReader(data))
		if err != nil {
			return false, err
		}
		images = append(images, decoded)
	}
	count, bounds := 0, images[0].Bounds()
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			if differsAt(x, y, images[0], images[1:]) {
				count++
			}
		}
	}
	return count >= leastPixels, nil
}

func differsAt(x, y int, before image.Image, later []image.Image) bool {
	apart := func(a, b uint32) uint32 { return max(a, b) - min(a, b) }
	r0, g0, b0, _ := before.At(x, y).RGBA()
	for _, after := range later {
		if r, g, b, _ := after.At(x, y).RGBA(); max(apart(r, r0), apart(g, g0), apart(b, b0)) < leastLevel {
			return false
		}
	}
	return true
}
