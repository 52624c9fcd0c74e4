package generate

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/surface/op"
	"example.com/porthole/internal/surface/pipe"
)

// python writes as Ruff formats: a list that ends in a comma stays on its several lines.
type python struct{ *api }

var pythonKeywords = strings.Fields(`and as assert async await break class continue def del elif else except finally
	for from global if import in is lambda nonlocal not or pass raise return self try while with yield`)

func pythonName(name string) string {
	if slices.Contains(pythonKeywords, name) {
		return name + "_"
	}
	return name
}

// typeOf names a type. An argument is given any sequence or mapping, and a result holds lists and dicts.
func (p python) typeOf(t reflect.Type, module string, isArgument bool) string {
	sequence, mapping := "list", "dict"
	if isArgument {
		sequence, mapping = "Sequence", "Mapping"
	}
	switch shape := shapeOf(t); shape {
	case optional:
		return p.typeOf(t.Elem(), module, isArgument) + " | None"
	case list:
		return sequence + "[" + p.typeOf(bare(t.Elem()), module, isArgument) + "]"
	case table:
		return mapping + "[str, " + p.typeOf(t.Elem(), module, isArgument) + "]"
	case record:
		return module + p.name(t)
	default:
		return []string{
			nothing: "None", anything: "Any", text: "str", filePath: "str | PathLike[str]", binary: "bytes", integer: "int", number: "float", boolean: "bool",
		}[shape]
	}
}

// declare writes an argument with its type, after indent and before end.
func (p python) declare(s *source, indent string, a op.Argument, module, end string) {
	head, kind := indent+pythonName(a.Name)+": ", p.typeOf(bare(a.Type), module, true)
	if a.TakesPairs() {
		kind += " | Mapping[str, object]"
	}
	if len(a.Enum) == 0 || shapeOf(a.Type) != text {
		s.line("%s%s%s", head, kind, end)
		return
	}
	values := mapAll(a.Enum, strconv.Quote)
	if whole := head + "Literal[" + strings.Join(values, ", ") + "]" + end; len(whole) <= lineLength {
		s.line("%s", whole)
		return
	}
	s.line("%sLiteral[\n%s    %s,", head, indent, strings.Join(values, ",\n"+indent+"    "))
	s.line("%s]%s", indent, strings.Replace(end, " |", "\n"+indent+"|", 1))
}

func (p python) types() string {
	var s source
	s.line("# %s\n\"\"\"The types of steps and results. Times are text, as RFC 3339 has them.\"\"\"\n", notice)
	s.line("from __future__ import annotations\n\nfrom collections.abc import Sequence\nfrom typing import Any, Literal, TypedDict\n")
	s.line("from ._record import Record")
	for _, t := range p.inputs {
		// Python 3.10 marks the required keys by a class of their own.
		for _, required := range []bool{true, false} {
			if required {
				s.line("\n\nclass _%sRequired(TypedDict):", p.name(t))
			} else {
				s.line("\n\nclass %s(_%[1]sRequired, total=False):", p.name(t))
			}
			for _, a := range op.Arguments(t) {
				if a.Name != "" && a.Required == required {
					p.declare(&s, "    ", a, "", "")
				}
			}
		}
	}
	for _, t := range p.results {
		s.line("\n\nclass %s(Record):", p.name(t))
		for _, key := range keysOf(t) {
			s.line("    %s: %s", pythonName(key.name), p.typeOf(key.kind, "", false))
		}
	}
	return s.String()
}

func (p python) methodClasses() string {
	var s source
	s.line("# %s\n\"\"\"The clients' options and methods.\"\"\"\n", notice)
	s.line("from collections.abc import Mapping, Sequence\nfrom os import PathLike\nfrom typing import Any, Literal\n\nfrom . import types")
	s.line("\n# Not None, which a script may pass by mistake: type(field, None) must not type the field's name.\n_LEFT_OUT: Any = ...")
	s.line("\n\nclass Options:\n    def _start(self, options: dict[str, Any]) -> None:\n        raise NotImplementedError")
	p.method(&s, pipe.Method{
		Name: "__init__", Arguments: p.options,
		Summary: "Check the options. The browser starts when it is first needed, and is downloaded if the machine has none",
	}, "", "self._start(")
	for _, class := range []struct{ name, async, await string }{{"Methods", "", ""}, {"AsyncMethods", "async ", "await "}} {
		s.line("\n\nclass %s:", class.name)
		s.line("    %sdef _call(self, call: str, arguments: dict[str, Any], words: Sequence[object] = ()) -> Any:", class.async)
		s.line("        raise NotImplementedError")
		for _, method := range p.methods {
			p.method(&s, method, class.async, class.await+"self._call("+strconv.Quote(method.Name)+", ")
		}
	}
	return s.String()
}

// method writes one whose body gives its arguments and words to call, which is an opened call.
func (p python) method(s *source, m pipe.Method, async, call string) {
	result := p.typeOf(m.Result, "types.", false)
	var words []string
	given := "{}"
	if len(m.Arguments) == 0 {
		s.line("\n    %sdef %s(self) -> %s:", async, m.Name, result)
	} else {
		s.line("\n    %sdef %s(\n        self,", async, pythonName(m.Name))
		words, given = p.parameters(s, m), "arguments"
		s.line("    ) -> %s:", result)
	}
	p.docstring(s, m)
	if len(m.Arguments) > 0 {
		s.line("        arguments = {")
		for _, a := range m.Arguments {
			s.line("            %q: %s,", a.Name, pythonName(a.Name))
		}
		s.line("        }")
	}
	if len(words) > 0 {
		given += ", [" + strings.Join(words, ", ") + "]"
	}
	switch call += given + ")"; shapeOf(m.Result) {
	case nothing:
		s.line("        %s", call)
	case record:
		s.line("        return %s(%s)", result, call)
	default:
		s.line("        return %s", call)
	}
}

// parameters writes a method's, and returns the expressions that give a step's words.
func (p python) parameters(s *source, m pipe.Method) (words []string) {
	const indent = "        "
	rest := "*"
	for i, slot := range m.Slots {
		name := strings.ToLower(slot.Name)
		if slot.Optional && i+1 < len(m.Slots) {
			name += "_or_" + strings.ToLower(m.Slots[i+1].Name)
		}
		if slices.ContainsFunc(m.Arguments, func(a op.Argument) bool { return a.Name == name }) {
			name += "_"
		}
		kind := "str | float"
		if slot.Key == "target" || slot.Key == "to" {
			kind = "str | int"
		} else if slot.Name == "PATH" {
			kind = p.typeOf(reflect.TypeFor[pipe.Path](), "", true)
		}
		if slot.Repeats {
			rest, words = "*"+name+"s: "+kind, append(words, "*"+name+"s")
			continue
		}
		s.line("%s%s: %s = _LEFT_OUT,", indent, name, kind)
		words = append(words, name)
	}
	if len(m.Slots) > 0 {
		s.line("%s/,", indent)
	}
	declare := func(a op.Argument) {
		if a.Required {
			p.declare(s, indent, a, "types.", ",")
		} else {
			p.declare(s, indent, a, "types.", " | None = None,")
		}
	}
	for _, name := range m.Positional {
		declare(m.Arguments[slices.IndexFunc(m.Arguments, func(a op.Argument) bool { return a.Name == name })])
	}
	s.line("%s%s,", indent, rest)
	for _, a := range m.Arguments {
		if !slices.Contains(m.Positional, a.Name) {
			declare(a)
		}
	}
	return words
}

func (p python) docstring(s *source, m pipe.Method) {
	const indent = "        "
	escape := strings.NewReplacer(`\`, `\\`, `"""`, `\"\"\"`).Replace
	if len(m.Arguments) == 0 {
		s.line(`%s"""%s."""`, indent, escape(m.Summary))
		return
	}
	s.wrapped(indent+`"""`, indent, escape(summaryOf(m)))
	s.line("\n%sArgs:", indent)
	for _, a := range m.Arguments {
		s.wrapped(indent+"    ", indent+"        ", pythonName(a.Name)+": "+escape(a.Help))
	}
	s.line(`%s"""`, indent)
}
