package pagemap

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html/atom"

	"example.com/porthole/internal/hint"
	"example.com/porthole/internal/page/structure/aria"
	"example.com/porthole/internal/page/structure/control"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/page/text/untrusted"
)

// Bounds on what a field's notation shows. The query id:REF gives the rest.
const (
	maxValue       = 200
	maxPlaceholder = 60
	maxOptionBytes = 160
	// manyOptions separates a choice that is worth listing from a list of countries, which gets a sample.
	manyOptions   = 24
	sampleOptions = 3
)

// ShowsRef reports whether text that was cut to a budget still has the start of a control's notation.
// A page cannot write that start itself, since package untrusted rewrites it.
func ShowsRef(text string, ref int) bool {
	return strings.Contains(text+" ", "[@"+strconv.Itoa(ref)+" ")
}

// Notation returns a control as the map writes it, such as `[@46 radio 42 checked]`.
func Notation(c *control.Control, ref int) string {
	return string(appendNotation(nil, c, ref, nameOf(c)))
}

func appendNotation(out []byte, c *control.Control, ref int, label string) []byte {
	out = strconv.AppendInt(append(out, "[@"...), int64(ref), 10)
	first, _, _ := strings.Cut(label, " ")
	// A link is the one role that goes without saying, unless its text starts like another.
	if role := roleWord(c); role != "link" || label == "" || isRoleWord(first) {
		out = append(append(out, ' '), role...)
	}
	if label != "" {
		out = append(append(out, ' '), quoted(label)...)
	}
	switch {
	case hasOwnLines(c), c.Picker != nil && c.Value != "" && c.Value == label:
	case c.Value != "":
		out = append(append(out, " = "...), quoted(valueOf(c))...)
	case c.Filled:
		out = append(out, " = ***"...)
	case c.Placeholder != "" && !strings.Contains(locale.FoldedAlphanumerics(label), locale.FoldedAlphanumerics(c.Placeholder)):
		out = append(append(out, " placeholder "...), quote(untrusted.Shorten(untrusted.Inline(c.Placeholder), maxPlaceholder))...)
	}
	out = appendOptions(out, c.Options, ref, len(c.Value) > maxValue)
	for _, state := range states(c) {
		out = append(append(out, ' '), state...)
	}
	return append(out, ']')
}

func valueOf(c *control.Control) string {
	return untrusted.Shorten(untrusted.Inline(c.Value), maxValue)
}

func appendOptions(out []byte, options []control.Option, ref int, valueIsCut bool) []byte {
	if len(options) == 0 {
		if valueIsCut {
			return append(out, findHint(ref)...)
		}
		return out
	}
	limit := len(options)
	if limit > manyOptions {
		limit = sampleOptions
	}
	var shown []string
	for size := 0; len(shown) < limit && size < maxOptionBytes; {
		label := OptionLabel(options[len(shown)])
		if len(label) > maxOptionBytes {
			break
		}
		shown, size = append(shown, label), size+len(label)
	}
	// Cleaned again as a whole, since one label may finish a marker that the bracket or another began.
	list := untrusted.Inline("(" + strings.Join(shown, "|") + ")")
	out = append(append(out, ' '), list...)
	if more := len(options) - len(shown); more > 0 {
		out = append(out, " +"+strconv.Itoa(more)+" options"+findHint(ref)...)
	}
	return out
}

func findHint(ref int) string { return hint.Wording{}.Say(hint.FindByRef, ref) }

// OptionLabel returns an option as a list of options shows it.
func OptionLabel(option control.Option) string {
	label := untrusted.Inline(option.Label)
	if label == "" || strings.ContainsAny(label, "|[]") {
		label = quote(label)
	}
	if option.Disabled {
		return label + " disabled"
	}
	return label
}

// roleWord is the role, or a more telling word for a native field that ARIA has no role for.
func roleWord(c *control.Control) string {
	if c.Node.Atom == atom.Select {
		return "select"
	}
	switch c.Type {
	case "input[password]", "input[file]", "input[color]", "input[date]", "input[time]", "input[datetime-local]", "input[month]", "input[week]":
		return c.Type[len("input[") : len(c.Type)-1]
	}
	return c.Role
}

func isRoleWord(word string) bool {
	switch word {
	case "link", "button", "checkbox", "combobox", "menuitem", "option", "radio", "searchbox", "slider", "spinbutton", "switch", "tab",
		"textbox", "treeitem", "select", "password", "file", "color", "date", "time", "month", "week", "draggable", "scrollable":
		return true
	}
	return false
}

// isEntry reports whether c takes a value that is typed or chosen.
func isEntry(c *control.Control) bool { return aria.TakesValue(c.Role) }

var stateWords = [...]string{"checked", "mixed", "pressed", "selected", "current", "expanded", "collapsed", "required", "invalid", "readonly", "disabled", "multiple"}

// StateWords returns the words for the states that a control can be in.
func StateWords() []string { return slices.Clone(stateWords[:]) }

// States returns the action's states, in the words of the map.
func (a *Action) States() []string { return states(a.Control) }

// IsCut reports whether the action's notation leaves out some of its options or of its value.
func (p *Page) IsCut(a *Action) bool {
	return (len(a.Options) > 0 || len(a.Value) > maxValue) && strings.Contains(p.Notation(a), findHint(a.Ref))
}

func states(c *control.Control) []string {
	var words []string
	for i, holds := range [len(stateWords)]bool{
		c.Checked == aria.True, c.Checked == aria.Mixed || c.Pressed == aria.Mixed, c.Pressed == aria.True, c.Selected, c.Current,
		c.Expanded == aria.True, c.Expanded == aria.False, c.Required, c.Invalid, c.ReadOnly, c.Disabled, c.Multiple,
	} {
		if holds {
			words = append(words, stateWords[i])
		}
	}
	return words
}

// quoted puts quotes around a name or value that could be read as more notation.
func quoted(text string) string {
	last := text[strings.LastIndexByte(text, ' ')+1:]
	if slices.Contains(stateWords[:], last) || strings.Contains(text, " = ") || !isBalanced(text) {
		return quote(text)
	}
	return text
}

func quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `\"`) + `"` }

func isBalanced(text string) bool {
	depth := 0
	for i := 0; i < len(text) && depth >= 0; i++ {
		switch text[i] {
		case '[':
			depth++
		case ']':
			depth--
		}
	}
	return depth == 0
}
