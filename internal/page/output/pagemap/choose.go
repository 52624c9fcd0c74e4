package pagemap

import "slices"

// labelCost is the tokens of a zone's label or fences, apart from its name.
const labelCost = 4

// choice picks the units of the first part.
type choice struct {
	*layout
	shown []bool
	// left is the tokens not yet spent, with the cost of each fold taken off.
	left int
}

// choose returns which units the first part shows in about room tokens.
func (l *layout) choose(room int) []bool {
	c := &choice{layout: l, shown: make([]bool, len(l.units)), left: room - l.foldCost}
	passes := slices.Concat(urgent, []pass{dialogShare(l.page.Doc.Live)}, sharesOf(l.plan.pageType), leftovers)
	for i, p := range passes {
		if i == len(urgent)+1 {
			c.showFocus(room * focusPercent / 100)
		}
		allowance := max(room*p.percent/100, min(p.floor, room/2))
		if p.class == menuClass || p.class == footerClass {
			allowance += l.extraRoom()
		}
		if !l.hasBody {
			allowance = room
		}
		c.spend(p.class, allowance)
	}
	c.showTrifles()
	return c.shown
}

// focusPercent is the share of the first part for the section that the page's address names.
const focusPercent = 60

func (c *choice) showFocus(allowance int) {
	floor := max(0, c.left-allowance)
	for i := range c.units {
		if !c.shown[i] && c.inFocus(i) && !c.take(i, floor) {
			return
		}
	}
}

func (l *layout) inFocus(i int) bool {
	u := &l.units[i]
	return l.plan.focus != nil && u.line != nil && u.class != unnamedClass && l.page.isIn(u.line, l.plan.focus)
}

// showTrifles shows each stretch of the body, and what is left of each strip, if its fold would cost as much.
func (c *choice) showTrifles() {
	for from := 0; from < len(c.units); {
		z, to, cost := c.units[from].zone, from, 0
		for ; to < len(c.units) && c.units[to].zone == z && (z.style == strip || !c.shown[to]); to++ {
			if !c.shown[to] {
				cost += c.units[to].cost
			}
		}
		// A stretch in the middle of a longer fold has no line of its own.
		beside := !c.folded(from-1) || !c.folded(to) || slices.Contains(c.shown[from:to], true)
		alone := z.style == strip || !c.foldedInBody(from-1) && !c.foldedInBody(to)
		for i := from; i < to && cost <= c.foldCost+labelCost && beside && alone && !c.tight; i++ {
			c.shown[i] = true
		}
		from = max(to, from+1)
	}
}

func (c *choice) foldedInBody(i int) bool { return c.folded(i) && c.units[i].zone.style != strip }

// spend shows the units of a class in order. Text stops at the first that does not fit, so that
// only its tail folds; a control that does not fit leaves the room to the next.
func (c *choice) spend(class class, allowance int) {
	floor := max(0, c.left-allowance)
	for _, i := range c.byClass[class] {
		if !c.shown[i] && !c.take(i, floor) && (class >= textClass || class == dialogTextClass) {
			return
		}
	}
}

// take shows unit i if that leaves floor tokens. With it come its table's column names, and
// neighbours that cost little more than the line that would fold them.
func (c *choice) take(i, floor int) bool {
	columns := c.columnsOf(i)
	if columns >= 0 && !c.shown[columns] && c.price(columns, columns)+c.units[i].cost <= c.left-floor {
		c.show(columns, columns)
	}
	for _, span := range [...][2]int{{c.reach(i, -1), c.reach(i, 1)}, {i, i}} {
		if c.price(span[0], span[1]) <= c.left-floor {
			c.show(span[0], span[1])
			return true
		}
	}
	return false
}

// reach returns the far end of the folded units beside i, if they cost little more than a fold, or else i.
func (c *choice) reach(i, step int) int {
	cost := 0
	for end := i; cost <= 2*c.foldCost; end += step {
		if !c.folded(end + step) {
			return end
		}
		cost += c.units[end+step].cost + c.zoneCost(end+step, end)
	}
	return i
}

func (c *choice) folded(i int) bool { return i >= 0 && i < len(c.shown) && !c.shown[i] }

// price is what showing the folded units from first to last would cost, with the folds that it makes or ends.
func (c *choice) price(first, last int) int {
	price := -c.foldCost
	for _, side := range [...]int{first - 1, last + 1} {
		if c.folded(side) {
			price += c.foldCost
		}
	}
	price += c.zoneCost(first, first-1)
	for i := first; i <= last; i++ {
		price += c.units[i].cost
		if i > first {
			price += c.zoneCost(i, i-1)
		}
	}
	return price
}

func (c *choice) show(first, last int) {
	c.left -= c.price(first, last)
	for i := first; i <= last; i++ {
		c.shown[i] = true
	}
}
