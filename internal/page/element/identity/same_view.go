package identity

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// viewRules say whether the view around a control still shows the same record: one invoice and not the next.
var viewRules = []rule{
	{comparison.inNotice, comparison.sameNotice},
	{comparison.tabOrHeadingChanged, comparison.namesItsObject},
	{comparison.identifiedByRow, same},
	{comparison.idBesideIrreversibleChanged, different},
	{comparison.decidesOnOtherSubject, different},
	{comparison.formHoldsOtherRecord, different},
	{comparison.nameAboveChanged, different},
	{comparison.sameTextBefore, comparison.sameRouteOrReversible},
	{comparison.routeOrIDBeforeChanged, comparison.namesItsObject},
	{comparison.toleratesNewText, same},
	{always, comparison.keepsPanelText},
}

func (c comparison) sameView() bool { return c.decide(viewRules) }

// inNotice holds for a toast's button, which acts on what the toast says, whatever view lies under it.
func (c comparison) inNotice() bool {
	return c.old.notice != "" && c.now.notice != "" && !c.old.Repeats && !c.old.irreversible() && !c.Used
}

func (c comparison) sameNotice() bool {
	said := func(p *Print) []string { return strings.Fields(stableText(p.notice, withLabels)) }
	return !replaced(said(c.old), said(c.now))
}

func (c comparison) tabOrHeadingChanged() bool {
	if c.old.Tab != c.now.Tab {
		return true
	}
	for title := c.old.Title; title != nil; title = title.Outer {
		text, alive := c.now.page.headings[title.key]
		// A card that has left its column changes the count in that column's heading.
		unchanged := alive && c.old.page != nil && (text == title.Text || c.old.Repeats && stableText(text, withLabels) == stableText(title.Text, withLabels))
		if !unchanged && !c.stillUnder(title.Text) {
			return true
		}
	}
	return false
}

func (c comparison) stillUnder(heading string) bool {
	// A heading such as "Results for kiwi" follows what is typed.
	mayFollowInput := c.Used && aria.TakesValue(c.old.Role) || !c.old.irreversible()
	wanted := stableText(heading, withLabels)
	for title := c.now.Title; title != nil; title = title.Outer {
		if stableText(title.Text, withLabels) == wanted || mayFollowInput && c.showsTyped(title.Text) {
			return true
		}
		if !c.old.irreversible() && (countsNoneOf(heading, title.Text) || countsNoneOf(title.Text, heading)) {
			return true
		}
	}
	return wanted == ""
}

// countsNoneOf reports whether one text says that there is none of what the other counts: "Your basket is empty", "1 item in your basket".
func countsNoneOf(none, some string) bool {
	if !lexicon.None.In(none) || !locale.HasFigure(some) || len(ids([]string{some})) > 0 {
		return false
	}
	stems := func(text string) (stems []string) {
		for _, t := range tokenize(locale.Fold(text)) {
			if t.word && !lexicon.None.Is(t.text) && !lexicon.NoneFiller.Is(t.text) {
				stems = append(stems, strings.TrimSuffix(t.text, pluralEnding))
			}
		}
		return stems
	}
	things, counted := stems(none), stems(some)
	return len(things) > 0 && !slices.ContainsFunc(things, func(word string) bool { return !slices.Contains(counted, word) })
}

// namesItsObject reports whether a control needs no view to tell what it does, as "Show invoice 2".
func (c comparison) namesItsObject() bool {
	return c.old.Name == c.now.Name && len(ids([]string{c.old.Name})) > 0 && !c.old.irreversible()
}

func (c comparison) identifiedByRow() bool { return c.old.Repeats }

// idBesideIrreversibleChanged looks in the control's panel and just after it, as a view's title is after its toolbar.
func (c comparison) idBesideIrreversibleChanged() bool {
	inPanel := c.old.Row != nil && c.now.Row != nil && idsConflict(c.old.Row.Text, c.now.Row.Text)
	return (inPanel || idsConflict(c.old.Following, c.now.Following)) && c.old.irreversible()
}

// decidesOnOtherSubject reports whether a control that settles something now stands beside another thing, as in a queue.
func (c comparison) decidesOnOtherSubject() bool {
	return !c.Filled && c.decidesAmidOtherText() && replaced(c.old.subject(), c.now.subject())
}

func (c comparison) subjectWentBlank() bool {
	return !c.inList() && c.decidesAmidOtherText() && len(c.now.subject()) == 0 && len(c.old.subject()) > 0
}

func (c comparison) decidesAmidOtherText() bool {
	return !c.sameTextAround() && (c.old.irreversible() || lexicon.Accept.In(c.old.Name) || lexicon.Reject.In(c.old.Name))
}

// subject returns what may name the thing that a control outside a list acts on, though it is no plain id:
// a number that stands alone in its panel or, if nothing there stands before the control, the few words after it.
func (p *Print) subject() (subject []string) {
	runs := slices.Clone(p.Before[len(p.Before)-p.Near:])
	for i, run := range p.Following {
		if p.Row == nil && i == 0 || p.Row != nil && slices.Contains(p.Row.Text, run) {
			runs = append(runs, run)
		}
	}
	for i, run := range runs {
		if isFigure(run) && !isCount(runs, i) {
			subject = append(subject, stableTexts([]string{run}, withCounts)...)
		}
	}
	if p.Near == 0 && p.Row != nil && len(p.Row.Text) <= maxFollowing {
		subject = append(subject, stableTexts(runs, withLabels)...)
	}
	return subject
}

// isCount reports whether the runs around a number say what it counts: "Total: 3", "3 selected".
func isCount(runs []string, i int) bool {
	if i > 0 && lexicon.CountLabel.In(runs[i-1]) {
		return true
	}
	if i+1 == len(runs) {
		return false
	}
	first, _ := utf8.DecodeRuneInString(runs[i+1])
	return unicode.IsLower(first)
}

// minOtherValues separates a form that was loaded with another record from one field that was tidied.
const minOtherValues = 2

// formHoldsOtherRecord reports whether a control's form now has other values under the same labels.
func (c comparison) formHoldsOtherRecord() bool {
	old, now := c.old.Row, c.now.Row
	if c.Filled || old == nil || now == nil {
		return false
	}
	before, after := stableTexts(old.Values, withIDs), stableTexts(now.Values, withIDs)
	missing := func(values, from []string) int {
		return len(slices.DeleteFunc(slices.Clone(values), func(value string) bool { return slices.Contains(from, value) }))
	}
	if swapped := min(missing(before, after), missing(after, before)); swapped == 0 || swapped >= minOtherValues {
		return swapped > 0
	}
	// The first field usually names the record.
	retyped := len(before) == len(after) && now.Values[0] == c.Typed
	return before[0] != after[0] && c.old.irreversible() && !retyped
}

// nameAboveChanged reports whether a name that stands alone over a control, as over a chat, gave way to another.
func (c comparison) nameAboveChanged() bool {
	old, now := c.old, c.now
	if c.Filled || c.Used {
		return false
	}
	// With maxBefore runs in the panel, its start may not have been read.
	if old.Near == 0 || now.Near == 0 || old.Near == maxBefore {
		return false
	}
	before, after := old.Before[len(old.Before)-old.Near], now.Before[len(now.Before)-now.Near]
	return isProperName(before) && isProperName(after) && !slices.Contains(now.Before, before) &&
		replaced(strings.Fields(stableText(before, withIDs)), strings.Fields(stableText(after, withIDs)))
}

// maxNameWords separates a name from a title in capitals.
const maxNameWords = 4

func isProperName(text string) bool {
	words := strings.Fields(text)
	return len(words) >= 2 && len(words) <= maxNameWords && !slices.ContainsFunc(words, func(word string) bool {
		first, _ := utf8.DecodeRuneInString(word)
		return !unicode.IsUpper(first) || strings.HasSuffix(word, ":")
	})
}

func (c comparison) sameTextBefore() bool { return slices.Equal(c.old.Before, c.now.Before) }

func (c comparison) sameTextAround() bool {
	return c.sameTextBefore() && slices.Equal(c.old.Following, c.now.Following)
}

func (c comparison) sameRouteOrReversible() bool {
	return c.old.Route == c.now.Route || !c.old.irreversible()
}

func (c comparison) routeOrIDBeforeChanged() bool {
	return c.old.Route != c.now.Route || idsConflict(c.old.Before, c.now.Before)
}

// toleratesNewText is false for an irreversible control and for a dialog's button, which answers the question before it.
func (c comparison) toleratesNewText() bool {
	answersDialog := c.old.Region == control.Dialog && c.old.Role == "button"
	return c.Filled || !answersDialog && !c.old.irreversible()
}

func (c comparison) keepsPanelText() bool {
	return !replaced(c.old.panelText(), c.now.panelText()) || slices.ContainsFunc(c.now.Before, c.showsTyped) && !c.old.irreversible()
}

// maxMentions is how often a view may repeat its record's id.
const maxMentions = 2

// idsConflict reports whether an id such as "Invoice 1" has given way to another under the same label.
func idsConflict(old, now []string) bool {
	if slices.Equal(old, now) {
		return false
	}
	after := ids(now)
	for label, numbers := range ids(old) {
		// Several numbers under one label are a list, whose items come and go.
		if len(numbers) <= maxMentions && len(after[label]) <= maxMentions && replaced(numbers, after[label]) {
			return true
		}
	}
	return false
}
