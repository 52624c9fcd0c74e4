package identity

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/lexicon"
)

// labelRules say whether a control whose name has changed still does the same.
var labelRules = []rule{
	{comparison.nameMovedBetweenElements, different},
	{comparison.onlyFiguresChanged, comparison.figuresAreNoIdentity},
	{comparison.toggled, same},
	{comparison.showsNewChoice, same},
	{comparison.isField, comparison.sameField},
	{comparison.eitherNameIsWordless, comparison.wordlessChangeIsSafe},
	{comparison.unprompted, different},
	{comparison.oneNameHoldsTheOther, same},
	{always, comparison.newNameIsHarmless},
}

func (c comparison) sameLabel() bool { return c.old.Name == c.now.Name || c.decide(labelRules) }

// labelsAreAlike is sameLabel for two different elements, which only their names can relate.
func (c comparison) labelsAreAlike() bool {
	return c.onlyFiguresChanged() || c.toggled() || c.isField() && c.sameField()
}

// stableNames returns the two names without their counts, prices and states.
func (c comparison) stableNames() (before, after string) {
	return stableText(c.old.Name, withLabels), stableText(c.now.Name, withLabels)
}

// nameMovedBetweenElements is what happens in a list that reuses its elements.
func (c comparison) nameMovedBetweenElements() bool {
	old, now := c.old, c.now
	if old.page == nil || old.Repeats || old.ShowsValue {
		return false
	}
	moved := now.page.names[old.Name] > 0 || old.page.names[now.Name] > 0
	return moved && old.page.names[old.Name] == 1 && !c.toggled()
}

func (c comparison) onlyFiguresChanged() bool {
	before, after := c.stableNames()
	return before == after
}

// figuresAreNoIdentity is false for a name of figures alone among others like it: a day, a seat, a page.
func (c comparison) figuresAreNoIdentity() bool {
	before, _ := c.stableNames()
	onlyOne := c.old.page != nil && c.old.page.figures <= 1
	return before != "" || c.Used || onlyOne || c.old.attr("id") != "" || c.old.countsForItsRow()
}

// countsForItsRow reports whether a control is the one figure of a record that words tell from the others, as a post's votes are.
func (p *Print) countsForItsRow() bool {
	return p.Repeats && p.Row.figures == 1 && p.Row.list != nil && len(p.Row.list.rows) > 1 && p.Row.list.isNamed()
}

func (c comparison) showsNewChoice() bool {
	expected := c.Used || c.Typed != "" || !c.old.Repeats
	return c.old.ShowsValue && expected && !c.now.irreversible()
}

func (c comparison) isField() bool { return aria.TakesValue(c.old.Role) }

// sameField lets a field's label gain or lose an ending, such as an error, or follow what is typed.
func (c comparison) sameField() bool {
	before, after := c.stableNames()
	sameStart := strings.HasPrefix(after, before+" ") || strings.HasPrefix(before, after+" ")
	// An editor's block is labelled by what it holds: "Paragraph block", "Empty block".
	isEditedBlock := c.Used && c.Typed != "" && c.now.node != nil && !c.now.node.IsField() && c.keptID()
	return sameStart || c.Used && c.showsTyped(c.now.Name) || c.old.attr("name") != "" || isEditedBlock
}

func (c comparison) keptID() bool {
	return c.old.attr("id") != "" && c.old.attr("id") == c.now.attr("id")
}

// eitherNameIsWordless holds for a button that shows a spinner or a count in place of its label.
func (c comparison) eitherNameIsWordless() bool {
	before, after := c.stableNames()
	return before == "" || after == ""
}

func (c comparison) wordlessChangeIsSafe() bool {
	before, _ := c.stableNames()
	return before == "" || c.Used || !c.now.irreversible()
}

// unprompted reports whether nothing that the agent did explains the new name.
func (c comparison) unprompted() bool { return !c.Used && !c.showsTyped(c.now.Name) }

func (c comparison) oneNameHoldsTheOther() bool {
	before, after := c.stableNames()
	return strings.Contains(after, before) || strings.Contains(before, after)
}

// newNameIsHarmless is false for an irreversible action, and for the same one on another object: "Open Bob" and "Open Ann".
func (c comparison) newNameIsHarmless() bool {
	before, after := c.stableNames()
	verb, _, hasObject := strings.Cut(before, " ")
	otherObject := hasObject && strings.HasPrefix(after, verb+" ") && !strings.HasSuffix(verb, pastEnding)
	return !otherObject && !c.now.irreversible()
}

func isToggle(name string) bool {
	return slices.ContainsFunc(lexicon.Toggles, func(set *lexicon.Concept) bool { return set.Is(name) })
}

// toggled reports whether the two names differ only in words that one toggle goes through.
func (c comparison) toggled() bool {
	before, after := c.old.Name, c.now.Name
	for _, set := range lexicon.Toggles {
		if !set.In(before) || !set.In(after) {
			continue
		}
		rest := func(label string) []string {
			return slices.DeleteFunc(strings.Fields(stableText(label, withLabels)), set.Is)
		}
		if !replaced(rest(before), rest(after)) {
			return true
		}
	}
	return false
}
