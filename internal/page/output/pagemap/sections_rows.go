package pagemap

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/dom"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/structure/intent"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// lineUnits returns the plan's unit for each line.
func (p *Page) lineUnits() []unit {
	units := p.plan().units
	return units[len(units)-len(p.Lines):]
}

// servesTask reports whether a control is what a task is about.
func servesTask(task string, c *control.Control) bool {
	switch task {
	case "search":
		return intent.Search(c) || intent.Pages(c)
	case "cart", "detail":
		return intent.Buy(c) || intent.Cart(c) || intent.Checkout(c)
	case "form":
		return intent.FillForm(c)
	}
	return false
}

// actionRows returns a row of at most limit tokens for each action: a dialog's first, then the task's, and links last.
func (p *Page) actionRows(options Options, limit int) []row {
	units, namesakes := p.lineUnits(), map[[2]string]int{}
	for _, a := range p.Actions {
		namesakes[[2]string{a.Role, a.Name}]++
	}
	var rows []row
	for i := range p.Actions {
		a := &p.Actions[i]
		if options.Only != nil && !options.Only.Refs[a.Ref] {
			continue
		}
		class := units[a.Line].class
		rank := int(class)
		switch {
		case class == dialogControlClass || class == dialogTextClass:
			rank = -2
		case servesTask(options.Task, a.Control):
			rank = -1
		case isLink(a.Control) && class != keyClass:
			rank += int(classCount)
		}
		text := actionLine(a, options.Only != nil, options.Wording)
		if namesakes[[2]string{a.Role, a.Name}] > 1 && isCommand(a.Control) {
			if record := untrusted.Inline(control.Context(p.Doc, a.Node)); record != "" {
				text += " — in " + quote(untrusted.Shorten(record, maxSurround))
			}
		}
		if p.plan().instructs && untrusted.ReadsAsInstruction(text) {
			text += " " + strings.TrimSpace(instructionFlag)
		}
		text = tokens.Truncate(text, limit)
		rows = append(rows, row{text: text, cost: tokens.Count(text + "\n"), rank: rank, place: i, action: a})
	}
	return byNeed(rows)
}

func byNeed(rows []row) []row {
	slices.SortStableFunc(rows, func(a, b row) int { return a.rank - b.rank })
	return rows
}

// actionLine writes an action such as `[2] select: Size (select) — options: S, M — value="M"`.
func actionLine(a *Action, allOptions bool, wording hint.Wording) string {
	role, kind, use := a.Role, roleWord(a.Control), "click"
	switch {
	case a.Node.Atom == atom.Select:
		role, use = kind, "select"
	case a.Role == "listbox", a.Role == "combobox" && a.Node.Atom != atom.Input && a.Node.Atom != atom.Textarea:
		use = "select"
	case isEntry(a.Control):
		use = "type"
	}
	name := cmp.Or(nameOf(a.Control), untrusted.Shorten(untrusted.Inline(a.Placeholder), maxPlaceholder))
	parts := []string{fmt.Sprintf("[%d] %s: %s(%s)", a.Ref, role, strings.TrimLeft(name+" ", " "), use)}
	if kind != role {
		parts = append(parts, kind)
	}
	if len(a.Options) > 0 {
		var labels []string
		for _, option := range a.Options {
			if len(labels) == manyOptions && !allOptions {
				labels = append(labels, more(len(a.Options)-manyOptions, "option")+wording.Say(hint.FindByRef, a.Ref))
				break
			}
			label := untrusted.Shorten(OptionLabel(option), maxOptionBytes)
			if strings.Contains(label, ", ") {
				label = quote(label)
			}
			labels = append(labels, label)
		}
		parts = append(parts, "options: "+strings.Join(labels, ", "))
	}
	if a.Value != "" {
		parts = append(parts, "value="+quote(valueOf(a.Control)))
	} else if a.Filled {
		parts = append(parts, `value="***"`)
	}
	if words := states(a.Control); len(words) > 0 {
		parts = append(parts, strings.Join(words, ", "))
	}
	return strings.Join(parts, " — ")
}

// infoRows returns the key facts and the page's text in rows of at most limit tokens, the main content first.
func (p *Page) infoRows(options Sectioning, limit int) (rows []row) {
	add := func(text string, rank int) {
		for piece := range tokens.SplitSeq(text, limit) {
			dom.MayStop(p.Doc)
			if piece = strings.TrimSpace(piece); piece == "" {
				continue
			}
			if piece = guardSectionLine(piece); p.plan().instructs {
				piece = Flagged(piece)
			}
			rows = append(rows, row{text: piece, cost: tokens.Count(piece + "\n"), rank: rank, place: len(rows)})
		}
	}
	for _, fact := range p.plan().facts {
		add(fact.Name+": "+fact.Value, int(factClass))
	}
	if p.plan().pageType == classify.ProductDetail && options.Only == nil {
		if text := untrusted.Inline(extract.Metadata(p.Doc).Description); text != "" && !untrusted.ReadsAsInstruction(text) {
			add("Description: "+untrusted.Shorten(text, maxFact), int(textClass))
		}
	}
	for i, u := range p.lineUnits() {
		if options.Only != nil && options.Only.Lines[i] || options.Only == nil && isInfo(&u) {
			add(infoLine(u.line), infoRank(u.class, options.Task))
		}
	}
	return byNeed(rows)
}

// isInfo leaves out a line that only repeats the Actions, but for a link that names a card or an entry.
func isInfo(u *unit) bool {
	names := u.class == titleClass || u.class >= textClass && u.class <= likelyClass
	return !u.line.onlyActions() || u.line.IsHeading() || names && u.line.has(isLink)
}

func infoRank(c class, task string) int {
	switch {
	case c == repeatClass && (task == "search" || task == "cart"):
		return int(textClass)
	case c >= keyClass && c <= buttonClass && task != "form" && task != "cart":
		// Text is not worth more for standing beside a control.
		return int(textClass)
	case c == sideControlClass:
		return int(otherClass)
	}
	return int(c)
}

// infoLine is a line as a person reads it. Its controls keep only their names, and headings stand below the sections'.
func infoLine(l *Line) string {
	prefix := l.Prefix
	if l.IsHeading() {
		prefix = "### "
	}
	text := l.replaceActions(func(a *Action) string {
		if isEntry(a.Control) {
			return valueOf(a.Control)
		}
		return nameOf(a.Control)
	})
	// Cleaned again, since a name may now finish a marker that the text beside it began.
	return untrusted.Inline(prefix + text)
}

// guardSectionLine escapes page text that would read as a header, a section's heading or an action.
func guardSectionLine(line string) string {
	number, _, _ := strings.Cut(strings.TrimPrefix(line, "["), "]")
	if _, err := strconv.Atoi(number); err == nil && line[0] == '[' || strings.HasPrefix(line, "barrier") ||
		line[0] == '#' && !strings.HasPrefix(line, "###") {
		return `\` + line
	}
	return untrusted.GuardLine(line)
}
