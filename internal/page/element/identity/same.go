package identity

import (
	"net/url"
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

// Cause is what the agent did between two prints. It explains changes that would otherwise be suspect.
type Cause struct {
	// Used is true when the agent acted on this very control.
	Used bool
	// Typed is what the agent typed or chose, in any control.
	Typed string
	// Filled is true when the agent has just set a field of this control's own form, which may reword its totals and notes.
	Filled bool
}

// echoes reports whether text shows what the agent has just typed.
func (c Cause) echoes(text string) bool {
	return c.Typed != "" && strings.Contains(locale.Fold(text), locale.Fold(c.Typed))
}

// Same reports whether an element that had the print old, and has the print now, means what it meant.
func Same(old, now *Print, cause Cause) bool {
	return sameKind(old, now) && sameLabel(old, now, cause) && sameObject(old, now, cause)
}

// sameObject reports whether two controls act on the same record in the same view.
func sameObject(old, now *Print, cause Cause) bool {
	if !sameLink(old, now) {
		return false
	}
	inList := old.Repeats || now.Repeats && old.Row != nil
	if !inList && roams(old) {
		return true
	}
	return !marksConflict(old, now) && (!inList || sameRow(old, now, cause)) && (roams(old) || sameView(old, now, cause))
}

func sameKind(old, now *Print) bool {
	if aria.TakesValue(old.Role) && aria.TakesValue(now.Role) {
		// A password field becomes a text field when it is revealed, but keeps its name.
		return old.attr("name") == now.attr("name")
	}
	return old.Role == now.Role
}

// maxLinkID, in bytes, separates a record's number from a token.
const maxLinkID = 12

func sameLink(old, now *Print) bool {
	if old.Link == now.Link || old.Link == "" || isPager(old.Name) {
		return true
	}
	if Route(old.Link) != Route(now.Link) {
		return false
	}
	before, err := url.Parse(old.Link)
	after, errAfter := url.Parse(now.Link)
	if err != nil || errAfter != nil {
		return false
	}
	// Tracking adds parameters, a signed address renews long ones, and a sort link flips a word.
	query := after.Query()
	for name, values := range before.Query() {
		isID := len(values[0]) <= maxLinkID && locale.HasFigure(values[0])
		if !slices.Equal(values, query[name]) && (isID || grave.In(old.Name)) {
			return false
		}
	}
	return true
}

func isPager(name string) bool { return pagers.In(name) && !grave.In(name) }

// roams reports whether a control means the same whatever view is shown beside it.
func roams(p *Print) bool {
	switch {
	case grave.In(p.Name):
		return false
	case p.Region == control.Nav, p.Region == control.Header, p.Region == control.Footer:
		return true
	}
	return p.Link != "" || p.Role == "tab" || p.Role == "searchbox" || p.Role == "scrollable" || isPager(p.Name)
}

func sameRow(oldPrint, nowPrint *Print, cause Cause) bool {
	old, now := oldPrint.Row, nowPrint.Row
	if now == nil {
		return false
	}
	if old.whole == now.whole && old.whole != "" {
		return true
	}
	level := max(old.needs(), now.needs())
	before, after := old.without(oldPrint.Name).key(level), now.without(nowPrint.Name).key(level)
	if len(before) == 0 {
		return len(after) == 0 || len(old.Text)+len(old.Values) == 0
	}
	if len(after) > 0 && before[0] == after[0] && (!replaced(before, after) || isOwnLabel(oldPrint)) {
		return true
	}
	return editedInPlace(old, now, cause)
}

// isOwnLabel reports whether a control's row is only a form's line: its label, then hints and errors.
func isOwnLabel(p *Print) bool {
	return aria.TakesValue(p.Role) && len(p.Row.Text) > 0 && strings.HasPrefix(p.Name, p.Row.Text[0])
}

// without leaves out the control's own label, whose changes are judged apart.
func (r *Row) without(label string) *Row {
	rest := *r
	rest.Labels = slices.DeleteFunc(slices.Clone(r.Labels), func(other string) bool { return other == label })
	return &rest
}

// editedInPlace reports whether a record was changed rather than swapped: it keeps its place, and
// the rest of its list is as it was.
func editedInPlace(old, now *Row, cause Cause) bool {
	if old.list == nil || old.position != now.position || len(old.list.rows) != len(now.list.rows) ||
		old.list.sum-old.digest() != now.list.sum-now.digest() {
		return false
	}
	if slices.Equal(old.Text, now.Text) && slices.Equal(old.Labels, now.Labels) {
		return cause.Typed != "" && slices.ContainsFunc(now.Values, cause.echoes) || cause.Used
	}
	if len(old.Text) == 0 || len(now.Text) == 0 || len(old.list.rows) == 1 || idsConflict(old.Text, now.Text) {
		return false
	}
	before, after := old.key(wordsOnly), now.key(wordsOnly)
	return len(before) > 0 && len(after) > 0 && before[0] == after[0] && !slices.ContainsFunc(old.list.rows, func(other *Row) bool {
		key := other.key(wordsOnly)
		return other != old && len(key) > 0 && key[0] == before[0]
	})
}

// maxMentions is how often a view may repeat its record's id.
const maxMentions = 2

func idsConflict(old, now []string) bool {
	after := ids(now)
	for label, numbers := range ids(old) {
		// Several numbers under one label are a list, whose items come and go.
		if len(numbers) <= maxMentions && len(after[label]) <= maxMentions && replaced(numbers, after[label]) {
			return true
		}
	}
	return false
}

func sameView(old, now *Print, cause Cause) bool {
	if old.Tab != now.Tab || !sameTitles(old, now, cause) {
		return namesItsObject(old, now)
	}
	if old.Repeats {
		return true
	}
	panelChanged := old.Row != nil && now.Row != nil && old.Row.whole != now.Row.whole && idsConflict(old.Row.Text, now.Row.Text)
	if (panelChanged || !slices.Equal(old.Following, now.Following) && idsConflict(old.Following, now.Following)) && grave.In(old.Name) {
		return false
	}
	if !cause.Filled && (showsOtherValues(old, now, cause) || namesOtherParty(old, now, cause)) {
		return false
	}
	if slices.Equal(old.Before, now.Before) {
		return old.Route == now.Route || !grave.In(old.Name)
	}
	if old.Route != now.Route || idsConflict(old.Before, now.Before) {
		return namesItsObject(old, now)
	}
	if cause.Filled || !grave.In(old.Name) && (old.Region != control.Dialog || old.Role != "button") {
		return true
	}
	return !replaced(old.near(), now.near()) || slices.ContainsFunc(now.Before, cause.echoes) && !grave.In(old.Name)
}

// namesItsObject reports whether a control needs no view to tell what it does, as "Show invoice 2".
func namesItsObject(old, now *Print) bool {
	return old.Name == now.Name && len(ids([]string{old.Name})) > 0 && !grave.In(old.Name)
}

// sameTitles reports whether every heading that the control stood under is still there.
func sameTitles(old, now *Print, cause Cause) bool {
	for title := old.Title; title != nil; title = title.Outer {
		if text, alive := now.page.headings[title.key]; alive && text == title.Text && old.page != nil {
			continue
		}
		if !stillUnder(title.Text, old, now, cause) {
			return false
		}
	}
	return true
}

func stillUnder(heading string, old, now *Print, cause Cause) bool {
	for title := now.Title; title != nil; title = title.Outer {
		if title.Text == heading || cause.echoes(title.Text) && (cause.Used && aria.TakesValue(old.Role) || !grave.In(old.Name)) {
			return true
		}
	}
	wanted := gist(heading, withLabels)
	for title := now.Title; title != nil; title = title.Outer {
		if gist(title.Text, withLabels) == wanted {
			return true
		}
	}
	return wanted == ""
}
