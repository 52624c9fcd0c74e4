package htmlfile

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

// inherited is what an element passes to its children.
type inherited struct {
	ancestors keySet
	paint     paint
	flags     dom.Flags
	// hidden is a reason that no descendant can undo; the three after it can be undone.
	hidden                    dom.Hidden
	invisible, tiny, indented bool
	// blockifies is true in a flex or grid container, whose children are all blocks.
	blockifies bool
}

// hide adds a reason. One that takes a node out of the layout outranks one that leaves it in.
func (s *inherited) hide(reason dom.Hidden) {
	if reason != dom.Visible && (s.hidden == dom.Visible || reason < s.hidden) {
		s.hidden = reason
	}
}

func (s *inherited) elementHidden() dom.Hidden {
	if s.invisible && s.hidden.Rendered() {
		return dom.Invisible
	}
	return s.hidden
}

func (s *inherited) textHidden(text string) dom.Hidden {
	hidden := s.elementHidden()
	switch {
	case hidden != dom.Visible, !s.indented && !s.tiny && !s.paint.faint && !s.paint.camouflaged, strings.TrimSpace(text) == "":
		return hidden
	case s.indented:
		return dom.OffScreen
	case s.tiny:
		return dom.Clipped
	case s.paint.faint:
		return dom.Transparent
	}
	return dom.Camouflaged
}

// style infers how n is shown. own arrives as what n inherits and leaves as what it passes on.
func (c *converter) style(n *dom.Node, markup *html.Node, s *sheet, own *inherited) {
	n.Display = defaultDisplay(n.Atom)
	if isMetadata(n) && !c.revealed[markup] {
		own.hidden = dom.Metadata
	}
	if own.hidden == dom.Metadata {
		n.Hidden = dom.Metadata
		return
	}
	conventional := c.resolve(n, markup, s, &own.ancestors)
	c.setDisplay(n, own)
	c.setFlags(n, markup)
	if c.values[listStyle] != "" {
		n.Numbering = dom.NumberingIn(c.values[listStyle])
	}
	own.flags = n.Flags &^ (dom.Floating | dom.Unnumbered)
	wasVisible := own.elementHidden() == dom.Visible
	// A page that hides all of itself means to show itself once its script has run.
	if n.Atom != atom.Html && n.Atom != atom.Body && !c.revealed[markup] {
		own.hide(c.ownHiding(n))
		own.hide(conventional)
		c.inheritHiding(n, own)
	}
	own.paint.apply(n, &c.cascade, s.incomplete)
	if n.Hidden = own.elementHidden(); wasVisible && !n.Visible() && markup.FirstChild != nil {
		c.hiddenWrappers = append(c.hiddenWrappers, converted{n, markup})
	}
	if hidesChildren(n.Atom) || c.values[contentVisibility] == "hidden" {
		own.hide(dom.NotDisplayed)
	}
}

func (c *cascade) setDisplay(n *dom.Node, own *inherited) {
	value := c.values[display]
	switch value {
	case "inline", "contents", "ruby":
		if n.Display = dom.Inline; isReplaced(n.Atom) {
			n.Display = dom.InlineBlock
		}
	case "inline-block", "inline-flex", "inline-grid", "inline-table", "table-cell":
		n.Display = dom.InlineBlock
	case "block", "flex", "grid", "table", "table-row", "list-item", "flow-root", "-webkit-box":
		n.Display = dom.Block
	}
	if n.Atom == atom.Li && value != "" && !strings.Contains(value, "list-item") {
		n.Flags |= dom.Unnumbered
	}
	if value == "contents" || n.Atom == atom.Slot && value == "" {
		return
	}
	if own.blockifies && n.Atom != atom.Br || c.outOfFlow() || c.values[float] == "left" || c.values[float] == "right" ||
		n.Has(dom.Foreign) && n.Tag == "text" {
		n.Display = dom.Block
	}
	own.blockifies = strings.HasSuffix(value, "flex") || strings.HasSuffix(value, "grid")
}

func (c *cascade) outOfFlow() bool {
	return c.values[position] == "absolute" || c.values[position] == "fixed"
}

func (c *cascade) setFlags(n *dom.Node, markup *html.Node) {
	set := func(flag dom.Flags, on bool) {
		if n.Flags &^= flag; on {
			n.Flags |= flag
		}
	}
	switch n.Atom {
	case atom.S, atom.Del, atom.Strike:
		if c.values[textDecoration] == "" {
			set(dom.Struck, true)
		}
	case atom.Pre, atom.Listing, atom.Xmp, atom.Plaintext, atom.Textarea:
		set(dom.Preformatted, true)
	case atom.A:
		if n.HasAttr("href") {
			set(dom.Pointer, true)
		}
	case atom.Button, atom.Input, atom.Select, atom.Label:
		set(dom.Pointer, false)
	}
	set(dom.Foreign, markup.Namespace != "")
	if !c.declared {
		return
	}
	if strings.Contains(c.values[textDecoration], "line-through") {
		set(dom.Struck, true)
	}
	if value := c.values[whiteSpace]; value != "" && value != "inherit" {
		set(dom.Preformatted, strings.HasPrefix(value, "pre") || value == "break-spaces")
	}
	if value := c.values[cursor]; value != "" && value != "inherit" {
		set(dom.Pointer, strings.HasSuffix(value, "pointer"))
	}
	set(dom.Floating, c.values[position] == "fixed" || strings.HasSuffix(c.values[position], "sticky"))
}
