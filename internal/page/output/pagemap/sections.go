package pagemap

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// The default sizes of a map in sections, in tokens: its content, and all else.
const (
	DefaultContentBudget = 1500
	ActionsBudget        = 3500
)

const (
	// leastContent holds the key facts, the title and a paragraph, however many actions there are.
	leastContent = 300
	// sectionLines covers the headings, the lines that count what is left and the last line.
	sectionLines     = 90
	maxSectionImages = 5
	// maxImageTokens separates an image's address from one that is mostly signature.
	maxImageTokens = 80
)

// Sectioning holds the options of the format "sections".
type Sectioning struct {
	// Content bounds the Info section. When it is 0, that gets its usual share of the budget.
	Content int
	// Task says what comes first when not all fits: search, detail, cart or form. Any other has no effect.
	Task string
	// Only, when not nil, leaves out all but these actions and lines.
	Only *Selection
}

// Selection is some of a page's actions by ref, and of its lines by index.
type Selection struct{ Refs, Lines map[int]bool }

// row is one line of a section.
type row struct {
	text string
	cost int
	// rank orders rows by need, lowest first, and place as they are read.
	rank, place int
	action      *Action
}

// writeSections writes the map in PageMap's layout: actions, content and images apart.
func (p *Page) writeSections(m *Map, options Options) ([]Action, error) {
	head, images := m.sectionsHeader(options.Budget, options.Wording), m.imageLines(options.Budget/10)
	room := options.Budget - tokens.Count(head) - tokens.Count(images) - untrusted.WrapTokens - sectionLines
	if room < 4*minRoom {
		return nil, TooSmall(max(options.Budget, tightBudget))
	}
	content := cmp.Or(options.Content, options.Budget*DefaultContentBudget/(DefaultContentBudget+ActionsBudget))
	content = max(minRoom, min(content, room-2*minRoom))
	actions := p.actionRows(options, (room-content)/2)
	info := p.infoRows(options.Sectioning, max(minRoom/2, min(content, leastContent)/2))

	var shownActions, shownInfo []row
	actionsLeft, infoLeft := 0, 0
	for m.Parts = 0; m.Parts == 0 || len(actions)+len(info) > 0; {
		m.Parts++
		someInfo, cost := fitting(info, contentShare(actions, content, room))
		someActions, _ := fitting(actions, room-cost)
		if len(someInfo)+len(someActions) == 0 && len(info)+len(actions) > 0 {
			return nil, TooSmall(options.Budget)
		}
		actions, info = actions[len(someActions):], info[len(someInfo):]
		if m.Parts == options.Part {
			shownActions, shownInfo, actionsLeft, infoLeft = someActions, someInfo, len(actions), len(info)
		}
	}
	if options.Part > m.Parts {
		return nil, NoSuchPart(options.Part, m.Parts)
	}
	next := options.Wording.Say(hint.MapPart, options.Part+1)
	body := titled("Actions", shownActions, actionsLeft, "action", next) + "\n" +
		titled("Info", shownInfo, infoLeft, "line", next) + "\n## Images\n" + cmp.Or(images, "(none)\n")
	m.Text = head + "\n" + untrusted.Wrap(body) + "\n\n## Meta\n"
	meta := fmt.Sprintf(" | Interactables: %d", len(p.Actions))
	if m.Parts > 1 {
		meta += fmt.Sprintf(" | Part %d of %d", m.Part, m.Parts)
	}
	m.Text += fmt.Sprintf("Tokens: ~%d", tokens.Count(m.Text+"Tokens: ~1000"+meta)) + meta
	m.Tokens = tokens.Count(m.Text)

	shown := make([]Action, len(shownActions))
	for i, r := range shownActions {
		shown[i] = *r.action
	}
	return shown, nil
}

// contentShare gives content way if that lets every action be shown, or else every one that is not a link.
func contentShare(actions []row, content, room int) int {
	all, commands := 0, 0
	for _, r := range actions {
		if all += r.cost; isCommand(r.action.Control) {
			commands += r.cost
		}
		// Past the room, only more commands can matter, and they come before the ordinary links.
		if commands > room || all > room && r.rank >= int(classCount) {
			break
		}
	}
	least := min(content, leastContent)
	if all <= room-least {
		return min(content, room-all)
	}
	return max(least, min(content, room-commands))
}

// fitting returns the first rows that fit, and what they cost.
func fitting(rows []row, room int) (some []row, cost int) {
	for i, r := range rows {
		if cost+r.cost > room {
			return rows[:i], cost
		}
		cost += r.cost
	}
	return rows, cost
}

func titled(name string, rows []row, left int, noun, next string) string {
	var text strings.Builder
	text.WriteString("## " + name + "\n")
	for _, r := range slices.SortedFunc(slices.Values(rows), func(a, b row) int { return a.place - b.place }) {
		text.WriteString(r.text + "\n")
	}
	if left > 0 {
		text.WriteString(more(left, noun) + next + "\n")
	} else if len(rows) == 0 {
		text.WriteString("(none)\n")
	}
	return text.String()
}

func (m *Map) sectionsHeader(budget int, wording hint.Wording) string {
	head := "URL: " + fitURL(m.URL, budget) +
		"\nTitle: " + fitTitle(Flagged(m.Title), budget) + "\nType: " + string(m.Type) + "\n"
	if m.Status >= 300 {
		head += fmt.Sprintf("Status: %d\n", m.Status)
	}
	head += noteLine(m.Notes, budget)
	if b := m.Barrier; b != nil {
		head += fmt.Sprintf("State:\n  barrier: %s\n  barrier_hint: %q\n", b.Kind, barrier.HintIn(b, wording))
		if b.Provider != "" {
			head += "  barrier_provider: " + b.Provider + "\n"
		}
	}
	return head
}

func (m *Map) imageLines(room int) (lines string) {
	count := 0
	for _, image := range m.Images {
		line := fmt.Sprintf("  [%d] %s\n", count+1, image.URL)
		if count < maxSectionImages && tokens.Fits(line, maxImageTokens) && tokens.Fits(lines+line, room) {
			lines, count = lines+line, count+1
		}
	}
	return lines
}
