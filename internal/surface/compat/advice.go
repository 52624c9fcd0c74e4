package compat

import (
	"maps"

	"example.com/porthole/internal/fault"
	"example.com/porthole/internal/hint"
)

// advice is how a set words the hints that name native tools, which its model cannot call.
type advice struct {
	hint.Wording
	// open is a sentence that opens a page.
	open string
}

type hints = map[hint.Hint]hint.Hint

var (
	shadowWebAdvice = newAdvice("Open one with navigate.", "call snapshot", hints{
		hint.MoreChanges: " (shadow_query or get_page_html shows them)",
		hint.MoreXML:     " (snapshot detail=xml)",
		hint.OtherGroup:  "max_rows=0 gives all",
		hint.OtherRows:   "max_rows=0 gives all",
		hint.UndrawnRows: "the page draws the rest only as it is scrolled",
	})
	pageMapAdvice = newAdvice("Open one with get_page_map and a url.", "call get_page_map", hints{
		hint.MapPart:     " (get_page_map part=%d)",
		hint.FindByRef:   " (get_page_map query=id:%d)",
		hint.PicturePart: "scroll_page reaches the rest",
		hint.SignIn:      "The page wants a sign-in. Ask the user to sign in, or use fill_form if you were given the credentials.",
	})
	// batchAdvice is for pages that no tab shows, and which so have no later part to ask for.
	batchAdvice      = pageMapAdvice.with(hints{hint.MapPart: " (get_page_map with this url)"})
	browserUseAdvice = newAdvice("Give get_xml_action_map a url, or start porthole with --cdp and the browser's debugging address.", "call get_xml_action_map", nil)
	// sidAdvice is for the tools that two sets share.
	sidAdvice = newAdvice("Open one first.", "look at the page again", nil)
)

// withoutNativeTools holds for every set.
var withoutNativeTools = hints{
	hint.MapAgain:     "<Call map> for the current refs.",
	hint.MapOrTarget:  "<Call map> for the current refs.",
	hint.NameTab:      "<Call map> for the refs of this one.",
	hint.NotAField:    "Click it, or name the field itself.",
	hint.NotAPage:     "Give the address of a web page.",
	hint.AnswerDialog: "Ask the user to answer it.",
	hint.ToolFailed:   "Check the arguments.",
	hint.ToolInFrames: "Open the frame's own address.",
	hint.SignInFirst:  "Ask the user to sign in, then read the page again.",
	hint.BotCheck:     "The site wants proof of a person, and porthole does not solve bot checks. Ask the user to pass it, or use another source.",
	hint.AgeCheck:     "The site asks for the visitor's age. Answer only with what the user has told you, or ask them.",
	hint.Forbidden:    "The site refuses this page (HTTP 403). If it needs an account, ask the user; otherwise use another source.",
	hint.SignIn:       "The page wants a sign-in. Ask the user to sign in, or fill in the form if you were given the credentials.",
	hint.EmbeddedPDF:  "The page embeds a PDF, whose text is not given here: %s",
	hint.MoreChanges:  "",
	hint.FindAgain:    "the same call with",
	hint.SameBudget:   "",
}

func newAdvice(open, look string, own hints) advice {
	return advice{hint.Wording{Look: look, Instead: withoutNativeTools}, open}.with(own)
}

func (a advice) with(own hints) advice {
	a.Instead = maps.Clone(a.Instead)
	maps.Copy(a.Instead, own)
	return a
}

func (a advice) on(err error) *fault.Error {
	if err == nil {
		return nil
	}
	failure := fault.Worded(err, a.Wording)
	if failure.Details.Reason == fault.NoPage && a.open != "" {
		failure.Hint = a.open
	}
	return failure
}
