package page

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/porthole/internal/browser/cdp"
	"example.com/porthole/internal/page/text/lexicon"
	"example.com/porthole/internal/page/text/locale"
	"example.com/porthole/internal/secret"
)

const (
	// A one-time code has so many digits. Fewer may be a year or a postal code, more a telephone number.
	minCodeDigits, maxCodeDigits = 6, 8
	// concealTime bounds the look-up of a field that must be concealed.
	concealTime = 5 * time.Second
)

// field describes where a person is typing.
type field struct {
	// Value is all that it holds, or that its row of one-letter boxes holds.
	Value string
	// Masked is true if it shows or once showed dots, Box if it takes one letter, and Slots if other elements draw its letters.
	Masked, Box, Slots bool
	// Names are its label, and then the attributes that say what it is for.
	Names []string
}

type fieldKey struct {
	realm realm
	id    int
}

type draft struct {
	text string
	// remember masks the text, or keeps it out of the journal.
	remember func(string)
}

// LooksSecret reports whether a value is a password or a one-time code. Of the names of its field, the first that says what it is decides.
func LooksSecret(value string, names ...string) bool {
	inWords := func(name string) string { return strings.Join(slices.Collect(locale.NameWordsWithFigures(name)), " ") }
	all := inWords(strings.Join(names, " "))
	digits := secret.Bare(value)
	// Those marks are an amount's, a date's or a time's; any other only groups.
	hasShape := len(digits) >= minCodeDigits && len(digits) <= maxCodeDigits && isDigits(digits) && !strings.ContainsAny(value, ".,/:$€£")
	if lexicon.Secret.In(all) {
		return true
	}
	for _, name := range names {
		switch name = inWords(name); {
		case hasShape && lexicon.SentCode.In(name):
			return true
		case lexicon.OpenCode.In(name):
			return false
		case lexicon.OpenNumber.In(name):
			return lexicon.Code.In(all) && !lexicon.OpenCode.In(all)
		}
	}
	return hasShape || lexicon.Code.In(all)
}

func isDigits(text string) bool { return strings.Trim(text, "0123456789") == "" }

func (p *Probe) typed(report Report) {
	if !p.listener.ByPerson() {
		return
	}
	key, f := fieldKey{report.realm, report.ID}, report.Field
	isSecret := f.Masked || f.Box || f.Slots || LooksSecret(f.Value, f.Names...)
	remember := p.listener.Withhold
	if f.Masked && !f.Box && !isDigits(f.Value) {
		remember = p.listener.Secrets.Remember
	} else if isSecret {
		remember = p.listener.Secrets.RememberCode
	}
	if f.Box {
		key.id = 0 // The boxes hold one code between them.
	}
	p.mu.Lock()
	// A page that has sent a wrong code empties its field, which the person never leaves.
	if before := p.typing[key]; len(f.Value) == 1 && len(before.text) > 2 {
		before.remember(before.text)
	}
	p.typing[key] = draft{f.Value, remember}
	p.mu.Unlock()
	if p.listener.Typed != nil {
		p.listener.Typed(f.Value, isSecret)
	}
	if isSecret {
		p.listener.Heard(Report{Kind: Secret})
	}
	// Masking goes by text, which cannot be done for a letter or two.
	if f.Box || f.Slots || isSecret && len(f.Value) < minCodeDigits {
		p.conceal(report)
	}
}

// conceal has captures treat a field as a password's. A field that has gone needs no concealing.
func (p *Probe) conceal(report Report) {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	session := report.realm.session
	var found struct{ Result struct{ ObjectID string } }
	if report.realm.evaluate(fmt.Sprintf("porthole.field(%d)", report.ID)).Wait(ctx, &found) != nil {
		return
	}
	object := cdp.Params{"objectId": found.Result.ObjectID}
	defer session.Send("Runtime.releaseObject", object)
	var described struct{ Node struct{ BackendNodeID int32 } }
	if session.Call(ctx, "DOM.describeNode", object, &described) == nil {
		p.tab.Conceal(session, described.Node.BackendNodeID)
	}
}

// CatchUp waits until the typing that the page has reported is known here, and its fields are concealed.
func (p *Probe) CatchUp() {
	ctx, cancel := context.WithTimeout(context.Background(), concealTime)
	defer cancel()
	p.mu.Lock()
	waits := slices.Collect(maps.Values(p.covered))
	p.mu.Unlock()
	for _, wait := range waits {
		wait(ctx)
	}
}

// Flush has the texts that are being typed remembered as they stand.
func (p *Probe) Flush() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, typed := range p.typing {
		typed.remember(typed.text)
	}
	clear(p.typing)
}
