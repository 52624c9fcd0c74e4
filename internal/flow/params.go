package flow

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/element/locator"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
)

// anyText is how a file writes locator.Any, and dollar how it writes that sign before a parameter.
const anyText, dollar = "${*}", "${$}"

var (
	// placeholder matches ${NAME}, ${*}, ${$}, and $${, which stands for ${ itself.
	placeholder = lazy.Regexp(`\$\$\{|\$\{\$\}|\$\{(\*|[\pL_][\pL\pN_-]*)\}`)
	paramName   = lazy.Regexp(`^[\pL_][\pL\pN_-]*$`)
)

// sameName is true for "Guest name" and "guest_name".
func sameName(a, b string) bool {
	return strings.EqualFold(locale.Alphanumerics(a), locale.Alphanumerics(b))
}

// Pairs reads a list of NAME=VALUE.
func Pairs(list []string) (map[string]string, error) {
	values := map[string]string{}
	for i, pair := range list {
		name, value, ok := strings.Cut(pair, "=")
		// The pair is not quoted, since it may be a password that lacks its name.
		if name = strings.TrimSpace(name); !ok || !paramName().MatchString(name) {
			return nil, fault.New(fault.BadRequest, "parameter %d is not NAME=VALUE with a name of letters, digits, - and _", i+1).WithHint("Write it as guest=Ada.")
		}
		if _, twice := values[name]; twice {
			return nil, fault.New(fault.BadRequest, "the parameter %s is given twice", name).WithHint("Give it once.")
		}
		values[name] = value
	}
	return values, nil
}

// Known returns given under the names that the flow spells, and refuses any that it lacks.
func (f *Flow) Known(given map[string]string) (map[string]string, error) {
	values := map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		param := f.param(name)
		if param == nil && len(f.Params) == 0 {
			return nil, fault.New(fault.BadRequest, "the flow has no parameters, so none named %s", name).WithHint("Save it with param, as guest=Ada.")
		}
		if param == nil {
			return nil, fault.New(fault.BadRequest, "the flow has no parameter %s", name).WithHint("It has: %s.", strings.Join(f.Names(), ", "))
		}
		values[param.Name] = given[name]
	}
	return values, nil
}

// Values returns the value of each parameter: the given one, else its default.
func (f *Flow) Values(given map[string]string) (map[string]string, error) {
	values, err := f.Known(given)
	if err != nil {
		return nil, err
	}
	var missing []string
	for _, param := range f.Params {
		switch _, isGiven := values[param.Name]; {
		case isGiven:
		case param.Default != nil:
			values[param.Name] = *param.Default
		default:
			missing = append(missing, param.Name)
		}
	}
	if len(missing) > 0 {
		return nil, fault.New(fault.BadRequest, "the flow needs a value for %s", strings.Join(missing, ", ")).WithHint("Give it with set, as %s=VALUE.", missing[0])
	}
	return values, nil
}

// Fill returns the steps with the values in them. It refuses an empty value where that would match any record.
func (f *Flow) Fill(values map[string]string) (steps []Step, err error) {
	for _, step := range f.Steps {
		for _, name := range step.recordParams() {
			if strings.TrimSpace(values[name]) == "" {
				return nil, fault.New(fault.BadRequest, "%s is empty, and the step at line %d finds its element by it", name, step.Line).WithHint("Give it a value.")
			}
		}
		filled := step.rewrite(func(text string, as use) string { return f.fill(text, as, values) })
		if step.Element != nil {
			filled.Element.NamesRecord = len(paramsIn(step.Element.Name)) > 0
		}
		if step.To != nil {
			filled.To.NamesRecord = len(paramsIn(step.To.Name)) > 0
		}
		steps = append(steps, filled)
	}
	return steps, nil
}

// recordParams returns the parameters that say which element a step means.
func (s Step) recordParams() []string {
	texts := []string{s.Act.Target, s.Act.Within, s.Act.To, s.Act.CSS}
	for _, l := range []*locator.Locator{s.Element, s.To} {
		if l != nil {
			texts = append(append(texts, l.Name, l.Under), l.Within...)
		}
	}
	return paramsIn(strings.Join(texts, " "))
}

func paramsIn(text string) (names []string) {
	for _, match := range placeholder().FindAllStringSubmatch(text, -1) {
		if match[1] != "" && match[1] != "*" {
			names = append(names, match[1])
		}
	}
	return names
}

// part is a stretch of a text: literal, or else the parameter name, or "*".
type part struct{ literal, name string }

func partsOf(text string) (parts []part) {
	end := 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(text, -1) {
		parts = append(parts, part{literal: text[end:at[0]]})
		if end = at[1]; text[at[0]:end] == dollar {
			parts = append(parts, part{literal: "$"})
		} else if at[2] < 0 {
			parts = append(parts, part{literal: "${"})
		} else {
			parts = append(parts, part{name: text[at[2]:at[3]]})
		}
	}
	return slices.DeleteFunc(append(parts, part{literal: text[end:]}), func(p part) bool { return p == part{} })
}

func (f *Flow) fill(text string, as use, values map[string]string) string {
	var filled string
	for _, p := range partsOf(text) {
		value := strings.ReplaceAll(values[p.name], locator.Any, "")
		switch {
		case p.name == "":
			value = p.literal
		case p.name == "*" && as == asPattern:
			value = locator.Any
		case p.name == "*":
			value = anyText
		case as == asPattern:
			value = strings.ReplaceAll(value, `\{{`, "{{") // The backslash is for a step that types it.
		case as == asAddress:
			value = escapeFor(filled, value, f.param(p.name))
		case as == asSelector:
			value = escapeCSS(value)
		}
		filled += value
	}
	return filled
}

// isInOrigin reports whether what follows the start of an address is still before its path.
func isInOrigin(start string) bool {
	_, rest, _ := strings.Cut(start, "://")
	return start == "" || !strings.ContainsAny(rest, "/?#") && strings.Contains(start, "://")
}

// escapeFor keeps a value within the part of an address that it stands in. Only one that was saved as a path may be a path.
func escapeFor(start, value string, param *Param) string {
	switch {
	case start == "", secret.IsName(value):
		return value
	case strings.Contains(start, "?"), isInOrigin(start) && param.Secret:
		return strings.ReplaceAll(url.QueryEscape(value), "+", "%20")
	case param.Default != nil && strings.Contains(*param.Default, "/"):
		return (&url.URL{Path: value}).EscapedPath()
	}
	return url.PathEscape(value)
}

func escapeCSS(value string) (escaped string) {
	for _, r := range value {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '-' || r == '_' {
			escaped += string(r)
		} else {
			escaped += fmt.Sprintf(`\%x `, r)
		}
	}
	return escaped
}
