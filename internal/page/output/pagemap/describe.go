package pagemap

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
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
	before, after      *Page
	oldZones, newZones *zones
	changes            []Change
	// refs pairs the old and new refs of controls that were replaced by their like.
	refs []pair
}

type pair struct{ old, new int }

func (d *describer) pageChange(kind ChangeKind, old, now string) {
	if old != now {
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
	if e.old < 0 && e.new < 0 {
		return
	}
	if e.kind == Went {
		old := &d.before.Lines[e.old]
		values := []Value{{Before: untrusted.Shorten(old.Alone(), maxOldText)}}
		d.changes = append(d.changes, Change{Kind: Went, Element: holderKey(old), Values: values, where: zoneOf(d.oldZones, old), rank: wentRank})
		return
	}
	now := withoutTail(&d.after.Lines[e.new], e.newTail)
	c := Change{Kind: e.kind, Element: holderKey(now), where: zoneOf(d.newZones, now)}
	for _, a := range now.Actions {
		c.Refs = append(c.Refs, a.Ref)
	}
	switch e.kind {
	case Renumbered:
		for i, a := range d.before.Lines[e.old].Actions[:min(len(now.Actions), len(d.before.Lines[e.old].Actions))] {
			if a.Ref != now.Actions[i].Ref {
				d.refs = append(d.refs, pair{a.Ref, now.Actions[i].Ref})
			}
		}
		return
	case Appeared:
		c.Values, c.rank = []Value{{After: now.Alone()}}, appearedRank
	case Moved:
		c.Values, c.rank = []Value{{After: untrusted.Shorten(now.Alone(), maxWholeLine)}}, movedRank
	default:
		old := withoutTail(&d.before.Lines[e.old], e.oldTail)
		if e.oldTail+e.newTail > 0 && exactKey(old) == exactKey(now) {
			return
		}
		if c.Values, c.rank = d.changedControls(old, now), changedRank; len(c.Values) > 0 {
			c.Record = recordName(now)
		} else {
			c.Values = []Value{rewritten(old, now)}
		}
	}
	if dialog := isDialogLine(d.after, now); now.alert || dialog && now.has(isCommand) {
		c.rank = pageRank
	} else if dialog {
		c.rank = dialogRank
	}
	d.changes = append(d.changes, c)
}

func zoneOf(z *zones, l *Line) *zone { return z.of(l, regionOf(z.doc, l)) }

// rewritten gives a changed line, or the part of a long one around the change, and what stood there.
func rewritten(old, now *Line) Value {
	head, tail := sharedEnds(old.Text, now.Text)
	text := now.Alone()
	if len(now.Text) > maxWholeLine {
		text = Excerpt(now, head, len(now.Text)-tail, maxSurround)
	}
	was := strings.TrimSpace(old.Text[head : len(old.Text)-tail])
	if was == "" && old.onlyActions() {
		return Value{After: text} // Its controls are all still there, and their names alone would read as lost text.
	}
	if was == "" || strings.Contains(was, "[@") || !isBalanced(was) || strings.Count(was, "(") != strings.Count(was, ")") {
		was = old.Plain()
		if len(was) > maxOldText {
			head, tail = sharedEnds(was, now.Plain())
			was = cmp.Or(strings.TrimSpace(was[head:len(was)-tail]), "shorter")
		}
	}
	if old.Plain() == now.Plain() {
		return Value{After: text}
	}
	return Value{untrusted.Shorten(was, maxOldText), text}
}

// changedControls describes a line in which only the names, values or states of the same controls
// changed, or of their like if they were drawn again.
func (d *describer) changedControls(old, now *Line) (values []Value) {
	if len(now.Actions) == 0 || len(old.Actions) != len(now.Actions) || around(old) != around(now) {
		return nil
	}
	for i := range now.Actions {
		a, b := &old.Actions[i], &now.Actions[i]
		if a.Ref != b.Ref && (a.Role != b.Role || a.Name != b.Name) {
			return nil
		}
		if d.before.Notation(a) != d.after.Notation(b) || a.Value != b.Value {
			values = append(values, Value{formerly(a.Control, b.Control), d.after.Notation(b)})
		}
	}
	return values
}

// around is the line without its controls.
func around(l *Line) string { return l.replaceActions(func(*Action) string { return "" }) }

// recordName names the row or card that a line is, by its own text and its links.
func recordName(l *Line) string {
	text := l.replaceActions(func(a *Action) string {
		if isLink(a.Control) && l.run != 0 && len(l.Actions) > 1 {
			return nameOf(a.Control)
		}
		return ""
	})
	return untrusted.Shorten(strings.Trim(dom.Collapse(text), " |:"), maxSurround)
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
