package compat

import (
	"cmp"
	"regexp"
	"strings"
	"sync"

	"example.com/porthole/internal/fault"
)

// advice puts a set's own tools into hints that name native ones, which its model cannot call.
type advice struct {
	// open opens a page, and look gives its refs.
	open, look string
}

var (
	shadowWebAdvice  = advice{open: "Open one with navigate.", look: "Call snapshot or shadow_query for the page's current ids."}
	pageMapAdvice    = advice{open: "Open one with get_page_map and a url.", look: "Call get_page_map for the page's current refs."}
	browserUseAdvice = advice{open: "Give get_xml_action_map a url, or start porthole with --cdp and the browser's debugging address."}
	// sidAdvice is for the tools that two sets share.
	sidAdvice = advice{open: "Open one first.", look: "Get the page's actions again, and use an id from them."}
)

// nativeCall matches a hint that names a native tool or command.
var nativeCall = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)\b(map|find|extract|act|tabs open)\b`) })

func (a advice) on(err error) *fault.Error {
	if err == nil {
		return nil
	}
	failure := *fault.From(err)
	switch {
	case a == advice{} || !nativeCall().MatchString(failure.Hint):
	case failure.Details.Reason == fault.NoPage:
		failure.Hint = a.open
	case failure.Code == fault.StaleRef || failure.Code == fault.NotFound:
		failure.Hint = cmp.Or(a.look, failure.Hint)
	}
	return &failure
}

// renamed rewrites the calls that a text's folds name. Page text cannot pose as a fold, so it is left alone.
func renamed(text string, oldAndNew ...string) string {
	return strings.NewReplacer(oldAndNew...).Replace(text)
}
