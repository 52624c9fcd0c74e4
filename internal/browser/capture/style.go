package capture

import (
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
)

// property is a place in styleNames.
type property int

const (
	display property = iota
	visibility
	opacity
	position
	overflow
	cursor
	textColour
	backgroundColour
	backgroundImage
	fontSize
	fontWeight
	textDecoration
	whiteSpace
	clip
	clipPath
	transitionDuration
	textShadow
	contentVisibility
	overlay
	textSecurity
	filter
	propertyCount
)

// styleNames are computed for every box, so each one adds to the cost of a capture.
var styleNames = [propertyCount]string{
	display:            "display",
	visibility:         "visibility",
	opacity:            "opacity",
	position:           "position",
	overflow:           "overflow",
	cursor:             "cursor",
	textColour:         "-webkit-text-fill-color",
	backgroundColour:   "background-color",
	backgroundImage:    "background-image",
	fontSize:           "font-size",
	fontWeight:         "font-weight",
	textDecoration:     "text-decoration-line",
	whiteSpace:         "white-space-collapse",
	clip:               "clip",
	clipPath:           "clip-path",
	transitionDuration: "transition-duration",
	textShadow:         "text-shadow",
	contentVisibility:  "content-visibility",
	overlay:            "overlay",
	textSecurity:       "-webkit-text-security",
	filter:             "filter",
}

// style is a box's computed style. A text node has its parent's.
type style struct {
	display, backgroundURL string
	opacity, fontSize      float32
	text, background       colour
	fontWeight             uint16
	cursor                 dom.Cursor

	invisible, pointer, struck, preformatted bool
	positioned, absolute, fixed, sticky      bool
	clipsX, clipsY, scrollsX, scrollsY       bool
	// cutAway is a clip or clip-path that leaves nothing.
	cutAway bool
	// pictured is a background that is not one known colour.
	pictured              bool
	transitions, shadowed bool
	// deferred content is laid out only once it is near the screen; withheld content never is.
	deferred, withheld bool
	// topLayer is true for a modal dialog or an open popover.
	topLayer bool
	// dotted text is drawn as a password is.
	dotted bool
}

// dragCursors are keyed by a cursor's keyword, which comes after any pictures of the page's own.
var dragCursors = map[string]dom.Cursor{
	"grab": dom.Move, "grabbing": dom.Move, "-webkit-grab": dom.Move, "-webkit-grabbing": dom.Move, "move": dom.Move, "all-scroll": dom.Move,
	"col-resize": dom.ResizeWidth, "ew-resize": dom.ResizeWidth, "e-resize": dom.ResizeWidth, "w-resize": dom.ResizeWidth,
	"row-resize": dom.ResizeHeight, "ns-resize": dom.ResizeHeight, "n-resize": dom.ResizeHeight, "s-resize": dom.ResizeHeight,
	"nwse-resize": dom.ResizeBoth, "nesw-resize": dom.ResizeBoth,
	"ne-resize": dom.ResizeBoth, "nw-resize": dom.ResizeBoth, "se-resize": dom.ResizeBoth, "sw-resize": dom.ResizeBoth,
	"crosshair": dom.Crosshair,
}

// styleCache parses each distinct style once: a page has thousands of boxes and few styles.
type styleCache map[[propertyCount]int32]*style

func (p *process) style(values []int32) *style {
	if len(values) != int(propertyCount) {
		return nil
	}
	key := [propertyCount]int32(values)
	if p.styles[key] == nil {
		if p.styles == nil {
			p.styles = styleCache{}
		}
		p.styles[key] = parseStyle(func(name property) string { return p.text(key[name]) })
	}
	return p.styles[key]
}

func parseStyle(value func(property) string) *style {
	s := &style{
		display:       value(display),
		backgroundURL: firstURL(value(backgroundImage)),
		opacity:       number(value(opacity)),
		fontSize:      number(value(fontSize)),
		fontWeight:    uint16(number(value(fontWeight))),
		invisible:     value(visibility) != "visible",
		pointer:       strings.HasSuffix(value(cursor), "pointer"),
		cursor:        dragCursors[value(cursor)[strings.LastIndexByte(value(cursor), ' ')+1:]],
		struck:        strings.Contains(value(textDecoration), "line-through"),
		preformatted:  value(whiteSpace) != "collapse",
		positioned:    value(position) != "static",
		absolute:      value(position) == "absolute",
		fixed:         value(position) == "fixed",
		sticky:        value(position) == "sticky",
		transitions:   strings.ContainsAny(value(transitionDuration), "123456789"),
		topLayer:      value(overlay) == "auto",
		dotted:        value(textSecurity) != "none" && value(textSecurity) != "",
		shadowed:      value(textShadow) != "none",
		deferred:      value(contentVisibility) == "auto",
		withheld:      value(contentVisibility) == "hidden",
	}
	if _, amount, found := strings.Cut(value(filter), "opacity("); found {
		amount, _, _ = strings.Cut(amount, ")")
		s.opacity *= number(amount)
	}
	var known bool
	s.background, known = parseColour(value(backgroundColour))
	s.pictured = !known || value(backgroundImage) != "none"
	if s.text, known = parseColour(value(textColour)); !known {
		s.shadowed = true // Nothing can be said of how it looks.
	}
	// Overflow does nothing on these, and a row whose cells all span into the next has no height.
	if s.display != "inline" && s.display != "table-row" {
		x, y, differ := strings.Cut(value(overflow), " ")
		if !differ {
			y = x
		}
		s.clipsX, s.scrollsX = x != "visible", x == "auto" || x == "scroll"
		s.clipsY, s.scrollsY = y != "visible", y == "auto" || y == "scroll"
	}
	s.cutAway = (s.absolute || s.fixed) && isEmptyClip(value(clip)) || isEmptyClipPath(value(clipPath))
	return s
}

func (s *style) outOfFlow() bool { return s.absolute || s.fixed }

// number reads a value such as "0.5", "16px" or "50%", and gives 0 for a keyword.
func number(value string) float32 {
	parsed, _ := strconv.ParseFloat(strings.TrimRight(value, "px%"), 32)
	return float32(parsed)
}

// arguments splits "name(a, b / c)" into its name and its arguments.
func arguments(value string) (name string, args []string) {
	name, inside, _ := strings.Cut(value, "(")
	return name, strings.FieldsFunc(inside, func(r rune) bool { return r == ',' || r == ' ' || r == '/' || r == ')' })
}

func isEmptyClip(value string) bool {
	_, edges := arguments(value)
	if len(edges) != 4 {
		return false
	}
	empty := func(from, to string) bool { return to != "auto" && number(to)-number(from) <= sliver }
	return empty(edges[0], edges[2]) || empty(edges[3], edges[1])
}

func isEmptyClipPath(value string) bool {
	shape, args := arguments(value)
	if len(args) == 0 {
		return false
	}
	switch shape {
	case "circle", "ellipse":
		return args[0] == "0px" || args[0] == "0%"
	case "polygon":
		return !strings.ContainsAny(value, "123456789")
	case "inset":
		// The sides are top, right, bottom and left; one that is left out equals its opposite.
		var sides [4]float32
		for i := range sides {
			if i >= len(args) {
				sides[i] = sides[max(0, i-2)]
			} else if strings.HasSuffix(args[i], "%") {
				sides[i] = number(args[i])
			}
		}
		return sides[0]+sides[2] >= 100 || sides[1]+sides[3] >= 100
	default:
		return false
	}
}

func firstURL(images string) string {
	_, rest, _ := strings.Cut(images, `url("`)
	address, _, _ := strings.Cut(rest, `")`)
	return address
}
