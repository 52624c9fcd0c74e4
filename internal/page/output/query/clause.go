package query

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/output/pagemap"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/intent"
	"example.com/porthole/internal/page/text/locale"
)

// keys maps each spelling of a clause to its name.
var keys = map[string]string{
	"type": "type", "role": "type", "group": "group", "id": "id", "ref": "id", "href": "href", "label": "label", "name": "label",
	"placeholder": "placeholder", "value": "value", "intent": "intent", "in": "in", "is": "is", "line": "line", "lines": "line",
}

var intents = map[string]func(*control.Control) bool{
	"login": intent.Login, "search": intent.Search, "checkout": intent.Checkout, "fill_form": intent.FillForm,
	"navigate": intent.Navigate, "read": intent.Read, "extract": intent.Extract, "buy": intent.Buy,
}

var regions = map[string]func(*dom.Document, *dom.Node) bool{
	"header": within(control.Header), "nav": within(control.Nav), "aside": within(control.Aside),
	"footer": within(control.Footer), "dialog": within(control.Dialog),
	"main": func(doc *dom.Document, n *dom.Node) bool {
		return control.InRegion(doc, n, control.Main) || control.RegionOf(doc, n) == control.None && !declaresMain(doc)
	},
	"form": func(doc *dom.Document, n *dom.Node) bool {
		return control.GroupOf(doc, n).IsForm()
	},
	"frame": func(doc *dom.Document, n *dom.Node) bool { return n.Scope.Frame != doc.Root.Scope.Frame },
}

func within(region control.Region) func(*dom.Document, *dom.Node) bool {
	return func(doc *dom.Document, n *dom.Node) bool { return control.InRegion(doc, n, region) }
}

var declaresMain = dom.Memo(func(doc *dom.Document) bool {
	return slices.ContainsFunc(doc.Nodes, func(n *dom.Node) bool { return control.RegionOf(doc, n) == control.Main })
})

func takesPattern(key string) bool { return key == "label" || key == "placeholder" || key == "value" }

func (q *query) addKeyed(c clause) error {
	if strings.TrimSpace(c.value) == "" {
		return badQuery("%s has no value", c.key)
	}
	if c.key == "in" {
		tests, err := named(c, "region", regions)
		q.places = append(q.places, func(doc *dom.Document, n *dom.Node) bool {
			return c.negated != slices.ContainsFunc(tests, func(in func(*dom.Document, *dom.Node) bool) bool { return in(doc, n) })
		})
		return err
	}
	if c.key == "line" {
		return q.addLines(c.value)
	}
	test, err := filter(c)
	q.filters = append(q.filters, func(a *pagemap.Action) bool { return test(a) != c.negated })
	q.detailed = q.detailed || c.key == "id" && !c.negated
	q.byHref = q.byHref || c.key == "href" && !c.negated
	return err
}

func filter(c clause) (func(*pagemap.Action) bool, error) {
	value := locale.Fold(c.value)
	switch c.key {
	case "type":
		kinds := strings.FieldsFunc(value, isComma)
		return func(a *pagemap.Action) bool {
			return slices.ContainsFunc(kinds, func(kind string) bool { return isOfType(a, kind) })
		}, nil
	case "group":
		return func(a *pagemap.Action) bool { return isInGroup(a, value) }, nil
	case "href":
		return func(a *pagemap.Action) bool { return strings.Contains(locale.Fold(a.Href), value) }, nil
	case "id":
		return byRef(c.value)
	case "is":
		return byState(value)
	case "intent":
		tests, err := named(c, "intent", intents)
		return func(a *pagemap.Action) bool {
			return slices.ContainsFunc(tests, func(serves func(*control.Control) bool) bool { return serves(a.Control) })
		}, err
	default:
		return byText(c)
	}
}

func isComma(r rune) bool { return r == ',' }

func isOfType(a *pagemap.Action, kind string) bool {
	return strings.HasPrefix(a.Type, kind) || strings.HasPrefix(a.Role, kind) || a.Type == "input["+kind+"]"
}

// isInGroup accepts a group's name or kind, or whole words of either: group:login finds the Login Form.
func isInGroup(a *pagemap.Action, name string) bool {
	return strength(locale.Fold(a.Group.Name), name) >= prefixMatch || strength(strings.ToLower(a.Group.Kind), name) >= prefixMatch
}

// named looks up each of a clause's comma-separated values.
func named[Test any](c clause, noun string, table map[string]Test) ([]Test, error) {
	var tests []Test
	for name := range strings.SplitSeq(strings.ToLower(c.value), ",") {
		test, ok := table[name]
		if !ok {
			names := slices.Sorted(maps.Keys(table))
			return nil, fault.New(fault.BadRequest, "there is no %s %q", noun, name).
				WithHint("Use one of %s, as in %s:%s.", strings.Join(names, ", "), c.key, names[0])
		}
		tests = append(tests, test)
	}
	return tests, nil
}

func byRef(list string) (func(*pagemap.Action) bool, error) {
	var ranges [][2]int
	for item := range strings.SplitSeq(strings.TrimSuffix(strings.ReplaceAll(list, "@", ""), ","), ",") {
		first, last, isRange := strings.Cut(item, "-")
		if !isRange {
			last = first
		}
		from, fromErr := strconv.Atoi(first)
		to, toErr := strconv.Atoi(last)
		if fromErr != nil || toErr != nil || from > to {
			return nil, fault.New(fault.BadRequest, "%q is not a ref or a range of refs", item).WithHint("Write id:3, id:1,3,5 or id:10-20.")
		}
		ranges = append(ranges, [2]int{from, to})
	}
	return func(a *pagemap.Action) bool {
		return slices.ContainsFunc(ranges, func(r [2]int) bool { return r[0] <= a.Ref && a.Ref <= r[1] })
	}, nil
}

func byState(state string) (func(*pagemap.Action) bool, error) {
	if known := pagemap.StateWords(); !slices.Contains(known, state) {
		return nil, fault.New(fault.BadRequest, "there is no state %q", state).WithHint("Use one of %s, as in is:checked.", strings.Join(known, ", "))
	}
	return func(a *pagemap.Action) bool { return slices.Contains(a.States(), state) }, nil
}

func byText(c clause) (func(*pagemap.Action) bool, error) {
	text := func(a *pagemap.Action) string {
		switch c.key {
		case "label":
			return a.Name
		case "placeholder":
			return a.Placeholder
		default:
			return a.Value
		}
	}
	if !c.regexp {
		part := locale.Fold(c.value)
		return func(a *pagemap.Action) bool { return strings.Contains(locale.Fold(text(a)), part) }, nil
	}
	pattern, err := regexp.Compile("(?i)" + c.value)
	if err != nil {
		return nil, fault.New(fault.BadRequest, "/%s/ is not a regular expression: %w", c.value, err).WithHint("Write one such as label~/^sign (in|up)$/.")
	}
	return func(a *pagemap.Action) bool { return pattern.MatchString(text(a)) }, nil
}
