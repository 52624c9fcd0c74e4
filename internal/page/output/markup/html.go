// Package markup writes a Document as HTML: whole, or as the skeleton of what is visible.
package markup

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// HTML returns the whole page in UTF-8, so written that it parses back to the same tree: shadow
// roots as declarative templates, frames as srcdoc, and fields with their current values. A
// password's value is never written, nor the user and password of an address in an attribute.
func HTML(doc *dom.Document) string { return documentHTML(doc, doc.Root) }

func documentHTML(doc *dom.Document, root *dom.Node) string {
	w := writer{doc: doc, slotted: map[*dom.Node][]*dom.Node{}}
	w.WriteString("<!DOCTYPE html>")
	w.children(root)
	return w.String()
}

type writer struct {
	strings.Builder
	doc *dom.Document
	// slotted holds each host's own children, which the tree has under its shadow root's slots.
	slotted map[*dom.Node][]*dom.Node
}

func (w *writer) children(parent *dom.Node) {
	for n := range parent.Children() {
		if parent.Atom == atom.Slot && n.Scope != parent.Scope && parent.Scope.Shadow != dom.NoShadow {
			w.slotted[parent.Scope.Host] = append(w.slotted[parent.Scope.Host], n)
		} else {
			w.node(n)
		}
	}
}

func (w *writer) node(n *dom.Node) {
	switch {
	case n.Kind == dom.TextNode:
		w.WriteString(textEscaper.Replace(n.Text))
	case n.IsElement():
		writeStartTag(&w.Builder, n.Tag, withoutUsers(w.attributes(n)))
		if !isVoid(n) {
			w.content(n)
			w.WriteString("</" + n.Tag + ">")
		}
	}
}

func (w *writer) content(n *dom.Node) {
	if inner := n.Child(func(child *dom.Node) bool { return child.Scope.Host == n && child.Scope.Shadow != dom.NoShadow }); inner != nil {
		w.shadow(n, inner.Scope)
		return
	}
	switch {
	case n.Has(dom.Foreign):
		w.children(n)
	case n.Atom == atom.Textarea:
		w.keepLeadingBreak(n.Value)
		w.WriteString(textEscaper.Replace(n.Value))
	case n.Atom == atom.Iframe:
	case holdsRawText(n):
		w.rawText(n)
	default:
		if first := n.FirstChild; n.Atom == atom.Pre && first != nil && first.Kind == dom.TextNode {
			w.keepLeadingBreak(first.Text)
		}
		w.children(n)
	}
}

// keepLeadingBreak adds the line break that a parser drops after <pre> and <textarea>.
func (w *writer) keepLeadingBreak(text string) {
	if strings.HasPrefix(text, "\n") {
		w.WriteByte('\n')
	}
}

func (w *writer) shadow(host *dom.Node, scope *dom.Scope) {
	mode := "open"
	if scope.Shadow == dom.ClosedShadow {
		mode = "closed"
	}
	w.WriteString(`<template shadowrootmode="` + mode + `">`)
	w.children(host)
	w.WriteString("</template>")
	for _, n := range w.slotted[host] {
		w.node(n)
	}
	delete(w.slotted, host)
}

func holdsRawText(n *dom.Node) bool {
	switch n.Atom {
	case atom.Script, atom.Style, atom.Xmp, atom.Noembed, atom.Noframes:
		return true
	case atom.Noscript:
		return !n.Visible() && n.FirstChild != nil && n.FirstChild.Kind == dom.TextNode && n.FirstChild.NextSibling == nil
	}
	return false
}

// rawText writes text that cannot be escaped. A script may have put its own end tag there.
func (w *writer) rawText(n *dom.Node) {
	text := n.RawText()
	if n.Atom == atom.Noscript && strings.Contains(strings.ToLower(text), "password") {
		// It is unparsed markup, from which a field's value cannot be taken out.
		return
	}
	for {
		before, after, found := strings.Cut(text, "</")
		w.WriteString(before)
		switch {
		case !found:
			return
		case len(after) >= len(n.Tag) && strings.EqualFold(after[:len(n.Tag)], n.Tag):
			w.WriteString(`<\/`)
		default:
			w.WriteString("</")
		}
		text = after
	}
}

func (w *writer) attributes(n *dom.Node) []dom.Attr {
	switch n.Atom {
	case atom.Meta:
		if n.HasAttr("charset") {
			return with(n.Attrs, "charset", "utf-8", true)
		}
		if strings.EqualFold(n.Attr("http-equiv"), "content-type") {
			return with(n.Attrs, "content", "text/html; charset=utf-8", true)
		}
	case atom.Iframe:
		if root := n.FirstChild; root != nil && root.Kind == dom.DocumentNode && (n.Visible() || n.HasAttr("srcdoc")) {
			return with(n.Attrs, "srcdoc", documentHTML(w.doc, root), true)
		}
	case atom.Input:
		return inputAttributes(n, n.Attrs)
	case atom.Option:
		if w.doc.Live {
			return with(n.Attrs, "selected", "", n.Has(dom.Selected))
		}
	}
	return n.Attrs
}

// inputAttributes returns attrs with the field's current state in place of its first.
func inputAttributes(n *dom.Node, attrs []dom.Attr) []dom.Attr {
	switch aria.InputType(n) {
	case "password", "file":
		return with(attrs, "value", "", false)
	case "checkbox", "radio":
		return with(attrs, "checked", "", n.Has(dom.Checked))
	case "hidden", "submit", "button", "reset", "image":
		return attrs
	}
	return with(attrs, "value", n.Value, n.Value != "")
}

// with returns a copy of attrs in which one attribute has the value, or is absent.
func with(attrs []dom.Attr, name, value string, present bool) []dom.Attr {
	attrs = slices.Clone(attrs)
	at := slices.IndexFunc(attrs, func(attr dom.Attr) bool { return attr.Name == name })
	switch {
	case present && at >= 0:
		attrs[at].Value = value
	case present:
		attrs = append(attrs, dom.Attr{Name: name, Value: value})
	case at >= 0:
		attrs = slices.Delete(attrs, at, at+1)
	}
	return attrs
}
