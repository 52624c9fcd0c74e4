package compat

import (
	"regexp"
	"strings"
	"sync"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/page/text/untrusted"
)

// advice puts a set's own tools into hints that name native ones, which its model cannot call.
type advice struct {
	// open is a sentence that opens a page, and look a clause that gets its actions.
	open, look string
}

var (
	shadowWebAdvice  = advice{open: "Open one with navigate.", look: "call snapshot"}
	pageMapAdvice    = advice{open: "Open one with get_page_map and a url.", look: "call get_page_map"}
	browserUseAdvice = advice{open: "Give get_xml_action_map a url, or start porthole with --cdp and the browser's debugging address.", look: "call get_xml_action_map"}
	// sidAdvice is for the tools that two sets share.
	sidAdvice = advice{open: "Open one first.", look: "look at the page again"}
)

// nativeLook matches the ways in which a hint asks for a map. A lone "map" may be the page's own word, as in a list of options.
var nativeLook = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b([Uu]se map( and act)?|[Cc]all map( or find)?|[Mm]ap the page)\b`)
})

// nativeWays pairs advice that only the native tools can follow with what stands for it.
var nativeWays = []string{
	", or name the element by its text with target", "",
	" for the page's refs", " for the current refs",
	"Name that tab if it is still open, or call map", "Call map",
	", or do it with act", "",
	", or use act", "",
	", or take a screenshot of this one", "",
	"Use click, check, select or upload; or name", "Click it, or name",
	`Answer it with act: {"do":"dialog","value":"accept"} or "dismiss".`, "Ask the user to answer it.",
	"Call handoff so that a person can", "Ask the user to",
	"call handoff so that they can", "ask them",
	"call handoff", "ask the user",
	" (map or find shows them)", "",
}

var withoutNativeWays = sync.OnceValue(func() *strings.Replacer { return strings.NewReplacer(nativeWays...) })

func (a advice) on(err error) *fault.Error {
	if err == nil {
		return nil
	}
	failure := *fault.From(err)
	switch {
	case a == advice{}:
	case failure.Details.Reason == fault.NoPage:
		failure.Hint = a.open
	default:
		failure.Hint = nativeLook().ReplaceAllStringFunc(withoutNativeWays().Replace(failure.Hint), func(call string) string {
			if call[0] <= 'Z' {
				return strings.ToUpper(a.look[:1]) + a.look[1:]
			}
			return a.look
		})
	}
	return &failure
}

// ownChanges rewrites what porthole itself says in a description of changes, and gives it its boundary.
func ownChanges(lines []string) string {
	for i, line := range lines {
		if strings.HasPrefix(line, "+ Barrier: ") || i == len(lines)-1 {
			lines[i] = withoutNativeWays().Replace(line)
		}
	}
	return untrusted.Wrap(strings.Join(lines, "\n"))
}

// unwrapped returns the lines inside a boundary.
func unwrapped(text string) []string {
	lines := strings.Split(text, "\n")
	return lines[1:max(1, len(lines)-1)]
}

// renamed rewrites the calls that a text's folds name. Page text cannot pose as a fold, so it is left alone.
func renamed(text string, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(text)
}
