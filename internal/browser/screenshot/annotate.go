package screenshot

import (
	"image"
	"image/color"
	"image/draw"
	"strconv"

	"golang.org/x/image/font"
	"golang.org/x/image/font/inconsolata"
	"golang.org/x/image/math/fixed"
)

// A label's measures, in pixels of the image: it is as legible on a page that was scaled down.
const (
	digitWidth   = 8
	labelHeight  = 15
	labelPadding = 2
	baseline     = 12
)

// palette ties each label to its outline among its neighbours. White text can be read on every colour.
var palette = [...]color.RGBA{
	{0xc6, 0x10, 0x30, 0xff}, {0x0b, 0x4f, 0xd0, 0xff}, {0x0a, 0x70, 0x2c, 0xff},
	{0x86, 0x1c, 0xb8, 0xff}, {0xa8, 0x48, 0x00, 0xff}, {0x00, 0x66, 0x75, 0xff},
}

// annotate outlines each mark and labels it where it hides the least. It returns the refs that it drew.
func annotate(canvas *image.RGBA, marks []mark) []int {
	// taken counts against a place: a little for a control's pixel, and much for another label's.
	taken := image.NewGray(canvas.Bounds())
	const controlWeight, labelWeight = 1, 255
	for i, m := range marks {
		outline(canvas, m.box, palette[i%len(palette)])
		fill(taken, m.box, color.Gray{controlWeight})
	}
	refs := []int{}
	for i, m := range marks {
		text := strconv.Itoa(m.ref)
		place := bestPlace(taken, m.box, image.Pt(len(text)*digitWidth+2*labelPadding, labelHeight))
		fill(taken, place, color.Gray{labelWeight})
		fill(canvas, place, palette[i%len(palette)])
		pen := font.Drawer{Dst: canvas, Src: image.White, Face: inconsolata.Bold8x16, Dot: fixed.P(place.Min.X+labelPadding, place.Min.Y+baseline)}
		pen.DrawString(text)
		refs = append(refs, m.ref)
	}
	return refs
}

func bestPlace(taken *image.Gray, box image.Rectangle, size image.Point) (best image.Rectangle) {
	left, right, bounds := box.Min.X, box.Max.X-size.X, taken.Bounds()
	least := -1
	for _, corner := range [...]image.Point{
		{left, box.Min.Y - size.Y}, {left - size.X, box.Min.Y}, {box.Max.X, box.Min.Y}, {left, box.Max.Y},
		{right, box.Min.Y - size.Y}, {right, box.Max.Y}, {right, box.Min.Y}, box.Min,
	} {
		corner = image.Pt(max(0, min(corner.X, bounds.Max.X-size.X)), max(0, min(corner.Y, bounds.Max.Y-size.Y)))
		place, cost := image.Rectangle{corner, corner.Add(size)}, 0
		for y := place.Min.Y; y < place.Max.Y; y++ {
			for x := place.Min.X; x < place.Max.X; x++ {
				cost += int(taken.GrayAt(x, y).Y)
			}
		}
		if least < 0 || cost < least {
			best, least = place, cost
		}
		if cost == 0 {
			break
		}
	}
	return best
}

func outline(canvas draw.Image, box image.Rectangle, colour color.Color) {
	outer := box.Inset(-1)
	fill(canvas, image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, box.Min.Y+1), colour)
	fill(canvas, image.Rect(outer.Min.X, box.Max.Y-1, outer.Max.X, outer.Max.Y), colour)
	fill(canvas, image.Rect(outer.Min.X, outer.Min.Y, box.Min.X+1, outer.Max.Y), colour)
	fill(canvas, image.Rect(box.Max.X-1, outer.Min.Y, outer.Max.X, outer.Max.Y), colour)
}

func fill(canvas draw.Image, box image.Rectangle, colour color.Color) {
	draw.Draw(canvas, box, image.NewUniform(colour), image.Point{}, draw.Src)
}
