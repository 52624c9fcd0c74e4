package action

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/browser/refs"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// maxOptionNodes separates one option from the list that holds it.
	maxOptionNodes = 16
	// widgetReach is how many ancestors of a dropdown's control may show its choice.
	widgetReach = 3
)

// shownTexts returns every text and control that can be seen.
func shownTexts(doc *dom.Document) map[dom.Key]string {
	shown := map[dom.Key]string{}
	for _, n := range doc.Nodes {
		if n.Visible() && (n.Kind == dom.TextNode && strings.TrimSpace(n.Text) != "" || control.At(doc, n) != nil) {
			shown[n.Key()] = n.Text
		}
	}
	return shown
}

func isOption(n *dom.Node) bool {
	return n.Kind == dom.ElementNode && n.Visible() && n.Atom != atom.Option &&
		slices.Contains([]string{"option", "menuitem", "menuitemradio", "menuitemcheckbox", "treeitem"}, n.Attr("role"))
}

// options returns what the list offers now: the options that the control owns, else those that
// appeared when it opened, else the plain text that did. Plain text must start as sought does,
// or "Nothing found for Paris" would pass for Paris.
func (d *dropdown) options(sought string) []control.Option {
	doc, s := d.now.doc, d.control()
	var nodes []*dom.Node
	if s != nil {
		lists := []*dom.Node{s.node}
		for id := range strings.FieldsSeq(s.node.Attr("aria-controls") + " " + s.node.Attr("aria-owns")) {
			if list := s.node.Scope.ByID(id); list != nil {
				lists = append(lists, list)
			}
		}
		nodes = slices.DeleteFunc(slices.Clone(doc.Nodes), func(n *dom.Node) bool {
			return !isOption(n) || !slices.ContainsFunc(lists, func(list *dom.Node) bool { return list.Contains(n) })
		})
	}
	if len(nodes) == 0 {
		nodes = d.appeared(s)
	}
	var options, plain []control.Option
	for _, n := range nodes {
		option := control.Option{
			Node: n, Label: cmp.Or(n.VisibleText(), aria.Name(doc, n)), Value: cmp.Or(n.Attr("data-value"), n.Attr("value")),
			Selected: aria.Selected(n) || aria.Checked(n) == aria.True,
			Disabled: aria.Disabled(n) || slices.Contains(strings.Fields(n.Attr("class")), "disabled"),
		}
		if isOption(n) {
			options = append(options, option)
		} else if label, start := locale.Fold(option.Label), locale.Fold(sought); strings.HasPrefix(label, start) || !strings.Contains(label, start) || control.At(doc, n) != nil {
			plain = append(plain, option)
		}
	}
	if len(options) > 0 {
		return options
	}
	return plain
}

// appeared returns the items whose text has come into view since the list was closed.
func (d *dropdown) appeared(opener *subject) []*dom.Node {
	var items []*dom.Node
	for _, n := range d.now.doc.Nodes {
		if n.Kind != dom.TextNode || !n.Visible() || strings.TrimSpace(n.Text) == "" || len(items) > 0 && items[len(items)-1].Contains(n) {
			continue
		}
		if text, showed := d.closed[n.Key()]; showed && text == n.Text || n.Closest(func(n *dom.Node) bool { return n.Atom == atom.Select }) != nil {
			continue
		}
		item := n.Closest(isOption)
		if item == nil {
			item = n.Parent
			for item.Display == dom.Inline && control.At(d.now.doc, item) == nil && item.Parent.End-item.Parent.Index <= maxOptionNodes {
				item = item.Parent
			}
		}
		if opener == nil || !item.Contains(opener.node) {
			items = append(items, item)
		}
	}
	return items
}

// display returns what the control and its wrapper show, apart from the list.
func (d *dropdown) display() string {
	s := d.control()
	if s == nil {
		return ""
	}
	var shown []string
	if s.control != nil {
		shown = append(shown, s.control.Value)
	}
	widget := s.node
	for reach := 0; reach < widgetReach && widget.Parent.Atom != atom.Body && widget.Parent.Atom != atom.Form && !d.holdsOtherField(widget.Parent, s.node); reach++ {
		widget = widget.Parent
	}
	for i := widget.Index; i < widget.End; i++ {
		if n := d.now.doc.Nodes[i]; isOption(n) {
			i = n.End - 1
		} else if n.Kind == dom.TextNode && n.Visible() {
			shown = append(shown, n.Text)
		}
	}
	return dom.Collapse(strings.Join(shown, " "))
}

func (d *dropdown) holdsOtherField(wrapper, own *dom.Node) bool {
	return wrapper.Kind != dom.ElementNode || slices.ContainsFunc(control.All(d.now.doc), func(c *control.Control) bool {
		return wrapper.Contains(c.Node) && c.Node != own && (c.Role == "combobox" || c.Role == "textbox" || c.Node.HasAttr("aria-haspopup"))
	})
}

// confirm looks for proof that the choice was taken. before is what the control showed at first.
func (d *dropdown) confirm(ctx context.Context, chosen control.Option, offered []control.Option, before string) error {
	p := d.opener.place
	if p.closed() || p.tab.Dialog() != nil {
		d.run.note("%s could not be read back yet", d.opener)
		return nil
	}
	if err := d.look(ctx); err != nil {
		return err
	}
	s, option := d.control(), refs.NodeAt(d.now.doc, chosen.Node.Key())
	if s == nil {
		d.run.note("chose %s; %s then left the page", quote(chosen.Label), d.opener)
		return nil
	}
	shown := d.display()
	shows := func(o control.Option) bool { return strings.Contains(locale.Fold(shown), locale.Fold(o.Label)) }
	stillOpen := option != nil && option.Visible()
	marked := option != nil && (aria.Checked(option) == aria.True || aria.Selected(option) && (s.node.Contains(option) || d.takesSeveral(option)))
	switch {
	case marked, shows(chosen) && (!stillOpen || isOption(option) && !isEditable(s.node)):
		return nil
	case !stillOpen && shown != before && shown != "" && !slices.ContainsFunc(offered, shows):
		d.run.note("chose %s; %s shows %s", quote(chosen.Label), d.opener, quote(shown))
		return nil
	case !stillOpen && s.control != nil && s.control.Role == "button" && chosen.Node.Attr("role") == "menuitem":
		d.run.note("chose %s; %s does not show its choice", quote(chosen.Label), d.opener)
		return nil
	}
	return rejected(d.opener, shown, chosen.Label).WithHint("The option was clicked, but the control did not take it; see what changed.")
}
