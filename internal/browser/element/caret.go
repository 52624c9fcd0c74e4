package element

import "context"

// Focused returns what has the focus in the element's frame, or nil.
func (e *Element) Focused(ctx context.Context) (*Element, error) {
	return e.related(ctx, call{script: caretScript, method: "focused"})
}

// TakesText reports whether keys become text in the element.
func (e *Element) TakesText(ctx context.Context) (bool, error) {
	return ask[bool](ctx, e, call{script: caretScript, method: "takesText"})
}

// InvitesTyping reports whether the page turns the pointer into a caret over the element.
func (e *Element) InvitesTyping(ctx context.Context) (bool, error) {
	return ask[bool](ctx, e, call{script: caretScript, method: "invitesTyping"})
}

// Clipboard is what a paste carries. HTML may be empty.
type Clipboard struct {
	Text string `json:"text"`
	HTML string `json:"html"`
}

// Paste sends the element the event of a paste, and reports whether a script took it.
// The browser itself inserts nothing, and the user's clipboard is left alone.
func (e *Element) Paste(ctx context.Context, content Clipboard) (bool, error) {
	return ask[bool](ctx, e, call{script: caretScript, method: "paste", options: content})
}

// Passage is a phrase with the text around it that tells it from its like.
type Passage struct {
	Before string `json:"before"`
	Phrase string `json:"phrase"`
	After  string `json:"after"`
}

// Select selects a passage's phrase in the element's text or value, if it is there.
func (e *Element) Select(ctx context.Context, passage Passage) error {
	_, err := e.receive(ctx, e.send(call{script: caretScript, method: "select", options: passage}))
	return err
}

// Selected returns the text that is selected in a field, or else in the element's frame.
func (e *Element) Selected(ctx context.Context) (string, error) {
	return ask[string](ctx, e, call{script: caretScript, method: "selected"})
}
