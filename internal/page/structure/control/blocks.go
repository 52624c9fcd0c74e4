package control

import (
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Blocks returns the editors that continue first, where each paragraph of a text is one: they follow it
// directly, in wrappers like its own, and have no names.
func Blocks(doc *dom.Document, first *Control) (rest []*Control) {
	isBlock := func(c *Control) bool { return c.Editor == RichText && aria.Name(doc, c.Node) == "" }
	if !isBlock(first) {
		return nil
	}
	var list *dom.Node
	for _, c := range All(doc) {
		if c.Node.Index < first.Node.End || c.Role != "textbox" {
			continue
		}
		shared := first.Node.AncestorWith(c.Node)
		if !isBlock(c) || list != nil && shared != list || kindOfWrapper(shared, first.Node) != kindOfWrapper(shared, c.Node) || c.Caption != "" {
			break
		}
		list, rest = shared, append(rest, c)
	}
	return rest
}

// kindOfWrapper returns the tag and first class of the child of list that holds n.
func kindOfWrapper(list, n *dom.Node) string {
	wrapper := n.Closest(func(outer *dom.Node) bool { return outer.Parent == list })
	return wrapper.Tag + "." + wrapper.FirstClass()
}
