package mark

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

type point struct{ x, y float64 }

// stroke is a run of straight lines.
type stroke []point

// maxPathBytes separates the path of a simple sign from that of a picture.
const maxPathBytes = 800

// shapeOf tells a tick, a cross and a dash by the straight lines of an SVG. A ring around them is ignored.
func shapeOf(nodes []*dom.Node) string {
	var strokes []stroke
	for _, n := range nodes {
		switch n.Tag {
		case "path":
			strokes = append(strokes, strokesOf(n.Attr("d"))...)
		case "polyline", "polygon":
			strokes = append(strokes, strokesOf("M"+n.Attr("points"))...)
		case "line":
			strokes = append(strokes, strokesOf("M"+n.Attr("x1")+" "+n.Attr("y1")+" "+n.Attr("x2")+" "+n.Attr("y2"))...)
		}
	}
	// The lengths of the lines that run down to the right, up to the right, level, and otherwise.
	var falling, rising, level, other float64
	var corners []point
	// fallsAt sums up where the falling lines are across the picture, by their lengths.
	var fallsAt float64
	for _, s := range strokes {
		for i := 1; i < len(s); i++ {
			dx, dy := s[i].x-s[i-1].x, s[i].y-s[i-1].y
			switch length, slope := math.Hypot(dx, dy), math.Abs(dy/dx); {
			case dy == 0:
				level += length
			case slope < 0.6 || slope > 1.7:
				other += length
			case dx*dy > 0:
				fallsAt += length * (s[i].x - dx/2)
				falling, corners = falling+length, append(corners, s[i-1], s[i])
			default:
				rising, corners = rising+length, append(corners, s[i-1], s[i])
			}
		}
	}
	switch {
	case len(strokes) == 1 && len(strokes[0]) == 2 && level > 0:
		return Dash
	case falling == 0 || rising == 0 || level+other > (falling+rising)/5:
		return ""
	}
	return diagonalSign(corners, rising/falling, fallsAt/falling)
}

// How many times as long as its short arm a tick's long one is. A chevron's are equal, and a pencil has next to no short one.
const minTickArm, maxTickArm = 1.3, 3.5

// diagonalSign tells a tick and a cross from a chevron or a diamond, by which corners of their box they reach.
func diagonalSign(points []point, risingShare, fallsAt float64) string {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	reaches := func(x, y float64) bool {
		return slices.ContainsFunc(points, func(p point) bool {
			return math.Abs(p.x-x) < (high.x-low.x)/5 && math.Abs(p.y-y) < (high.y-low.y)/5
		})
	}
	switch {
	case !reaches(high.x, low.y):
	case reaches(low.x, low.y) && reaches(low.x, high.y) && reaches(high.x, high.y):
		return Cross
	case reaches(low.x, low.y) || reaches(low.x, high.y) || reaches(high.x, high.y):
	case risingShare > minTickArm && risingShare < maxTickArm && fallsAt < (low.x+high.x)/2:
		return Tick
	}
	return ""
}

var (
	pathCommand = lazy.Regexp(`[a-df-zA-DF-Z][^a-df-zA-DF-Z]*`)
	pathNumber  = lazy.Regexp(`^[\s,]*([-+]?(?:\d*\.\d+|\d+)(?:e-?\d+)?)`)
	// argumentCounts is how many numbers each command takes. The last two are where it ends.
	argumentCounts = map[byte]int{'m': 2, 'l': 2, 'h': 1, 'v': 1, 'c': 6, 's': 4, 'q': 4, 't': 2, 'a': 7}
)

// strokesOf returns the straight parts of a path. Curves only move the pen.
func strokesOf(path string) (strokes []stroke) {
	if len(path) > maxPathBytes {
		return nil
	}
	var pen, start point
	drawing := false
	lineTo := func(to point) {
		if !drawing {
			strokes = append(strokes, stroke{pen})
		}
		strokes[len(strokes)-1], drawing = append(strokes[len(strokes)-1], to), true
	}
	for _, command := range pathCommand().FindAllString(path, -1) {
		kind, relative := command[0]|0x20, command[0] >= 'a'
		if kind == 'z' && pen != start {
			lineTo(start)
			pen = start
		}
		count := argumentCounts[kind]
		for numbers := numbersOf(command[1:], kind == 'a'); count > 0 && len(numbers) >= count; numbers = numbers[count:] {
			to := pen.moved(kind, numbers[:count], relative)
			switch kind {
			case 'l', 'h', 'v':
				lineTo(to)
			case 'm':
				start, drawing, kind = to, false, 'l'
			default:
				drawing = false
			}
			pen = to
		}
	}
	return strokes
}

func (p point) moved(kind byte, numbers []float64, relative bool) point {
	var origin point
	if relative {
		origin = p
	}
	last := numbers[len(numbers)-1]
	switch kind {
	case 'h':
		return point{origin.x + last, p.y}
	case 'v':
		return point{p.x, origin.y + last}
	}
	return point{origin.x + numbers[len(numbers)-2], origin.y + last}
}

// numbersOf reads a command's arguments. The two flags of an arc are single digits, which need no space after them.
func numbersOf(text string, isArc bool) (numbers []float64) {
	for {
		if at := len(numbers) % argumentCounts['a']; isArc && (at == 3 || at == 4) {
			if text = strings.TrimLeft(text, " ,"); text != "" {
				numbers, text = append(numbers, 0), text[1:]
				continue
			}
		}
		found := pathNumber().FindStringSubmatch(text)
		if found == nil {
			return numbers
		}
		number, _ := strconv.ParseFloat(found[1], 64)
		numbers, text = append(numbers, number), text[len(found[0]):]
	}
}
