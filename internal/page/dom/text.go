package dom

import (
	"strings"
	"unicode"
)

// VisibleText returns the text under n that a person can see, on one line.
func (n *Node) VisibleText() string {
	var text strings.Builder
	n.writeVisibleText(&text)
	return Collapse(text.String())
}

func (n *Node) writeVisibleText(text *strings.Builder) {
	if n.Kind == TextNode {
		if n.Visible() {
			text.WriteString(n.Text)
		}
		return
	}
	if n.Undisplayed() {
		return
	}
	apart := n.PartsWords()
	if apart {
		text.WriteByte(' ')
	}
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		child.writeVisibleText(text)
	}
	if apart {
		text.WriteByte(' ')
	}
}

// RawText returns all text under n as written, hidden or not, like the DOM's textContent.
func (n *Node) RawText() string {
	if n.Kind == TextNode {
		return n.Text
	}
	if only := n.FirstChild; only != nil && only.NextSibling == nil {
		return only.RawText()
	}
	var text strings.Builder
	for child := n.FirstChild; child != nil; child = child.NextSibling {
		text.WriteString(child.RawText())
	}
	return text.String()
}

// Collapse trims text and turns each run of white space into one space.
func Collapse(text string) string {
	text = strings.TrimSpace(text)
	afterSpace := false
	for _, r := range text {
		isSpace := unicode.IsSpace(r)
		if isSpace && (r != ' ' || afterSpace) {
			return strings.Join(strings.Fields(text), " ")
		}
		afterSpace = isSpace
	}
	return text
}
