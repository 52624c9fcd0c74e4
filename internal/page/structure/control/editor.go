package control

import (
	"slices"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
)

// Editor is a kind of field that keeps its text by script.
type Editor uint8

// The kinds. The zero Editor is any other control.
const (
	// RichText is edited in place, so the tree holds all of its text.
	RichText Editor = iota + 1
	// Code has a model, which is its Value.
	Code
	// Terminal has as its Value what it has printed.
	Terminal
	// Drawn takes its keys through a hidden input and has no model that can be read. What it draws is page text.
	Drawn
)

const (
	// An editor's box has room for a word, in CSS pixels. The wrappers of its hidden input have not.
	minEditorWidth, minEditorHeight = 30, 12
	// maxWrappers is how many elements may stand between a hidden input and what is seen of it.
	maxWrappers = 5
)

// editorBox returns the box in which an editor draws its text and line numbers, if n takes its keys; or nil.
func editorBox(n *dom.Node) *dom.Node {
	if !aria.TakesRawKeys(n) || n.Layout == nil || isAriaHidden(n) {
		return nil
	}
	isOutOfSight := !n.HasAttr("contenteditable") && !showsText(n) && n.Attr("tabindex") != "-1"
	if !isOutOfSight && !n.Has(dom.Modelled) {
		return nil
	}
	return wrapperOf(n, showsText)
}

func showsText(n *dom.Node) bool {
	return n.Visible() && n.Layout != nil && n.Layout.Box.Width >= minEditorWidth && n.Layout.Box.Height >= minEditorHeight
}

// wrapperOf returns the nearest of the elements close around n that matches, or nil.
func wrapperOf(n *dom.Node, match func(*dom.Node) bool) *dom.Node {
	for range maxWrappers {
		if n = n.Parent; n.Kind != dom.ElementNode || n.Atom == atom.Body || n.Atom == atom.Form || n.Atom == atom.Main {
			break
		}
		if match(n) {
			return n
		}
	}
	return nil
}

// describeEditor gives an editor its kind and its whole text.
func describeEditor(c *Control) {
	switch n := c.Node; {
	case n.Has(dom.Terminal):
		c.Editor, c.Value = Terminal, n.Value
	case n.Has(dom.Modelled):
		c.Editor, c.Value = Code, n.Value
	case c.Proxy != nil && aria.TakesRawKeys(n):
		c.Editor, c.Value = Drawn, ""
	case aria.Editable(n) && c.Role != "spinbutton" && !n.IsField():
		c.Editor, c.Value = RichText, Lines(n)
	}
}

// Lines returns the text that n shows, with its line breaks, and with its indents where the page keeps them.
func Lines(n *dom.Node) string {
	var r lineReader
	r.readChildren(n)
	r.endBlock()
	return strings.TrimRight(strings.Join(r.lines, "\n"), "\n")
}

type lineReader struct {
	lines []string
	line  strings.Builder
	// begun is true when the line stands even if it is empty, and space when one is owed before its next word.
	begun, space bool
}

func (r *lineReader) readChildren(parent *dom.Node) {
	for n := range parent.Children() {
		switch {
		case n.IsVisibleText():
			r.write(n)
		case n.Kind == dom.TextNode, n.Undisplayed(), n.Has(dom.Generated), n.IsField(), isPlaceholder(n), n.Attr("role") == "listbox":
		case n.Atom == atom.Br:
			r.endLine()
		case n.Display == dom.Block:
			r.endBlock()
			r.readChildren(n)
			r.endBlock()
		default:
			r.readChildren(n)
			r.space = r.space || n.Atom == atom.Td || n.Atom == atom.Th
		}
	}
}

func (r *lineReader) write(text *dom.Node) {
	for _, char := range text.Text {
		switch {
		case char == '\u200b', char == '\ufeff', char == '\u2060':
			// Editors keep these where the caret needs a place to stand.
		case char == '\n' && text.Has(dom.Preformatted):
			r.endLine()
		case strings.ContainsRune(" \t\r\n", char) && !text.Has(dom.Preformatted):
			r.space = true
		default:
			if r.space && r.begun {
				r.line.WriteByte(' ')
			}
			// A browser keeps a typed space that would collapse as a no-break space.
			if char == '\u00a0' {
				char = ' '
			}
			r.line.WriteRune(char)
			r.begun, r.space = true, false
		}
	}
}

func (r *lineReader) endLine() {
	r.lines = append(r.lines, r.line.String())
	r.line.Reset()
	r.begun, r.space = false, false
}

func (r *lineReader) endBlock() {
	if r.begun {
		r.endLine()
	}
}

// isPlaceholder reports whether n is the prompt that an empty editor draws among its content.
func isPlaceholder(n *dom.Node) bool {
	return n.Attr("contenteditable") == "false" && slices.ContainsFunc(n.Attrs, func(attr dom.Attr) bool {
		return strings.Contains(attr.Name, "placeholder") || attr.Name == "class" && strings.Contains(attr.Value, "placeholder")
	})
}
