package identity

import (
	"cmp"
	"slices"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
)

const (
	// minSimilarity is reached by the same name, role and context with all attributes changed,
	// or by a reworded label on an element that kept its id.
	minSimilarity = 0.85
	// clearLead separates a winner from a tie.
	clearLead = 0.05

	nameWeight, roleWeight, contextWeight, attrsWeight = 0.55, 0.15, 0.15, 0.15

	// What is left of each weight for an interchangeable role, another kind of group, and a reworded label that kept its id.
	otherRole, otherGroup, rewordedName = 0.7, 0.5, 0.9
)

// Successor returns the one control of doc that has taken the place of old, or nil. It considers
// only those that are eligible: a control that stood beside old cannot be its successor.
func Successor(doc *dom.Document, old *Print, eligible func(*control.Control) bool) *control.Control {
	if old.Twin {
		return nil
	}
	type scored struct {
		control *control.Control
		score   float64
	}
	var ranked []scored
	for _, c := range control.All(doc) {
		now := Of(doc, c.Node)
		if score := similarity(old, now); score >= minSimilarity-clearLead && eligible(c) && canSucceed(old, now) {
			ranked = append(ranked, scored{c, score})
		}
	}
	slices.SortStableFunc(ranked, func(a, b scored) int { return cmp.Compare(b.score, a.score) })
	if len(ranked) == 0 || ranked[0].score < minSimilarity-1e-9 || len(ranked) > 1 && ranked[0].score-ranked[1].score < clearLead {
		return nil
	}
	return ranked[0].control
}

// canSucceed asks more than Same does, since here not even the element is the same.
func canSucceed(old, now *Print) bool {
	c := comparison{old: old, now: now}
	if old.Route != now.Route || !c.sameObject() {
		return false
	}
	return c.keptID() || old.Repeats || c.sameInEveryView() || c.keepsPanelText()
}

// Renamed reports whether two controls were given different names for forms or tests to know them by.
func Renamed(old, now *Print) bool {
	return slices.ContainsFunc(namingAttrs, func(name string) bool {
		before, after := old.attr(name), now.attr(name)
		return name != "id" && before != "" && after != "" && before != after && !old.Repeats
	})
}

func similarity(old, now *Print) float64 {
	role := 1.0
	if old.Role != now.Role {
		if !interchangeable(old.Role, now.Role) {
			return 0
		}
		role = otherRole
	}
	if old.Group != now.Group && (old.Region == control.Dialog) != (now.Region == control.Dialog) || old.Region != now.Region {
		return 0
	}
	context := 1.0
	if old.Group != now.Group {
		context = otherGroup
	}
	return nameWeight*nameSimilarity(old, now) + roleWeight*role + contextWeight*context + attrsWeight*locale.Overlap(attrWords(old), attrWords(now))
}

func interchangeable(a, b string) bool {
	clicked := func(role string) bool { return role == "button" || role == "link" }
	return clicked(a) && clicked(b) || aria.TakesValue(a) && aria.TakesValue(b)
}

func nameSimilarity(old, now *Print) float64 {
	if locale.Fold(old.Name) == locale.Fold(now.Name) {
		return 1
	}
	if old.irreversible() || now.irreversible() {
		return 0
	}
	keptID := slices.ContainsFunc(namingAttrs, func(name string) bool { return old.attr(name) != "" && old.attr(name) == now.attr(name) })
	before, after := stableText(old.Name, withLabels), stableText(now.Name, withLabels)
	switch {
	case before == after && (before != "" && stableText(old.Name, withCounts) == stableText(now.Name, withCounts) || keptID):
		return 1
	case keptID && !replaced(strings.Fields(before), strings.Fields(after)):
		return rewordedName
	}
	return 0
}

func attrWords(p *Print) []string {
	found := []string{p.Type}
	for _, attr := range p.Attrs {
		for word := range strings.FieldsSeq(attr.Value) {
			found = append(found, attr.Name+"="+word)
		}
	}
	return found
}

// CouldReplace reports whether a control, whatever its label, acts on what old acted on, and is
// irreversible only if old was. It bounds what a guess from elsewhere may choose.
func CouldReplace(old, now *Print) bool {
	return !old.Twin && (old.Role == now.Role || interchangeable(old.Role, now.Role)) && comparison{old: old, now: now}.sameObject() &&
		(!now.irreversible() || old.irreversible())
}
