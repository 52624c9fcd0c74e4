package pagemap

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/align"
)

// edit is one line's part in the change from one page to the next.
type edit struct {
	kind ChangeKind
	// old and new are indexes into the two pages' lines, or -1.
	old, new int
	// oldTail and newTail are the bytes at the end of a changed line that are a line of their own in the other page.
	oldTail, newTail int
}

// edits lists how the lines of before become those of after, in the order of after.
func edits(before, after *Page) []edit {
	var list []edit
	for _, s := range align.Gaps(align.Lists(texts(before.Lines, exactKey), texts(after.Lines, exactKey)), len(before.Lines)) {
		old, now := before.Lines[s.OldFrom:s.OldTo], after.Lines[s.NewFrom:s.NewTo]
		partner := align.Lists(texts(old, contentKey), texts(now, contentKey))
		next := 0
		for _, inner := range append(align.Gaps(partner, len(old)), align.Stretch{OldFrom: len(old), OldTo: len(old), NewFrom: len(now), NewTo: len(now)}) {
			for ; next < inner.NewFrom; next++ {
				list = append(list, edit{kind: Renumbered, old: s.OldFrom + partner[next], new: s.NewFrom + next})
			}
			for i := inner.OldFrom; i < inner.OldTo; i++ {
				list = append(list, edit{kind: Went, old: s.OldFrom + i, new: -1})
			}
			for ; next < inner.NewTo; next++ {
				list = append(list, edit{kind: Appeared, old: -1, new: s.NewFrom + next})
			}
		}
	}
	merge(list, before, after, Moved, contentKey)
	merge(list, before, after, Changed, firstRef)
	merge(list, before, after, Changed, holderKey)
	mergeNeighbours(list, before, after)
	return slices.DeleteFunc(list, func(e edit) bool { return e.old < 0 && e.new < 0 })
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

// firstRef knows a line by its first control, in a live page. In a saved one a ref is only a position.
func firstRef(l *Line) int {
	if len(l.Actions) == 0 || l.Actions[0].Node.BackendID == 0 {
		return 0
	}
	return l.Actions[0].Ref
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

// merge turns a line that went and one that appeared with the same key into one edit of the given kind.
func merge[Key comparable](list []edit, before, after *Page, kind ChangeKind, keyOf func(*Line) Key) {
	var none Key
	gone := map[Key][]int{}
	for i, e := range list {
		if e.kind == Went && e.old >= 0 {
			if key := keyOf(&before.Lines[e.old]); key != none {
				gone[key] = append(gone[key], i)
			}
		}
	}
	for i := 0; i < len(list) && len(gone) > 0; i++ {
		if list[i].kind != Appeared {
			continue
		}
		key := keyOf(&after.Lines[list[i].new])
		if same := gone[key]; len(same) > 0 {
			list[i].kind, list[i].old, list[same[0]].old, gone[key] = kind, list[same[0]].old, -1, same[1:]
		}
	}
}

// mergeNeighbours pairs, in order, lines that went with those that took their place and resemble them.
func mergeNeighbours(list []edit, before, after *Page) {
	var gone []int
	for i := range list {
		e := &list[i]
		switch {
		case e.kind == Went && e.old >= 0:
			if i > 0 && list[i-1].kind != Went {
				gone = nil
			}
			gone = append(gone, i)
		case e.kind == Appeared:
			for k, candidate := range gone[:min(len(gone), neighbourReach)] {
				if old := list[candidate].old; resembles(contentKey(&before.Lines[old]), contentKey(&after.Lines[e.new])) {
					e.kind, e.old, list[candidate].old, gone = Changed, old, -1, gone[k+1:]
					break
				}
			}
		}
	}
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
