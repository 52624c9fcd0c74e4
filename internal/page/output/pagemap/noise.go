package pagemap

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/untrusted"
)

// Some changes come in hundreds and say little, so each kind is cut short: an open list's options, tickers, and a long stretch that went.

const (
	// maxListed and maxListBytes bound the options that are given of a list that has opened.
	maxListed    = 25
	maxListBytes = 900
	// maxTickBytes bounds what is given of the lines that change by themselves.
	maxTickBytes = 120
	// maxWent separates a few lines that went from a menu or a form that was closed, which its first keptWent name.
	maxWent, keptWent = 6, 3
)

// listOfOptions returns the list of which a line shows nothing but options that are not chosen, or nil.
func listOfOptions(l *Line) *dom.Node {
	isOther := func(a Action) bool { return a.Role != "option" || a.Selected || a.Checked == aria.True }
	if !l.onlyActions() || slices.ContainsFunc(l.Actions, isOther) {
		return nil
	}
	option := l.Actions[0].Node
	list := option.Parent.Closest(func(n *dom.Node) bool { return n.Attr("role") == "listbox" })
	if list == nil {
		return option.Parent
	}
	return list
}

// addOptions adds a line of options to the one change that tells of their list.
func (d *describer) addOptions(kind ChangeKind, list *dom.Node, l *Line) {
	page, limit := d.after, maxListBytes
	if kind == Went {
		page, limit = d.before, maxOldText/2
	}
	at, told := d.lists[list]
	if !told {
		if at = len(d.changes); kind == Went {
			d.addWent(l, "", "")
		} else {
			d.add(Change{Kind: Appeared, rank: appearedRank}, l, nil)
		}
		d.lists[list], d.changes[at].Values = at, nil
	}
	c := &d.changes[at]
	c.lines++
	for i := range l.Actions {
		a := &l.Actions[i]
		switch {
		case len(c.Values) >= maxListed || sizeOf(c.Values) >= limit:
			c.MoreOptions++
		case kind == Went:
			c.Values = append(c.Values, Value{Before: untrusted.Shorten(page.Notation(a), maxOldText)})
		default:
			c.Values, c.Refs = append(c.Values, Value{After: page.Notation(a)}), append(c.Refs, a.Ref)
		}
	}
}

// foldWent counts the rest of each long stretch of lines that went.
func foldWent(changes []Change) (folded []Change) {
	for from := 0; from < len(changes); {
		to := from + 1
		for to < len(changes) && changes[to].continues(&changes[to-1]) {
			to++
		}
		stretch := changes[from:to]
		if from = to; len(stretch) > maxWent {
			last := &stretch[keptWent-1]
			for _, c := range stretch[keptWent:] {
				last.MoreLines += max(1, c.lines)
			}
			last.lines = max(1, last.lines) + last.MoreLines
			stretch = stretch[:keptWent]
		}
		folded = append(folded, stretch...)
	}
	return folded
}

// continues reports whether both changes are lines that went from one zone.
func (c *Change) continues(before *Change) bool {
	return c.Kind == Went && before.Kind == Went && c.where != nil && c.where == before.where
}

func sizeOf(values []Value) (size int) {
	for _, v := range values {
		size += len(v.Before) + len(v.After)
	}
	return size
}

// withoutTicks takes out of list the edits whose lines differ only inside tickers.
func (c *comparison) withoutTicks(list []edit) (rest, ticks []edit) {
	if len(c.Tickers) == 0 {
		return list, nil
	}
	oldTicks, newTicks := make([]bool, len(c.before.Doc.Nodes)), make([]bool, len(c.after.Doc.Nodes))
	for _, ticker := range c.Tickers {
		markSubtree(newTicks, ticker)
		if old := c.oldTree().byKey[ticker.Key()]; old != nil {
			markSubtree(oldTicks, old)
		}
	}
	for _, e := range list {
		before, tickedBefore := outsideTickers(c.before, e.old, oldTicks)
		after, ticksNow := outsideTickers(c.after, e.new, newTicks)
		if before == after && (tickedBefore || ticksNow) && e.kind != Renumbered {
			ticks = append(ticks, e)
		} else {
			rest = append(rest, e)
		}
	}
	return rest, ticks
}

func markSubtree(marks []bool, n *dom.Node) {
	for i := n.Index; i < n.End; i++ {
		marks[i] = true
	}
}

// outsideTickers returns what a line shows apart from the marked nodes, and whether it has any of those.
// What is typed or ticked changes no markup, so it counts even inside a ticker.
func outsideTickers(p *Page, line int, marks []bool) (shown string, ticks bool) {
	if line < 0 {
		return "", false
	}
	l := &p.Lines[line]
	var text strings.Builder
	for _, n := range p.Doc.Nodes[l.Node.Index:l.end] {
		if ticks = ticks || marks[n.Index]; n.IsVisibleText() && !marks[n.Index] {
			text.WriteString(strings.TrimSpace(n.Text))
		}
	}
	for i := range l.Actions {
		switch a := &l.Actions[i]; {
		case a.Node.IsField():
			text.WriteString(a.Value + strings.Join(a.States(), " "))
		case slices.Contains(marks[a.Node.Index+1:a.Node.End], true) && !marks[a.Node.Index]:
			text.WriteString(a.Role + strings.Join(a.States(), " "))
		case !marks[a.Node.Index]:
			text.WriteString(withoutRef(p.Notation(a), a))
		}
	}
	return text.String(), ticks
}

func (d *describer) describeTicks(ticks []edit) {
	if len(ticks) == 0 {
		return
	}
	c := Change{Kind: Ticked, rank: tickedRank, lines: len(ticks)}
	for _, e := range ticks {
		if e.new >= 0 && sizeOf(c.Values) < maxTickBytes/2 {
			c.Values = append(c.Values, Value{After: untrusted.Shorten(d.after.Lines[e.new].Alone(), maxTickBytes)})
		}
	}
	if len(c.Values) == 0 {
		c.Values = []Value{{After: untrusted.Shorten(d.before.Lines[ticks[0].old].Alone(), maxTickBytes) + " (went)"}}
	}
	c.MoreLines = len(ticks) - len(c.Values)
	d.changes = append(d.changes, c)
}
