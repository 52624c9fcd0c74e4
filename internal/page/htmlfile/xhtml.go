package htmlfile

import (
	"bytes"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// prologReach is how many bytes into a file its XML declaration and namespace are looked for.
const prologReach = 1024

// isXHTML reports whether markup is to be read as XML, in which <script/> is an empty element.
func isXHTML(markup []byte, contentType string) bool {
	start := markup[:min(len(markup), prologReach)]
	switch {
	case strings.Contains(contentType, "xhtml"), bytes.HasPrefix(bytes.TrimSpace(start), []byte("<?xml")):
		return true
	case !bytes.Contains(start, []byte("/1999/xhtml")):
		return false
	}
	// As HTML, one of these would swallow the rest of the page.
	for _, tag := range [...]string{"<script", "<title", "<textarea", "<iframe"} {
		for _, rest, found := bytes.Cut(markup, []byte(tag)); found; _, rest, found = bytes.Cut(rest, []byte(tag)) {
			var inside []byte
			if inside, rest, _ = bytes.Cut(rest, []byte(">")); bytes.HasSuffix(inside, []byte("/")) && !bytes.HasPrefix(rest, []byte("</"+tag[1:])) {
				return true
			}
		}
	}
	return false
}

// xhtmlToHTML gives self-closed elements an end tag and turns CDATA sections into text.
func xhtmlToHTML(markup []byte) []byte {
	out := make([]byte, 0, len(markup))
	tokens := html.NewTokenizer(bytes.NewReader(markup))
	tokens.AllowCDATA(true)
	rawText := false
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		raw := tokens.Raw()
		inRawText := rawText
		rawText = false
		if section, ok := bytes.CutPrefix(raw, []byte("<![CDATA[")); ok && kind == html.TextToken {
			section = bytes.TrimSuffix(bytes.TrimSpace(section), []byte("]]>"))
			if raw = section; !inRawText {
				raw = []byte(html.EscapeString(string(section)))
			}
		}
		out = append(out, raw...)
		if kind != html.StartTagToken && kind != html.SelfClosingTagToken {
			continue
		}
		name, _ := tokens.TagName()
		tag := atom.String(name)
		rawText = kind == html.StartTagToken && (tag == "script" || tag == "style")
		if kind == html.SelfClosingTagToken && !IsVoid(tag) {
			tokens.NextIsNotRawText()
			out = append(out[:len(out)-len("/>")], "></"+tag+">"...)
		}
	}
	return out
}
