package control

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
)

// Sizes in CSS pixels.
const (
	maxHandleSide  = 48
	minTrackLength = 60
	// minTrackShape is how many times longer than thick a track is.
	minTrackShape = 4
)

var (
	placedByShare  = lazy.Regexp(`(?:^|[; ])(?:left|bottom|inset-inline-start): *(?:calc\()?([\d.]+)%`)
	shiftedByShare = lazy.Regexp(`(?:^|[; ])transform: *translate[XY]?\([^)]*%`)
)

// isSliderHandle reports whether n is the handle of a slider without ARIA: a small thing to take hold of,
// placed at some share of a long thin box.
func isSliderHandle(n *dom.Node) bool {
	if !isPlacedHandle(n) {
		return false
	}
	classes := words(n.Attr("class") + " " + n.Parent.Attr("class"))
	track := Track(n)
	return isGrip(n) && track != nil && !slices.Contains(classes, "scrollbar") && !holdsSlider(track)
}

func isPlacedHandle(n *dom.Node) bool {
	return n.Layout != nil && max(n.Layout.Box.Width, n.Layout.Box.Height) <= maxHandleSide && isDrawn(n) && placedByShare().MatchString(n.Attr("style"))
}

func isGrip(n *dom.Node) bool {
	return n.Attr("tabindex") == "0" || slices.ContainsFunc(words(n.Attr("class")), isHandleWord) || isOnlyGrip(n)
}

// isOnlyGrip reports whether n is a part of a slider that can be pressed, and no mark among others along its track.
func isOnlyGrip(n *dom.Node) bool {
	isPlaced := func(other *dom.Node) bool {
		return other != n && other.IsElement() && other.Visible() && max(other.Box().Width, other.Box().Height) <= maxHandleSide &&
			other.Box().Height >= n.Box().Height && other.VisibleText() == "" && placedByShare().MatchString(other.Attr("style"))
	}
	isPressed := invitesClick(n) || n.Child(invitesClick) != nil
	return isPressed && slices.Contains(words(n.Attr("class")), "slider") && n.VisibleText() == "" && n.Parent.Child(isPlaced) == nil
}

func isHandleWord(word string) bool { return word == "handle" || word == "thumb" || word == "knob" }

func holdsSlider(n *dom.Node) bool {
	for child := range n.Children() {
		if child.Kind == dom.ElementNode && (declaredRole(child) == "slider" || holdsSlider(child)) {
			return true
		}
	}
	return n.Attr("role") == "slider"
}

// Thumb returns the handle inside a slider that has its role on the whole track, or else n.
func Thumb(doc *dom.Document, n *dom.Node) *dom.Node {
	if isTrack(n) {
		for _, inner := range doc.Descendants(n) {
			if isPlacedHandle(inner) && isGrip(inner) {
				return inner
			}
		}
	}
	return n
}

// Track returns the box along which a slider's handle moves, which may be n itself; or nil.
func Track(n *dom.Node) *dom.Node {
	if isTrack(n) {
		return n
	}
	// A box as long as the track may be shifted along it, to carry the handle.
	track := wrapperOf(n, func(box *dom.Node) bool { return isTrack(box) && !shiftedByShare().MatchString(box.Attr("style")) })
	// A handle may hang from the end of the part that is filled in.
	if track != nil && isPainted(track) && isPainted(track.Parent) && isTrack(track.Parent) {
		return track.Parent
	}
	return track
}

func isTrack(n *dom.Node) bool {
	if n.Layout == nil {
		return false
	}
	box := n.Layout.Box
	length, thickness := max(box.Width, box.Height), min(box.Width, box.Height)
	return length >= minTrackLength && length >= minTrackShape*thickness && thickness <= maxFieldHeight
}

// describeSlider gives a slider that states no value the one that it stores in an input, or else its handle's place,
// on the scale that is drawn along its track if there is one.
func describeSlider(doc *dom.Document, c *Control) {
	if c.Role != "slider" || c.Value != "" || c.Node.IsField() {
		return
	}
	if store := storeOf(c.Node); store != nil {
		c.Value = store.Value
	} else if share := placedByShare().FindStringSubmatch(Thumb(doc, c.Node).Attr("style")); share != nil {
		percent, _ := strconv.ParseFloat(share[1], 64) // What is no number is at the start.
		c.Value = fmt.Sprintf("%.0f%% along", percent)
		if first, last, drawn := scaleOf(doc, Track(c.Node)); drawn {
			c.Value = strconv.FormatFloat(first+(last-first)*percent/100, 'f', -1, 32)
		}
	}
}

// scaleOf returns the numbers at the two ends of a level track, if it has more between them that are evenly spread.
func scaleOf(doc *dom.Document, track *dom.Node) (first, last float64, drawn bool) {
	const minTicks, maxScaleNodes = 3, 200
	if track == nil || track.Parent.Size() > maxScaleNodes {
		return 0, 0, false
	}
	var numbers, places []float64
	for _, n := range doc.Descendants(track.Parent) {
		if !n.IsVisibleText() {
			continue
		}
		if number, err := strconv.ParseFloat(strings.TrimSpace(n.Text), 64); err == nil {
			x, _ := centre(n.Box())
			numbers, places = append(numbers, number), append(places, float64(x-track.Box().X))
		}
	}
	if len(numbers) < minTicks || numbers[0] == numbers[len(numbers)-1] {
		return 0, 0, false
	}
	first, last = numbers[0], numbers[len(numbers)-1]
	for i, number := range numbers {
		if expected := (number - first) / (last - first) * float64(track.Box().Width); !(math.Abs(places[i]-expected) <= maxHandleSide/2) {
			return 0, 0, false
		}
	}
	return first, last, true
}

// storeOf returns the hidden input with one number in it that stands directly beside a handle's slider, or nil.
func storeOf(handle *dom.Node) *dom.Node {
	isStore := func(n *dom.Node) bool {
		if n == nil || n.Atom != atom.Input || n.Visible() && !onlyStores(n) {
			return false
		}
		_, err := strconv.ParseFloat(strings.TrimSpace(n.Value), 64)
		return err == nil
	}
	for n := Track(handle); n != nil && isTrack(n); n = n.Parent {
		if next := n.NextElement(); isStore(next) {
			return next
		}
	}
	return nil
}
