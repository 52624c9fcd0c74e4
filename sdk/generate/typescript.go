package generate

import (
	"encoding/json"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/pipe"
)

// typescript writes as Biome formats.
type typescript struct{ *api }

func pascalCase(name string) string {
	return strings.Join(mapAll(strings.Split(name, "_"), func(word string) string { return strings.ToUpper(word[:1]) + word[1:] }), "")
}

func camelCase(name string) string { return name[:1] + pascalCase(name)[1:] }

func (ts typescript) typeOf(t reflect.Type) string {
	switch shape := shapeOf(t); shape {
	case optional:
		return ts.typeOf(t.Elem()) + " | null"
	case list:
		return ts.typeOf(bare(t.Elem())) + "[]"
	case table:
		return "Record<string, " + ts.typeOf(t.Elem()) + ">"
	case record:
		return ts.name(t)
	default:
		return []string{
			nothing: "void", anything: "unknown", text: "string", filePath: "string", binary: "string", integer: "number", number: "number", boolean: "boolean",
		}[shape]
	}
}

func (ts typescript) calls() string {
	var s source
	s.line("// %s\n\n/** The call that each method sends. */\nexport const calls = {", notice)
	for _, m := range ts.methods {
		s.line("  %s: %q,", camelCase(m.Name), m.Name)
	}
	s.line("};")
	return s.String()
}

func (ts typescript) declarations() string {
	var s source
	s.line("// %s\n// Times are text, as RFC 3339 has them, and bytes are base64.\n", notice)
	s.line("export interface Abortable {\n  /** Stops the call, which then fails with the code canceled. */\n  signal?: AbortSignal;\n}")
	ts.request(&s, "Options extends Abortable", ts.options)
	for _, t := range ts.inputs {
		ts.request(&s, ts.name(t), op.Arguments(t))
	}
	for _, m := range ts.methods {
		if len(m.Arguments) > 0 {
			ts.request(&s, requestName(m)+" extends Abortable", m.Arguments)
		}
	}
	for _, t := range ts.results {
		ts.result(&s, t)
	}
	s.line("\nexport declare class Methods {")
	for _, m := range ts.methods {
		for _, parameters := range overloads(m) {
			comment(&s, summaryOf(m))
			s.line("  %s(%s): Promise<%s>;", camelCase(m.Name), strings.Join(parameters, ", "), ts.typeOf(m.Result))
		}
	}
	s.line("}")
	return s.String()
}

func requestName(m pipe.Method) string {
	if len(m.Arguments) == 0 {
		return "Abortable"
	}
	return pascalCase(m.Name) + "Request"
}

// overloads returns a method's lists of parameters: for a step, one for each number of words.
func overloads(m pipe.Method) (all [][]string) {
	request := "request?: " + requestName(m)
	if slices.ContainsFunc(m.Arguments, func(a op.Argument) bool { return a.Required }) {
		request = "request: " + requestName(m)
	}
	for count := len(m.Slots); count >= 0; count-- {
		var words []string
		last := request
		for i, slot := range m.Slots {
			name := strings.ToLower(slot.Name)
			if slot.Optional && i == count-1 && i+1 < len(m.Slots) {
				words = append(words, camelCase(name+"_or_"+strings.ToLower(m.Slots[i+1].Name))+": string | number")
				break
			}
			if i < count {
				words = append(words, name+": string | number")
			} else if !slot.Optional {
				last = "request: " + requestName(m) // It must give what the word would have.
			}
		}
		all = append(all, append(words, last))
		if count > 0 && m.Slots[count-1].Repeats {
			all = append(all, append(slices.Clone(words[:count-1]), "..."+strings.ToLower(m.Slots[count-1].Name)+"s: [string, ...string[]]"))
		}
	}
	return all
}

func (ts typescript) request(s *source, head string, arguments []op.Argument) {
	s.line("\nexport interface %s {", head)
	for _, a := range arguments {
		if a.Name == "" {
			continue
		}
		name, kinds := a.Name+"?", []string{ts.typeOf(bare(a.Type))}
		if a.Required {
			name = a.Name
		}
		if a.TakesPairs() {
			kinds = append(kinds, "Record<string, string | number>")
		}
		if len(a.Enum) > 0 && shapeOf(a.Type) == text {
			kinds = mapAll(a.Enum, strconv.Quote)
		}
		comment(s, a.Help)
		if whole := "  " + name + ": " + strings.Join(kinds, " | ") + ";"; len(whole) <= lineLength {
			s.line("%s", whole)
		} else {
			s.line("  %s:\n    | %s;", name, strings.Join(kinds, "\n    | "))
		}
	}
	s.line("}")
}

func (ts typescript) result(s *source, t reflect.Type) {
	// A type that writes its own JSON may give null for what its tags leave out.
	followsTags := !t.Implements(reflect.TypeFor[json.Marshaler]())
	s.line("\nexport interface %s {", ts.name(t))
	for _, key := range keysOf(t) {
		switch {
		case key.omissible && followsTags:
			s.line("  %s?: %s;", key.name, ts.typeOf(bare(key.kind)))
		case key.omissible:
			s.line("  %s?: %s;", key.name, ts.typeOf(key.kind))
		default:
			s.line("  %s: %s;", key.name, ts.typeOf(key.kind))
		}
	}
	s.line("}")
}

func comment(s *source, prose string) {
	prose = strings.ReplaceAll(prose, "*/", `*\/`)
	if whole := "  /** " + prose + " */"; len(whole) <= lineLength {
		s.line("%s", whole)
		return
	}
	s.line("  /**")
	s.wrapped("   * ", "   * ", prose)
	s.line("   */")
}
