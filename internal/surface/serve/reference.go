package serve

import (
	"bytes"
	_ "embed"
	"strings"

	"golang.org/x/net/html"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/version"
)

//go:embed reference.css
var referenceStyle string

// reference writes the page at /docs.
func (s *server) reference() ([]byte, error) {
	links, content := element("nav"), element("main", s.introduction()...)
	content.AppendChild(links)
	for _, e := range s.endpoints() {
		section, err := e.section()
		if err != nil {
			return nil, err
		}
		links.AppendChild(with(element("a", plain(e.Name)), "href", "#"+e.Name))
		content.AppendChild(section)
	}
	head := element("head",
		with(with(element("meta"), "name", "viewport"), "content", "width=device-width, initial-scale=1"),
		element("title", plain("porthole: HTTP reference")),
		element("style", plain(referenceStyle)))
	page := bytes.NewBufferString("<!doctype html>")
	err := html.Render(page, with(element("html", head, element("body", content)), "lang", "en"))
	return page.Bytes(), err
}

func (s *server) introduction() []*html.Node {
	address, header := strings.TrimSuffix(s.address.URL, "/"), ""
	ways := element("p", plain("A real browser for an AI agent. MCP clients connect to "), code(address+"/mcp"),
		plain(". Programs post JSON to the routes below, which "), with(element("a", plain("openapi.json")), "href", "openapi.json"), plain(" describes too."))
	if s.settings.Keys != "" {
		header = ` -H "Authorization: Bearer $KEY"`
		ways.AppendChild(element("span", plain(" Both need "), code("Authorization: Bearer KEY"), plain(".")))
	}
	return []*html.Node{
		element("h1", plain("porthole "+version.Number)), ways,
		element("pre", plain("curl "+address+"/v1/map"+header+` -d '{"url":"https://example.com","session":"work"}'`)),
		element("p", plain("Calls with the same "), code("session"), plain(" share tabs and cookies; a call without one starts afresh and leaves nothing. A failure is "),
			code(`{"error": {"code", "message", "hint", "retryable", "details"}}`), plain(". With 429 and 503, "), code("Retry-After"), plain(" says when to try again.")),
	}
}

func (e endpoint) section() (*html.Node, error) {
	section := with(element("section", element("h2", code(e.Method+" "+e.Path)), element("p", plain(e.Summary+". "+e.Help))), "id", e.Name)
	if e.Example != "" {
		section.AppendChild(element("pre", plain(e.Example)))
	}
	section.AppendChild(fieldList(op.Fields(e.arguments)))
	if e.result == nil {
		return section, nil
	}
	result, err := op.ResultSchema(e.result)
	section.AppendChild(element("details", element("summary", plain("Result")), fieldList(op.Fields(result))))
	return section, err
}

func fieldList(fields []op.Field) *html.Node {
	list := element("dl")
	for _, field := range fields {
		kind := " " + field.Type
		if field.Required {
			kind += ", required"
		}
		list.AppendChild(element("dt", code(field.Name), plain(kind)))
		if field.Help != "" {
			list.AppendChild(element("dd", plain(field.Help)))
		}
		var values []*html.Node
		for _, value := range field.Values {
			values = append(values, plain(", "), code(value))
		}
		if values != nil {
			values[0] = plain("One of: ")
			list.AppendChild(element("dd", values...))
		}
	}
	return list
}

func element(tag string, children ...*html.Node) *html.Node {
	node := &html.Node{Type: html.ElementNode, Data: tag}
	for _, child := range children {
		node.AppendChild(child)
	}
	return node
}

func with(node *html.Node, attribute, value string) *html.Node {
	node.Attr = append(node.Attr, html.Attribute{Key: attribute, Val: value})
	return node
}

func plain(text string) *html.Node { return &html.Node{Type: html.TextNode, Data: text} }

func code(text string) *html.Node { return element("code", plain(text)) }
