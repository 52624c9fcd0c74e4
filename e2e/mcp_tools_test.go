package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/porthole/internal/exampleshop"
)

// plainSchema has the only keywords that OpenAI's and Gemini's function calling both take. A type is one name.
type plainSchema struct {
	Type, Description string
	Enum, Required    []string
	Items             *plainSchema
	Properties        map[string]*plainSchema
}

type listedTool struct {
	Name, Description string
	InputSchema       *plainSchema
	Annotations       map[string]bool
}

// listedTools fails on any keyword that a strict client may refuse, such as $ref or anyOf.
func listedTools(t *testing.T, agent *sdk.ClientSession) (tools []listedTool) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(toolsWithinBudget(t, agent)))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&tools); err != nil {
		t.Fatal(err)
	}
	return tools
}

func callWithJSON(t *testing.T, agent *sdk.ClientSession, name, arguments string) (text string, failed bool) {
	t.Helper()
	var decoded map[string]any
	if err := json.Unmarshal([]byte(arguments), &decoded); err != nil {
		t.Fatal(err)
	}
	return callTool(t, agent, name, decoded)
}

func (s *plainSchema) check(t *testing.T, path string) {
	switch {
	case s == nil || !slices.Contains([]string{"object", "array", "string", "integer", "number", "boolean"}, s.Type):
		t.Errorf("%s has no type", path)
		return
	case s.Type == "array":
		s.Items.check(t, path+"[]")
	case s.Type == "object" && len(s.Properties) == 0, s.Type != "string" && s.Enum != nil, slices.Contains(s.Enum, ""):
		t.Errorf("strict clients refuse %s: %+v", path, s)
	}
	for _, name := range s.Required {
		if s.Properties[name] == nil {
			t.Errorf("%s requires %s, which it lacks", path, name)
		}
	}
	for name, property := range s.Properties {
		property.check(t, path+"."+name)
	}
}

func TestToolListIsSmallAndPlainEnoughForStrictClients(t *testing.T) {
	// OpenAI refuses a longer description, and Claude Code cuts longer instructions.
	const maxDescription, maxInstructions = 1024, 2048
	agent := connectMCP(t, command(t, "mcp"))
	for _, tool := range listedTools(t, agent) {
		tool.InputSchema.check(t, tool.Name)
		if tool.InputSchema.Type != "object" || tool.Description == "" || len(tool.Description) > maxDescription {
			t.Errorf("%+v", tool)
		}
	}
	if told := agent.InitializeResult().Instructions; told == "" || len(told) > maxInstructions {
		t.Errorf("the instructions have %d bytes", len(told))
	}
}

func TestToolsThatSayReadOnlyLeaveAFilledFormAlone(t *testing.T) {
	var requests atomic.Int32
	url := serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet {
			requests.Add(1)
		}
		site{
			"/":       `<form method=post><input aria-label=Note><button>Load more</button></form><table><tr><th>A<th>B<tr><td>1<td>2</table>`,
			"/search": `{"results":[]}`,
		}.ServeHTTP(w, r)
	}))
	agent := connectMCP(t, command(t, "mcp", "--allow-local", "--searxng-url", url))
	calls := map[string]string{
		"map": `{"url":"","html":"","part":0,"timeout":0}`, "find": `{"query":"more"}`, "read": `{}`, "extract": `{"kind":"tables","scroll":true}`, "inspect": `{}`,
		"screenshot": `{"annotate":true}`, "batch": `{"urls":["` + url + `"]}`, "search": `{"query":"x"}`, "log": `{}`,
	}
	callWithJSON(t, agent, "act", `{"steps":[{"do":"goto","value":"`+url+`"},{"do":"type","target":"Note","value":"unsent"}]}`)

	for _, tool := range listedTools(t, agent) {
		destructive, said := tool.Annotations["destructiveHint"]
		if !said || destructive != slices.Contains([]string{"act", "flow", "page_tools", "tabs"}, tool.Name) || tool.Annotations["readOnlyHint"] != (calls[tool.Name] != "") {
			t.Errorf("%s is marked %v", tool.Name, tool.Annotations)
		}
		if arguments := calls[tool.Name]; arguments != "" {
			if text, failed := callWithJSON(t, agent, tool.Name, arguments); failed {
				t.Errorf("%s: %s", tool.Name, text)
			}
		}
	}
	wantText(t, mustCallTool(t, agent, "map", nil), "Note = unsent")
	if requests.Load() > 0 {
		t.Error("the form was sent")
	}
}

func TestWrongArgumentIsAnsweredWithARightCall(t *testing.T) {
	agent := connectMCP(t, command(t, "mcp"))
	wrong := map[string][]string{
		"map": {`{"budget":"plenty"}`, `{"file":"main_test.go"}`, `{}`}, "find": {`{}`}, "read": {`{"format":"md"}`},
		"extract": {`{}`, `{"kind":"table"}`}, "inspect": {`{"field":"colour"}`}, "tabs": {`{"action":"new"}`}, "log": {`{"kind":"x"}`},
		"screenshot": {`{"ref":"e3"}`}, "batch": {`{}`}, "search": {`{}`}, "handoff": {`{}`}, "page_tools": {`{"arguments":"{"}`},
		"flow": {`{}`, `{"action":"run"}`, `{"action":"save","name":"a","set":["b=c"]}`},
		"act":  {`{}`, `{"do":"click"}`, `{"steps":["click 3"]}`, `{"steps":[{"action":"click"}]}`, `{"steps":[{"do":"fill"}]}`, `{"steps":[{"do":"click"}]}`},
	}
	for _, tool := range listedTools(t, agent) {
		for _, arguments := range append(wrong[tool.Name], `{"link":"x"}`) {
			text, failed := callWithJSON(t, agent, tool.Name, arguments)
			var refusal struct{ Error struct{ Code, Hint string } }
			if !failed || json.Unmarshal([]byte(text), &refusal) != nil || refusal.Error.Code != "bad_request" {
				t.Fatalf("%s %s gave %s", tool.Name, arguments, text)
			}
			_, shown, _ := strings.Cut(refusal.Error.Hint, "A right call of "+tool.Name+": ")
			var call map[string]json.RawMessage
			if err := json.Unmarshal([]byte(shown), &call); err != nil {
				t.Errorf("%s %s shows no call: %s", tool.Name, arguments, text)
			}
			for name := range call {
				if tool.InputSchema.Properties[name] == nil {
					t.Errorf("%s does not list %s, which is in %s", tool.Name, name, shown)
				}
			}
		}
	}
}

func TestRefWorksHoweverAModelWritesIt(t *testing.T) {
	shop := exampleshop.New()
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	page := mustCallTool(t, agent, "map", map[string]any{"url": serve(t, shop)})
	ref := regexp.MustCompile(`@(\d+) button Add to cart`).FindStringSubmatch(page)[1]
	const blanks = `"css":"","x":0,"y":0,"within":"","value":"","values":[],"to":"","text":"","url":"","gone":false,"timeout":0`

	for _, spelling := range []string{ref, `"` + ref + `"`, `"@` + ref + `"`} {
		if text, failed := callWithJSON(t, agent, "screenshot", `{"ref":`+spelling+`}`); failed {
			t.Errorf("%s: %s", spelling, text)
		}
	}
	elements := []string{
		`"ref":` + ref, `"ref":"` + ref + `"`, `"ref":"@` + ref + `"`,
		`"ref":` + ref + `,"target":null,"css":null,"x":null,"y":null,"value":null`,
		`"ref":` + ref + `,"target":"",` + blanks, `"ref":0,"target":"Add to cart",` + blanks,
	}
	for i, element := range elements {
		text, _ := callWithJSON(t, agent, "act", `{"steps":[{"do":"click",`+element+`},{"do":"wait","value":"Cart (`+fmt.Sprint(i+1)+`)"}]}`)
		if len(shop.Cart()) != i+1 {
			t.Fatalf("%s: %s", element, text)
		}
	}
	text, _ := callWithJSON(t, agent, "act", `{"steps":[{"do":"type","css":"[name=q]","value":"x"},{"do":"type","ref":0,"target":"Search",`+blanks+`}]}`)
	wantText(t, text, "ok: ")
	wantNoText(t, text, "Search = x")
}

func TestEveryArgumentThatACutNamesIsInTheSchema(t *testing.T) {
	var page strings.Builder
	page.WriteString("<h1>Long</h1><table><tr><th>Part<th>Price")
	for i := range 400 {
		fmt.Fprintf(&page, "<tr><td><a href=/%d>Part number %[1]d of the catalogue</a><td class=price>$%[1]d.50", i+1)
	}
	agent := connectMCP(t, command(t, "mcp", "--allow-local"))
	mustCallTool(t, agent, "map", map[string]any{"url": serve(t, site{"/": page.String()})})
	calls := map[string]string{
		"map": `{"budget":500}`, "find": `{"query":"catalogue","budget":500}`, "read": `{"budget":500}`,
		"extract": `{"kind":"tables"}`, "screenshot": `{"full_page":true}`,
	}
	for _, tool := range listedTools(t, agent) {
		if calls[tool.Name] == "" {
			continue
		}
		text, _ := callWithJSON(t, agent, tool.Name, calls[tool.Name])
		named := regexp.MustCompile(`\b([a-z_]+)=\w`).FindAllStringSubmatch(text, -1)
		if len(named) == 0 {
			t.Errorf("%s was not cut:\n%s", tool.Name, text)
		}
		for _, argument := range named {
			if tool.InputSchema.Properties[argument[1]] == nil {
				t.Errorf("%s names %s, which it does not list", tool.Name, argument[1])
			}
		}
	}
}
