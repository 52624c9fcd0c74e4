package pagemap

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/meaning/barrier"
	"example.com/porthole/internal/page/meaning/classify"
	"example.com/porthole/internal/page/output/extract"
	"example.com/porthole/internal/page/text/tokens"
	"example.com/porthole/internal/page/text/untrusted"
)

// DefaultBudget is a map's size in tokens unless the caller asks for another.
const DefaultBudget = 3000

// MaxBudget is more than any page needs, and small enough that shares of it do not overflow.
const MaxBudget = 1 << 24

const (
	// minRoom is the tokens that a part needs for a fold and a few words.
	minRoom = 28
	// tightBudget separates budgets that have room for notes and hints from those that have not.
	tightBudget = 200
	// workableBudget holds a part of any page.
	workableBudget = 120
)

// Options say which map of a page to write.
type Options struct {
	// Budget bounds the whole text, in tokens. It is DefaultBudget when 0.
	Budget int
	// Part counts from 1. It is 1 when 0.
	Part int
	// Format is "text", "xml" or "sections". It is "text" when empty.
	Format string
	Sectioning
	Narrowing
	// Notes are the caller's own, on what could not be seen.
	Notes []string
	// Tools is the number of WebMCP tools that the page offers.
	Tools int
	// Wording names the caller's own tools in a diff and in the format "sections".
	Wording hint.Wording
}

// Map is one part of a page's map, with all that is known of the page. No slice in it is nil.
type Map struct {
	URL string `json:"url"`
	// Status is the HTTP status, or 0 when no server answered, as for a saved page.
	Status int           `json:"status"`
	Title  string        `json:"title"`
	Type   classify.Type `json:"type"`
	// Barrier is nil when nothing is in the way.
	Barrier *barrier.Barrier `json:"barrier"`
	Info    []Fact           `json:"info"`
	Images  []extract.Image  `json:"images"`
	// Text is the map itself, and Tokens its size.
	Text   string `json:"text"`
	Tokens int    `json:"tokens"`
	Part   int    `json:"part"`
	Parts  int    `json:"parts"`
	// Actions are all of the page's, shown in this part or not.
	Actions []Entry `json:"actions"`
	// Notes say what could not be seen.
	Notes []string `json:"notes"`
	// Packet is the evidence packet, when that is the format.
	Packet json.RawMessage `json:"packet,omitempty"`

	parts Parts
}

// Entry is a control of a page: something that a step can name by its Ref.
type Entry struct {
	Ref   int    `json:"ref"`
	Role  string `json:"role"`
	Name  string `json:"name"`
	Group string `json:"group"`
	Value string `json:"value"`
	// Shown is false when the text folds it away.
	Shown bool   `json:"shown"`
	Href  string `json:"href,omitempty"`
	// States are the words that follow the name in the map, such as "checked" and "disabled".
	States []string `json:"states,omitempty"`
}

// Entry describes the action. Its text is safe to show.
func (a *Action) Entry() Entry {
	return Entry{
		Ref: a.Ref, Role: a.Role, Name: untrusted.Inline(a.Name), Group: untrusted.Inline(a.Group.Name),
		Value: untrusted.Block(a.Value), Href: safeURL(a.Href), States: states(a.Control),
	}
}

// Render writes one part of the page's map. The same page and options give the same bytes.
func (p *Page) Render(options Options) (*Map, error) {
	options, err := options.checked()
	if err != nil {
		return nil, err
	}
	m := p.newMap(options)
	if options.Section != nil || options.Outline {
		part, notes := p.narrowed(options)
		options.Notes = append(notes, options.Notes...)
		m.Notes, p = p.notes(options), part
	}
	var shown []Action
	switch options.Format {
	case "xml":
		shown, err = p.writeXML(m, options)
	case "sections":
		shown, err = p.writeSections(m, options)
	default:
		shown, err = p.writeText(m, options)
	}
	if err != nil {
		return nil, err
	}
	for _, a := range shown {
		m.Actions[a.index].Shown = true
	}
	return m, nil
}

// Check refuses options that no page could satisfy, so that none need be loaded to find that out.
func (o Options) Check() error {
	o, err := o.checked()
	if err == nil && o.Format != "xml" && o.Budget <= untrusted.WrapTokens+minRoom {
		return TooSmall(o.Budget)
	}
	return err
}

func (o Options) checked() (Options, error) {
	switch {
	case o.Budget < 0:
		return o, fault.New(fault.BadRequest, "budget is %d, which is less than nothing", o.Budget).
			WithHint("Give a number of tokens, or leave it out for %d.", DefaultBudget)
	case o.Part < 0:
		return o, fault.New(fault.BadRequest, "part is %d, but parts count from 1", o.Part).WithHint("Leave it out for the first part.")
	case o.Format != "" && o.Format != "text" && o.Format != "xml" && o.Format != "sections":
		return o, fault.New(fault.BadRequest, "there is no map format %q", o.Format).WithHint("Use text, xml, sections or packet.")
	case o.Format == "sections" && o.Budget == 0:
		o.Budget = DefaultContentBudget + ActionsBudget
	}
	o.Budget, o.Part = cmp.Or(o.Budget, DefaultBudget), cmp.Or(o.Part, 1)
	o.Budget = min(o.Budget, MaxBudget)
	return o, nil
}

// again is what a hint adds so that the next call divides the page as this one did.
func (o Options) again() string {
	if o.Budget == DefaultBudget || o.Budget < tightBudget {
		return o.Arguments
	}
	return " budget=" + strconv.Itoa(o.Budget) + o.Arguments
}

func (p *Page) newMap(options Options) *Map {
	pl := p.plan()
	return &Map{
		URL: safeURL(p.Doc.URL), Status: p.Doc.Status, Title: untrusted.Inline(p.Doc.Title()), Type: pl.pageType, Barrier: pl.barrier,
		Info: pl.facts, Images: slices.Clone(pl.images), Part: options.Part, Parts: 1, Actions: slices.Clone(pl.entries), Notes: p.notes(options),
	}
}

func (p *Page) writeText(m *Map, options Options) ([]Action, error) {
	head := m.header(options.Budget)
	room := p.room(head, options)
	if len(p.plan().units) == 0 {
		return nil, m.finishEmpty(head, p.nothing(), room, options)
	}
	if room < minRoom {
		return nil, TooSmall(options.Budget)
	}
	l := newLayout(p, room, options.again(), options.Budget < tightBudget)
	part, ok := l.firstPart()
	if m.Parts = len(l.later) + 1; ok && options.Part > m.Parts {
		return nil, NoSuchPart(options.Part, m.Parts)
	}
	if ok && options.Part > 1 {
		part = l.laterPart(options.Part)
	}
	if m.finish(head, part.String(), part.tokens(), len(part.actions), options.Budget); m.Tokens > options.Budget || !ok {
		return nil, TooSmall(options.Budget)
	}
	return part.actions, nil
}

// room is the tokens that a part has inside its boundary.
func (p *Page) room(head string, options Options) int {
	return options.Budget - tokens.Count(head) - untrusted.WrapTokens - footerRoom(len(p.Actions), options.Budget)
}

// nothing is what the map of a page with no lines says.
func (p *Page) nothing() string {
	if p.blank != "" {
		return p.blank
	}
	if p.Doc.Root.VisibleText() != "" {
		return "(the page has no words)"
	}
	return "(the page is empty)"
}

func (m *Map) finishEmpty(head, body string, room int, options Options) error {
	if options.Part > 1 {
		return NoSuchPart(options.Part, 1)
	}
	size := tokens.Count(body + "\n")
	if room < size {
		return TooSmall(options.Budget)
	}
	m.finish(head, body, size, 0, options.Budget)
	return nil
}

// TooSmall is the error for a budget that cannot hold an answer's frame and a few words.
func TooSmall(budget int) error {
	return fault.New(fault.BadRequest, "a budget of %d tokens is too small to hold anything of the page", budget).
		WithHint("Give a budget of %d or more.", max(workableBudget, 2*budget))
}

// NoSuchPart is the error for a part past the last.
func NoSuchPart(part, parts int) error {
	return fault.New(fault.BadRequest, "there is no part %d: at this budget there are %d", part, parts).
		WithHint("Ask for a part from 1 to %d.", parts)
}
