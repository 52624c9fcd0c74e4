package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
)

// given are a tool's arguments.
type given = map[string]any

// migrant is an agent that was written for another system. It notes which tools it has called.
type migrant struct {
	t      *testing.T
	agent  *sdk.ClientSession
	called map[string]bool
}

func newMigrant(t *testing.T, agent *sdk.ClientSession) migrant {
	return migrant{t, agent, map[string]bool{}}
}

func (m migrant) text(tool string, arguments given) string {
	m.t.Helper()
	m.called[tool] = true
	return mustCallTool(m.t, m.agent, tool, arguments)
}

func (m migrant) json(tool string, arguments given) shape {
	m.t.Helper()
	return shape{m.t, decode[any](m.t, m.text(tool, arguments))}
}

// refused returns the text of a call that failed.
func (m migrant) refused(tool string, arguments given) string {
	m.t.Helper()
	text, failed := callTool(m.t, m.agent, tool, arguments)
	if !failed {
		m.t.Fatalf("%s %v succeeded: %s", tool, arguments, text)
	}
	return text
}

func (m migrant) refusal(tool string, arguments given) shape {
	m.t.Helper()
	return shape{m.t, decode[any](m.t, m.refused(tool, arguments))}
}

// signatures returns each tool as name(required, optional?, with=default).
func (m migrant) signatures() (all []string) {
	m.t.Helper()
	listed, err := m.agent.ListTools(m.t.Context(), nil)
	if err != nil {
		m.t.Fatal(err)
	}
	for _, tool := range listed.Tools {
		written, _ := json.Marshal(tool.InputSchema)
		wantNoText(m.t, string(written), `"$ref"`, `"anyOf"`, `"oneOf"`, `"type":[`)
		schema := decode[struct {
			Properties map[string]struct{ Default json.RawMessage }
			Required   []string
		}](m.t, string(written))
		var arguments []string
		for _, name := range slices.Sorted(maps.Keys(schema.Properties)) {
			if preset := schema.Properties[name].Default; preset != nil {
				name += "=" + strings.Trim(string(preset), `"`)
			} else if !slices.Contains(schema.Required, name) {
				name += "?"
			}
			arguments = append(arguments, name)
		}
		all = append(all, tool.Name+"("+strings.Join(arguments, " ")+")")
	}
	return all
}

// wantAllCalled checks that the server has just these tools, and that the test has called each.
func (m migrant) wantAllCalled(signatures string) {
	m.t.Helper()
	var wanted []string
	for signature := range strings.SplitSeq(signatures, ",") {
		wanted = append(wanted, strings.TrimSpace(signature))
		if name, _, _ := strings.Cut(strings.TrimSpace(signature), "("); !m.called[name] {
			m.t.Errorf("%s was never called", name)
		}
	}
	if got := m.signatures(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(wanted))) {
		m.t.Errorf("the tools are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(wanted, "\n"))
	}
}

// shape is JSON as another system's client reads it: by its keys, and with no Go type of ours.
type shape struct {
	t     *testing.T
	value any
}

// at follows a path such as "tabs.0.name".
func (s shape) at(path string) shape {
	s.t.Helper()
	value := s.value
	for key := range strings.SplitSeq(path, ".") {
		found := false
		if list, isList := value.([]any); isList {
			if i, err := strconv.Atoi(key); err == nil && i < len(list) {
				value, found = list[i], true
			}
		} else if object, isObject := value.(given); isObject {
			value, found = object[key]
		}
		if !found {
			s.t.Fatalf("there is no %s in %s", path, s)
		}
	}
	return shape{s.t, value}
}

func (s shape) String() string {
	if text, isText := s.value.(string); isText {
		return text
	}
	written, _ := json.Marshal(s.value)
	return string(written)
}

// want checks each of "path" (it is there), "!key" (it is not), "path=value", "path~part" and "path#length".
func (s shape) want(checks ...string) shape {
	s.t.Helper()
	for _, check := range checks {
		holds := true
		if key, absent := strings.CutPrefix(check, "!"); absent {
			_, there := s.value.(given)[key]
			holds = !there
		} else if at := strings.IndexAny(check, "=~#"); at < 0 {
			s.at(check)
		} else if found, wanted := s.at(check[:at]), check[at+1:]; check[at] == '#' {
			list, isList := found.value.([]any)
			holds = isList && fmt.Sprint(len(list)) == wanted
		} else {
			holds = found.String() == wanted || check[at] == '~' && strings.Contains(found.String(), wanted)
		}
		if !holds {
			s.t.Errorf("%s does not hold in %s", check, s)
		}
	}
	return s
}
