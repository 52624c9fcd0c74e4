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
	properties
)

func propertyNamed(name string) property {
	switch name {
	case "display":
		return display
	case "visibility":
		return visibility
	case "content-visibility":
		return contentVisibility
	case "opacity":
		return opacity
	case "position":
		return position
	case "float":
		return float
	case "left":
		return left
	case "top":
		return top
	case "right":
		return right
	case "margin-left":
		return marginLeft
	case "text-indent":
		return textIndent
	case "clip":
		return clip
	case "clip-path":
		return clipPath
	case "width", "max-width":
		return width
	case "height":
		return height
	case "max-height":
		return maxHeight
	case "padding", "padding-top", "padding-bottom", "min-height":
		return padding
	case "overflow", "overflow-y":
		return overflow
	case "font-size", "font":
		return fontSize
	case "color":
		return colour
	case "background", "background-color":
		return background
	case "background-image":
		return backgroundImage
	case "text-shadow", "-webkit-text-stroke":
		return textShadow
	case "transform":
		return transform
	case "animation", "animation-name":
		return animation
	case "transition", "transition-property", "will-change":
		return transition
	case "cursor":
		return cursor
	case "text-decoration", "text-decoration-line":
		return textDecoration
	case "white-space":
		return whiteSpace
	}
	return properties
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
