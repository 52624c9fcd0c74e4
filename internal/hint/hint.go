// Package hint holds advice that names a call. It is kept as a value and put into words last,
// so that each tool set can name its own tools.
package hint

import (
	"fmt"
	"strings"
)

// Hint is advice in the words of porthole's own tools, as a format for fmt. A phrase in angle brackets,
// as in "<Call map> to see it.", asks for a look at the page. Advice that names any other call is a constant below.
type Hint string

// The hints of errors.
const (
	MapAgain     Hint = "Call map or find for the page's refs."
	MapOrTarget  Hint = "Call map or find for the page's refs, or name the element by its text with target."
	NameTab      Hint = "Name that tab if it is still open, or call map for the refs of this one."
	NotAField    Hint = "Use click, check, select or upload; or name the field itself."
	NotAPage     Hint = "Give the address of a web page, or take a screenshot of this one."
	AnswerDialog Hint = `Answer it with act: {"do":"dialog","value":"accept"} or "dismiss".`
	ToolFailed   Hint = "Check the arguments, or do it with act."
	ToolInFrames Hint = "Open the frame's own address, or use act."
	SignInFirst  Hint = "Call handoff so that a person can sign in, then read the page again."

	// These take the place of any advice to call again, once a call has delivered input.
	Delivered        Hint = "The input was delivered, so it may have taken effect. <Call map> and check that before anything else."
	MaybeDone        Hint = "It may have been done, or still be under way. <Call map> and check that before anything else."
	EarlierStepsDone Hint = "The steps before this one were done, so do not repeat them. <Call map>, and go on from this step."
)

// The hints of barriers.
const (
	BotCheck  Hint = "The site wants proof of a person, and porthole does not solve bot checks. Call handoff so that a person can pass it, or use another source."
	AgeCheck  Hint = "The site asks for the visitor's age. Answer only with what the user has told you, or call handoff so that they can."
	Forbidden Hint = "The site refuses this page (HTTP 403). If it needs an account, call handoff; otherwise use another source."
	SignIn    Hint = "The page wants a sign-in. Call handoff so that a person can sign in, or fill in the form if you were given the credentials."
)

// The ways to get what an answer left out.
const (
	MapPart     Hint = " (map part=%d)"
	FindByRef   Hint = " (find id:%d)"
	MoreChanges Hint = " (map or find shows them)"
	MoreXML     Hint = " (map format=xml)"
	// FindAgain comes before a part's number, and SameBudget after it.
	FindAgain   Hint = "find"
	SameBudget  Hint = " budget=%d"
	OtherGroup  Hint = "get another with kind=%s index=%d to %d"
	OtherRows   Hint = "get the rest with %soffset=%d, or %s"
	UndrawnRows Hint = "collect the rest with scroll"
	EmbeddedPDF Hint = "The page embeds a PDF, whose text is not given here: read url=%s"
	SavedPDF    Hint = "for the text of that PDF: read url=%s"
	PicturePart Hint = "the page goes on in part=%d"
)

// Wording is how one tool set gives hints. The zero value is porthole's own.
type Wording struct {
	// Look is a clause that gets the page's actions, such as "call snapshot".
	Look string
	// Instead has the set's own version of a hint. One without a verb ignores the arguments.
	Instead map[Hint]Hint
}

// Say puts a hint into words.
func (w Wording) Say(h Hint, args ...any) string {
	if own, ok := w.Instead[h]; ok {
		h = own
	}
	text := string(h)
	if before, rest, asksForLook := strings.Cut(text, "<"); asksForLook {
		native, after, _ := strings.Cut(rest, ">")
		text = before + w.look(native) + after
	}
	if !strings.Contains(text, "%") {
		return text
	}
	return fmt.Sprintf(text, args...)
}

func (w Wording) look(native string) string {
	switch {
	case w.Look == "":
		return native
	case strings.ToLower(native) == native:
		return w.Look
	}
	return strings.ToUpper(w.Look[:1]) + w.Look[1:]
}

// String is the hint in porthole's own words.
func (h Hint) String() string { return Wording{}.Say(h) }
