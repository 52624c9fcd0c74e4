package pagemap

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Lengths in a diff, in bytes.
const (
	// maxWholeLine separates a changed line that is given whole from one that is cut to the change.
	maxWholeLine = 200
	// maxOldText is enough of what is gone for the reader to know it again.
	maxOldText = 100
	// maxSurround is the text kept on each side of a change, and of the record that a control acts on.
	maxSurround = 60
)

// describer turns edits into changes.
type describer struct {
	*comparison
	oldZones, newZones *zones
	// moves holds, by index, each new line that has moved.
	moves   map[int]*move
	changes []Change
	// refs pairs the old and new refs of controls that were replaced by their like.
	refs []pair
	// lists holds, for each list of options that opened or closed, the index of the change that tells of it.
	lists map[*dom.Node]int
}

type pair struct{ old, new int }

func (d *describer) pageChange(kind ChangeKind, old, now string) {
	if d.masked(old) != d.masked(now) {
		d.changes = append(d.changes, Change{Kind: kind, Values: []Value{{old, now}}})
	}
}

func (d *describer) barrierChange(old, now *barrier.Barrier) {
	switch {
	case now != nil && (old == nil || old.Kind != now.Kind):
		d.changes = append(d.changes, Change{Kind: Appeared, Barrier: barrier.Detached(now)})
	case now == nil && old != nil:
		d.changes = append(d.changes, Change{Kind: Went, Barrier: barrier.Detached(old)})
	}
}

func (d *describer) describe(e edit) {
	switch {
	case e.old < 0 && e.new < 0:
	case e.kind == Went:
		d.describeWent(&d.before.Lines[e.old])
	case e.kind == Appeared:
		d.describeAppeared(&d.after.Lines[e.new])
	case e.kind == Changed:
		d.describeMove(e)
		d.describeChanged(withoutTail(&d.before.Lines[e.old], e.oldTail), withoutTail(&d.after.Lines[e.new], e.newTail))
	default:
		d.describeMove(e)
		old, now := &d.before.Lines[e.old], &d.after.Lines[e.new]
		for i := range min(len(old.Actions), len(now.Actions)) {
			d.renumber(&old.Actions[i], &now.Actions[i])
		}
	}
}

func (d *describer) renumber(old, now *Action) {
	if old.Ref != now.Ref {
		d.refs = append(d.refs, pair{old.Ref, now.Ref})
	}
}

// add records a change to a line of the new page. shown are the controls in its values.
func (d *describer) add(c Change, now *Line, shown []Action) {
	c.Element, c.where = holderKey(now), zoneOf(d.newZones, now)
	for _, a := range shown {
		c.Refs = append(c.Refs, a.Ref)
	}
	if dialog := isDialogLine(d.after, now); now.alert || dialog && now.has(isCommand) {
		c.rank = pageRank
	} else if dialog {
		c.rank = dialogRank
	}
	d.changes = append(d.changes, c)
}

func (d *describer) addWent(old *Line, record, text string) {
	d.changes = append(d.changes, Change{
		Kind: Went, Element: holderKey(old), Record: record, Values: []Value{{Before: untrusted.Shorten(text, maxOldText)}},
		where: zoneOf(d.oldZones, old), rank: wentRank,
	})
}

func (d *describer) describeWent(old *Line) {
	switch list := listOfOptions(old); {
	case d.onlyRegrouped(old, d.before, d.after):
		d.describeControlsGone(old, nil)
	case list != nil:
		d.addOptions(Went, list, old)
	default:
		d.addWent(old, "", old.Alone())
	}
}

func (d *describer) describeAppeared(now *Line) {
	switch list := listOfOptions(now); {
	case d.onlyRegrouped(now, d.after, d.before):
		d.describeControls(&Line{}, now)
	case list != nil:
		d.addOptions(Appeared, list, now)
	default:
		d.add(Change{Kind: Appeared, Values: []Value{{After: now.Alone()}}, rank: appearedRank}, now, now.Actions)
	}
}

// describeChanged tells a change of the line's own text with the line, and else only the controls that differ.
func (d *describer) describeChanged(old, now *Line) {
	if ownWords(old) == ownWords(now) && len(now.Actions) > 0 {
		told := len(d.changes) + len(d.refs)
		d.describeControls(old, now)
		// What is left is text that has passed a control.
		if len(d.changes)+len(d.refs) > told || ownWords(now) == "" || old.Text == now.Text {
			return
		}
	}
	partner := d.pairControls(old, now)
	if d.describePieces(old, now, partner) {
		return
	}
	value, from, to := rewritten(old, now)
	isShown := func(a *Action) bool { return int(a.From) < to && int(a.To) > from }
	c := Change{Kind: Changed, Values: []Value{value}, rank: changedRank}
	if !locale.HasLetter(now.Text) {
		c.Record = captionOf(d.after.Doc, now)
	}
	d.add(c, now, slices.DeleteFunc(slices.Clone(now.Actions), func(a Action) bool { return !isShown(&a) }))
	d.describeControlsKept(old, now, partner, isShown)
	d.describeControlsGone(old, partner)
}

func (d *describer) describeControls(old, now *Line) {
	partner := d.pairControls(old, now)
	d.describeControlsKept(old, now, partner, func(*Action) bool { return false })
	d.describeControlsGone(old, partner)
}

// describeControlsKept tells of the controls of now that changed, moved or came, except those that have been told.
func (d *describer) describeControlsKept(old, now *Line, partner []int, told func(*Action) bool) {
	changed, came := Change{Kind: Changed, rank: changedRank}, Change{Kind: Appeared, rank: appearedRank}
	var changedActions, cameActions []Action
	moved := d.movedControls(old, now, partner)
	for i := range now.Actions {
		b := &now.Actions[i]
		a := d.before.sameControl(b)
		if partner[i] >= 0 {
			a = &old.Actions[partner[i]]
		}
		notation := d.after.Notation(b)
		switch {
		case told(b) && moved[i] == nil:
		case a == nil:
			came.Values, cameActions = append(came.Values, Value{After: notation}), append(cameActions, *b)
		case d.differs(a, b):
			changed.Values, changedActions = append(changed.Values, Value{formerly(a.Control, b.Control), notation}), append(changedActions, *b)
		case moved[i] != nil:
			d.add(Change{Kind: Moved, Values: []Value{{After: notation}}, Place: moved[i], rank: changedRank}, now, now.Actions[i:i+1])
		default:
			d.renumber(a, b)
		}
	}
	if len(changedActions) > 0 {
		changed.Record = d.after.recordName(&changedActions[0])
		d.add(changed, now, changedActions)
	}
	if len(cameActions) > 0 {
		came.Record = d.after.recordName(&cameActions[0])
		d.add(came, now, cameActions)
	}
}

// differs reports whether a control shows or holds something else, whatever its ref.
func (c *comparison) differs(old, now *Action) bool {
	content := func(p *Page, a *Action) string {
		return c.masked(withoutRef(p.Notation(a), a) + unshown(&Line{Actions: []Action{*a}}))
	}
	return content(c.before, old) != content(c.after, now)
}

// describeControlsGone tells of the controls of old that partner does not name and that are nowhere on the new page.
func (d *describer) describeControlsGone(old *Line, partner []int) {
	gone := d.controlsGone(old, partner)
	if len(gone) == 0 {
		return
	}
	notations := make([]string, len(gone))
	for i, a := range gone {
		notations[i] = d.before.Notation(a)
	}
	d.addWent(old, d.before.recordName(gone[0]), strings.Join(notations, " "))
}

func (c *comparison) controlsGone(old *Line, partner []int) (gone []*Action) {
	kept := make([]bool, len(old.Actions))
	for _, at := range partner {
		if at >= 0 {
			kept[at] = true
		}
	}
	for i := range old.Actions {
		if a := &old.Actions[i]; !kept[i] && c.after.sameControl(a) == nil {
			gone = append(gone, a)
		}
	}
	return gone
}

func zoneOf(z *zones, l *Line) *zone { return z.of(l, regionOf(z.doc, l)) }

// rewritten gives a line whose own text changed, or the part of a long one around the change, and what stood there.
// from and to bound what it shows of the line.
func rewritten(old, now *Line) (v Value, from, to int) {
	before, after := around(old), around(now)
	head, tail := sharedEnds(before, after)
	v.After, to = now.Alone(), len(now.Text)
	if len(now.Text) > maxWholeLine {
		from, to = offsetInLine(now, head), offsetInLine(now, len(after)-tail)
		v.After = Excerpt(now, from, to, maxSurround)
		from, to = from-maxSurround, to+maxSurround
	}
	if ownWords(old) == "" || ownWords(old) == ownWords(now) {
		return v, from, to
	}
	was := dom.Collapse(before[head : len(before)-tail])
	switch isWhole := isBalanced(was) && strings.Count(was, "(") == strings.Count(was, ")"); {
	case isWhole && saysSomething([]byte(was)):
	case len(before) <= maxOldText:
		was = dom.Collapse(before)
	case was == "":
		was = "shorter"
	}
	v.Before = untrusted.Shorten(strings.Trim(was, " |"), maxOldText)
	return v, from, to
}

// offsetInLine turns an offset in around(l) into one in l.Text.
func offsetInLine(l *Line, offset int) int {
	for _, a := range l.Actions {
		if int(a.From) < offset {
			offset += int(a.To - a.From)
		}
	}
	return offset
}

// ownWords is the line's text without its controls and what only parts them.
func ownWords(l *Line) string {
	words := strings.Fields(l.replaceActions(func(*Action) string { return " " }))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "|" || word == `\|` }), " ")
}

// captionReach is how many ancestors of a bare number are searched for what it counts.
const captionReach = 4

// captionOf returns the first words near a line that has none, such as the title of the column whose cards it counts.
func captionOf(doc *dom.Document, l *Line) string {
	n := l.Node.Parent
	for range captionReach {
		if n = n.Parent; n == nil || n.Kind != dom.ElementNode || control.RegionMadeBy(doc, n) != control.None || n.Atom == atom.Body {
			break
		}
		if words := firstWords(doc.Descendants(n)); words != "" && words != l.Text {
			return words
		}
	}
	return ""
}

// around is the line without its controls.
func around(l *Line) string { return l.replaceActions(func(*Action) string { return "" }) }

// A panel may be written on one line. It has more controls than a caption stands beside, or than a card holds.
const maxCaptioned, maxOnCard = 3, 12

// recordName names the row or card that a control acts on, without the commands that all of its kind have.
// Outside a list it gives the few words that the control stands beside, if any.
func (p *Page) recordName(a *Action) string {
	l := &p.Lines[a.Line]
	text := strings.Trim(ownWords(l), ":")
	switch {
	case len(l.Actions) > maxOnCard && l.kind != rowLine:
		return ""
	case l.run != 0 && len(l.Actions) > 1 && identity.Of(p.Doc, a.Node).Repeats:
		text = untrusted.Inline(control.Context(p.Doc, a.Node))
		if first := &l.Actions[0]; first.Ref != a.Ref && isLink(first.Control) && !strings.Contains(text, nameOf(first.Control)) {
			text = strings.TrimSpace(nameOf(first.Control) + " " + text)
		}
		text = untrusted.GuardLine(text)
	case len(l.Actions) > maxCaptioned:
		return ""
	}
	if !saysSomething([]byte(text)) {
		return ""
	}
	return untrusted.Shorten(text, maxSurround)
}

// formerly says what differs in the old control, such as "unchecked".
func formerly(old, now *control.Control) string {
	var was []string
	if old.Name != now.Name && old.Name != "" {
		was = append(was, untrusted.Shorten(nameOf(old), maxOldText))
	}
	if hasOwnLines(now) && len(was) == 0 && old.Value != now.Value {
		return firstChange(old, now)
	}
	if old.Value != now.Value || old.Filled != now.Filled {
		if old.Filled {
			was = append(was, cmp.Or(untrusted.Shorten(valueOf(old), maxOldText), "filled"))
		} else {
			was = append(was, "empty")
		}
	}
	oldStates, newStates := states(old), states(now)
	for _, state := range oldStates {
		if !slices.Contains(newStates, state) {
			was = append(was, state)
		}
	}
	if len(was) == 0 && old.Checked == aria.False && now.Checked != aria.False {
		was = append(was, "unchecked")
	}
	if len(was) == 0 && now.Disabled && !old.Disabled {
		was = append(was, "enabled")
	}
	return strings.Join(was, ", ")
}

// describeRefs gives the new refs of lines that were drawn again, as ranges.
func (d *describer) describeRefs() {
	var ranges []Value
	for from := 0; from < len(d.refs); {
		to := from
		for to+1 < len(d.refs) && d.refs[to+1] == (pair{d.refs[to].old + 1, d.refs[to].new + 1}) {
			to++
		}
		ranges = append(ranges, Value{refRange(d.refs[from].old, d.refs[to].old), refRange(d.refs[from].new, d.refs[to].new)})
		from = to + 1
	}
	if len(ranges) > 0 {
		d.changes = append(d.changes, Change{Kind: Renumbered, Values: ranges, rank: refsRank})
	}
}

func refRange(first, last int) string {
	if first == last {
		return "@" + strconv.Itoa(first)
	}
	return "@" + strconv.Itoa(first) + "-" + strconv.Itoa(last)
}
