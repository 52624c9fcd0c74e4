package section

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/lazy"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/panel"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

const (
	// maxNamesakes is how many sections of one name are given together, as a function's overloads are.
	maxNamesakes = 3
	// maxCandidates is how many an error lists.
	maxCandidates = 8
)

// Find returns the section that a caller names: by "#id", by its heading or a path of headings such as
// "connect > Arguments", by a region such as "nav", by the name of a tab or a labelled part, or as "screen".
func Find(doc *dom.Document, name string) (*Section, error) {
	name = dom.Collapse(name)
	if name == ScreenName && doc.Live {
		return Screen(doc), nil
	}
	if strings.HasPrefix(name, "#") {
		if s := At(doc, Fragment(name)); s != nil {
			return s, nil
		}
	}
	// An outline writes a heading after its level's signs.
	wanted := key(strings.TrimLeft(name, "# "))
	if s := pageRange(doc, wanted); s != nil {
		return s, nil
	}
	if found := matching(doc, wanted, isSame); len(found) > 0 && !strings.HasPrefix(name, "#"+wanted) {
		return choose(doc, name, found, maxNamesakes)
	}
	if parts := namedParts(doc, wanted); len(parts) > 0 {
		return Of(untrusted.Inline(name), parts), nil
	}
	if s := At(doc, name); s != nil {
		return s, nil
	}
	if found := matching(doc, wanted, isSameBare); len(found) > 0 {
		return choose(doc, name, found, maxNamesakes)
	}
	if found := matching(doc, wanted, holdsWords); len(found) > 0 {
		return choose(doc, name, found, 1)
	}
	return nil, notFound(doc, name, wanted)
}

func key(text string) string { return strings.TrimRight(locale.Fold(text), ":：. ") }

func isSame(text, wanted string) bool { return text == wanted }

// decoration is a heading's number, and a function's arguments.
var decoration = lazy.Regexp(`^[\d.]+\s+|\s*\(.*$`)

func isSameBare(text, wanted string) bool {
	bare := decoration().ReplaceAllString(text, "")
	return text == wanted || bare == strings.TrimSuffix(wanted, "()")
}

func holdsWords(text, wanted string) bool {
	before, after, found := strings.Cut(text, wanted)
	left, _ := utf8.DecodeLastRuneInString(before)
	right, _ := utf8.DecodeRuneInString(after)
	joins := func(r rune) bool { return (locale.IsAlphanumeric(r) || r == '_') && !locale.Unspaced(r) }
	return found && wanted != "" && !joins(left) && !joins(right)
}

// matching returns the headings that match, those of the content if there are any.
func matching(doc *dom.Document, wanted string, matches func(text, wanted string) bool) (found []*heading) {
	steps := strings.Split(wanted, pathSeparator)
	for _, h := range headingsOf(doc) {
		if matches(key(h.text), wanted) || len(steps) > 1 && h.endsPath(steps, matches) {
			found = append(found, h)
		}
	}
	inMargin := func(h *heading) bool { return !control.InContent(doc, h.node) }
	if content := slices.DeleteFunc(slices.Clone(found), inMargin); len(content) > 0 {
		return content
	}
	return found
}

// endsPath reports whether the last step is h, and the others are above it in their order.
func (h *heading) endsPath(steps []string, matches func(text, wanted string) bool) bool {
	is := func(h *heading, step string) bool {
		start, isCut := strings.CutSuffix(step, "...")
		return matches(key(h.text), step) || isCut && strings.HasPrefix(key(h.text), start)
	}
	if !is(h, steps[len(steps)-1]) {
		return false
	}
	steps = steps[:len(steps)-1]
	for above := h.parent; above != nil && len(steps) > 0; above = above.parent {
		if is(above, steps[len(steps)-1]) {
			steps = steps[:len(steps)-1]
		}
	}
	return len(steps) == 0
}

func choose(doc *dom.Document, name string, found []*heading, most int) (*Section, error) {
	if len(found) > most {
		return nil, fault.New(fault.Ambiguous, "%d headings match %q: %s", len(found), name, candidates(doc, found)).
			WithHint("Give one of those paths or ids as section.")
	}
	var spans []Span
	var paths []string
	for _, h := range found {
		spans, paths = append(spans, h.Span), append(paths, strconv.Quote(h.path()))
	}
	s := newSection(strings.Join(paths, " and "), spans...)
	s.Headed = true
	return s, nil
}

func candidates(doc *dom.Document, found []*heading) string {
	var list []string
	for _, h := range found[:min(len(found), maxCandidates)] {
		text := strconv.Quote(h.path())
		if id := h.id(doc); id != "" {
			text += " (#" + id + ")"
		}
		list = append(list, text)
	}
	if len(found) > maxCandidates {
		list = append(list, "…")
	}
	return strings.Join(list, ", ")
}

func notFound(doc *dom.Document, name, wanted string) error {
	for _, set := range panel.Of(doc) {
		if slices.ContainsFunc(set, func(tab panel.Tab) bool { return key(tab.Name) == wanted }) {
			return fault.New(fault.NotFound, "the tab %q has no content until it is clicked", name).WithHint("Click it, and ask again.")
		}
	}
	err := fault.New(fault.NotFound, "the page has no section %q", name)
	if near := matching(doc, wanted, strings.Contains); len(near) > 0 && wanted != "" {
		err = fault.New(fault.NotFound, "the page has no section %q; the nearest are %s", name, candidates(doc, near))
	}
	return err.WithHint("See the headings with outline, or search the text with find. A section is a heading, an #id, a tab's name, or main, nav, header, footer, aside or dialog.")
}

// namedParts returns the regions of that kind, or else the panels and labelled parts of that name.
func namedParts(doc *dom.Document, wanted string) (parts []*dom.Node) {
	if wanted == "" {
		return nil
	}
	for _, n := range doc.Nodes {
		if region := control.RegionMadeBy(doc, n); string(region) == wanted || region != control.None && aria.Role(n) == wanted {
			parts = append(parts, n)
		}
	}
	if len(parts) > 0 {
		return parts
	}
	for _, set := range panel.Of(doc) {
		for _, tab := range set {
			if tab.Panel != nil && key(tab.Name) == wanted {
				parts = append(parts, tab.Panel)
			}
		}
	}
	for _, n := range doc.Nodes {
		switch {
		case n.FirstChild == nil || !n.Visible():
		case n.Atom == atom.Summary || n.Atom == atom.Legend || n.Atom == atom.Caption || n.Atom == atom.Figcaption:
			if key(textOf(n)) == wanted {
				parts = append(parts, n.Parent)
			}
		case n.Display == dom.Block && (n.HasAttr("aria-label") || n.HasAttr("aria-labelledby")) && control.At(doc, n) == nil:
			if key(aria.Name(doc, n)) == wanted {
				parts = append(parts, n)
			}
		}
	}
	return parts
}
