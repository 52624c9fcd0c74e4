package identity

import (
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Cause is what the agent did between two fingerprints. It explains changes that would otherwise be suspect.
type Cause struct {
	// Used is true when the agent acted on this very control.
	Used bool
	// UsedRow is true when it acted on any control of this one's row.
	UsedRow bool
	// Typed is what the agent typed or chose, in any control.
	Typed string
	// Filled is true when the agent has just set a field of this control's own form, which may reword its totals and notes.
	Filled bool
}

// showsTyped reports whether text shows what the agent has just typed.
func (c Cause) showsTyped(text string) bool {
	return c.Typed != "" && strings.Contains(locale.Fold(text), locale.Fold(c.Typed))
}

// Same reports whether an element that had the fingerprint old, and has the fingerprint now, means what it meant.
func Same(old, now *Print, cause Cause) bool {
	c := comparison{old, now, cause}
	return c.sameKind() && c.sameLabel() && c.sameObject()
}

// SameRecord reports whether two controls have one label or address and act on one row, whatever view they are in.
// It is enough for telling a change, not for acting.
func SameRecord(old, now *Print) bool {
	c := comparison{old: old, now: now}
	sameTarget := old.Link != "" && old.Link == now.Link
	return c.sameKind() && (sameTarget || c.labelsAreAlike()) && !c.recordIDChanged() && !c.rowChanged()
}

// comparison is a control as it was and as it is, and what the agent did in between.
type comparison struct {
	old, now *Print
	Cause
}

// rule is one line of a table of rules: when its condition holds, then gives the answer.
type rule struct{ when, then func(comparison) bool }

func always(comparison) bool    { return true }
func same(comparison) bool      { return true }
func different(comparison) bool { return false }

// decide returns the answer of the first rule that applies. Where none does, the two are different.
func (c comparison) decide(rules []rule) bool {
	for _, r := range rules {
		if r.when(c) {
			return r.then(c)
		}
	}
	return false
}

// objectRules say whether a control still acts on the same record in the same view.
var objectRules = []rule{
	{comparison.linkChanged, different},
	{comparison.needsNoContext, same},
	{comparison.isSoleSearchField, same},
	{comparison.recordIDChanged, different},
	{comparison.rowChanged, different},
	{comparison.sameInEveryView, same},
	{always, comparison.sameView},
}

func (c comparison) sameObject() bool { return c.decide(objectRules) }

func (c comparison) sameKind() bool {
	if aria.TakesValue(c.old.Role) && aria.TakesValue(c.now.Role) {
		// A password field becomes a text field when it is revealed, but keeps its name.
		return c.old.attr("name") == c.now.attr("name")
	}
	return c.old.Role == c.now.Role
}

// irreversible reports whether the control's action cannot be taken back, so that any doubt is reason to refuse.
func (p *Print) irreversible() bool { return lexicon.Irreversible.In(p.Name) }

func (p *Print) isPager() bool { return lexicon.Pager.In(p.Name) && !p.irreversible() }

// maxLinkID, in bytes, separates a record's number from a token.
const maxLinkID = 12

func (c comparison) linkChanged() bool {
	if c.old.Link == c.now.Link || c.old.Link == "" || c.old.isPager() {
		return false
	}
	before, err := url.Parse(c.old.Link)
	after, errAfter := url.Parse(c.now.Link)
	if err != nil || errAfter != nil || Route(c.old.Link) != Route(c.now.Link) {
		return true
	}
	// Tracking adds parameters, a signed address renews long ones, and a sort link flips a word.
	query := after.Query()
	for name, values := range before.Query() {
		isID := len(values[0]) <= maxLinkID && locale.HasFigure(values[0])
		if !slices.Equal(values, query[name]) && (isID || c.old.irreversible()) {
			return true
		}
	}
	return false
}

// isSoleSearchField reports whether the control is a search field that no other is named like. What is around it are its results.
func (c comparison) isSoleSearchField() bool {
	isSole := func(p *Print) bool { return p.page != nil && p.page.names[p.Name] == 1 }
	searches := c.old.Role == "searchbox" || c.old.Role == "textbox" && lexicon.Search.In(c.old.Name)
	return searches && isSole(c.old) && isSole(c.now) && !c.recordIDChanged()
}

func (c comparison) inList() bool { return c.old.Repeats || c.now.Repeats && c.old.Row != nil }

func (c comparison) needsNoContext() bool { return !c.inList() && c.sameInEveryView() }

// sameInEveryView reports whether the control means the same whatever view is shown beside it.
func (c comparison) sameInEveryView() bool {
	switch p := c.old; {
	case p.irreversible():
		return false
	case p.Region == control.Nav, p.Region == control.Header, p.Region == control.Footer:
		return true
	case p.Role == "tab", p.Role == "searchbox", p.Role == "scrollable", p.resizes:
		return true
	}
	return c.old.Link != "" || c.old.isPager()
}

func (c comparison) rowChanged() bool {
	switch {
	case !c.inList():
		return false
	case c.hasOtherHolder():
		return !c.holderSaysTheSame(c.old) || !c.holderSaysTheSame(c.now)
	}
	return c.now.Row == nil || !c.sameRow()
}

// hasOtherHolder reports whether another of the control's ancestors, or none, is now taken for its row, as happens when a namesake
// comes or goes elsewhere on the page. The texts of two different elements would differ though nothing has changed.
func (c comparison) hasOtherHolder() bool {
	old, now := c.old, c.now
	if old.node == nil || now.node == nil || old.node.Key() != now.node.Key() || old.Row == nil || old.Row.holder == (dom.Key{}) {
		return false
	}
	return now.Row == nil || now.Row.holder != old.Row.holder
}

// holderSaysTheSame compares the element that one of the fingerprints takes for a record with itself in the other capture.
func (c comparison) holderSaysTheSame(p *Print) bool {
	switch {
	case !p.Repeats:
		return true
	case p.Row.flat:
		return c.sameTextAround()
	}
	old, now := c.old.readAround(p.Row.holder), c.now.readAround(p.Row.holder)
	if old == nil || now == nil {
		return false
	}
	before, after := old.key(verbatim), now.key(verbatim)
	return old.whole == now.whole || len(before) > 0 && len(after) > 0 && before[0] == after[0] && !replaced(before, after)
}

func (c comparison) sameRow() bool {
	old, now := c.old.Row, c.now.Row
	if old.whole == now.whole && old.whole != "" {
		return true
	}
	level := max(old.neededDetail(), now.neededDetail())
	before, after := old.without(c.old.Name).key(level), now.without(c.now.Name).key(level)
	if len(before) == 0 {
		return len(after) == 0 || len(old.Text)+len(old.Values) == 0
	}
	sameLead := len(after) > 0 && before[0] == after[0]
	return sameLead && (!replaced(before, after) || c.old.rowIsOwnLabel()) || c.editedInPlace()
}

// rowIsOwnLabel reports whether a control's row is only a form's line: its label, then hints and errors.
func (p *Print) rowIsOwnLabel() bool {
	return aria.TakesValue(p.Role) && len(p.Row.Text) > 0 && strings.HasPrefix(p.Name, p.Row.Text[0])
}

// without leaves out the control's own label, whose changes are judged apart.
func (r *Row) without(label string) *Row {
	rest := *r
	rest.Labels = slices.DeleteFunc(slices.Clone(r.Labels), func(other string) bool { return other == label })
	return &rest
}

// editedInPlace reports whether a record was changed rather than swapped.
func (c comparison) editedInPlace() bool {
	old, now := c.old.Row, c.now.Row
	switch {
	case !onlyRowThatChanged(old, now):
		return false
	case c.steppedInRow():
		return true
	case slices.Equal(old.Text, now.Text) && slices.Equal(old.Labels, now.Labels):
		return c.Used || slices.ContainsFunc(now.Values, c.showsTyped)
	case len(old.Text) == 0, len(now.Text) == 0, len(old.list.rows) == 1, idsConflict(old.Text, now.Text):
		return false
	}
	lead := old.lead()
	return lead != "" && lead == now.lead() && !slices.ContainsFunc(old.list.rows, func(other *Row) bool { return other != old && other.lead() == lead })
}

// steppedInRow reports whether the agent has used one of the row's controls, and only its figures or fields have changed.
// In a list of one, that control may as well have brought the next record.
func (c comparison) steppedInRow() bool {
	old, now := c.old.Row, c.now.Row
	if !c.UsedRow || c.old.irreversible() || idsConflict(old.Text, now.Text) {
		return false
	}
	said := func(r *Row) []string { return stableTexts(slices.Concat(r.Text, r.Labels), wordsOnly) }
	onlyFigures := len(stableTexts(slices.Concat(old.Text, old.Values), wordsOnly)) == 0
	return slices.Equal(said(old), said(now)) && (len(old.list.rows) > 1 || onlyFigures)
}

// onlyRowThatChanged reports whether a row keeps its place, and the rest of its list is as it was.
func onlyRowThatChanged(old, now *Row) bool {
	if old.list == nil || old.position != now.position {
		return false
	}
	return len(old.list.rows) == len(now.list.rows) && old.list.sum-old.digest() == now.list.sum-now.digest()
}
