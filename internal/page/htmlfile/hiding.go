package htmlfile

import (
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

const (
	// maxFaintOpacity separates what cannot be made out from what is only dimmed.
	maxFaintOpacity = 0.05
	// farOff, in CSS pixels, separates putting something out of sight from nudging it.
	farOff = 900
	// maxSpeck, in CSS pixels, is the side of a box, or the size of a font, that shows nothing.
	maxSpeck = 1.5
)

// ownHiding returns why n hides itself and all that it holds.
func (c *cascade) ownHiding(n *dom.Node) dom.Hidden {
	switch {
	case c.undisplayed(n):
		return dom.NotDisplayed
	case !c.declared:
		return dom.Visible
	case c.transparent() && !c.fadesIn(n):
		return dom.Transparent
	case c.offScreen():
		return dom.OffScreen
	case c.clipped(n):
		return dom.Clipped
	}
	return dom.Visible
}

func (c *cascade) undisplayed(n *dom.Node) bool {
	if n.Atom == atom.Input && strings.EqualFold(n.Attr("type"), "hidden") {
		return true
	}
	if value := c.values[display]; value != "" {
		return value == "none" && !n.HasAttr("v-cloak") && !n.HasAttr("ng-cloak") && (!n.HasAttr("hidden") || !isStreamed(n)) ||
			n.Attr("hidden") == "until-found"
	}
	if n.Has(dom.Foreign) {
		return n.Attr("display") == "none" || isUndisplayed(n)
	}
	return n.HasAttr("hidden") && !isStreamed(n) || n.HasAttr("popover") && !n.HasAttr("open") || isUndisplayed(n)
}

func (c *cascade) transparent() bool {
	digits, percent := strings.CutSuffix(c.values[opacity], "%")
	if digits == "" || digits == "1" {
		return false
	}
	level, err := strconv.ParseFloat(digits, 64)
	if percent {
		level /= 100
	}
	return err == nil && level <= maxFaintOpacity
}

// fadesIn reports whether an unseen element is content on its way in. What lies over the flow
// and waits on a transition is a menu or a tooltip instead.
func (c *cascade) fadesIn(n *dom.Node) bool {
	if n.Atom == atom.Input || n.Atom == atom.Select {
		return false
	}
	return c.has(animation) || n.Atom == atom.Img || !c.outOfFlow() && (c.has(transition) || c.has(transform) || AwaitsReveal(n))
}

func (c *cascade) has(p property) bool { return c.values[p] != "" && c.values[p] != "none" }

// below reports whether a length is declared and no greater than limit.
func (c *cascade) below(p property, limit float64) bool {
	size, ok := pixels(c.values[p])
	return ok && size <= limit
}

func (c *cascade) offScreen() bool {
	far := func(p property) bool { return c.below(p, -farOff) && !strings.HasSuffix(c.values[p], "%") }
	// A carousel's track is moved far too, but by a multiple of its width rather than by a row of nines.
	if far(marginLeft) && strings.Contains(c.values[marginLeft], "999") ||
		strings.HasPrefix(c.values[transform], "translate") && strings.Contains(c.values[transform], "-9999") {
		return true
	}
	if !c.outOfFlow() && c.values[position] != "relative" {
		return false
	}
	fromRight, ok := pixels(c.values[right])
	return far(left) || far(top) || c.outOfFlow() && c.below(left, -screenWidth) || ok && fromRight > 2*screenWidth
}

func (c *cascade) clipped(n *dom.Node) bool {
	switch c.values[clipPath] {
	case "inset(50%)", "inset(100%)", "circle(0)", "circle(0px)":
		return true
	}
	if sides, ok := strings.CutPrefix(c.values[clip], "rect("); ok && c.outOfFlow() && strings.Trim(sides, "01px, )") == "" &&
		!strings.Contains(sides, "10") && !strings.Contains(sides, "11") {
		return true
	}
	if c.values[transform] == "scale(0)" && !c.has(animation) {
		return true
	}
	cuts := c.values[overflow] == "hidden" || c.values[overflow] == "clip" || n.Atom == atom.Iframe || n.Atom == atom.Input
	if !cuts || n.Display == dom.Inline {
		return false
	}
	// Padding gives a box of no height a size, which is how embeds keep their proportions.
	padded := strings.Trim(c.values[padding], "0px ") != ""
	return !padded && (c.below(height, maxSpeck) || c.below(maxHeight, maxSpeck) || c.below(width, maxSpeck))
}

// inheritHiding applies the properties that a descendant can set back.
func (c *cascade) inheritHiding(n *dom.Node, own *inherited) {
	if !c.declared {
		return
	}
	switch c.values[visibility] {
	case "hidden", "collapse":
		own.invisible = own.invisible || c.outOfFlow() || !AwaitsReveal(n)
	case "visible", "initial":
		own.invisible = false
	}
	if c.values[textIndent] != "" {
		own.indented = c.below(textIndent, -farOff) && n.Display != dom.Inline && !strings.HasSuffix(c.values[textIndent], "%")
	}
	if value := c.values[fontSize]; value != "" && value != "inherit" {
		relative := strings.HasSuffix(value, "%") || strings.HasSuffix(value, "em") && !strings.HasSuffix(value, "rem")
		own.tiny = c.below(fontSize, 0) || strings.HasPrefix(value, "0/0") || relative && own.tiny || !relative && !strings.HasSuffix(value, "rem") && c.below(fontSize, maxSpeck)
	}
}
