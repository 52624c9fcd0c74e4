package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/andybalholm/cascadia"
	"golang.org/x/net/html"

	"example.com/porthole/internal/page/shop/evidence"
)

// resolver follows a provenance as docs/prices.md says, with none of porthole's own parsers.
type resolver struct {
	root            *html.Node
	scripts, linked []*html.Node
	elements        map[string][]*html.Node
	values          map[string]any
}

func newResolver(root *html.Node) *resolver {
	r := &resolver{root: root, elements: map[string][]*html.Node{}, values: map[string]any{}}
	r.scripts = cascadia.QueryAll(root, cascadia.MustCompile("script"))
	for _, script := range r.scripts {
		if strings.Contains(strings.ToLower(attribute(script, "type")), "ld+json") {
			r.linked = append(r.linked, script)
		}
	}
	return r
}

func (r *resolver) check(o evidence.Observation) error {
	p := o.Provenance
	element, err := r.element(p.Selector)
	if err != nil {
		return err
	}
	source := textOf(element)
	if p.Attribute != "" {
		source = attribute(element, p.Attribute)
	}
	if p.Pointer == "" {
		if !strings.Contains(collapse(source), collapse(o.Raw)) {
			return fmt.Errorf("the element has %.80q", source)
		}
		return nil
	}
	scripts := r.scripts
	if o.Channel == evidence.StructuredData {
		scripts = r.linked
	}
	if at, err := strconv.Atoi(p.Script); err == nil && (at >= len(scripts) || scripts[at] != element) {
		return errors.New("the script's number and its selector disagree")
	}
	root, err := r.value(o, source)
	if err != nil {
		return err
	}
	if got := fmt.Sprint(follow(root, p.Pointer)); got != o.Raw {
		return fmt.Errorf("the pointer leads to %.80q", got)
	}
	return nil
}

func (r *resolver) element(selector string) (*html.Node, error) {
	if _, known := r.elements[selector]; !known {
		compiled, err := cascadia.Compile(selector)
		if err != nil {
			return nil, err
		}
		r.elements[selector] = cascadia.QueryAll(r.root, compiled)
	}
	if found := r.elements[selector]; len(found) != 1 {
		return nil, fmt.Errorf("the selector finds %d elements", len(found))
	}
	return r.elements[selector][0], nil
}

// value returns what an observation's pointer starts from.
func (r *resolver) value(o evidence.Observation, source string) (value any, err error) {
	p := o.Provenance
	key := strings.TrimSuffix(p.String(), p.Pointer) + p.Selector
	if value, known := r.values[key]; known {
		return value, nil
	}
	switch {
	case p.Offset != nil:
		value, err = literalAt(source, *p.Offset)
	case strings.Contains(o.Note, "flight row"):
		return r.flightRow(strings.Split(p.Pointer, "/")[1])
	default:
		if value, err = decode(source); err != nil {
			value, err = literalAt(strings.NewReplacer("\n", " ", "\r", " ", "\t", " ").Replace(source), max(0, strings.IndexAny(source, "{[")))
		}
	}
	if err == nil {
		r.values[key] = value
	}
	return value, err
}

func (r *resolver) flightRow(id string) (any, error) {
	stream := "\n"
	for _, script := range r.scripts {
		if _, call, ok := strings.Cut(textOf(script), "self.__next_f.push([1,"); ok {
			piece, err := decode(call)
			if err != nil {
				return nil, err
			}
			stream += fmt.Sprint(piece)
		}
	}
	_, row, _ := strings.Cut(stream, "\n"+id+":")
	value, err := decode(row)
	return map[string]any{id: value}, err
}

// decode reads the JSON value that text starts with.
func decode(text string) (value any, err error) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return value, err
}

func follow(value any, pointer string) any {
	for _, step := range strings.Split(pointer, "/")[1:] {
		switch container := value.(type) {
		case map[string]any:
			value = container[strings.NewReplacer("~1", "/", "~0", "~").Replace(step)]
		case []any:
			at, err := strconv.Atoi(step)
			if err != nil || at >= len(container) {
				return nil
			}
			value = container[at]
		default:
			return nil
		}
	}
	return value
}

func attribute(n *html.Node, name string) string {
	for _, attr := range n.Attr {
		if attr.Key == name {
			return attr.Val
		}
	}
	return ""
}

func textOf(n *html.Node) string {
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}

func collapse(text string) string { return strings.Join(strings.Fields(text), " ") }
