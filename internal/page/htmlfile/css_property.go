package htmlfile

import (
	"strconv"
	"strings"
)

// property is a CSS property that bears on what is seen.
type property uint8

const (
	display property = iota
	visibility
	contentVisibility
	opacity
	position
	float
	left
	top
	right
	marginLeft
	textIndent
	clip
	clipPath
	width
	height
	maxHeight
	padding
	overflow
	fontSize
	colour
	background
	backgroundImage
	textShadow
	transform
	animation
	transition
	cursor
	textDecoration
	whiteSpace
	listStyle
	properties
)

var propertyNamed = map[string]property{
	"display":              display,
	"visibility":           visibility,
	"content-visibility":   contentVisibility,
	"opacity":              opacity,
	"position":             position,
	"float":                float,
	"left":                 left,
	"top":                  top,
	"right":                right,
	"margin-left":          marginLeft,
	"text-indent":          textIndent,
	"clip":                 clip,
	"clip-path":            clipPath,
	"width":                width,
	"max-width":            width,
	"height":               height,
	"max-height":           maxHeight,
	"padding":              padding,
	"padding-top":          padding,
	"padding-bottom":       padding,
	"min-height":           padding,
	"overflow":             overflow,
	"overflow-y":           overflow,
	"font-size":            fontSize,
	"font":                 fontSize,
	"color":                colour,
	"background":           background,
	"background-color":     background,
	"background-image":     backgroundImage,
	"text-shadow":          textShadow,
	"-webkit-text-stroke":  textShadow,
	"transform":            transform,
	"animation":            animation,
	"animation-name":       animation,
	"transition":           transition,
	"transition-property":  transition,
	"will-change":          transition,
	"cursor":               cursor,
	"text-decoration":      textDecoration,
	"text-decoration-line": textDecoration,
	"list-style":           listStyle,
	"list-style-type":      listStyle,
	"white-space":          whiteSpace,
}

// pixels reads a length in CSS pixels. A percentage is taken of the screen's width.
func pixels(value string) (float64, bool) {
	digits := strings.TrimRight(value, "abcdefghijklmnopqrstuvwxyz%")
	if digits == "" || digits[len(digits)-1] > '9' || digits[len(digits)-1] < '0' || strings.Contains(digits, " ") {
		return 0, false
	}
	number, err := strconv.ParseFloat(digits, 64)
	switch value[len(digits):] {
	case "", "px":
	case "pt":
		number *= 4.0 / 3
	case "em", "rem":
		number *= 16
	case "%", "vw":
		number *= screenWidth / 100.0
	case "vh":
		number *= screenHeight / 100.0
	default:
		return 0, false
	}
	return number, err == nil
}
