package setup

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// tomlServers is the table that holds the servers by name.
const tomlServers = "mcp_servers"

// tomlFormat is the TOML of Codex.
type tomlFormat struct{}

func (tomlFormat) read(text string) (entry, error) {
	if err := checkTOML(text); err != nil {
		return entry{}, err
	}
	var settings struct {
		Servers struct {
			Porthole entry `toml:"porthole"`
		} `toml:"mcp_servers"`
	}
	if toml.Unmarshal([]byte(text), &settings) != nil {
		return entry{}, fmt.Errorf("%s.%s is not a table with a command, and lists as args and env_vars", tomlServers, serverName)
	}
	return settings.Servers.Porthole, nil
}

func checkTOML(text string) error {
	err := toml.Unmarshal([]byte(text), new(map[string]any))
	if err == nil {
		return nil
	}
	problem := strings.TrimPrefix(err.Error(), "toml: ")
	if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := placed.Position()
		problem = fmt.Sprintf("line %d, column %d: %s", line, column, problem)
	}
	return fmt.Errorf("it is not valid TOML: %s", problem)
}

func (tomlFormat) set(text, key, value string) (string, error) {
	newline, gap := lineEnd(text), ""
	if strings.TrimSpace(text) != "" {
		gap = newline
	}
	// The header is refused where the table is there already, or belongs inside an inline one.
	if headed := endLine(text) + gap + "[" + tomlServers + "." + serverName + "]" + newline; checkTOML(headed) == nil {
		text = headed
	}
	s := tomlSearch{text: text, path: []string{tomlServers, serverName, key}}
	if err := s.run(); err != nil {
		return "", err
	}
	if s.valueEnd > 0 {
		return text[:s.valueStart] + value + text[s.valueEnd:], nil
	}
	added, at := strings.Join(s.path[s.holder.depth:], ".")+" = "+value, s.holder.end
	switch {
	case s.holder.inline && s.holder.filled:
		return text[:at] + ", " + added + text[at:], nil
	case s.holder.inline:
		return text[:at] + added + text[at:], nil
	}
	head, tail, _ := strings.Cut(text[at:], "\n")
	return strings.TrimSuffix(text[:at]+head, "\r") + newline + indentAt(text, s.holder.start) + added + newline + tail, nil
}

// tomlSearch finds the value at a path, or else the innermost table that could hold it.
type tomlSearch struct {
	text                 string
	path                 []string
	valueStart, valueEnd int
	holder               tomlTable
}

type tomlTable struct {
	// depth is how many keys of the path name the table.
	depth int
	// start and end are those of its last pair, or of its header or brace if it has none.
	start, end     int
	inline, filled bool
}

func (s *tomlSearch) run() error {
	var parser unstable.Parser
	var table []string
	for parser.Reset([]byte(s.text)); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			s.visit(table, node)
			continue
		}
		var end int
		table, end = tomlKey(node)
		s.enter(table, tomlTable{start: end, end: end})
	}
	return parser.Error()
}

func (s *tomlSearch) enter(name []string, table tomlTable) {
	if table.depth = len(name); table.depth > s.holder.depth && table.depth < len(s.path) && slices.Equal(name, s.path[:table.depth]) {
		s.holder = table
	}
}

func (s *tomlSearch) visit(table []string, pair *unstable.Node) {
	key, keyEnd := tomlKey(pair)
	name := slices.Concat(table, key)
	start, end := len(s.text)-len(strings.TrimLeft(s.text[keyEnd:], " \t=")), int(pair.Raw.Offset+pair.Raw.Length)
	if slices.Equal(table, s.path[:s.holder.depth]) {
		s.holder.start, s.holder.end, s.holder.filled = int(pair.Raw.Offset), end, true
	}
	if slices.Equal(name, s.path) {
		s.valueStart, s.valueEnd = start, end
	}
	if value := pair.Value(); value.Kind == unstable.InlineTable {
		s.enter(name, tomlTable{end: start + len("{"), inline: true})
		for pairs := value.Children(); pairs.Next(); {
			s.visit(name, pairs.Node())
		}
	}
}

// tomlKey returns the parts of a header's or a pair's key, and the offset of its end.
func tomlKey(node *unstable.Node) (parts []string, end int) {
	for key := node.Key(); key.Next(); {
		part := key.Node()
		parts, end = append(parts, string(part.Data)), int(part.Raw.Offset+part.Raw.Length)
	}
	return parts, end
}
