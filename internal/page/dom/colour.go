package dom

import (
	"strconv"
	"strings"

	"golang.org/x/image/colornames"
)

// InlineBackground returns the background colour that n's style attribute sets, as 0xRRGGBBAA.
func InlineBackground(n *Node) (colour uint32, ok bool) {
	for declaration := range strings.SplitSeq(strings.ToLower(n.Attr("style")), ";") {
		name, value, _ := strings.Cut(declaration, ":")
		if name = strings.TrimSpace(name); name == "background" || name == "background-color" {
			colour, ok = parseColour(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(value), "!important")))
		}
	}
	return colour, ok
}

// parseColour reads a CSS colour in lower case (a name, hex digits or rgb()) as 0xRRGGBBAA.
func parseColour(value string) (uint32, bool) {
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
	colour := uint32(number)
	switch len(digits) {
	case 3:
		colour = colour<<4 | 0xf
		fallthrough
	case 4:
		colour = (colour&0xf000<<12 | colour&0xf00<<8 | colour&0xf0<<4 | colour&0xf) * 0x11
	case 6:
		colour = colour<<8 | 0xff
	case 8:
	default:
		return 0, false
	}
	return colour, err == nil
}

func parseChannels(channels []string) (uint32, bool) {
	if len(channels) == 3 {
		channels = append(channels, "1")
	}
	var colour uint32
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
		colour = colour<<8 | uint32(min(max(level, 0), 255)+0.5)
	}
	return colour, len(channels) == 4
}
