package htmlfile

import (
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"example.com/porthole/internal/page/dom"
)

// InlineBackground returns the background colour that n's style attribute sets, as 0xRRGGBBAA.
func InlineBackground(n *dom.Node) (value uint32, ok bool) {
	for _, d := range appendDeclarations(nil, n.Attr("style")) {
		if d.property == background {
			value, ok = parseColour(d.value)
		}
	}
	return value, ok
}

// parseColour reads a CSS colour (a name, hex digits or rgb()) as 0xRRGGBBAA.
func parseColour(value string) (uint32, bool) {
	value = strings.ToLower(value)
	if digits, ok := strings.CutPrefix(value, "#"); ok {
		return parseHexColour(digits)
	}
	if strings.HasPrefix(value, "rgb") && strings.HasSuffix(value, ")") {
		_, arguments, _ := strings.Cut(value[:len(value)-1], "(")
		return parseChannels(strings.FieldsFunc(arguments, func(r rune) bool { return r == ',' || r == ' ' || r == '/' }))
	}
	if value == "transparent" {
		return 0, true
	}
	named, ok := colornames.Map[value]
	return uint32(named.R)<<24 | uint32(named.G)<<16 | uint32(named.B)<<8 | uint32(named.A), ok
}

func parseHexColour(digits string) (uint32, bool) {
	number, err := strconv.ParseUint(digits, 16, 32)
	rgba := uint32(number)
	switch len(digits) {
	case 3:
		rgba = rgba<<4 | 0xf
		fallthrough
	case 4:
		rgba = (rgba&0xf000<<12 | rgba&0xf00<<8 | rgba&0xf0<<4 | rgba&0xf) * 0x11
	case 6:
		rgba = rgba<<8 | 0xff
	case 8:
	default:
		return 0, false
	}
	return rgba, err == nil
}

func parseChannels(channels []string) (uint32, bool) {
	if len(channels) == 3 {
		channels = append(channels, "1")
	}
	var rgba uint32
	for i, channel := range channels {
		digits, percent := strings.CutSuffix(channel, "%")
		level, err := strconv.ParseFloat(digits, 64)
		switch {
		case err != nil:
			return 0, false
		case percent:
			level *= 2.55
		case i == 3:
			level *= 255
		}
		rgba = rgba<<8 | uint32(min(max(level, 0), 255)+0.5)
	}
	return rgba, len(channels) == 4
}
