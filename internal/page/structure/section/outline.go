package section

import (
	"slices"
	"strconv"
	"strings"

	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/text/tokens"
)

// Outline is a page's headings, a line for each.
type Outline struct {
	// Lines are such as "## Returns (120 tokens)". They are safe to show.
	Lines []string
	// Note says what the lines leave out, or that the page has no headings.
	Note string
}

// OutlineOf lists the headings within a section, or all if it is nil. sizes has the tokens of the page's nodes.
// The deepest levels are left out while the lines cost more than room, unless that is 0.
func OutlineOf(doc *dom.Document, within *Section, sizes dom.Totals, room int) Outline {
	var listed []*heading
	uses := map[string]int{}
	for _, h := range headingsOf(doc) {
		if uses[key(h.text)]++; sizes[h.To] > sizes[h.From] && (within == nil || within.Has(h.node)) {
			listed = append(listed, h)
		}
	}
	if len(listed) == 0 {
		return Outline{Note: "there are no headings, and " + strconv.Itoa(sizes.In(doc.Root)) + " tokens in the whole page"}
	}
	lineOf := map[*heading]string{}
	for _, h := range listed {
		line := strings.Repeat("#", min(h.level, entryLevel-1)) + " " + h.text + " (" + strconv.Itoa(int(sizes[h.To]-sizes[h.From])) + " tokens)"
		if h.level == entryLevel {
			line = "-" + strings.TrimLeft(line, "#")
		}
		if id := h.id(doc); uses[key(h.text)] > 1 && id != "" {
			line += " #" + id
		}
		lineOf[h] = line
	}
	var o Outline
	for all := len(listed); ; {
		o.Lines = o.Lines[:0]
		deepest := 0
		for _, h := range listed {
			o.Lines, deepest = append(o.Lines, lineOf[h]), max(deepest, h.level)
		}
		listed = slices.DeleteFunc(listed, func(h *heading) bool { return h.level == deepest })
		if room == 0 || len(listed) < minOutline || tokens.Fits(strings.Join(o.Lines, "\n"), room) {
			return o
		}
		o.Note = strconv.Itoa(all-len(listed)) + " deeper headings are left out: give outline with a section to see them"
	}
}

// minOutline is the fewest headings that say enough of a page for those below them to be left out.
const minOutline = 5
