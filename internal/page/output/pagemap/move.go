package pagemap

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/align"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxPlaced separates a few things that were moved, each of which is told with its place, from a list that was sorted.
	maxPlaced = 5
	// maxPlaceName, in bytes, is enough of a list's title or of a neighbour to know it by.
	maxPlaceName = 40
	// listReach is how many ancestors of a card are searched for the title of its list.
	listReach = 4
)

// Place is where something that moved now stands. Any of its parts may be unknown.
type Place struct {
	// From and To name the lists or columns that it left and joined. Both are empty if it stayed in one.
	From, To string
	// After names the item before it, and Before, when it is the first, the one that follows.
	After, Before string
}

func (p *Place) text() string {
	text := "moved"
	for _, part := range [...][2]string{{" from ", p.From}, {" to ", p.To}, {" after ", p.After}, {" before ", p.Before}} {
		if part[1] != "" {
			text += part[0] + quote(part[1])
		}
	}
	return text
}

// tree finds a capture's nodes by key, and knows each one's place among its siblings.
type tree struct {
	byKey   map[dom.Key]*dom.Node
	ordinal []int32
}

func treeOf(doc *dom.Document) func() *tree {
	return sync.OnceValue(func() *tree {
		t := &tree{byKey: map[dom.Key]*dom.Node{}, ordinal: make([]int32, len(doc.Nodes))}
		for _, n := range doc.Nodes {
			if n.BackendID != 0 {
				t.byKey[n.Key()] = n
			}
			if n.PrevSibling != nil {
				t.ordinal[n.Index] = t.ordinal[n.PrevSibling.Index] + 1
			}
		}
		return t
	})
}

// linesInPlace pairs, as align.Lists does, the lines that the tree shows to be where they were.
// Only lines that occur once count, since a list that reuses its elements keeps every repeated word in place.
func (c *comparison) linesInPlace() []int {
	old, now := placeKeys(c.before), placeKeys(c.after)
	oldAt, newAt := placesOfUnique(old), placesOfUnique(now)
	carried := c.displacedAround(c.newTree().byKey[c.Used])
	oldKeys, newKeys := slices.Repeat([]string{"old"}, len(old)), slices.Repeat([]string{"new"}, len(now))
	for i, key := range now {
		at, existed := oldAt[key]
		if !existed || at < 0 || newAt[key] < 0 || carried != nil && carried.Contains(c.after.Lines[i].Node) {
			continue
		}
		if c.isInPlace(c.before.Lines[at].Node, c.after.Lines[i].Node) {
			oldKeys[at], newKeys[i] = strconv.Itoa(i), strconv.Itoa(i)
		}
	}
	return align.Lists(oldKeys, newKeys)
}

// placeKeys knows a column's title by its words, since its count changes as cards come and go. A number that tells two lines apart stays.
func placeKeys(p *Page) []string {
	keys := texts(p.Lines, contentKey)
	uncounted := texts(p.Lines, func(l *Line) string { return withoutDigits(l.Text) })
	places := placesOfUnique(uncounted)
	for i, words := range uncounted {
		if len(p.Lines[i].Actions) == 0 && places[words] >= 0 && locale.HasLetter(words) {
			keys[i] = words
		}
	}
	return keys
}

// placesOfUnique returns the index of each key, or -1 for one that occurs twice.
func placesOfUnique(keys []string) map[string]int {
	places := make(map[string]int, len(keys))
	for i, key := range keys {
		if _, seen := places[key]; seen {
			i = -1
		}
		places[key] = i
	}
	return places
}

// isInPlace reports whether each ancestor of a node is the same element as before or, if drawn again, stands where that did.
func (c *comparison) isInPlace(old, now *dom.Node) bool {
	for ; old != nil && now != nil; old, now = old.Parent, now.Parent {
		if c.newTree().byKey[old.Key()] == now {
			continue
		}
		stillExists := c.newTree().byKey[old.Key()] != nil
		if stillExists || c.oldTree().ordinal[old.Index] != c.newTree().ordinal[now.Index] {
			return false
		}
	}
	return old == now
}

// displacedAround returns the nearest of a new node and its ancestors that has another parent or has passed a sibling, or nil.
func (c *comparison) displacedAround(n *dom.Node) *dom.Node {
	return n.Closest(func(now *dom.Node) bool {
		old := c.oldTree().byKey[now.Key()]
		if old == nil || old.Parent == nil || now.Parent == nil || standsStill(old, now) {
			return false
		}
		return old.Parent.Key() != now.Parent.Key() || previousKept(old, c.newTree()) != previousKept(now, c.oldTree())
	})
}

// previousKept returns the nearest element before n that its parent also has in the other capture.
func previousKept(n *dom.Node, other *tree) dom.Key {
	for before := n.PreviousElement(); before != nil; before = before.PreviousElement() {
		if twin := other.byKey[before.Key()]; twin != nil && twin.Parent.Key() == n.Parent.Key() {
			return before.Key()
		}
	}
	return dom.Key{}
}

// move is a card, row or section that moved, with all of its lines.
type move struct {
	old, now *dom.Node
	lines    []*Line
	// placed is true when it is one of few.
	placed bool
}

// findMoves gathers the lines that moved into the largest elements that hold none that stayed, and returns them by new line.
func (c *comparison) findMoves(list []edit) map[int]*move {
	if !slices.ContainsFunc(list, func(e edit) bool { return e.hasMoved() || e.kind == Moved }) {
		return nil
	}
	oldLeft, newCame := map[int]bool{}, map[int]bool{}
	for _, e := range list {
		loose := e.hasMoved() || e.kind == Moved || e.kind == Went || e.kind == Appeared
		oldLeft[e.old], newCame[e.new] = loose, loose
	}
	oldStayed, newStayed := countStayed(c.before, oldLeft), countStayed(c.after, newCame)
	byLine := map[int]*move{}
	var moves []*move
	for _, e := range list {
		if !e.hasMoved() && e.kind != Moved {
			continue
		}
		old, now := c.before.Lines[e.old].Node, c.after.Lines[e.new].Node
		if last := len(moves) - 1; last < 0 || !moves[last].old.Contains(old) || !moves[last].now.Contains(now) {
			// The two rise together, so that a card that is alone in its list is not taken for the list.
			for old.Parent != nil && now.Parent != nil && oldStayed.In(old.Parent)+newStayed.In(now.Parent) == 0 && old.Parent.Tag == now.Parent.Tag {
				old, now = old.Parent, now.Parent
			}
			moves = append(moves, &move{old: old, now: now})
		}
		last := moves[len(moves)-1]
		last.lines, byLine[e.new] = append(last.lines, &c.after.Lines[e.new]), last
	}
	moves = slices.DeleteFunc(moves, func(m *move) bool { return standsStill(m.old, m.now) })
	maps.DeleteFunc(byLine, func(_ int, m *move) bool { return standsStill(m.old, m.now) })
	for _, m := range moves {
		m.placed = len(moves) <= maxPlaced
	}
	return byLine
}

// standsStill reports whether a node is on the screen where it was. What a page places by coordinates
// is read in another order when something opens over it, though it has not moved.
func standsStill(old, now *dom.Node) bool {
	return old.Layout != nil && now.Layout != nil && old.Key() == now.Key() && old.Box() == now.Box()
}

// countStayed totals the page's lines that are not in loose.
func countStayed(p *Page, loose map[int]bool) dom.Totals {
	starts := make([]int, len(p.Doc.Nodes))
	for i := range p.Lines {
		if !loose[i] {
			starts[p.Lines[i].Node.Index]++
		}
	}
	return dom.Total(p.Doc, func(n *dom.Node) int { return starts[n.Index] })
}

// describeMove tells of a move at its first line.
func (d *describer) describeMove(e edit) {
	m := d.moves[e.new]
	if m == nil || m.lines[0] != &d.after.Lines[e.new] {
		return
	}
	// A card may start with a number or a label, so it is named by as many lines as make a title.
	var parts []string
	var shown []Action
	for size := 0; len(parts) < len(m.lines) && size < minMovedName; {
		l := m.lines[len(parts)]
		parts, shown, size = append(parts, l.Alone()), append(shown, l.Actions...), size+len(l.Plain())
	}
	c := Change{Kind: Moved, Values: []Value{{After: untrusted.Shorten(strings.Join(parts, " | "), maxWholeLine)}}, Place: &Place{}, rank: movedRank}
	if m.placed {
		c.Place, c.rank = d.placeOf(m.old, m.now), changedRank
	}
	d.add(c, m.lines[0], shown)
}

// minMovedName, in bytes, separates a card's title from its number or label.
const minMovedName = 16

// movedControls returns, by index, the place of each control of now that has passed another or come from elsewhere.
func (c *comparison) movedControls(old, now *Line, partner []int) map[int]*Place {
	oldKeys, newKeys := make([]string, len(old.Actions)), make([]string, len(now.Actions))
	for i := range oldKeys {
		oldKeys[i] = strconv.Itoa(i)
	}
	inOrder := slices.IsSorted(slices.DeleteFunc(slices.Clone(partner), func(at int) bool { return at < 0 }))
	for i, at := range partner {
		if inOrder || now.Actions[i].Node.Key() != c.Used {
			newKeys[i] = strconv.Itoa(at)
		}
	}
	places := map[int]*Place{}
	for i, kept := range align.Lists(oldKeys, newKeys) {
		a := c.before.sameControl(&now.Actions[i])
		if kept >= 0 || a == nil || standsStill(a.Face(), now.Actions[i].Face()) {
			continue
		}
		// Without this, a control on a line that was only split or joined would have moved.
		if item := c.displacedAround(now.Actions[i].Face()); item != nil && len(places) < maxPlaced {
			places[i] = c.placeOf(c.oldTree().byKey[item.Key()], item)
		} else if item != nil || partner[i] >= 0 {
			places[i] = &Place{}
		}
	}
	return places
}

func (c *comparison) placeOf(old, now *dom.Node) *Place {
	place := &Place{}
	if from, to := listName(c.before.Doc, old), listName(c.after.Doc, now); from != to && !c.isInPlace(old.Parent, now.Parent) {
		place.From, place.To = from, to
	}
	if place.After = neighbourName(c.after.Doc, now, (*dom.Node).PreviousElement); place.After == "" {
		place.Before = neighbourName(c.after.Doc, now, (*dom.Node).NextElement)
	}
	return place
}

func isLike(doc *dom.Document, a, b *dom.Node) bool {
	return a.Kind == dom.ElementNode && b.Kind == dom.ElementNode && record.LookOf(doc, a) == record.LookOf(doc, b)
}

// neighbourName names the nearest sibling that is like n, in one direction.
func neighbourName(doc *dom.Document, n *dom.Node, step func(*dom.Node) *dom.Node) string {
	for other := step(n); other != nil; other = step(other) {
		if !other.Visible() || !isLike(doc, n, other) {
			continue
		}
		if name := firstWords(doc.Nodes[other.Index:other.End]); name != "" {
			return name
		}
	}
	return ""
}

// listName returns the label or title of the list or column that holds an item.
func listName(doc *dom.Document, item *dom.Node) string {
	inner := item
	for range listReach {
		outer := inner.Parent
		if outer == nil || outer.Kind != dom.ElementNode {
			break
		}
		if label := outer.Attr("aria-label"); label != "" {
			return placeName(label)
		}
		// The title stands before the first item, or before the element that holds the items.
		first := inner
		for before := inner.PreviousElement(); before != nil && inner == item && isLike(doc, item, before); before = before.PreviousElement() {
			first = before
		}
		if name := titleBefore(doc, first); name != "" {
			return name
		}
		// Further up are the other columns.
		if record.Twins(doc, outer, nil) > 0 && !hasHeadingBefore(outer) {
			break
		}
		inner = outer
	}
	return ""
}

func hasHeadingBefore(n *dom.Node) bool {
	return n.PreviousElement() != nil && aria.Level(n.PreviousElement()) > 0
}

// titleBefore returns the nearest heading among the siblings before n, or else their first words.
func titleBefore(doc *dom.Document, n *dom.Node) string {
	for before := n.PreviousElement(); before != nil; before = before.PreviousElement() {
		if aria.Level(before) > 0 && before.Visible() {
			return firstWords(doc.Descendants(before))
		}
	}
	if n.Parent.Atom == atom.Body {
		return ""
	}
	return firstWords(doc.Nodes[n.Parent.Index+1 : n.Index])
}

// firstWords returns the first text among nodes that has a letter, or else the first that says anything.
func firstWords(nodes []*dom.Node) string {
	figure := ""
	for _, n := range nodes {
		text := n.Value
		if n.Kind == dom.TextNode {
			text = n.Text
		}
		switch {
		case !n.Visible() || n.Atom == atom.Input && !aria.TakesValue(aria.Role(n)):
		case locale.HasLetter(text) && n.Kind == dom.TextNode:
			return placeName(runFrom(n))
		case locale.HasLetter(text):
			return placeName(text)
		case figure == "" && locale.HasFigure(text):
			figure = text
		}
	}
	return placeName(figure)
}

// runFrom joins a text node and those right after it, as a template leaves them.
func runFrom(n *dom.Node) (text string) {
	for ; n != nil && n.Kind == dom.TextNode && len(text) < maxPlaceName; n = n.NextSibling {
		text += n.Text
	}
	return text
}

// placeName drops the bracket that opens a title's count, where that has an element of its own.
func placeName(text string) string {
	return untrusted.Shorten(untrusted.Inline(strings.TrimRight(text, " ([（")), maxPlaceName)
}
