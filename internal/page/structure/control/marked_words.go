package control

import (
	"slices"
	"strings"

	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
)

// markWords are the words of a class or data attribute that name a state.
var markWords = map[string]mark{
	"active": activeMark, "current": currentMark,
	"selected": selectedMark, "chosen": selectedMark, "picked": selectedMark,
	"checked": checkedMark, "ticked": checkedMark,
}

// mayHoldMark spares most classes the cost of being split into words.
func mayHoldMark(classes string) bool {
	return strings.HasSuffix(classes, "on") || slices.ContainsFunc([]string{"on ", "ctive", "urrent", "elected", "hosen", "icked", "hecked"}, func(part string) bool {
		return strings.Contains(classes, part)
	})
}

// isOnClass reports whether a class is the state "on", which is too common a word to count as in "add-on".
func isOnClass(class string) bool {
	stem, ends := strings.CutSuffix(class, "on")
	return ends && (stem == "" || strings.HasSuffix(stem, "--") || strings.HasSuffix(stem, "-") && introducesState(stem[:len(stem)-1]))
}

// paintPrefixes start the utility classes that change an element's colours and not its shape.
var paintPrefixes = []string{"bg-", "text-", "border-", "ring", "shadow", "font-", "hover:", "dark:"}

// callsToAction are the names that a page sets off from their neighbours because they matter most.
var callsToAction = []*lexicon.Concept{
	lexicon.Irreversible, lexicon.Save, lexicon.Apply, lexicon.Accept, lexicon.Reject, lexicon.Close, lexicon.Yes, lexicon.Pager,
	lexicon.SignIn, lexicon.SignUp, lexicon.Subscribe, lexicon.AddToCart, lexicon.Checkout,
}

// isCallWord reports whether a word starts such a name too.
func isCallWord(word string) bool {
	switch word {
	case "get", "try", "start", "create", "new", "cancel", "ok", "done", "book", "contact", "join", "run", "export", "upgrade", "request":
		return true
	}
	return false
}

// deniesMark reports whether a word makes a class the opposite of a state, a way to paint one, or a state of something else.
func deniesMark(word string) bool {
	switch word {
	case "not", "no", "non", "un", "in", "has", "fill", "stroke", "text", "bg", "border", "color", "hover", "focus", "enter", "leave", "ripple", "sortable":
		return true
	}
	return false
}

// introducesState reports whether a word stands before a state by convention, as in "is-selected".
func introducesState(word string) bool { return word == "is" || word == "mod" || word == "state" }

// isCommandOnSelection reports whether a word makes a class the name of a command, as in "delete-selected".
func isCommandOnSelection(word string) bool {
	switch word {
	case "delete", "remove", "clear", "show", "export", "download", "move", "copy", "edit", "add", "mark", "set", "make":
		return true
	}
	return false
}

// isPaneWord reports whether a word names something that is "active" merely while it is in view.
func isPaneWord(word string) bool {
	switch word {
	case "slide", "carousel", "owl", "pane":
		return true
	}
	return false
}

// Ticks are the characters that are check marks.
const Ticks = "✓✔☑"

// namesTick tells "check-icon" from "check-circle", which may be any option's own picture.
func namesTick(identifier string) bool {
	parts := slices.DeleteFunc(slices.Collect(locale.NameWords(identifier)), func(word string) bool { return isIconWord(word) || isStyleWord(word) })
	return len(parts) > 0 && slices.Contains([]string{"check", "checkmark", "tick"}, parts[len(parts)-1])
}
