package action

import (
	"context"
	"slices"
	"strings"

	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/page/structure/aria"
)

// Kind defines one kind of step. Its validation, its place in the schemas and its command all come from here.
type Kind struct {
	Name, Summary string
	// Usage names the command's words. One in brackets may be left out, and the last may repeat.
	// Example gives such words, and json the same for a step in JSON.
	Usage, Example, json string
	// IsElement tells whether a command's only word is its optional element. When nil, the word is the value.
	IsElement func(word string) bool

	element, value need
	// Keys are the step's other keys that it reads, and valueAlias one that callers use in place of value.
	Keys       []string
	valueAlias string
	// check, if any, refuses what the fields above cannot.
	check func(Step) error
	run   stepFunc

	// byEffect is true for a step that has nothing to read back, and so is judged by what came of it.
	byEffect bool

	// Observes is true for a step that only looks. Its element need not be there, and is never healed.
	Observes bool
	// Passive is true for a step that operates none of the page's controls.
	Passive bool
	// TakesPaths is true when its values are files.
	TakesPaths bool
}

type stepFunc func(*run, context.Context, Step) error

type need uint8

const (
	never need = iota
	optional
	needed
	// mayBeEmpty is a value that is needed, and means something when it is "".
	mayBeEmpty
)

// Kinds returns every kind of step, in the order that help lists them.
func Kinds() []Kind {
	return []Kind{
		{
			Name: "goto", Summary: "Open a URL", Usage: "URL", Example: "https://example.com", json: `"value":"https://example.com"`,
			value: needed, valueAlias: "url", run: (*run).goTo, Passive: true,
		},
		{
			Name: "click", Summary: "Click an element", Usage: "ELEMENT", Example: "Delete --within Bob", json: `"ref":12`,
			element: needed, run: clicking(input.Left, 1), byEffect: true,
		},
		{
			Name: "double_click", Summary: "Click an element twice", Usage: "ELEMENT", Example: "'@12'", json: `"ref":12`,
			element: needed, run: clicking(input.Left, 2), byEffect: true,
		},
		{
			Name: "right_click", Summary: "Open an element's context menu", Usage: "ELEMENT", Example: "'@12'", json: `"ref":12`,
			element: needed, run: clicking(input.Right, 1), byEffect: true,
		},
		{
			Name: "hover", Summary: "Rest the pointer on an element", Usage: "ELEMENT", Example: "Products", json: `"target":"Products"`,
			element: needed, run: (*run).hover, byEffect: true,
		},
		{
			Name: "check", Summary: "Turn a checkbox, radio or switch on", Usage: "ELEMENT", Example: `"Remember me"`, json: `"target":"Remember me"`,
			element: needed, run: checking(aria.True),
		},
		{
			Name: "uncheck", Summary: "Turn a checkbox or switch off", Usage: "ELEMENT", Example: `"Remember me"`, json: `"target":"Remember me"`,
			element: needed, run: checking(aria.False),
		},
		{
			Name: "type", Summary: "Replace a field's text, add to it, or type at the caret", Usage: "[ELEMENT] VALUE", Example: "Email a@example.com", json: `"target":"Email","value":"a@example.com"`,
			element: optional, value: mayBeEmpty, Keys: []string{"append"}, valueAlias: "text", run: (*run).typeText,
			IsElement: func(word string) bool { return elementAt(word).Ref != 0 },
		},
		{
			Name: "select_text", Summary: "Select a phrase", Usage: "[ELEMENT] VALUE", Example: `Body "very good"`, json: `"target":"Body","value":"very good"`,
			element: optional, value: needed, Keys: []string{"text"}, run: (*run).selectText,
		},
		{
			Name: "select", Summary: "Choose from a list or dropdown", Usage: "ELEMENT OPTION...", Example: "Country France", json: `"target":"Country","value":"France"`,
			element: needed, value: mayBeEmpty, Keys: []string{"values"}, run: (*run).selectOption,
		},
		{
			Name: "unselect", Summary: "Take options out of a multiple choice", Usage: "ELEMENT OPTION...", Example: "Labels bug", json: `"target":"Labels","value":"bug"`,
			element: needed, value: needed, Keys: []string{"values"}, run: (*run).unselectOption,
			check: func(s Step) error { return require(len(s.values()) > 0, "needs an option") },
		},
		{
			Name: "press", Summary: "Press a key or chord", Usage: "[ELEMENT] KEY", Example: "Enter", json: `"value":"Enter"`,
			element: optional, value: needed, check: checkPress, run: (*run).press, byEffect: true,
		},
		{
			Name: "scroll", Summary: "Scroll a pane, or bring an element into view", Usage: "[ELEMENT] [DIRECTION]", Example: "down", json: `"value":"down"`,
			element: optional, value: optional, IsElement: isNoDistance, check: checkScroll, run: (*run).scroll, Passive: true,
		},
		{
			Name: "drag", Summary: "Drag an element to a ref, a text or x,y", Usage: "ELEMENT TO", Example: "'@12' Done", json: `"ref":12,"to":"@15"`,
			element: needed, Keys: []string{"to", "position"}, check: checkDrag, run: (*run).drag, byEffect: true,
		},
		{
			Name: "upload", Summary: "Give files to a field or its button", Usage: "ELEMENT PATH...", Example: "Photo photo.png", json: `"target":"Photo","value":"photo.png"`,
			element: needed, value: needed, Keys: []string{"values"}, run: (*run).upload, TakesPaths: true,
			check: func(s Step) error { return require(len(s.values()) > 0, "needs the path of a file") },
		},
		{
			Name: "dialog", Summary: "Accept or dismiss the page's question", Usage: "ANSWER [TEXT]", Example: "accept", json: `"value":"accept"`,
			value: needed, Keys: []string{"text"}, run: (*run).dialog,
			check: func(s Step) error {
				return require(s.Value == "accept" || s.Value == "dismiss", "needs accept or dismiss as its value")
			},
		},
		{
			Name: "wait", Summary: "Wait for text, an element or an address", Usage: "[ELEMENT] [VALUE]", Example: `"Order placed"`, json: `"value":"Order placed","timeout":10`,
			element: optional, value: optional, Keys: []string{"url", "gone"}, valueAlias: "text", check: checkWait, run: (*run).wait, Observes: true, Passive: true,
			IsElement: func(word string) bool { return strings.HasPrefix(word, "@") },
		},
		{
			Name: "expect", Summary: "Check text, an element, the address, or that there were no errors", Usage: "[ELEMENT] [VALUE]", Example: `"Order placed"`, json: `"value":"Order placed"`,
			element: optional, value: optional, Keys: []string{"url", "gone", "count", "state", "no_errors"}, valueAlias: "text", check: checkExpect, run: (*run).expect, Observes: true, Passive: true,
			IsElement: func(word string) bool { return strings.HasPrefix(word, "@") },
		},
		{
			Name: "emulate", Summary: "Change the tab's size, device, colour scheme, network or location", Usage: "VALUE", Example: "375x700", json: `"value":"375x700"`,
			value: needed, check: checkEmulate, run: (*run).emulate, Passive: true,
		},
		{Name: "back", Summary: "Go to the previous page", run: (*run).back, Passive: true},
		{Name: "forward", Summary: "Go to the next page", run: (*run).forward, Passive: true},
		{Name: "reload", Summary: "Load the page again", run: (*run).reload, Passive: true},
		{
			Name: "pdf", Summary: "Print the page to a file", Usage: "PATH", Example: "page.pdf", json: `"value":"page.pdf"`,
			value: needed, run: (*run).pdf, Passive: true, TakesPaths: true,
		},
		{
			Name: "eval", Summary: "Run JavaScript and print its result", Usage: "[ELEMENT] SCRIPT", Example: "document.title", json: `"value":"document.title"`,
			element: optional, value: needed, run: (*run).eval,
		},
	}
}

// KindOf returns a step's kind, which is the zero Kind if there is none of that name.
func KindOf(step Step) Kind {
	for _, kind := range Kinds() {
		if kind.Name == step.Do {
			return kind
		}
	}
	return Kind{}
}

// KindNames returns the values that a step's Do may have.
func KindNames() (names []string) {
	for _, kind := range Kinds() {
		names = append(names, kind.Name)
	}
	return names
}

func (k Kind) reads(key string) bool { return slices.Contains(k.Keys, key) }
