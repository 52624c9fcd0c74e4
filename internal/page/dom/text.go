package dom

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A bounded reading visits nodesPerByte nodes for each byte that it may return, and at least minTextNodes,
// so that a large subtree with little text costs little.
const (
	minTextNodes = 1000
	nodesPerByte = 8
)

// VisibleText returns the text under n that a person can see, on one line.
func (n *Node) VisibleText() string {
	if n.IsVisibleText() {
		return Collapse(n.Text)
	}
	var r TextReader
	r.Read(n)
	return r.String()
}

// ShortText returns about the first limit bytes of the visible text under n, without the content of
// fields and of the elements that skip, which may be nil, accepts.
func (n *Node) ShortText(limit int, skip func(*Node) bool) string {
	r := TextReader{Limit: limit, SkipFields: true, Skip: skip}
	r.Read(n)
	return r.String()
}

// TextReader gathers the text that nodes show, on one line, with one space wherever words stand apart.
// The zero value reads all of it.
type TextReader struct {
	// Limit, if not 0, ends the reading after so many bytes, or up to a character more.
	Limit int
	// SkipFields leaves out a select's options and a textarea's first value.
	SkipFields bool
	// Skip, if set, accepts the elements that are left out. A space stands in for each.
	Skip func(*Node) bool
	// Override, if set, sees each visible text and displayed element first, and reports whether it has
	// dealt with it. It may call the reader's methods.
	Override func(*Node) bool

	text    strings.Builder
	visited int
	// space is owed before the next character.
	space bool
}

// Read adds the text that n shows.
func (r *TextReader) Read(n *Node) {
	r.visited++
	switch {
	case n.Undisplayed(), n.IsReading(), n.Kind == TextNode && !n.Visible():
	case r.Override != nil && r.Override(n):
	case n.Kind == TextNode:
		r.Write(n.Text)
	case r.SkipFields && n.IsField(), r.Skip != nil && r.Skip(n):
		r.space = true
	case n.PartsWords():
		r.space = true
		r.ReadChildren(n)
		r.space = true
	default:
		r.ReadChildren(n)
	}
}

// ReadChildren adds the text that n's children show.
func (r *TextReader) ReadChildren(n *Node) {
	for child := n.FirstChild; child != nil && !r.Full(); child = child.NextSibling {
		r.Read(child)
	}
}

// Write adds text as if a node showed it.
func (r *TextReader) Write(text string) {
	start := 0
	for i, char := range text {
		switch {
		case unicode.IsSpace(char):
			r.writeWord(text[start:i])
			start, r.space = i+utf8.RuneLen(char), true
		case r.Limit > 0 && r.text.Len()+i-start >= r.Limit:
			r.writeWord(text[start:i])
			return
		}
	}
	r.writeWord(text[start:])
}

func (r *TextReader) writeWord(word string) {
	if word == "" {
		return
	}
	if r.space && r.text.Len() > 0 {
		r.text.WriteByte(' ')
	}
	r.space = false
	r.text.WriteString(word)
}

// Full reports whether the reading has reached its limit.
func (r *TextReader) Full() bool {
	return r.Limit > 0 && (r.text.Len() >= r.Limit || r.visited >= max(minTextNodes, nodesPerByte*r.Limit))
}

// InWord reports whether what is written next would join the last word.
func (r *TextReader) InWord() bool { return !r.space && r.text.Len() > 0 }

// String returns what has been read.
func (r *TextReader) String() string { return r.text.String() }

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
