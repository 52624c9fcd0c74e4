package htmlfile

import (
	"strings"

	"golang.org/x/net/html"

	"example.com/porthole/internal/page/dom"
)

type declaration struct {
	value     string
	property  property
	important bool
}

type parsedRule struct {
	selector
	declarations []declaration
}

// appendDeclarations adds those of a block that bear on what is seen, in lower case.
func appendDeclarations(list []declaration, block string) []declaration {
	for block != "" {
		var text string
		text, block = cutOutside(block, ';')
		name, value, _ := strings.Cut(text, ":")
		if known, ok := propertyNamed[strings.ToLower(strings.TrimSpace(name))]; ok {
			value, priority, _ := strings.Cut(value, "!")
			list = append(list, declaration{strings.ToLower(strings.TrimSpace(value)), known, priority != ""})
		}
	}
	return list
}

// A page may spend this many steps on matching selectors. Real pages use a few for each tag.
const (
	stepsPerTag  = 200
	minSteps     = 2_000_000
	bytesPerStep = 32
)

// The ranks of the cascade. Below them stand a rule's specificity, then its position.
const (
	specificityShift = 32
	unlayeredRank    = 1 << 60
	inlineRank       = 1 << 61
	importantRank    = 1 << 62
)

// cascade works out the declared values of one element at a time.
type cascade struct {
	values [properties]string
	ranks  [properties]int64
	// declared is true when any value is set.
	declared bool
	steps    int
	inline   []declaration
}

// resolve fills in n's values and adds its keys to those of its ancestors. It returns what n's
// classes mean by convention, where the page's own sheets do not define them.
func (c *cascade) resolve(n *dom.Node, markup *html.Node, s *sheet, ancestors *keySet) (conventional dom.Hidden) {
	if c.declared {
		c.values, c.ranks, c.declared = [properties]string{}, [properties]int64{}, false
	}
	above := *ancestors
	apply := func(kind byte, name string) bool {
		if len(s.rules) == 0 {
			return false
		}
		key := keyOf(kind, name)
		if kind != '[' {
			ancestors.add(key)
		}
		return c.applyRules(s, key, markup, &above)
	}
	apply(0, "")
	apply(0, n.Tag)
	undone := false
	for _, attr := range n.Attrs {
		apply('[', attr.Name)
		switch attr.Name {
		case "id":
			apply('#', attr.Value)
		case "class":
			for class := range strings.FieldsSeq(attr.Value) {
				if defined := apply('.', class); !defined && conventional == dom.Visible {
					conventional = conventionalHiding(class)
				}
			}
		case "style":
			c.inline = appendDeclarations(c.inline[:0], withoutComments(attr.Value))
			c.declare(c.inline, inlineRank, false)
		}
	}
	if conventional != dom.Visible {
		for class := range strings.FieldsSeq(n.Attr("class")) {
			undone = undone || undoesHiding(class)
		}
	}
	if undone || conventional == dom.NotDisplayed && (!s.incomplete || c.values[display] != "") {
		return dom.Visible
	}
	return conventional
}

// applyRules applies the matching rules that have this key, and reports whether there were any.
func (c *cascade) applyRules(s *sheet, key uint32, markup *html.Node, ancestors *keySet) (matched bool) {
	for at := s.byKey[key]; at > 0 && c.steps >= 0; at = s.rules[at-1].previous {
		r := &s.rules[at-1]
		if r.parsed == nil {
			r.parsed = parseRule(r)
			c.steps -= len(r.block) / bytesPerStep
		}
		c.steps--
		if p := r.parsed; len(p.declarations) > 0 && ancestors.holds(&p.ancestors) && p.matches(len(p.parts)-1, markup, &c.steps) {
			rank := int64(p.specificity)<<specificityShift | int64(at)
			if !r.layered {
				rank |= unlayeredRank
			}
			c.steps -= len(p.declarations) / bytesPerStep
			c.declare(p.declarations, rank, r.unsure || p.unsure)
			matched = true
		}
	}
	return matched
}

// idleRule stands for every rule that changes nothing that matters here.
var idleRule parsedRule

func parseRule(r *rule) *parsedRule {
	var buffer [properties]declaration
	declarations := appendDeclarations(buffer[:0], r.block)
	if len(declarations) == 0 {
		return &idleRule
	}
	parsed, ok := parseSelector(r.selector)
	if !ok {
		return &idleRule
	}
	return &parsedRule{parsed, append([]declaration(nil), declarations...)}
}

func (c *cascade) declare(declarations []declaration, rank int64, unsure bool) {
	for _, d := range declarations {
		rank := rank
		if d.important {
			rank |= importantRank
		}
		if rank >= c.ranks[d.property] && (!unsure || d.shows()) {
			c.values[d.property], c.ranks[d.property], c.declared = d.value, rank, true
		}
	}
}

// shows reports whether a declaration can only make something visible.
func (d declaration) shows() bool {
	switch d.property {
	case display:
		return d.value != "none"
	case visibility:
		return d.value == "visible"
	case opacity:
		return d.value == "1"
	}
	return d.property == animation || d.property == backgroundImage
}
