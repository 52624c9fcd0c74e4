package action

import (
	"context"
	"math"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
)

// This file follows a path such as "Europe / France / Paris" through a cascader, a tree or nested menus.

// branch is an option that has been opened to show those under it.
type branch struct {
	option control.Option
	// level holds the labels of the options in its column, its own included.
	level []string
}

var pathSeparator = lazy.Regexp(`\s*/\s*|\s+[>›»→]\s+`)

// pathOf returns the steps to the option that value names: just value, unless it starts with one of the list's branches.
func (d *dropdown) pathOf(value string) []string {
	path := strings.Split(value, " / ")
	if len(path) == 1 {
		path = pathSeparator().Split(value, -1)
	}
	if len(path) == 1 || d.offers(value) {
		return []string{value}
	}
	if found, _ := d.matches(path[0]); len(found) > 0 || slices.ContainsFunc(d.options(), d.isBranch) {
		return path
	}
	return []string{value}
}

// spellPath reports whether several values lead to one option.
func (d *dropdown) spellPath(values []string) bool {
	found, whole := d.matches(values[0])
	if !whole || !d.isBranch(found[0]) {
		return false
	}
	next, whole := d.matches(values[1])
	return !whole || indentOf(d.now.doc, next[0].Node) != indentOf(d.now.doc, found[0].Node)
}

// follow opens each branch of a path, and returns the option at its end.
func (d *dropdown) follow(ctx context.Context, path []string) (control.Option, error) {
	for _, name := range path[:len(path)-1] {
		offered, err := d.scrollThrough(ctx, name)
		if err != nil {
			return control.Option{}, err
		}
		option, err := pick(d.opener, offered, name)
		if err == nil {
			err = d.expand(ctx, option)
		}
		if err != nil {
			return control.Option{}, err
		}
	}
	return d.seek(ctx, path[len(path)-1])
}

// expand shows the options under a branch, without choosing it.
func (d *dropdown) expand(ctx context.Context, option control.Option) error {
	doc, row := d.now.doc, rowOf(option.Node)
	level, before := labelsOf(inColumn(d.options(), option)), labelsOf(d.options())
	toggle, isBranch := toggleOf(doc, option.Node), d.isBranch(option) || endsInIcon(doc, option.Node)
	// Some lists call a row expanded as soon as it is highlighted.
	opened := *d
	opened.path = append(slices.Clone(d.path), branch{option, level})
	wasOpen := aria.Expanded(row) == aria.True && len(opened.options()) > 0
	isOpen := func() bool { return !slices.Equal(before, labelsOf(d.options())) }
	var err error
	switch {
	case wasOpen:
	case toggle != nil:
		if len(underRow(doc, option.Node, d.allOptions())) == 0 {
			err = d.click(ctx, d.again(toggle))
		}
	default:
		// A click on an option that is no branch would choose it.
		if err = d.hover(ctx, d.faceOf(option)); err == nil && !isOpen() && isBranch {
			err = d.click(ctx, d.faceOf(option))
		}
	}
	if err != nil {
		return err
	}
	if d.path = opened.path; len(d.options()) == 0 {
		return fault.New(fault.NotFound, "%s has no options under %s", d.opener, quote(option.Label)).WithHint("End the path there, or choose another.")
	}
	return nil
}

// underPath keeps the options that are under the last branch.
func (d *dropdown) underPath(options []control.Option) []control.Option {
	if len(d.path) == 0 {
		return options
	}
	last := d.path[len(d.path)-1].option
	at := slices.IndexFunc(options, func(o control.Option) bool { return o.Node.Key() == last.Node.Key() && o.Label == last.Label })
	if at >= 0 && isInTree(options[at].Node) {
		// A tree may be laid out in columns.
		row := options[at].Node.Box()
		if beside := slices.DeleteFunc(slices.Clone(options), func(o control.Option) bool { return o.Node.Box().X < row.X+row.Width-minIndent }); len(beside) > 0 && !sameColumn(beside[0], options[at]) {
			return inColumn(beside, beside[0])
		}
		return underRow(d.now.doc, options[at].Node, options)
	}
	options = slices.DeleteFunc(options, func(o control.Option) bool {
		return slices.ContainsFunc(d.path, func(b branch) bool { return sameColumn(b.option, o) && slices.Contains(b.level, o.Label) })
	})
	if len(options) == 0 {
		return nil
	}
	return inColumn(options, options[0]) // Any further columns are under another branch.
}

// underRow returns the options of a tree that follow a row, one step further in.
func underRow(doc *dom.Document, row *dom.Node, options []control.Option) (under []control.Option) {
	indent := indentOf(doc, row)
	for _, option := range options {
		switch own := indentOf(doc, option.Node); {
		case option.Node.Index <= row.Index:
		case own <= indent && !rowOf(row).Contains(option.Node):
			return under
		case len(under) == 0 || own < indentOf(doc, under[0].Node)+minIndent:
			under = append(under, option)
		}
	}
	return under
}

// minIndent, in CSS pixels, separates a level of a tree from the room that an icon takes.
const minIndent = 8

// indentOf returns where an option's text starts.
func indentOf(doc *dom.Document, option *dom.Node) float32 {
	if text := firstText(doc, option); text != nil && text.Layout != nil {
		return text.Layout.Box.X
	}
	return 0
}

func firstText(doc *dom.Document, option *dom.Node) *dom.Node {
	for _, n := range doc.Descendants(option) {
		if isWritten(n) && strings.Trim(n.Text, " "+control.Ticks+arrows) != "" && !control.IsIcon(n.Parent) {
			return n
		}
	}
	return nil
}

func sameColumn(a, b control.Option) bool {
	return math.Abs(float64(a.Node.Box().X-b.Node.Box().X)) < minIndent
}

func inColumn(options []control.Option, of control.Option) []control.Option {
	return slices.DeleteFunc(options, func(o control.Option) bool { return !sameColumn(o, of) })
}

// rowOf returns the tree item that an option is, or fills; else the option.
func rowOf(option *dom.Node) *dom.Node {
	if row := option.Closest(func(n *dom.Node) bool { return n.Attr("role") == "treeitem" }); row != nil {
		return row
	}
	return option
}

// listLevels is how many ancestors of an option may say what kind of list it is in.
const listLevels = 6

func listIsNamed(option *dom.Node, words ...string) bool {
	for n, level := option, 0; n != nil && level < listLevels; n, level = n.Parent, level+1 {
		if isNamed(n, words...) {
			return true
		}
	}
	return false
}

func isInTree(option *dom.Node) bool {
	return rowOf(option).Attr("role") == "treeitem" || listIsNamed(option, "tree", "treeselect")
}

// isBranch reports whether an option shows that it has others under it.
func (d *dropdown) isBranch(option control.Option) bool {
	doc, row := d.now.doc, rowOf(option.Node)
	if popup := row.Attr("aria-haspopup"); popup != "" || aria.Expanded(row) != aria.Unset {
		return popup != "false"
	}
	return toggleOf(doc, option.Node) != nil || slices.ContainsFunc(ownParts(doc, row), func(n *dom.Node) bool {
		isArrow := n != row && (control.IsIcon(n) || n.Atom == atom.Svg) && (isNamed(n, "arrow", "chevron", "caret", "angle", "right") || listIsNamed(row, "cascader", "cascade"))
		return n.Visible() && (isArrow || strings.ContainsAny(n.Text, arrows) || isNamed(n, "expand", "submenu", "children", "parent"))
	})
}

// endsInIcon reports whether a picture that is no tick follows an option's text, as the arrow of a branch does.
func endsInIcon(doc *dom.Document, option *dom.Node) bool {
	text := firstText(doc, option)
	return text != nil && !showsTick(doc, option) && slices.ContainsFunc(ownParts(doc, option), func(n *dom.Node) bool {
		return n.Index > text.Index && n.Visible() && (n.Atom == atom.Svg || control.IsIcon(n))
	})
}

// toggleOf returns the arrow before the text of a tree's row, or nil.
func toggleOf(doc *dom.Document, option *dom.Node) *dom.Node {
	text := firstText(doc, option)
	if text == nil || !isInTree(option) {
		return nil
	}
	row := rowOf(option)
	for _, n := range doc.Nodes[row.Index+1 : text.Index] {
		if n.Kind != dom.ElementNode || !n.Visible() || n.Layout == nil || n.Layout.Box.Width == 0 || n.Contains(text) {
			continue
		}
		if isNamed(n, "checkbox") || aria.Checked(n) != aria.Unset {
			break
		}
		if n.Atom == atom.Button || n.Atom == atom.Svg || isNamed(n, "toggle", "toggler", "switcher", "expand", "expander", "arrow", "caret", "chevron") {
			return n
		}
	}
	return nil
}
