package capture

import "math"

// sameShade is the most that a channel may differ, out of 255, between colours that an eye takes for one.
const sameShade = 10

// colour is red, green, blue and alpha, each from 0 to 255.
type colour [4]uint8

var (
	white = colour{255, 255, 255, 255}
	// darkCanvas is what Chromium paints behind a page with a dark colour scheme.
	darkCanvas = colour{18, 18, 18, 255}
)

func (c colour) packed() uint32 {
	return uint32(c[0])<<24 | uint32(c[1])<<16 | uint32(c[2])<<8 | uint32(c[3])
}

func (c colour) alpha() float32 { return float32(c[3]) / 255 }

// over returns what c looks like on an opaque colour.
func (c colour) over(below colour) colour {
	alpha := int(c[3])
	for i := range 3 {
		below[i] = uint8((int(c[i])*alpha + int(below[i])*(255-alpha)) / 255)
	}
	return below
}

func (c colour) resembles(other colour) bool {
	for i := range 3 {
		if max(c[i], other[i])-min(c[i], other[i]) > sameShade {
			return false
		}
	}
	return true
}

// parseColour reads a computed colour. Chromium writes most as rgb(), but keeps the newer spaces.
func parseColour(value string) (colour, bool) {
	space, args := arguments(value)
	if space == "color" && len(args) > 0 {
		space, args = args[0], args[1:]
	}
	if len(args) < 3 {
		return colour{}, false
	}
	x, y, z, alpha := float64(number(args[0])), float64(number(args[1])), float64(number(args[2])), 1.0
	if len(args) > 3 {
		alpha = float64(number(args[3]))
	}
	switch space {
	case "rgb", "rgba":
		x, y, z = x/255, y/255, z/255
	case "srgb", "display-p3":
	case "oklab":
		x, y, z = fromOklab(x, y, z)
	case "oklch":
		sin, cos := math.Sincos(z * math.Pi / 180)
		x, y, z = fromOklab(x, y*cos, y*sin)
	default:
		return colour{}, false
	}
	level := func(share float64) uint8 { return uint8(min(max(share, 0), 1)*255 + 0.5) }
	return colour{level(x), level(y), level(z), level(alpha)}, true
}

// fromOklab converts to sRGB with the matrices of CSS Color 4.
func fromOklab(lightness, a, b float64) (red, green, blue float64) {
	cube := func(x float64) float64 { return x * x * x }
	l := cube(lightness + 0.3963377774*a + 0.2158037573*b)
	m := cube(lightness - 0.1055613458*a - 0.0638541728*b)
	s := cube(lightness - 0.0894841775*a - 1.2914855480*b)
	gamma := func(linear float64) float64 {
		if linear <= 0.0031308 {
			return 12.92 * linear
		}
		return 1.055*math.Pow(linear, 1/2.4) - 0.055
	}
	return gamma(4.0767416621*l - 3.3077115913*m + 0.2309699292*s),
		gamma(-1.2684380046*l + 2.6097574011*m - 0.3413193965*s),
		gamma(-0.0041960863*l - 0.7034186147*m + 1.7076147010*s)
}
