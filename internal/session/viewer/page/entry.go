package page

import (
	"context"
	"encoding/json"
	"fmt"
	"time"
	"unicode/utf16"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/browser/input"
	"example.com/porthole/internal/plainjson"
)

// askTime is how long a page may take to say how its field takes text.
const askTime = 3 * time.Second

// Picker describes a date, time or colour field by its attributes. The browser's own picker is a window that no frame shows.
type Picker struct {
	Type  string `json:"type"`
	Value string `json:"value"`
	Min   string `json:"min"`
	Max   string `json:"max"`
	Step  string `json:"step"`
}

// Pick answers a report of the kind Pick.
func (r Report) Pick(value string) {
	r.realm.evaluate(fmt.Sprintf("porthole.reply(%d, %s)", r.ID, plainjson.Quote(value)))
}

// ShowFocus scrolls to the field that has the caret, if it is out of view.
func (p *Probe) ShowFocus() {
	if focus := p.focused(); focus.session != nil {
		focus.evaluate("porthole.showFocus()")
	}
}

// Compose shows an input method's unfinished text, except in a field that takes only keys. That waits for the finished text.
func (p *Probe) Compose(ctx context.Context, text string) {
	if text == "" || !p.holds(ctx, "porthole.takesKeys()") {
		input.Compose(p.tab.Session(), text, len(utf16.Encode([]rune(text))))
	}
}

// Insert enters text that came in one piece, as from a phone's keyboard. A date field or a row of
// one-letter boxes would take none of that, or only its start, so there it is typed key by key.
func (p *Probe) Insert(ctx context.Context, text string) {
	session := p.tab.Session()
	var keys *string
	if p.ask(ctx, "porthole.keysFor("+plainjson.Quote(text)+")", &keys); keys == nil {
		input.Insert(session, text)
		return
	}
	for _, r := range *keys {
		sent := input.TypeRune(session, r)
		if p.tab.Await(ctx, sent[len(sent)-1], nil) != nil || !p.holds(ctx, "porthole.advance()") {
			return
		}
	}
}

func (p *Probe) focused() realm {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.focus
}

func (p *Probe) holds(ctx context.Context, condition string) (holds bool) {
	p.ask(ctx, condition, &holds)
	return holds
}

// ask evaluates an expression in the document that has the focus. With no answer, value stays as it is.
func (p *Probe) ask(ctx context.Context, expression string, value any) {
	focus := p.focused()
	if focus.session == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, askTime)
	defer cancel()
	var reply struct {
		Result struct{ Value json.RawMessage }
	}
	call := focus.session.Send("Runtime.evaluate", cdp.Params{"expression": expression, "contextId": focus.id, "awaitPromise": true})
	if p.tab.Await(ctx, call, &reply) == nil {
		_ = json.Unmarshal(reply.Result.Value, value)
	}
}

// OfferPaste gives the focused document a paste event, and reports whether it dealt with the text itself,
// as the boxes of a one-time code do.
func (p *Probe) OfferPaste(ctx context.Context, text string) (handled bool) {
	return p.holds(ctx, "porthole.paste("+plainjson.Quote(text)+")")
}
