package identity

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/text/locale"
)

func sameLabel(old, now *Print, cause Cause) bool {
	if old.Name == now.Name {
		return true
	}
	before, after := gist(old.Name, withLabels), gist(now.Name, withLabels)
	switch {
	case old.movedTo(now) && !togglesTo(old.Name, now.Name):
		return false
	case before == after:
		// Among its like, a label of figures alone is all there is to know: a day, a seat, a page.
		return before != "" || cause.Used || old.page != nil && old.page.figures <= 1 || old.attr("id") != ""
	case togglesTo(old.Name, now.Name), old.ShowsValue && !grave.In(now.Name) && (cause.Used || cause.Typed != "" || !old.Repeats):
		return true
	case aria.TakesValue(old.Role):
		return strings.HasPrefix(after, before+" ") || strings.HasPrefix(before, after+" ") || cause.Used && cause.echoes(now.Name) ||
			old.attr("name") != ""
	case before == "" || after == "":
		return !grave.In(now.Name) || cause.Used || before == ""
	case !cause.Used && !cause.echoes(now.Name):
		return false
	case strings.Contains(after, before) || strings.Contains(before, after):
		return true
	}
	return !grave.In(now.Name) && !sameVerb(before, after)
}

// movedTo reports whether names have shifted between elements, as they do in a list that reuses them.
func (p *Print) movedTo(now *Print) bool {
	return p.page != nil && !p.Repeats && p.page.names[p.Name] == 1 && (now.page.names[p.Name] > 0 || p.page.names[now.Name] > 0) && !p.ShowsValue
}

// sameVerb reports whether two labels do one thing to different objects: "Open Bob" and "Open Ann".
func sameVerb(before, after string) bool {
	verb, _, hasObject := strings.Cut(before, " ")
	return hasObject && strings.HasPrefix(after, verb+" ") && !strings.HasSuffix(verb, pastEnding)
}

func isToggle(name string) bool {
	return slices.ContainsFunc(toggles(), func(set *locale.Phrases) bool { return set.Is(name) })
}

// togglesTo reports whether two labels differ only in words that one toggle goes through.
func togglesTo(before, after string) bool {
	for _, set := range toggles() {
		if !set.In(before) || !set.In(after) {
			continue
		}
		rest := func(label string) []string {
			return slices.DeleteFunc(strings.Fields(gist(label, withLabels)), set.Is)
		}
		if !replaced(rest(before), rest(after)) {
			return true
		}
	}
	return false
}
