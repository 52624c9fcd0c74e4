package pagemap

import (
	"strings"

	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/section"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// plan is what Render needs that does not depend on the budget.
type plan struct {
	pageType classify.Type
	barrier  *barrier.Barrier
	facts    []Fact
	images   []extract.Image
	entries  []Entry
	// units has one for the key facts, if there are any, and then one for each line.
	units []unit
	// focus is the section that the page's address names, or nil.
	focus *section.Section
	// instructs is true when some text reads as an instruction to a model.
	instructs bool
}

// unit is the least that is shown or folded: a line, or a piece of a long one.
type unit struct {
	text string
	// line is nil for the key facts.
	line *Line
	zone *zone
	// actions are those that start in text.
	actions []Action
	// glue joins the unit to the one before it when both are shown.
	glue string
	// cost is in tokens, with the line break. It is 0 for a line too long to count before it is cut.
	cost  int
	class class
	// listed is true for one of the short controls that share a line.
	listed bool
}

const (
	// maxCountedLine, in bytes, is past any unit's size, so a longer line is counted only as pieces.
	maxCountedLine = 2000
	// maxJoinedLine and maxJoinedItem, in bytes, bound a line made of a list's short controls, and each of them.
	maxJoinedLine = 200
	maxJoinedItem = 48
)

// instructionFlag leads a line that reads as an instruction to a model.
const instructionFlag = "(untrusted instruction) "

// Flagged returns a line of page text, marked if it reads as an instruction to a model.
func Flagged(line string) string {
	if untrusted.ReadsAsInstruction(line) {
		return instructionFlag + line
	}
	return line
}

func newPlan(p *Page) *plan {
	// What needs no model is done first, while the models run.
	Prepare(p.Doc)
	pl := &plan{barrier: barrier.Of(p.Doc), images: imagesOf(p.Doc), entries: make([]Entry, len(p.Actions))}
	for i := range p.Actions {
		pl.entries[i] = p.Actions[i].Entry()
	}
	pl.units = make([]unit, 0, len(p.Lines)+1)
	zones, facts := newZones(p.Doc), extract.Facts(p.Doc)
	pl.pageType = classify.Of(p.Doc)
	if summary := pl.readFacts(p.Doc, facts); summary != "" {
		pl.units = append(pl.units, unit{text: summary, zone: zones.body, glue: "\n", class: factClass})
	}
	first := len(pl.units)
	for i, verdict := range judge(p, pl) {
		l := &p.Lines[i]
		pl.units = append(pl.units, unit{line: l, zone: zones.of(l, verdict.region), actions: l.Actions, glue: "\n", class: verdict.class})
	}
	spell(pl.units[first:])
	pl.focus = section.At(p.Doc, section.Fragment(p.Doc.URL))
	pl.measure(p.Doc.Title())
	return pl
}

// measure finishes the units' texts and gives them their costs.
func (pl *plan) measure(title string) {
	pl.flagInstructions(title)
	for i := range pl.units {
		if u := &pl.units[i]; len(u.text) <= maxCountedLine {
			u.count()
		}
	}
}

// spell gives each unit its text, and joins runs of short controls on one line.
func spell(units []unit) {
	joined := 0
	for i := range units {
		u := &units[i]
		u.text = u.line.Text
		switch {
		case u.zone.style == strip:
			u.glue = stripGlue(u.text)
		case i > 0 && joined < maxJoinedLine && joinable(&units[i-1], u):
			u.glue, u.listed = " ", true
			joined += len(u.text)
		case i > 0 && joinable(&units[i-1], u), i+1 < len(units) && joinable(u, &units[i+1]):
			joined, u.listed = len(u.text), true
		default:
			u.text, joined = u.line.String(), 0
		}
	}
}

// stripGlue parts the lines of a strip. A control's brackets do that by themselves.
func stripGlue(text string) string {
	if strings.HasPrefix(text, "[@") {
		return " "
	}
	return " | "
}

func joinable(a, b *unit) bool {
	return a.zone == b.zone && isShortControl(a.line) && isShortControl(b.line) && a.line.Prefix == b.line.Prefix &&
		a.actions[0].Role == b.actions[0].Role
}

func isShortControl(l *Line) bool {
	return l.kind == textLine && len(l.Actions) == 1 && l.onlyActions() && len(l.Text) <= maxJoinedItem && !isEntry(l.Actions[0].Control)
}

// flagInstructions marks each unit that reads as an instruction to a model.
func (pl *plan) flagInstructions(title string) {
	pl.instructs = untrusted.ReadsAsInstruction(title)
	for i := range pl.units {
		if u := &pl.units[i]; untrusted.ReadsAsInstruction(u.text) {
			u.text, pl.instructs = instructionFlag+u.text, true
		}
	}
}

// count sets the unit's cost, so that the costs of units add up to no less than their text's.
func (u *unit) count() {
	lead := ""
	if u.zone.style == indented {
		lead = indent
	}
	switch {
	case u.zone.style == strip:
		u.cost = tokens.Count(u.glue + u.text)
	case u.listed:
		// It may follow a space and may end the line, and a line break can join the bracket before it.
		u.cost = max(tokens.Count(lead+" "+u.text), tokens.Count(lead+" "+u.text+"\n"))
	default:
		u.cost = tokens.Count(lead + u.text + "\n")
	}
	// Joining the pieces of a line, or a line break before a slash, can change how a word is split.
	if u.glue == "" || u.glue == " " && !u.listed && u.zone.style != strip || u.text[0] == '/' {
		u.cost += 3
	}
}
