package markup

import (
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/page/dom"
)

func isVoid(n *dom.Node) bool {
	switch n.Atom {
	case atom.Area, atom.Base, atom.Br, atom.Col, atom.Embed, atom.Frame, atom.Hr, atom.Img, atom.Input, atom.Keygen,
		atom.Link, atom.Meta, atom.Param, atom.Source, atom.Track, atom.Wbr:
		return !n.Has(dom.Foreign)
	}
	return false
}

func writeStartTag(out *strings.Builder, tag string, attrs []dom.Attr) {
	out.WriteByte('<')
	out.WriteString(tag)
	for _, attr := range attrs {
		// Broken markup gives attributes names that could not be written back.
		if attr.Name == "" || strings.ContainsAny(attr.Name, "\"'<>/= \t\r\n\f") {
			continue
		}
		out.WriteByte(' ')
		out.WriteString(attr.Name)
		out.WriteString(`="`)
		writeEscaped(out, attr.Value, true)
		out.WriteByte('"')
	}
	out.WriteByte('>')
}

// writeEscaped escapes what a browser's serialiser does.
func writeEscaped(out *strings.Builder, text string, inAttribute bool) {
	start := 0
	for i := range len(text) {
		var escape string
		switch c := text[i]; {
		case c == '&':
			escape = "&amp;"
		case c == '<':
			escape = "&lt;"
		case c == '>':
			escape = "&gt;"
		case c == '"' && inAttribute:
			escape = "&quot;"
		default:
			continue
		}
		out.WriteString(text[start:i])
		out.WriteString(escape)
		start = i + 1
	}
	out.WriteString(text[start:])
}
