package locator

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/element/identity"
	"example.com/porthole/internal/page/element/target"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/record"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// Find returns the elements that fit: one, or several that fit equally, or none.
// Of one that is not as the locator says, healed says how it differs.
func Find(doc *dom.Document, l Locator) (found []*dom.Node, healed string) {
	if found = l.narrow(doc, l.named(doc)); len(found) > 0 {
		if id := found[0].Attr("id"); len(found) == 1 && l.Hints.ID != "" && id != l.Hints.ID {
			healed = "its id changed"
		}
		return found, healed
	}
	if l.Role == PlainText || l.Of > 0 {
		return nil, ""
	}
	for _, way := range healings {
		found = l.narrow(doc, controlsWhere(doc, func(c *control.Control) bool { return way(l, c) }))
		if len(found) == 1 {
			c := control.At(doc, found[0])
			return found, fmt.Sprintf("it is now %s %q", c.Role, c.Name)
		}
	}
	return nil, ""
}

// Row returns the one innermost row or item that shows the locator's Within, or nil. It is for an element that is not shown yet.
func Row(doc *dom.Document, l Locator) (row *dom.Node) {
	for _, n := range doc.Nodes {
		isRecord := n.Visible() && (record.IsDeclared(n) || n.Atom == atom.Article)
		if !isRecord || len(l.Within) == 0 || !l.isAmong(textsIn(doc, n, n), Matches) {
			continue
		}
		if row != nil && !row.Contains(n) {
			return nil
		}
		row = n
	}
	return row
}

// named returns the elements of the locator's role and name, wherever they stand.
func (l Locator) named(doc *dom.Document) []*dom.Node {
	if l.Role != PlainText {
		return controlsWhere(doc, func(c *control.Control) bool { return c.Role == l.Role && Matches(l.Name, c.Name) })
	}
	var found []*dom.Node
	for _, line := range piecesOf(doc) {
		if Matches(l.Name, line.text) && !slices.Contains(found, line.element) {
			found = append(found, line.element)
		}
	}
	return found
}

// controlsWhere passes over what is behind a modal dialog, unless there is nothing else.
func controlsWhere(doc *dom.Document, fits func(*control.Control) bool) []*dom.Node {
	var usable, blocked []*dom.Node
	for _, c := range control.All(doc) {
		switch {
		case !fits(c):
		case c.Blocked:
			blocked = append(blocked, c.Node)
		default:
			usable = append(usable, c.Node)
		}
	}
	if len(usable) == 0 {
		return blocked
	}
	return usable
}

// narrow keeps the elements that stand where the locator says.
func (l Locator) narrow(doc *dom.Document, found []*dom.Node) []*dom.Node {
	found = slices.DeleteFunc(found, func(n *dom.Node) bool {
		return !l.inRecord(doc, n, Matches) || l.Under != "" && !MatchesOne(l.Under, above(doc, n))
	})
	if l.Of > 0 {
		if len(found) != l.Of || l.Nth < 1 || l.Nth > l.Of {
			return nil
		}
		return found[l.Nth-1 : l.Nth]
	}
	sameCase := func(pattern, text string) bool { return fits(bare(pattern), bare(text)) }
	found = prefer(found, func(n *dom.Node) bool { return sameCase(l.Name, nameOf(doc, n)) && l.inRecord(doc, n, sameCase) })
	if len(l.Within) > 0 || l.NamesRecord {
		return found
	}
	return prefer(found, l.Hints.recognise)
}

// prefer keeps the one of several nodes that is better, if only one is.
func prefer(nodes []*dom.Node, better func(*dom.Node) bool) []*dom.Node {
	if len(nodes) < 2 {
		return nodes
	}
	if kept := slices.DeleteFunc(slices.Clone(nodes), func(n *dom.Node) bool { return !better(n) }); len(kept) == 1 {
		return kept
	}
	return nodes
}

func (l Locator) inRecord(doc *dom.Document, n *dom.Node, matches func(pattern, text string) bool) bool {
	if len(l.Within) == 0 {
		return l.NamesRecord || !destroysRecord(doc, n)
	}
	return l.isAmong(recordTexts(doc, n), matches)
}

// isAmong reports whether a record's texts hold all of Within.
func (l Locator) isAmong(texts []Text, matches func(pattern, text string) bool) bool {
	for i, pattern := range l.Within {
		if !slices.ContainsFunc(texts, func(t Text) bool {
			inColumn := i > 0 || l.Column == "" || t.Column == "" || Matches(l.Column, t.Column)
			return inColumn && matches(pattern, t.Text)
		}) {
			return false
		}
	}
	return true
}

// destroysRecord reports whether n is such as the Delete of a row, which is never meant unless the row is named.
func destroysRecord(doc *dom.Document, n *dom.Node) bool {
	print := identity.Of(doc, n)
	return print != nil && print.Repeats && lexicon.Irreversible.In(print.Name) &&
		slices.ContainsFunc(recordTexts(doc, n), func(t Text) bool { return !t.OnButton })
}

func nameOf(doc *dom.Document, n *dom.Node) string {
	if c := control.At(doc, n); c != nil {
		return c.Name
	}
	return n.ShortText(maxText, nil)
}

func (h Hints) recognise(n *dom.Node) bool {
	same := func(was, is string) bool { return was != "" && was == is }
	return same(h.ID, n.Attr("id")) || same(h.TestID, testID(n)) || same(h.Name, n.Attr("name"))
}

// healings are the ways in which a control may have changed and still be the one that was meant, the surest first.
var healings = []func(Locator, *control.Control) bool{hasOtherRole, hasOtherCount, isRelabelledField, isReworded}

func (l Locator) takesRole(role string) bool {
	clicked := []string{"button", "link", "menuitem", "tab"}
	ticked := []string{"checkbox", "switch"}
	both := func(roles []string) bool { return slices.Contains(roles, l.Role) && slices.Contains(roles, role) }
	return l.Role == role || both(clicked) || both(ticked) || aria.TakesValue(l.Role) && aria.TakesValue(role)
}

func hasOtherRole(l Locator, c *control.Control) bool {
	return l.Name != "" && l.Name != Any && l.takesRole(c.Role) && Matches(l.Name, c.Name)
}

var (
	countInBrackets = lazy.Regexp(`[(\[]\d+[)\]]`)
	figures         = lazy.Regexp(`\d[\d.,]*`)
)

// hasOtherCount finds "Cart (2)" for "Cart (1)", and "Issues 13" for "Issues 12" if it leads to the same page.
func hasOtherCount(l Locator, c *control.Control) bool {
	counts := countInBrackets
	if l.Hints.Link != "" && l.Hints.Link == linkOf(c) {
		counts = figures
	}
	words := counts().ReplaceAllString(l.Name, "")
	return !l.NamesRecord && l.takesRole(c.Role) && locale.HasLetter(words) && Matches(words, counts().ReplaceAllString(c.Name, ""))
}

func isRelabelledField(l Locator, c *control.Control) bool {
	return !l.NamesRecord && aria.TakesValue(l.Role) && l.takesRole(c.Role) && l.Hints.recognise(c.Node)
}

// isReworded finds "Save changes" for "Save" on an element that kept its id, but never "Save and delete".
func isReworded(l Locator, c *control.Control) bool {
	if l.NamesRecord || !l.takesRole(c.Role) || !l.Hints.recognise(c.Node) || lexicon.Irreversible.In(c.Name) && !lexicon.Irreversible.In(l.Name) {
		return false
	}
	holds := func(long, short string) bool {
		return strings.HasPrefix(locale.Fold(long), locale.Fold(short)+" ") && len(target.Label([]string{long}, short)) > 0
	}
	return holds(c.Name, l.Name) || holds(l.Name, c.Name) || c.Guessed && l.Hints.By != "" && !lexicon.Irreversible.In(c.Name)
}
