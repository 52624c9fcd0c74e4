package pagemap

import "strings"

// undoReflow finds lines that were split, or joined again, by something that opened in their middle, such as a menu.
// The controls that only went to another line neither appeared nor went, so their edit is emptied.
func undoReflow(list []edit, before, after *Page) {
	// Lines are found by their last control, since the part that moves is the end of the longer one.
	loose := map[ChangeKind]map[int]int{Appeared: {}, Went: {}}
	for i, e := range list {
		if e.kind == Appeared {
			loose[Appeared][lastRef(&after.Lines[e.new])] = i
		} else if e.kind == Went && e.old >= 0 {
			loose[Went][lastRef(&before.Lines[e.old])] = i
		}
	}
	for i := range list {
		e := &list[i]
		if e.kind != Changed {
			continue
		}
		old, now := &before.Lines[e.old], &after.Lines[e.new]
		if at, found := loose[Appeared][lastRef(old)]; found && list[at].new >= 0 && endsWith(old, &after.Lines[list[at].new]) {
			e.oldTail, list[at].new = len(after.Lines[list[at].new].Text), -1
		} else if at, found := loose[Went][lastRef(now)]; found && list[at].old >= 0 && endsWith(now, &before.Lines[list[at].old]) {
			e.newTail, list[at].old = len(before.Lines[list[at].old].Text), -1
		}
	}
}

func lastRef(l *Line) int {
	if len(l.Actions) == 0 {
		return 0
	}
	return l.Actions[len(l.Actions)-1].Ref
}

func endsWith(whole, end *Line) bool {
	return len(end.Actions) > 0 && len(end.Text) < len(whole.Text) && strings.HasSuffix(whole.Text, end.Text) && unshown(end) == ""
}

// withoutTail returns a line without its last bytes, which start at a word or a control.
func withoutTail(l *Line, tail int) *Line {
	if tail == 0 {
		return l
	}
	short := *l
	short.Text = strings.TrimRight(l.Text[:len(l.Text)-tail], " ")
	for len(short.Actions) > 0 && int(short.Actions[len(short.Actions)-1].To) > len(short.Text) {
		short.Actions = short.Actions[:len(short.Actions)-1]
	}
	short.ownBytes = int32(len(around(&short)))
	return &short
}
