package pagemap

import (
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/align"
	"example.com/porthole/internal/page/text/locale"
)

// edit is one line's part in the change from one page to the next.
type edit struct {
	kind ChangeKind
	// old and new are indexes into the two pages' lines, or -1.
	old, new int
	// oldGap and newGap count the unchanged lines before each. They differ for a line that has passed one.
	oldGap, newGap int
	// oldTail and newTail are the bytes at the end of a changed line that are a line of their own in the other page.
	oldTail, newTail int
}

func (e edit) hasMoved() bool { return e.old >= 0 && e.new >= 0 && e.oldGap != e.newGap }

// edits lists how the lines of before become those of after, in the order of after.
func (c *comparison) edits() []edit {
	list := c.editsAround(slices.Repeat([]int{-1}, len(c.after.Lines)))
	if !slices.ContainsFunc(list, edit.hasMoved) && !c.isUnpacked {
		return list
	}
	// Text alone cannot say which of two things passed the other, and would keep the longer in place.
	return c.editsAround(c.linesInPlace())
}

// editsAround is edits for pages of which some lines are already paired. partner is as in align.Lists.
func (c *comparison) editsAround(partner []int) []edit {
	c.pairInGaps(partner, exactKey)
	c.pairInGaps(partner, c.maskedKey)
	var list []edit
	gap, nextOld, nextNew := 0, 0, 0
	closeGap := func(oldEnd, newEnd int) {
		for ; nextOld < oldEnd; nextOld++ {
			list = append(list, edit{kind: Went, old: nextOld, new: -1, oldGap: gap})
		}
		for ; nextNew < newEnd; nextNew++ {
			list = append(list, edit{kind: Appeared, old: -1, new: nextNew, newGap: gap})
		}
		gap, nextOld, nextNew = gap+1, oldEnd+1, newEnd+1
	}
	for now, old := range partner {
		if old < 0 {
			continue
		}
		closeGap(old, now)
		switch was, is := &c.before.Lines[old], &c.after.Lines[now]; {
		case was.Text == is.Text:
		case len(is.Actions) == 0 && c.maskedKey(was) != c.maskedKey(is):
			list = append(list, edit{kind: Changed, old: old, new: now})
		default:
			list = append(list, edit{kind: Renumbered, old: old, new: now})
		}
	}
	closeGap(len(c.before.Lines), len(c.after.Lines))
	// Two counters that have swapped their numbers have not moved.
	merge(c, list, Changed, counterKey, c.related)
	merge(c, list, Moved, c.maskedKey, nil)
	merge(c, list, Changed, c.firstKeptRef, c.sharesRef)
	merge(c, list, Changed, holderKey, c.related)
	c.mergeNeighbours(list)
	return slices.DeleteFunc(list, func(e edit) bool { return e.old < 0 && e.new < 0 })
}

// pairInGaps adds to partner the lines with equal keys that stand between the same two of its pairs.
func (c *comparison) pairInGaps(partner []int, key func(*Line) string) {
	for _, s := range align.Gaps(partner, len(c.before.Lines)) {
		old, now := c.before.Lines[s.OldFrom:s.OldTo], c.after.Lines[s.NewFrom:s.NewTo]
		if len(old) == 0 || len(now) == 0 {
			continue
		}
		for i, at := range align.Lists(texts(old, key), texts(now, key)) {
			if at >= 0 {
				partner[s.NewFrom+i] = s.OldFrom + at
			}
		}
	}
}

func texts(lines []Line, key func(*Line) string) []string {
	keys := make([]string, len(lines))
	for i := range lines {
		keys[i] = key(&lines[i])
	}
	return keys
}

// exactKey is the line's text, with the whole of any value that the text cuts short.
func exactKey(l *Line) string { return l.Text + unshown(l) }

// contentKey is exactKey without the refs.
func contentKey(l *Line) string {
	return l.replaceActions(func(a *Action) string { return withoutRef(l.Text[a.From:a.To], a) }) + unshown(l)
}

// maskedKey is contentKey without secrets, of which the earlier capture may have known fewer.
func (c *comparison) maskedKey(l *Line) string { return c.masked(contentKey(l)) }

// withoutRef returns an action's notation from the space after its ref on.
func withoutRef(notation string, a *Action) string {
	notation = strings.TrimLeft(notation, "[@0123456789")
	if len(a.Options) > 0 || len(a.Value) > maxValue {
		return strings.Replace(notation, findHint(a.Ref), "", 1)
	}
	return notation
}

func unshown(l *Line) string {
	rest := ""
	for _, a := range l.Actions {
		if len(a.Value) > maxValue && a.Editor != control.Terminal {
			rest += "\x00" + a.Value
		}
	}
	return rest
}

// firstKeptRef knows a line by the first of its controls that both pages have. In a saved page a ref is only a position.
func (c *comparison) firstKeptRef(l *Line) int {
	for i := range l.Actions {
		if a := &l.Actions[i]; c.before.sameControl(a) != nil && c.after.sameControl(a) != nil {
			return a.Ref
		}
	}
	return 0
}

// holderKey knows a line by the element that holds it, in a live page.
func holderKey(l *Line) dom.Key {
	n := l.Node
	if n.Kind == dom.TextNode {
		n = n.Parent
	}
	if n.BackendID == 0 {
		return dom.Key{}
	}
	return n.Key()
}

// counter is an element and its text without digits.
type counter struct {
	holder dom.Key
	words  string
}

func counterKey(l *Line) counter {
	if holderKey(l) == (dom.Key{}) || len(l.Actions) > 0 || !locale.HasFigure(l.Text) {
		return counter{}
	}
	return counter{holderKey(l), withoutDigits(l.Text)}
}

func withoutDigits(text string) string {
	if !locale.HasFigure(text) {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, unicode.IsDigit), "")
}

// merge turns a line that went and one that appeared with the same key into one edit of the given kind, if accept is nil or agrees.
func merge[Key comparable](c *comparison, list []edit, kind ChangeKind, keyOf func(*Line) Key, accept func(old, now *Line) bool) {
	var none Key
	gone := map[Key][]int{}
	for i, e := range list {
		if e.kind == Went && e.old >= 0 {
			if key := keyOf(&c.before.Lines[e.old]); key != none {
				gone[key] = append(gone[key], i)
			}
		}
	}
	for i := 0; i < len(list) && len(gone) > 0; i++ {
		if list[i].kind != Appeared {
			continue
		}
		now := &c.after.Lines[list[i].new]
		key := keyOf(now)
		if same := gone[key]; len(same) > 0 && (accept == nil || accept(&c.before.Lines[list[same[0]].old], now)) {
			list[i].absorb(&list[same[0]], kind)
			gone[key] = same[1:]
		}
	}
}

// absorb makes a line that appeared the new form of one that went.
func (e *edit) absorb(went *edit, kind ChangeKind) {
	e.kind, e.old, e.oldGap, went.old = kind, went.old, went.oldGap, -1
}

// mergeNeighbours pairs, in order, lines that went with those that took their place and resemble them.
func (c *comparison) mergeNeighbours(list []edit) {
	var gone []*edit
	for i := range list {
		e := &list[i]
		switch {
		case e.kind == Went && e.old >= 0:
			if len(gone) > 0 && gone[0].oldGap != e.oldGap {
				gone = nil
			}
			gone = append(gone, e)
		case e.kind == Appeared && len(gone) > 0 && gone[0].oldGap == e.newGap:
			now := &c.after.Lines[e.new]
			for k, went := range gone[:min(len(gone), neighbourReach)] {
				if old := &c.before.Lines[went.old]; c.sharesRef(old, now) || resembles(contentKey(old), contentKey(now)) && c.related(old, now) {
					e.absorb(went, Changed)
					gone = gone[k+1:]
					break
				}
			}
		}
	}
}

// related reports whether one line may be told as a changed form of another that stood in its place.
// A line of controls may only if one of them stayed: Send is no new form of Delete, nor Ann's row of Bob's.
func (c *comparison) related(old, now *Line) bool {
	if len(old.Actions) == 0 || len(now.Actions) == 0 {
		return !old.onlyActions() && !now.onlyActions()
	}
	return slices.ContainsFunc(c.pairControls(old, now), func(at int) bool { return at >= 0 })
}

// sharesRef reports whether now's first kept control was on old, unless it has left that line for this one, as a card leaves a column.
func (c *comparison) sharesRef(old, now *Line) bool {
	first := c.firstKeptRef(now)
	if first == 0 || !slices.ContainsFunc(old.Actions, func(a Action) bool { return a.Ref == first }) {
		return false
	}
	if old.Node.Key() == now.Node.Key() {
		return true
	}
	moved := c.displacedAround(c.after.byRef()[first].Face())
	return moved == nil || moved.Contains(now.Node)
}

// pairControls gives for each control of now the index of the one in old that it continues, or -1.
// That is itself, or its like if the line was drawn again.
func (c *comparison) pairControls(old, now *Line) []int {
	partner := slices.Repeat([]int{-1}, len(now.Actions))
	taken := make([]bool, len(old.Actions))
	for i := range now.Actions {
		if a := c.before.sameControl(&now.Actions[i]); a != nil && len(old.Actions) > 0 {
			if at := int(a.index - old.Actions[0].index); at >= 0 && at < len(taken) {
				partner[i], taken[at] = at, true
			}
		}
	}
	next := 0
	for i := range now.Actions {
		b := &now.Actions[i]
		for at := next; partner[i] < 0 && at < min(len(taken), next+neighbourReach); at++ {
			if !taken[at] && c.isDrawnAgain(&old.Actions[at], b) {
				partner[i], taken[at] = at, true
			}
		}
		next = max(next, partner[i]+1)
	}
	return partner
}

// sameControl returns the page's action that has the ref of one of another capture, or nil.
func (p *Page) sameControl(a *Action) *Action {
	if a.Node.BackendID == 0 {
		return nil
	}
	return p.byRef()[a.Ref]
}

// isDrawnAgain reports whether a control with a new ref has taken the place of one like it.
func (c *comparison) isDrawnAgain(old, now *Action) bool {
	if old.Role != now.Role || c.after.sameControl(old) != nil || c.before.sameControl(now) != nil {
		return false
	}
	return identity.SameRecord(identity.Of(c.before.Doc, old.Node), identity.Of(c.after.Doc, now.Node))
}

// neighbourReach is how many of the lines that went are compared with one that appeared.
const neighbourReach = 4

// resembles reports whether two texts share at least half of the longer, counting from their ends.
func resembles(a, b string) bool {
	head, tail := sharedEnds(a, b)
	return 2*(head+tail) >= max(len(a), len(b))
}

// sharedEnds returns how many bytes of whole words two texts share at their start and at their end.
func sharedEnds(a, b string) (head, tail int) {
	limit := min(len(a), len(b))
	for head < limit && a[head] == b[head] {
		head++
	}
	for head > 0 && (splitsWord(a, head) || splitsWord(b, head)) {
		head--
	}
	for tail < limit-head && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	for tail > 0 && (splitsWord(a, len(a)-tail) || splitsWord(b, len(b)-tail)) {
		tail--
	}
	return head, tail
}
