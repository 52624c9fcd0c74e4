package markup

import (
	"strings"

	"example.com/porthole/internal/page/htmlfile"

	"example.com/porthole/internal/page/dom"
)

func isVoid(n *dom.Node) bool { return htmlfile.IsVoid(n.Tag) && !n.Has(dom.Foreign) }

func writeStartTag(out *strings.Builder, tag string, attrs []dom.Attr) {
	out.WriteByte('<')
	out.WriteString(tag)
	for _, attr := range attrs {
		// Broken markup gives attributes names that could not be written back.
		if attr.Name == "" || strings.ContainsAny(attr.Name, "\"'<>/= \t\r\n\f") {
			continue
		}
		out.WriteString(" " + attr.Name + `="` + attributeEscaper.Replace(attr.Value) + `"`)
	}
	out.WriteByte('>')
}

// These escape what a browser's serialiser does.
var (
	textEscaper      = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
	attributeEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")
)
